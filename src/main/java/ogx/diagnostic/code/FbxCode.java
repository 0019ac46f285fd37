package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in FBX files. */
public enum FbxCode implements Code {
  FBX_BAD_LAYER("A layer of an FBX mesh is short, points past its values or has an unknown mode."),
  FBX_BAD_DEFORMER(
      "Part of an FBX skin or blend shape refers to what is not there, and is ignored."),
  FBX_BAD_CURVE("An FBX animation curve is damaged, and is read as far as it makes sense."),
  FBX_BAD_HIERARCHY("An FBX node has two parents, or is its own ancestor."),
  FBX_NOT_FINITE("An FBX file holds NaN or infinity where geometry is expected; 0 is used."),
  FBX_LEFT_OUT("An FBX file holds something that is not exported, such as NURBS or constraints.");

  private final String summary;

  FbxCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
