package ogx.input.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.geometry.RowMatrices;
import ogx.io.FileNames;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.scene.Axes;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneMaterial;
import ogx.scene.UnreadObjects;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Turns what Assimp imported into a scene. Its own checks refuse too much, so ours are here. */
final class ImportedScene {
  final Path file;
  final AssimpScene imported;
  final Place place;
  final List<Matrix4dc> locals = new ArrayList<>();

  /** The first node of each name, as Assimp spells it. */
  final Map<String, Integer> nodesByName = new HashMap<>();

  private final Charset charset;
  private final Diagnostics diagnostics;

  ImportedScene(Path file, AssimpScene imported, Charset charset, Diagnostics diagnostics) {
    this.file = file;
    this.imported = imported;
    this.place = Place.of(file.toString());
    this.charset = charset;
    this.diagnostics = diagnostics;
    for (AssimpScene.Node node : imported.nodes()) {
      nodesByName.putIfAbsent(node.name(), locals.size());
      locals.add(matrix(node.matrix()));
    }
  }

  boolean isGltf() {
    return List.of("gltf", "glb", "vrm").contains(FileNames.ending(file));
  }

  Scene build() {
    imported.losses().forEach(loss -> dropped("Assimp says: " + loss));
    if (!isGltf()) {
      var unread = new UnreadObjects();
      unread.add(imported.lightsAndCameras());
      unread.report(place, diagnostics);
    }
    Axes axes =
        List.of("3mf", "amf", "blend").contains(FileNames.ending(file)) ? Axes.Z_UP : Axes.Y_UP;
    double metresPerUnit = isGltf() ? 1 : 0;
    // Parents come first already, so the hierarchy keeps the numbering.
    var hierarchy =
        new Hierarchy(
            imported.nodes().stream().mapToInt(AssimpScene.Node::parent).toArray(), locals, place);
    var library = new ImportedMaterials(this);
    Map<Integer, List<SceneMaterial>> materials = new HashMap<>();
    Map<Integer, ImportedMesh> meshes = new HashMap<>();
    List<List<Instance>> instances = new ArrayList<>();
    for (AssimpScene.Node node : imported.nodes()) {
      List<Instance> own = new ArrayList<>();
      for (int index : node.meshes()) {
        check(index, imported.meshes().size(), "mesh");
        AssimpScene.Mesh source = imported.meshes().get(index);
        ImportedMesh mesh = meshes.computeIfAbsent(index, unused -> new ImportedMesh(this, source));
        if (mesh.mesh.faceCount() > 0) {
          own.add(mesh.instance(materials.computeIfAbsent(source.material(), library::read)));
        }
      }
      instances.add(own);
    }
    var takes = new ImportedTakes(this, hierarchy, instances).read();
    return new Scene(
        place.file(),
        hierarchy.nodes(this::nodeName, instances::get),
        takes,
        axes,
        metresPerUnit,
        0);
  }

  /** Assimp names the nodes that it makes up like {@code <BlenderRoot>}. */
  private String nodeName(int node) {
    String name = imported.nodes().get(node).name();
    return name.isEmpty() || name.matches("<.*>") ? FileNames.stem(file) : name(name);
  }

  String name(String bytes) {
    return Names.decode(bytes.getBytes(ISO_8859_1), charset);
  }

  void check(int index, int count, String kind) {
    if (index < 0 || index >= count) {
      throw new Refusal(
          FileCode.INDEX_OUT_OF_RANGE,
          place,
          kind + " " + Integer.toUnsignedString(index) + " is used, but there are only " + count);
    }
  }

  void dropped(String message) {
    diagnostics.warning(SceneCode.SCENE_DATA_DROPPED, place, message);
  }

  void guessed(String message) {
    diagnostics.warning(SceneCode.SCENE_DATA_GUESSED, place, message);
  }

  Matrix4d matrix(float[] rows) {
    return RowMatrices.affine(finite(rows), 0);
  }

  double[] finite(float[] values) {
    return finite(IntStream.range(0, values.length).mapToDouble(i -> values[i]).toArray());
  }

  double[] finite(double[] values) {
    if (Arrays.stream(values).allMatch(Double::isFinite)) {
      return values;
    }
    guessed("numbers that are not finite are read as 0");
    return Arrays.stream(values).map(value -> Double.isFinite(value) ? value : 0).toArray();
  }
}
