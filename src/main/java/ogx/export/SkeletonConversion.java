package ogx.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import ogx.animation.BoneTree;
import ogx.animation.NodeTransform;
import ogx.diagnostic.code.RigCode;
import ogx.export.ClipFiles.ClipFile;
import ogx.export.base.Report;
import ogx.export.base.TimedTake;
import ogx.export.clip.ClipTransfer;
import ogx.export.rig.Clip;
import ogx.export.rig.Rig;
import ogx.geometry.DoublePrecision;
import ogx.io.FileNames;
import ogx.material.Target;
import ogx.scene.Axes;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3dc;

/** Converts a file that holds only animation to a skeleton. */
record SkeletonConversion(Path file, ExportOptions options, Report report) {
  /** Returns nothing if no node moves. */
  Optional<Skeleton> convert(Scene scene, List<ClipFile> clips) {
    var own = new ClipFile(file, scene);
    if (own.takes().isEmpty() && clips.isEmpty()) {
      return Optional.empty();
    } else if (options.rig().skeleton().isPresent()) {
      var all = new ArrayList<>(own.takes().isEmpty() ? List.of() : List.of(own));
      all.addAll(clips);
      return Optional.of(onto(options.rig().skeleton().get(), all));
    }
    List<TimedTake> takes =
        new SceneTakes(scene, options, report)
            .gather(own.takes(), clips, clip -> ClipTransfer.between(clip, scene));
    return rig(scene, takes, OutputSpace.of(scene, options, report))
        .filter(rig -> !rig.animations().isEmpty());
  }

  private Optional<Skeleton> rig(Scene scene, List<TimedTake> takes, Matrix4dc toOutput) {
    List<Clip> clips = Clip.sample(scene, takes, options.sampleRate().orElse(0), toOutput, report);
    var bones = new BitSet();
    bones.set(0, scene.nodes().size());
    // A given skeleton's bones keep their axes.
    boolean realigns = options.target() == Target.JME && options.rig().skeleton().isEmpty();
    return Rig.of(scene, toOutput, clips, new Rig.Use(true, realigns, true, true, bones), report)
        .map(Rig::skeleton);
  }

  /** Returns a skeleton's bones with only the clips' animations, which Ogre can link to it. */
  private Skeleton onto(Skeleton given, List<ClipFile> clips) {
    if (options
        .rig()
        .skeletonLink()
        .orElseThrow()
        .equalsIgnoreCase(FileNames.stem(file) + ".skeleton")) {
      throw report.refusal(
          RigCode.SKELETON_MISMATCH,
          "its animations would be written under the name of the skeleton that they are for",
          "give the file another name");
    }
    var tree = new BoneTree(given);
    int[] handles = tree.parentsFirst();
    Scene bones = asScene(given, tree);
    List<TimedTake> takes =
        new SceneTakes(bones, options, report)
            .gather(List.of(), clips, clip -> OutputSpace.of(clip, options, report));
    Skeleton played = rig(bones, takes, new Matrix4d()).orElse(Skeleton.of(List.of()));
    if (played.animations().isEmpty() || !sameTree(played, bones)) {
      throw report.refusal(
          RigCode.SKELETON_MISMATCH,
          played.animations().isEmpty()
              ? "its takes move no bone of the skeleton"
              : "its takes shrink a bone to nothing without its children, which the skeleton cannot follow",
          "");
    }
    var animations = new ArrayList<Animation>();
    for (Animation animation : played.animations()) {
      List<Track> tracks =
          animation.tracks().stream()
              .map(track -> forBone(track, handles[track.bone()], given, tree))
              .toList();
      animations.add(new Animation(animation.name(), animation.length(), animation.base(), tracks));
    }
    return Skeleton.of(given.bones()).withBlendMode(given.blendMode()).withAnimations(animations);
  }

  private Scene asScene(Skeleton skeleton, BoneTree tree) {
    var nodes = new ArrayList<SceneNode>();
    int[] nodeOf = new int[skeleton.bones().size()];
    for (int handle : tree.parentsFirst()) {
      Bone bone = skeleton.bones().get(handle);
      NodeTransform bind = tree.bind().get(handle);
      nodeOf[handle] = nodes.size();
      nodes.add(
          new SceneNode(
              bone.name(),
              bone.parent() == Bone.NO_PARENT ? SceneNode.NO_PARENT : nodeOf[bone.parent()],
              new Matrix4d().translation(bind.translation()).rotate(bind.rotation()),
              List.of()));
    }
    return new Scene(
        options.rig().skeletonFile().orElseThrow().toString(), nodes, List.of(), Axes.Y_UP, 0, 0);
  }

  private static boolean sameTree(Skeleton skeleton, Scene scene) {
    return skeleton.bones().stream()
        .map(Bone::parent)
        .toList()
        .equals(scene.nodes().stream().map(SceneNode::parent).toList());
  }

  /** A key's translation is in its parent's space, which the given skeleton may scale. */
  private static Track forBone(Track track, int handle, Skeleton given, BoneTree tree) {
    int parent = given.bones().get(handle).parent();
    Vector3dc scale =
        (parent == Bone.NO_PARENT ? NodeTransform.IDENTITY : tree.bind().get(parent)).scale();
    return new Track(
        handle,
        track.keys().stream()
            .map(
                key ->
                    new Keyframe(
                        key.time(),
                        DoublePrecision.vec3(DoublePrecision.vector(key.translation()).div(scale)),
                        key.rotation(),
                        key.scale()))
            .toList());
  }
}
