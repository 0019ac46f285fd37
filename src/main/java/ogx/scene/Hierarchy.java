package ogx.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.IntList;
import ogx.io.Refusal;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/**
 * Makes nodes and takes for formats whose transforms are plain products down the tree. An
 * <em>item</em> is a node in the file's numbering, where a child may come before its parent.
 */
public final class Hierarchy {
  private static final int UNSEEN = -1;
  private static final int WAITING = -2;

  private final int[] parents;
  private final List<Matrix4dc> locals;
  private final int[] nodeOfItem;
  private final IntList itemOfNode = new IntList();
  private final List<Matrix4dc> saved;

  /**
   * Orders the items, and refuses a cycle.
   *
   * @param parents an item, or {@link SceneNode#NO_PARENT}, for each item
   * @param locals the saved transform of each item within its parent
   */
  public Hierarchy(int[] parents, List<Matrix4dc> locals, Place file) {
    this.parents = parents;
    this.locals = locals;
    nodeOfItem = new int[parents.length];
    Arrays.fill(nodeOfItem, UNSEEN);
    for (int item = 0; item < parents.length; item++) {
      var line = new IntList();
      int at = item;
      for (; at != SceneNode.NO_PARENT && nodeOfItem[at] == UNSEEN; at = parents[at]) {
        nodeOfItem[at] = WAITING;
        line.add(at);
      }
      if (at != SceneNode.NO_PARENT && nodeOfItem[at] == WAITING) {
        throw new Refusal(FileCode.MALFORMED, file, "node " + at + " is its own ancestor");
      }
      for (int i = line.size() - 1; i >= 0; i--) {
        nodeOfItem[line.get(i)] = itemOfNode.size();
        itemOfNode.add(line.get(i));
      }
    }
    saved = worlds(Map.of(), 0);
    if (!saved.stream().allMatch(Matrix4dc::isFinite)) {
      throw new Refusal(FileCode.MALFORMED, file, "a node's transform is not finite");
    }
  }

  public int nodeOf(int item) {
    return nodeOfItem[item];
  }

  public Matrix4dc worldOf(int item) {
    return saved.get(nodeOfItem[item]);
  }

  /** Returns the nodes, given the name and the instances of each item. */
  public List<SceneNode> nodes(IntFunction<String> names, IntFunction<List<Instance>> instances) {
    List<SceneNode> nodes = new ArrayList<>();
    for (int item : itemOfNode.toArray()) {
      int parent =
          parents[item] == SceneNode.NO_PARENT ? SceneNode.NO_PARENT : nodeOfItem[parents[item]];
      nodes.add(new SceneNode(names.apply(item), parent, worldOf(item), instances.apply(item)));
    }
    return nodes;
  }

  /**
   * Returns the take that runs between two times of the curves.
   *
   * @param moving by item
   * @param blending the weights of all of an instance's blend channels
   */
  public Take take(
      String name,
      double start,
      double end,
      Map<Integer, AnimatedTransform> moving,
      IdentityHashMap<Instance, KeyCurve> blending) {
    List<KeyCurve> curves =
        Stream.concat(
                moving.values().stream().flatMap(trs -> trs.curves().stream()),
                blending.values().stream())
            .toList();
    return new Take(
        name,
        start,
        end - start,
        within(curves.stream().map(KeyCurve::times).distinct(), start, end),
        within(curves.stream().map(KeyCurve::stepTimes), start, end),
        time -> {
          var weights = new IdentityHashMap<Instance, double[]>();
          blending.forEach((instance, curve) -> weights.put(instance, curve.at(start + time)));
          return new Frame(worlds(moving, start + time), weights);
        });
  }

  private static double[] within(Stream<double[]> times, double start, double end) {
    return times
        .flatMapToDouble(Arrays::stream)
        .filter(time -> time >= start && time <= end)
        .map(time -> time - start)
        .distinct()
        .sorted()
        .toArray();
  }

  private List<Matrix4dc> worlds(Map<Integer, AnimatedTransform> moving, double time) {
    List<Matrix4dc> worlds = new ArrayList<>(parents.length);
    for (int node = 0; node < parents.length; node++) {
      int item = itemOfNode.get(node);
      AnimatedTransform motion = moving.get(item);
      Matrix4dc local = motion == null ? locals.get(item) : motion.at(time);
      worlds.add(
          parents[item] == SceneNode.NO_PARENT
              ? local
              : worlds.get(nodeOfItem[parents[item]]).mul(local, new Matrix4d()));
    }
    return worlds;
  }
}
