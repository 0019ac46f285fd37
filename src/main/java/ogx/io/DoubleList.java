package ogx.io;

import java.util.Arrays;

/** A growing array of coordinates or other doubles. */
public final class DoubleList {
  private double[] values = new double[16];
  private int size;

  public void add(double value) {
    if (size == values.length) {
      values = Arrays.copyOf(values, size + (size >> 1));
    }
    values[size++] = value;
  }

  public void addAll(double[] more) {
    for (double value : more) {
      add(value);
    }
  }

  public double get(int index) {
    return values[index];
  }

  public int size() {
    return size;
  }

  public double[] toArray() {
    return Arrays.copyOf(values, size);
  }
}
