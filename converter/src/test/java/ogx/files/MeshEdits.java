package ogx.files;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/** Random edits of one mesh. None moves an index, so any two can be applied in either order. */
final class MeshEdits {
  /**
   * An edit, in variants 1 and 2 that contradict each other.
   *
   * @param writes the things that it changes
   * @param reads the things that it needs the other side to leave alone
   * @param dropped the index of a submesh to remove once all edits are made, or -1
   */
  record Edit(
      String name,
      Set<String> writes,
      Set<String> reads,
      BiFunction<Mesh, Integer, Mesh> change,
      int dropped) {
    boolean isIndependentOf(Edit other) {
      return Collections.disjoint(writes, other.writes)
          && Collections.disjoint(writes, other.reads)
          && Collections.disjoint(reads, other.writes);
    }
  }

  private final Mesh base;
  private final Random random;
  private final int index;
  private final SubMesh part;
  private final int target;
  private final Geometry geometry;
  private final float[] positions;

  /** A vertex that the submesh draws. */
  private final int vertex;

  /** Picks the submesh and the vertex that its edits are about. */
  MeshEdits(Mesh base, Random random) {
    this.base = base;
    this.random = random;
    index = random.nextInt(base.subMeshes().size());
    part = base.subMeshes().get(index);
    target = part.geometry().isPresent() ? index + 1 : 0;
    geometry = base.geometryOf(part);
    positions = geometry.positions();
    int[] corners = base.trianglesOf(part);
    vertex = corners.length == 0 ? -1 : corners[random.nextInt(corners.length)];
  }

  /** Applies edits, drops the vertices that they left unused, and renews bounds and edge lists. */
  static Mesh apply(Mesh base, int variant, Edit... edits) {
    Mesh mesh = base.withEdgeLists(List.of());
    for (Edit edit : edits) {
      mesh = edit.change.apply(mesh, variant);
    }
    Set<Integer> dropped = Arrays.stream(edits).map(Edit::dropped).collect(Collectors.toSet());
    List<String> cut =
        Arrays.stream(edits)
            .filter(edit -> edit.name.equals("cut"))
            .flatMap(edit -> edit.reads.stream())
            .toList();
    mesh =
        VertexSets.assemble(
            mesh,
            VertexSets.of(mesh).stream()
                .map(
                    set ->
                        set.withParts(
                            set.parts().stream()
                                .filter(part -> !dropped.contains(part.index()))
                                .toList()))
                .filter(set -> set.shared() || !set.parts().isEmpty())
                .map(
                    set ->
                        !set.shared() && cut.contains("submesh " + set.parts().get(0).index())
                            ? set.pruned()
                            : set)
                .toList());
    return (base.edgeLists().isEmpty() ? mesh : mesh.withFreshEdgeLists()).refreshed();
  }

  /** Returns the same surface with its vertices and triangles in another order. */
  static Mesh shuffled(Mesh mesh, Random random) {
    return VertexSets.map(
        mesh,
        set ->
            set.reordered(permutation(set.vertexCount(), random))
                .mapParts(
                    part -> {
                      int[] old = part.subMesh().indices().toArray();
                      return !part.subMesh().operation().equals(Operation.TRIANGLE_LIST)
                          ? part
                          : part.withIndices(
                              IntStream.of(permutation(old.length / 3, random))
                                  .flatMap(
                                      face ->
                                          IntStream.range(0, 3)
                                              .map(at -> old[3 * face + (at + face) % 3]))
                                  .toArray());
                    }));
  }

  static int[] permutation(int size, Random random) {
    var numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers.stream().mapToInt(Integer::intValue).toArray();
  }

