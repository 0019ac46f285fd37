package ogx.mesh.remap;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.remap.VertexSet.Motion;
import ogx.mesh.remap.VertexSet.Shape;

/** Takes a mesh apart into {@link VertexSet}s, and puts it together again. */
public final class VertexSets {
  private final Mesh old;
  private final List<SubMeshLevels> parts;

  /** The new index of each old submesh that is left. */
  private final Map<Integer, Integer> subMeshNumbers = new HashMap<>();

  /** The new poses, which still carry their old indices. */
  private final List<Shape> shapes = new ArrayList<>();

  /** For each old pose, its new index under each target that has a copy of it. */
  private final Map<Integer, TreeMap<Integer, Integer>> poseNumbers = new HashMap<>();

  private VertexSets(Mesh old, List<VertexSet> sets) {
    this.old = old;
    parts =
        sets.stream()
            .flatMap(VertexSets::partsWithVertices)
            .sorted(Comparator.comparingInt(SubMeshLevels::index))
            .toList();
    for (int i = 0; i < parts.size(); i++) {
      for (int origin : parts.get(i).origins()) {
        subMeshNumbers.put(origin, i);
      }
    }
    for (VertexSet set : sets) {
      for (Shape shape : set.shapes()) {
        Pose pose = shape.pose();
        shapes.add(
            new Shape(
                shape.index(),
                new Pose(
                    pose.name(), target(set), pose.vertices(), pose.offsets(), pose.normals())));
      }
    }
    shapes.sort(Comparator.comparingInt(Shape::index));
    for (int i = 0; i < shapes.size(); i++) {
      poseNumbers
          .computeIfAbsent(shapes.get(i).index(), unused -> new TreeMap<>())
          .put(shapes.get(i).pose().target(), i);
    }
  }

  /** Changes each set of a mesh by itself. */
  public static Mesh map(Mesh mesh, UnaryOperator<VertexSet> change) {
    return assemble(mesh, of(mesh).stream().map(change).toList());
  }

  /** Returns the shared set, if there is one, and then those of the submeshes. */
  public static List<VertexSet> of(Mesh mesh) {
    var byTarget = new TreeMap<Integer, VertexSet>();
    mesh.sharedGeometry()
        .ifPresent(geometry -> byTarget.put(0, empty(true, geometry, mesh.sharedWeights())));
    List<Lod.Generated> generated =
        levels(mesh).stream()
            .filter(Lod.Generated.class::isInstance)
            .map(Lod.Generated.class::cast)
            .toList();
    for (int i = 0; i < mesh.subMeshes().size(); i++) {
      int index = i;
      SubMesh subMesh = mesh.subMeshes().get(i);
      boolean shared = subMesh.geometry().isEmpty();
      byTarget
          .computeIfAbsent(
              shared ? 0 : i + 1,
              unused -> empty(shared, mesh.geometryOf(subMesh), mesh.weightsOf(subMesh)))
          .parts()
          .add(
              new SubMeshLevels(
                  List.of(i),
                  subMesh,
                  generated.stream()
                      .map(level -> within(level.faces().get(index), mesh.geometryOf(subMesh)))
                      .toList()));
    }
    for (int i = 0; i < mesh.poses().size(); i++) {
      Pose pose = mesh.poses().get(i);
      targeted(byTarget, pose.target()).shapes().add(new Shape(i, pose));
    }
    for (int animation = 0; animation < mesh.animations().size(); animation++) {
      List<VertexAnimation.Track> tracks = mesh.animations().get(animation).tracks();
      for (int i = 0; i < tracks.size(); i++) {
        targeted(byTarget, tracks.get(i).target())
            .motions()
            .add(new Motion(animation, i, tracks.get(i)));
      }
    }
    return List.copyOf(byTarget.values());
  }

  /**
   * Returns the mesh with these sets in place of its own. Submeshes, names, poses and tracks are
   * renumbered, and what belonged to a set or part that is gone goes with it. Edge lists are
   * rebuilt if positions or faces changed. Bounds are left alone.
   */
  public static Mesh assemble(Mesh mesh, List<VertexSet> sets) {
    var assembly = new VertexSets(mesh, sets);
    Optional<VertexSet> shared =
        sets.stream().filter(set -> set.shared() && mesh.sharedGeometry().isPresent()).findFirst();
    Mesh built =
        mesh.withSharedGeometry(shared.map(VertexSet::geometry).orElse(null))
            .withSharedWeights(shared.map(VertexSet::weights).orElse(BoneWeights.NONE))
            .withSubMeshes(assembly.parts.stream().map(SubMeshLevels::subMesh).toList())
            .withSubMeshNames(assembly.names())
            .withLod(mesh.lod().map(assembly::lod).orElse(null))
            .withPoses(assembly.shapes.stream().map(Shape::pose).toList())
            .withAnimations(assembly.animations(sets));
    return mesh.edgeLists().isEmpty() || surface(built).equals(surface(mesh))
        ? built
        : built.withFreshEdgeLists();
  }

