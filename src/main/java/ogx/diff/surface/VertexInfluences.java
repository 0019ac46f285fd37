package ogx.diff.surface;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.mesh.BoneWeights;

/** The bone weights of each vertex, sorted by bone, whatever the order of the stored rows. */
public final class VertexInfluences {
  private final int[] starts;

  /** The bone in the high half and the weight's bits in the low one. */
  private final long[] entries;

  /** Groups the rows, leaving out those of vertices that are not there. */
  public VertexInfluences(BoneWeights weights, int vertexCount, IntUnaryOperator renumber) {
    starts = new int[weights.size() == 0 ? 0 : vertexCount + 2];
    entries = new long[weights.size()];
    for (int row = 0; row < weights.size(); row++) {
      if (weights.vertex(row) >= 0 && weights.vertex(row) < vertexCount) {
        starts[weights.vertex(row) + 2]++;
      }
    }
    for (int i = 1; i < starts.length; i++) {
      starts[i] += starts[i - 1];
    }
    for (int row = 0; row < weights.size(); row++) {
      if (weights.vertex(row) >= 0 && weights.vertex(row) < vertexCount) {
        entries[starts[weights.vertex(row) + 1]++] =
            (long) renumber.applyAsInt(weights.bone(row)) << 32
                | Integer.toUnsignedLong(Float.floatToIntBits(weights.weight(row)));
      }
    }
    for (int vertex = 0; vertex < starts.length - 2; vertex++) {
      Arrays.sort(entries, starts[vertex], starts[vertex + 1]);
    }
  }

  public boolean isEmpty() {
    return entries.length == 0;
  }

  /** Returns a vertex's first entry, which is also where those of the vertex before it end. */
  public int start(int vertex) {
    return isEmpty() ? 0 : starts[vertex];
  }

  public int bone(int entry) {
    return (int) (entries[entry] >> 32);
  }

  public float weight(int entry) {
    return Float.intBitsToFloat((int) entries[entry]);
  }

  long hash(int vertex) {
    long hash = 0;
    for (int entry = start(vertex); entry < start(vertex + 1); entry++) {
      hash = LongNumbering.mix(hash, entries[entry]);
    }
    return hash;
  }

  /** Returns the largest change of any one bone's weight. */
  double gap(int vertex, VertexInfluences other, int otherVertex) {
    int mine = start(vertex);
    int theirs = other.start(otherVertex);
    int myEnd = start(vertex + 1);
    int theirEnd = other.start(otherVertex + 1);
    double largest = 0;
    while (mine < myEnd || theirs < theirEnd) {
      int bone =
          Math.min(
              mine < myEnd ? bone(mine) : Integer.MAX_VALUE,
              theirs < theirEnd ? other.bone(theirs) : Integer.MAX_VALUE);
      double before = 0;
      double after = 0;
      while (mine < myEnd && bone(mine) == bone) {
        before += weight(mine++);
      }
      while (theirs < theirEnd && other.bone(theirs) == bone) {
        after += other.weight(theirs++);
      }
      largest = Math.max(largest, NoiseLimits.gap(before, after));
    }
    return largest;
  }

  /** Returns {@code (Arm 0.75, Hand 0.25)}. */
  public String describe(int vertex, IntFunction<String> boneName) {
    var parts = new ArrayList<String>();
    for (int entry = start(vertex); entry < start(vertex + 1); entry++) {
      parts.add(boneName.apply(bone(entry)) + " " + Phrases.number(weight(entry)));
    }
    return "(" + String.join(", ", parts) + ")";
  }
}
