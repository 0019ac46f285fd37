package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** What exporting drops, guesses or renames. */
public enum ExportCode implements Code {
  NO_GEOMETRY("A scene has nothing to draw."),
  RENAMED(
      "A file, image, bone, pose or animation got another name, because its own is taken or unfit."),
  UNKNOWN_UNITS("Units were asked for, but the scene does not say which it uses."),
  NOT_FINITE(
      "A scene holds NaN or an infinity. Such faces are left out, and other such values become 0."),
  TANGLED_POLYGON(
      "A polygon of over 2,000 corners touches or crosses itself, so its triangles may overlap."),
  UV_SET_FALLBACK("A map uses a UV set that its mesh lacks, so it uses set 0."),
  UV_SETS_DROPPED("A mesh has more UV sets than the target takes."),
  TANGENTS_WITHOUT_UVS(
      "Tangents are wanted on a mesh with no UVs, so their direction is arbitrary."),
  NOT_AN_IMAGE("A map names a file that is no image, so it is not copied."),
  IMAGE_NOT_CONVERTED("An image needs converting for the target, and cannot be decoded."),
  MATERIAL_KEPT("A material stays in its script, for another file or because of --keep-materials."),
  XML_LEFT_BEHIND("An export with --no-xml replaces a binary whose XML is in the folder."),
  OBJECTS_LEFT_OUT("Objects, lights, cameras, properties or their motion are not in the export."),
  NO_SUCH_OBJECT("A pattern of --include or --exclude matches no object of a scene."),
  HIDDEN_OBJECTS_DRAWN("Hidden objects are part of a mesh, which cannot hide them."),
  DETAIL_LEVELS("Objects became the levels of detail of another, by their names or a LOD group."),
  COLLIDER("An object is a collider by its name, so it has a mesh of its own and is not drawn."),
  ENTITY_GROUP("Entities are in a static geometry or instance manager that the game must create."),
  NOT_EXPRESSIBLE("A scene has something that the target engine cannot show.");

  private final String summary;

  ExportCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
