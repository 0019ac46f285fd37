package ogx.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.ExportCode;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.Report;
import ogx.export.level.Characters;
import ogx.export.level.LevelNode;
import ogx.export.level.NodeKeys;
import ogx.export.level.NodePose;
import ogx.export.level.SceneElements;
import ogx.export.rig.Clip;
import ogx.io.Plural;
import ogx.scene.Aim;
import ogx.scene.NodeDetails;
import ogx.scene.Scene;
import ogx.scene.SceneLight;
import ogx.scene.SceneNode;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Makes the nodes of a level, with their lights, cameras, properties and keys. */
final class LevelTree {
  private static final int NONE = LevelNode.NONE;

  /** XML readers and writers recurse, so a node deeper than this starts again at the top. */
  private static final int DEEPEST = 100;

  /** A parent's scale is divided out of its children, so it never quite reaches 0. */
  private static final double LEAST_SCALE = 1e-6;

  private static final Aim PLUS_Z = new Aim(new Vector3d(0, 0, 1), new Vector3d(0, 1, 0));
  private static final Aim MINUS_Y = new Aim(new Vector3d(0, -1, 0), new Vector3d(0, 0, 1));

  /**
   * What became of an object's geometry.
   *
   * @param world where the object rests in the output's world
   * @param rest where its node does
   * @param inMesh the part of {@code world} that the node lacks, or null if bones place the mesh
   * @param mesh its index, or none
   * @param collider its shape, or empty
   */
  record Placed(
      Matrix4dc world, NodeTransform rest, @Nullable Matrix4dc inMesh, int mesh, String collider) {}

  /** A node of the level, and how it follows an object. */
  private record Entry(
      LevelNode node,
      int object,
      NodePose pose,
      NodeTransform rest,
      int depth,
      @Nullable Matrix4dc inMesh) {}

  private final Scene scene;
  private final LevelOptions options;
  private final List<Clip> clips;
  private final SceneElements elements;
  private final Characters characters;
  private final Report report;
  private final List<Entry> entries = new ArrayList<>();
  private final Set<String> played = new HashSet<>();

  LevelTree(
      Scene scene,
      LevelOptions options,
      List<Clip> clips,
      SceneElements elements,
      Characters characters,
      Report report) {
    this.scene = scene;
    this.options = options;
    this.clips = clips;
    this.elements = elements;
    this.characters = characters;
    this.report = report;
  }

  /** Takes one item for each of the scene's nodes. */
  List<LevelNode> build(List<Placed> objects) {
    BitSet needed = needed(objects);
    long lost =
        IntStream.range(0, objects.size())
            .filter(object -> !needed.get(object) && characters.isBone(object))
            .filter(object -> !scene.nodes().get(object).details().properties.isEmpty())
            .count();
    if (lost > 0) {
      report.note(
          ExportCode.OBJECTS_LEFT_OUT,
          "the custom properties of " + Plural.count(lost, "bone", "bones") + " are left out");
    }
    BitSet hidden = hidden(scene);
    // The entry of each object, or else that of its nearest ancestor with one.
    int[] entryOf = new int[objects.size()];
    for (int object = 0; object < entryOf.length; object++) {
      int parent = scene.nodes().get(object).parent();
      entryOf[object] = parent == SceneNode.NO_PARENT ? NONE : entryOf[parent];
      if (needed.get(object)) {
        entryOf[object] =
            addObject(object, objects.get(object), entryOf[object], !hidden.get(object));
      }
    }
    animate();
    return entries.stream().map(Entry::node).toList();
  }

  /** Returns the takes in which some node has keys. */
  Set<String> played() {
    return played;
  }

  static BitSet hidden(Scene scene) {
    var hidden = new BitSet();
    var passedOn = new BitSet();
    for (int index = 0; index < scene.nodes().size(); index++) {
      SceneNode node = scene.nodes().get(index);
      NodeDetails.Visibility own = node.details().visibility;
      passedOn.set(
          index,
          own == NodeDetails.Visibility.HIDDEN_WITH_CHILDREN
              || (node.parent() != SceneNode.NO_PARENT && passedOn.get(node.parent())));
      hidden.set(index, passedOn.get(index) || own == NodeDetails.Visibility.HIDDEN);
    }
    return hidden;
  }