  /**
   * Returns every edit that suits the submesh. All are about it, and those of a vertex about one.
   */
  List<Edit> all() {
    var edits = new ArrayList<Edit>();
    edits.add(
        edit(
            "material",
            Set.of("material " + index),
            (mesh, n) -> withPart(mesh, old -> old.withMaterial("Paint" + n))));
    edits.add(edit("name", Set.of("name " + index), this::renamed));
    edits.add(
        new Edit(
            "skeleton",
            Set.of("skeleton"),
            Set.of(),
            (mesh, n) -> mesh.withSkeletonLink(base.skeletonLink().orElse("") + n),
            -1));
    if (vertex >= 0) {
      for (Attribute column : geometry.attributes()) {
        if (column.type().isFloat() && column.semantic() != Semantic.BLEND_WEIGHTS) {
          edits.add(
              atVertex(
                  column.toString(),
                  (set, n) ->
                      set.withGeometry(
                          set.geometry()
                              .with(
                                  nudged(
                                      set.geometry()
                                          .find(column.semantic(), column.set())
                                          .orElseThrow(),
                                      this::isHere,
                                      n)))));
        }
      }
      if (base.weightsOf(part).size() > 0) {
        edits.add(atVertex("weights", (set, n) -> set.withWeights(reweighted(set.weights(), n))));
      }
      deformations(edits);
      topology(edits);
    }
    if (base.subMeshes().size() > 1 && target > 0) {
      edits.add(
          new Edit("drop", Set.of("submesh " + index, "drop"), Set.of(), (mesh, n) -> mesh, index));
    }
    for (VertexAnimation animation : base.animations()) {
      int at = base.animations().indexOf(animation);
      edits.add(
          new Edit(
              "length",
              Set.of("length " + at),
              Set.of(),
              (mesh, n) ->
                  mesh.withAnimations(
                      with(
                          mesh.animations(),
                          at,
                          old ->
                              new VertexAnimation(
                                  old.name(), old.length() + n, old.base(), old.tracks()))),
              -1));
    }
    if (!VertexSets.levels(base).isEmpty()) {
      edits.add(new Edit("level", Set.of("level"), Set.of(), (mesh, n) -> relevelled(mesh, n), -1));
    }
    return edits;
  }

  Edit any() {
    List<Edit> edits = all();
    return edits.get(random.nextInt(edits.size()));
  }

  private Edit edit(String name, Set<String> writes, BiFunction<Mesh, Integer, Mesh> change) {
    return new Edit(name, writes, Set.of("submesh " + index), change, -1);
  }

  private Edit atVertex(String name, BiFunction<VertexSet, Integer, VertexSet> change) {
    return new Edit(
        "vertex " + name,
        Set.of(name + place(vertex)),
        Set.of("submesh " + index, place(vertex)),
        (mesh, n) -> withSet(mesh, set -> change.apply(set, n)),
        -1);
  }

  private String place(int row) {
    return " of "
        + target
        + " at "
        + List.of(
            positions[3 * row] + 0f, positions[3 * row + 1] + 0f, positions[3 * row + 2] + 0f);
  }

  private boolean isHere(int row) {
    return row < geometry.vertexCount()
        && IntStream.range(0, 3)
            .allMatch(axis -> positions[3 * row + axis] == positions[3 * vertex + axis]);
  }

  private static <T> List<T> with(List<T> list, int at, UnaryOperator<T> change) {
    var changed = new ArrayList<>(list);
    changed.set(at, change.apply(list.get(at)));
    return changed;
  }

  private Mesh withPart(Mesh mesh, UnaryOperator<SubMesh> change) {
    return mesh.withSubMeshes(with(mesh.subMeshes(), index, change));
  }

  private Mesh withSet(Mesh mesh, UnaryOperator<VertexSet> change) {
    return VertexSets.map(
        mesh,
        set ->
            set.parts().stream().anyMatch(each -> each.index() == index) ? change.apply(set) : set);
  }

  private Mesh renamed(Mesh mesh, int variant) {
    var names = new ArrayList<>(mesh.subMeshNames());
    names.removeIf(name -> name.subMesh() == index);
    names.add(new SubMeshName(index, "Part " + index + "." + variant));
    return mesh.withSubMeshNames(names);
  }

  private Attribute nudged(Attribute column, IntPredicate rows, int variant) {
    float step =
        column.semantic() == Semantic.POSITION ? 0.0037f * Bounds.around(base).radius() : 0.37f;
    float[] values = column.toFloats();
    int width = column.type().components();
    IntStream.range(0, column.vertexCount())
        .filter(rows)
        .forEach(
            row ->
                values[row * width] +=
                    variant
                        * step
                        * (column.semantic() == Semantic.POSITION
                            ? 1
                            : Math.max(1, Math.abs(values[row * width]))));
    return Attribute.of(column.semantic(), column.set(), column.type(), values);
  }

