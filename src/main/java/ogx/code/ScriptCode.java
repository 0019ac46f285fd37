package ogx.code;

import ogx.diagnostic.Code;

/** Problems in material scripts. */
public enum ScriptCode implements Code {
  ;

  private final String summary;

  ScriptCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
