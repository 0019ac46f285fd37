package ogx.scene.ply;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Place;
import ogx.io.DoubleList;
import ogx.io.IntList;
import org.jspecify.annotations.Nullable;

/** One table of a file, such as its vertices. It knows which properties nobody has asked for. */
final class PlyElement {
  /** One column, with a number or a list of numbers in each row. */
  static final class Property {
    final String name;
    final PlyType type;

    /** The type of a list's length, or null for a single number. */
    final @Nullable PlyType lengthType;

    final DoubleList values = new DoubleList();

    /** For a list, where each row's numbers start, and then how many there are in all. */
    final IntList starts = new IntList();

    boolean used;

    Property(String name, PlyType type, @Nullable PlyType lengthType) {
      this.name = name;
      this.type = type;
      this.lengthType = lengthType;
      starts.add(0);
    }
  }

  final String name;
  final int count;
  final Place place;
  final List<Property> properties = new ArrayList<>();

  PlyElement(String name, int count, Place place) {
    this.name = name;
    this.count = count;
    this.place = place;
  }

  /** Returns the list that has one of the names. */
  Optional<Property> list(String... names) {
    Optional<Property> list = Stream.of(names).flatMap(one -> find(one, true).stream()).findFirst();
    list.ifPresent(found -> found.used = true);
    return list;
  }

  /**
   * Returns several properties row by row.
   *
   * @param spellings each gives the names of all of them, such as {@code "u v"}
   */
  Optional<double[]> rows(String... spellings) {
    return columns(spellings).map(this::interleave);
  }

  /** Returns colour channels as {@link #rows} does, from 0 to 1. */
  Optional<double[]> channels(String... spellings) {
    return columns(spellings)
        .map(
            columns -> {
              double[] values = interleave(columns);
              double largest = Arrays.stream(values).max().orElse(0);
              // Wider types hold bytes as often as they use their own range.
              double full =
                  switch (columns.get(0).type) {
                    case FLOAT, DOUBLE -> largest >= 2 ? 255 : 1;
                    default -> largest > 255 ? 65_535 : 255;
                  };
              return Arrays.stream(values).map(value -> value / full).toArray();
            });
  }

  private Optional<List<Property>> columns(String... spellings) {
    for (String spelling : spellings) {
      String[] names = spelling.split(" ", -1);
      List<Property> found = Stream.of(names).flatMap(one -> find(one, false).stream()).toList();
      if (found.size() == names.length) {
        found.forEach(property -> property.used = true);
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  private double[] interleave(List<Property> columns) {
    int width = columns.size();
    double[] rows = new double[width * count];
    Arrays.setAll(rows, i -> columns.get(i % width).values.get(i / width));
    return rows;
  }

  private Optional<Property> find(String wanted, boolean list) {
    return properties.stream()
        .filter(property -> property.name.equals(wanted) && (property.lengthType != null) == list)
        .findFirst();
  }
}
