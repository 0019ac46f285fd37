package ogx.modify;

import static ogx.io.Nearness.identity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import org.jspecify.annotations.Nullable;

/** Checks the plans of all inputs as a whole, and joins those that hold into one change set. */
final class BatchPlan {
  private final SkeletonLinks links;
  private final Set<FilePlan> sound;
  private final Diagnostics diagnostics;

  /** The plans that write each file, which is known by its identity. */
  private final Map<Path, List<FilePlan>> writers = new LinkedHashMap<>();

  BatchPlan(SkeletonLinks links, List<FilePlan> plans, Diagnostics diagnostics) {
    this.links = links;
    this.sound = new LinkedHashSet<>(plans);
    this.diagnostics = diagnostics;
    for (FilePlan plan : plans) {
      plan.outputs.forEach(
          output ->
              writers.computeIfAbsent(output.identity(), unused -> new ArrayList<>()).add(plan));
    }
  }

  Modification.Plan build() throws IOException {
    refuseMissingNames();
    refuseClashes();
    refuseStranding();
    var changes = new ChangeSet();
    var listed = new LinkedHashMap<Path, Path>();
    var ownOutputs = new HashMap<Path, PlannedFile>();
    sound.forEach(plan -> ownOutputs.put(plan.outputs.get(0).origin(), plan.outputs.get(0)));
    for (FilePlan plan : sound) {
      changes.addAll(plan.guards);
      for (PlannedFile output : plan.outputs) {
        if (!output.equals(plan.outputs.get(0))
            && isSpareCopy(output, ownOutputs.get(output.origin()))) {
          continue;
        }
        warnOfLinkThroughFolders(plan, output);
        if (listed.putIfAbsent(output.identity(), output.path()) == null && !output.isOnDisk()) {
          output.addTo(changes);
        }
      }
    }
    return new Modification.Plan(changes, List.copyOf(listed.values()));
  }

  /**
   * A skeleton that is an input too keeps its own place in the output, and needs no copy beside its
   * meshes: Ogre would find two files of one name. A copy that is there already is kept up to date.
   */
  private static boolean isSpareCopy(PlannedFile copy, @Nullable PlannedFile own) {
    return own != null
        && !own.identity().equals(copy.identity())
        && own.isTwinOf(copy)
        && !Files.exists(copy.path());
  }

  private void warnOfLinkThroughFolders(FilePlan plan, PlannedFile output) {
    String link = plan.linksThroughFolders.get(output.identity());
    if (link != null && !Resource.of(output.path()).isNamed(link, /* anyCase= */ false)) {
      diagnostics.warning(
          ModifyCode.SKELETON_NOT_FOUND,
          plan.place,
          "the link `"
              + link
              + "` has folders in it, so Ogre will not find "
              + output.path()
              + " by it",
          "move that file to where the link leads, or give a plain name with --skeleton-link");
    }
  }

  private void refuseMissingNames() {
    var names = new NameTally();
    sound.forEach(plan -> names.addAll(plan.names));
    if (!sound.isEmpty() && names.reportMissing(sound.iterator().next().place, diagnostics)) {
      sound.clear();
    }
  }

  /** Inputs may share an output, as meshes share a skeleton, if they agree on its content. */
  private void refuseClashes() {
    var first = new HashMap<Path, PlannedFile>();
    var disputed = new LinkedHashMap<Path, Path>();
    for (FilePlan plan : sound) {
      for (PlannedFile output : plan.outputs) {
        PlannedFile other = first.putIfAbsent(output.identity(), output);
        if (other != null && !Arrays.equals(other.bytes(), output.bytes())) {
          disputed.put(output.identity(), output.path());
        }
      }
    }
    disputed.forEach(
        (identity, path) ->
            refuseWriters(
                identity,
                FileCode.OUTPUT_CLASH,
                "another input needs " + path + " to have other content",
                ""));
  }

  /** Refuses each input whose skeleton has a user that will not change, until none is left. */
  private void refuseStranding() throws IOException {
    var unsettling = new LinkedHashMap<Path, PlannedFile>();
    sound.stream()
        .flatMap(plan -> plan.outputs.stream())
        .filter(PlannedFile::unsettles)
        .forEach(output -> unsettling.putIfAbsent(output.identity(), output));
    var replaced = new ArrayList<PlannedFile>();
    for (PlannedFile skeleton : unsettling.values()) {
      if (Files.isRegularFile(skeleton.path()) && !skeleton.isOnDisk()) {
        replaced.add(skeleton);
      }
    }
    for (int before = -1; before != sound.size(); ) {
      before = sound.size();
      for (PlannedFile skeleton : replaced) {
        if (isWritten(skeleton.identity())) {
          checkUsers(skeleton);
        }
      }
    }
  }

  private void checkUsers(PlannedFile skeleton) throws IOException {
    List<Resource> stranded =
        links.users(skeleton.path()).entrySet().stream()
            .filter(user -> !isWritten(user.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    Optional<Resource> zipped = stranded.stream().filter(user -> user.file().isEmpty()).findFirst();
    List<Diagnostic> unread = links.unreadUsers(skeleton.path());
    String ownSkeleton = "give a mesh its own skeleton with --skeleton-link NEW.skeleton";
    if (zipped.isPresent()) {
      refuseWriters(
          skeleton.identity(),
          FileCode.HELD_BACK,
          "it is not changed, since "
              + zipped.get()
              + " uses "
              + skeleton.path()
              + " too, and lies in a zip",
          "unpack the zip, or " + ownSkeleton);
    } else if (!stranded.isEmpty()) {
      refuseWriters(
          skeleton.identity(),
          ModifyCode.SHARED_SKELETON,
          skeleton.path()
              + " would no longer fit "
              + stranded.get(0)
              + (stranded.size() > 1 ? " and " + (stranded.size() - 1) + " more" : ""),
          "name them all, with --in-place or --out-dir; or " + ownSkeleton);
    } else if (!unread.isEmpty()) {
      refuseWriters(
          skeleton.identity(),
          FileCode.HELD_BACK,
          "it is not changed, since "
              + unread.get(0).place().file()
              + " cannot be read and may use "
              + skeleton.path()
              + " too",
          "mend that file (" + unread.get(0).message() + ") or move it away; or " + ownSkeleton);
    }
  }

  private boolean isWritten(Path identity) {
    return writers.getOrDefault(identity, List.of()).stream().anyMatch(sound::contains);
  }

  private void refuseWriters(Path identity, Code code, String message, String hint) {
    for (FilePlan plan : writers.getOrDefault(identity, List.of())) {
      if (sound.remove(plan)) {
        diagnostics.error(code, plan.place, message, hint);
      }
    }
  }
}
