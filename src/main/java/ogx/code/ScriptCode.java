package ogx.code;

import ogx.diagnostic.Code;

/** Problems in material scripts. */
public enum ScriptCode implements Code {
  MATERIAL_RENAMED(
      "A material got another name, because its own clashes or cannot stand in a script.");

  private final String summary;

  ScriptCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
