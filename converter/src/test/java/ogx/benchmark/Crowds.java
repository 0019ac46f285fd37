package ogx.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Folders of many small files, on which a command's time must grow with their number alone. */
final class Crowds {
  private Crowds() {}

  /** Writes OBJs whose materials all have one name and differ in colour. */
  static void scenes(Path folder, int count) throws IOException {
    Files.createDirectories(folder);
    for (int i = 0; i < count; i++) {
      Files.writeString(
          folder.resolve(i + ".mtl"), "newmtl Paint\nKd " + i / (float) count + " 0 0\n");
      Files.writeString(
          folder.resolve(i + ".obj"),
          "mtllib " + i + ".mtl\nusemtl Paint\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    }
  }

  /** Writes meshes that share one skeleton. */
  static void characters(Path root, Path folder, int count) throws IOException {
    Path source = root.resolve("testdata/cases/projects/unreadable-sharer");
    Files.createDirectories(folder);
    Files.copy(source.resolve("tubes.skeleton"), folder.resolve("tubes.skeleton"));
    for (int i = 0; i < count; i++) {
      Files.copy(source.resolve("a.mesh"), folder.resolve(i + ".mesh"));
    }
  }
}
