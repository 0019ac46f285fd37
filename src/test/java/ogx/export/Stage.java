package ogx.export;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import ogx.diagnostic.Diagnostics;
import ogx.scene.Axes;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Layer;
import ogx.scene.Scene;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import ogx.scene.Take;
import ogx.scene.UvSet;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Builds a small scene in memory, and exports it. */
final class Stage {
  final List<SceneNode> nodes = new ArrayList<>();
  final List<Take> takes = new ArrayList<>();
  final List<ClipFiles.ClipFile> clips = new ArrayList<>();
  Diagnostics diagnostics = new Diagnostics();
  ExportOptions options = ExportOptions.defaults();
  Axes axes = Axes.Y_UP;
  double metresPerUnit;
  Path file = Path.of("target/no-such-folder/stage.fbx");

  /** Returns the unit square in XY, facing +Z, with the same coordinates in each UV channel. */
  static SceneMesh square(int... uvChannels) {
    var mesh =
        new SceneMesh(
            "square",
            new double[] {0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0},
            new int[] {0, 4},
            new int[] {0, 1, 2, 3});
    for (int channel : uvChannels) {
      mesh.uvSets.add(
          new UvSet(
              "uv" + channel,
              channel,
              new Layer(2, new double[] {0, 0, 1, 0, 1, 1, 0, 1}, mesh.corners)));
    }
    return mesh;
  }

  static SceneMesh tetrahedron() {
    return new SceneMesh(
        "tetrahedron",
        new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1},
        new int[] {0, 3, 6, 9, 12},
        new int[] {0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3});
  }

  static Instance rigid(SceneMesh mesh, SceneMaterial... materials) {
    return Instance.rigid(mesh, new Matrix4d(), List.of(materials));
  }

  int add(String name, int parent, Matrix4dc world, Instance... instances) {
    nodes.add(new SceneNode(name, parent, world, List.of(instances)));
    return nodes.size() - 1;
  }

  Stage with(SceneMesh mesh, SceneMaterial... materials) {
    add(
        "object" + nodes.size(),
        SceneNode.NO_PARENT,
        new Matrix4d().translate(0, 0, nodes.size()),
        rigid(mesh, materials));
    return this;
  }

  /** Adds a take of one second, from the world transform of every node at each time. */
  Take animate(String name, DoubleFunction<List<Matrix4dc>> worlds, double... steps) {
    takes.add(
        new Take(
            name,
            1,
            new double[] {0, 1},
            steps,
            time -> new Frame(worlds.apply(time), new IdentityHashMap<>())));
    return takes.get(takes.size() - 1);
  }

  Optional<Export> attempt() {
    diagnostics = new Diagnostics();
    var exporter = Exporter.of(options);
    return exporter
        .prepare(
            file,
            new Scene(file.toString(), nodes, takes, axes, metresPerUnit, 20),
            clips,
            diagnostics)
        .map(draft -> exporter.finish(draft, diagnostics));
  }

  Export export() {
    return attempt().orElseThrow(() -> new AssertionError(diagnostics));
  }

  void assertSaid(String code, String words) {
    assertTrue(
        diagnostics.all().stream()
            .anyMatch(found -> found.code().equals(code) && found.message().contains(words)),
        diagnostics.toString());
  }
}
