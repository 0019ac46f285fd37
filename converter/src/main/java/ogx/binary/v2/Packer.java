package ogx.binary.v2;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Plural;
import ogx.io.Refusal;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.next.BlendColumns;
import ogx.mesh.next.NextTypes;
import ogx.mesh.next.QTangentColumns;
import ogx.transform.Weights;

/**
 * Makes the buffers of a v2 submesh from an ordinary one, as the engine's own importer lays them
 * out.
 *
 * <p>Users keep {@link ByteDelta}s against this result in their XML. A change to it costs them no
 * content, but their files would no longer come back with the same bytes.
 */
public final class Packer {
  /** The size of a vertex and of a bone map are each stored in a byte. */
  private static final int BYTE_LIMIT = 255;

  /** A sum of weights this near to 1 is as good as six printed digits allow. */
  private static final double ROUNDING = 1e-5;

  private final SubMesh subMesh;
  private final Geometry geometry;
  private final MeshStorage storage;
  private final Place place;
  private final Diagnostics losses;
  private final String label;

  /**
   * Prepares to pack a submesh that has vertices of its own.
   *
   * @param losses told of whatever the buffers do not hold as it is
   */
  public Packer(SubMesh subMesh, int index, MeshStorage storage, Place place, Diagnostics losses) {
    this.subMesh = subMesh;
    this.geometry = subMesh.geometry().orElseThrow();
    this.storage = storage;
    this.place = place;
    this.losses = losses;
    this.label = "submesh " + index;
  }

  /**
   * Returns the normal pass.
   *
   * @param levels the indices of each level of detail, from 1 on
   * @param declaration the {@linkplain VertexElement#code codes} that the file had, which are
   *     followed while they still fit the vertices
   */
  public StoredPass pack(List<Indices> levels, List<Integer> declaration) {
    if (geometry.vertexCount() == 0) {
      return standIn(levels.size());
    }
    BoneWeights weights = skinnable();
    List<Integer> boneMap = boneMap(weights);
    List<Attribute> columns = columns(weights, boneMap);
    columns = asDeclared(columns, declaration).orElse(withByteColours(columns));
    int stride = columns.stream().mapToInt(column -> column.type().size()).sum();
    limit(stride, "a vertex of " + label + " has " + stride + " bytes");
    Optional<Operation> operation =
        Optional.of(subMesh.operation()).filter(own -> !own.equals(Operation.TRIANGLE_LIST));
    var stored = new ArrayList<StoredPass.Level>();
    Geometry vertices = Geometry.ofBuffers(List.of(columns));
    stored.add(new StoredPass.Level(drawn(subMesh.indices()), Optional.of(vertices), 0, operation));
    for (Indices level : levels) {
      stored.add(new StoredPass.Level(drawn(level), Optional.empty(), 0, operation));
    }
    return new StoredPass(boneMap, stored);
  }

