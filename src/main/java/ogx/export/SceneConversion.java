package ogx.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.ExportCode;
import ogx.diagnostic.code.FileCode;
import ogx.export.ClipFiles.ClipFile;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.export.base.TimedTake;
import ogx.export.clip.ClipTransfer;
import ogx.export.rig.Clip;
import ogx.export.rig.PoseAnimations;
import ogx.export.rig.Rig;
import ogx.export.surface.ImageFinder;
import ogx.export.surface.ImageLibrary;
import ogx.export.surface.MaterialVariant;
import ogx.export.surface.MaterialVariants;
import ogx.export.vertex.MeshBuilder;
import ogx.io.FileNames;
import ogx.material.Target;
import ogx.mesh.Mesh;
import ogx.scene.Deformation;
import ogx.scene.Frame;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.scene.Take;
import ogx.skeleton.Skeleton;
import ogx.transform.AnimatedBounds;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;

/** Converts one scene, all but the names that must be unique in a whole run. */
final class SceneConversion {
  /** Instances multiply a small file's corners, so the sum has a limit of its own. */
  private static final long MOST_CORNERS = 200_000_000;

  /**
   * A mesh that has no material names or skeleton link yet.
   *
   * @param name its object's, or empty if it is the whole scene
   * @param formerNames for each submesh that was one before, its name there, which may be empty
   * @param bone the bone in whose space it is, if it is an attachment
   */
  record Unnamed(
      String name,
      Mesh mesh,
      List<MaterialVariant> surfaces,
      List<Optional<String>> formerNames,
      boolean skinned,
      Optional<String> bone) {}

  /**
   * A converted scene.
   *
   * @param spots the nodes that place the meshes, or none if there is one mesh for all
   * @param skeleton none if the meshes link to one that the options give
   */
  record Result(
      List<Unnamed> meshes, Optional<Skeleton> skeleton, List<DotScene.PlacedNode> spots) {}

  private final Scene scene;
  private final ExportOptions options;
  private final Report report;
  private final Matrix4dc toOutput;
  private final Frame saved;
  private final List<Clip> clips;
  private final Optional<Rig> rig;
  private final Optional<SkeletonBinding> binding;
  private final MeshBuilder builder;
  private final List<Unnamed> meshes = new ArrayList<>();

