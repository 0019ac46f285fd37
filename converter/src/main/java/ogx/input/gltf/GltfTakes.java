package ogx.input.gltf;

import static ogx.input.gltf.GltfDocument.list;

import de.javagl.jgltf.impl.v2.Animation;
import de.javagl.jgltf.impl.v2.AnimationChannel;
import de.javagl.jgltf.impl.v2.AnimationSampler;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import ogx.scene.AnimatedTransform;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.KeyCurve;
import ogx.scene.Take;

/** Reads the animations of a glTF file. */
final class GltfTakes {
  private final GltfDocument document;
  private final GltfAccessors accessors;
  private final Hierarchy hierarchy;
  private final List<AnimatedTransform> rests;
  private final List<List<Instance>> instances;
  private final Map<Integer, double[]> inputs = new HashMap<>();

  /** Both lists are in the order of the file's nodes. */
  GltfTakes(
      GltfDocument document,
      GltfAccessors accessors,
      Hierarchy hierarchy,
      List<AnimatedTransform> rests,
      List<List<Instance>> instances) {
    this.document = document;
    this.accessors = accessors;
    this.hierarchy = hierarchy;
    this.rests = rests;
    this.instances = instances;
  }

  List<Take> read() {
    List<Take> takes = new ArrayList<>();
    for (int index = 0; index < list(document.gltf.getAnimations()).size(); index++) {
      Animation animation = document.element(document.gltf.getAnimations(), index, "animation");
      String name =
          animation.getName() == null || animation.getName().isEmpty()
              ? "animation" + index
              : animation.getName();
      Map<Integer, AnimatedTransform> moving = new HashMap<>();
      var blending = new IdentityHashMap<Instance, KeyCurve>();
      double length = 0;
      for (AnimationChannel channel : list(animation.getChannels())) {
        var target =
            document.required(
                document.required(channel, "a channel").getTarget(), "the target of a channel");
        String path = String.valueOf(target.getPath());
        if (target.getNode() == null
            || !List.of("translation", "rotation", "scale", "weights").contains(path)) {
          document.dropped("a channel of `" + name + "` that moves no node is dropped");
          continue;
        }
        int node = target.getNode();
        AnimatedTransform motion = moving.getOrDefault(node, document.element(rests, node, "node"));
        AnimationSampler sampler =
            document.element(animation.getSamplers(), channel.getSampler(), "animation sampler");
        double[] times =
            inputs.computeIfAbsent(sampler.getInput(), input -> accessors.read(input, 1));
        if (!KeyCurve.ascend(times)) {
          document.dropped("a channel of `" + name + "` whose key times do not ascend is dropped");
          continue;
        }
        length = Math.max(length, times[times.length - 1]);
        switch (path) {
          case "translation" ->
              moving.put(node, motion.withTranslation(curve(sampler, times, 3, false)));
          case "rotation" -> moving.put(node, motion.withRotation(curve(sampler, times, 4, false)));
          case "scale" -> moving.put(node, motion.withScale(curve(sampler, times, 3, false)));
          default -> {
            Map<Integer, KeyCurve> bySize = new HashMap<>();
            instances.get(node).stream()
                .filter(instance -> instance.blendWeights().length > 0)
                .forEach(
                    instance ->
                        blending.put(
                            instance,
                            bySize.computeIfAbsent(
                                instance.blendWeights().length,
                                size -> curve(sampler, times, size, true))));
          }
        }
      }
      if (!moving.isEmpty() || !blending.isEmpty()) {
        takes.add(hierarchy.take(name, 0, length, moving, blending));
      }
    }
    return takes;
  }

  private KeyCurve curve(
      AnimationSampler sampler, double[] times, int components, boolean weights) {
    int stored = weights ? 1 : components;
    double[] output =
        accessors.read(sampler.getOutput(), stored, stored, weights || components == 4).numbers();
    boolean cubic = "CUBICSPLINE".equals(sampler.getInterpolation());
    long expected = (cubic ? 3L : 1L) * times.length * components;
    if (output.length != expected) {
      throw document.malformed(
          "accessor "
              + sampler.getOutput()
              + " has "
              + output.length
              + " numbers, but its "
              + times.length
              + " keys need "
              + expected);
    } else if (!cubic) {
      return "STEP".equals(sampler.getInterpolation())
          ? KeyCurve.stepped(times, output)
          : KeyCurve.linear(times, output);
    }
    // Each key holds its arriving tangent, its value and its leaving tangent.
    double[] values = new double[times.length * components];
    double[] slopes = new double[2 * values.length];
    for (int key = 0; key < times.length; key++) {
      System.arraycopy(output, 3 * key * components, slopes, 2 * key * components, components);
      System.arraycopy(output, (3 * key + 1) * components, values, key * components, components);
      System.arraycopy(
          output, (3 * key + 2) * components, slopes, (2 * key + 1) * components, components);
    }
    return KeyCurve.cubic(times, values, slopes);
  }
}
