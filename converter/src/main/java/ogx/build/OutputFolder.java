package ogx.build;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ogx.build.state.BuildState;
import ogx.build.state.BuildState.Output;
import ogx.build.state.BuiltScene;
import ogx.build.state.Disk;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.BuildCode;
import ogx.diagnostic.code.FileCode;
import ogx.export.Export;
import ogx.export.NameRegister;
import ogx.files.ExportFiles;
import ogx.io.Nearness;
import ogx.resource.ChangeSet;
import ogx.resource.Staging;

/** A folder that one or more jobs fill. It knows which of its files are the build's own. */
final class OutputFolder {
  final Path path;
  final String key;
  final NameRegister register = new NameRegister();
  final BuildState.Folder state;

  private final BuildRun run;
  private final Disk disk;
  private final Path identity;
  private final Set<String> scenes = new HashSet<>();
  private final Map<String, Map.Entry<String, Path>> givers = new HashMap<>();

  /**
   * Whether some job's scenes, or what they need, are unknown, so that nothing can be called stale.
   */
  private boolean incomplete;

  OutputFolder(Path path, BuildRun run, BuildState whole) {
    this.path = path;
    this.run = run;
    this.disk = run.disk;
    this.key = disk.key(path);
    this.state = whole.folder(key);
    this.identity = Nearness.identity(path);
  }

  boolean isAt(Path identity) {
    return this.identity.equals(identity);
  }

  /** Returns the key under which a scene is kept. Two jobs may both export one file. */
  String enrol(Path scene) {
    String id = disk.key(scene);
    while (!scenes.add(id)) {
      id += "/again";
    }
    return id;
  }

  void markIncomplete() {
    incomplete = true;
  }

  /** Returns whether the folder holds these files, with these digests. */
  boolean holds(Map<String, String> files) {
    boolean same = true;
    for (Map.Entry<String, String> file : files.entrySet()) {
      same &= digestOf(file.getKey()).equals(file.getValue());
    }
    return same;
  }

  private String digestOf(String name) {
    return disk.digest(Disk.child(key, name));
  }

  /** Stages an export's files, unless the run only verifies, and returns their digests by name. */
  Map<String, String> stage(Export export, Staging staging, Diagnostics diagnostics)
      throws IOException {
    var digests = new LinkedHashMap<String, String>();
    var changes = new ChangeSet();
    Set<String> kept = keptScripts(export);
    kept.forEach(name -> digests.put(name, digestOf(name)));
    for (ChangeSet.Step step : ExportFiles.plan(export, path, diagnostics).steps()) {
      Path file = step.file();
      String name = String.valueOf(file.getFileName());
      if (step.action() != ChangeSet.Action.WRITE) {
        continue;
      } else if (run.verifies) {
        digests.put(name, Disk.copy(step.content(), OutputStream.nullOutputStream()));
        continue;
      }
      changes.write(file, out -> digests.put(name, Disk.copy(step.content(), out)));
      if (!digestOf(name).equals(Disk.MISSING)) {
        changes
            .watch(file)
            .guard(file, () -> kept.contains(name) ? Optional.empty() : backupReason(name));
      }
    }
    if (!diagnostics.hasErrors()) {
      staging.add(changes, diagnostics);
    }
    return digests;
  }

  /** Returns the scripts that an export only adds to, since they are there to be edited. */
  static Set<String> keptScripts(Export export) {
    return export.output().keptMaterials() ? export.scripts().keySet() : Set.of();
  }

  private Optional<String> backupReason(String name) throws IOException {
    Output known = state.outputs().get(name);
    boolean own = known != null && known.digest().equals(digestOf(name));
    return own || Files.size(path.resolve(name)) == 0
        ? Optional.empty()
        : Optional.of(known == null ? "no build wrote it" : "it is not as the last build left it");
  }

  /** Reports a file that an earlier scene gives too, as one of another job's options can. */
  void reserve(Set<String> files, Path scene, Diagnostics diagnostics) {
    for (String name : files) {
      Map.Entry<String, Path> other =
          givers.putIfAbsent(name.toLowerCase(Locale.ROOT), Map.entry(name, scene));
      if (other != null) {
        diagnostics.error(
            FileCode.OUTPUT_CLASH,
            Place.of(scene.toString()),
            "both it and "
                + other.getValue()
                + " give "
                + path.resolve(name)
                + (other.getKey().equals(name) ? "" : " (letter case does not count)"),
            "rename one of them, put the tables with per-node last, or give each table an out-dir");
      }
    }
  }

