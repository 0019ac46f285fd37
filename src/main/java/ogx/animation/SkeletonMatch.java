package ogx.animation;

import static ogx.animation.BoneNames.NONE;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** How what is bound to one skeleton gets onto another, whose bones have the same names. */
public final class SkeletonMatch {
  /** Lengths that differ by less than this share are taken to be in one unit. */
  private static final double SAME_SIZE = 0.01;

  /** A child that export adds to stand for its parent in another bind pose. */
  private static final Pattern SECOND_BINDING = Pattern.compile("(?s).*\\.bind\\d+");

  private final int[] namesakes;
  private final int[] handles;
  private final Matrix4dc[] carries;
  private final double scale;

  public SkeletonMatch(Skeleton from, Skeleton to) {
    namesakes = BoneNames.match(names(from), names(to));
    var fromTree = new BoneTree(from);
    List<NodeTransform> toBind = new BoneTree(to).bind();
    var twins = new ArrayList<BoneAxes.Twin>();
    // For each bone, its own twin or else that of its nearest ancestor with one.
    int[] twinOf = new int[namesakes.length];
    handles = new int[namesakes.length];
    for (int bone : fromTree.parentsFirst()) {
      int parent = from.bones().get(bone).parent();
      twinOf[bone] = parent == Bone.NO_PARENT ? NONE : twinOf[parent];
      handles[bone] = parent == Bone.NO_PARENT ? NONE : handles[parent];
      if (namesakes[bone] != NONE) {
        twins.add(
            new BoneAxes.Twin(
                twinOf[bone], fromTree.bind().get(bone), toBind.get(namesakes[bone])));
        twinOf[bone] = twins.size() - 1;
        handles[bone] = namesakes[bone];
      }
    }
    scale = BoneAxes.sizeRatio(twins).filter(ratio -> Math.abs(ratio - 1) > SAME_SIZE).orElse(1.0);
    var axes = new BoneAxes(twins, /* sameTool= */ false);
    carries = new Matrix4dc[handles.length];
    for (int bone = 0; bone < carries.length; bone++) {
      carries[bone] = new Matrix4d().scaling(scale);
      if (twinOf[bone] != NONE) {
        BoneAxes.Twin twin = twins.get(twinOf[bone]);
        boolean rebound = SECOND_BINDING.matcher(from.bones().get(bone).name()).matches();
        carries[bone] =
            carry(
                rebound ? fromTree.bind().get(bone) : twin.own(),
                twin.other(),
                axes.turn(twinOf[bone]));
      }
    }
  }

  private Matrix4d carry(NodeTransform from, NodeTransform to, Quaterniondc turn) {
    return new Matrix4d()
        .translation(to.translation())
        .rotate(to.rotation())
        .rotate(turn)
        .rotate(from.rotation().conjugate(new Quaterniond()))
        .scale(scale)
        .translate(from.translation().negate(new Vector3d()));
  }

  private static List<String> names(Skeleton skeleton) {
    return skeleton.bones().stream().map(Bone::name).toList();
  }

  /** Returns whether the second skeleton has a bone of this one's name. */
  public boolean hasNamesake(int bone) {
    return namesakes[bone] != NONE;
  }

  /** Returns the handle of a bone's namesake, or else its nearest ancestor's, or else none. */
  public int handle(int bone) {
    return handles[bone];
  }

  /** Returns what takes a bone's vertices from the first bind pose to the second. */
  public Matrix4dc carry(int bone) {
    return carries[bone];
  }

  /** Returns how many times larger the second skeleton is. */
  public double scale() {
    return scale;
  }
}
