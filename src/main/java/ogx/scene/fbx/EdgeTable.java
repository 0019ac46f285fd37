package ogx.scene.fbx;

import java.util.Arrays;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;

/** Finds which of a mesh's numbered edges leaves each corner. */
final class EdgeTable {
  private static final long FREE = -1;

  private final long[] keys;
  private final int[] edges;
  private int count;

  private EdgeTable(int capacity) {
    keys = new long[capacity + capacity / 2 + 1];
    edges = new int[keys.length];
    Arrays.fill(keys, FREE);
  }

  /**
   * Returns the edge from each corner to the next, or {@link Layer#MISSING}.
   *
   * @param stored for each edge, a corner that it leaves; if empty, edges count as they are met
   * @param asPairs whether {@code stored} has two control points an edge, as old Blender writes it
   */
  static int[] edgeOfEachCorner(SceneMesh mesh, int[] stored, boolean asPairs) {
    int[] corners = mesh.corners;
    long[] ofCorner = new long[corners.length];
    for (int face = 0; face < mesh.faceCount(); face++) {
      int start = mesh.faceStarts[face];
      int end = mesh.faceStarts[face + 1];
      for (int corner = start; corner < end; corner++) {
        ofCorner[corner] = key(corners[corner], corners[corner + 1 < end ? corner + 1 : start]);
      }
    }
    var table = new EdgeTable(stored.length > 0 ? stored.length : corners.length);
    for (int edge = 0; edge < (asPairs ? stored.length / 2 : stored.length); edge++) {
      if (asPairs) {
        table.put(key(stored[2 * edge], stored[2 * edge + 1]), edge);
      } else if (stored[edge] >= 0 && stored[edge] < corners.length) {
        table.put(ofCorner[stored[edge]], edge);
      }
    }
    int[] found = new int[corners.length];
    for (int corner = 0; corner < corners.length; corner++) {
      if (stored.length == 0) {
        table.put(ofCorner[corner], table.count);
      }
      int slot = table.slot(ofCorner[corner]);
      found[corner] = table.keys[slot] == FREE ? Layer.MISSING : table.edges[slot];
    }
    return found;
  }

  private static long key(int a, int b) {
    return (long) Math.min(a, b) << 32 | Integer.toUnsignedLong(Math.max(a, b));
  }

  private void put(long key, int edge) {
    int slot = slot(key);
    if (keys[slot] == FREE) {
      keys[slot] = key;
      edges[slot] = edge;
      count++;
    }
  }

  private int slot(long key) {
    long hash = (key * 0x9E3779B97F4A7C15L) >>> 32;
    int slot = (int) ((hash * keys.length) >>> 32);
    while (keys[slot] != FREE && keys[slot] != key) {
      slot = slot + 1 < keys.length ? slot + 1 : 0;
    }
    return slot;
  }
}
