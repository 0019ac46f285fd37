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
import ogx.modify.FilePlan.Output;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;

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
    for (FilePlan plan : sound) {
      changes.addAll(plan.guards);
      for (Output output : plan.outputs) {
        if (listed.putIfAbsent(output.identity(), output.path()) == null && !output.isOnDisk()) {
          output.addTo(changes);
        }
      }
    }
    return new Modification.Plan(changes, List.copyOf(listed.values()));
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
    var first = new HashMap<Path, Output>();
    var disputed = new LinkedHashMap<Path, Path>();
    for (FilePlan plan : sound) {
      for (Output output : plan.outputs) {
        Output other = first.putIfAbsent(output.identity(), output);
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
    var unsettling = new LinkedHashMap<Path, Output>();
    sound.stream()
        .flatMap(plan -> plan.outputs.stream())
        .filter(Output::unsettles)
        .forEach(output -> unsettling.putIfAbsent(output.identity(), output));
    var replaced = new ArrayList<Output>();
    for (Output skeleton : unsettling.values()) {
      if (Files.isRegularFile(skeleton.path()) && !skeleton.isOnDisk()) {
        replaced.add(skeleton);
      }
    }
    for (int before = -1; before != sound.size(); ) {
      before = sound.size();
      for (Output skeleton : replaced) {
        if (isWritten(skeleton.identity())) {
          checkUsers(skeleton);
        }
      }
    }
  }

  private void checkUsers(Output skeleton) throws IOException {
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