  /** Returns the levels of detail from level 1 on. */
  public static List<Lod.Level> levels(Mesh mesh) {
    return mesh.lod().map(Lod::levels).orElse(List.of());
  }

  private static VertexSet empty(boolean shared, Geometry geometry, BoneWeights weights) {
    return new VertexSet(
        shared, geometry, weights, new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  }

  /** What lies outside a buffer's windows is never drawn, and need not be vertex numbers at all. */
  private static Lod.Faces within(Lod.Faces faces, Geometry geometry) {
    return faces.buffer().max() < geometry.vertexCount() ? faces : Lod.Faces.of(faces.indices());
  }

  private static VertexSet targeted(Map<Integer, VertexSet> byTarget, int target) {
    VertexSet set = byTarget.get(target);
    if (set == null) {
      throw new IllegalArgumentException(
          "a pose or track has the target " + target + ", which has no vertices");
    }
    return set;
  }

  private static Stream<SubMeshLevels> partsWithVertices(VertexSet set) {
    return set.parts().stream()
        .map(
            part ->
                part.withSubMesh(
                    set.shared()
                        ? part.subMesh()
                        : part.subMesh().withGeometry(set.geometry()).withWeights(set.weights())));
  }

  /** Returns all that edge lists are built from. */
  public static List<?> surface(Mesh mesh) {
    return List.of(
        mesh.geometries().stream().map(geometry -> geometry.find(Semantic.POSITION)).toList(),
        mesh.subMeshes().stream()
            .map(part -> List.of(part.operation(), part.indices(), part.geometry().isPresent()))
            .toList(),
        levels(mesh));
  }

  private int target(VertexSet set) {
    return set.shared()
        ? 0
        : Objects.requireNonNull(subMeshNumbers.get(set.parts().get(0).index())) + 1;
  }

  private List<SubMeshName> names() {
    var names = new ArrayList<SubMeshName>();
    for (SubMeshName entry : old.subMeshNames()) {
      Integer number = subMeshNumbers.get(entry.subMesh());
      if (number != null) {
        names.add(new SubMeshName(number, entry.name()));
      }
    }
    return names;
  }

  private Lod lod(Lod lod) {
    var levels = new ArrayList<Lod.Level>();
    int generated = 0;
    for (Lod.Level level : lod.levels()) {
      if (level instanceof Lod.Generated) {
        int at = generated++;
        levels.add(
            new Lod.Generated(
                level.value(), parts.stream().map(part -> part.levels().get(at)).toList()));
      } else {
        levels.add(level);
      }
    }
    return new Lod(lod.strategy(), levels);
  }

  private List<VertexAnimation> animations(List<VertexSet> sets) {
    List<List<Motion>> motions =
        old.animations().stream().<List<Motion>>map(unused -> new ArrayList<>()).toList();
    for (VertexSet set : sets) {
      for (Motion motion : set.motions()) {
        motions
            .get(motion.animation())
            .add(
                new Motion(
                    motion.animation(), motion.index(), retargeted(motion.track(), target(set))));
      }
    }
    var animations = new ArrayList<VertexAnimation>();
    for (int i = 0; i < motions.size(); i++) {
      VertexAnimation animation = old.animations().get(i);
      List<VertexAnimation.Track> tracks =
          motions.get(i).stream()
              .sorted(Comparator.comparingInt(Motion::index))
              .map(Motion::track)
              .toList();
      // An animation that lost its tracks stays: code may play it, and others may be based on it.
      animations.add(
          new VertexAnimation(animation.name(), animation.length(), animation.base(), tracks));
    }
    return animations;
  }

  private VertexAnimation.Track retargeted(VertexAnimation.Track track, int target) {
    if (track instanceof MorphTrack morph) {
      return new MorphTrack(target, morph.keys());
    }
    var keys = new ArrayList<PoseKey>();
    for (PoseKey key : ((PoseTrack) track).keys()) {
      var refs = new ArrayList<PoseRef>();
      for (PoseRef ref : key.poses()) {
        TreeMap<Integer, Integer> copies = poseNumbers.get(ref.pose());
        if (copies != null) {
          refs.add(
              new PoseRef(
                  copies.getOrDefault(target, copies.firstEntry().getValue()), ref.influence()));
        }
      }
      keys.add(new PoseKey(key.time(), refs));
    }
    return new PoseTrack(target, keys);
  }
}
