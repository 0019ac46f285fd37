package ogx.material;

/** The engines that output is meant for. */
public enum Target {
  /** Every Ogre from 1.12 to 14. */
  DEFAULT("default"),
  /** Ogre 14, with metal-roughness shading. */
  OGRE_14("ogre14"),
  /** Ogre 1.8. */
  OGRE_1_8("ogre1.8"),
  /** Ogre 1.7. */
  OGRE_1_7("ogre1.7"),
  /** jMonkeyEngine 3, which loads the XML forms. */
  JME("jme"),
  /** Ogre-Next 2.1 and later, with v2 meshes. */
  OGRE_NEXT("ogre-next");

  private final String id;

  Target(String id) {
    this.id = id;
  }

  /** Returns the word that {@code --target} takes, such as {@code ogre1.8}. */
  @Override
  public String toString() {
    return id;
  }
}