  /** Bones and the like get a node only if they lead to something. */
  private BitSet needed(List<Placed> objects) {
    var needed = new BitSet();
    var leading = new BitSet();
    for (int object = objects.size() - 1; object >= 0; object--) {
      SceneNode node = scene.nodes().get(object);
      boolean bone = characters.isBone(object);
      boolean empty = node.instances().isEmpty() && !node.details().scaffolding;
      boolean own =
          objects.get(object).mesh != NONE || (!bone && (empty || node.details().holdsAnything()));
      if (own || leading.get(object)) {
        needed.set(object, own || !(bone && options.joinedCharacters()));
        leading.set(node.parent() == SceneNode.NO_PARENT ? object : node.parent());
      }
    }
    return needed;
  }

  private int addObject(int object, Placed placed, int parent, boolean visible) {
    SceneNode source = scene.nodes().get(object);
    NodeDetails details = source.details();
    boolean aimsItself =
        source.instances().isEmpty() && (details.light == null) != (details.camera == null);
    int own;
    if (aimsItself) {
      own = addAimed(source.name(), object, placed, parent, details.light, visible);
    } else {
      Matrix4dc inMesh = placed.inMesh;
      // Keys on a node above would move a character a second time.
      boolean atTop = inMesh == null && options.nodeAnimation() && mayMove(parent);
      NodePose pose = inMesh == null ? NodePose.ORIGIN : NodePose.without(inMesh);
      own =
          add(
              source.name(),
              object,
              atTop ? NONE : parent,
              pose,
              placed.rest,
              placed.mesh == NONE ? null : inMesh);
      if (details.light != null) {
        addAimed(source.name() + "_light", object, placed, own, details.light, visible);
      }
      if (details.camera != null) {
        addAimed(source.name() + "_camera", object, placed, own, null, visible);
      }
    }
    LevelNode node = entries.get(own).node;
    node.mesh = placed.mesh;
    node.collider = placed.collider;
    node.visible = visible;
    node.properties = details.properties;
    node.forJme = elements.forJme();
    return own;
  }

  private boolean mayMove(int entry) {
    return entry != NONE
        && clips.stream().anyMatch(clip -> clip.changes(entries.get(entry).object));
  }

