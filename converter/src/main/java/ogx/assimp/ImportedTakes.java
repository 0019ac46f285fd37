package ogx.assimp;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.KeyCurve;
import ogx.scene.SceneFiles;
import ogx.scene.Take;
import ogx.scene.Trs;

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

  List<Take> read() throws IOException {
    List<Imported.Animation> animations = scene.imported.animations();
    if (animations.size() > 1 && playTogether(animations)) {
      return take("animation0", animations).stream().toList();
    }
    List<Take> takes = new ArrayList<>();
    for (int index = 0; index < animations.size(); index++) {
      String name = animations.get(index).name();
      boolean madeUp = name.isEmpty() || name.startsWith("combinedAnim_");
      take(madeUp ? "animation" + index : scene.name(name), List.of(animations.get(index)))
          .ifPresent(takes::add);
    }
    return takes;
  }

  /** A Collada file without clips has one timeline, which Assimp hands over in pieces. */
  private boolean playTogether(List<Imported.Animation> animations) throws IOException {
    List<String> nodes =
        animations.stream()
            .flatMap(animation -> animation.channels().stream())
            .map(Imported.Channel::node)
            .toList();
    return AssimpReader.ending(scene.file).equals("dae")
        && nodes.stream().distinct().count() == nodes.size()
        && !new String(SceneFiles.bytes(scene.file), ISO_8859_1).contains("<animation_clip");
  }

  private Optional<Take> take(String name, List<Imported.Animation> pieces) {
    Map<Integer, Trs> moving = new HashMap<>();
    var blending = new IdentityHashMap<Instance, KeyCurve>();
    double end = 0;
    for (Imported.Animation animation : pieces) {
      end = Double.isFinite(animation.seconds()) ? Math.max(end, animation.seconds()) : end;
      for (Imported.Channel channel : animation.channels()) {
        node(channel.node())
            .ifPresent(node -> moving.put(node, motion(channel, Trs.of(scene.locals.get(node)))));
      }
      for (Imported.Morph morph : animation.morphs()) {
        // Some importers add the index of the node's mesh to its name.
        for (Instance instance :
            node(morph.name().replaceFirst("\\*\\d+$", "")).map(instances::get).orElse(List.of())) {
          weights(morph, instance.blendWeights().length)
              .ifPresent(curve -> blending.put(instance, curve));
        }
      }
      if (animation.swapsMeshes()) {
        scene.dropped("the vertex animation of `" + name + "` is dropped");
      }
    }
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

  private Trs motion(Imported.Channel channel, Trs rest) {
    Trs moved = curve(channel.positions()).map(rest::withTranslation).orElse(rest);
    Trs turned = curve(channel.rotations()).map(moved::withRotation).orElse(moved);
    return curve(channel.scales()).map(turned::withScale).orElse(turned);
  }

  private Optional<KeyCurve> weights(Imported.Morph morph, int targets) {
    double[] values = new double[Math.multiplyExact(morph.times().length, targets)];
    for (int key = 0; key < morph.times().length; key++) {
      for (int i = 0; i < morph.targets()[key].length; i++) {
        int target = morph.targets()[key][i];
        if (target >= 0 && target < targets) {
          values[key * targets + target] = morph.weights()[key][i];
        }
      }
    }
    return curve(new Imported.Track(morph.times(), values, false));
  }

  private Optional<KeyCurve> curve(Imported.Track track) {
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
