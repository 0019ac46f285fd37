package ogx.export.rig;

import static ogx.export.base.Influences.MOST;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import ogx.code.RigCode;
import ogx.export.base.Influences;
import ogx.export.base.Report;
import ogx.export.base.Trs;
import ogx.io.Floats;
import ogx.skeleton.Skeleton;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * Changes the hierarchy where Ogre's bones could not otherwise move the mesh as its source does.
 */
record Reshaping(Joints joints, List<Clip> clips, double size, Report report) {
  /** The share of the model's size up to which a shear is not worth three more bones. */
  private static final double VISIBLE = 5e-4;

  /** Takes X to Y, Y to Z and Z to X. */
  private static final Quaterniondc CYCLE = new Quaterniond(0.5, 0.5, 0.5, 0.5);

  /** The turned helpers weigh little, so that they do little harm while a clip fades in or out. */
  private static final float[] SHARES = {0.875f, 0.0625f, 0.0625f};

  private record Shear(Joint joint, double[] byClip, double worst) {}

  /**
   * Gives each joint that shears three helpers in its place, where its vertices have weights to
   * spare. A bone can only scale and then turn, but any matrix is a sum of three that do: its
   * diagonal, and the two cyclic diagonals beside it.
   */
  void splitShearedJoints(List<Influences> skins) {
    var shears = new ArrayList<Shear>();
    for (Joint joint : joints.all()) {
      double[] byClip = new double[clips.size()];
      Arrays.setAll(byClip, clip -> joint.weighted ? shear(joint, clip) : 0);
      shears.add(new Shear(joint, byClip, Arrays.stream(byClip).max().orElse(0)));
    }
    shears.removeIf(shear -> !(shear.worst > VISIBLE));
    shears.sort(Comparator.comparingDouble(shear -> -shear.worst));
    for (Shear shear : shears) {
      String name = shear.joint.name;
      if (joints.all().size() + SHARES.length <= Skeleton.MAX_BONES
          && skins.stream().allMatch(skin -> hasRoom(skin, shear.joint))) {
        split(shear, skins);
        report.note(
            RigCode.HIERARCHY_RESHAPED,
            "`"
                + name
                + "` shears its vertices, which one Ogre bone cannot, so three child bones share them");
      } else {
        String percent = Floats.format((float) (Math.ceil(1000 * shear.worst) / 10));
        report.warning(
            RigCode.INEXACT_MOTION,
            "`"
                + name
                + "` shears its vertices, which Ogre leaves up to "
                + percent
                + "% of the model's size out of place",
            "scale it and its parents evenly; Ogre scales a bone along the mesh's axes, not the bone's");
      }
    }
  }

  /** Moves up each joint that stays large or far away while its parent shrinks to nothing. */
  void liftFromCollapsingParents() {
    for (Joint joint : joints.all()) {
      Joint first = joint.parent;
      while (joint.parent != null && outlastsParent(joint, joint.parent)) {
        joint.parent = joint.parent.parent;
      }
      if (first != null && !first.equals(joint.parent)) {
        report.note(
            RigCode.HIERARCHY_RESHAPED,
            "`"
                + joint.name
                + "` is no longer a child of `"
                + first.name
                + "`, which shrinks to nothing without it");
      }
    }
  }

  /**
   * Lines up with the mesh the bones that scale unevenly. Engines other than Ogre scale along a
   * bone's own axes, and then agree with it.
   */
  void alignUnevenJoints() {
    for (Joint joint : joints.all()) {
      if (joint.motion.stream()
          .flatMap(Arrays::stream)
          .anyMatch(moved -> isUneven(moved.scale()))) {
        joint.bind = new Trs(joint.bind.translation(), new Quaterniond(), joint.bind.scale());
      }
    }
  }

  private static boolean isUneven(Vector3dc scale) {
    return Math.abs(scale.x() - scale.y()) + Math.abs(scale.y() - scale.z())
        > VISIBLE * scale.length();
  }

