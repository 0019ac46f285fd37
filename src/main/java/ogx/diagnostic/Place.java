package ogx.diagnostic;

/**
 * Where in a file something was found.
 *
 * @param file the file's name as the user gave it
 * @param line counted from 1, or 0 when there is none
 * @param column in characters, counted from 1, or 0 when there is none
 * @param byteOffset in a binary file, counted from 0, or -1 when there is none
 */
public record Place(String file, int line, int column, long byteOffset) {
  /** Returns the place that stands for a whole file. */
  public static Place of(String file) {
    return new Place(file, 0, 0, -1);
  }

  /** Returns a place in the same text file. */
  public Place atLine(int line, int column) {
    return new Place(file, line, column, -1);
  }

  /** Returns a place in the same binary file. */
  public Place atByte(long byteOffset) {
    return new Place(file, 0, 0, byteOffset);
  }

  /** Returns {@code file:line:column} or {@code file: byte N}, as far as each is known. */
  @Override
  public String toString() {
    if (byteOffset >= 0) {
      return file + ": byte " + byteOffset;
    }
    return file + (line > 0 ? ":" + line : "") + (column > 0 ? ":" + column : "");
  }
}
