package ogx.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import ogx.diagnostic.code.ExportCode;
import ogx.export.OutputOptions.MeshStep;
import ogx.export.SceneConversion.Unnamed;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.export.level.DetailLevels;
import ogx.export.level.DetailLevels.Coarser;
import ogx.export.level.LevelDistances;
import ogx.export.level.LevelNode;
import ogx.export.rig.Clip;
import ogx.export.rig.PoseAnimations;
import ogx.export.vertex.MeshBuilder;
import ogx.io.Refusal;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.scene.Instance;
import ogx.transform.AnimatedBounds;

/** Builds the meshes of one scene, each once, with their levels of detail. */
final class SceneMeshes {
  /** What a mesh is for. */
  enum Role {
    DRAWN,
    COARSER,
    COLLIDER
  }

  /** A level of detail, and the index of its mesh. */
  record Level(float distance, int mesh) {}

  private final MeshBuilder builder;
  private final List<Clip> clips;
  private final Optional<SkeletonBinding> binding;
  private final DetailLevels details;
  private final LevelDistances distances;
  private final Report report;
  private final List<Unnamed> meshes = new ArrayList<>();
  private final Map<List<?>, Integer> shared = new HashMap<>();

  SceneMeshes(
      MeshBuilder builder,
      List<Clip> clips,
      Optional<SkeletonBinding> binding,
      DetailLevels details,
      LevelDistances distances) {
    this.builder = builder;
    this.clips = clips;
    this.binding = binding;
    this.details = details;
    this.distances = distances;
    this.report = builder.report();
  }

  Unnamed get(int mesh) {
    return meshes.get(mesh);
  }

  /** Returns a collider's mesh, or none if the parts have no faces. */
  int addCollider(String name, List<PlacedInstance> parts) {
    return add(name, parts, Role.COLLIDER, Optional.empty());
  }

  /**
   * Returns the mesh of some objects, or none if they have nothing to draw.
   *
   * @param name empty for the whole scene
   * @param objects the parts of each, of all its levels
   * @param scale by which its node enlarges it
   * @param bone the one in whose space it is, if it is an attachment
   */
  int addDrawn(
      String name, List<List<PlacedInstance>> objects, double scale, Optional<String> bone) {
    int mesh = add(name, partsAt(0, objects), Role.DRAWN, bone);
    Map<Integer, List<Coarser>> stated =
        objects.stream()
            .flatMap(List::stream)
            .flatMap(part -> details.of(part.instance()).stream())
            .collect(Collectors.groupingBy(Coarser::number));
    if (mesh == LevelNode.NONE || stated.isEmpty()) {
      return mesh;
    } else if (!get(mesh).levels().isEmpty()) {
      warnOfOtherLevels(name, get(mesh), objects);
      return mesh;
    }
    Bounds bounds = get(mesh).mesh().bounds();
    double radius = scale * bounds.min().distance(bounds.max()) / 2;
    var levels = new ArrayList<Level>();
    float distance = 0;
    for (int number : stated.keySet().stream().sorted().toList()) {
      List<Coarser> own = stated.getOrDefault(number, List.of());
      String wanted =
          objects.size() == 1 && !name.isEmpty() ? own.get(0).name() : name + "_LOD" + number;
      int coarser = add(wanted, partsAt(number, objects), Role.COARSER, Optional.empty());
      distance = distances.of(number, own, radius, distance);
      if (coarser != LevelNode.NONE) {
        levels.add(new Level(distance, coarser));
      }
    }
    meshes.set(mesh, get(mesh).with(get(mesh).mesh(), levels));
    return mesh;
  }

  /** Levels belong to a mesh, so the objects that share one cannot differ in them. */
  private void warnOfOtherLevels(String name, Unnamed mesh, List<List<PlacedInstance>> objects) {
    Integer own = shared.get(key(partsAt(1, objects), Role.COARSER));
    if (own == null || own != mesh.levels().get(0).mesh()) {
      report.note(
          ExportCode.DETAIL_LEVELS,
          "`"
              + name
              + "` shares the mesh of `"
              + mesh.name()
              + "`, and has its levels in place of its own");
    }
  }

  /** An object with fewer levels than the others keeps its coarsest. */
  private List<PlacedInstance> partsAt(int level, List<List<PlacedInstance>> objects) {
    var chosen = new ArrayList<PlacedInstance>();
    for (List<PlacedInstance> parts : objects) {
      int own =
          parts.stream().mapToInt(this::levelOf).filter(each -> each <= level).max().orElse(0);
      parts.stream().filter(part -> levelOf(part) == own).forEach(chosen::add);
    }
    return chosen;
  }

  private int levelOf(PlacedInstance part) {
    return details.of(part.instance()).map(Coarser::number).orElse(0);
  }

  private int add(String name, List<PlacedInstance> parts, Role role, Optional<String> bone) {
    Supplier<Integer> built = () -> build(name, parts, role, bone);
    boolean unique =
        bone.isPresent()
            || parts.stream().anyMatch(part -> part.influences() != null || part.baked() != null);
    return unique ? built.get() : shared.computeIfAbsent(key(parts, role), unused -> built.get());
  }

  private List<?> key(List<PlacedInstance> parts, Role role) {
    return List.of(role, parts.stream().map(this::sharingKey).toList());
  }

  /** Returns what two parts must agree in to share a mesh. A mesh holds its own pose animations. */
  private List<?> sharingKey(PlacedInstance part) {
    Instance instance = part.instance();
    boolean posed = !clips.isEmpty() && !instance.mesh().blendChannels.isEmpty();
    return List.of(
        posed ? instance : instance.mesh(),
        instance.materials(),
        Arrays.stream(part.transform().get(new double[16]))
            .map(value -> value + 0.0)
            .boxed()
            .toList());
  }

  private int build(String name, List<PlacedInstance> parts, Role role, Optional<String> bone) {
    MeshBuilder.Result built = builder.build(parts);
    if (built.surfaces().isEmpty()) {
      return LevelNode.NONE;
    }
    boolean skinned = parts.stream().anyMatch(part -> part.influences() != null);
    Mesh mesh = new PoseAnimations(built.mesh(), built.poseSources()).addTo(clips, skinned);
    Optional<SkeletonBinding> bound = binding.filter(unused -> skinned);
    mesh =
        AnimatedBounds.fit(
            bound.isPresent() ? bound.get().bind(mesh) : mesh,
            bound.map(SkeletonBinding::skeleton));
    meshes.add(
        new Unnamed(
            name, mesh, built.surfaces(), built.formerNames(), skinned, bone, role, List.of()));
    return meshes.size() - 1;
  }

  /** Returns the meshes with generated levels, reordered and with edge lists, as far as asked. */
  List<Unnamed> finish(OutputOptions output) {
    var finished = new ArrayList<Unnamed>();
    for (Unnamed unnamed : meshes) {
      boolean plain = unnamed.role() == Role.DRAWN && unnamed.levels().isEmpty();
      Mesh mesh = apply(output.simplifier().filter(unused -> plain), unnamed.mesh());
      mesh = apply(output.optimiser(), mesh);
      boolean edges = output.edgeLists() && unnamed.role() != Role.COLLIDER;
      finished.add(unnamed.with(edges ? mesh.withFreshEdgeLists() : mesh, unnamed.levels()));
    }
    return finished;
  }

  private Mesh apply(Optional<MeshStep> step, Mesh mesh) {
    return step.isEmpty()
        ? mesh
        : step.get()
            .apply(mesh, report.place(), report.diagnostics())
            .orElseThrow(Refusal::alreadyReported);
  }
}
