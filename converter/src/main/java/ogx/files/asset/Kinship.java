package ogx.files.asset;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import ogx.geometry.DoublePrecision;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.joml.Matrix3d;
import org.joml.Vector3d;

/**
 * What a file has in common with an input, which tells an earlier result from another asset.
 *
 * @param names whether they share a material, or as skeletons a bone
 * @param shape whether one could have been made from the other by a transform
 * @param outline whether they look alike from afar: in their boxes, or in the names of animations
 */
record Kinship(boolean names, boolean shape, boolean outline) {
  private static final double SHAPE_TOLERANCE = 1e-3;
  private static final double BOX_TOLERANCE = 0.25;

  /** Compares a file with an input and with the result that is made of it. */
  static Kinship of(Asset file, Asset input, Asset result) {
    Kinship before = of(file, input);
    Kinship after = of(file, result);
    // If this run renames things, an earlier one may have given them any names, so the shape must
    // tell.
    boolean renamed = !namesOf(input).containsAll(namesOf(result));
    boolean shape = before.shape || after.shape;
    return new Kinship(
        before.names || after.names || (renamed && shape), shape, before.outline || after.outline);
  }

  private static Kinship of(Asset first, Asset second) {
    boolean names = !Collections.disjoint(namesOf(first), namesOf(second));
    if (first instanceof Asset.OfMesh one && second instanceof Asset.OfMesh other) {
      return new Kinship(
          names,
          sharePart(one.model(), other.model()),
          nearlyEqual(one.model().bounds(), other.model().bounds()));
    } else if (first instanceof Asset.OfSkeleton one && second instanceof Asset.OfSkeleton other) {
      Set<String> own = animationsOf(one.model());
      Set<String> others = animationsOf(other.model());
      boolean animations = own.equals(others) || !Collections.disjoint(own, others);
      return new Kinship(
          names, animations && parentsOf(one.model()).equals(parentsOf(other.model())), animations);
    }
    return new Kinship(false, false, false);
  }

  private static Set<String> namesOf(Asset asset) {
    var names = new HashSet<String>();
    asset.mesh().ifPresent(mesh -> mesh.subMeshes().forEach(part -> names.add(part.material())));
    asset.skeleton().ifPresent(rig -> rig.bones().forEach(bone -> names.add(bone.name())));
    return names;
  }

  private static Set<String> animationsOf(Skeleton skeleton) {
    return skeleton.animations().stream().map(Animation::name).collect(Collectors.toSet());
  }

  private static List<Integer> parentsOf(Skeleton skeleton) {
    return skeleton.bones().stream().map(Bone::parent).toList();
  }

  private static boolean nearlyEqual(Bounds first, Bounds second) {
    Vector3d min = DoublePrecision.vector(first.min());
    Vector3d max = DoublePrecision.vector(first.max());
    double gap =
        min.distance(DoublePrecision.vector(second.min()))
            + max.distance(DoublePrecision.vector(second.max()));
    return gap <= BOX_TOLERANCE * min.distance(max);
  }

  private static boolean sharePart(Mesh first, Mesh second) {
    var shapes = new HashMap<Integer, TreeSet<Double>>();
    for (SubMesh part : first.subMeshes()) {
      int[] corners = first.trianglesOf(part);
      shapes
          .computeIfAbsent(corners.length, unused -> new TreeSet<>())
          .add(kurtosis(first.geometryOf(part), corners));
    }
    for (SubMesh part : second.subMeshes()) {
      int[] corners = second.trianglesOf(part);
      TreeSet<Double> alike = shapes.get(corners.length);
      if (alike != null) {
        double shape = kurtosis(second.geometryOf(part), corners);
        Double next = alike.ceiling(shape * (1 - SHAPE_TOLERANCE));
        if (next != null && next <= shape * (1 + SHAPE_TOLERANCE)) {
          return true;
        }
      }
    }
    return false;
  }

  /**
   * Returns a fingerprint of a submesh's shape: Mardia's multivariate kurtosis (1970) of its
   * corners. No affine transform, weld or reordering changes that number.
   */
  private static double kurtosis(Geometry geometry, int[] corners) {
    Optional<Attribute> positions = geometry.find(Semantic.POSITION);
    if (positions.isEmpty() || positions.get().type().components() < 3 || corners.length == 0) {
      return 0;
    }
    var point = new Vector3d();
    IntFunction<Vector3d> at =
        vertex ->
            point.set(
                positions.get().get(vertex, 0),
                positions.get().get(vertex, 1),
                positions.get().get(vertex, 2));
    var mean = new Vector3d();
    for (int vertex : corners) {
      mean.fma(1.0 / corners.length, at.apply(vertex));
    }
    var spread = new Matrix3d().zero();
    var outer = new Matrix3d();
    for (int vertex : corners) {
      Vector3d d = at.apply(vertex).sub(mean);
      spread.add(
          outer.set(
              d.x * d.x, d.x * d.y, d.x * d.z, d.y * d.x, d.y * d.y, d.y * d.z, d.z * d.x,
              d.z * d.y, d.z * d.z));
    }
    // A little thickness keeps the spread of a flat part invertible.
    double thickness = 1e-8 * (spread.m00 + spread.m11 + spread.m22) + Float.MIN_NORMAL;
    spread.add(outer.scaling(thickness)).invert();
    double sum = 0;
    var whitened = new Vector3d();
    for (int vertex : corners) {
      Vector3d d = at.apply(vertex).sub(mean);
      sum += Math.pow(d.dot(spread.transform(d, whitened)), 2);
    }
    return sum;
  }
}
