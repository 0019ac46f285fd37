package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in merging two versions of a file. */
public enum MergeCode implements Code {
  UNLIKE_VERSIONS("The three versions to merge are not all meshes, all skeletons or all scripts."),
  MERGE_SIDE_EFFECT(
      "A merge renumbered bones, left out an order or a comment, or had to go line by line.");

  private final String summary;

  MergeCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
