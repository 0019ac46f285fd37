package ogx.scene.fbx;

import java.util.Arrays;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.DoubleFunction;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Take;
import ogx.scene.fbx.DeformerReader.Slider;
import org.joml.Vector3d;

/** Evaluates the scene during one take. It changes nothing, so threads may share it. */
final class Sampler implements DoubleFunction<Frame> {
  private final Stack stack;
  private final NodeTree tree;
  private final BitSet animatedNodes = new BitSet();
  private final IdentityHashMap<Instance, List<Slider>> sliders = new IdentityHashMap<>();

  private Sampler(Stack stack, NodeTree tree, IdentityHashMap<Instance, List<Slider>> allSliders) {
    this.stack = stack;
    this.tree = tree;
    for (int node = 0; node < tree.entries.size(); node++) {
      animatedNodes.set(node, stack.animates(tree.entries.get(node).model()));
    }
    allSliders.forEach(
        (instance, own) -> {
          if (own.stream()
              .anyMatch(
                  slider ->
                      stack.layers().stream()
                          .anyMatch(
                              layer -> layer.track(slider.owner(), slider.property()) != null))) {
            sliders.put(instance, own);
          }
        });
  }

  static Take take(Stack stack, NodeTree tree, IdentityHashMap<Instance, List<Slider>> sliders) {
    var keys = new TimeSet(stack.start(), stack.stop());
    var jumps = new TimeSet(stack.start(), stack.stop());
    stack
        .curves()
        .forEach(curve -> curve.listKeys(stack.start(), stack.stop(), keys::add, jumps::add));
    return new Take(
        stack.name(),
        stack.start(),
        stack.stop() - stack.start(),
        keys.toArray(),
        jumps.toArray(),
        new Sampler(stack, tree, sliders));
  }

  @Override
  public Frame apply(double seconds) {
    double time = stack.start() + seconds;
    var weights = new IdentityHashMap<Instance, double[]>();
    sliders.forEach(
        (instance, own) ->
            weights.put(
                instance,
                own.stream()
                    .mapToDouble(
                        slider ->
                            stack.valueAt(
                                        slider.owner(),
                                        slider.property(),
                                        new Vector3d(slider.savedPercent()),
                                        time)
                                    .x
                                / 100)
                    .toArray()));
    return new Frame(tree.worlds(node -> local(node, time)), weights);
  }

  private LocalTransform local(int node, double time) {
    NodeTree.Entry entry = tree.entries.get(node);
    if (!animatedNodes.get(node)) {
      return entry.saved();
    }
    FbxObject model = entry.model();
    return LocalTransform.of(
        (name, fallback) ->
            stack.valueAt(model, name, model.properties.vector(name, fallback), time));
  }

  /** The distinct times within a take, counted from its start. Most curves repeat the same ones. */
  private static final class TimeSet {
    private final double start;
    private final double length;
    private double[] times = new double[64];
    private int size;

    TimeSet(double start, double stop) {
      this.start = start;
      this.length = stop - start;
    }

    void add(double time) {
      double seconds = time - start;
      if (seconds < -Curve.INSTANT || seconds > length + Curve.INSTANT) {
        return;
      }
      if (size == times.length) {
        compact();
        times = Arrays.copyOf(times, Math.max(times.length, 2 * size));
      }
      times[size++] = Math.max(0, Math.min(length, seconds));
    }

    double[] toArray() {
      compact();
      return Arrays.copyOf(times, size);
    }

    private void compact() {
      Arrays.sort(times, 0, size);
      int kept = 0;
      for (int i = 0; i < size; i++) {
        if (kept == 0 || times[i] > times[kept - 1] + Curve.INSTANT) {
          times[kept++] = times[i];
        }
      }
      size = kept;
    }
  }
}
