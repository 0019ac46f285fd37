package ogx.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.io.Refusal;
import org.joml.Vector2d;

/** What a reader made of one file. */
public record Reading(Optional<Scene> result, Diagnostics diagnostics) {
  public static Reading of(SceneReader reader, Path file, String text) {
    return of(reader, file, text.getBytes(UTF_8));
  }

  public static Reading of(SceneReader reader, Path file, byte[] bytes) {
    var diagnostics = new Diagnostics();
    try {
      Files.write(file, bytes);
      return new Reading(
          Refusal.attempt(diagnostics, () -> reader.read(file, UTF_8, diagnostics)), diagnostics);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Cuts a file short and changes its bytes. Each copy must be refused, or be a sound scene. */
  public static void assertSurvivesDamage(SceneReader reader, Path file, byte[] whole, int copies) {
    var random = new Random(1);
    for (int copy = 0; copy < copies; copy++) {
      byte[] bytes =
          Arrays.copyOf(whole, copy % 5 == 0 ? random.nextInt(whole.length) : whole.length);
      for (int changes = copy % 5; changes > 0; changes -= 2) {
        bytes[random.nextInt(bytes.length)] =
            random.nextBoolean()
                ? (byte) random.nextInt()
                : (byte) "0123456789-".charAt(random.nextInt(11));
      }
      Reading reading = of(reader, file, bytes);
      assertEquals(reading.result.isEmpty(), reading.diagnostics.hasErrors());
      reading.result.ifPresent(Reading::assertSound);
    }
  }

  private static void assertSound(Scene scene) {
    for (int node = 0; node < scene.nodes().size(); node++) {
      assertTrue(scene.nodes().get(node).parent() < node);
      for (Instance instance : scene.nodes().get(node).instances()) {
        SceneMesh mesh = instance.mesh();
        assertTrue(
            Arrays.stream(mesh.corners)
                .allMatch(point -> point >= 0 && point < mesh.controlPointCount()));
        assertTrue(
            Arrays.stream(Deformation.of(instance, node, Frame.saved(scene)).controlPoints())
                .allMatch(Double::isFinite));
      }
    }
    scene
        .takes()
        .forEach(
            take ->
                assertEquals(
                    scene.nodes().size(), take.sampler().apply(take.length() / 3).worlds().size()));
  }

  public Scene scene() {
    return result.orElseThrow(() -> new AssertionError(diagnostics.toString()));
  }

  public List<String> codes() {
    return diagnostics.all().stream().map(Diagnostic::code).toList();
  }

  public Diagnostic only(String code) {
    assertEquals(List.of(code), codes(), diagnostics::toString);
    return diagnostics.all().get(0);
  }

  public List<Instance> instances() {
    return scene().nodes().stream().flatMap(node -> node.instances().stream()).toList();
  }

  public SceneMesh mesh() {
    return instances().get(0).mesh();
  }

  public SceneMaterial material() {
    return instances().get(0).materials().get(0);
  }

  /** Checks where a corner of a named node's first mesh is in the world, as saved. */
  public void assertCorner(String node, int corner, double... expected) {
    assertCorner(Frame.saved(scene()), node, corner, expected);
  }

  /** Checks the same at a time of the first take. */
  public void assertCornerAt(double time, String node, int corner, double... expected) {
    assertCorner(scene().takes().get(0).sampler().apply(time), node, corner, expected);
  }

  private void assertCorner(Frame frame, String name, int corner, double[] expected) {
    int node = scene().nodes().stream().map(SceneNode::name).toList().indexOf(name);
    Instance instance = scene().nodes().get(node).instances().get(0);
    int at = 3 * instance.mesh().corners[corner];
    assertArrayEquals(
        expected,
        Arrays.copyOfRange(Deformation.of(instance, node, frame).controlPoints(), at, at + 3),
        1e-3);
  }

  public static void assertValue(Layer layer, int corner, double... expected) {
    double[] actual = new double[layer.components()];
    Arrays.setAll(actual, i -> layer.get(corner, i));
    assertArrayEquals(expected, actual, 1e-4);
  }

  /** Checks which point of the image a texture coordinate shows. */
  public static void assertShows(TextureMap map, double u, double v, double... expected) {
    Vector2d image = map.transform.transformPosition(new Vector2d(u, v));
    assertArrayEquals(expected, new double[] {image.x, image.y}, 1e-4);
  }
}
