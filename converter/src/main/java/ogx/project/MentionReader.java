package ogx.project;

import java.io.IOException;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.files.asset.AssetName;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.resource.References;
import ogx.resource.Resource;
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
    return Asset.read(file, options, diagnostics).map(AssetName::in).orElse(List.of()).stream()
        .filter(name -> !name.name().isEmpty())
        .map(AssetName::mention)
        .toList();
  }
}
