package ogx.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.diagnostic.code.ExportCode;
import ogx.diagnostic.code.FileCode;
import ogx.export.ClipFiles.ClipFile;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.export.base.TimedTake;
import ogx.export.clip.ClipTransfer;
import ogx.export.level.Characters;
import ogx.export.level.DetailLevels;
import ogx.export.level.LevelDistances;
import ogx.export.level.LevelNode;
import ogx.export.level.ObjectChoice;
import ogx.export.level.SceneElements;
import ogx.export.rig.Clip;
import ogx.export.rig.Rig;
import ogx.export.surface.ImageFinder;
import ogx.export.surface.ImageLibrary;
import ogx.export.surface.MaterialVariant;
import ogx.export.surface.MaterialVariants;
import ogx.export.vertex.MeshBuilder;
import ogx.material.Target;
import ogx.mesh.Mesh;
import ogx.scene.Frame;
import ogx.scene.Scene;
import ogx.scene.Take;
import ogx.skeleton.Skeleton;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Converts one scene, all but the names that must be unique in a whole run. */
final class SceneConversion {
  /** Instances multiply a small file's corners, so the sum has a limit of its own. */
  private static final long MOST_CORNERS = 200_000_000;

  /**
   * A mesh that has no material names or skeleton link yet.
   *
   * @param name its object's, or for the whole scene what follows that one's name
   * @param formerNames for each submesh that was one before, its name there, which may be empty
   * @param bone the bone in whose space it is, if it is an attachment
   * @param levels the coarser meshes that take its place
   */
  record Unnamed(
      String name,
      Mesh mesh,
      List<MaterialVariant> surfaces,
      List<Optional<String>> formerNames,
      boolean skinned,
      Optional<String> bone,
      SceneMeshes.Role role,
      List<SceneMeshes.Level> levels) {
    /** Returns whether, in an export of one mesh, its file is named after the scene. */
    boolean followsScene() {
      return bone.isEmpty() && (role != SceneMeshes.Role.COARSER || name.matches("_LOD\\d+"));
    }

    Unnamed with(Mesh otherMesh, List<SceneMeshes.Level> otherLevels) {
      return new Unnamed(name, otherMesh, surfaces, formerNames, skinned, bone, role, otherLevels);
    }
  }

  /**
   * A converted scene.
   *
   * @param spots the nodes that place the meshes, or none if there is one mesh for all
   * @param skeleton none if the meshes link to one that the options give
   */
  record Result(List<Unnamed> meshes, Optional<Skeleton> skeleton, List<LevelNode> spots) {}

  private final Scene scene;
  private final ExportOptions options;
  private final Report report;
  private final Matrix4dc toOutput;
  private final List<Clip> clips;
  private final Optional<Rig> rig;
  private final Optional<SkeletonBinding> binding;
  private final SceneParts parts;
  private final SceneMeshes meshes;
  private final SceneElements elements;

  private SceneConversion(
      Path file,
      DetailLevels details,
      List<ClipFile> clipFiles,
      ExportOptions options,
      ImageLibrary images,
      Report report) {
    this.scene = details.scene();
    this.options = options;
    this.report = report;
    toOutput = OutputSpace.of(scene, options, report);
    List<TimedTake> takes =
        options.isStatic()
            ? List.of()
            : new SceneTakes(scene, options, report)
                .gather(scene.takes(), clipFiles, clip -> ClipTransfer.between(clip, scene));
    clips = Clip.sample(scene, takes, options.sampleRate().orElse(0), toOutput, report);
    Optional<Skeleton> given = options.rig().skeleton();
    var use =
        new Rig.Use(
            !options.perNode(),
            options.target() == Target.JME,
            given.isEmpty(),
            !options.level().nodeAnimation(),
            given
                .map(skeleton -> SkeletonBinding.namedBones(scene, skeleton))
                .orElseGet(BitSet::new));
    rig = options.isStatic() ? Optional.empty() : Rig.of(scene, toOutput, clips, use, report);
    binding = rig.map(moving -> new SkeletonBinding(moving.skeleton(), given, report));
    var surfaces =
        new MaterialVariants(
            options.nameFor(file),
            new ImageFinder(file, images, report),
            options.passStyle(),
            report);
    double unit = toOutput.getScale(new Vector3d()).x;
    parts = new SceneParts(scene, Frame.saved(scene), toOutput, rig, options);
    meshes =
        new SceneMeshes(
            new MeshBuilder(surfaces, options.vertexStyle(), report),
            clips,
            binding,
            details,
            new LevelDistances(options.level().lodDistances(), unit));
    elements =
        new SceneElements(
            unit,
            surfaces.colourSpace(),
            options.level().lightScale(),
            options.target() == Target.JME);
  }

