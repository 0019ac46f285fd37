package ogx.skeleton;

/** How the engine combines animations that play at once. */
public enum BlendMode {
  /** Weights that sum to more than 1 are scaled down to 1. */
  AVERAGE,
  /** Weights apply as they are. */
  CUMULATIVE
}
