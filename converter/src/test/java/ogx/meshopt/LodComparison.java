package ogx.meshopt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import ogx.binary.MeshBinary;
import ogx.cli.Programs;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;

/** Prints the table of surface errors in docs/measurements.md, for the binary meshes named. */
public final class LodComparison {
  private LodComparison() {}

  public static void main(String[] files) throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("ogx-lod");
    for (String file : files) {
      Mesh theirs = upgraded(Path.of(file), folder, 3, 25);
      Mesh ours = atTheCountsOf(theirs);
      for (int level = 1; level <= theirs.lod().orElseThrow().levels().size(); level++) {
        SurfaceError a = SurfaceError.of(theirs, level);
        SurfaceError b = SurfaceError.of(ours, level);
        System.out.printf(
            Locale.ROOT,
            "| %s (%d) | %d | %d | %.3f | %.3f | %.2f | %.2f |%n",
            Path.of(file).getFileName(),
            SurfaceError.triangleCount(theirs, 0),
            SurfaceError.triangleCount(theirs, level),
            SurfaceError.triangleCount(ours, level),
            100 * a.mean(),
            100 * b.mean(),
            100 * a.worst(),
            100 * b.worst());
      }
    }
  }

  static Mesh upgraded(Path file, Path folder, int levels, int percent)
      throws IOException, InterruptedException {
    Programs.run(
        folder,
        "OgreMeshUpgrader",
        "-e",
        "-l",
        levels,
        "-p",
        percent,
        file.toAbsolutePath(),
        "theirs.mesh");
    Mesh mesh = MeshBinary.read(folder.resolve("theirs.mesh"), new Diagnostics()).orElseThrow();
    Files.delete(folder.resolve("theirs.mesh"));
    return mesh;
  }

  /** Generates our levels with no more triangles than the mesh's present ones have. */
  static Mesh atTheCountsOf(Mesh theirs) {
    int full =
        theirs.subMeshes().stream()
            .mapToInt(subMesh -> theirs.trianglesOf(subMesh).length / 3)
            .sum();
    LevelsOfDetail levels = LevelsOfDetail.of(Lod.DEFAULT_STRATEGY);
    for (int level = 1; level <= theirs.lod().orElseThrow().levels().size(); level++) {
      levels = levels.withLevel(level, SurfaceError.triangleCount(theirs, level) / (double) full);
    }
    return levels.apply(theirs, Place.of("mesh"), new Diagnostics()).orElseThrow();
  }
}
