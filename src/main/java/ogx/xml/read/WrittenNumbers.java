package ogx.xml.read;

import ogx.io.IntList;
import ogx.xml.read.RowTable.Kind;
import ogx.xml.read.RowTable.Need;
import org.jspecify.annotations.Nullable;

/**
 * The {@code ogx:number} of each element of a list, as the file has it. A list without numbers and
 * one that counts up from 0 take no memory.
 */
final class WrittenNumbers {
  /** Stands for an element that has no number. */
  static final int NONE = -1;

  /** It leaves room for the numbers that new elements get. */
  static final int LARGEST = 1 << 30;

  private @Nullable IntList irregular;
  private boolean any;
  private int size;

  /** Declares the number as a field of a table's rows, and returns its slot. */
  static int slotIn(RowTable table) {
    return table.field("", "ogx:number", Need.OPTIONAL, Kind.whole(0, LARGEST));
  }

  void add(int number) {
    if (size == 0) {
      any = number == 0;
    }
    if (irregular == null && number != get(size)) {
      var earlier = new IntList();
      for (int position = 0; position < size; position++) {
        earlier.add(get(position));
      }
      irregular = earlier;
      any = true;
    }
    if (irregular != null) {
      irregular.add(number);
    }
    size++;
  }

  int get(int position) {
    return irregular != null ? irregular.get(position) : any ? position : NONE;
  }

  int size() {
    return size;
  }

  boolean hasAny() {
    return any;
  }

  /** Returns whether each element has its position as its number. */
  boolean countsUp() {
    return irregular == null && (any || size == 0);
  }
}
