package ogx.modify;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.animation.BoneNames;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.diagnostic.code.RigCode;
import ogx.mesh.Mesh;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.transform.Rebind;

/** Makes a mesh's weights follow its link to another skeleton. */
final class Relink {
  private Relink() {}

  /**
   * Returns the mesh bound to the second skeleton, or as it is after an error.
   *
   * @param from its old skeleton, if that was found
   */
  static Mesh apply(
      Mesh mesh, Optional<Skeleton> from, Skeleton to, Place place, Diagnostics diagnostics) {
    if (from.isEmpty()) {
      diagnostics.note(
          ModifyCode.SKELETON_NOT_FOUND,
          place,
          "its old skeleton `"
              + mesh.skeletonLink().orElse("")
              + "` cannot be read, so the weights keep their bone numbers");
      return mesh;
    }
    return Rebind.onto(
            mesh, withNewNames(from.get(), to, place, diagnostics), to, place, diagnostics)
        .orElse(mesh);
  }

  /** A bone with its old number, parent and position is the same one, though it was renamed. */
  private static Skeleton withNewNames(
      Skeleton from, Skeleton to, Place place, Diagnostics diagnostics) {
    int[] partners = BoneNames.match(names(from), names(to));
    var taken = new BitSet();
    IntStream.of(partners).filter(partner -> partner != BoneNames.NONE).forEach(taken::set);
    var bones = new ArrayList<>(from.bones());
    var renamed = new ArrayList<String>();
    for (int handle = 0; handle < Math.min(bones.size(), to.bones().size()); handle++) {
      Bone old = bones.get(handle);
      Bone other = to.bones().get(handle);
      if (partners[handle] == BoneNames.NONE
          && !taken.get(handle)
          && old.parent() == other.parent()
          && old.position().distance(other.position()) <= 1e-3 * old.position().length() + 1e-6) {
        bones.set(
            handle,
            new Bone(other.name(), old.parent(), old.position(), old.rotation(), old.scale()));
        renamed.add(old.name());
      }
    }
    if (!renamed.isEmpty()) {
      diagnostics.warning(
          RigCode.BONES_UNMATCHED,
          place,
          "the skeleton lacks "
              + BoneNames.list(renamed)
              + ", whose weights stay with the bones of the same number and place");
    }
    return from.withBones(bones);
  }

  private static List<String> names(Skeleton skeleton) {
    return skeleton.bones().stream().map(Bone::name).toList();
  }
}
