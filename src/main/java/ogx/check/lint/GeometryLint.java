package ogx.check.lint;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Floats;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.rules.DegenerateTriangles;
import ogx.skeleton.Skeleton;

/**
 * Checks the numbers of a mesh. Sets of vertices are numbered as targets are: 0 is the shared one.
 */
final class GeometryLint {
  /** As a share of the box's longest side, which covers bounds that were stored with six digits. */
  private static final double BOUNDS_TOLERANCE = 1e-3;

  private static final double SHORTEST_NORMAL = 1e-6;

  private final Mesh mesh;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;

  GeometryLint(Mesh mesh, SourcePlaces places, Diagnostics diagnostics) {
    this.mesh = mesh;
    this.places = places;
    this.diagnostics = diagnostics;
  }

  void check(Optional<Skeleton> skeleton) {
    MotionLint.check(mesh, skeleton, places.of(Part.BOUNDS, 0), diagnostics);
    var drawn = new BitSet[mesh.subMeshes().size() + 1];
    Arrays.setAll(drawn, unused -> new BitSet());
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      SubMesh subMesh = mesh.subMeshes().get(index);
      markDrawn(subMesh, drawn[subMesh.geometry().isPresent() ? index + 1 : 0]);
      triangles(subMesh, index);
    }
    for (int target = 0; target < drawn.length; target++) {
      Geometry geometry =
          target == 0
              ? mesh.sharedGeometry().orElse(null)
              : mesh.subMeshes().get(target - 1).geometry().orElse(null);
      if (geometry != null) {
        String owner = target == 0 ? "the shared geometry" : "submesh " + (target - 1);
        int index = target;
        IntFunction<Place> place = vertex -> places.of(Part.GEOMETRY, index, vertex);
        geometry
            .attributes()
            .forEach(attribute -> finite(attribute, "`" + attribute + "` of " + owner, place));
        normals(geometry, drawn[target], owner, place);
        bounds(geometry, drawn[target], owner, place);
        BoneWeights weights =
            target == 0 ? mesh.sharedWeights() : mesh.subMeshes().get(target - 1).weights();
        new WeightLint(
                weights,
                geometry,
                owner,
                vertex -> placeOfWeight(weights, index, vertex),
                diagnostics)
            .check(mesh.skeletonLink(), skeleton, drawn[target]);
      }
    }
    deformations();
  }

  /** Returns the place of a vertex's first weight, or of the vertex if it has none. */
  private Place placeOfWeight(BoneWeights weights, int target, int vertex) {
    for (int row = 0; row < weights.size(); row++) {
      if (weights.vertex(row) == vertex) {
        return places.of(Part.WEIGHTS, target, row);
      }
    }
    Place own = places.of(Part.GEOMETRY, target, vertex);
    return own.line() > 0 || weights.size() == 0 ? own : places.of(Part.WEIGHTS, target);
  }

  private void markDrawn(SubMesh subMesh, BitSet drawn) {
    if (subMesh.indices().size() == 0) {
      drawn.set(0, mesh.geometryOf(subMesh).vertexCount());
    }
    for (int at = 0; at < subMesh.indices().size(); at++) {
      drawn.set(subMesh.indices().get(at));
    }
  }

  private void finite(Attribute attribute, String what, IntFunction<Place> place) {
    var bad = new BitSet();
    for (int vertex = 0; vertex < attribute.vertexCount(); vertex++) {
      for (int component = 0; component < attribute.type().components(); component++) {
        if (!Double.isFinite(attribute.getDouble(vertex, component))) {
          bad.set(vertex);
        }
      }
    }
    if (!bad.isEmpty()) {
      diagnostics.error(
          CheckCode.NOT_A_NUMBER,
          place.apply(bad.nextSetBit(0)),
          what + " is NaN or infinite at " + NumberedList.vertices(bad));
    }
  }

  private void normals(Geometry geometry, BitSet drawn, String owner, IntFunction<Place> place) {
    Attribute normals = geometry.find(Semantic.NORMAL).orElse(null);
    var zero = new BitSet();
    for (int vertex = drawn.nextSetBit(0);
        normals != null && vertex >= 0;
        vertex = drawn.nextSetBit(vertex + 1)) {
      // A fourth component is part of a quaternion only in a normalised short4.
      int components =
          normals.type() == ElementType.SHORT4_NORM ? 4 : Math.min(3, normals.type().components());
      double size = 0;
      for (int component = 0; component < components; component++) {
        size += Math.abs(normals.get(vertex, component));
      }
      zero.set(vertex, size < SHORTEST_NORMAL);
    }
    if (!zero.isEmpty()) {
      diagnostics.warning(
          CheckCode.ZERO_NORMAL,
          place.apply(zero.nextSetBit(0)),
          "the normal has no length at " + NumberedList.vertices(zero) + " of " + owner,
          "recompute the normals with `ogx modify --normals`");
    }
  }

  private void bounds(Geometry geometry, BitSet drawn, String owner, IntFunction<Place> place) {
    Attribute positions = geometry.find(Semantic.POSITION).orElse(null);
    Bounds bounds = mesh.bounds();
    double[] min = {bounds.min().x(), bounds.min().y(), bounds.min().z()};
    double[] max = {bounds.max().x(), bounds.max().y(), bounds.max().z()};
    double slack =
        BOUNDS_TOLERANCE * Math.max(max[0] - min[0], Math.max(max[1] - min[1], max[2] - min[2]));
    var outside = new BitSet();
    for (int vertex = drawn.nextSetBit(0);
        positions != null && vertex >= 0;
        vertex = drawn.nextSetBit(vertex + 1)) {
      for (int axis = 0; axis < Math.min(3, positions.type().components()); axis++) {
        float value = positions.get(vertex, axis);
        if (Float.isFinite(value)
            && !(value >= min[axis] - slack && value <= max[axis] + slack)
            && !Double.isInfinite(slack)) {
          outside.set(vertex);
        }
      }
    }
    if (!outside.isEmpty()) {
      diagnostics.warning(
          CheckCode.BOUNDS_TOO_SMALL,
          places.of(Part.BOUNDS, 0).line() > 0
              ? place.apply(outside.nextSetBit(0))
              : places.of(Part.BOUNDS, 0),
          "the stored bounds miss " + NumberedList.vertices(outside) + " of " + owner,
          "recompute them with `ogx modify --bounds`");
    }
  }

  /** Strips are joined by empty triangles on purpose, and a pose or morph may open a flat one. */
  private void triangles(SubMesh subMesh, int index) {
    if (!subMesh.operation().equals(Operation.TRIANGLE_LIST)) {
      return;
    }
    boolean deforms = !mesh.poses().isEmpty() || !mesh.animations().isEmpty();
    BitSet empty =
        DegenerateTriangles.in(
            mesh.geometryOf(subMesh), mesh.trianglesOf(subMesh), triangle -> !deforms);
    if (!empty.isEmpty()) {
      diagnostics.warning(
          CheckCode.DEGENERATE_TRIANGLE,
          places.of(Part.SUB_MESH, index, empty.nextSetBit(0)),
          "there is no area to "
              + NumberedList.of(empty, "triangle", "triangles")
              + " of submesh "
              + index,
          "such triangles draw nothing, and can spoil tangents and stencil shadows");
    }
  }

  private void deformations() {
    for (int index = 0; index < mesh.poses().size(); index++) {
      Pose pose = mesh.poses().get(index);
      if (!isFinite(pose.offsets(), pose.normals())) {
        diagnostics.error(
            CheckCode.NOT_A_NUMBER,
            places.of(Part.POSE, index),
            "pose " + index + " `" + pose.name() + "` holds NaN or infinity");
      }
    }
    for (int index = 0; index < mesh.animations().size(); index++) {
      VertexAnimation animation = mesh.animations().get(index);
      if (!Float.isFinite(animation.length())
          || !animation.tracks().stream().allMatch(GeometryLint::isFinite)) {
        diagnostics.error(
            CheckCode.NOT_A_NUMBER,
            places.of(Part.ANIMATION, index),
            "the animation `" + animation.name() + "` holds NaN or infinity");
      }
    }
  }

  private static boolean isFinite(VertexAnimation.Track track) {
    if (track instanceof VertexAnimation.MorphTrack morph) {
      return morph.keys().stream()
          .allMatch(key -> Float.isFinite(key.time()) && isFinite(key.positions(), key.normals()));
    }
    return ((VertexAnimation.PoseTrack) track)
        .keys().stream()
            .allMatch(
                key ->
                    Float.isFinite(key.time())
                        && key.poses().stream().allMatch(pose -> Float.isFinite(pose.influence())));
  }

  private static boolean isFinite(Attribute positions, Optional<Attribute> normals) {
    return Floats.areFinite(positions.toFloats())
        && normals.map(column -> Floats.areFinite(column.toFloats())).orElse(true);
  }
}
