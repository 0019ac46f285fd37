package ogx.mesh;

/** What a vertex attribute means. */
public enum Semantic {
  POSITION(1),
  BLEND_WEIGHTS(2),
  BLEND_INDICES(3),
  NORMAL(4),
  DIFFUSE(5),
  SPECULAR(6),
  TEXCOORD(7),
  BINORMAL(8),
  TANGENT(9);

  private final int id;

  Semantic(int id) {
    this.id = id;
  }

  /** Returns Ogre's number for it. */
  public int id() {
    return id;
  }
}
