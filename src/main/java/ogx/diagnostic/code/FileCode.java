package ogx.diagnostic.code;

import ogx.diagnostic.Code;

/** Problems with files of any kind. */
public enum FileCode implements Code {
  CANNOT_READ("A file or folder is missing or cannot be read."),
  CANNOT_WRITE("An output cannot be written. Any old file is left whole."),
  UNKNOWN_FORMAT("A file is of no kind that the command takes."),
  UNSUPPORTED_VERSION("A file is in a version of its format that ogx does not read."),
  TRUNCATED("A file ends early, or a count in it is larger than the file could hold."),
  MALFORMED("A file breaks the rules of its format."),
  LIMIT_EXCEEDED("An input is past one of the stated limits."),
  BAD_ENCODING("Text is not in the charset that it declares or is taken to have."),
  INDEX_OUT_OF_RANGE("An index refers to a vertex, submesh, pose or other item that is not there."),
  OUTPUT_CLASH("Two inputs would be written to one file, or an output would replace an input."),
  HELD_BACK("A change is not made, since it depends on a file that cannot be read or changed."),
  INPUT_CHANGED("Another program changed a file while ogx worked on it, so nothing is written."),
  READ_ONLY_REPLACED("A file that is marked read-only was replaced, renamed or deleted."),
  BACKUP_KEPT("A file that a person may have edited was replaced, and is kept as `NAME~`."),
  OUT_OF_MEMORY("The Java heap is too small for a file."),
  INTERNAL_ERROR("A fault in ogx itself.");

  private final String summary;

  FileCode(String summary) {
    this.summary = summary;
  }

  @Override
  public String summary() {
    return summary;
  }
}
