package ogx.diff.surface;

import java.util.Arrays;
import java.util.BitSet;

/** Which new primitive each old one became, and which corner became which. */
public final class Match {
  private final DrawnSurface before;
  private final DrawnSurface after;
  private final int[] partners;

  /** The new corner of corner 0, plus the number of corners if the winding is flipped. */
  private final byte[] turns;

  private final BitSet removed = new BitSet();
  private final BitSet added = new BitSet();

  /** The old primitives whose columns and weights are known to be unchanged. */
  private final BitSet unchanged = new BitSet();

  /** Takes an old vertex and a new one. */
  @FunctionalInterface
  public interface VertexPairs {
    void accept(int oldVertex, int newVertex);
  }

  Match(DrawnSurface before, DrawnSurface after) {
    this.before = before;
    this.after = after;
    partners = new int[before.primitiveCount()];
    turns = new byte[partners.length];
    Arrays.fill(partners, -1);
    removed.set(0, before.primitiveCount());
    added.set(0, after.primitiveCount());
  }

  void pair(int oldPrimitive, int newPrimitive, int turn) {
    partners[oldPrimitive] = newPrimitive;
    turns[oldPrimitive] = (byte) turn;
    removed.clear(oldPrimitive);
    added.clear(newPrimitive);
  }

  /** Returns the vertex of a new primitive that an old corner becomes under a turn. */
  int newVertex(int newPrimitive, int turn, int oldCorner) {
    int size = after.shape().corners();
    return after.vertex(newPrimitive, (turn < size ? turn + oldCorner : turn - oldCorner) % size);
  }

  /** Returns the new primitive that an old one became, or -1. */
  public int partner(int oldPrimitive) {
    return partners[oldPrimitive];
  }

  /** Returns the new vertex that a corner of an old primitive with a partner became. */
  public int newVertex(int oldPrimitive, int oldCorner) {
    return newVertex(partners[oldPrimitive], turns[oldPrimitive], oldCorner);
  }

  void markUnchanged(int oldPrimitive) {
    unchanged.set(oldPrimitive);
  }

  boolean isSettled() {
    return removed.isEmpty() || added.isEmpty();
  }

  public DrawnSurface before() {
    return before;
  }

  public DrawnSurface after() {
    return after;
  }

  /** Returns the old primitives without a partner, which the caller must not change. */
  public BitSet removed() {
    return removed;
  }

  /** Returns the new primitives without a partner, which the caller must not change. */
  public BitSet added() {
    return added;
  }

  /** Returns the new triangles that wind the other way than their partners. */
  public BitSet flipped() {
    var flipped = new BitSet();
    for (int primitive = 0; primitive < partners.length; primitive++) {
      if (turns[primitive] >= before.shape().corners()) {
        flipped.set(partners[primitive]);
      }
    }
    return flipped;
  }

  /** Returns whether partners come in another order, or start at another corner. */
  public boolean reordered() {
    int last = -1;
    for (int primitive = 0; primitive < partners.length; primitive++) {
      if (partners[primitive] >= 0) {
        if (partners[primitive] < last
            || (turns[primitive] > 0 && turns[primitive] < before.shape().corners())) {
          return true;
        }
        last = partners[primitive];
      }
    }
    return false;
  }

  /** Visits the vertices that stand for each other. A pair may come more than once. */
  public void forEachPair(VertexPairs visitor) {
    forEachPair(new BitSet(), visitor);
  }

  /** Visits only the pairs whose columns or weights may differ. */
  void forEachDoubtfulPair(VertexPairs visitor) {
    forEachPair(unchanged, visitor);
  }

  /** Returns whether all vertices are in the rows that they were in. */
  public boolean keepsRows() {
    for (int primitive = 0; primitive < partners.length; primitive++) {
      for (int corner = 0;
          partners[primitive] >= 0 && corner < before.shape().corners();
          corner++) {
        if (before.row(before.vertex(primitive, corner))
            != after.row(newVertex(partners[primitive], turns[primitive], corner))) {
          return false;
        }
      }
    }
    return true;
  }

  private void forEachPair(BitSet skipped, VertexPairs visitor) {
    int[] lastPartner = new int[before.vertexCount()];
    for (int primitive = skipped.nextClearBit(0);
        primitive < partners.length;
        primitive = skipped.nextClearBit(primitive + 1)) {
      for (int corner = 0;
          partners[primitive] >= 0 && corner < before.shape().corners();
          corner++) {
        int oldVertex = before.vertex(primitive, corner);
        int newVertex = newVertex(partners[primitive], turns[primitive], corner);
        if (lastPartner[oldVertex] != newVertex + 1) {
          lastPartner[oldVertex] = newVertex + 1;
          visitor.accept(oldVertex, newVertex);
        }
      }
    }
  }
}
