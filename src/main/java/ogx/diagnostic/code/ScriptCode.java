package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems in material scripts. */
public enum ScriptCode implements Code {
  UNCLOSED_BRACE("A `{` is never closed, so Ogre loses that object and all after it."),
  UNMATCHED_BRACE("A `}` closes nothing, or a `{` follows no keyword."),
  GLUED_BRACE("A brace has no space after it, so Ogre reads it as the start of a word."),
  UNCLOSED_STRING("A quote in a script is never closed."),
  UNCLOSED_COMMENT("A `/*` comment runs to the end of the script."),
  BYTE_ORDER_MARK(
      "A script starts with a byte order mark, which makes Ogre lose its first object."),
  NO_BREAK_SPACE("A script has a no-break space, which does not separate words for Ogre."),
  BAD_DIRECTIVE("An `import`, a `set` or a colon lacks what must follow it."),
  IGNORED_TEXT("Ogre silently ignores some words of a script."),
  MISSING_IMPORT("An imported script is not found."),
  IMPORT_CYCLE("Scripts import each other."),
  UNKNOWN_BASE("A base is neither in its script nor imported."),
  INHERITANCE_CYCLE("An object inherits from itself."),
  LATE_BASE("A base comes after its use, so Ogre passes on nothing that it inherits."),
  DUPLICATE_OVERRIDE("Two blocks override the same block of a base."),
  UNDEFINED_VARIABLE("A variable is not set, or is set in terms of itself."),
  UNKNOWN_PROPERTY("Ogre knows no such property in that kind of block."),
  UNKNOWN_BLOCK("Ogre knows no such block in that place."),
  WRONG_ARGUMENTS("A property has too few or too many arguments, or one that Ogre cannot read."),
  MATERIAL_RENAMED(
      "A material got another name, because its own clashes or cannot stand in a script.");

  private final String summary;

  ScriptCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
