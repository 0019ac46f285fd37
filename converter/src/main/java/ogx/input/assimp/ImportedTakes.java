package ogx.input.assimp;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.scene.AnimatedTransform;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.KeyCurve;
import ogx.scene.Take;

/** Turns Assimp's animations into takes. */
final class ImportedTakes {
  private final ImportedScene scene;
  private final Hierarchy hierarchy;
  private final List<List<Instance>> instances;

  ImportedTakes(ImportedScene scene, Hierarchy hierarchy, List<List<Instance>> instances) {
    this.scene = scene;
    this.hierarchy = hierarchy;
    this.instances = instances;
  }

  List<Take> read() {
    List<AssimpScene.Animation> animations = scene.imported.animations();
    List<Take> takes = new ArrayList<>();
    for (int index = 0; index < animations.size(); index++) {
      String name = scene.name(animations.get(index).name());
      take(name.isEmpty() ? "animation" + index : name, animations.get(index))
          .ifPresent(takes::add);
    }
    return takes;
  }

  private Optional<Take> take(String name, AssimpScene.Animation animation) {
    Map<Integer, AnimatedTransform> moving = new HashMap<>();
    for (AssimpScene.Channel channel : animation.channels()) {
      node(channel.node())
          .ifPresent(
              node ->
                  moving.put(node, motion(channel, AnimatedTransform.of(scene.locals.get(node)))));
    }
    Map<Integer, Map<Integer, KeyCurve>> morphing = new HashMap<>();
    for (AssimpScene.Morph morph : animation.morphs()) {
      node(morph.node())
          .ifPresent(
              node ->
                  curve(morph.weights())
                      .ifPresent(
                          curve ->
                              morphing
                                  .computeIfAbsent(node, unused -> new HashMap<>())
                                  .put(morph.target(), curve)));
    }
    if (animation.swapsMeshes()) {
      scene.dropped("the vertex animation of `" + name + "` is dropped");
    }
    var blending = new IdentityHashMap<Instance, KeyCurve>();
    morphing.forEach(
        (node, curves) ->
            instances
                .get(node)
                .forEach(
                    instance -> blending.put(instance, weights(curves, instance.blendWeights()))));
    double end = Double.isFinite(animation.seconds()) ? Math.max(0, animation.seconds()) : 0;
    return moving.isEmpty() && blending.isEmpty()
        ? Optional.empty()
        : Optional.of(hierarchy.take(name, 0, end, moving, blending));
  }

  private Optional<Integer> node(String name) {
    Integer node = scene.nodesByName.get(name);
    if (node == null) {
      scene.dropped(
          "the animation of `" + scene.name(name) + "` is dropped, as there is no such node");
    }
    return Optional.ofNullable(node);
  }

  private AnimatedTransform motion(AssimpScene.Channel channel, AnimatedTransform rest) {
    AnimatedTransform moved = curve(channel.positions()).map(rest::withTranslation).orElse(rest);
    AnimatedTransform turned = curve(channel.rotations()).map(moved::withRotation).orElse(moved);
    return curve(channel.scales()).map(turned::withScale).orElse(turned);
  }

  /** Joins the curves of single targets. A target without one keeps its saved weight. */
  private static KeyCurve weights(Map<Integer, KeyCurve> curves, double[] saved) {
    double[] times =
        curves.values().stream()
            .flatMapToDouble(curve -> Arrays.stream(curve.times()))
            .distinct()
            .sorted()
            .toArray();
    double[] values = new double[Math.multiplyExact(times.length, saved.length)];
    for (int i = 0; i < values.length; i++) {
      KeyCurve curve = curves.get(i % saved.length);
      values[i] = curve == null ? saved[i % saved.length] : curve.at(times[i / saved.length])[0];
    }
    return KeyCurve.linear(times, values);
  }

  private Optional<KeyCurve> curve(AssimpScene.Track track) {
    if (track.values().length == 0) {
      return Optional.empty();
    } else if (!KeyCurve.ascend(track.times())) {
      scene.dropped("a track whose key times do not ascend is dropped");
      return Optional.empty();
    }
    // Only the glTF importer sets the interpolation. Others may leave it 0, which reads as a step.
    double[] values = scene.finite(track.values());
    return Optional.of(
        track.steps() && scene.isGltf()
            ? KeyCurve.stepped(track.times(), values)
            : KeyCurve.linear(track.times(), values));
  }
}
