package ogx.xml.read;

import java.util.function.IntFunction;
import ogx.diagnostic.Place;
import ogx.io.IntList;

/** The places of a table's rows. Rows at even distances take no memory. */
final class RowPlaces {
  private final IntList firstRows = new IntList();
  private final IntList firstLines = new IntList();
  private final IntList columns = new IntList();

  /** The lines from row to row, for each run but the last. */
  private final IntList steps = new IntList();

  private int lastLine;
  private int lastColumn = -1;
  private int step;

  void add(int row, int line, int column) {
    if (column == lastColumn && row == firstRows.get(firstRows.size() - 1) + 1) {
      step = line - lastLine;
    } else if (column != lastColumn || line != lastLine + step) {
      if (row > 0) {
        steps.add(step);
      }
      firstRows.add(row);
      firstLines.add(line);
      columns.add(column);
    }
    lastLine = line;
    lastColumn = column;
  }

  /** Returns a function that holds on to these places, and not to the table that they came from. */
  IntFunction<Place> in(Place file) {
    return row -> of(row, file);
  }

  Place of(int row, Place file) {
    int run = 0;
    for (int last = firstRows.size() - 1; run < last; ) {
      int middle = (run + last + 1) >>> 1;
      if (firstRows.get(middle) <= row) {
        run = middle;
      } else {
        last = middle - 1;
      }
    }
    int lines = (row - firstRows.get(run)) * (run < steps.size() ? steps.get(run) : step);
    return file.atLine(firstLines.get(run) + lines, columns.get(run));
  }
}
