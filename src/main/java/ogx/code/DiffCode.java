package ogx.code;

import ogx.diagnostic.Code;

/** Problems in comparing assets, in git and in the viewer. */
public enum DiffCode implements Code {
  ;

  private final String summary;

  DiffCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
