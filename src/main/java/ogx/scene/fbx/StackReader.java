package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds a file's takes: animation stacks from version 7, and the Takes section before it. */
final class StackReader {
  private static final Map<String, String> LEGACY_TRANSFORM =
      Map.of("T", "Lcl Translation", "R", LocalTransform.ROTATION, "S", LocalTransform.SCALING);

  private record Target(FbxObject object, String property) {}

  private final ObjectGraph document;

  /** What each curve node drives. */
  private final Map<FbxObject, List<Target>> targets = new HashMap<>();

  private final Map<FbxObject, Optional<Curve>> curves = new HashMap<>();
  private final Map<FbxObject, AnimationLayer> layers = new HashMap<>();

  private StackReader(ObjectGraph document) {
    this.document = document;
  }

  static List<Stack> read(ObjectGraph document) {
    var reader = new StackReader(document);
    List<FbxRecord> takes = document.file.root().child("Takes").all("Take");
    return document.file.isLegacy()
        ? takes.stream().map(reader::legacyStack).toList()
        : reader.stacks(takes);
  }

  private List<Stack> stacks(List<FbxRecord> takes) {
    for (String type :
        List.of("Model", "Geometry", "Deformer", "AnimationLayer", "Material", "Texture")) {
      for (FbxObject object : document.all(type)) {
        for (FbxObject.Link link : object.links) {
          if (link.source().is("AnimationCurveNode") && !link.property().isEmpty()) {
            targets
                .computeIfAbsent(link.source(), unused -> new ArrayList<>())
                .add(new Target(object, link.property()));
          }
        }
      }
    }
    var takesByName = new HashMap<String, FbxRecord>();
    takes.forEach(take -> takesByName.putIfAbsent(take.text(0), take));
    var stacks = new ArrayList<Stack>();
    for (FbxObject stack : document.all("AnimationStack")) {
      Properties properties = stack.properties;
      FbxRecord take = takesByName.getOrDefault(stack.name, stack.element);
      stacks.add(
          stack(
              stack.name,
              heard(stack.sources("AnimationLayer")).stream()
                  .map(layer -> layers.computeIfAbsent(layer, this::layer))
                  .toList(),
              List.of(
                  new double[] {
                    properties.number("LocalStart", 0), properties.number("LocalStop", 0)
                  },
                  new double[] {
                    properties.number("ReferenceStart", 0), properties.number("ReferenceStop", 0)
                  },
                  take.child("LocalTime").doubles())));
    }
    return stacks;
  }

  /** Returns the base layer, and those others that are not muted. */
  private static List<FbxObject> heard(List<FbxObject> all) {
    return all.stream()
        .distinct()
        .filter(layer -> layer.equals(all.get(0)) || layer.properties.number("Mute", 0) == 0)
        .toList();
  }

  private AnimationLayer layer(FbxObject source) {
    var layer = new AnimationLayer(source);
    for (FbxObject node : source.sources("AnimationCurveNode")) {
      for (Target target : targets.getOrDefault(node, List.of())) {
        layer.add(target.object, target.property, track(node));
      }
    }
    return layer;
  }

  private PropertyCurves track(FbxObject node) {
    var track = new PropertyCurves();
    for (String name : node.properties.stated()) {
      if (!name.equals("d")) {
        track.fixed[PropertyCurves.component(name)] = node.properties.number(name, Double.NaN);
      }
    }
    for (FbxObject.Link link : node.links) {
      if (link.source().is("AnimationCurve")) {
        track.curves[PropertyCurves.component(link.property())] =
            curves
                .computeIfAbsent(
                    link.source(),
                    curve -> Optional.ofNullable(CurveReader.read(document, curve.element)))
                .orElse(null);
      }
    }
    return track;
  }

  private Stack legacyStack(FbxRecord take) {
    var layer = new AnimationLayer(null);
    for (FbxRecord animated : take.children) {
      FbxObject target = document.find(animated.id(0));
      if (target == null) {
        continue;
      }
      for (FbxRecord channel : animated.all("Channel")) {
        if (channel.text(0).equals("Transform")) {
          channel
              .all("Channel")
              .forEach(
                  part ->
                      layer.add(
                          target,
                          LEGACY_TRANSFORM.getOrDefault(part.text(0), ""),
                          legacyTrack(part)));
        } else {
          layer.add(target, channel.text(0).replace(" (Shape)", ""), legacyTrack(channel));
        }
      }
    }
    return stack(
        take.text(0),
        List.of(layer),
        List.of(take.child("LocalTime").doubles(), take.child("ReferenceTime").doubles()));
  }

  private PropertyCurves legacyTrack(FbxRecord channel) {
    var track = new PropertyCurves();
    boolean isCompound = channel.has("Channel");
    for (FbxRecord part : isCompound ? channel.all("Channel") : List.of(channel)) {
      int component = isCompound ? PropertyCurves.component(part.text(0)) : 0;
      track.fixed[component] = part.child("Default").number(0, Double.NaN);
      track.curves[component] = LegacyCurveReader.read(document, part);
    }
    return track;
  }

  /** Uses the first of some ranges, in ticks, that is not empty, or else that of the keys. */
  private Stack stack(String name, List<AnimationLayer> stackLayers, List<double[]> ranges) {
    for (double[] range : ranges) {
      if (range.length == 2 && range[1] > range[0] && Double.isFinite(range[1] - range[0])) {
        return new Stack(
            name,
            range[0] / document.ticksPerSecond,
            range[1] / document.ticksPerSecond,
            stackLayers);
      }
    }
    DoubleSummaryStatistics keys =
        new Stack(name, 0, 0, stackLayers)
            .curves()
            .flatMapToDouble(curve -> Arrays.stream(curve.times))
            .summaryStatistics();
    return keys.getCount() == 0
        ? new Stack(name, 0, 0, stackLayers)
        : new Stack(name, keys.getMin(), keys.getMax(), stackLayers);
  }
}
