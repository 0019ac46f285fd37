package ogx.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Pose;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;

/** Stores each vertex twice, in random rows of other buffers, and shuffles the triangles. */
public final class Rewelding {
  private final Mesh mesh;
  private final Random random;

  /** For each target, the old row of each new one. */
  private final List<int[]> rows = new ArrayList<>();

  public Rewelding(Mesh mesh, Random random) {
    this.mesh = mesh;
    this.random = random;
    for (int target = 0; target <= mesh.subMeshes().size(); target++) {
      int count = mesh.geometryOfTarget(target).map(Geometry::vertexCount).orElse(0);
      rows.add(permutation(2 * count).map(row -> row / 2).toArray());
    }
  }

  public Mesh split() {
    return mesh.withSubMeshes(
            IntStream.range(0, mesh.subMeshes().size()).mapToObj(this::subMesh).toList())
        .withSharedGeometry(geometry(0))
        .withSharedWeights(weights(0, mesh.sharedWeights()))
        .withLod(
            mesh.lod()
                .map(
                    lod -> new Lod(lod.strategy(), lod.levels().stream().map(this::level).toList()))
                .orElse(null))
        .withPoses(mesh.poses().stream().map(this::pose).toList())
        .withAnimations(
            mesh.animations().stream()
                .map(
                    it ->
                        new VertexAnimation(
                            it.name(),
                            it.length(),
                            it.base(),
                            it.tracks().stream().map(this::track).toList()))
                .toList())
        .withFreshEdgeLists();
  }

  private IntStream permutation(int size) {
    return size == 0 ? IntStream.empty() : random.ints(0, size).distinct().limit(size);
  }

  private int[] copies(int target, int oldRow) {
    return IntStream.range(0, rows.get(target).length)
        .filter(row -> rows.get(target)[row] == oldRow)
        .toArray();
  }

  private Geometry geometry(int target) {
    Geometry old = mesh.geometryOfTarget(target).orElse(null);
    if (old == null) {
      return null;
    }
    var columns = new ArrayList<Attribute>(old.select(rows.get(target)).attributes());
    Collections.shuffle(columns, random);
    return Geometry.ofBuffers(columns.stream().map(List::of).toList());
  }

  private BoneWeights weights(int target, BoneWeights old) {
    var weights = BoneWeights.builder();
    permutation(old.size())
        .forEach(
            entry ->
                Arrays.stream(copies(target, old.vertex(entry)))
                    .forEach(row -> weights.add(row, old.bone(entry), old.weight(entry))));
    return weights.build();
  }

  private SubMesh subMesh(int index) {
    SubMesh old = mesh.subMeshes().get(index);
    int[] drawn =
        old.indices().size() > 0
            ? old.indices().toArray()
            : IntStream.range(0, mesh.geometryOf(old).vertexCount()).toArray();
    SubMesh part =
        old.withIndices(indices(index, drawn)).withWeights(weights(index + 1, old.weights()));
    return old.geometry().isPresent() ? part.withGeometry(geometry(index + 1)) : part;
  }

  private Indices indices(int subMesh, int[] old) {
    SubMesh part = mesh.subMeshes().get(subMesh);
    int target = part.geometry().isPresent() ? subMesh + 1 : 0;
    IntStream corners =
        !part.operation().equals(Operation.TRIANGLE_LIST)
            ? IntStream.range(0, old.length)
            : permutation(old.length / 3)
                .flatMap(
                    triangle -> {
                      int start = random.nextInt(3);
                      return IntStream.range(0, 3)
                          .map(corner -> 3 * triangle + (start + corner) % 3);
                    });
    return Indices.of(
            corners.map(corner -> copies(target, old[corner])[random.nextInt(2)]).toArray())
        .with32Bit(random.nextBoolean());
  }

  private Lod.Level level(Lod.Level level) {
    return level instanceof Lod.Generated old
        ? new Lod.Generated(
            old.value(),
            IntStream.range(0, old.faces().size())
                .mapToObj(
                    index ->
                        Lod.Faces.of(indices(index, old.faces().get(index).indices().toArray())))
                .toList())
        : level;
  }

  private Pose pose(Pose old) {
    int[] vertices =
        Arrays.stream(old.vertices().toArray())
            .flatMap(row -> Arrays.stream(copies(old.target(), row)))
            .toArray();
    int[] entries = IntStream.range(0, vertices.length).map(entry -> entry / 2).toArray();
    return new Pose(
        old.name(),
        old.target(),
        Indices.of(vertices),
        old.offsets().select(entries),
        old.normals().map(normals -> normals.select(entries)));
  }

  private VertexAnimation.Track track(VertexAnimation.Track track) {
    int[] order = rows.get(track.target());
    return track instanceof MorphTrack old
        ? new MorphTrack(
            old.target(),
            old.keys().stream()
                .map(
                    key ->
                        new MorphKey(
                            key.time(),
                            key.positions().select(order),
                            key.normals().map(normals -> normals.select(order))))
                .toList())
        : track;
  }
}