  /** Reports what stands against putting some staged files in place. */
  void vet(Map<String, String> files, Path scene, Diagnostics diagnostics) {
    files.forEach(
        (name, digest) -> {
          Place place = Place.of(path.resolve(name).toString());
          boolean missing = digestOf(name).equals(Disk.MISSING);
          if (digestOf(name).equals(digest)) {
            return;
          } else if (run.verifies) {
            run.report.written.add(path.resolve(name));
            diagnostics.error(
                BuildCode.OUT_OF_DATE,
                place,
                missing ? "it is missing" : "it is not what " + scene + " now gives");
          } else if (!missing && isSource(name)) {
            diagnostics.error(
                FileCode.OUTPUT_CLASH,
                place,
                "the build reads this file, and " + scene + " would replace it",
                "choose an out-dir that holds no sources");
          }
        });
  }

  private boolean isSource(String name) {
    return !state.outputs().containsKey(name) && run.wasRead(path.resolve(name));
  }

  /** Takes note of files that have been committed. */
  void adopt(Map<String, String> files, Set<String> images, Set<String> keptScripts) {
    files.forEach(
        (name, digest) -> {
          Output known = state.outputs().get(name);
          String before = digestOf(name);
          boolean edited =
              !before.equals(Disk.MISSING) && (known == null || !known.digest().equals(before));
          if (!before.equals(digest)) {
            disk.wrote(Disk.child(key, name), digest);
            run.report.written.add(path.resolve(name));
          }
          if (edited && keptScripts.contains(name)) {
            state.outputs().remove(name);
          } else if (!before.equals(digest)) {
            state.outputs().put(name, new Output(digest, true));
          } else if (!isSource(name)) {
            // Only an export gives the very bytes of a mesh, but anyone can copy an image.
            boolean own = known == null ? !images.contains(name) : known.removable();
            state.outputs().put(name, new Output(digest, own));
          }
        });
  }

  /** Looks again at the folder's own stamp, which even a temporary file changes. */
  void settle() {
    disk.wrote(key, "");
  }

  /** Removes the files that no scene gives any longer, if they are as a build wrote them. */
  void removeStale(Diagnostics diagnostics) throws IOException {
    if (incomplete) {
      return;
    }
    run.stateChanged |= state.scenes().keySet().retainAll(scenes);
    var stale = new LinkedHashMap<>(state.outputs());
    var wanted = new HashMap<String, String>();
    for (BuiltScene scene : state.scenes().values()) {
      for (String name : scene.outputs().keySet()) {
        stale.remove(name);
        wanted.put(name.toLowerCase(Locale.ROOT), name);
      }
    }
    var changes = new ChangeSet();
    for (Map.Entry<String, Output> old : stale.entrySet()) {
      if (!isRespelt(old.getKey(), wanted)
          && mayRemove(old.getKey(), old.getValue(), diagnostics)) {
        changes.watch(path.resolve(old.getKey())).delete(path.resolve(old.getKey()));
      }
    }
    List<Path> files = changes.steps().stream().map(ChangeSet.Step::file).toList();
    if (run.verifies) {
      run.report.removed.addAll(files);
      for (Path file : files) {
        diagnostics.error(
            BuildCode.OUT_OF_DATE, Place.of(file.toString()), "no scene gives it any longer");
      }
    } else if (!stale.isEmpty() && changes.commit(diagnostics)) {
      run.report.removed.addAll(files);
      files.forEach(file -> disk.wrote(disk.key(file), Disk.MISSING));
      state.outputs().keySet().removeAll(stale.keySet());
      run.stateChanged = true;
      settle();
    }
  }

  /** Where letter case is ignored, the stale {@code Crate.mesh} is the new {@code crate.mesh}. */
  private boolean isRespelt(String name, Map<String, String> wanted) throws IOException {
    String other = wanted.get(name.toLowerCase(Locale.ROOT));
    return other != null
        && Files.exists(path.resolve(name))
        && Files.exists(path.resolve(other))
        && Files.isSameFile(path.resolve(name), path.resolve(other));
  }

  private boolean mayRemove(String name, Output output, Diagnostics diagnostics) {
    String digest = digestOf(name);
    if (digest.equals(Disk.MISSING)) {
      return false;
    }
    String reason =
        !digest.equals(output.digest())
            ? "it was changed after the build wrote it"
            : !output.removable()
                ? "it was there before the build"
                : run.wasRead(path.resolve(name)) ? "the build reads it" : "";
    if (!reason.isEmpty()) {
      diagnostics.warning(
          BuildCode.STALE_FILE_KEPT,
          Place.of(path.resolve(name).toString()),
          "no scene gives this file any longer, but it stays, since " + reason,
          "delete it if nothing needs it");
    }
    return reason.isEmpty();
  }
}
