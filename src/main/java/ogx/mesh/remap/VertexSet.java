package ogx.mesh.remap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.geometry.Buckets;
import ogx.geometry.Column;
import ogx.io.IntList;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;

/**
 * One geometry with everything that numbers its vertices. The targets in its poses and tracks, and
 * the geometry and weights in its submeshes, are stale until {@link VertexSets#assemble} sets them.
 *
 * @param shared whether it is the mesh's shared geometry; any other set has one part
 */
public record VertexSet(
    boolean shared,
    Geometry geometry,
    BoneWeights weights,
    List<SubMeshLevels> parts,
    List<Shape> shapes,
    List<Motion> motions) {
  /** A pose and its index in the mesh, by which keys refer to it. */
  public record Shape(int index, Pose pose) {}

  /** A track, the index of its animation, and its own index there. */
  public record Motion(int animation, int index, VertexAnimation.Track track) {}

  public int vertexCount() {
    return geometry.vertexCount();
  }

  /** Returns "the shared geometry" or "submesh 3", for messages. */
  public String label() {
    return shared ? "the shared geometry" : "submesh " + parts.get(0).index();
  }

  public VertexSet withGeometry(Geometry changed) {
    return new VertexSet(shared, changed, weights, parts, shapes, motions);
  }

  public VertexSet withWeights(BoneWeights changed) {
    return new VertexSet(shared, geometry, changed, parts, shapes, motions);
  }

  public VertexSet withParts(List<SubMeshLevels> changed) {
    return new VertexSet(shared, geometry, weights, changed, shapes, motions);
  }

  public VertexSet mapParts(UnaryOperator<SubMeshLevels> change) {
    return withParts(parts.stream().map(change).toList());
  }

  /** Changes every pose and every morph key. */
  public VertexSet mapDeformations(
      UnaryOperator<Pose> pose, UnaryOperator<VertexAnimation.MorphKey> key) {
    var changed = new ArrayList<Motion>();
    for (Motion motion : motions) {
      changed.add(
          motion.track() instanceof VertexAnimation.MorphTrack morph
              ? new Motion(
                  motion.animation(),
                  motion.index(),
                  new VertexAnimation.MorphTrack(
                      morph.target(), morph.keys().stream().map(key).toList()))
              : motion);
    }
    return new VertexSet(
        shared,
        geometry,
        weights,
        parts,
        shapes.stream().map(shape -> new Shape(shape.index(), pose.apply(shape.pose()))).toList(),
        changed);
  }

  public List<VertexAnimation.MorphKey> morphKeys() {
    return motions.stream()
        .flatMap(
            motion ->
                motion.track() instanceof VertexAnimation.MorphTrack morph
                    ? morph.keys().stream()
                    : Stream.empty())
        .toList();
  }

  /** Returns whether a pose or a track moves these vertices. */
  public boolean isDeformed() {
    return !shapes.isEmpty() || !motions.isEmpty();
  }

  /** Returns whether a pose or a morph key has normals. */
  public boolean deformsNormals() {
    return shapes.stream().anyMatch(shape -> shape.pose().normals().isPresent())
        || morphKeys().stream().anyMatch(key -> key.normals().isPresent());
  }

  /** Returns the full-detail triangles of all parts, three vertex numbers each. */
  public int[] triangles() {
    return parts.stream()
        .map(SubMeshLevels::subMesh)
        .flatMapToInt(
            subMesh ->
                Arrays.stream(subMesh.operation().triangles(subMesh.indices(), vertexCount())))
        .toArray();
  }

  /** Drops stored blend weights and indices if Ogre can rebuild them from the bone assignments. */
  public VertexSet withoutStoredBlending() {
    return weights.size() == 0
        ? this
        : withGeometry(
            geometry.without(Semantic.BLEND_WEIGHTS, 0).without(Semantic.BLEND_INDICES, 0));
  }

  /** Returns every vertex that some level draws, in the order of first use. */
  public int[] usedVertices() {
    var used = new IntList();
    var seen = new BitSet();
    var buffers = new ArrayList<Indices>();
    parts.forEach(part -> buffers.add(part.indexed(vertexCount()).subMesh().indices()));
    parts.forEach(part -> part.levels().forEach(faces -> buffers.add(faces.buffer())));
    for (Indices buffer : buffers) {
      for (int at = 0; at < buffer.size(); at++) {
        if (!seen.get(buffer.get(at))) {
          seen.set(buffer.get(at));
          used.add(buffer.get(at));
        }
      }
    }
    return used.toArray();
  }

  /** Drops the vertices that no level draws, and keeps the order of the rest. */
  public VertexSet pruned() {
    int[] used = usedVertices();
    Arrays.sort(used);
    return reordered(used);
  }

  /** Keeps these vertices, which must include all that are drawn, in this order. */
  public VertexSet reordered(int[] order) {
    int[] numbers = new int[vertexCount()];
    for (int vertex = 0; vertex < order.length; vertex++) {
      numbers[order[vertex]] = vertex;
    }
    return renumbered(order, numbers);
  }

  /**
   * Rebuilds the vertices and points the indices at them.
   *
   * @param sources the old vertex of each new one
   * @param numbers the new vertex of each old one that is drawn
   */
  public VertexSet renumbered(int[] sources, int[] numbers) {
    if (Arrays.equals(sources, Column.sequence(vertexCount()))) {
      return this;
    }
    return mapParts(
            part ->
                part.indexed(vertexCount()).mapBuffers(indices -> Column.gather(numbers, indices)))
        .select(sources);
  }

  /** Makes new vertex i a copy of old vertex {@code sources[i]}, and leaves the indices alone. */
  public VertexSet select(int[] sources) {
    Buckets rows = weightRows();
    BoneWeights.Builder selected = BoneWeights.builder();
    for (int vertex = 0; vertex < sources.length && weights.size() > 0; vertex++) {
      for (int row : rows.itemsOf(sources[vertex])) {
        selected.add(vertex, weights.bone(row), weights.weight(row));
      }
    }
    Buckets copies = Buckets.of(sources, vertexCount());
    return withGeometry(geometry.select(sources))
        .withWeights(selected.build())
        .mapDeformations(
            pose -> select(pose, copies),
            key ->
                new VertexAnimation.MorphKey(
                    key.time(),
                    key.positions().select(sources),
                    key.normals().map(normals -> normals.select(sources))));
  }

  /** Returns the rows of {@link #weights} that belong to each vertex. */
  public Buckets weightRows() {
    return Buckets.of(
        IntStream.range(0, weights.size()).map(weights::vertex).toArray(), vertexCount());
  }

  private static Pose select(Pose pose, Buckets copies) {
    var rowOfVertex = new TreeMap<Integer, Integer>();
    for (int row = 0; row < pose.vertices().size(); row++) {
      for (int copy : copies.itemsOf(pose.vertices().get(row))) {
        rowOfVertex.put(copy, row);
      }
    }
    int[] vertices = rowOfVertex.keySet().stream().mapToInt(Integer::intValue).toArray();
    int[] rows = rowOfVertex.values().stream().mapToInt(Integer::intValue).toArray();
    return new Pose(
        pose.name(),
        pose.target(),
        Indices.of(vertices),
        pose.offsets().select(rows),
        pose.normals().map(normals -> normals.select(rows)));
  }
}
