package ogx.binary.v2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.geometry.Column;
import ogx.io.Plural;
import ogx.io.Refusal;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.next.BlendColumns;
import ogx.mesh.next.NextTypes;
import ogx.mesh.next.QTangentColumns;

/**
 * Turns a v2 submesh into an ordinary one: normals and tangents for a qtangent, bone assignments
 * for blend indices, and one set of vertices for all levels of detail.
 */
public final class Unpacker {
  /** A submesh, and its indices at each level of detail from 1 on. */
  public record Unpacked(SubMesh subMesh, List<Indices> levels) {}

  private final StoredPass pass;
  private final Place place;
  private final List<Geometry> parts = new ArrayList<>();
  private final BoneWeights.Builder weights = BoneWeights.builder();

  /** For each level with vertices of its own, the number that its first one gets. */
  private final int[] firstVertex;

  private int vertexCount;

  private Unpacker(StoredPass pass, Place place) {
    this.pass = pass;
    this.place = place;
    this.firstVertex = new int[pass.levels().size()];
  }

  /**
   * Unpacks the normal pass.
   *
   * @param levelCount of the whole mesh, counting the full one; a submesh with fewer levels goes on
   *     drawing its last
   */
  public static Unpacked unpack(String material, StoredPass pass, int levelCount, Place place) {
    return new Unpacker(pass, place).unpack(material, levelCount);
  }

  private Unpacked unpack(String material, int levelCount) {
    for (int level = 0; level < firstVertex.length; level++) {
      firstVertex[level] = vertexCount;
      pass.levels().get(level).vertices().ifPresent(this::add);
    }
    Operation operation = operation();
    var levels = new ArrayList<Indices>();
    for (int level = 0; level < Math.max(levelCount, firstVertex.length); level++) {
      levels.add(level < firstVertex.length ? indices(level, operation) : levels.get(level - 1));
    }
    return new Unpacked(
        SubMesh.of(material, joined(), levels.get(0))
            .withOperation(operation)
            .withWeights(weights.build()),
        List.copyOf(levels.subList(1, levels.size())));
  }

  private void add(Geometry stored) {
    if (BlendColumns.areIn(stored)) {
      BoneWeights own = BlendColumns.assignments(stored, pass.boneMap(), this::refuseBlendIndex);
      for (int row = 0; row < own.size(); row++) {
        weights.add(vertexCount + own.vertex(row), own.bone(row), own.weight(row));
      }
    }
    parts.add(columns(stored));
    vertexCount += stored.vertexCount();
  }

  private void refuseBlendIndex(int index) {
    throw new Refusal(
        FileCode.INDEX_OUT_OF_RANGE,
        place,
        "a vertex uses blend index "
            + index
            + ", but the submesh's bone map has "
            + Plural.count(pass.boneMap().size(), "bone", "bones"),
        "the file is damaged");
  }

  static boolean isQTangent(Attribute column) {
    return column.semantic() == Semantic.NORMAL
        && column.set() == 0
        && column.type() == ElementType.SHORT4_NORM;
  }

  /**
   * Returns the columns in the order of Ogre's XML, which then needs no word about their layout.
   */
  private static Geometry columns(Geometry stored) {
    boolean packed = stored.attributes().stream().anyMatch(Unpacker::isQTangent);
    var columns = new ArrayList<Attribute>();
    for (Attribute column : stored.attributes()) {
      if (isQTangent(column)) {
        columns.addAll(QTangentColumns.unpack(column));
      } else if (packed && column.semantic() == Semantic.TANGENT) {
        // The engine's shader takes its tangent from the qtangent, and not from this column.
        columns.add(column.withSet(column.set() + 1));
      } else if (!BlendColumns.isBlend(column.semantic()) || !BlendColumns.areIn(stored)) {
        columns.add(NextTypes.withoutPadding(column));
      }
    }
    columns.sort(Comparator.comparingInt(column -> rank(column.semantic())));
    return Geometry.ofBuffers(List.of(columns));
  }

  /** The XML has the whole tangent frame before colours and UVs. */
  private static int rank(Semantic semantic) {
    return switch (semantic) {
      case POSITION -> 0;
      case NORMAL -> 1;
      case TANGENT -> 2;
      case BINORMAL -> 3;
      default -> 4 + semantic.id();
    };
  }

  /** Returns the vertices of all levels, one after another, with the columns of the full mesh. */
  private Geometry joined() {
    if (parts.size() == 1) {
      return parts.get(0);
    }
    var columns = new ArrayList<Attribute>();
    for (Attribute model : parts.get(0).attributes()) {
      var joined = Attribute.builder(model.semantic(), model.set(), model.type(), vertexCount);
      int first = 0;
      for (Geometry part : parts) {
        Attribute own = part.find(model.semantic(), model.set()).orElse(null);
        for (int vertex = 0; own != null && vertex < part.vertexCount(); vertex++) {
          for (int i = 0; i < Math.min(own.type().components(), model.type().components()); i++) {
            joined.set(first + vertex, i, own.getDouble(vertex, i));
          }
        }
        first += part.vertexCount();
      }
      columns.add(joined.build(vertexCount));
    }
    return Geometry.ofBuffers(List.of(columns));
  }

  /** A submesh has one operation, so levels that mix strips, fans and lists all become lists. */
  private Operation operation() {
    List<Operation> drawn = pass.levels().stream().map(StoredPass.Level::drawn).distinct().toList();
    if (drawn.size() > 1 && !drawn.stream().allMatch(Operation::drawsTriangles)) {
      throw new Refusal(
          FileCode.MALFORMED,
          place,
          "the submesh's levels of detail draw different things: " + drawn,
          "ogx reads levels that have one operation, or that all draw triangles");
    }
    return drawn.size() == 1 ? drawn.get(0) : Operation.TRIANGLE_LIST;
  }

  private Indices indices(int level, Operation operation) {
    StoredPass.Level stored = pass.levels().get(level);
    Indices indices = stored.indices();
    boolean indexed = indices.size() > 0;
    boolean alike = pass.levels().stream().allMatch(other -> other.drawn().equals(operation));
    boolean allInOrder = parts.size() == 1 && pass.levels().get(0).indices().size() == 0;
    int first = firstVertex[pass.ownerOf(level)];
    if (alike && (indexed ? first == 0 : allInOrder)) {
      return indices;
    }
    int count = pass.verticesOf(level).vertexCount();
    int[] values =
        !stored.drawn().equals(operation)
            ? stored.drawn().triangles(indices, count)
            : indexed ? indices.toArray() : Column.sequence(count);
    Arrays.setAll(values, at -> first + values[at]);
    return Indices.of(values).with32Bit(indices.is32Bit());
  }
}
