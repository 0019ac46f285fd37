package ogx.scene.max;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Refusal;
import ogx.scene.Instance;
import ogx.scene.Layer;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.SharedPoints;
import ogx.scene.UvSet;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A triangle mesh of a 3DS file. Its vertices are in the world, as the editor showed them. */
final class ThreeDsMesh {
  private static final int VERTICES = 0x4110;
  private static final int FACES = 0x4120;
  private static final int MATERIAL_FACES = 0x4130;
  private static final int UVS = 0x4140;
  private static final int SMOOTHING = 0x4150;
  private static final int MATRIX = 0x4160;

  final SceneMesh mesh;

  /** From the object's own space to that of its vertices. It can always be inverted. */
  final Matrix4d matrix = new Matrix4d();

  private final Map<String, SceneMaterial> library;
  private final Diagnostics diagnostics;
  private final Place place;
  private final Map<String, Integer> materialIndices = new LinkedHashMap<>();
  private double[] vertices = {};
  private double[] uvs = {};
  private int[] corners = {};
  private int[] materialIds = {};
  private int @Nullable [] smoothing;

  /** The library may still grow, since materials can follow the objects that use them. */
  ThreeDsMesh(
      String name, Chunk triangles, Map<String, SceneMaterial> library, Diagnostics diagnostics) {
    this.library = library;
    this.diagnostics = diagnostics;
    this.place = triangles.place();
    for (Chunk chunk : triangles.children()) {
      switch (chunk.id) {
        case VERTICES -> vertices = chunk.floats(3 * chunk.u16());
        case UVS -> uvs = chunk.floats(2 * chunk.u16());
        case FACES -> faces(chunk);
        case MATRIX -> {
          double[] m = chunk.floats(12);
          matrix.set(
              m[0], m[1], m[2], 0, m[3], m[4], m[5], 0, m[6], m[7], m[8], 0, m[9], m[10], m[11], 1);
        }
        default -> faceData(chunk);
      }
    }
    if (!matrix.invertAffine(new Matrix4d()).isFinite()) {
      matrix.translation(matrix.m30(), matrix.m31(), matrix.m32());
    }
    mesh = build(name);
  }

  private void faces(Chunk chunk) {
    int count = chunk.u16();
    chunk.require(8L * count);
    corners = new int[3 * count];
    for (int face = 0; face < count; face++) {
      for (int corner = 3 * face; corner < 3 * face + 3; corner++) {
        corners[corner] = chunk.u16();
      }
      chunk.u16(); // which edges the editor shows
    }
    materialIds = new int[count];
    Arrays.fill(materialIds, -1);
    smoothing = null;
    chunk.children().forEach(this::faceData);
  }

  /** These belong inside the face list, but some exporters put them after it. */
  private void faceData(Chunk chunk) {
    if (chunk.id == SMOOTHING) {
      smoothing =
          IntStream.range(0, materialIds.length)
              .map(face -> chunk.remaining() >= 4 ? chunk.i32() : 0)
              .toArray();
    } else if (chunk.id == MATERIAL_FACES) {
      int material =
          materialIndices.computeIfAbsent(chunk.string(), unused -> materialIndices.size());
      for (int left = chunk.u16(); left > 0; left--) {
        int face = chunk.u16();
        if (face < materialIds.length) {
          materialIds[face] = material;
        } else {
          diagnostics.warning(
              SceneCode.SCENE_DATA_DROPPED,
              chunk.place(),
              "a material is given to a face that the mesh does not have");
        }
      }
    }
  }

  /**
   * The format splits vertices along UV seams. Smoothing must cross those, so they are rejoined.
   */
  private SceneMesh build(String name) {
    int count = vertices.length / 3;
    int highest = Arrays.stream(corners).max().orElse(-1);
    if (highest >= count) {
      throw new Refusal(
          FileCode.INDEX_OUT_OF_RANGE,
          place,
          "a face uses vertex " + highest + ", but `" + name + "` has only " + count);
    }
    var shared = new SharedPoints(vertices, new long[count]);
    var built =
        new SceneMesh(
            name,
            shared.gather(vertices),
            IntStream.rangeClosed(0, materialIds.length).map(face -> 3 * face).toArray(),
            Arrays.stream(corners).map(shared::pointOf).toArray());
    if (uvs.length > 0) {
      if (highest >= uvs.length / 2) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            place,
            "`" + name + "` has texture coordinates for only some of its vertices");
      }
      built.uvSets.add(
          new UvSet(
              "",
              0,
              new Layer(
                  2,
                  uvs,
                  Arrays.stream(corners)
                      .map(vertex -> vertex < uvs.length / 2 ? vertex : Layer.MISSING)
                      .toArray())));
    }
    built.smoothingGroups = smoothing;
    built.materialIds =
        Arrays.stream(materialIds).map(id -> id < 0 ? materialIndices.size() : id).toArray();
    return built;
  }

  List<Instance> instance(Matrix4dc geometric) {
    List<SceneMaterial> materials = new ArrayList<>();
    for (String name : materialIndices.keySet()) {
      materials.add(
          library.computeIfAbsent(
              name,
              unused -> {
                diagnostics.warning(
                    SceneCode.UNKNOWN_SCENE_MATERIAL,
                    place,
                    "the file does not define material `" + name + "`, so it is plain grey");
                return new SceneMaterial(name);
              }));
    }
    return mesh.faceCount() == 0 ? List.of() : List.of(Instance.rigid(mesh, geometric, materials));
  }
}
