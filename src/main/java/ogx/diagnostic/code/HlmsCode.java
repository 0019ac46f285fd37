package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in Ogre-Next's materials, and in converting scripts to them. */
public enum HlmsCode implements Code {
  UNKNOWN_KEY("Ogre-Next knows no such key in that part of a `.material.json`, and ignores it."),
  IGNORED_VALUE(
      "Ogre-Next ignores a value of a `.material.json`: it is repeated, or of the wrong kind."),
  NO_COUNTERPART("A line of a script has nothing to stand for it in a `.material.json`.");

  private final String summary;

  HlmsCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
