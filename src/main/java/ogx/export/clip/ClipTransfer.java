package ogx.export.clip;

import static ogx.animation.BoneNames.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.animation.BoneNames;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.Report;
import ogx.export.rig.Rig;
import ogx.io.Floats;
import ogx.scene.BlendChannel;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Take;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Makes the takes of another file, the clip's, move the nodes of a scene that have their names. */
public final class ClipTransfer {
  /** One blend channel of one instance. */
  private record Slider(Instance instance, int channel) {}

  private final Scene scene;
  private final Scene clip;
  private final Report report;
  private final List<Matrix4dc> rests;
  private final BitSet bones;

  /** For each of the scene's nodes, the clip's node of its name. */
  private final int[] namesakes;

  /** The scene's blend channels, each with the clip's of its name. */
  private final List<Map.Entry<Slider, Slider>> sliders = new ArrayList<>();

  /** Takes the report of the clip's file. */
  public ClipTransfer(Scene scene, Scene clip, Report report) {
    this.scene = scene;
    this.clip = clip;
    this.report = report;
    rests = Rig.restWorlds(scene);
    bones = NodeRoles.bones(scene);
    namesakes = matchNodes();
    matchSliders();
  }

  /**
   * Returns what takes a clip's world to a scene's, by the axes and units that their files state.
   */
  public static Matrix4d between(Scene clip, Scene scene) {
    boolean known = clip.metresPerUnit() > 0 && scene.metresPerUnit() > 0;
    return new Matrix4d(scene.axes().toYUp().transpose().mul(clip.axes().toYUp()))
        .scale(known ? clip.metresPerUnit() / scene.metresPerUnit() : 1);
  }

  /**
   * Returns takes of the clip as takes of the scene, or none if the two have nothing in common.
   *
   * @param stated from the clip's world to the scene's, unless their bones say otherwise
   */
  public List<Take> transfer(List<Take> takes, Matrix4dc stated) {
    var frames = new ArrayList<>(List.of(Frame.saved(clip)));
    takes.forEach(take -> frames.addAll(NodeRoles.glances(take)));
    int[] partners = partners(frames);
    if (sliders.isEmpty()
        && IntStream.range(0, partners.length)
            .noneMatch(
                node ->
                    partners[node] != NONE
                        && (bones.isEmpty()
                            || bones.get(node)
                            || NodeRoles.moves(clip, partners[node], frames)))) {
      report.warning(
          RigCode.BONES_UNMATCHED,
          "none of its bones is in `" + scene.file() + "`, so it adds no animation there",
          "bones match by name, apart from a namespace such as `mixamorig:`");
      return List.of();
    }
    reportUnmatched(frames);
    var fit = new ClipFit(scene, clip, partners, savedWithSize(), frames, stated);
    if (fit.oversize != 1) {
      report.note(
          RigCode.CLIP_FITTED,
          "its bones are "
              + Floats.rounded(fit.oversize)
              + " times as long as those of `"
              + scene.file()
              + "`, and are scaled to fit");
    }
    List<Matrix4dc> locals =
        IntStream.range(0, partners.length)
            .mapToObj(node -> NodeRoles.local(scene, node, rests))
            .toList();
    return takes.stream()
        .map(
            take ->
                take.withSampler(time -> frame(take.sampler().apply(time), partners, fit, locals)))
        .toList();
  }

  /** An object may have the name of a bone, so those that draw nothing pair first. */
  private int[] matchNodes() {
    int[] own = bonesFirst(scene);
    int[] others = bonesFirst(clip);
    int[] pairs = BoneNames.match(names(scene, own), names(clip, others));
    int[] matched = new int[own.length];
    for (int i = 0; i < own.length; i++) {
      matched[own[i]] = pairs[i] == NONE ? NONE : others[pairs[i]];
    }
    return matched;
  }

  private static int[] bonesFirst(Scene scene) {
    return IntStream.range(0, scene.nodes().size())
        .boxed()
        .sorted(Comparator.comparing(node -> !scene.nodes().get(node).instances().isEmpty()))
        .mapToInt(node -> node)
        .toArray();
  }

  private static List<String> names(Scene scene, int[] nodes) {
    return IntStream.of(nodes).mapToObj(node -> scene.nodes().get(node).name()).toList();
  }