  private BoneWeights reweighted(BoneWeights old, int variant) {
    BoneWeights.Builder weights = BoneWeights.builder();
    IntStream.range(0, old.size())
        .filter(row -> !isHere(old.vertex(row)))
        .forEach(row -> weights.add(old.vertex(row), old.bone(row), old.weight(row)));
    IntStream.range(0, geometry.vertexCount())
        .filter(this::isHere)
        .forEach(
            row -> {
              weights.add(row, 0, variant * 0.123f);
              weights.add(row, 1, 1 - variant * 0.123f);
            });
    return weights.build();
  }

  private void deformations(List<Edit> edits) {
    if (base.poses().stream()
        .anyMatch(
            pose ->
                pose.target() == target
                    && IntStream.of(pose.vertices().toArray()).anyMatch(at -> at == vertex))) {
      edits.add(
          atVertex(
              "poses",
              (set, n) ->
                  set.mapDeformations(
                      pose ->
                          new Pose(
                              pose.name(),
                              pose.target(),
                              pose.vertices(),
                              nudged(
                                  pose.offsets(), entry -> isHere(pose.vertices().get(entry)), n),
                              pose.normals()),
                      key -> key)));
    }
    if (base.animations().stream()
        .flatMap(animation -> animation.tracks().stream())
        .anyMatch(
            track -> track.target() == target && track instanceof VertexAnimation.MorphTrack)) {
      edits.add(
          atVertex(
              "morphs",
              (set, n) ->
                  set.mapDeformations(
                      pose -> pose,
                      key ->
                          new VertexAnimation.MorphKey(
                              key.time(),
                              nudged(key.positions(), this::isHere, n),
                              key.normals()))));
    }
  }

  /** Cuts out the triangles at the vertex, or puts a fin on one of them. */
  private void topology(List<Edit> edits) {
    int[] corners = part.indices().toArray();
    if (!part.operation().equals(Operation.TRIANGLE_LIST)
        || corners.length == 0
        || corners.length % 3 != 0) {
      return;
    }
    int[] faces =
        IntStream.range(0, corners.length / 3)
            .filter(face -> IntStream.range(0, 3).anyMatch(at -> isHere(corners[3 * face + at])))
            .toArray();
    var places = new HashSet<String>();
    IntStream.of(faces)
        .forEach(
            face -> IntStream.range(0, 3).forEach(at -> places.add(place(corners[3 * face + at]))));
    if (2 * faces.length < corners.length / 3) {
      edits.add(edit("cut", places, (mesh, n) -> withPart(mesh, this::withoutFacesHere)));
    }
    int next = corners[3 * faces[0]] == vertex ? corners[3 * faces[0] + 1] : corners[3 * faces[0]];
    edits.add(edit("fin", places, (mesh, n) -> withSet(mesh, set -> withFin(set, next, n))));
  }

  private SubMesh withoutFacesHere(SubMesh old) {
    int[] corners = old.indices().toArray();
    return old.withIndices(
        Indices.of(
            IntStream.range(0, corners.length)
                .filter(
                    corner ->
                        IntStream.range(0, 3).noneMatch(at -> isHere(corners[corner / 3 * 3 + at])))
                .map(corner -> corners[corner])
                .toArray()));
  }

  private VertexSet withFin(VertexSet old, int next, int variant) {
    int tip = old.vertexCount();
    VertexSet set =
        old.mapParts(each -> each.indexed(tip))
            .select(IntStream.rangeClosed(0, tip).map(row -> row == tip ? vertex : row).toArray());
    Attribute moved =
        nudged(
            set.geometry().find(Semantic.POSITION).orElseThrow(), row -> row == tip, 3 * variant);
    return set.withGeometry(set.geometry().with(moved))
        .mapParts(
            each ->
                each.index() != index
                    ? each
                    : each.withIndices(
                        IntStream.concat(
                                IntStream.of(each.subMesh().indices().toArray()),
                                IntStream.of(vertex, next, tip))
                            .toArray()));
  }

  private static Mesh relevelled(Mesh mesh, int variant) {
    Lod lod = mesh.lod().orElseThrow();
    float factor = 1 + variant / 64f;
    return mesh.withLod(
        new Lod(
            lod.strategy(),
            with(
                lod.levels(),
                0,
                level ->
                    level instanceof Lod.Manual manual
                        ? new Lod.Manual(factor * level.value(), manual.meshFile())
                        : new Lod.Generated(
                            factor * level.value(), ((Lod.Generated) level).faces()))));
  }
}