  static Result convert(
      Path file,
      Scene whole,
      List<ClipFile> clips,
      ExportOptions options,
      ImageLibrary images,
      Report report) {
    LevelOptions level = options.level();
    var choice = new ObjectChoice(level.included(), level.excluded(), level.conventions());
    var details =
        new DetailLevels(
            choice.apply(whole, report),
            level.conventions(),
            level.conventions() && level.coarserLevels(),
            report);
    Scene scene = details.scene();
    long corners =
        scene.nodes().stream()
            .flatMap(node -> node.instances().stream())
            .mapToLong(
                instance ->
                    Math.max(instance.mesh().corners.length, instance.mesh().controlPointCount()))
            .sum();
    if (corners > MOST_CORNERS) {
      throw report.refusal(
          FileCode.LIMIT_EXCEEDED,
          "its instances have " + corners + " corners in all, and the limit is " + MOST_CORNERS,
          "split the scene into several files");
    }
    boolean moves = scene.takes().stream().anyMatch(Take::hasKeys);
    // A clip often comes with the camera and lamp that its tool starts with, and is still a clip.
    boolean onlyPlaces =
        options.perNode()
            && (whole.draws() || !moves || level.nodeAnimation())
            && scene.nodes().stream().anyMatch(node -> node.details().holdsAnything());
    Optional<Result> result;
    if (scene.draws() || onlyPlaces) {
      result =
          Optional.of(new SceneConversion(file, details, clips, options, images, report).run())
              .filter(drawn -> onlyPlaces || !drawn.meshes.isEmpty());
    } else if (whole.draws()) {
      throw report.refusal(
          ExportCode.NO_GEOMETRY,
          "none of the chosen objects has anything to draw",
          "look at --include and --exclude");
    } else {
      result =
          Optional.of(scene)
              .filter(unused -> !options.isStatic())
              .flatMap(bones -> new SkeletonConversion(file, options, report).convert(bones, clips))
              .map(skeleton -> new Result(List.of(), Optional.of(skeleton), List.of()));
    }
    return result.orElseThrow(
        () ->
            report.refusal(
                ExportCode.NO_GEOMETRY,
                "the scene has no faces, lines or points to draw",
                moves
                    ? "it holds only animation, which --static leaves out"
                    : "cameras, lights, bones and curved surfaces alone make no mesh; convert NURBS and patches to polygons"));
  }

  private Result run() {
    List<LevelNode> nodes = List.of();
    Set<String> played = Set.of();
    if (options.perNode()) {
      var characters = new Characters(scene);
      var tree = new LevelTree(scene, options.level(), clips, elements, characters, report);
      nodes =
          tree.build(
              new ObjectMeshes(scene, parts, meshes, clips, options.level()).add(characters));
      played = tree.played();
    } else {
      addWholeScene();
      new ObjectLosses(scene, report).reportForOneMesh();
    }
    IntStream.range(0, scene.nodes().size())
        .filter(node -> parts.isAttachment(node) && parts.colliderShape(node).isEmpty())
        .forEach(this::addAttachment);
    if (options.qtangents() && options.target() != Target.OGRE_NEXT) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "no shader of Ogre 1.x reads qtangents, so the mesh is black without one of your own",
          "unpack them in your vertex program, or leave out --qtangents");
    }
    List<Unnamed> finished = meshes.finish(options.output());
    new EntityGroups(options.level(), finished, report).assign(nodes);
    new MotionLosses(scene, options, report).report(clips, played, rig.isPresent(), finished);
    return new Result(
        finished,
        rig.map(Rig::skeleton).filter(unused -> options.rig().skeleton().isEmpty()),
        nodes);
  }

  private void addWholeScene() {
    var drawn = new ArrayList<List<PlacedInstance>>();
    var colliders = new ArrayList<List<PlacedInstance>>();
    for (int node = 0; node < scene.nodes().size(); node++) {
      if (!parts.colliderShape(node).isEmpty()) {
        colliders.add(parts.inWorld(node));
      } else if (!parts.isAttachment(node)) {
        drawn.add(parts.inWorld(node));
      }
    }
    // A file of nothing but colliders is a collision mesh already, and keeps its name.
    boolean draws = meshes.addDrawn("", drawn, 1, Optional.empty()) != LevelNode.NONE;
    if (!colliders.isEmpty()) {
      meshes.addCollider(
          draws ? "_collision" : "", colliders.stream().flatMap(List::stream).toList());
    }
  }

  private void addAttachment(int node) {
    int carrier = Objects.requireNonNull(rig.orElseThrow().carriers().get(node));
    SkeletonBinding.Attached attached = binding.orElseThrow().attach(parts.inWorld(node), carrier);
    meshes.addDrawn(
        scene.nodes().get(node).name(), List.of(attached.parts()), 1, Optional.of(attached.bone()));
  }
}