  /** Adds a light's node, or without one the camera's. */
  private int addAimed(
      String name,
      int object,
      Placed placed,
      int parent,
      @Nullable SceneLight light,
      boolean visible) {
    var camera =
        Optional.ofNullable(scene.nodes().get(object).details().camera)
            .filter(unused -> light == null);
    Aim inScene = light != null ? light.aim : camera.orElseThrow().aim();
    boolean spot = light != null && light.shape != SceneLight.Shape.DIRECTIONAL;
    NodePose pose =
        NodePose.aiming(inScene, !elements.forJme() ? Aim.MINUS_Z : spot ? MINUS_Y : PLUS_Z);
    int own = add(name, object, parent, pose, pose.at(placed.world, new Quaterniond()), null);
    LevelNode node = entries.get(own).node;
    node.visible = visible;
    node.light = light == null ? null : elements.light(light);
    node.camera = camera.map(elements::camera).orElse(null);
    if (light != null && light.shape == SceneLight.Shape.AREA) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "the area light `" + name + "` becomes a wide spot light",
          "");
    }
    return own;
  }

  private int add(
      String name,
      int object,
      int parent,
      NodePose pose,
      NodeTransform rest,
      @Nullable Matrix4dc inMesh) {
    Entry above =
        parent == NONE || entries.get(parent).depth == DEEPEST ? null : entries.get(parent);
    var node =
        new LevelNode(
            name, above == null ? NONE : parent, above == null ? rest : rest.under(above.rest));
    entries.add(new Entry(node, object, pose, rest, above == null ? 1 : above.depth + 1, inMesh));
    return entries.size() - 1;
  }

  private void animate() {
    var stilled = new BitSet();
    for (Clip clip : clips) {
      Map<Integer, NodeTransform[]> worlds = new HashMap<>();
      var moving = new ArrayList<Map.Entry<LevelNode, NodeKeys>>();
      for (int index = 0; index < entries.size(); index++) {
        Entry entry = entries.get(index);
        boolean lost = entry.node.light != null || entry.node.camera != null;
        if (options.nodeAnimation()) {
          keysOf(index, clip, worlds).ifPresent(keys -> moving.add(Map.entry(entry.node, keys)));
        } else if (lost && clip.changes(entry.object) && !stilled.get(index)) {
          NodeTransform[] samples = worldsOf(index, clip, worlds);
          stilled.set(
              index,
              NodeKeys.of("", clip.times(), samples, entry.rest, elements.unit()).isPresent());
        }
      }
      // Each of Ogre's scene animations moves one node, and has a name that is unique in the scene.
      moving.forEach(
          each ->
              each.getKey()
                  .animations
                  .add(
                      each.getValue()
                          .withName(
                              clip.name() + (moving.size() == 1 ? "" : "/" + each.getKey().name))));
      if (!moving.isEmpty()) {
        played.add(clip.name());
      }
    }
    if (!stilled.isEmpty()) {
      report.note(
          ExportCode.OBJECTS_LEFT_OUT,
          "the motion of "
              + Plural.count(stilled.cardinality(), "light or camera", "lights or cameras")
              + " is left out; --node-animation keeps it");
    }
  }

  private Optional<NodeKeys> keysOf(int index, Clip clip, Map<Integer, NodeTransform[]> worlds) {
    Entry entry = entries.get(index);
    int parent = entry.node.parent;
    if (!clip.changes(entry.object)
        && (parent == NONE || !clip.changes(entries.get(parent).object))) {
      return Optional.empty();
    }
    NodeTransform[] locals = worldsOf(index, clip, worlds).clone();
    double size = elements.unit();
    if (parent != NONE) {
      NodeTransform[] above = worldsOf(parent, clip, worlds);
      NodeTransform[] own = worldsOf(index, clip, worlds);
      // Under a parent that has shrunk to nothing, any place is right.
      Arrays.setAll(
          locals,
          sample ->
              isCollapsed(above[sample], entries.get(parent).rest)
                  ? entry.node.local
                  : own[sample].under(above[sample]));
      size /= entries.get(parent).rest.scale().length();
    }
    return NodeKeys.of(clip.name(), clip.times(), locals, entry.node.local, size);
  }

  private static boolean isCollapsed(NodeTransform pose, NodeTransform rest) {
    Vector3d share = pose.changeFrom(rest).scale().absolute(new Vector3d());
    return !(share.get(share.minComponent()) > LEAST_SCALE);
  }

  private NodeTransform[] worldsOf(int index, Clip clip, Map<Integer, NodeTransform[]> known) {
    return known.computeIfAbsent(
        index,
        unused -> {
          Entry entry = entries.get(index);
          var worlds = new NodeTransform[clip.times().length];
          NodeTransform last = entry.rest;
          boolean shears = false;
          for (int sample = 0; sample < worlds.length; sample++) {
            Matrix4d world = clip.world(entry.object, sample);
            last = entry.pose.at(world, last.rotation());
            worlds[sample] = last;
            shears |= entry.inMesh != null && !isNear(last.toMatrix().mul(entry.inMesh), world);
          }
          if (shears) {
            report.warning(
                RigCode.INEXACT_MOTION,
                "`" + entry.node.name + "` shears as it moves, which a scene node cannot",
                "apply its parent's uneven scale, or leave out --node-animation");
          }
          return worlds;
        });
  }

  private static boolean isNear(Matrix4d a, Matrix4dc b) {
    return a.sub(b).getScale(new Vector3d()).length() <= 2e-3 * b.getScale(new Vector3d()).length();
  }
}
