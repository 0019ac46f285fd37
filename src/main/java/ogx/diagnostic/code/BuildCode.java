package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in building a project. */
public enum BuildCode implements Code {
  NO_SCENES("`ogx.toml` names no scenes to export, or one of its patterns matches none."),
  OUT_OF_DATE("An output is missing, stale, or not what its scene now gives."),
  STALE_FILE_KEPT("No scene gives a file any longer, but it may be somebody's work, so it stays."),
  BUILD_STATE_IGNORED("What earlier builds noted cannot be read, so all is exported again.");

  private final String summary;

  BuildCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
