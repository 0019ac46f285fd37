package ogx.scene;

import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;
import java.util.RandomAccess;
import java.util.stream.IntStream;
import org.joml.Matrix4dc;

/**
 * The world transforms of a frame in which most nodes are as saved. A level often has a take for
 * each object, and a frame must then cost no more than that object.
 */
public final class MovedWorlds extends AbstractList<Matrix4dc> implements RandomAccess {
  private final List<Matrix4dc> saved;
  private final int[] moved;
  private final Matrix4dc[] worlds;

  /** Takes the nodes that move in ascending order, and keeps the array for their transforms. */
  MovedWorlds(List<Matrix4dc> saved, int[] moved, Matrix4dc[] worlds) {
    this.saved = saved;
    this.moved = moved;
    this.worlds = worlds;
  }

  /** Returns the nodes of a frame that may be anywhere but where they were saved. */
  public static int[] movedIn(Frame frame) {
    return frame.worlds() instanceof MovedWorlds some
        ? some.moved
        : IntStream.range(0, frame.worlds().size()).toArray();
  }

  @Override
  public Matrix4dc get(int node) {
    int at = Arrays.binarySearch(moved, node);
    return at < 0 ? saved.get(node) : worlds[at];
  }

  @Override
  public int size() {
    return saved.size();
  }
}