  private SceneConversion(
      Path file,
      Scene scene,
      List<ClipFile> clipFiles,
      ExportOptions options,
      ImageLibrary images,
      Report report) {
    this.scene = scene;
    this.options = options;
    this.report = report;
    toOutput = OutputSpace.of(scene, options, report);
    saved = Frame.saved(scene);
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
            given
                .map(skeleton -> SkeletonBinding.namedBones(scene, skeleton))
                .orElseGet(BitSet::new));
    rig = options.isStatic() ? Optional.empty() : Rig.of(scene, toOutput, clips, use, report);
    binding = rig.map(moving -> new SkeletonBinding(moving.skeleton(), given, report));
    var surfaces =
        new MaterialVariants(
            FileNames.stem(file),
            new ImageFinder(file, images, report),
            options.passStyle(),
            report);
    builder = new MeshBuilder(surfaces, options.vertexStyle(), report);
  }

  static Result convert(
      Path file,
      Scene scene,
      List<ClipFile> clips,
      ExportOptions options,
      ImageLibrary images,
      Report report) {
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
    Optional<Result> result =
        scene.draws()
            ? Optional.of(new SceneConversion(file, scene, clips, options, images, report).run())
                .filter(drawn -> !drawn.meshes.isEmpty())
            : Optional.of(scene)
                .filter(unused -> !options.isStatic())
                .flatMap(
                    bones -> new SkeletonConversion(file, options, report).convert(bones, clips))
                .map(skeleton -> new Result(List.of(), Optional.of(skeleton), List.of()));
    return result.orElseThrow(
        () ->
            report.refusal(
                ExportCode.NO_GEOMETRY,
                "the scene has no faces, lines or points to draw",
                scene.takes().stream().anyMatch(Take::hasKeys)
                    ? "it holds only animation, which --static leaves out"
                    : "cameras, lights, bones and curved surfaces alone make no mesh; convert NURBS and patches to polygons"));
  }

  private Result run() {
    List<DotScene.PlacedNode> spots = List.of();
    if (options.perNode()) {
      spots = addMeshPerNode();
    } else {
      addMesh(
          "",
          IntStream.range(0, scene.nodes().size())
              .filter(node -> !isAttachment(node))
              .boxed()
              .flatMap(node -> partsInWorld(node).stream())
              .toList());
    }
    IntStream.range(0, scene.nodes().size())
        .filter(this::isAttachment)
        .forEach(this::addAttachment);
    if (options.qtangents()) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "no shader of Ogre 1.x reads qtangents, so the mesh is black without one of your own",
          "unpack them in your vertex program, or leave out --qtangents");
    }
    new MotionLosses(scene, options, report).report(clips, rig.isPresent(), meshes);
    return new Result(
        meshes, rig.map(Rig::skeleton).filter(unused -> options.rig().skeleton().isEmpty()), spots);
  }

  private boolean isAttachment(int node) {
    return options.rig().attachments()
        && rig.filter(moving -> moving.carriers().containsKey(node)).isPresent();
  }

  private void addAttachment(int node) {
    int carrier = Objects.requireNonNull(rig.orElseThrow().carriers().get(node));
    SkeletonBinding.Attached attached = binding.orElseThrow().attach(partsInWorld(node), carrier);
    addMesh(scene.nodes().get(node).name(), attached.parts(), Optional.of(attached.bone()));
  }

  private List<PlacedInstance> partsInWorld(int index) {
    SceneNode node = scene.nodes().get(index);
    return rig.map(moving -> moving.parts().get(index))
        .orElseGet(
            () ->
                node.instances().stream()
                    .map(
                        instance ->
                            isBaked(instance)
                                ? new PlacedInstance(
                                    node.name(),
                                    instance,
                                    toOutput,
                                    null,
                                    Deformation.of(instance, index, saved))
                                : new PlacedInstance(
                                    node.name(),
                                    instance,
                                    new Matrix4d(toOutput)
                                        .mul(node.world())
                                        .mul(instance.geometric()),
                                    null,
                                    null))
                    .toList());
  }

  private boolean isBaked(Instance instance) {
    return options.isStatic() && (instance.skin() != null || instance.isShaped());
  }

  private List<DotScene.PlacedNode> addMeshPerNode() {
    var spots = new ArrayList<DotScene.PlacedNode>();
    Map<List<?>, Integer> shared = new HashMap<>();
    Matrix4dc fromOutput = toOutput.invertAffine(new Matrix4d());
    for (SceneNode node : scene.nodes()) {
      int index = spots.size();
      if (rig.filter(moving -> moving.parts().containsKey(index)).isPresent()
          || node.instances().stream().anyMatch(this::isBaked)) {
        // Bones work in the world, so they are what places this mesh.
        spots.add(
            new DotScene.PlacedNode(
                node.name(),
                node.parent(),
                NodeTransform.IDENTITY,
                isAttachment(index) ? DotScene.NONE : addMesh(node.name(), partsInWorld(index))));
        continue;
      }
      Placements.Split split =
          Placements.split(new Matrix4d(toOutput).mul(node.world()).mul(fromOutput));
      List<PlacedInstance> parts =
          node.instances().stream()
              .map(
                  instance ->
                      new PlacedInstance(
                          node.name(),
                          instance,
                          new Matrix4d(split.rest()).mul(toOutput).mul(instance.geometric()),
                          null,
                          null))
              .toList();
      int mesh =
          shared.computeIfAbsent(
              parts.stream().map(this::sharingKey).toList(), unused -> addMesh(node.name(), parts));
      spots.add(new DotScene.PlacedNode(node.name(), node.parent(), split.node(), mesh));
    }
    return spots;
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

  /** Returns the new mesh's index, or none if the parts have nothing to draw. */
  private int addMesh(String name, List<PlacedInstance> parts) {
    return addMesh(name, parts, Optional.empty());
  }

  private int addMesh(String name, List<PlacedInstance> parts, Optional<String> bone) {
    MeshBuilder.Result built = builder.build(parts);
    if (built.surfaces().isEmpty()) {
      return DotScene.NONE;
    }
    boolean skinned = parts.stream().anyMatch(part -> part.influences() != null);
    Mesh mesh = new PoseAnimations(built.mesh(), built.poseSources()).addTo(clips, skinned);
    Optional<SkeletonBinding> bound = binding.filter(unused -> skinned);
    mesh =
        AnimatedBounds.fit(
            bound.isPresent() ? bound.get().bind(mesh) : mesh,
            bound.map(SkeletonBinding::skeleton));
    meshes.add(new Unnamed(name, mesh, built.surfaces(), built.formerNames(), skinned, bone));
    return meshes.size() - 1;
  }
}
