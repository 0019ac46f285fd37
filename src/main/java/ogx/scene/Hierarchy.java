package ogx.scene;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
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
  /**
   * What changes, as functions of the time on the file's timeline.
   *
   * @param moving the transform within its parent, by item
   * @param blending the weights of all of an instance's blend channels
   * @param keyTimes in any order, and perhaps repeated
   * @param stepTimes those at which a value jumps
   */
  public record Motion(
      Map<Integer, DoubleFunction<Matrix4dc>> moving,
      IdentityHashMap<Instance, DoubleFunction<double[]>> blending,
      double[] keyTimes,
      double[] stepTimes) {}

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
    saved = List.copyOf(worlds(locals, IntStream.range(0, parents.length).toArray(), Map.of(), 0));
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
    return nodes(names, instances, item -> new NodeDetails());
  }

  /** Returns the nodes, given also the details of each item. */
  public List<SceneNode> nodes(
      IntFunction<String> names,
      IntFunction<List<Instance>> instances,
      IntFunction<NodeDetails> details) {
    List<SceneNode> nodes = new ArrayList<>();
    for (int item : itemOfNode.toArray()) {
      int parent =
          parents[item] == SceneNode.NO_PARENT ? SceneNode.NO_PARENT : nodeOfItem[parents[item]];
      nodes.add(
          new SceneNode(
              names.apply(item),
              parent,
              worldOf(item),
              instances.apply(item),
              details.apply(item)));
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
    Map<Integer, DoubleFunction<Matrix4dc>> transforms = new HashMap<>();
    moving.forEach((item, transform) -> transforms.put(item, transform::at));
    var weights = new IdentityHashMap<Instance, DoubleFunction<double[]>>();
    blending.forEach((instance, curve) -> weights.put(instance, curve::at));
    return take(
        name,
        start,
        end,
        new Motion(
            transforms,
            weights,
            curves.stream()
                .map(KeyCurve::times)
                .distinct()
                .flatMapToDouble(Arrays::stream)
                .toArray(),
            curves.stream().map(KeyCurve::stepTimes).flatMapToDouble(Arrays::stream).toArray()));
  }

  /** Returns the take that runs between two times of a motion. */
  public Take take(String name, double start, double end, Motion motion) {
    int[] moved = carriedBy(motion.moving().keySet());
    return new Take(
        name,
        start,
        end - start,
        within(motion.keyTimes(), start, end),
        within(motion.stepTimes(), start, end),
        time -> {
          var weights = new IdentityHashMap<Instance, double[]>();
          motion
              .blending()
              .forEach((instance, curve) -> weights.put(instance, curve.apply(start + time)));
          return new Frame(worlds(saved, moved, motion.moving(), start + time), weights);
        });
  }

  private static double[] within(double[] times, double start, double end) {
    return Arrays.stream(times)
        .filter(time -> time >= start && time <= end)
        .map(time -> time - start)
        .distinct()
        .sorted()
        .toArray();
  }

  /** Returns the nodes that some items carry, themselves included, in ascending order. */
  private int[] carriedBy(Set<Integer> items) {
    var carried = new BitSet();
    for (int node = 0; node < parents.length; node++) {
      int item = itemOfNode.get(node);
      if (items.contains(item)
          || (parents[item] != SceneNode.NO_PARENT && carried.get(nodeOfItem[parents[item]]))) {
        carried.set(node);
      }
    }
    return carried.stream().toArray();
  }

  /** Works out some nodes, and takes the others from a list. */
  private List<Matrix4dc> worlds(
      List<Matrix4dc> others,
      int[] nodes,
      Map<Integer, DoubleFunction<Matrix4dc>> moving,
      double time) {
    var own = new Matrix4dc[nodes.length];
    var worlds = new MovedWorlds(others, nodes, own);
    for (int i = 0; i < nodes.length; i++) {
      int item = itemOfNode.get(nodes[i]);
      DoubleFunction<Matrix4dc> motion = moving.get(item);
      Matrix4dc local = motion == null ? locals.get(item) : motion.apply(time);
      own[i] =
          parents[item] == SceneNode.NO_PARENT
              ? local
              : worlds.get(nodeOfItem[parents[item]]).mul(local, new Matrix4d());
    }
    return worlds;
  }
}
