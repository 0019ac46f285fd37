package ogx.output;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.AtomicFiles;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.output.base.Companions;
import ogx.output.glb.GlbWriter;
import ogx.output.obj.ObjWriter;

/** Writes a mesh, with its skeleton, materials and images, in a format that other tools read. */
public final class Interchange {
  private Interchange() {}

  /** Writes the format that the target's ending names. After an error nothing has been written. */
  public static void write(Mesh mesh, Companions companions, Path target, Diagnostics diagnostics)
      throws IOException {
    try {
      if (endsWith(target, ".glb")) {
        AtomicFiles.write(target, GlbWriter.build(mesh, companions));
      } else if (endsWith(target, ".obj")) {
        ObjWriter.write(mesh, companions, target);
      } else {
        diagnostics.error(
            FileCode.UNKNOWN_FORMAT,
            Place.of(target.toString()),
            "the name ends in neither .glb nor .obj");
      }
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    }
  }

  /** Returns the bytes of a self-contained GLB file, unless an error is reported. */
  public static Optional<byte[]> glb(Mesh mesh, Companions companions, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var bytes = new ByteArrayOutputStream();
          GlbWriter.build(mesh, companions).writeTo(bytes);
          return bytes.toByteArray();
        });
  }

  private static boolean endsWith(Path file, String ending) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(ending);
  }
}
