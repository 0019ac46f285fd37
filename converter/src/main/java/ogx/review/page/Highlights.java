package ogx.review.page;

import java.util.BitSet;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Match;

/**
 * What the page highlights on one version of a submesh.
 *
 * @param moved how far each vertex of the surface moved
 * @param unmatched the primitives that only this version has
 */
record Highlights(float[] moved, BitSet unmatched, BitSet flipped) {
  static Highlights of(Match match, double tolerance, boolean newSide) {
    DrawnSurface surface = newSide ? match.after() : match.before();
    float[] moved = new float[surface.vertexCount()];
    float[] from = match.before().positions();
    float[] to = match.after().positions();
    match.forEachPair(
        (oldVertex, newVertex) -> {
          double squared = 0;
          for (int axis = 0; axis < 3; axis++) {
            double step = to[3 * newVertex + axis] - from[3 * oldVertex + axis];
            squared += step * step;
          }
          if (Math.sqrt(squared) > tolerance && Double.isFinite(squared)) {
            moved[newSide ? newVertex : oldVertex] = (float) Math.sqrt(squared);
          }
        });
    return new Highlights(
        moved, newSide ? match.added() : match.removed(), newSide ? match.flipped() : new BitSet());
  }
}
