package ogx.animation;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.DoubleStream;
import ogx.skeleton.Animation;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Matrix4x3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Plays one animation of a skeleton, alone and at full weight. */
public final class SkeletonPlayer {
  private final BoneTree tree;
  private final @Nullable TrackSampler[] tracks;
  private final @Nullable NodeTransform[] baseKeys;

  public SkeletonPlayer(Skeleton skeleton, Animation animation) {
    tree = new BoneTree(skeleton);
    tracks = new TrackSampler[skeleton.bones().size()];
    baseKeys = new NodeTransform[tracks.length];
    for (Track track : animation.tracks()) {
      int bone = track.bone();
      if (bone < tracks.length && tracks[bone] == null && !track.keys().isEmpty()) {
        tracks[bone] = new TrackSampler(track);
        if (animation.base().isPresent()) {
          baseKeys[bone] = TrackSampler.baseKey(skeleton, animation, bone);
        }
      }
    }
  }

  /** Returns the times of all keys, in no order. */
  public DoubleStream keyTimes() {
    return Arrays.stream(tracks)
        .filter(Objects::nonNull)
        .flatMapToDouble(track -> Arrays.stream(track.times()));
  }

  /**
   * Returns what each bone does to its vertices, as Ogre's {@code Bone::_getOffsetTransform} has
   * it: the scale acts along the mesh's axes, and not along the bone's.
   */
  public Matrix4x3d[] skinMatrices(double time) {
    List<NodeTransform> posed = tree.posed(bone -> change(bone, time));
    var matrices = new Matrix4x3d[posed.size()];
    for (int bone = 0; bone < matrices.length; bone++) {
      NodeTransform now = posed.get(bone);
      NodeTransform bind = tree.bind().get(bone);
      matrices[bone] =
          new Matrix4x3d()
              .translationRotateScale(
                  now.translation(),
                  bind.rotation().conjugate(new Quaterniond()).premul(now.rotation()),
                  now.changeFrom(bind).scale())
              .translate(bind.translation().negate(new Vector3d()));
    }
    return matrices;
  }

  private NodeTransform change(int bone, double time) {
    TrackSampler track = tracks[bone];
    NodeTransform base = baseKeys[bone];
    NodeTransform key = track == null ? NodeTransform.IDENTITY : track.at(time);
    return base == null ? key : key.changeFrom(base);
  }
}
