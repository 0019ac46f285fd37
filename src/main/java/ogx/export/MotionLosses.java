package ogx.export;

import java.util.List;
import java.util.Set;
import ogx.animation.BoneNames;
import ogx.diagnostic.code.ExportCode;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.Report;
import ogx.export.rig.Clip;
import ogx.material.Target;
import ogx.scene.Instance;
import ogx.scene.Scene;
import ogx.scene.SceneNode;

/** Says which of a scene's takes and shapes its export does not hold. */
record MotionLosses(Scene scene, ExportOptions options, Report report) {
  /** {@code played} are the takes in which scene nodes have keys. */
  void report(
      List<Clip> clips, Set<String> played, boolean rigged, List<SceneConversion.Unnamed> meshes) {
    List<String> keyed = clips.stream().filter(Clip::hasKeys).map(Clip::name).toList();
    if (options.rig().skeleton().isPresent() && !rigged) {
      report.warning(
          RigCode.BONES_UNMATCHED,
          "the scene has no skin, and no node with the name of a bone, so it links to no skeleton",
          "");
    } else if (options.rig().skeleton().isPresent() && !keyed.isEmpty()) {
      report.note(
          RigCode.TAKE_DROPPED,
          "the skeleton keeps its own animations, so the bones' keys in "
              + BoneNames.list(keyed)
              + " are left out");
    }
    for (Clip clip : clips) {
      if (clip.hasKeys()
          && !rigged
          && !played.contains(clip.name())
          && meshes.stream().allMatch(unnamed -> unnamed.mesh().poses().isEmpty())) {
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
          && node.instances().stream().anyMatch(Instance::isShaped)) {
        report.note(
            RigCode.SAVED_POSE_DROPPED,
            "`"
                + node.name()
                + "` was saved with blend shapes applied, and its mesh is at rest; --static keeps them");
      }
    }
    if (options.qtangents() && rigged) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "Ogre cannot skin qtangents in software",
          "skin this mesh in a vertex program, or leave out --qtangents");
    }
  }
}
