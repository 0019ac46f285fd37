package ogx.build;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import ogx.cli.Cli;
import ogx.io.Sha256;

/** A project in a scratch folder, which builds into {@code media}. */
record Game(Path root) {
  static final String ONE_TABLE = "[[export]]\nscenes = \"art\"\nout-dir = \"media\"\n";

  Path file(String name) {
    return root.resolve(name);
  }

  Path write(String name, String text) throws IOException {
    Files.createDirectories(file(name).getParent());
    return Files.writeString(file(name), text);
  }

  void append(String name, String text) throws IOException {
    Files.writeString(file(name), text, StandardOpenOption.APPEND);
  }

  void copy(String original, String name) throws IOException {
    Files.createDirectories(file(name).getParent());
    Files.write(file(name), Files.readAllBytes(Path.of("testdata", original)));
  }

  void delete(String name) throws IOException {
    Files.delete(file(name));
  }

  /** Writes an OBJ of one triangle, and its library of one material. */
  void prop(String path, String material, String look) throws IOException {
    write(path + ".mtl", "newmtl " + material + "\n" + look + "\n");
    write(
        path + ".obj",
        "mtllib %s.mtl\nusemtl %s\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n"
            .formatted(file(path).getFileName(), material));
  }

  void image(String name, int colour) throws IOException {
    var image = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    image.setRGB(0, 0, colour);
    Files.createDirectories(file(name).getParent());
    ImageIO.write(image, "png", file(name).toFile());
  }

  Cli.Result run(Object... args) {
    return Cli.runWith(new byte[0], Map.of("OGX_CONFIG", file("ogx.toml").toString()), args);
  }

  Cli.Result build(String... flags) {
    var args = new ArrayList<>(List.of("build"));
    args.addAll(List.of(flags));
    Cli.Result result = run(args.toArray());
    assertEquals(0, result.status(), result.err());
    return result;
  }

  /** Returns the names of the files that a build says it has exported, or removed. */
  static List<String> named(String verb, Cli.Result result) {
    return result
        .out()
        .lines()
        .filter(line -> line.startsWith(verb + " "))
        .map(line -> Path.of(line.substring(verb.length() + 1)).getFileName().toString())
        .toList();
  }

  /** Returns the digest of each file in {@code media}, hidden ones included, but for backups. */
  Map<String, String> output() throws IOException {
    var digests = new TreeMap<String, String>();
    try (Stream<Path> files = Files.walk(file("media"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        if (!file.toString().endsWith("~")) {
          digests.put(root.relativize(file).toString(), Sha256.hex(Files.readAllBytes(file)));
        }
      }
    }
    return digests;
  }

  /** Builds a copy of the sources in a new folder, and expects the same output as here. */
  void assertAsCleanBuild(Path scratch) throws IOException {
    var clean = new Game(Files.createTempDirectory(scratch, "clean"));
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path name = root.relativize(file);
        if (!name.startsWith("media") && !name.startsWith(".ogx")) {
          Files.createDirectories(clean.root.resolve(name).getParent());
          Files.copy(file, clean.root.resolve(name));
        }
      }
    }
    clean.run("build");
    assertEquals(clean.output(), output());
  }
}
