package ogx.code;

import ogx.diagnostic.Code;

/** What only the check of a set of assets finds. */
public enum CheckCode implements Code {
  ;

  private final String summary;

  CheckCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
