package ogx.merge.mesh;

import java.util.Arrays;
import java.util.BitSet;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Pairing;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Match;
import ogx.diff.surface.Matcher;
import ogx.diff.surface.Motion;
import ogx.diff.surface.MotionSearch;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;

/** Which of a submesh's primitives in the base became which on one side, corner by corner. */
final class PrimitiveMatch {
  final DrawnSurface before;
  final DrawnSurface after;

  /** How the side moved the submesh as a whole. */
  final Motion motion;

  /** The base's primitives that have no partner. */
  final BitSet removed = new BitSet();

  /** The side's primitives that have no partner. */
  final BitSet added = new BitSet();

  private final int[] partners;

  /** The side's vertex at each corner of the base's primitives. */
  private final int[] vertices;

  private final BitSet flipped;

  PrimitiveMatch(DrawnSurface before, DrawnSurface after, Motion whole, NoiseLimits noise) {
    this.before = before;
    this.after = after;
    boolean sameCorners = sameCorners(before, after);
    Match match = null;
    if (sameCorners && Arrays.equals(before.positions(), after.positions())) {
      motion = Motion.NONE;
    } else {
      motion = MotionSearch.find(before.positions(), after.positions(), whole, noise.distance());
      match = Matcher.match(before, after, motion, noise);
      if (sameCorners && !match.removed().isEmpty() && onlyPositionsDiffer()) {
        // Vertices that moved onto each other's places misled the matcher.
        match = null;
      }
    }
    int size = size();
    partners = new int[before.primitiveCount()];
    vertices = new int[size * partners.length];
    flipped = match == null ? new BitSet() : match.flipped();
    added.set(0, after.primitiveCount());
    for (int primitive = 0; primitive < partners.length; primitive++) {
      partners[primitive] = match == null ? primitive : match.partner(primitive);
      if (partners[primitive] < 0) {
        removed.set(primitive);
        continue;
      }
      added.clear(partners[primitive]);
      for (int corner = 0; corner < size; corner++) {
        vertices[size * primitive + corner] =
            after.row(
                match == null
                    ? after.vertex(primitive, corner)
                    : match.newVertex(primitive, corner));
      }
    }
  }

  private static boolean sameCorners(DrawnSurface before, DrawnSurface after) {
    if (!before.shape().equals(after.shape())
        || before.primitiveCount() != after.primitiveCount()) {
      return false;
    }
    for (int primitive = 0; primitive < before.primitiveCount(); primitive++) {
      for (int corner = 0; corner < before.shape().corners(); corner++) {
        if (PrimitiveFacts.row(before, primitive, corner)
            != PrimitiveFacts.row(after, primitive, corner)) {
          return false;
        }
      }
    }
    return true;
  }

  private boolean onlyPositionsDiffer() {
    Geometry old = before.vertices().geometry();
    Geometry now = after.vertices().geometry();
    for (Attribute column : old.attributes()) {
      if (column.semantic() != Semantic.POSITION
          && !now.find(column.semantic(), column.set()).orElse(column).equals(column)) {
        return false;
      }
    }
    // Primitives that share no vertex have the same corners in any order.
    return old.vertexCount() == now.vertexCount()
        && before.vertexCount() < before.primitiveCount() * size();
  }

  /** Returns the number of corners of the base's primitives. */
  int size() {
    return before.shape().corners();
  }

  /** Returns the side's primitive that one of the base became, or -1. */
  int partner(int primitive) {
    return partners[primitive];
  }

  /** Returns the side's vertex at a corner of a primitive of the base that has a partner. */
  int vertex(int primitive, int corner) {
    return vertices[size() * primitive + corner];
  }

  boolean isFlipped(int primitive) {
    return flipped.get(partners[primitive]);
  }

  /** Returns whether one of the side's primitives is one of the base, facing the other way. */
  boolean isFlippedCopy(int sidePrimitive) {
    return flipped.get(sidePrimitive);
  }

  /** Returns whether the primitives that the side kept are in the base's order. */
  boolean keepsOrder() {
    return Pairing.keepsOrder(partners);
  }

  /** Takes a primitive as removed, and its partner as added. */
  void separate(int primitive) {
    removed.set(primitive);
    added.set(partners[primitive]);
    partners[primitive] = -1;
  }

  boolean changesTopology() {
    return !removed.isEmpty() || !added.isEmpty();
  }
}
