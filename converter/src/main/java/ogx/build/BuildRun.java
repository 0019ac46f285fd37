package ogx.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import ogx.build.state.BuildState;
import ogx.build.state.BuiltScene;
import ogx.build.state.Disk;
import ogx.build.state.Stamps;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.BuildCode;
import ogx.diagnostic.code.CheckCode;
import ogx.export.ExportOptions;
import ogx.io.FileNames;
import ogx.io.IoReasons;
import ogx.io.Nearness;
import ogx.io.Refusal;
import ogx.material.Target;
import ogx.project.Configuration;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.resource.Staging;

/** One pass over all jobs of a project, and what they have in common. */
final class BuildRun {
  /** The scenes of a job whose output is right, and so can be checked. */
  record Finished(OutputFolder folder, Target target, List<Path> lookIn, List<BuiltScene> scenes) {}

  final Disk disk;
  final Workers workers;
  final boolean verifies;
  final boolean forces;
  final BuildReport report = new BuildReport();
  final List<OutputFolder> folders = new ArrayList<>();
  final List<Finished> finished = new ArrayList<>();
  boolean stateChanged;

  private final String release;
  private final BuildState state;
  private final Map<String, Set<String>> readByName = new ConcurrentHashMap<>();
  private final Map<String, Path> identities = new ConcurrentHashMap<>();

  BuildRun(
      String release,
      Disk disk,
      BuildState state,
      Workers workers,
      boolean verifies,
      boolean forces) {
    this.release = release;
    this.disk = disk;
    this.state = state;
    this.workers = workers;
    this.verifies = verifies;
    this.forces = forces;
  }

  void run(List<ExportJob> jobs, Configuration configuration, Diagnostics diagnostics)
      throws IOException {
    // No job may take the output of a later one for a source.
    jobs.forEach(this::folderOf);
    for (ExportJob job : jobs) {
      if (!run(job, configuration, diagnostics)) {
        folderOf(job).markIncomplete();
      }
    }
    for (OutputFolder folder : folders) {
      folder.removeStale(diagnostics);
    }
    forgetOtherFolders(diagnostics);
  }

  private OutputFolder folderOf(ExportJob job) {
    Path identity = Nearness.identity(job.folder);
    if (folders.stream().noneMatch(folder -> folder.isAt(identity))) {
      folders.add(new OutputFolder(job.folder, this, state));
    }
    return folders.stream().filter(folder -> folder.isAt(identity)).findFirst().orElseThrow();
  }

  /** Returns whether the job's scenes and options could be found out. */
  private boolean run(ExportJob job, Configuration configuration, Diagnostics diagnostics)
      throws IOException {
    long errors = diagnostics.errorCount();
    String settings = settingsOf(job);
    var patterns = new ScenePatterns(job, disk, diagnostics);
    Optional<ExportOptions> loaded = load(job, configuration, diagnostics);
    if (loaded.isEmpty() || diagnostics.errorCount() > errors) {
      return false;
    }
    ExportOptions options = loaded.get();
    List<Path> scenes = options.rig().withoutClips(patterns.scenes(), patterns.singles());
    OutputFolder folder = folderOf(job);
    try (Staging staging = Staging.sparingUnchanged()) {
      JobRun work;
      try {
        work = new JobRun(this, folder, scenes, options, settings, staging);
      } catch (IllegalArgumentException e) {
        diagnostics.error(CheckCode.BAD_CONFIGURATION, job.place, String.valueOf(e.getMessage()));
        return false;
      }
      List<Path> skeleton = options.rig().skeletonFile().stream().toList();
      finished.add(new Finished(folder, options.target(), skeleton, work.run(diagnostics)));
    } finally {
      folder.settle();
    }
    return true;
  }

  private static Optional<ExportOptions> load(
      ExportJob job, Configuration configuration, Diagnostics diagnostics) {
    try {
      return Refusal.attempt(diagnostics, () -> job.options.load(configuration, diagnostics));
    } catch (IOException e) {
      IoReasons.report(e, job.place.file(), diagnostics);
      return Optional.empty();
    }
  }

  /** What a folder or zip holds concerns only the scenes that look into it. */
  private String settingsOf(ExportJob job) {
    var text =
        new StringBuilder(release)
            .append('\n')
            .append(job.settings.orElseGet(() -> UUID.randomUUID().toString()));
    for (Path input : job.inputs) {
      String key = disk.key(input);
      boolean folder = Stamps.isFolder(disk.stamp(key));
      if (folder) {
        disk.walk(key, Integer.MAX_VALUE);
      }
      text.append('\n')
          .append(
              Resources.isLocation(input) ? folder || Stamps.isFile(disk.stamp(key)) : read(key));
    }
    return Disk.digestOf(text.toString());
  }

  private void forgetOtherFolders(Diagnostics diagnostics) {
    for (String key : List.copyOf(state.folders().keySet())) {
      if (folders.stream().noneMatch(folder -> folder.key.equals(key))) {
        state.folders().remove(key);
        stateChanged = true;
        diagnostics.note(
            BuildCode.STALE_FILE_KEPT,
            Place.of(key),
            "this is no longer an out-dir, so what earlier builds wrote there is left alone");
      }
    }
  }

  /** Returns an input's digest. */
  String read(String key) {
    readByName.computeIfAbsent(lowerName(key), unused -> ConcurrentHashMap.newKeySet()).add(key);
    return disk.digest(key);
  }

  /** Returns whether a file is an input of any scene so far, by whatever path. */
  boolean wasRead(Path file) {
    return readByName.getOrDefault(lowerName(file.toString()), Set.of()).stream()
        .anyMatch(key -> Nearness.identity(disk.path(key)).equals(Nearness.identity(file)));
  }

  private static String lowerName(String path) {
    return FileNames.baseName(path).toLowerCase(Locale.ROOT);
  }

  /** Returns whether a file is the output of this or an earlier build, by whatever path. */
  boolean isOutput(Path file) {
    return isOutput(disk.key(file));
  }

  boolean isOutput(String key) {
    String name = key.substring(key.lastIndexOf('/') + 1);
    for (OutputFolder folder : folders) {
      if (folder.state.outputs().containsKey(name) && folder.isAt(parentOf(key))) {
        return true;
      }
    }
    return false;
  }

  boolean liesInOutputFolder(Path file) {
    Path parent = parentOf(disk.key(file));
    return folders.stream().anyMatch(folder -> folder.isAt(parent));
  }

  private Path parentOf(String key) {
    return identities.computeIfAbsent(
        key.substring(0, key.lastIndexOf('/') + 1), parent -> Nearness.identity(disk.path(parent)));
  }

  /** Lists folders, zips and {@code resources.cfg} files, on which the build then depends. */
  Resources list(List<Path> locations) throws IOException {
    for (Path location : locations) {
      disk.walk(disk.key(location), Integer.MAX_VALUE);
    }
    Resources files = Resources.open(locations, new Diagnostics());
    if (!locations.stream().allMatch(path -> Stamps.isFolder(disk.stamp(disk.key(path))))) {
      for (Resource file : files.named()) {
        disk.stamp(
            disk.key(file.archive().map(Resource::path).orElse(file.path().resolveSibling(""))));
      }
    }
    return files;
  }
}
