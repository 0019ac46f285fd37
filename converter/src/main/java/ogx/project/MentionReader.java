package ogx.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.files.asset.AssetName;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptMentions;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.dotscene.SceneDocument;
import ogx.xml.XmlOptions;

/** Finds the names in every format that ogx reads. */
final class MentionReader implements References.Reader {
  private final Resources resources;
  private final XmlOptions options;

  MentionReader(Resources resources, XmlOptions options) {
    this.resources = resources;
    this.options = options;
  }

  @Override
  public boolean mayMention(Resource file, Kind kind) {
    if (ScriptFiles.isAnyScript(file.name())) {
      return kind != Kind.MESH && kind != Kind.SKELETON;
    } else if (ScriptFiles.isJson(file.name())) {
      return kind == Kind.MATERIAL || kind == Kind.TEXTURE;
    } else if (SceneDocument.isScene(file.name())) {
      return List.of(Kind.MESH, Kind.MATERIAL, Kind.FILE, Kind.PARTICLE_SYSTEM).contains(kind);
    }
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
    if (ScriptFiles.isAnyScript(file.name())) {
      // Names are bytes, which must compare equal to those in meshes whatever their charset.
      return ScriptMentions.read(file, resources, UTF_8, diagnostics);
    } else if (ScriptFiles.isJson(file.name())) {
      return HlmsFile.read(file, UTF_8).mentions();
    } else if (SceneDocument.isScene(file.name())) {
      return SceneDocument.read(file, options.encoding().orElse(UTF_8), diagnostics)
          .map(SceneDocument::mentions)
          .orElse(List.of());
    }
    return Asset.read(file, options, diagnostics).map(AssetName::in).orElse(List.of()).stream()
        .filter(name -> !name.name().isEmpty())
        .map(AssetName::mention)
        .toList();
  }
}
