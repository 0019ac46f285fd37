package ogx.geometry;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RowWeldTest {
  @Test
  void rowsMergeByValueWhetherOrNotTheyShareIndices() {
    var random = new Random(1);
    for (int valueCount : List.of(1, 4, 30, 400)) {
      Column first = column(random, valueCount);
      Column second = column(random, valueCount);
      int[] keys = random.ints(first.rowCount(), 0, 2).toArray();
      List<List<Object>> rows =
          IntStream.range(0, keys.length)
              .mapToObj(row -> List.<Object>of(first.get(row, 0), second.get(row, 0), keys[row]))
              .toList();
      List<List<Object>> vertices = rows.stream().distinct().toList();

      RowWeld weld = RowWeld.of(List.of(first, second), keys);

      assertArrayEquals(rows.stream().mapToInt(vertices::indexOf).toArray(), weld.remap());
      assertArrayEquals(vertices.stream().mapToInt(rows::indexOf).toArray(), weld.firstRows());
    }
  }

  /** Returns 200 rows over values of which many are equal. */
  private static Column column(Random random, int valueCount) {
    float[] values = new float[valueCount];
    IntStream.range(0, valueCount).forEach(value -> values[value] = random.nextInt(5));
    return new Column(1, values, random.ints(200, 0, valueCount).toArray());
  }
}
