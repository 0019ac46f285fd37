package ogx.scene.max;

import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.scene.Instance;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import org.joml.Matrix4d;
import org.joml.Vector4d;
import org.jspecify.annotations.Nullable;

/** An object of an ASE file. Cameras, lights and helpers only count as parents. */
final class AseObject {
  /** It can always be inverted. */
  final Matrix4d world = new Matrix4d();

  final AseAnimation animation;
  String name = "";
  String parent = "";

  private final AseBlocks blocks;
  private final Diagnostics diagnostics;
  private @Nullable AseMesh mesh;
  private @Nullable Place materialPlace;
  private int material;
  private boolean placed;

  AseObject(AseBlocks blocks, double ticksPerSecond, Diagnostics diagnostics) {
    this.blocks = blocks;
    this.diagnostics = diagnostics;
    this.animation = new AseAnimation(blocks, ticksPerSecond, diagnostics);
    blocks.block(this::read);
    if (!world.invertAffine(new Matrix4d()).isFinite()) {
      // The vertices are in the world already, so a flattened node still looks right.
      world.translation(world.m30(), world.m31(), world.m32());
    }
  }

  private void read(String key) {
    switch (key) {
      case "NODE_NAME" -> name = blocks.words.quoted();
      case "NODE_PARENT" -> parent = blocks.words.quoted();
      case "NODE_TM" -> {
        // A second one belongs to the target of a camera or light.
        blocks.block(placed ? row -> {} : this::row);
        placed = true;
      }
      case "MESH" -> mesh = new AseMesh(blocks, diagnostics);
      case "TM_ANIMATION" -> animation.read(name);
      case "MATERIAL_REF" -> {
        materialPlace = blocks.words.place();
        material = blocks.words.integer();
      }
      default -> warnIfDropped(key, blocks, diagnostics);
    }
  }

  static void warnIfDropped(String key, AseBlocks blocks, Diagnostics diagnostics) {
    String what =
        switch (key) {
          case "MESH_ANIMATION" -> "vertex animation";
          case "MESH_WEIGHTS", "MESH_SOFTSKINVERTS" -> "a skin";
          case "SHAPE_LINE" -> "a spline";
          case "NODE_VISIBILITY_TRACK" -> "animated visibility";
          default -> "";
        };
    if (!what.isEmpty()) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_DROPPED,
          blocks.words.place(),
          what + " (`*" + key + "`) is dropped");
    }
  }

  private void row(String key) {
    int row = List.of("TM_ROW0", "TM_ROW1", "TM_ROW2", "TM_ROW3").indexOf(key);
    if (row >= 0) {
      world.setColumn(row, new Vector4d(blocks.vector(), row == 3 ? 1 : 0));
    }
  }

  List<Instance> instances(AseMaterials library) {
    if (mesh == null) {
      return List.of();
    }
    SceneMesh built = mesh.build(name, world);
    List<SceneMaterial> materials =
        materialPlace == null ? List.of() : library.assign(material, built, materialPlace);
    return built.faceCount() == 0
        ? List.of()
        : List.of(Instance.rigid(built, world.invertAffine(new Matrix4d()), materials));
  }
}
