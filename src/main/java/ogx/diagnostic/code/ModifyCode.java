package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in changing a mesh or skeleton. */
public enum ModifyCode implements Code {
  NO_SUCH_NAME("Nothing has the name or number that an operation was to change or remove."),
  NAME_TAKEN(
      "A new name is in use. A rename is refused; a merge gives the later one a suffix; a copied animation replaces the old one."),
  NOTHING_LEFT(
      "A removal would leave a mesh without submeshes or positions, or an animation without its base."),
  CANNOT_MERGE(
      "Meshes differ in their skeleton or their kind of LOD, or UV sets are too wide to join."),
  LEFT_UNMERGED("Submeshes share a material but stay apart, for the reason given."),
  ATTRIBUTE_NEEDED("An operation needs normals or a UV set that some vertices lack."),
  NOT_TRANSFORMED(
      "Something that may need the same transform was left as it is, such as a manual LOD."),
  INEXACT_SKINNING(
      "A skeleton cannot express a transform or a copied animation exactly, so its animations change a little."),
  POSE_TOO_SMALL("A scale takes pose offsets below 0.001 units, which Ogre ignores on loading."),
  TYPE_WIDENED("Positions became floats, because their packed type cannot hold the result."),
  PACKED_AND_ANIMATED("Ogre's software animation needs float normals, which a packed mesh lacks."),
  VISIBLE_ROUNDING("Half floats move a vertex or a texture enough to be seen, or cannot hold it."),
  VERSION_RAISED(
      "A mesh is written in the newest version, because its own cannot hold the change."),
  LOD_TARGET_MISSED("A level of detail keeps more triangles than were asked for."),
  MESHOPT_UNAVAILABLE("The native meshoptimizer library cannot be loaded on this system."),
  SKELETON_NOT_FOUND(
      "A skeleton that has to change with a mesh is not among the inputs, beside it or in `--resources`."),
  SHARED_SKELETON("Changing a skeleton would break a file that uses it and is not being changed."),
  COMMENTS_DROPPED("An XML file was rewritten from its data, without its comments."),
  EDIT_NOT_SAVED(
      "An edit was not saved to its file. The message says where the edited XML is kept."),
  AS_IN_OGRE_14(
      "A stand-in did as Ogre 14's tool does, where a flag or an older tool suggests otherwise.");

  private final String summary;

  ModifyCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
