package ogx.animation;

import java.util.Comparator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;

/** Derives where the bones of a skeleton are in its mesh's space. */
public final class BoneTree {
  private final List<Bone> bones;
  private final List<NodeTransform> rests;
  private final int[] parentsFirst;
  private final List<NodeTransform> bind;

  public BoneTree(Skeleton skeleton) {
    bones = skeleton.bones();
    rests = bones.stream().map(NodeTransform::of).toList();
    int[] depths = IntStream.range(0, bones.size()).map(this::depth).toArray();
    parentsFirst =
        IntStream.range(0, bones.size())
            .boxed()
            .sorted(Comparator.comparingInt(bone -> depths[bone]))
            .mapToInt(bone -> bone)
            .toArray();
    bind = posed(bone -> NodeTransform.IDENTITY);
  }

  /** Returns the handles in an order in which each parent comes before its children. */
  public int[] parentsFirst() {
    return parentsFirst.clone();
  }

  /** Returns each bone's transform while no animation plays. */
  public List<NodeTransform> bind() {
    return bind;
  }

  /** Returns each bone's transform, given each one's change from its bind pose. */
  public List<NodeTransform> posed(IntFunction<NodeTransform> changes) {
    var derived = new NodeTransform[bones.size()];
    for (int bone : parentsFirst) {
      NodeTransform local = rests.get(bone).changedBy(changes.apply(bone));
      int parent = bones.get(bone).parent();
      derived[bone] = parent == Bone.NO_PARENT ? local : local.within(derived[parent]);
    }
    return List.of(derived);
  }

  private int depth(int bone) {
    int depth = 0;
    for (int at = bones.get(bone).parent(); at != Bone.NO_PARENT; at = bones.get(at).parent()) {
      if (++depth > bones.size()) {
        throw new IllegalArgumentException("bone " + bone + " is its own ancestor");
      }
    }
    return depth;
  }
}
