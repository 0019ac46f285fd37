package ogx.files.asset;

import java.io.IOException;
import java.util.Optional;
import ogx.check.lint.AssetReading;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Change;
import ogx.diff.Diff;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.xml.XmlOptions;

/** Gives the core's checker the readers of all four kinds of asset file. */
public final class CheckedAssets implements AssetReading {
  @Override
  public Optional<Model> read(Resource file, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    return Asset.read(file, options, diagnostics)
        .map(asset -> new Model(asset.mesh(), asset.skeleton(), asset.places()));
  }

  @Override
  public Optional<String> difference(Model before, Model after) {
    Diff diff;
    if (before.mesh().equals(after.mesh()) && before.skeleton().equals(after.skeleton())) {
      return Optional.empty();
    } else if (before.mesh().isPresent() && after.mesh().isPresent()) {
      diff = Diff.of(withoutDerived(before.mesh().get(), after.mesh().get()), after.mesh().get());
    } else if (before.skeleton().isPresent() && after.skeleton().isPresent()) {
      diff = Diff.of(before.skeleton().get(), after.skeleton().get());
    } else {
      return Optional.of("one is a mesh, and the other a skeleton");
    }
    return diff.changes().stream()
        .filter(change -> !change.isStorageOnly())
        .findFirst()
        .map(Change::toString)
        .flatMap(text -> text.lines().findFirst());
  }

  /** Ogre's converter pads the bounds, which its XML does not hold. */
  private static Mesh withoutDerived(Mesh binary, Mesh xml) {
    return binary.withBounds(xml.bounds());
  }
}
