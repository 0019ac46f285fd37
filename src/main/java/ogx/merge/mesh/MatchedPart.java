package ogx.merge.mesh;

import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.BitSet;
import ogx.diff.model.ComparedSubMesh;
import ogx.merge.base.Side;
import ogx.merge.base.Slot;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;

/** A submesh that all three versions have, and those of each side's changes to it that stay. */
final class MatchedPart {
  private final Slot<ComparedSubMesh> slot;
  private final PrimitiveMatch ours;
  private final PrimitiveMatch theirs;
  private final BitSet ourRemovals;
  private final BitSet ourAdditions;
  private final BitSet theirRemovals;
  private final BitSet theirAdditions;
  private final boolean indivisible;
  private boolean disputed;

  MatchedPart(Slot<ComparedSubMesh> slot, PrimitiveMatch ours, PrimitiveMatch theirs) {
    this.slot = slot;
    this.ours = ours;
    this.theirs = theirs;
    ourRemovals = (BitSet) ours.removed.clone();
    ourAdditions = (BitSet) ours.added.clone();
    theirRemovals = (BitSet) theirs.removed.clone();
    theirAdditions = (BitSet) theirs.added.clone();
    var gone = (BitSet) ours.removed.clone();
    gone.or(theirs.removed);
    // A submesh with no indices left would draw all of its vertices.
    boolean emptied =
        gone.cardinality() == ours.before.primitiveCount()
            && ours.added.isEmpty()
            && theirs.added.isEmpty();
    indivisible = emptied || !canBeListed();
  }

  Slot<ComparedSubMesh> slot() {
    return slot;
  }

  SubMesh subMesh(Side side) {
    return slot.get(side).subMesh();
  }

  PrimitiveMatch match(Side side) {
    return side == OURS ? ours : theirs;
  }

  /** Returns the base's primitives that a side removed and that the merge removes. */
  BitSet removals(Side side) {
    return side == OURS ? ourRemovals : theirRemovals;
  }

  /** Returns the primitives that a side added and that the merge adds. */
  BitSet additions(Side side) {
    return side == OURS ? ourAdditions : theirAdditions;
  }

  /** Returns whether primitives of both sides can stand in one list. */
  boolean canBeListed() {
    return ours.after.shape().equals(theirs.after.shape())
        && PrimitiveFacts.canBeListed(subMesh(OURS).operation())
        && PrimitiveFacts.canBeListed(subMesh(THEIRS).operation());
  }

  /** Returns whether it must take all of its primitives from one side. */
  boolean isIndivisible() {
    return indivisible;
  }

  /** Returns whether the merge draws just the primitives that we do. */
  boolean keepsOurPrimitives() {
    return theirRemovals.isEmpty()
        && theirAdditions.isEmpty()
        && ourRemovals.equals(ours.removed)
        && ourAdditions.equals(ours.added);
  }

  /** Returns whether only they changed the operation, in a way that our primitives can follow. */
  boolean takesTheirOperation() {
    Operation our = subMesh(OURS).operation();
    Operation their = subMesh(THEIRS).operation();
    return our.equals(subMesh(Side.BASE).operation())
        && !their.equals(our)
        && (canBeListed()
            ? their.equals(PrimitiveFacts.listed(our))
            : !disputed && !ours.changesTopology());
  }

  void markDisputed() {
    disputed = true;
  }

  /** Returns whether a conflict is about its primitives. */
  boolean isDisputed() {
    return disputed;
  }
}
