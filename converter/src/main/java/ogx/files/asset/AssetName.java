package ogx.files.asset;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Place;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.io.SourcePlaces.Slot;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.TextureAlias;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.skeleton.Skeleton;

/**
 * A name by which a mesh or skeleton refers to something outside it.
 *
 * @param index among the names of its slot, in the order of the file
 */
public record AssetName(Slot slot, int index, String name, Place place) {
  /** Lists all of them, slot by slot. */
  public static List<AssetName> in(Asset asset) {
    var names = new ArrayList<AssetName>();
    asset.mesh().ifPresent(mesh -> add(mesh, asset.places(), names));
    asset.skeleton().ifPresent(skeleton -> add(skeleton, asset.places(), names));
    return names;
  }

  private static void add(Mesh mesh, SourcePlaces places, List<AssetName> names) {
    int aliases = 0;
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      SubMesh subMesh = mesh.subMeshes().get(index);
      Place place = places.of(Part.SUB_MESH, index);
      names.add(new AssetName(Slot.MATERIAL, index, subMesh.material(), place));
      for (TextureAlias alias : subMesh.textureAliases()) {
        names.add(new AssetName(Slot.ALIASED_TEXTURE, aliases++, alias.texture(), place));
      }
    }
    mesh.skeletonLink()
        .map(link -> new AssetName(Slot.SKELETON, 0, link, places.of(Part.SKELETON_LINK, 0)))
        .ifPresent(names::add);
    int levels = 0;
    for (Lod.Level level : mesh.lod().map(Lod::levels).orElse(List.of())) {
      if (level instanceof Lod.Manual manual) {
        names.add(new AssetName(Slot.LEVEL, levels++, manual.meshFile(), places.of(Part.LOD, 0)));
      }
    }
  }

  private static void add(Skeleton skeleton, SourcePlaces places, List<AssetName> names) {
    for (int index = 0; index < skeleton.links().size(); index++) {
      String link = skeleton.links().get(index).skeletonFile();
      names.add(new AssetName(Slot.LENDER, index, link, places.of(Part.ANIMATION_LINK, index)));
    }
  }

  public Mention mention() {
    Kind kind =
        switch (slot) {
          case MATERIAL -> Kind.MATERIAL;
          case ALIASED_TEXTURE -> Kind.TEXTURE;
          case LEVEL -> Kind.MESH;
          case SKELETON, LENDER -> Kind.SKELETON;
        };
    return Mention.use(kind, name, place);
  }
}
