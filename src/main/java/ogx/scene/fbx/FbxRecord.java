package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Place;
import org.jspecify.annotations.Nullable;

/**
 * One record of an FBX file, the same for both encodings: a name, values and child records.
 *
 * <p>Version 6100 writes an array as a long run of single values and later versions as one value.
 * Both are read through {@link #doubles} and {@link #ints}. What is absent reads as empty or zero.
 */
final class FbxRecord {
  /** Real files nest about ten deep. */
  static final int MAX_DEPTH = 64;

  private static final double[] NO_NUMBERS = {};

  final String name;
  final Place place;
  final List<FbxRecord> children = new ArrayList<>(0);

  private final double[] numbers;

  /** Beside {@link #numbers}: text, bytes, packed arrays, and integers that no double holds. */
  private final @Nullable Object @Nullable [] others;

  FbxRecord(String name, Place place, double[] numbers, @Nullable Object @Nullable [] others) {
    this.name = name;
    this.place = place;
    this.numbers = numbers;
    this.others = others;
  }

  static FbxRecord empty(String name, Place place) {
    return new FbxRecord(name, place, NO_NUMBERS, null);
  }

  int size() {
    return numbers.length;
  }

  /** Returns a value that is not a plain number. */
  @Nullable Object other(int index) {
    return others != null && index < others.length ? others[index] : null;
  }

  boolean isNumber(int index) {
    return index < size() && (other(index) == null || other(index) instanceof Number);
  }

  double number(int index, double fallback) {
    return isNumber(index) ? numbers[index] : fallback;
  }

  String text(int index) {
    return other(index) instanceof String text ? text : "";
  }

  /** Returns what identifies an object: a number, or in version 6100 its type and name. */
  Object id(int index) {
    Object other = other(index);
    return other != null ? other : (Object) (long) number(index, 0);
  }

  /** Returns the values as an array, which the caller may keep. */
  double[] doubles() {
    return other(0) instanceof PackedArray packed ? packed.doubles() : numbers;
  }

  int[] ints() {
    if (other(0) instanceof PackedArray packed) {
      return packed.ints();
    }
    return PackedArray.narrow(numbers);
  }

  boolean has(String childName) {
    return children.stream().anyMatch(child -> child.name.equals(childName));
  }

  /** Returns the first child of a name, or an empty element. */
  FbxRecord child(String childName) {
    for (FbxRecord child : children) {
      if (child.name.equals(childName)) {
        return child;
      }
    }
    return empty(childName, place);
  }

  List<FbxRecord> all(String childName) {
    return children.stream().filter(child -> child.name.equals(childName)).toList();
  }
}
