package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in comparing assets, in git and in the viewer. */
public enum DiffCode implements Code {
  DIFFERENT_KINDS("The two files to compare are not both meshes, skeletons or scripts."),
  GIT_FAILED("Git is missing, the folder is no repository, or a commit is not in it."),
  NOT_ON_PAGE("A skeleton, material or image is missing or unreadable, so the 3D page lacks it.");

  private final String summary;

  DiffCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