  /** The engine crashes on an empty buffer, and dropping the submesh would renumber the others. */
  private StoredPass standIn(int levelCount) {
    losses.note(
        MeshCode.VERSION_LOSS,
        place,
        "Ogre-Next cannot load a submesh without vertices, so "
            + label
            + " gets one that draws nothing");
    Geometry origin = Geometry.of(Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0));
    var levels = new ArrayList<StoredPass.Level>();
    while (levels.size() <= levelCount) {
      Optional<Geometry> own = levels.isEmpty() ? Optional.of(origin) : Optional.empty();
      levels.add(new StoredPass.Level(Indices.of(0, 0, 0), own, 0, Optional.empty()));
    }
    return new StoredPass(List.of(), levels);
  }

  /**
   * A v2 level without indices draws every vertex, so one that is to draw nothing needs a dummy.
   */
  private Indices drawn(Indices indices) {
    if (indices.size() > 0) {
      return indices;
    }
    return subMesh.indices().size() == 0
        ? Indices.NONE
        : Indices.of(new int[subMesh.operation().drawsTriangles() ? 3 : 2]);
  }

  /** Returns the columns by semantic and set, with each set numbered as the file will number it. */
  private List<Attribute> columns(BoneWeights weights, List<Integer> boneMap) {
    boolean qTangents = storage.qTangents() && QTangentColumns.canPack(geometry);
    var columns = new ArrayList<Attribute>();
    for (Attribute column : geometry.attributes()) {
      Semantic semantic = column.semantic();
      boolean inFrame =
          column.set() == 0 && (semantic == Semantic.NORMAL || semantic == Semantic.TANGENT);
      if (!(qTangents && inFrame) && !(weights.size() > 0 && BlendColumns.isBlend(semantic))) {
        columns.add(inNextType(column));
      }
    }
    if (qTangents) {
      columns.add(QTangentColumns.pack(geometry));
    }
    if (weights.size() > 0) {
      ElementType type = ElementType.floats(Arrays.stream(counts(weights)).max().orElse(1));
      BlendColumns blend = BlendColumns.of(weights, geometry.vertexCount(), boneMap, type);
      columns.addAll(List.of(blend.weights(), blend.indices()));
    }
    columns.sort(Comparator.comparing(Attribute::semantic).thenComparingInt(Attribute::set));
    for (int i = 0; i < columns.size(); i++) {
      Attribute column = columns.get(i);
      boolean repeated = i > 0 && columns.get(i - 1).semantic() == column.semantic();
      int set = repeated ? columns.get(i - 1).set() + 1 : 0;
      if (set != column.set() && column.semantic() == Semantic.TEXCOORD) {
        lose("a gap in the UV sets, so set " + column.set() + " of " + label + " becomes " + set);
      }
      columns.set(i, column.withSet(set));
    }
    return columns;
  }

  private Attribute inNextType(Attribute column) {
    // The engine would take a normal of this type for a qtangent.
    ElementType type = Unpacker.isQTangent(column) ? ElementType.FLOAT3 : NextTypes.nearest(column);
    if (type != column.type() && type.isFloat()) {
      losses.note(
          MeshCode.VERSION_LOSS,
          place,
          "a v2 mesh cannot hold the type of " + column + ", so it becomes floats");
    }
    return NextTypes.converted(column, type);
  }

  /** The engine's OpenGL renderer swaps red and blue in the types of Ogre 1.x. */
  private static List<Attribute> withByteColours(List<Attribute> columns) {
    return columns.stream()
        .map(
            column ->
                NextTypes.isPackedColour(column.type())
                    ? NextTypes.converted(column, ElementType.UBYTE4_NORM)
                    : column)
        .toList();
  }

  /** Returns the columns in a declaration's order, and the weights in its type, if they fit it. */
  private static Optional<List<Attribute>> asDeclared(
      List<Attribute> columns, List<Integer> codes) {
    if (codes.size() != columns.size()) {
      return Optional.empty();
    }
    Geometry usual = Geometry.ofBuffers(List.of(columns));
    var elements = new ArrayList<VertexElement>();
    var declared = new ArrayList<Attribute>();
    for (int code : codes) {
      VertexElement element = VertexElement.after(elements, code).orElse(null);
      Attribute column =
          element == null ? null : usual.find(element.semantic(), element.set()).orElse(null);
      if (element == null || column == null || !fits(column, element.type())) {
        return Optional.empty();
      }
      elements.add(element);
      declared.add(NextTypes.converted(column, element.type()));
    }
    return Optional.of(declared);
  }

  private static boolean fits(Attribute column, ElementType type) {
    return type == column.type()
        || (column.semantic() == Semantic.BLEND_WEIGHTS
            && type.components() >= column.type().components()
            && (type.isFloat() || type.isNormalised() || NextTypes.isHalf(type)));
  }

  /**
   * Ogre 1.x limits and normalises weights as it loads them, but Ogre-Next takes them as stored.
   */
  private BoneWeights skinnable() {
    BoneWeights all = subMesh.weights();
    BoneWeights weights = all.filter(row -> all.weight(row) != 0);
    if (weights.size() == 0) {
      return weights;
    }
    int[] counts = counts(weights);
    double[] sums = new double[counts.length];
    for (int row = 0; row < weights.size(); row++) {
      sums[weights.vertex(row)] += weights.weight(row);
    }
    long crowded = Arrays.stream(counts).filter(count -> count > BlendColumns.MOST_WEIGHTS).count();
    long unweighted = Arrays.stream(counts).filter(count -> count == 0).count();
    long uneven =
        Arrays.stream(sums).filter(sum -> sum > 0 && Math.abs(sum - 1) > ROUNDING).count();
    if (crowded > 0) {
      lose("more than 4 weights for a vertex, so " + vertices(crowded) + " lose their lightest");
    } else if (uneven > 0) {
      losses.note(
          MeshCode.VERSION_LOSS,
          place,
          "the weights of "
              + vertices(uneven)
              + " are scaled to sum to 1, as Ogre 1.x does on loading");
    }
    if (unweighted > 0) {
      losses.note(
          MeshCode.VERSION_LOSS,
          place,
          vertices(unweighted) + " without weights get the submesh's first bone, as in Ogre 1.x");
    }
    if (crowded + uneven == 0) {
      return weights;
    }
    Mesh alone = Mesh.of(List.of(subMesh.withWeights(weights)));
    return Weights.limit(alone, BlendColumns.MOST_WEIGHTS).subMeshes().get(0).weights();
  }

  private int[] counts(BoneWeights weights) {
    int[] counts = new int[geometry.vertexCount()];
    for (int row = 0; row < weights.size(); row++) {
      counts[weights.vertex(row)]++;
    }
    return counts;
  }

  /** Before R2 there is no map, and blend indices are bone handles. */
  private List<Integer> boneMap(BoneWeights weights) {
    var used = new BitSet();
    for (int row = 0; row < weights.size(); row++) {
      used.set(weights.bone(row));
    }
    if (storage.version() != MeshVersion.V2_1) {
      limit(used.length() - 1, label + " uses bone " + (used.length() - 1));
      return List.of();
    }
    limit(used.cardinality(), label + " uses " + used.cardinality() + " bones");
    return used.stream().boxed().toList();
  }

  private void limit(int number, String found) {
    if (number > BYTE_LIMIT) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          place,
          found + ", but version " + storage.version() + " ends at " + BYTE_LIMIT,
          "keep this mesh as v1 (--format-version 1.100)");
    }
  }

  private String vertices(long count) {
    return Plural.count(count, "vertex", "vertices") + " of " + label;
  }

  private void lose(String what) {
    losses.warning(MeshCode.VERSION_LOSS, place, "a v2 mesh cannot hold " + what);
  }
}
