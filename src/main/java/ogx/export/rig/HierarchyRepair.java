package ogx.export.rig;

import static ogx.export.base.PointInfluences.MOST;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.PointInfluences;
import ogx.export.base.Report;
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
record HierarchyRepair(Joints joints, List<Clip> clips, double size, Report report) {
  /** The share of the model's size up to which a shear is not worth more bones. */
  private static final double VISIBLE = 5e-4;

  /** Takes X to Y, Y to Z and Z to X. */
  private static final Quaterniondc CYCLE = new Quaterniond(0.5, 0.5, 0.5, 0.5);

  /** A turned helper weighs little, so that it does little harm while a clip fades in or out. */
  private static final float TURNED_SHARE = 0.0625f;

  /**
   * How far one bone leaves a joint's vertices out of place, as a share of the model's size.
   *
   * @param byPlane the worst in the plane across each axis
   */
  private record Shear(Joint joint, double[] byClip, Vector3dc byPlane) {
    double worst() {
      return Arrays.stream(byClip).max().orElse(0);
    }

    /** Returns the helpers' rotations, which together bring each axis onto all that it leans to. */
    List<Quaterniondc> turns() {
      int axis = byPlane.maxComponent();
      if (byPlane.get((axis + 1) % 3) + byPlane.get((axis + 2) % 3) > VISIBLE) {
        return List.of(new Quaterniond(), CYCLE, CYCLE.conjugate(new Quaterniond()));
      }
      Vector3d about = new Vector3d().setComponent(axis, 1);
      return List.of(new Quaterniond(), new Quaterniond(about.x, about.y, about.z, 1).normalize());
    }
  }

  /**
   * Gives each joint that shears some helpers in its place, where its vertices have weights to
   * spare. A bone can only scale and then turn, but any matrix is a sum of three that do: its
   * diagonal, and the two cyclic diagonals beside it. A shear within one plane needs only two.
   */
  void splitShearedJoints(List<PointInfluences> skins) {
    List<Shear> shears =
        joints.all().stream()
            .filter(joint -> joint.weighted)
            .map(this::measure)
            .filter(shear -> shear.worst() > VISIBLE)
            .sorted(Comparator.comparingDouble(shear -> -shear.worst()))
            .toList();
    for (Shear shear : shears) {
      String name = shear.joint.name;
      int helpers = shear.turns().size();
      if (joints.all().size() + helpers <= Skeleton.MAX_BONES
          && skins.stream().allMatch(skin -> hasRoom(skin, shear.joint, helpers))) {
        split(shear, skins);
        report.note(
            RigCode.HIERARCHY_RESHAPED,
            "`"
                + name
                + "` shears its vertices, which one Ogre bone cannot, so "
                + helpers
                + " child bones share them");
      } else {
        String percent = Floats.format((float) (Math.ceil(1000 * shear.worst()) / 10));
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
        joint.bind =
            new NodeTransform(joint.bind.translation(), new Quaterniond(), joint.bind.scale());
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
            NodeTransform local = joint.local(clip, sample);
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

  private Shear measure(Joint joint) {
    double[] byClip = new double[clips.size()];
    var byPlane = new Vector3d();
    for (int clip = 0; clip < byClip.length; clip++) {
      for (int sample = 0; sample < clips.get(clip).times.length; sample++) {
        Matrix3d m = stretch(joint, clip, sample);
        Vector3d leans =
            new Vector3d(m.m12, m.m20, m.m01)
                .absolute()
                .max(new Vector3d(m.m21, m.m02, m.m10).absolute())
                .mul(joint.radius / size);
        byPlane.max(leans);
        byClip[clip] = Math.max(byClip[clip], leans.x + leans.y + leans.z);
      }
    }
    return new Shear(joint, byClip, byPlane);
  }

  private static boolean hasRoom(PointInfluences skin, Joint joint, int helpers) {
    for (int at = 0; at < skin.bones().length; at++) {
      if (skin.bones()[at] == joint.id
          && skin.weights()[at] > 0
          && skin.count(at / MOST) + helpers - 1 > MOST) {
        return false;
      }
    }
    return true;
  }

  private void split(Shear shear, List<PointInfluences> skins) {
    Joint joint = shear.joint;
    List<Quaterniondc> turns = shear.turns();
    int[] helpers = new int[turns.size()];
    for (int i = 0; i < helpers.length; i++) {
      Joint helper = joints.addTwin(joint, ".shear" + (i + 1));
      helper.weighted = true;
      helper.radius = joint.radius * share(i, helpers.length);
      for (int clip = 0; clip < clips.size(); clip++) {
        // In a clip with no shear the helpers only follow, and need no track.
        helper.motion.add(
            shear.byClip[clip] > VISIBLE
                ? helperMotion(joint, clip, turns, i)
                : joint.motion.get(clip));
      }
      helpers[i] = helper.id;
    }
    skins.forEach(skin -> handOver(skin, joint.id, helpers));
  }

  private static float share(int helper, int helperCount) {
    return helper > 0 ? TURNED_SHARE : 1 - (helperCount - 1) * TURNED_SHARE;
  }

  private NodeTransform[] helperMotion(
      Joint joint, int clip, List<Quaterniondc> turns, int helper) {
    Matrix3d back = new Matrix3d().set(turns.get(helper)).transpose();
    NodeTransform[] motion = joint.motion.get(clip).clone();
    for (int sample = 0; sample < motion.length; sample++) {
      Matrix3d stretch = stretch(joint, clip, sample);
      // The diagonal belongs to the first helper alone.
      Matrix3d own = back.mul(helper == 0 ? stretch : stretch.m00(0).m11(0).m22(0), new Matrix3d());
      Vector3d scale = new Vector3d(own.m00, own.m11, own.m22).div(share(helper, turns.size()));
      motion[sample] =
          Joint.withoutZeros(
              new NodeTransform(
                  motion[sample].translation(),
                  motion[sample].rotation().mul(turns.get(helper), new Quaterniond()),
                  scale));
    }
    return motion;
  }

  private static void handOver(PointInfluences skin, int joint, int[] helpers) {
    for (int at = 0; at < skin.bones().length; at++) {
      float weight = skin.weights()[at];
      if (skin.bones()[at] == joint && weight > 0) {
        int last = at / MOST * MOST + MOST - 1;
        System.arraycopy(skin.bones(), at + 1, skin.bones(), at, last - at);
        System.arraycopy(skin.weights(), at + 1, skin.weights(), at, last - at);
        skin.weights()[last] = 0;
        for (int i = 0; i < helpers.length; i++) {
          skin.add(at / MOST, helpers[i], weight * share(i, helpers.length));
        }
      }
    }
  }
}
