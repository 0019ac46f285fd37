package ogx.code;

import ogx.diagnostic.Code;

/** Problems in FBX files. */
public enum FbxCode implements Code {
  ;

  private final String summary;

  FbxCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
