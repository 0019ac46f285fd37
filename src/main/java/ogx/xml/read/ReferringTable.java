package ogx.xml.read;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import ogx.diagnostic.Place;
import ogx.io.IntList;
import ogx.io.Plural;

/** Rows that each belong to a vertex or pose, which can be found only once the file is read. */
abstract class ReferringTable extends RowTable {
  /** The rows that are left after an edit, and the position of what each belongs to. */
  record Followed(int[] rows, int[] owners) {}

  final RowPlaces places = new RowPlaces();

  private final MeshNumbers numbers;
  private final String user;
  private final String item;

  /** Reports call a row {@code user}, and what it belongs to {@code item}. */
  ReferringTable(BoundDocument document, MeshNumbers numbers, String user, String item) {
    super(document);
    this.numbers = numbers;
    this.user = user;
    this.item = item;
  }

  final Place placeOf(int row) {
    return places.of(row, document.file());
  }

  /** Reports the rows that belong to nothing, where the owners are intact. */
  final void check(IntUnaryOperator numberOfRow, Numbering owners) {
    for (int row = 0; row < rowCount(); row++) {
      if (numberOfRow.applyAsInt(row) >= owners.size()) {
        numbers.find(owners, numberOfRow.applyAsInt(row), user, item, placeOf(row));
      }
    }
  }

  /**
   * Drops the rows of deleted owners, and keeps the order of the rest.
   *
   * @param inherited whether a copy without rows of its own gets those of its original
   */
  final Followed follow(IntUnaryOperator numberOfRow, Numbering owners, boolean inherited) {
    var rows = new IntList();
    var positions = new IntList();
    var dropped = new BitSet();
    for (int row = 0; row < rowCount(); row++) {
      int number = numberOfRow.applyAsInt(row);
      int owner = owners.find(number);
      if (owner >= 0) {
        rows.add(row);
        positions.add(owner);
      } else if (numbers.find(owners, number, user, item, placeOf(row)) == Numbering.DELETED) {
        dropped.set(row);
      }
    }
    if (!dropped.isEmpty()) {
      int count = dropped.cardinality();
      numbers.noteDropped(
          placeOf(dropped.nextSetBit(0)),
          Plural.count(count, user + " is", user + "s are")
              + " dropped with "
              + (count == 1 ? "its " : "their ")
              + item);
    }
    if (inherited && !owners.originals().isEmpty()) {
      addForCopies(rows, positions, owners);
    }
    return new Followed(rows.toArray(), positions.toArray());
  }

  private void addForCopies(IntList rows, IntList positions, Numbering owners) {
    int written = rows.size();
    var served = new BitSet();
    for (int at = 0; at < written; at++) {
      served.set(positions.get(at));
    }
    for (int at = 0; at < written; at++) {
      for (int copy : owners.copiesOf(positions.get(at))) {
        numbers.addRows(1, placeOf(rows.get(at)));
        if (!served.get(copy)) {
          rows.add(rows.get(at));
          positions.add(copy);
        }
      }
    }
  }
}
