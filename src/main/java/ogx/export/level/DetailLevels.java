package ogx.export.level;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.export.base.WorldBox;
import ogx.export.level.NameConventions.LevelName;
import ogx.io.Plural;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.NodeDetails;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Take;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/**
 * Finds the objects that are coarser levels of another, and moves their instances to its node. They
 * then go wherever it goes, whether by a bone or by keys.
 */
public final class DetailLevels {
  /** In metres, since a file need not have the unit that the artist works in. */
  private static final String DISTANCE_PROPERTY = "lod_distance";

  /**
   * The coarser level that an instance belongs to.
   *
   * @param number from 1
   * @param name what its mesh should be called
   * @param distance where it starts, in the scene's units, or 0 if the file does not say
   * @param screenShare the share of the screen's height at which it starts, or else 0
   */
  public record Coarser(int number, String name, double distance, double screenShare) {}

  private final Scene source;
  private final boolean kept;
  private final Report report;
  private final List<SceneNode> nodes;
  private final BitSet grouped = new BitSet();
  private final IdentityHashMap<Instance, Coarser> levels = new IdentityHashMap<>();
  private final IdentityHashMap<Instance, Instance> moved = new IdentityHashMap<>();
  private final Map<Integer, List<Instance>> grown = new HashMap<>();
  private final IdentityHashMap<SceneNode, WorldBox> boxes = new IdentityHashMap<>();
  private int dropped;

  /**
   * Sorts a scene's objects into levels.
   *
   * @param byName whether names count, and not only LOD groups
   * @param kept whether coarser levels are exported, or left out
   */
  public DetailLevels(Scene source, boolean byName, boolean kept, Report report) {
    this.source = source;
    this.kept = kept;
    this.report = report;
    nodes = new ArrayList<>(source.nodes());
    findGroups();
    if (byName) {
      findNamed();
    }
    if (dropped > 0) {
      report.note(
          ExportCode.OBJECTS_LEFT_OUT,
          Plural.count(dropped, "object", "objects")
              + " of coarser levels of detail "
              + (dropped == 1 ? "is" : "are")
              + " left out");
    }
  }

  public Scene scene() {
    return source.with(
        nodes,
        moved.isEmpty() ? source.takes() : source.takes().stream().map(this::following).toList());
  }

  /** Returns the level of an instance of {@link #scene()}, or nothing for the finest. */
  public Optional<Coarser> of(Instance instance) {
    return Optional.ofNullable(levels.get(instance));
  }

  private Take following(Take take) {
    return take.withSampler(
        time -> {
          Frame frame = take.sampler().apply(time);
          var weights = new IdentityHashMap<Instance, double[]>();
          frame
              .blendWeights()
              .forEach((old, own) -> weights.put(moved.getOrDefault(old, old), own));
          return new Frame(frame.worlds(), weights);
        });
  }

  private void findGroups() {
    // For each group, the drawn nodes of each level. A group inside another adds to the outer one.
    Map<Integer, List<List<Integer>>> groups = new TreeMap<>();
    Map<Integer, List<Integer>> levelOfNode = new HashMap<>();
    for (int index = 0; index < nodes.size(); index++) {
      SceneNode node = nodes.get(index);
      List<Integer> level = levelOfNode.get(node.parent());
      if (node.parent() != SceneNode.NO_PARENT
          && nodes.get(node.parent()).details().lodGroup != null) {
        level = new ArrayList<>();
        List<List<Integer>> group =
            groups.computeIfAbsent(node.parent(), unused -> new ArrayList<>());
        group.add(level);
        // Maya hides all but the level that its viewport shows.
        node.details().visibility = NodeDetails.Visibility.SHOWN;
        node.details().scaffolding |= group.size() > 1;
      }
      if (level != null) {
        levelOfNode.put(index, level);
        grouped.set(index);
        if (!node.instances().isEmpty() && NameConventions.collider(node.name()).isEmpty()) {
          level.add(index);
        }
      }
    }
    groups.forEach(this::addGroup);
  }

  private void addGroup(int group, List<List<Integer>> members) {
    int[] filled =
        IntStream.range(0, members.size()).filter(i -> !members.get(i).isEmpty()).toArray();
    NodeDetails.LodGroup settings = nodes.get(group).details().lodGroup;
    if (filled.length < 2 || settings == null) {
      return;
    }
    List<Integer> finest = members.get(filled[0]);
    // Unless its objects pair off across the levels, the group has to switch as one mesh.
    boolean paired = IntStream.of(filled).allMatch(i -> members.get(i).size() == finest.size());
    if (kept && !paired) {
      finest.stream().skip(1).forEach(node -> move(node, finest.get(0), new Vector3d()));
    }
    for (int number = 1; number < filled.length; number++) {
      int before = filled[number] - 1;
      double threshold = before < settings.thresholds().length ? settings.thresholds()[before] : 0;
      List<Integer> level = members.get(filled[number]);
      for (int i = 0; i < level.size(); i++) {
        int owner = finest.get(paired ? i : 0);
        String name = nodes.get(level.get(i)).name();
        add(
            level.get(i),
            owner,
            new Vector3d(),
            new Coarser(
                number,
                NameConventions.level(name).isPresent()
                    ? name
                    : nodes.get(owner).name() + "_LOD" + number,
                settings.screenPercent() ? 0 : threshold,
                settings.screenPercent() ? threshold / 100 : 0));
      }
    }
  }