  private boolean outlastsParent(Joint joint, Joint parent) {
    for (int clip = 0; clip < clips.size(); clip++) {
      for (int sample = 0; sample < clips.get(clip).times.length; sample++) {
        Vector3dc scale = parent.motion.get(clip)[sample].scale();
        for (int axis = 0; axis < 3; axis++) {
          if (Math.abs(scale.get(axis)) < 0.01) {
            Trs local = joint.local(clip, sample);
            if (Math.abs(local.scale().get(axis)) > 50
                || Math.abs(local.translation().get(axis)) > 50 * size) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  /** Returns what is left of a joint's deformation once its rotation is taken out. */
  private Matrix3d stretch(Joint joint, int clip, int sample) {
    Matrix3d linear = joint.deformation(clips.get(clip), sample).get3x3(new Matrix3d());
    return new Matrix3d().set(joint.motion.get(clip)[sample].rotation()).transpose().mul(linear);
  }

  /** Returns a bound on how far one bone leaves a vertex out of place, as a share of the model. */
  private double shear(Joint joint, int clip) {
    double worst = 0;
    for (int sample = 0; sample < clips.get(clip).times.length; sample++) {
      Matrix3d rest = stretch(joint, clip, sample).m00(0).m11(0).m22(0);
      worst = Math.max(worst, rest.getScale(new Vector3d()).length());
    }
    return worst * joint.radius / size;
  }

  private static boolean hasRoom(Influences skin, Joint joint) {
    for (int at = 0; at < skin.bones().length; at++) {
      if (skin.bones()[at] == joint.id
          && skin.weights()[at] > 0
          && skin.count(at / MOST) + SHARES.length - 1 > MOST) {
        return false;
      }
    }
    return true;
  }

  private void split(Shear shear, List<Influences> skins) {
    Joint joint = shear.joint;
    int[] helpers = new int[SHARES.length];
    for (int turn = 0; turn < SHARES.length; turn++) {
      Joint helper = joints.addTwin(joint, ".shear" + (turn + 1));
      helper.weighted = true;
      helper.radius = joint.radius * SHARES[turn];
      for (int clip = 0; clip < clips.size(); clip++) {
        // In a clip with no shear the helpers only follow, and need no track.
        helper.motion.add(
            shear.byClip[clip] > VISIBLE
                ? helperMotion(joint, clip, turn)
                : joint.motion.get(clip));
      }
      helpers[turn] = helper.id;
    }
    skins.forEach(skin -> share(skin, joint.id, helpers));
  }

  private Trs[] helperMotion(Joint joint, int clip, int turn) {
    Trs[] motion = joint.motion.get(clip).clone();
    for (int sample = 0; sample < motion.length; sample++) {
      Matrix3d stretch = stretch(joint, clip, sample);
      var rotation = new Quaterniond(motion[sample].rotation());
      for (int i = 0; i < turn; i++) {
        rotation.mul(CYCLE);
      }
      var scale =
          new Vector3d(
              stretch.get(0, turn), stretch.get(1, (turn + 1) % 3), stretch.get(2, (turn + 2) % 3));
      motion[sample] =
          Joint.withoutZeros(
              new Trs(motion[sample].translation(), rotation, scale.div(SHARES[turn])));
    }
    return motion;
  }

  private static void share(Influences skin, int joint, int[] helpers) {
    for (int at = 0; at < skin.bones().length; at++) {
      float weight = skin.weights()[at];
      if (skin.bones()[at] == joint && weight > 0) {
        int last = at / MOST * MOST + MOST - 1;
        System.arraycopy(skin.bones(), at + 1, skin.bones(), at, last - at);
        System.arraycopy(skin.weights(), at + 1, skin.weights(), at, last - at);
        for (int turn = 0; turn < helpers.length; turn++) {
          skin.add(at / MOST, helpers[turn], weight * SHARES[turn]);
        }
      }
    }
  }
}
