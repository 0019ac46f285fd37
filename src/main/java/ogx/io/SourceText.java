package ogx.io;

import java.util.Arrays;
import ogx.diagnostic.Place;

/** A file's text, with its lines. A line ends at LF, CRLF or CR; a byte order mark is no column. */
public final class SourceText {
  private final String file;
  private final String text;
  private final int[] lineStarts;

  public SourceText(String file, String text) {
    this.file = file;
    this.text = text;
    var starts = new IntList();
    starts.add(text.startsWith("\uFEFF") ? 1 : 0);
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
        starts.add(at + 1);
      }
    }
    lineStarts = starts.toArray();
  }

  public String file() {
    return file;
  }

  public String text() {
    return text;
  }

  public Place place(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    int line = Math.max(0, found >= 0 ? found : -found - 2);
    return new Place(file, line + 1, Math.max(0, offset - lineStarts[line]) + 1, -1);
  }

  /** Returns where a line, counted from 1, starts; past the last line that is the text's end. */
  public int lineStart(int line) {
    return line <= lineStarts.length ? lineStarts[line - 1] : text.length();
  }

  /** Returns the first line end that the text uses, or LF. */
  public String lineEnd() {
    int end = lineStart(2);
    return text.startsWith("\r\n", end - 2) ? "\r\n" : text.startsWith("\r", end - 1) ? "\r" : "\n";
  }
}
