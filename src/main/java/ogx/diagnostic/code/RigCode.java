package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** What becomes of skins, animations and blend shapes. */
public enum RigCode implements Code {
  WEIGHTS_DROPPED(
      "Vertices had more than four bones. The four heaviest were kept and renormalised."),
  BONES_DROPPED("Bones that move no vertex were left out, to stay within Ogre's 256."),
  DUAL_QUATERNION_SKIN("A skin blends dual quaternions, and Ogre will blend it linearly."),
  HIERARCHY_RESHAPED(
      "Bones were added or given other parents, so that Ogre moves the mesh exactly."),
  INEXACT_MOTION("A bone shears its vertices in a way that Ogre's bones cannot follow."),
  EMPTY_SHAPE_DROPPED("A blend shape moves no vertex, so it became no pose."),
  TAKE_DROPPED("A take moves nothing that is exported, so it became no animation."),
  SAVED_POSE_DROPPED("The scene was saved in a pose, and the mesh is exported at rest."),
  BONES_UNMATCHED("Some bones of one file have no bone of the same name in the other."),
  BIND_POSE_DIFFERS("A mesh was bound in another pose or size, and was carried onto the skeleton."),
  SKELETON_MISMATCH("A mesh cannot go onto a skeleton that lacks the bones of its weights."),
  CLIP_FITTED("A clip's size or frame rate was worked out from its bones or keys."),
  BAD_CLIP("A take to cut or rename is not there, or lacks the frames asked for."),
  MOTION_OUT_OF_BOUNDS(
      "An animation or a pose leaves the stored bounds, so the mesh may be culled while it plays."),
  ROOT_MOTION_REMOVED("The root's horizontal travel was taken out of an animation."),
  ATTACHMENT("An object that hangs from a bone became a mesh of its own, in that bone's space.");

  private final String summary;

  RigCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
