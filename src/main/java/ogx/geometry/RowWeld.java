package ogx.geometry;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import ogx.io.IntList;

/**
 * Rows merged into vertices where all their columns are equal. Vertices are numbered by first use.
 * Values compare by their bits, except that -0 equals 0.
 *
 * @param remap the vertex of each row
 * @param firstRows the first row of each vertex, so {@code column.select(firstRows)} is a vertex
 *     column
 */
public record RowWeld(int[] remap, int[] firstRows) {
  /**
   * Welds in linear time.
   *
   * @param columns at least one, all with the same number of rows
   * @param keys a number for each row; rows merge only where these agree as well
   */
  public static RowWeld of(List<Column> columns, int[]... keys) {
    Column[] all = columns.toArray(Column[]::new);
    for (Column column : all) {
      if (column.values().length > (long) column.width() * (column.rowCount() / 2)) {
        return byValue(all, keys, column.rowCount() / 8);
      }
    }
    // Values are shared, so most rows repeat a neighbour's indices and need no hashing.
    RowWeld repeats = byIndex(all, keys);
    int[] distinct = repeats.firstRows;
    RowWeld weld =
        byValue(
            columns.stream().map(column -> column.select(distinct)).toArray(Column[]::new),
            Arrays.stream(keys).map(key -> Column.gather(key, distinct)).toArray(int[][]::new),
            Math.min(distinct.length, all[0].rowCount() / 4));
    if (weld.vertexCount() == distinct.length) {
      return repeats;
    }
    Arrays.setAll(repeats.remap, row -> weld.remap[repeats.remap[row]]);
    return new RowWeld(repeats.remap, Column.gather(distinct, weld.firstRows));
  }

  /** Merges a row with the last that has its first index, if all their indices and keys agree. */
  private static RowWeld byIndex(Column[] columns, int[][] keys) {
    int[] leading = columns[0].indices();
    int[][] others =
        Stream.concat(Arrays.stream(columns).map(Column::indices), Arrays.stream(keys))
            .distinct()
            .skip(1)
            .toArray(int[][]::new);
    int[] lastRows = new int[columns[0].values().length / columns[0].width()];
    Arrays.fill(lastRows, -1);
    int[] remap = new int[leading.length];
    var firstRows = new IntList();
    for (int row = 0; row < remap.length; row++) {
      int last = lastRows[leading[row]];
      lastRows[leading[row]] = row;
      if (last >= 0 && agree(others, row, last)) {
        remap[row] = remap[last];
      } else {
        remap[row] = firstRows.size();
        firstRows.add(row);
      }
    }
    return new RowWeld(remap, firstRows.toArray());
  }

  private static RowWeld byValue(Column[] all, int[][] keys, int expectedVertices) {
    int rowCount = all[0].rowCount();
    // Each hash is replaced by its row's vertex as soon as it has been used.
    int[] remap = hashes(all, keys);
    int[] firstRows = new int[rowCount];
    int vertexCount = 0;
    // A slot holds a hash and a vertex + 1, so that a probe seldom has to visit the columns.
    long[] table = new long[Integer.highestOneBit(expectedVertices + 8) * 2];
    for (int row = 0; row < rowCount; row++) {
      int hash = remap[row];
      int slot = hash & (table.length - 1);
      while (table[slot] != 0
          && !((int) (table[slot] >> 32) == hash
              && equal(all, keys, row, firstRows[(int) table[slot] - 1]))) {
        slot = (slot + 1) & (table.length - 1);
      }
      if (table[slot] == 0) {
        firstRows[vertexCount++] = row;
        table[slot] = (long) hash << 32 | vertexCount;
      }
      remap[row] = (int) table[slot] - 1;
      if (vertexCount > table.length / 4 * 3) {
        table = doubled(table);
      }
    }
    return new RowWeld(remap, Arrays.copyOf(firstRows, vertexCount));
  }

  public int vertexCount() {
    return firstRows.length;
  }

  private static int[] hashes(Column[] columns, int[][] keys) {
    int[] hashes = new int[columns[0].rowCount()];
    for (Column column : columns) {
      mixInto(hashes, column);
    }
    for (int[] key : keys) {
      for (int row = 0; row < hashes.length; row++) {
        hashes[row] = mix(hashes[row], key[row]);
      }
    }
    return hashes;
  }

  private static void mixInto(int[] hashes, Column column) {
    for (int row = 0; row < hashes.length; row++) {
      int hash = hashes[row];
      for (int component = 0; component < column.width(); component++) {
        hash = mix(hash, bits(column.get(row, component)));
      }
      hashes[row] = hash;
    }
  }

  // Round numbers differ only in their high bits, which the wide product brings down.
  private static int mix(int hash, int bits) {
    long product = ((hash * 31L) ^ Integer.toUnsignedLong(bits)) * 0x9E3779B97F4A7C15L;
    return (int) (product >>> 32) ^ (int) product;
  }

  private static int bits(float value) {
    return Float.floatToRawIntBits(value + 0f);
  }

  private static boolean equal(Column[] columns, int[][] keys, int row, int other) {
    for (Column column : columns) {
      if (column.indices()[row] != column.indices()[other]) {
        for (int component = 0; component < column.width(); component++) {
          if (bits(column.get(row, component)) != bits(column.get(other, component))) {
            return false;
          }
        }
      }
    }
    return agree(keys, row, other);
  }

  private static boolean agree(int[][] keys, int row, int other) {
    for (int[] key : keys) {
      if (key[row] != key[other]) {
        return false;
      }
    }
    return true;
  }

  private static long[] doubled(long[] table) {
    long[] larger = new long[table.length * 2];
    for (long entry : table) {
      if (entry != 0) {
        int slot = (int) (entry >> 32) & (larger.length - 1);
        while (larger[slot] != 0) {
          slot = (slot + 1) & (larger.length - 1);
        }
        larger[slot] = entry;
      }
    }
    return larger;
  }
}
