package ogx.code;

import ogx.diagnostic.Code;

/** Problems in meshes and skeletons, as XML or binary. */
public enum MeshCode implements Code {
  ;

  private final String summary;

  MeshCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
