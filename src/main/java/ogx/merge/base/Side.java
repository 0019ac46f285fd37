package ogx.merge.base;

import java.util.List;

/** One of the three versions in a merge. */
public enum Side {
  BASE,
  OURS,
  THEIRS;

  /** The two versions that were made from the base. */
  public static final List<Side> BOTH = List.of(OURS, THEIRS);

  /** Returns theirs for ours, and ours for theirs. */
  public Side other() {
    return this == OURS ? THEIRS : OURS;
  }
}
