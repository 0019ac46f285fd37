package ogx.binary;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.io.Source;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import ogx.xml.read.Documents;

/** Reads and writes binaries in memory. */
final class Binaries {
  private Binaries() {}

  static byte[] write(Object model, Diagnostics diagnostics) {
    var out = new ByteArrayOutputStream();
    try {
      if (model instanceof Mesh mesh) {
        MeshBinary.write(mesh, out, diagnostics);
      } else {
        SkeletonBinary.write((Skeleton) model, out, diagnostics);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }

  static byte[] write(Object model) {
    return write(model, new Diagnostics());
  }

  static Optional<Object> read(byte[] bytes, Diagnostics diagnostics) {
    try {
      return Asset.read(Source.of("a", bytes), XmlOptions.defaults(), diagnostics)
          .map(asset -> asset.mesh().isPresent() ? asset.mesh().get() : asset.skeleton().get());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Object read(byte[] bytes) {
    var diagnostics = new Diagnostics();
    return read(bytes, diagnostics).orElseThrow(() -> new AssertionError(diagnostics));
  }

  static byte[] throughXml(byte[] binary) {
    return write(Documents.read(Documents.write(read(binary))).model().orElseThrow());
  }
}
