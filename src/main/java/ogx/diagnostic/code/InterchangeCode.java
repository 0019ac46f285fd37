package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in writing a mesh as glTF or OBJ. */
public enum InterchangeCode implements Code {
  COMPANION_NOT_FOUND("A mesh's skeleton, material or image is not beside it or in the resources."),
  COMPANION_UNUSABLE("A mesh's skeleton or image was found but cannot be read, and is left out."),
  LOST_IN_CONVERSION("glTF or OBJ cannot hold something exactly, so it is changed or left out."),
  NOTHING_TO_CONVERT("A mesh draws no triangles, lines or points.");

  private final String summary;

  InterchangeCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
