package ogx.check.lint;

import java.io.IOException;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.io.SourcePlaces;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;

/** Reads meshes and skeletons of either form. The converter provides it, as it has the binaries. */
public interface AssetReading {
  /** What a file holds: one of a mesh and a skeleton. */
  record Model(Optional<Mesh> mesh, Optional<Skeleton> skeleton, SourcePlaces places) {}

  /** The result is empty if an error was reported. */
  Optional<Model> read(Resource file, XmlOptions options, Diagnostics diagnostics)
      throws IOException;

  /** Describes the first way in which two models differ in more than order, storage and noise. */
  Optional<String> difference(Model before, Model after);
}
