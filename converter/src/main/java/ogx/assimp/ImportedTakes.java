package ogx.assimp;


import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.KeyCurve;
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
    boolean collada = !animations.isEmpty() && AssimpReader.ending(scene.file).equals("dae");
    List<String> clips = collada ? colladaClips() : List.of();
    // A Collada file without clips has one timeline, which Assimp hands over in pieces.
    if (collada && clips.isEmpty() && animations.size() > 1 && moveDistinctNodes(animations)) {
      return take("animation0", animations).stream().toList();
    }
    List<Take> takes = new ArrayList<>();
    for (int index = 0; index < animations.size(); index++) {
      String name =
          clips.size() == animations.size()
              ? clips.get(index)
              : scene.name(animations.get(index).name());
      boolean madeUp = name.isEmpty() || name.startsWith("combinedAnim_");
      take(madeUp ? "animation" + index : name, List.of(animations.get(index)))
          .ifPresent(takes::add);
    }
    return takes;
  }

  private static boolean moveDistinctNodes(List<Imported.Animation> animations) {
    List<String> nodes =
        animations.stream()
            .flatMap(animation -> animation.channels().stream())
            .map(Imported.Channel::node)
            .toList();
    return nodes.stream().distinct().count() == nodes.size();
  }

  /** Assimp keeps the order of clips, but loses their names. */
  private List<String> colladaClips() throws IOException {
    List<String> names = new ArrayList<>();
    XMLInputFactory factory = XMLInputFactory.newFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    try (InputStream in = Files.newInputStream(scene.file)) {
      XMLStreamReader xml = factory.createXMLStreamReader(in);
      while (xml.hasNext()) {
        if (xml.next() == XMLStreamConstants.START_ELEMENT
            && xml.getLocalName().equals("animation_clip")) {
          String name = xml.getAttributeValue(null, "name");
          names.add(
              name != null
                  ? name
                  : Objects.requireNonNullElse(xml.getAttributeValue(null, "id"), ""));
        }
      }
    } catch (XMLStreamException e) {
      scene.dropped("the file is not well-formed XML, so the names of its clips may be lost");
    }
    return names;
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
