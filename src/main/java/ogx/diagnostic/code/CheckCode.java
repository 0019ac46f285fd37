package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** What checking and deduplicating find in assets that are well-formed. */
public enum CheckCode implements Code {
  UNDEFINED_MATERIAL("A submesh, script or scene names a material that no script defines."),
  UNDEFINED_REFERENCE(
      "No script defines a program, font, particle system, sampler or set of shared parameters."),
  DUPLICATE_MATERIAL(
      "Two materials have one name, which stops Ogre from loading the resource group."),
  DUPLICATE_DEFINITION(
      "Two programs, fonts, overlays, compositors or particle systems have one name."),
  DUPLICATE_FILE("Two different files of one resource group have the same name."),
  WRONG_PROGRAM_KIND("A program is used for another stage than the one that it is defined for."),
  MISSING_FILE("A shader's source, a font's file or a terrain page is not found."),
  MISSING_MESH("The mesh of a scene's entity is not found."),
  BAD_IMAGE("An image file is empty, damaged or of no known format."),
  STALE_BINARY("A binary and the XML beside it hold different meshes or skeletons."),
  OVER_BUDGET("An asset has more triangles, bones or pixels than its budget allows."),
  BAD_SILENCE("An `ogx-ignore` comment names no code that exists."),
  BASELINE_FIXED("A finding that the baseline accepts is gone."),
  BAD_CONFIGURATION("`ogx.toml` or an `.editorconfig` has a mistake."),
  NOT_CHECKED("A file that was named is of a kind that `check` only looks for."),
  MISSING_TEXTURE("A texture's file is not found."),
  MISSING_SKELETON("A linked skeleton is not found, or a mesh has weights and no skeleton."),
  MISSING_LOD_MESH("The mesh of a manual level of detail is not found."),
  CASE_MISMATCH("A file's name differs from its reference in letter case alone."),
  MISSING_UV_SET("A texture unit uses a `tex_coord_set` that the mesh lacks."),
  MISSING_TANGENTS("A material has a normal map, and the mesh has no tangents."),
  TOO_MANY_WEIGHTS("Vertices have more than the four bone weights that Ogre keeps."),
  BONE_OUT_OF_RANGE("Weights name a bone that the skeleton lacks."),
  UNWEIGHTED_VERTICES("Vertices of a skinned mesh have no bone weight."),
  WEIGHT_SUM("The bone weights of vertices do not add up to 1."),
  NOT_A_NUMBER("A mesh or skeleton holds NaN or infinity."),
  ZERO_NORMAL("Normals have no length."),
  DEGENERATE_TRIANGLE("Triangles have no area."),
  BOUNDS_TOO_SMALL("Vertices lie outside the stored bounds, so the mesh is culled while in view."),
  UNSUPPORTED_BY_TARGET("The engine that `--target` names cannot load something."),
  AMBIGUOUS_MATERIAL(
      "It is not clear which of several materials of one name is meant, so the reference is left."),
  MATERIAL_LEFT(
      "A material is not merged or renamed, because a file that cannot be changed depends on it.");

  private final String summary;

  CheckCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
