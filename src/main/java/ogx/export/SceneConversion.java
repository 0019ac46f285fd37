package ogx.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.ExportCode;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.export.rig.Clip;
import ogx.export.rig.PoseAnimations;
import ogx.export.rig.Rig;
import ogx.export.surface.ImageFinder;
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
import ogx.skeleton.Skeleton;
import org.joml.Matrix3d;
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
   */
  record Unnamed(String name, Mesh mesh, List<MaterialVariant> surfaces, boolean skinned) {}

  /**
   * A converted scene.
   *
   * @param spots the nodes that place the meshes, or none if there is one mesh for all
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
  private final MeshBuilder builder;
  private final List<Unnamed> meshes = new ArrayList<>();

  private SceneConversion(Path file, Scene scene, ExportOptions options, Report report) {
    this.scene = scene;
    this.options = options;
    this.report = report;
    toOutput = toOutput();
    saved = Frame.saved(scene);
    clips =
        options.isStatic()
            ? List.of()
            : Clip.sample(scene, options.sampleRate().orElse(0), toOutput, report);
    rig =
        options.isStatic()
            ? Optional.empty()
            : Rig.of(
                scene,
                toOutput,
                clips,
                new Rig.Use(!options.perNode(), options.target() == Target.JME),
                report);
    var surfaces =
        new MaterialVariants(
            FileNames.stem(file),
            new ImageFinder(file, options.resources(), report),
            options.passStyle(),
            report);
    builder = new MeshBuilder(surfaces, options.vertexStyle(), report);
  }

  static Result convert(Path file, Scene scene, ExportOptions options, Report report) {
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
    Result result = corners == 0 ? null : new SceneConversion(file, scene, options, report).run();
    if (result == null || result.meshes.isEmpty()) {
      throw report.refusal(
          ExportCode.NO_GEOMETRY,
          "the scene has no faces, lines or points to draw",
          "cameras, lights, bones and curved surfaces alone make no mesh; convert NURBS and patches to polygons");
    }
    return result;
  }

  private Result run() {
    List<DotScene.PlacedNode> spots = List.of();
    if (options.perNode()) {
      spots = addMeshPerNode();
    } else {
      addMesh(
          "",
          IntStream.range(0, scene.nodes().size())
              .boxed()
              .flatMap(node -> partsInWorld(node).stream())
              .toList());
    }
    reportLosses();
    return new Result(meshes, rig.map(Rig::skeleton), spots);
  }

  private Matrix4dc toOutput() {
    var matrix = new Matrix4d();
    if (options.axes() != ExportOptions.Axes.KEEP) {
      matrix.set(
          new Matrix3d(scene.axes().right(), scene.axes().up(), scene.axes().front()).transpose());
      matrix.scaleLocal(1, 1, options.axes() == ExportOptions.Axes.LEFT_HANDED ? -1 : 1);
    }
    double scale = options.scale();
    if (options.metresPerUnit().isPresent()) {
      if (scene.metresPerUnit() > 0) {
        scale *= scene.metresPerUnit() / options.metresPerUnit().getAsDouble();
      } else {
        report.warning(
            ExportCode.UNKNOWN_UNITS,
            "the file does not say which units it uses, so they stay as they are",
            "use --scale for it");
      }
    }
    return matrix.scale(scale);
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
    return options.isStatic() && (instance.skin() != null || isShaped(instance));
  }

  private static boolean isShaped(Instance instance) {
    return Arrays.stream(instance.blendWeights()).anyMatch(weight -> weight != 0);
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
                addMesh(node.name(), partsInWorld(index))));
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
    MeshBuilder.Result built = builder.build(parts);
    if (built.surfaces().isEmpty()) {
      return DotScene.NONE;
    }
    boolean skinned = parts.stream().anyMatch(part -> part.influences() != null);
    Mesh mesh = new PoseAnimations(built.mesh(), built.poseSources()).addTo(clips, skinned);
    meshes.add(new Unnamed(name, mesh, built.surfaces(), skinned));
    return meshes.size() - 1;
  }

  private void reportLosses() {
    for (Clip clip : clips) {
      if (clip.hasKeys()
          && rig.isEmpty()
          && meshes.stream().allMatch(unnamed -> unnamed.mesh.poses().isEmpty())) {
        report.note(
            RigCode.TAKE_DROPPED, "take `" + clip.name() + "` moves nothing that is exported");
      }
    }
    for (SceneNode node : options.isStatic() ? List.<SceneNode>of() : scene.nodes()) {
      if (options.target() == Target.JME
          && node.instances().stream()
              .anyMatch(instance -> !instance.mesh().blendChannels.isEmpty())) {
        report.warning(
            ExportCode.NOT_EXPRESSIBLE,
            "the blend shapes of `"
                + node.name()
                + "` are left out, as jMonkeyEngine loads no poses",
            "");
      } else if (clips.stream().noneMatch(Clip::hasKeys)
          && node.instances().stream().anyMatch(SceneConversion::isShaped)) {
        report.note(
            RigCode.SAVED_POSE_DROPPED,
            "`"
                + node.name()
                + "` was saved with blend shapes applied, and its mesh is at rest; --static keeps them");
      }
    }
    if (options.qtangents() && rig.isPresent()) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "Ogre cannot skin qtangents in software",
          "skin this mesh in a vertex program, or leave out --qtangents");
    }
  }
}
