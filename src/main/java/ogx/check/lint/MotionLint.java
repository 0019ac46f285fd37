package ogx.check.lint;

import java.util.Optional;
import ogx.animation.PosedBounds;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.RigCode;
import ogx.geometry.DoublePrecision;
import ogx.io.Floats;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import org.joml.Vector3d;

/**
 * Checks that a mesh stays within its bounds while it moves. Nearly every exporter stores the box
 * of the rest pose, and games live with that or set bounds in code, so this is only a note.
 */
final class MotionLint {
  /** As a share of the box's longest side. A fingertip that pokes out is never seen to vanish. */
  private static final double TOLERANCE = 0.01;

  private MotionLint() {}

  static void check(Mesh mesh, Optional<Skeleton> skeleton, Place place, Diagnostics diagnostics) {
    if (mesh.poses().isEmpty() && mesh.animations().isEmpty() && skeleton.isEmpty()) {
      return;
    }
    var posed = new PosedBounds(mesh, skeleton);
    Vector3d sides =
        DoublePrecision.vector(mesh.bounds().max())
            .sub(DoublePrecision.vector(mesh.bounds().min()));
    double slack = TOLERANCE * sides.get(sides.maxComponent());
    double beyond = posed.overhang();
    if (beyond > slack) {
      diagnostics.report(
          Severity.NOTE,
          RigCode.MOTION_OUT_OF_BOUNDS,
          place,
          posed.furthest()
              + " takes vertices up to "
              + Floats.rounded(beyond)
              + " outside the stored bounds",
          "Ogre culls by them whatever is playing; fit them with `ogx modify --animated-bounds`");
    }
  }
}
