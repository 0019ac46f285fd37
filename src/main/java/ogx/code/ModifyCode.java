package ogx.code;

import ogx.diagnostic.Code;

/** Problems in changing a mesh or skeleton. */
public enum ModifyCode implements Code {
  ;

  private final String summary;

  ModifyCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
