package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** What checking and deduplicating find in assets that are well-formed. */
public enum CheckCode implements Code {
  UNDEFINED_MATERIAL("A submesh or technique names a material that no script defines."),
  UNDEFINED_REFERENCE(
      "A script names a program, sampler or set of shared parameters that no script defines."),
  DUPLICATE_MATERIAL(
      "Two materials have one name, which stops Ogre from loading the resource group."),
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