  private void matchSliders() {
    for (int node = 0; node < namesakes.length; node++) {
      Map<String, Slider> offered = new HashMap<>();
      for (Instance instance :
          namesakes[node] == NONE
              ? List.<Instance>of()
              : clip.nodes().get(namesakes[node]).instances()) {
        List<BlendChannel> channels = instance.mesh().blendChannels;
        for (int channel = 0; channel < channels.size(); channel++) {
          offered.putIfAbsent(channels.get(channel).name(), new Slider(instance, channel));
        }
      }
      for (Instance instance : scene.nodes().get(node).instances()) {
        List<BlendChannel> channels = instance.mesh().blendChannels;
        for (int channel = 0; channel < channels.size(); channel++) {
          Slider source = offered.get(channels.get(channel).name());
          if (source != null) {
            sliders.add(Map.entry(new Slider(instance, channel), source));
          }
        }
      }
    }
  }

  /**
   * Returns the namesakes that the scene's nodes follow. A skin follows its bones alone, and a
   * sword that the clip never moves in its hand stays where the character's file has it.
   */
  private int[] partners(List<Frame> frames) {
    int[] partners = namesakes.clone();
    var held = new BitSet();
    for (int node = 0; node < partners.length; node++) {
      SceneNode own = scene.nodes().get(node);
      held.set(
          node, bones.get(node) || (own.parent() != SceneNode.NO_PARENT && held.get(own.parent())));
      boolean carried =
          partners[node] != NONE
              && held.get(node)
              && !own.instances().isEmpty()
              && !NodeRoles.moves(clip, partners[node], frames);
      if (!bones.get(node) && (NodeRoles.isSkinned(own) || carried)) {
        partners[node] = NONE;
      }
    }
    return partners;
  }

  private void reportUnmatched(List<Frame> frames) {
    var used = new BitSet();
    Arrays.stream(namesakes).filter(node -> node != NONE).forEach(used::set);
    int[] idle =
        IntStream.range(0, clip.nodes().size())
            .filter(node -> !used.get(node) && NodeRoles.moves(clip, node, frames))
            .toArray();
    if (idle.length > 0) {
      report.warning(
          RigCode.BONES_UNMATCHED,
          "it animates "
              + BoneNames.list(names(clip, idle))
              + ", which `"
              + scene.file()
              + "` lacks",
          "bones match by name, apart from a namespace such as `mixamorig:`");
    }
    int[] missing = bones.stream().filter(node -> namesakes[node] == NONE).toArray();
    if (missing.length > 0) {
      report.warning(
          RigCode.BONES_UNMATCHED,
          "it lacks " + BoneNames.list(names(scene, missing)) + " of `" + scene.file() + "`",
          "in its animations those bones only follow their parents");
    }
  }

  private List<Matrix4dc> savedWithSize() {
    return IntStream.range(0, rests.size())
        .mapToObj(
            node ->
                NodeTransform.isInvertible(scene.nodes().get(node).world())
                    ? scene.nodes().get(node).world()
                    : rests.get(node))
        .toList();
  }

  private Frame frame(Frame source, int[] partners, ClipFit fit, List<Matrix4dc> locals) {
    var worlds = new ArrayList<Matrix4dc>(partners.length);
    var driven = new BitSet();
    for (SceneNode node : scene.nodes()) {
      int index = worlds.size();
      boolean follows = node.parent() != SceneNode.NO_PARENT && driven.get(node.parent());
      driven.set(index, follows || partners[index] != NONE);
      worlds.add(
          partners[index] != NONE
              ? fit.place(index, source)
              : follows
                  ? new Matrix4d(worlds.get(node.parent())).mul(locals.get(index))
                  : node.world());
    }
    var weights = new IdentityHashMap<Instance, double[]>();
    for (Map.Entry<Slider, Slider> pair : sliders) {
      Slider own = pair.getKey();
      weights
              .computeIfAbsent(own.instance, instance -> instance.blendWeights().clone())[
              own.channel] =
          source.blendWeightsOf(pair.getValue().instance)[pair.getValue().channel];
    }
    return new Frame(worlds, weights);
  }
}
