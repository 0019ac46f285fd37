package ogx.diff.surface;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;

/** One geometry with all that belongs to its rows: attributes, weights, poses and morphs. */
public final class Vertices {
  /** Leaves numbers as they are. */
  public static final IntUnaryOperator SAME = IntUnaryOperator.identity();

  private final int target;
  private final Geometry geometry;
  private final VertexInfluences influences;

  /** A hash of each row's weights, poses and morphs, which tells coincident vertices apart. */
  private final long[] deformations;

  /** Each row's number in the surface being built. */
  private final int[] numbers;

  private Vertices(int target, Geometry geometry, VertexInfluences influences) {
    this.target = target;
    this.geometry = geometry;
    this.influences = influences;
    numbers = new int[geometry.vertexCount()];
    deformations = new long[numbers.length];
    for (int row = 0; row < numbers.length; row++) {
      deformations[row] = influences.hash(row);
    }
  }

  /** Returns the vertices of each target: the shared ones, and then each submesh's own. */
  public static List<Vertices> byTarget(Mesh mesh, IntUnaryOperator renumberBone) {
    var all = new ArrayList<Vertices>();
    for (int target = 0; target <= mesh.subMeshes().size(); target++) {
      Geometry geometry = mesh.geometryOfTarget(target).orElseGet(Geometry::of);
      var weights = target == 0 ? mesh.sharedWeights() : mesh.subMeshes().get(target - 1).weights();
      all.add(
          new Vertices(
              target,
              geometry,
              new VertexInfluences(weights, geometry.vertexCount(), renumberBone)));
    }
    for (Pose pose : mesh.poses()) {
      if (mesh.geometryOfTarget(pose.target()).isPresent()) {
        all.get(pose.target())
            .note(pose.name().hashCode(), pose.offsets(), pose.normals(), pose.vertices()::get);
      }
    }
    for (VertexAnimation animation : mesh.animations()) {
      for (VertexAnimation.Track track : animation.tracks()) {
        if (track instanceof VertexAnimation.MorphTrack morph
            && mesh.geometryOfTarget(track.target()).isPresent()) {
          morph
              .keys()
              .forEach(
                  key ->
                      all.get(track.target())
                          .note(
                              Float.hashCode(key.time()),
                              key.positions(),
                              key.normals(),
                              row -> row));
        }
      }
    }
    return all;
  }

  private void note(
      long salt, Attribute values, Optional<Attribute> normals, IntUnaryOperator rowOf) {
    for (int entry = 0; entry < values.vertexCount(); entry++) {
      int row = rowOf.applyAsInt(entry);
      if (row >= 0 && row < deformations.length) {
        long hash = hash(salt, values, entry);
        deformations[row] +=
            normals.isPresent() && entry < normals.get().vertexCount()
                ? hash(hash, normals.get(), entry)
                : hash;
      }
    }
  }

  static long hash(long start, Attribute column, int row) {
    long hash = start;
    for (int component = 0; component < column.type().components(); component++) {
      // Adding zero turns -0 into 0.
      hash = LongNumbering.mix(hash, Float.floatToIntBits(column.get(row, component) + 0f));
    }
    return hash;
  }

  /** Returns 0 for the shared geometry, or a submesh's index + 1. */
  public int target() {
    return target;
  }

  public Geometry geometry() {
    return geometry;
  }

  public VertexInfluences influences() {
    return influences;
  }

  long deformation(int row) {
    return deformations[row];
  }

  /** Renumbers corners in place, from 0 in row order, and returns each number's row. */
  int[] compact(int[] corners) {
    var used = new BitSet();
    for (int row : corners) {
      used.set(row);
    }
    int[] rows = new int[used.cardinality()];
    for (int vertex = 0, row = -1; vertex < rows.length; vertex++) {
      row = used.nextSetBit(row + 1);
      rows[vertex] = row;
      numbers[row] = vertex;
    }
    // When the first rows are all used, as is usual, each is its own number.
    for (int corner = 0; used.length() > rows.length && corner < corners.length; corner++) {
      corners[corner] = numbers[corners[corner]];
    }
    return rows;
  }
}
