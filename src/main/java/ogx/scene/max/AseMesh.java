package ogx.scene.max;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import ogx.scene.TextCursor;
import ogx.scene.UvSet;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** A {@code *MESH}: triangles in world space, already rewound if the object is mirrored. */
final class AseMesh {
  private final AseBlocks blocks;
  private final TextCursor words;
  private final Diagnostics diagnostics;
  private final Place place;
  private final Table positions = new Table(3);
  private final Table colours = new Table(3);
  private final Map<Integer, Table> channels = new TreeMap<>();
  private final IntList faceLines = new IntList();
  private final IntList smoothing = new IntList();
  private final IntList materialIds = new IntList();
  private final AseNormals normals = new AseNormals();
  private Table uvs = new Table(2);
  private boolean smoothed;

  /** A list of values, and the three of them that each face uses. Both are in order. */
  private static final class Table {
    final int components;
    final DoubleList values = new DoubleList();
    final IntList indices = new IntList();

    Table(int components) {
      this.components = components;
    }

    int count() {
      return values.size() / components;
    }
  }

  AseMesh(AseBlocks blocks, Diagnostics diagnostics) {
    this.blocks = blocks;
    this.words = blocks.words;
    this.diagnostics = diagnostics;
    this.place = words.place();
    channels.put(0, uvs);
    blocks.block(this::read);
  }

  private void read(String key) {
    switch (key) {
      case "MESH_VERTEX_LIST",
          "MESH_FACE_LIST",
          "MESH_TVERTLIST",
          "MESH_TFACELIST",
          "MESH_CVERTLIST",
          "MESH_CFACELIST" ->
          blocks.block(this::read);
      case "MESH_NORMALS" -> blocks.block(entry -> normals.read(entry, words));
      case "MESH_MAPPINGCHANNEL" -> {
        Table first = uvs;
        uvs = new Table(2);
        // Channel 0 and those below it hold colour, illumination and alpha.
        int channel = words.integer();
        if (channel > 0) {
          channels.put(channel - 1, uvs);
        }
        blocks.block(this::read);
        uvs = first;
      }
      case "MESH_VERTEX" -> value(positions, true);
      case "MESH_TVERT" -> value(uvs, false);
      case "MESH_VERTCOL" -> value(colours, false);
      case "MESH_FACE" -> face();
      case "MESH_TFACE" -> layerFace(uvs);
      case "MESH_CFACE" -> layerFace(colours);
      case "MESH_SMOOTHING" -> setForLastFace(smoothing, smoothingMask());
      case "MESH_MTLID" -> setForLastFace(materialIds, words.hasNumber() ? words.integer() : 0);
      default -> AseObject.warnIfDropped(key, blocks, diagnostics);
    }
  }

  private void value(Table table, boolean essential) {
    expectNumber(table.count());
    for (int i = 0; i < table.components; i++) {
      table.values.add(essential ? words.number() : words.numberOrZero());
    }
  }

  private void face() {
    words.integer();
    words.take(':');
    for (char label = 'A'; label <= 'C'; label++) {
      if (words.peek() != label) {
        throw words.expected("`" + label + ":`");
      }
      words.take(label);
      words.take(':');
      positions.indices.add(words.integer());
    }
    faceLines.add(words.line());
  }

  private void layerFace(Table table) {
    words.integer();
    for (int corner = 0; corner < 3; corner++) {
      table.indices.add(words.integer());
    }
  }

  /** Faces refer to these numbers, so a gap would shift every later value. */
  private void expectNumber(int expected) {
    int number = words.integer();
    if (number != expected) {
      throw new Refusal(
          FileCode.MALFORMED,
          words.place(),
          "entry " + number + " stands where entry " + expected + " should be");
    }
  }

  private int smoothingMask() {
    smoothed = true;
    int mask = 0;
    while (words.hasNumber()) {
      int group = words.integer();
      mask |= group > 0 ? 1 << ((group - 1) % Integer.SIZE) : 0;
      words.peek();
      words.take(',');
    }
    return mask;
  }

  private void setForLastFace(IntList values, int value) {
    while (values.size() < faceLines.size()) {
      values.add(values.size() == faceLines.size() - 1 ? value : 0);
    }
  }

  SceneMesh build(String name, Matrix4dc world) {
    int faces = faceLines.size();
    int[] corners = positions.indices.toArray();
    for (int corner = 0; corner < corners.length; corner++) {
      if (corners[corner] < 0 || corners[corner] >= positions.count()) {
        throw new Refusal(
            FileCode.INDEX_OUT_OF_RANGE,
            place.atLine(faceLines.get(corner / 3), 0),
            "a face uses vertex "
                + corners[corner]
                + ", but `"
                + name
                + "` has only "
                + positions.count());
      }
    }
    var mesh =
        new SceneMesh(
            name,
            positions.values.toArray(),
            IntStream.rangeClosed(0, faces).map(face -> 3 * face).toArray(),
            corners);
    mesh.smoothingGroups = smoothed ? Arrays.copyOf(smoothing.toArray(), faces) : null;
    mesh.materialIds = Arrays.copyOf(materialIds.toArray(), faces);
    mesh.colours = layer(colours, "vertex colours of `" + name + "`");
    channels.forEach(
        (channel, table) -> {
          Layer layer = layer(table, "map channel " + (channel + 1) + " of `" + name + "`");
          if (layer != null) {
            mesh.uvSets.add(new UvSet("", channel, layer));
          }
        });
    mesh.normals = normals.inWorld(mesh, world, place, diagnostics);
    return mesh;
  }

  private @Nullable Layer layer(Table table, String what) {
    if (table.count() == 0 || table.indices.size() == 0) {
      return null;
    }
    int[] indices = new int[positions.indices.size()];
    int missing = 0;
    for (int corner = 0; corner < indices.length; corner++) {
      int index = corner < table.indices.size() ? table.indices.get(corner) : Layer.MISSING;
      indices[corner] = index >= 0 && index < table.count() ? index : Layer.MISSING;
      missing += indices[corner] == Layer.MISSING ? 1 : 0;
    }
    if (missing > 0) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_DROPPED, place, missing + " corners have no valid entry in " + what);
    }
    return new Layer(table.components, table.values.toArray(), indices);
  }
}
