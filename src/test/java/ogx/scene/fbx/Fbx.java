package ogx.scene.fbx;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.io.Refusal;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import org.joml.Vector3dc;

/** Builds small text FBX files and reads them. */
final class Fbx {
  static final long SECOND = 46_186_158_000L;

  /** Two triangles over four control points, which share the edge from 0 to 2. */
  static final String SQUARE =
      """
      Vertices: *12 { a: 0,0,0, 1,0,0, 1,1,0, 0,1,0 }
      PolygonVertexIndex: *6 { a: 0,1,-3, 0,2,-4 }
      """;

  final Diagnostics diagnostics = new Diagnostics();
  final Optional<Scene> scene;

  Fbx(byte[] bytes) {
    try {
      Path file = Files.createTempFile("ogx", ".fbx");
      try {
        Files.write(file, bytes);
        scene = Refusal.attempt(diagnostics, () -> new FbxReader().read(file, UTF_8, diagnostics));
      } finally {
        Files.delete(file);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Fbx(String text) {
    this(text.getBytes(UTF_8));
  }

  /** Reads a file that must raise no diagnostic. */
  static Scene clean(String text) {
    var fbx = new Fbx(text);
    assertEquals("", fbx.diagnostics.toString());
    return fbx.scene.orElseThrow();
  }

  List<String> codes() {
    return diagnostics.all().stream().map(Diagnostic::code).toList();
  }

  /** Each link is "source target" or "source target property". */
  static String file(String objects, String... links) {
    var text =
        new StringBuilder(
            "FBXHeaderExtension: { FBXVersion: 7400 }\nObjects: {\n"
                + objects
                + "\n}\nConnections: {\n");
    for (String link : links) {
      String[] parts = link.split(" ", 3);
      text.append(parts.length == 2 ? "C: \"OO\"," : "C: \"OP\",")
          .append(parts[0])
          .append(',')
          .append(parts[1])
          .append(parts.length == 2 ? "\n" : ",\"" + parts[2] + "\"\n");
    }
    return text + "}\n";
  }

  /** Model 1 shows geometry 2, the square with these layers. */
  static String square(String layers, String otherObjects, String... links) {
    String[] all = Arrays.copyOf(links, links.length + 1);
    all[links.length] = "2 1";
    return file(
        object("Model", 1, "Square", "Mesh", "")
            + object("Geometry", 2, "Square", "Mesh", SQUARE + layers)
            + otherObjects,
        all);
  }

  static String object(String type, long id, String name, String subtype, String body) {
    return type + ": " + id + ", \"" + type + "::" + name + "\", \"" + subtype + "\" {\n" + body
        + "\n}\n";
  }

  /** Each property is "name=values". */
  static String properties(String... properties) {
    var text = new StringBuilder("Properties70: {\n");
    for (String property : properties) {
      String[] parts = property.split("=", 2);
      text.append("P: \"")
          .append(parts[0])
          .append("\", \"type\", \"\", \"A\",")
          .append(parts[1])
          .append('\n');
    }
    return text + "}\n";
  }

  static String model(long id, String name, String... properties) {
    return object("Model", id, name, "Null", properties(properties));
  }

  static String array(String name, String values) {
    return name + ": *" + values.split(",", -1).length + " { a: " + values + " }\n";
  }

  static SceneNode node(Scene scene, String name) {
    return scene.nodes().stream()
        .filter(node -> node.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static Instance instance(Scene scene) {
    return scene.nodes().stream()
        .flatMap(node -> node.instances().stream())
        .findFirst()
        .orElseThrow();
  }

  static double[] xyz(Vector3dc vector) {
    return new double[] {vector.x(), vector.y(), vector.z()};
  }

  static double[] numbers(String text) {
    return Arrays.stream(text.trim().split("[ ,]+")).mapToDouble(Double::parseDouble).toArray();
  }
}
