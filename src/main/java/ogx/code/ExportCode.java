package ogx.code;

import ogx.diagnostic.Code;

/** What exporting drops, guesses or renames. */
public enum ExportCode implements Code {
  ;

  private final String summary;

  ExportCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
