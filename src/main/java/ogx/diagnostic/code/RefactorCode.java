package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in finding and changing names across a project. */
public enum RefactorCode implements Code {
  UNFIT_NAME("The new name of a rename cannot stand in a script or on disk."),
  USES_UNKNOWN("A file cannot be read, so a list of uses or of what is unused may be wrong.");

  private final String summary;

  RefactorCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
