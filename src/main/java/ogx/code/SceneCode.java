package ogx.code;

import ogx.diagnostic.Code;

/** Problems in scenes of other formats than FBX, and in writing glTF and OBJ. */
public enum SceneCode implements Code {
  ;

  private final String summary;

  SceneCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
