package ogx.xml.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tuned path: it repeats what the general path did with one row, for the rows that follow.
 *
 * <p>A pattern is the bytes of that row with holes where its numbers were. It thus serves any
 * indentation, attribute order, quoting and line ending. A row that differs in any other byte, or
 * has a number that is not plain and in range, ends the run and goes to the general path.
 */
final class RowPattern {
  private final byte[][] pieces;
  private final int[] slots;
  private final RowTable table;
  private final int linesBeforeRow;
  private final int linesInRow;
  private final int gapLength;
  private final int indent;
  private final PlainNumbers numbers = new PlainNumbers();
  private int line;
  private int column;

  private RowPattern(byte[] gap, List<byte[]> pieces, int[] slots, RowTable table) {
    this.pieces = pieces.toArray(new byte[0][]);
    this.pieces[0] = Arrays.copyOf(gap, gap.length + pieces.get(0).length);
    System.arraycopy(pieces.get(0), 0, this.pieces[0], gap.length, pieces.get(0).length);
    this.slots = slots;
    this.table = table;
    this.linesBeforeRow = lineBreaks(gap);
    this.linesInRow = pieces.stream().mapToInt(RowPattern::lineBreaks).sum();
    this.gapLength = gap.length;
    this.indent = bytesInLine(gap, gap.length);
  }

  /** Returns the pattern of the row from {@code from} to {@code to}, unless it is unusual. */
  static @Nullable RowPattern learn(byte[] bytes, int from, int to, int[] slots, RowTable table) {
    int next = to;
    while (TagStream.isBlank(bytes[next]) && next - to < TagStream.WINDOW / 4) {
      next++;
    }
    if (bytes[next] != '<' || bytes[next + 1] != bytes[from + 1]) {
      return null;
    }
    var pieces = new ArrayList<byte[]>();
    int pieceStart = from;
    byte quote = 0;
    for (int at = from; at < to; at++) {
      byte character = bytes[at];
      if (character < '\t' || character == '&' || character == '!' || character == '?') {
        return null;
      } else if (character == quote || (quote == 0 && (character == '"' || character == '\''))) {
        quote = quote == 0 ? character : 0;
      } else if (quote != 0 && !TagStream.isBlank(character)) {
        if (bytes[at - 1] == quote || TagStream.isBlank(bytes[at - 1])) {
          pieces.add(Arrays.copyOfRange(bytes, pieceStart, at));
        }
        pieceStart = at + 1;
      }
    }
    pieces.add(Arrays.copyOfRange(bytes, pieceStart, to));
    return pieces.size() == slots.length + 1
        ? new RowPattern(Arrays.copyOfRange(bytes, to, next), pieces, slots, table)
        : null;
  }

  private static int lineBreaks(byte[] bytes) {
    int breaks = 0;
    for (int at = 0; at < bytes.length; at++) {
      breaks +=
          bytes[at] == '\r' || (bytes[at] == '\n' && (at == 0 || bytes[at - 1] != '\r')) ? 1 : 0;
    }
    return breaks;
  }

  private static int bytesInLine(byte[] bytes, int end) {
    int at = end;
    while (at > 0 && bytes[at - 1] != '\n' && bytes[at - 1] != '\r') {
      at--;
    }
    return end - at;
  }

  /** Sets the place just after the last row, which {@link #line} and {@link #column} follow. */
  void startAt(int line, int column) {
    this.line = line;
    this.column = column;
  }

  int column() {
    return column;
  }

  int line() {
    return line;
  }

  /**
   * Takes the matching rows that start before {@code stop}, and returns the position after them.
   */
  int takeRows(byte[] bytes, int start, int stop) {
    int at = start;
    while (at < stop) {
      int end = match(bytes, at);
      if (end < 0) {
        break;
      }
      int rowColumn = linesBeforeRow > 0 ? indent + 1 : column + gapLength;
      table.addRow(line + linesBeforeRow, rowColumn);
      column = linesInRow > 0 ? bytesInLine(bytes, end) + 1 : rowColumn + end - at - gapLength;
      at = end;
      line += linesBeforeRow + linesInRow;
    }
    return at;
  }

  /** A plain loop is as fast here as Arrays.equals, and far faster until that is fully compiled. */
  private static int skip(byte[] piece, byte[] bytes, int at) {
    for (int i = 0; i < piece.length; i++) {
      if (bytes[at + i] != piece[i]) {
        return -1;
      }
    }
    return at + piece.length;
  }

  /** Reads one row's numbers into the table, and returns its end, or -1. */
  private int match(byte[] bytes, int start) {
    int at = start;
    for (int hole = 0; ; hole++) {
      byte[] piece = pieces[hole];
      at = skip(piece, bytes, at);
      if (at < 0 || hole == slots.length) {
        return at;
      }
      at = table.readPlain(slots[hole], numbers, bytes, at);
      if (at < 0) {
        return -1;
      }
    }
  }
}
