package ogx.export;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ogx.animation.BoneNames;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.RigCode;
import ogx.export.ClipFiles.ClipFile;
import ogx.export.base.Report;
import ogx.export.base.TimedTake;
import ogx.export.clip.ClipTransfer;
import ogx.export.clip.RootMotion;
import ogx.scene.Scene;
import ogx.scene.Take;
import org.joml.Matrix4dc;

/** Gathers the takes of a scene and its clips, and cuts and names them as the options ask. */
record SceneTakes(Scene scene, ExportOptions options, Report report) {
  /**
   * Returns the takes that become animations.
   *
   * @param own those of the scene's own file
   * @param toScene from a clip's world to the scene's
   */
  List<TimedTake> gather(List<Take> own, List<ClipFile> clips, Function<Scene, Matrix4dc> toScene) {
    RigOptions rig = options.rig();
    boolean composed = !clips.isEmpty() || !rig.cuts().isEmpty();
    List<TimedTake> takes = new ArrayList<>();
    for (Take take : own) {
      if (take.hasKeys() || !composed) {
        takes.add(new TimedTake(take, scene.frameRate()));
      }
    }
    for (ClipFile clip : clips) {
      var about = new Report(Place.of(clip.path().toString()), report.diagnostics());
      if (clip.takes().isEmpty()) {
        about.warning(
            RigCode.TAKE_DROPPED, "it has no take with keys, so it adds no animation", "");
      } else {
        new ClipTransfer(scene, clip.scene(), about)
            .transfer(clip.takes(), toScene.apply(clip.scene()))
            .forEach(take -> takes.add(new TimedTake(take, clip.scene().frameRate())));
      }
    }
    // A run may hold scenes that do not move beside the character that the options are meant for.
    if (takes.stream().noneMatch(timed -> timed.take().hasKeys())) {
      if (!rig.cuts().isEmpty() || !rig.renames().isEmpty()) {
        report.warning(RigCode.BAD_CLIP, "the scene has no take with keys to cut or rename", "");
      }
      return takes;
    }
    List<TimedTake> named = renamed(cut(takes));
    if (rig.rootMotion() == RigOptions.RootMotion.KEEP) {
      return named;
    }
    var motion = new RootMotion(scene);
    return named.stream().map(timed -> timed.with(motion.remove(timed.take(), report))).toList();
  }

  private List<TimedTake> cut(List<TimedTake> takes) {
    var whole = new ArrayList<>(takes);
    var pieces = new ArrayList<TimedTake>();
    for (RigOptions.Cut cut : options.rig().cuts()) {
      List<TimedTake> meant =
          takes.stream()
              .filter(take -> cut.take().isEmpty() || isCalled(take, cut.take()))
              .toList();
      if (meant.size() != 1) {
        throw report.refusal(
            RigCode.BAD_CLIP,
            meant.isEmpty()
                ? "there is no take `" + cut.take() + "` to cut `" + cut.name() + "` from"
                : "the clip `"
                    + cut.name()
                    + "` could be cut from any of "
                    + meant.size()
                    + " takes",
            "write --clip NAME=TAKE:FIRST-LAST; the takes are " + list(takes));
      }
      whole.remove(meant.get(0));
      pieces.add(
          meant
              .get(0)
              .cut(cut.name(), cut.first(), cut.last(), options.sampleRate().orElse(0), report));
    }
    whole.addAll(pieces);
    return whole;
  }

  private List<TimedTake> renamed(List<TimedTake> takes) {
    Map<String, String> renames = options.rig().renames();
    var used = new HashSet<String>();
    var named = new ArrayList<TimedTake>();
    for (TimedTake timed : takes) {
      String old = timed.take().name();
      String key = renames.containsKey(old) ? old : withoutPrefix(old);
      used.add(key);
      String kept = options.rig().dropsPrefix() ? withoutPrefix(old) : old;
      named.add(timed.with(timed.take().withName(renames.getOrDefault(key, kept))));
    }
    for (String old : renames.keySet()) {
      if (!used.contains(old)) {
        report.warning(
            RigCode.BAD_CLIP,
            "there is no take `" + old + "` to rename",
            "the takes are " + list(takes));
      }
    }
    return named;
  }

  private static boolean isCalled(TimedTake timed, String name) {
    return timed.take().name().equals(name) || withoutPrefix(timed.take().name()).equals(name);
  }

  private static String withoutPrefix(String take) {
    String rest = take.substring(take.indexOf('|') + 1);
    return rest.isEmpty() ? take : rest;
  }

  private static String list(List<TimedTake> takes) {
    return BoneNames.list(takes.stream().map(timed -> timed.take().name()).toList());
  }
}
