package ogx.cli.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ogx.io.Floats;
import ogx.io.Names;

/** Rows of cells in aligned columns, indented under a file's name. */
final class TextTable {
  /** A longer cell pushes only its own row aside. */
  private static final int WIDEST = 48;

  private final List<List<String>> rows = new ArrayList<>();
  private final int headings;

  /** Starts a table with a row of headings, which is left out if no other row follows. */
  TextTable(String... headings) {
    this.headings = headings.length > 0 ? 1 : 0;
    if (headings.length > 0) {
      rows.add(List.of(headings));
    }
  }

  TextTable row(Object... cells) {
    rows.add(Arrays.stream(cells).map(TextTable::text).map(Names::printable).toList());
    return this;
  }

  private static String text(Object cell) {
    if (cell instanceof List<?> parts) {
      return String.join(" ", parts.stream().map(TextTable::text).toList());
    }
    return cell instanceof Float number ? Floats.format(number) : cell.toString();
  }

  @Override
  public String toString() {
    if (rows.size() == headings) {
      return "";
    }
    int[] widths = new int[rows.get(0).size()];
    Arrays.setAll(
        widths,
        column ->
            Math.min(
                WIDEST, rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0)));
    var out = new StringBuilder("\n".repeat(headings));
    for (List<String> row : rows) {
      var line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        line.append("  ")
            .append(row.get(column))
            .append(" ".repeat(Math.max(0, widths[column] - row.get(column).length())));
      }
      out.append(line.toString().stripTrailing()).append('\n');
    }
    return out.toString();
  }
}
