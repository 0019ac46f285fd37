package ogx.code;

import ogx.diagnostic.Code;

/** Problems in exporting skins, blend shapes and animation. */
public enum RigCode implements Code {
  ;

  private final String summary;

  RigCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
