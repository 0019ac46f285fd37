package ogx.scene.fbx;

import java.math.BigInteger;
import java.util.Arrays;
import ogx.diagnostic.Place;
import org.jspecify.annotations.Nullable;

/** Collects the values of one element after another, without boxing numbers. */
final class ValueList {
  private static final long LARGEST_EXACT = 1L << 53;

  private double[] numbers = new double[64];
  private @Nullable Object @Nullable [] others;
  private int size;

  void add(double number) {
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, size + (size >> 1));
    }
    numbers[size++] = number;
  }

  void addInteger(long number) {
    if (number > LARGEST_EXACT || number < -LARGEST_EXACT) {
      addInteger(BigInteger.valueOf(number));
    } else {
      add((double) number);
    }
  }

  /** An id may need more digits than a double has, so a large integer is also kept whole. */
  void addInteger(BigInteger number) {
    if (number.abs().compareTo(BigInteger.valueOf(LARGEST_EXACT)) > 0) {
      addOther(number);
      numbers[size - 1] = number.doubleValue();
    } else {
      add(number.doubleValue());
    }
  }

  void addOther(Object value) {
    if (others == null) {
      others = new Object[size + 5];
    } else if (size >= others.length) {
      others = Arrays.copyOf(others, size + (size >> 1));
    }
    others[size] = value;
    add(0);
  }

  /** Moves the values into a new element. */
  FbxRecord take(String name, Place place) {
    var element = new FbxRecord(name, place, Arrays.copyOf(numbers, size), others);
    others = null;
    size = 0;
    return element;
  }
}
