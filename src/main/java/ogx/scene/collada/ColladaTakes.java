package ogx.scene.collada;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.scene.Hierarchy;
import ogx.scene.Instance;
import ogx.scene.Take;
import org.joml.Matrix4dc;
import org.jspecify.annotations.Nullable;

/** Makes a take of each animation clip or, in a file without clips, of its whole timeline. */
final class ColladaTakes {
  /** An address ends in the component that it drives, if not all: .X, (3) or (3)(0). */
  private static final Pattern MEMBER =
      Pattern.compile("(?:\\.(X|Y|Z|ANGLE)|\\((\\d{1,6})\\)(?:\\((\\d)\\))?)$");

  /** A curve that drives some numbers of a transform's step, or of a morph's weights. */
  private record Drive(ColladaCurve curve, int first) {}

  /** What a channel drives. The node is absent if the target is the source of a morph's weights. */
  private record Channel(ColladaElement node, ColladaElement target, Drive drive) {}

  private final ColladaDocument document;
  private final ColladaNodes nodes;
  private final ColladaInstances instances;
  private final Map<ColladaElement, Optional<Channel>> channels = new HashMap<>();

  ColladaTakes(ColladaDocument document, ColladaNodes nodes, ColladaInstances instances) {
    this.document = document;
    this.nodes = nodes;
    this.instances = instances;
  }

  List<Take> read() {
    List<ColladaElement> animations = document.library("animations", "animation");
    List<Take> takes = new ArrayList<>();
    List<ColladaElement> clips = document.library("animation_clips", "animation_clip");
    for (ColladaElement clip : clips) {
      List<ColladaElement> parts =
          clip.children("instance_animation").stream()
              .map(use -> document.follow(use, "url", "animation"))
              .toList();
      addTake(takes, clip.name(), clip, parts);
    }
    if (!clips.isEmpty()) {
      animations.stream()
          .filter(animation -> !channels.keySet().containsAll(animation.descendants("channel")))
          .forEach(
              animation -> document.dropped(animation, "animation that is in no clip is dropped"));
    } else if (compete(animations)) {
      animations.forEach(one -> addTake(takes, one.name(), ColladaElement.ABSENT, List.of(one)));
    } else {
      addTake(takes, timelineName(animations), ColladaElement.ABSENT, animations);
    }
    return takes;
  }

  /** The first animation names the timeline, unless it is one group of channels among others. */
  private static String timelineName(List<ColladaElement> animations) {
    List<ColladaElement> moving =
        animations.stream().filter(one -> one.descendant("channel").exists()).toList();
    if (moving.isEmpty()
        || (moving.size() > 1
            && moving.stream().anyMatch(one -> one.descendants("channel").size() > 1))) {
      return "";
    }
    return moving.get(0).get("name").isEmpty() ? "animation" : moving.get(0).get("name");
  }

  /**
   * Returns whether two animations drive the same thing, and so cannot be meant to play at once.
   */
  private static boolean compete(List<ColladaElement> animations) {
    List<String> targets =
        animations.stream()
            .flatMap(
                one ->
                    one.descendants("channel").stream()
                        .map(channel -> channel.get("target"))
                        .distinct())
            .toList();
    return new HashSet<>(targets).size() < targets.size();
  }

