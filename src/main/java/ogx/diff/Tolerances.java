package ogx.diff;

import ogx.diff.report.NoiseLimits;

/** How far two values may be apart and still mean the same. */
public final class Tolerances {
  private final NoiseLimits noise;

  private Tolerances(NoiseLimits noise) {
    if (!(noise.distance() >= 0 && noise.angle() >= 0 && noise.value() >= 0)) {
      throw new IllegalArgumentException("a tolerance must be 0 or more");
    }
    this.noise = noise;
  }

  /** Returns 0.00001 of the model's size, 0.1 degrees and 0.00002, which hide six-digit floats. */
  public static Tolerances defaults() {
    return new Tolerances(NoiseLimits.DEFAULT);
  }

  /** Returns a copy that lets positions move by a share of the model's size. */
  public Tolerances withRelativeDistance(double share) {
    return new Tolerances(new NoiseLimits(share, true, noise.angle(), noise.value()));
  }

  /** Returns a copy that lets positions move by a distance in the model's units. */
  public Tolerances withDistance(double distance) {
    return new Tolerances(new NoiseLimits(distance, false, noise.angle(), noise.value()));
  }

  /** Returns a copy that lets normals, tangents and rotations turn by an angle. */
  public Tolerances withDegrees(double degrees) {
    return new Tolerances(
        new NoiseLimits(
            noise.distance(), noise.relative(), Math.toRadians(degrees), noise.value()));
  }

  /** Returns a copy with another tolerance for UVs, weights, times and all other numbers. */
  public Tolerances withValue(double value) {
    return new Tolerances(
        new NoiseLimits(noise.distance(), noise.relative(), noise.angle(), value));
  }

  NoiseLimits noise() {
    return noise;
  }
}
