package ogx.check.lint;

import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Floats;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.skeleton.Skeleton;

/** Checks the bone weights of one set of vertices. */
final class WeightLint {
  private static final int MOST_WEIGHTS = 4;

  /** Exporters drop weights below a hundredth or so without making up for them. */
  private static final double SUM_TOLERANCE = 0.02;

  private final BoneWeights weights;
  private final Geometry geometry;
  private final String owner;
  private final IntFunction<Place> placeOfVertex;
  private final Diagnostics diagnostics;

  WeightLint(
      BoneWeights weights,
      Geometry geometry,
      String owner,
      IntFunction<Place> placeOfVertex,
      Diagnostics diagnostics) {
    this.weights = weights;
    this.geometry = geometry;
    this.owner = owner;
    this.placeOfVertex = placeOfVertex;
    this.diagnostics = diagnostics;
  }

  void check(Optional<String> link, Optional<Skeleton> skeleton, BitSet drawn) {
    if (link.isEmpty()) {
      if (weights.size() > 0) {
        diagnostics.warning(
            CheckCode.MISSING_SKELETON,
            placeOfVertex.apply(weights.vertex(0)),
            owner + " has bone weights, but the mesh links to no skeleton",
            "add a `skeletonlink`");
      }
    } else if (weights.size() > 0 || geometry.find(Semantic.BLEND_INDICES).isEmpty()) {
      skeleton.ifPresent(bones -> bones(link.get(), bones.bones().size()));
      sums(drawn);
    }
  }

  private void bones(String link, int boneCount) {
    var vertices = new BitSet();
    int highest = 0;
    for (int row = 0; row < weights.size(); row++) {
      if (weights.bone(row) >= boneCount) {
        vertices.set(weights.vertex(row));
        highest = Math.max(highest, weights.bone(row));
      }
    }
    if (!vertices.isEmpty()) {
      diagnostics.error(
          CheckCode.BONE_OUT_OF_RANGE,
          placeOf(vertices),
          "weights name bones up to "
              + highest
              + " at "
              + of(vertices)
              + ", but `"
              + link
              + "` has only "
              + boneCount,
          "bones are numbered from 0; export the mesh and its skeleton together");
    }
  }

  private void sums(BitSet drawn) {
    int[] counts = new int[geometry.vertexCount()];
    double[] sums = new double[counts.length];
    for (int row = 0; row < weights.size(); row++) {
      counts[weights.vertex(row)] += weights.weight(row) == 0 ? 0 : 1;
      sums[weights.vertex(row)] += weights.weight(row);
    }
    BitSet notFinite = where(drawn, vertex -> !Double.isFinite(sums[vertex]));
    if (!notFinite.isEmpty()) {
      diagnostics.error(
          CheckCode.NOT_A_NUMBER,
          placeOf(notFinite),
          "a weight is NaN or infinite at " + of(notFinite));
    }
    BitSet crowded = where(drawn, vertex -> counts[vertex] > MOST_WEIGHTS);
    if (!crowded.isEmpty()) {
      diagnostics.warning(
          CheckCode.TOO_MANY_WEIGHTS,
          placeOf(crowded),
          "there are more than " + MOST_WEIGHTS + " weights at " + of(crowded),
          "Ogre keeps the "
              + MOST_WEIGHTS
              + " heaviest; `ogx modify --limit-weights "
              + MOST_WEIGHTS
              + "` does so in the file");
    }
    BitSet unweighted = where(drawn, vertex -> counts[vertex] == 0);
    if (!unweighted.isEmpty()) {
      diagnostics.warning(
          CheckCode.UNWEIGHTED_VERTICES,
          placeOf(unweighted),
          "there is no bone weight at " + of(unweighted),
          "assign them to a bone, or they will not move with the rest");
    }
    BitSet uneven =
        where(
            drawn,
            vertex ->
                counts[vertex] > 0
                    && Double.isFinite(sums[vertex])
                    && Math.abs(sums[vertex] - 1) > SUM_TOLERANCE);
    if (!uneven.isEmpty()) {
      int first = uneven.nextSetBit(0);
      diagnostics.warning(
          CheckCode.WEIGHT_SUM,
          placeOf(uneven),
          "the weights do not add up to 1 at " + of(uneven),
          "those of vertex "
              + first
              + " come to "
              + Floats.format((float) sums[first])
              + "; Ogre scales them on loading");
    }
  }

  private static BitSet where(BitSet vertices, IntPredicate test) {
    var found = new BitSet();
    vertices.stream().filter(test).forEach(found::set);
    return found;
  }

  private Place placeOf(BitSet vertices) {
    return placeOfVertex.apply(vertices.nextSetBit(0));
  }

  private String of(BitSet vertices) {
    return NumberedList.vertices(vertices) + " of " + owner;
  }
}