  private void findNamed() {
    // Copies may have equal names, and are then told apart by their parents.
    Map<String, Map<Integer, List<Integer>>> models = new LinkedHashMap<>();
    for (int index = 0; index < nodes.size(); index++) {
      SceneNode node = nodes.get(index);
      if (!node.instances().isEmpty()
          && !grouped.get(index)
          && NameConventions.collider(node.name()).isEmpty()) {
        LevelName name = NameConventions.level(node.name()).orElse(new LevelName(node.name(), -1));
        models
            .computeIfAbsent(name.model(), unused -> new TreeMap<>())
            .computeIfAbsent(name.number(), unused -> new ArrayList<>())
            .add(index);
      }
    }
    for (Map<Integer, List<Integer>> model : models.values()) {
      if (model.containsKey(0)) {
        model.remove(-1);
      }
      List<List<Integer>> ranks = List.copyOf(model.values());
      if (ranks.size() > 1) {
        addNamed(ranks);
      }
    }
  }

  private void addNamed(List<List<Integer>> ranks) {
    List<Integer> finest = ranks.get(0);
    Map<Integer, List<Integer>> byParent = new HashMap<>();
    for (int node : finest) {
      byParent.computeIfAbsent(nodes.get(node).parent(), unused -> new ArrayList<>()).add(node);
    }
    finest.forEach(node -> byParent.put(node, List.of(node)));
    for (int number = 1; number < ranks.size(); number++) {
      Map<Integer, Integer> served = new HashMap<>();
      for (int node : ranks.get(number)) {
        SceneNode level = nodes.get(node);
        boolean near = byParent.containsKey(level.parent());
        List<Integer> owners = byParent.getOrDefault(level.parent(), finest);
        int turn = served.merge(near ? level.parent() : Integer.MIN_VALUE, 1, Integer::sum) - 1;
        int owner = owners.get(Math.min(turn, owners.size() - 1));
        double distance =
            level.details().properties.get(DISTANCE_PROPERTY) instanceof Number given
                ? given.doubleValue() / (source.metresPerUnit() > 0 ? source.metresPerUnit() : 1)
                : 0;
        add(
            node,
            owner,
            shift(level, source.nodes().get(owner)),
            new Coarser(number, level.name(), distance, 0));
      }
    }
  }

  /**
   * Artists often set levels out side by side. Those are stacked by their pivots, or else centres.
   */
  private Vector3d shift(SceneNode level, SceneNode owner) {
    var own = new WorldBox(level);
    WorldBox fine = boxes.computeIfAbsent(owner, unused -> new WorldBox(owner));
    Vector3d apart = fine.centre().sub(own.centre());
    Vector3d pivots =
        owner
            .world()
            .getTranslation(new Vector3d())
            .sub(level.world().getTranslation(new Vector3d()));
    boolean byPivots = apart.distance(pivots) <= fine.radius() / 2;
    if (!kept
        || !own.liesApartFrom(fine)
        || level.instances().stream().anyMatch(instance -> instance.skin() != null)) {
      return new Vector3d();
    }
    report.note(
        ExportCode.DETAIL_LEVELS,
        "`" + level.name() + "` lies apart from `" + owner.name() + "`, and is moved onto it");
    return byPivots ? pivots : apart;
  }

  private void add(int node, int owner, Vector3d shift, Coarser level) {
    if (kept) {
      move(node, owner, shift).forEach(instance -> levels.put(instance, level));
    } else {
      nodes.set(node, nodes.get(node).with(List.of(), NodeDetails.ofScaffolding()));
      dropped++;
    }
  }

  private List<Instance> move(int from, int to, Vector3d shift) {
    SceneNode node = nodes.get(from);
    SceneNode owner = nodes.get(to);
    Matrix4dc relative =
        NodeTransform.isInvertible(owner.world())
            ? owner.world().invertAffine(new Matrix4d()).translate(shift).mul(node.world())
            : new Matrix4d();
    // Copies share a mesh only if their matrices are equal, which rounding would prevent.
    boolean stacked = relative.equals(new Matrix4d(), 1e-5);
    var copies = new ArrayList<Instance>();
    for (Instance old : node.instances()) {
      Matrix4dc geometric =
          stacked ? old.geometric() : relative.mul(old.geometric(), new Matrix4d());
      var copy =
          new Instance(old.mesh(), geometric, old.materials(), old.skin(), old.blendWeights());
      moved.put(old, copy);
      copies.add(copy);
    }
    List<Instance> all = grown.computeIfAbsent(to, unused -> new ArrayList<>(owner.instances()));
    all.addAll(copies);
    nodes.set(to, owner.with(all, owner.details()));
    nodes.set(from, node.with(List.of(), NodeDetails.ofScaffolding()));
    return copies;
  }
}
