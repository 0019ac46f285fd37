package ogx.xml.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.diagnostic.Place;
import ogx.io.Floats;
import ogx.math.Vec3;
import ogx.mesh.ElementType;
import org.jspecify.annotations.Nullable;

/**
 * The bulk elements of one kind under one parent, such as the vertices of a buffer. A subclass
 * declares which numbers a row has, and takes the rows one by one from either path.
 */
abstract class RowTable {
  /** The slot of a number that is read and then dropped. */
  static final int IGNORED = -1;

  /** When a row must have a field. */
  enum Need {
    ALWAYS,
    WITH_ITS_ELEMENT,
    OPTIONAL
  }

  /**
   * What a number may be.
   *
   * @param whole whether it is an integer from {@code min} to {@code max}
   * @param precise whether a float cannot hold it
   * @param stored the packed type into whose {@code component} it must fit
   */
  record Kind(
      boolean whole,
      long min,
      long max,
      boolean precise,
      @Nullable ElementType stored,
      int component) {
    static final Kind REAL = new Kind(false, 0, 0, false, null, 0);
    static final Kind INDEX = whole(0, Integer.MAX_VALUE);
    static final Kind SHORT_INDEX = whole(0, 0xFFFF);
    static final Kind INTEGER = whole(Integer.MIN_VALUE, Integer.MAX_VALUE);

    static Kind whole(long min, long max) {
      return new Kind(true, min, max, false, null, 0);
    }

    static Kind storedAs(ElementType type, int component) {
      return type.isFloat()
          ? REAL
          : new Kind(
              false, 0, 0, type.size() / type.components() >= Integer.BYTES, type, component);
    }
  }

  /**
   * An attribute of the row or of an element in it, which holds one number for each of its slots.
   *
   * @param element empty for the row itself, and with {@code #1} for the second of its name
   * @param least how many of the numbers must be there
   */
  record Field(String element, String attribute, Need need, int firstSlot, int least, int most) {}

  final BoundDocument document;
  private final List<Field> fields = new ArrayList<>();
  private final Map<String, Field> fieldsByPath = new HashMap<>();
  private final Set<String> ignoredPaths = new HashSet<>();
  private Kind[] kinds = new Kind[0];
  private double[] values = new double[0];
  private boolean[] present = new boolean[0];
  private int rowCount;
  private int line;
  private int column;

  RowTable(BoundDocument document) {
    this.document = document;
  }

  /** Takes the current row, whose number is {@link #rowCount()}. */
  abstract void take();

  /** Declares a field of one number, and returns its slot. */
  final int field(String element, String attribute, Need need, Kind kind) {
    return field(element, attribute, need, 1, List.of(kind));
  }

  /** Declares a field of several numbers, and returns its first slot. */
  final int field(String element, String attribute, Need need, int least, List<Kind> numbers) {
    var field = new Field(element, attribute, need, kinds.length, least, numbers.size());
    fields.add(field);
    fieldsByPath.put(element + "@" + attribute, field);
    kinds = Arrays.copyOf(kinds, kinds.length + numbers.size());
    for (int i = 0; i < numbers.size(); i++) {
      kinds[field.firstSlot() + i] = numbers.get(i);
    }
    values = new double[kinds.length];
    present = new boolean[kinds.length];
    return field.firstSlot();
  }

  /** Declares x, y and z with a prefix, and returns the first of their slots. */
  final int vectorField(String element, String prefix, Need need) {
    int first = field(element, prefix + "x", need, Kind.REAL);
    field(element, prefix + "y", need, Kind.REAL);
    field(element, prefix + "z", need, Kind.REAL);
    return first;
  }

  final List<Field> fields() {
    return fields;
  }

  final @Nullable Field fieldAt(String element, String attribute) {
    return fieldsByPath.get(element + "@" + attribute);
  }

  /** Returns true the first time that a path without a field is met. */
  final boolean ignore(String path) {
    return ignoredPaths.add(path);
  }

  final Kind kind(int slot) {
    return kinds[slot];
  }

  final void clearRow() {
    Arrays.fill(values, 0);
    Arrays.fill(present, false);
  }

  final void set(int slot, double value) {
    values[slot] = value;
    present[slot] = true;
  }

  /** Reads a slot's number for the tuned path, and returns the position after it, or -1. */
  final int readPlain(int slot, PlainNumbers numbers, byte[] bytes, int at) {
    if (slot == IGNORED) {
      return numbers.real(bytes, at);
    }
    Kind kind = kinds[slot];
    int end = kind.whole() ? numbers.integer(bytes, at) : numbers.real(bytes, at);
    double value = numbers.value;
    values[slot] = value;
    if (kind.whole()) {
      return value >= (double) kind.min() && value <= (double) kind.max() ? end : -1;
    }
    return kind.stored() == null
            || (!kind.precise() && kind.stored().holds(kind.component(), value))
        ? end
        : -1;
  }

  final void addRow(int line, int column) {
    this.line = line;
    this.column = column;
    take();
    rowCount++;
  }

  final int rowCount() {
    return rowCount;
  }

  final boolean has(int slot) {
    return present[slot];
  }

  final double value(int slot) {
    return values[slot];
  }

  final int integer(int slot) {
    return (int) values[slot];
  }

  final float real(int slot) {
    return Floats.narrow(values[slot]);
  }

  final Vec3 vector(int firstSlot) {
    return new Vec3(real(firstSlot), real(firstSlot + 1), real(firstSlot + 2));
  }

  /** Returns the place of the current row. */
  final Place place() {
    return document.file().atLine(line, column);
  }

  /** Notes the current row's place, for errors that show only once the whole file is read. */
  final void remember(RowPlaces places) {
    places.add(rowCount, line, column);
  }
}
