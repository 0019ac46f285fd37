package ogx.fbx;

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
      addOther(number);
      numbers[size - 1] = (double) number;
    } else {
      add((double) number);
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
  Element take(String name, Place place) {
    var element = new Element(name, place, Arrays.copyOf(numbers, size), others);
    others = null;
    size = 0;
    return element;
  }
}
