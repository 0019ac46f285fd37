package ogx.skeleton;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that a {@code .skeleton} or {@code .skeleton.xml} file holds. */
public final class Skeleton {
  /** The most bones that Ogre loads. */
  public static final int MAX_BONES = 256;

  private final List<Bone> bones;
  private final BlendMode blendMode;
  private final List<Animation> animations;
  private final List<AnimationLink> links;
  private final SkeletonStorage storage;

  private Skeleton(
      List<Bone> bones,
      BlendMode blendMode,
      List<Animation> animations,
      List<AnimationLink> links,
      SkeletonStorage storage) {
    this.bones = List.copyOf(bones);
    this.blendMode = blendMode;
    this.animations = List.copyOf(animations);
    this.links = List.copyOf(links);
    this.storage = storage;
  }

  /** Returns a skeleton without animations. */
  public static Skeleton of(List<Bone> bones) {
    return new Skeleton(bones, BlendMode.AVERAGE, List.of(), List.of(), SkeletonStorage.DEFAULT);
  }

  /** Returns the bones; a bone's handle is its index. */
  public List<Bone> bones() {
    return bones;
  }

  /** Returns a copy with another {@link #bones()}. */
  public Skeleton withBones(List<Bone> bones) {
    return new Skeleton(bones, blendMode, animations, links, storage);
  }

  /** Returns how animations combine. */
  public BlendMode blendMode() {
    return blendMode;
  }

  /** Returns a copy with another {@link #blendMode()}. */
  public Skeleton withBlendMode(BlendMode blendMode) {
    return new Skeleton(bones, blendMode, animations, links, storage);
  }

  /** Returns the animations, in stored order. */
  public List<Animation> animations() {
    return animations;
  }

  /** Returns a copy with another {@link #animations()}. */
  public Skeleton withAnimations(List<Animation> animations) {
    return new Skeleton(bones, blendMode, animations, links, storage);
  }

  /** Returns the skeletons whose animations it borrows. */
  public List<AnimationLink> links() {
    return links;
  }

  /** Returns a copy with another {@link #links()}. */
  public Skeleton withLinks(List<AnimationLink> links) {
    return new Skeleton(bones, blendMode, animations, links, storage);
  }

  /** Returns how a binary file stores it. */
  public SkeletonStorage storage() {
    return storage;
  }

  /** Returns a copy with another {@link #storage()}. */
  public Skeleton withStorage(SkeletonStorage storage) {
    return new Skeleton(bones, blendMode, animations, links, storage);
  }

  private List<?> fields() {
    return Arrays.asList(bones, blendMode, animations, links, storage);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Skeleton that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "Skeleton" + fields();
  }
}
