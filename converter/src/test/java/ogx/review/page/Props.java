package ogx.review.page;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import ogx.cli.Cli;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.Skeleton;

/** Flat models in plain colours, in which a test can tell each part by its pixels. */
final class Props {
  static final String COLOURS =
      paint("Red", "1 0 0")
          + paint("Green", "0 1 0")
          + paint("Blue", "0 0 1")
          + paint("Yellow", "1 1 0")
          + paint("White", "1 1 1");

  private Props() {}

  static String material(String name, String... lines) {
    return "material "
        + name
        + "\n{\ntechnique\n{\npass\n{\n"
        + String.join("\n", lines)
        + "\n}\n}\n}\n";
  }

  static String paint(String name, String colour) {
    return material(name, "ambient " + colour, "diffuse " + colour);
  }

  static String unit(String... lines) {
    return "texture_unit\n{\n" + String.join("\n", lines) + "\n}";
  }

  /** A square that faces +Z. Its vertices go anticlockwise from the bottom left. */
  static SubMesh square(String material, float x, float y, float z, float size) {
    float right = x + size;
    float top = y + size;
    Geometry geometry =
        Geometry.of(
            positions(x, y, z, right, y, z, right, top, z, x, top, z),
            normals(0, 0, 1),
            uvs(0, 0, 1, 1, 1, 1, 0, 0, 0));
    return SubMesh.of(material, geometry, Indices.of(0, 1, 2, 0, 2, 3));
  }

  static SubMesh facingAway(SubMesh square) {
    return with(square, normals(0, 0, -1)).withIndices(Indices.of(0, 2, 1, 0, 3, 2));
  }

  /** A closed box around the origin. */
  static SubMesh cube(String material, float reach) {
    float[] corners = new float[24];
    for (int at = 0; at < corners.length; at++) {
      corners[at] = (at / 3 >> at % 3 & 1) == 0 ? -reach : reach;
    }
    return SubMesh.of(
        material,
        Geometry.of(positions(corners)),
        Indices.of(
            4, 5, 7, 4, 7, 6, 1, 0, 2, 1, 2, 3, 5, 1, 3, 5, 3, 7, 0, 4, 6, 0, 6, 2, 6, 7, 3, 6, 3,
            2, 0, 1, 5, 0, 5, 4));
  }

  static Attribute positions(float... values) {
    return Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, values);
  }

  static Attribute normals(float x, float y, float z) {
    return Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3, x, y, z).select(new int[4]);
  }

  static Attribute uvs(int set, float... values) {
    return Attribute.of(Semantic.TEXCOORD, set, ElementType.FLOAT2, values);
  }

  static SubMesh with(SubMesh part, Attribute column) {
    return part.withGeometry(part.geometry().orElseThrow().with(column));
  }

  static SubMesh onBone(SubMesh square, int bone) {
    BoneWeights.Builder weights = BoneWeights.builder();
    IntStream.range(0, 4).forEach(vertex -> weights.add(vertex, bone, 1));
    return square.withWeights(weights.build());
  }

  static Mesh mesh(SubMesh... parts) {
    Mesh mesh = Mesh.of(List.of(parts));
    return mesh.withBounds(Bounds.around(mesh));
  }

  static Path write(Path file, Mesh mesh) throws IOException {
    Files.createDirectories(file.getParent());
    AssetFiles.write(mesh, file, new Diagnostics());
    return file;
  }

  static Path write(Path file, Skeleton skeleton) throws IOException {
    Files.createDirectories(file.getParent());
    AssetFiles.write(skeleton, file, new Diagnostics());
    return file;
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Writes a square image of upright stripes, from the left. */
  static Path image(Path file, int... stripes) throws IOException {
    var image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB);
    for (int at = 0; at < 64 * 64; at++) {
      image.setRGB(at % 64, at / 64, stripes[at % 64 * stripes.length / 64]);
    }
    Files.createDirectories(file.getParent());
    ImageIO.write(image, "png", file.toFile());
    return file;
  }

  /** Returns the page of two files or folders that differ. */
  static Path diff(Path old, Path now) {
    Path page = Path.of(now + ".diff.html");
    Cli.Result result = Cli.run("diff", old, now, "--html", page);
    assertEquals(1, result.status(), result.err());
    return page;
  }

  static Path view(Path input) {
    Cli.ok("view", input);
    return Path.of(input + ".html");
  }
}
