package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in scenes of other formats than FBX. */
public enum SceneCode implements Code {
  MISSING_MTL("An OBJ file's material library was not found, so its materials are plain grey."),
  UNKNOWN_SCENE_MATERIAL("A scene uses a material that it does not define."),
  SCENE_DATA_DROPPED(
      "A scene holds something that ogx does not read, or that is too damaged to use."),
  SCENE_DATA_GUESSED(
      "A value in a scene is damaged or ambiguous, and its likely meaning was taken."),
  ANIMATION_APPROXIMATED("An animation passes through its keys, but may differ between them."),
  UNSUPPORTED_EXTENSION(
      "A glTF file uses an extension that ogx lacks. It is an error if required."),
  REMOTE_REFERENCE("A scene refers to data by a URL. Only local files are read."),
  ASSIMP_REFUSED("Assimp cannot read a file."),
  ASSIMP_CRASHED("Assimp crashed or hung on a file."),
  ASSIMP_UNAVAILABLE("A format needs Assimp's native library, which does not load on this system.");

  private final String summary;

  SceneCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