  private void addTake(
      List<Take> takes, String name, ColladaElement clip, List<ColladaElement> animations) {
    Map<ColladaElement, List<Drive>> drives = new HashMap<>();
    Set<ColladaElement> movedNodes = new HashSet<>();
    List<ColladaCurve> curves = new ArrayList<>();
    for (ColladaElement animation : animations) {
      for (ColladaElement element : animation.descendants("channel")) {
        Channel channel = channels.computeIfAbsent(element, this::channel).orElse(null);
        document.spend(channel == null ? 1 : 8L + channel.drive().curve().times().length, element);
        if (channel != null) {
          drives
              .computeIfAbsent(channel.target(), unused -> new ArrayList<>())
              .add(channel.drive());
          movedNodes.add(channel.node());
          curves.add(channel.drive().curve());
        }
      }
    }
    if (curves.isEmpty()) {
      return;
    }
    Map<Integer, DoubleFunction<Matrix4dc>> moving = new HashMap<>();
    for (ColladaElement node : movedNodes) {
      document.spend(nodes.copiesOf(node).size(), node);
      nodes
          .copiesOf(node)
          .forEach(
              copy ->
                  moving.put(
                      copy,
                      time ->
                          ColladaTransform.of(
                              node,
                              step ->
                                  driven(
                                      document.numbers(step, ColladaTransform.size(step)),
                                      drives.get(step),
                                      time))));
    }
    var blending = new IdentityHashMap<Instance, DoubleFunction<double[]>>();
    drives.forEach(
        (target, own) ->
            instances
                .weightedBy(target)
                .forEach(
                    instance ->
                        blending.put(
                            instance, time -> driven(instance.blendWeights().clone(), own, time))));
    double[] keyTimes =
        curves.stream().flatMapToDouble(curve -> Arrays.stream(curve.times())).toArray();
    var range = Arrays.stream(keyTimes).summaryStatistics();
    double start = document.number(clip, "start", Math.min(0, range.getMin()));
    double end = document.number(clip, "end", start);
    takes.add(
        nodes.hierarchy.take(
            name.isEmpty() ? "animation" + takes.size() : name,
            start,
            end > start ? end : Math.max(start, range.getMax()),
            new Hierarchy.Motion(
                moving,
                blending,
                keyTimes,
                curves.stream()
                    .flatMapToDouble(curve -> Arrays.stream(curve.stepTimes()))
                    .toArray())));
  }

  /** Overwrites saved numbers with those of their curves. */
  private static double[] driven(double[] numbers, @Nullable List<Drive> drives, double time) {
    for (Drive drive : drives == null ? List.<Drive>of() : drives) {
      System.arraycopy(drive.curve().at(time), 0, numbers, drive.first(), drive.curve().width);
    }
    return numbers;
  }

  private Optional<Channel> channel(ColladaElement element) {
    String address = element.get("target");
    Matcher member = MEMBER.matcher(address);
    boolean partial = member.find();
    String path = partial ? address.substring(0, member.start()) : address;
    int slash = path.lastIndexOf('/');
    ColladaElement node = document.find("node", path.substring(0, Math.max(0, slash)));
    ColladaElement target =
        node.children.stream()
            .filter(step -> step.get("sid").equals(path.substring(slash + 1)))
            .findFirst()
            .orElse(document.find("source", path));
    document.spend(node.children.size(), element);
    int size =
        node.exists()
            ? nodes.copiesOf(node).isEmpty() ? 0 : ColladaTransform.size(target)
            : instances.weightedBy(target).stream()
                .mapToInt(one -> one.blendWeights().length)
                .min()
                .orElse(0);
    Optional<ColladaCurve> curve =
        size == 0
            ? Optional.empty()
            : ColladaCurve.read(document, document.follow(element, "source", "sampler"));
    int first = partial ? component(member) : 0;
    if (size == 0 || curve.filter(found -> first + found.width > size).isPresent()) {
      document.dropped(
          element,
          "the animation of `"
              + address
              + "` is dropped, as it fits no transform or morph weight of the scene");
      return Optional.empty();
    }
    return curve.map(found -> new Channel(node, target, new Drive(found, first)));
  }

  /** Exporters give a matrix's column before its row, so that (3)(0) is the move along X. */
  private static int component(Matcher member) {
    if (member.group(1) != null) {
      return List.of("X", "Y", "Z", "ANGLE").indexOf(member.group(1));
    }
    return Integer.parseInt(member.group(2))
        + (member.group(3) == null ? 0 : 4 * Integer.parseInt(member.group(3)));
  }
}
