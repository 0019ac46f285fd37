package ogx.project;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;

/** Finds the names in every format that ogx reads. */
final class MentionReader implements References.Reader {
  private final XmlOptions options;

  MentionReader(XmlOptions options) {
    this.options = options;
  }

  @Override
  public boolean mayMention(Resource file, Kind kind) {
    return AssetKind.byName(file.name())
        .filter(
            asset ->
                kind == Kind.SKELETON
                    || (asset.isMesh()
                        && List.of(Kind.MATERIAL, Kind.TEXTURE, Kind.MESH).contains(kind)))
        .isPresent();
  }

  @Override
  public List<Mention> read(Resource file, Diagnostics diagnostics) throws IOException {
    Optional<Asset> asset = Asset.read(file, options, diagnostics);
    var mentions = new ArrayList<Mention>();
    asset.flatMap(Asset::mesh).ifPresent(mesh -> add(mesh, asset.get().places(), mentions));
    asset.flatMap(Asset::skeleton).ifPresent(bones -> add(bones, asset.get().places(), mentions));
    return mentions;
  }

  private static void add(Mesh mesh, SourcePlaces places, List<Mention> mentions) {
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      Place place = places.of(Part.SUB_MESH, index);
      if (!mesh.subMeshes().get(index).material().isEmpty()) {
        mentions.add(Mention.use(Kind.MATERIAL, mesh.subMeshes().get(index).material(), place));
      }
      mesh.subMeshes()
          .get(index)
          .textureAliases()
          .forEach(alias -> mentions.add(Mention.use(Kind.TEXTURE, alias.texture(), place)));
    }
    mesh.skeletonLink()
        .ifPresent(
            link ->
                mentions.add(Mention.use(Kind.SKELETON, link, places.of(Part.SKELETON_LINK, 0))));
    for (Lod.Level level : mesh.lod().map(Lod::levels).orElse(List.of())) {
      if (level instanceof Lod.Manual manual) {
        mentions.add(Mention.use(Kind.MESH, manual.meshFile(), places.of(Part.LOD, 0)));
      }
    }
  }

  private static void add(Skeleton skeleton, SourcePlaces places, List<Mention> mentions) {
    for (int index = 0; index < skeleton.links().size(); index++) {
      mentions.add(
          Mention.use(
              Kind.SKELETON,
              skeleton.links().get(index).skeletonFile(),
              places.of(Part.ANIMATION_LINK, index)));
    }
  }
}
