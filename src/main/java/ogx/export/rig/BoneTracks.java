package ogx.export.rig;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import ogx.animation.KeyReduction;
import ogx.animation.NodeTransform;
import ogx.skeleton.Animation;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Track;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Turns the joints' motion in one clip into keys, as few as keep every vertex within tolerance. */
final class BoneTracks {
  /** A bone with no vertices may still carry an attachment of this share of the model's size. */
  private static final double LEAST_REACH = 0.05;

  private final Clip clip;
  private final int clipIndex;
  private final List<Joint> joints;
  private final double size;

  /** By handle: how far from a joint the things that it carries get. */
  private final double[] reaches;

  /** By handle: the joints in the longest chain through it, whose errors add up. */
  private final int[] chains;

  /** Takes joints with parents before their children. */
  BoneTracks(List<Clip> clips, int clipIndex, List<Joint> joints, double size) {
    this.clip = clips.get(clipIndex);
    this.clipIndex = clipIndex;
    this.joints = joints;
    this.size = size;
    reaches = new double[joints.size()];
    chains = new int[joints.size()];
    for (Joint joint : joints) {
      chains[joint.handle] = joint.parent == null ? 1 : chains[joint.parent.handle] + 1;
      reaches[joint.handle] =
          Math.max(joint.radius, LEAST_REACH * size) * largestScale(joint.motion.get(clipIndex));
    }
    for (int i = joints.size() - 1; i >= 0; i--) {
      Joint joint = joints.get(i);
      Joint parent = joint.parent;
      if (parent != null) {
        chains[parent.handle] = Math.max(chains[parent.handle], chains[joint.handle]);
        reaches[parent.handle] =
            Math.max(reaches[parent.handle], furthest(joint, parent) + reaches[joint.handle]);
      }
    }
  }

  Animation toAnimation() {
    var tracks = new ArrayList<Track>();
    for (Joint joint : joints) {
      NodeTransform[] keys = keysOf(joint);
      var error =
          new Deviation(
              joint.parent == null ? 1 : largestScale(joint.parent.motion.get(clipIndex)),
              reaches[joint.handle],
              largestScale(keys));
      double allowed = Rig.TOLERANCE * size / chains[joint.handle];
      if (Arrays.stream(keys)
          .allMatch(key -> error.between(key, NodeTransform.IDENTITY) <= allowed)) {
        continue;
      }
      int[] kept =
          KeyReduction.keys(
              clip.times,
              (from, to, fraction, sample) ->
                  error.between(keys[from].towards(keys[to], fraction), keys[sample]) <= allowed);
      tracks.add(
          new Track(
              joint.handle,
              Arrays.stream(kept)
                  .mapToObj(sample -> keyframe(clip.times[sample], keys[sample]))
                  .toList()));
    }
    tracks.sort(Comparator.comparingInt(Track::bone));
    return new Animation(clip.name, clip.length(), Optional.empty(), tracks);
  }

  /** Bounds how far a wrong key moves any vertex. */
  private record Deviation(double parentScale, double reach, double scale) {
    double between(NodeTransform a, NodeTransform b) {
      Quaterniondc p = a.rotation();
      Quaterniond q = NodeTransform.alongside(new Quaterniond(b.rotation()), p);
      double angle = 2 * Math.sqrt(q.add(-p.x(), -p.y(), -p.z(), -p.w()).lengthSquared());
      return parentScale * a.translation().distance(b.translation())
          + reach * (angle + a.scale().distance(b.scale()) / scale);
    }
  }

  /** Returns each sample as Ogre's keys are: a change from the bind pose, channel by channel. */
  private NodeTransform[] keysOf(Joint joint) {
    NodeTransform bind = joint.localBind();
    var keys = new NodeTransform[clip.times.length];
    NodeTransform previous = NodeTransform.IDENTITY;
    for (int sample = 0; sample < keys.length; sample++) {
      NodeTransform local = joint.local(clipIndex, sample);
      var translation = new Vector3d(local.translation()).sub(bind.translation());
      var scale = new Vector3d(local.scale());
      for (int axis = 0; joint.parent != null && axis < 3; axis++) {
        // Along an axis that its parent has flattened, any value is right, and the last is smooth.
        if (joint.parent.motion.get(clipIndex)[sample].scale().get(axis) == Joint.LEAST_SCALE) {
          translation.setComponent(axis, previous.translation().get(axis));
          scale.setComponent(axis, previous.scale().get(axis));
        }
      }
      Quaterniond rotation = bind.rotation().conjugate(new Quaterniond()).mul(local.rotation());
      previous =
          new NodeTransform(
              translation,
              NodeTransform.alongside(rotation.normalize(), previous.rotation()),
              scale);
      keys[sample] = previous;
    }
    return keys;
  }

  private Keyframe keyframe(double time, NodeTransform key) {
    // Float data leaves a scale of 1 slightly off, which would cost every key three more numbers.
    Vector3dc scale =
        key.scale().equals(NodeTransform.IDENTITY.scale(), 2e-6)
            ? NodeTransform.IDENTITY.scale()
            : key.scale();
    return new Keyframe(
        (float) time,
        NodeTransform.toVec3(key.translation(), size),
        NodeTransform.toQuat(key.rotation()),
        NodeTransform.toVec3(scale, 0));
  }

  private double furthest(Joint joint, Joint parent) {
    double furthest = 0;
    for (int sample = 0; sample < clip.times.length; sample++) {
      furthest =
          Math.max(
              furthest,
              joint
                  .motion
                  .get(clipIndex)[sample]
                  .translation()
                  .distance(parent.motion.get(clipIndex)[sample].translation()));
    }
    return furthest;
  }

  private static double largestScale(NodeTransform[] samples) {
    return Arrays.stream(samples)
        .mapToDouble(sample -> Math.abs(sample.scale().get(sample.scale().maxComponent())))
        .max()
        .orElse(1);
  }
}
