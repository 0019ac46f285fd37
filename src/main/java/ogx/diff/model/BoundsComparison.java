package ogx.diff.model;

import java.util.List;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.diff.surface.Motion;
import ogx.math.Vec3;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;

/** Compares stored bounds, as far as they do not follow from the vertices. */
record BoundsComparison(DiffFindings findings, NoiseLimits noise) {
  /** The share of its size by which Ogre widens a box on each side when it loads or builds it. */
  private static final float PADDING = 0.01f;

  void run(Mesh before, Mesh after, Motion whole) {
    Bounds old = before.bounds();
    Bounds now = after.bounds();
    if (same(old, now) || (!whole.isNone() && same(moved(old, whole), now))) {
      return;
    }
    Bounds oldFit = Bounds.around(before);
    Bounds newFit = Bounds.around(after);
    if (same(old, oldFit) && same(now, newFit)) {
      return;
    }
    if (fitsOrIsPadded(old, oldFit) && fitsOrIsPadded(now, newFit)) {
      if (same(old, oldFit) != same(now, newFit)) {
        findings.storage("Ogre's padding of the bounds");
      }
      return;
    }
    String text =
        "bounds " + growth(old, now) + (same(now, newFit) ? ", and now fit the vertices" : "");
    findings.add(
        Finding.of(Finding.Kind.CHANGED, Subject.whole().withProperty("bounds"), text)
            .withValues(describe(old), describe(now))
            .withDetails(List.of("were " + describe(old), "are " + describe(now))));
  }

  /** Tells the size if that changed, or else the place, or else the radius. */
  private String growth(Bounds old, Bounds now) {
    if (noise.apart(size(old), size(now))) {
      return "changed in size from "
          + Phrases.vector(size(old))
          + " to "
          + Phrases.vector(size(now));
    } else if (noise.apart(old.min(), now.min()) || noise.apart(old.max(), now.max())) {
      return "moved by " + Phrases.amount(NoiseLimits.gap(old.min(), now.min()));
    }
    return "changed in radius from "
        + Phrases.number(old.radius())
        + " to "
        + Phrases.number(now.radius());
  }

  private static Vec3 size(Bounds bounds) {
    Vec3 min = bounds.min();
    Vec3 max = bounds.max();
    return new Vec3(max.x() - min.x(), max.y() - min.y(), max.z() - min.z());
  }

  private boolean fitsOrIsPadded(Bounds stored, Bounds fit) {
    Vec3 min = beyond(fit.min(), fit.max());
    Vec3 max = beyond(fit.max(), fit.min());
    return same(stored, fit)
        || same(stored, new Bounds(min, max, fit.radius()))
        || same(stored, new Bounds(min, max, fit.radius() * (1 + PADDING)));
  }

  private static Vec3 beyond(Vec3 corner, Vec3 opposite) {
    return new Vec3(
        corner.x() + PADDING * (corner.x() - opposite.x()),
        corner.y() + PADDING * (corner.y() - opposite.y()),
        corner.z() + PADDING * (corner.z() - opposite.z()));
  }

  /** Right for a change of units, which is when tools keep bounds that do not fit. */
  private static Bounds moved(Bounds bounds, Motion motion) {
    return new Bounds(
        motion.apply(bounds.min()),
        motion.apply(bounds.max()),
        (float) motion.withoutTranslation().apply(new Vec3(bounds.radius(), 0, 0)).length());
  }

  private boolean same(Bounds a, Bounds b) {
    return !noise.apart(a.min(), b.min())
        && !noise.apart(a.max(), b.max())
        && !noise.apart(new Vec3(a.radius(), 0, 0), new Vec3(b.radius(), 0, 0));
  }

  private static String describe(Bounds bounds) {
    return Phrases.vector(bounds.min())
        + " to "
        + Phrases.vector(bounds.max())
        + ", radius "
        + Phrases.number(bounds.radius());
  }
}
