package ogx.build;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import ogx.build.state.BuildState;
import ogx.build.state.Disk;
import ogx.build.state.EarlyState;
import ogx.build.state.LastRun;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.BuildCode;
import ogx.io.WriteFailure;
import ogx.project.Configuration;

/**
 * One build of a project. It exports only the scenes whose inputs have changed, and leaves the same
 * bytes as a build into empty folders.
 *
 * <pre>{@code
 * var props = ExportJob.of(List.of("art/props"), Path.of("media"), ExportOptions.defaults());
 * BuildReport report = Build.of(Path.of("ogx.toml")).run(List.of(props), diagnostics);
 * }</pre>
 *
 * <p>What it must remember goes into the folder {@code .ogx}, beside {@code ogx.toml}. It sees each
 * file as it was at the first look, so make a new one for each build.
 */
public final class Build {
  private static final long POLL_MILLIS = 200;

  /** A large project is looked at less often, so that waiting takes a twentieth of a core. */
  private static final int POLL_SPACING = 20;

  /** A file lock keeps other processes out, and this keeps other threads out. */
  private static final Object ONE_AT_A_TIME = new Object();

  private final Path settings;
  private final String release;
  private final Path home;
  private final Disk disk;
  private final LastRun last;
  private final EarlyState earlyState;

  Build(Path settings, String release) throws IOException {
    this.release = release;
    this.settings = settings;
    this.home = settings.resolveSibling(".ogx");
    this.disk = new Disk(settings.resolveSibling(""));
    this.last = LastRun.read(own("cache"), release);
    this.earlyState = new EarlyState(own("state"));
    disk.recall(last.marks());
    disk.digest(disk.key(settings));
  }

  /** Starts a build. Call it before reading the settings, so that no change to them is missed. */
  public static Build of(Path settings) throws IOException {
    return new Build(
        settings,
        Objects.requireNonNullElse(
            Build.class.getPackage().getImplementationVersion(), "unreleased"));
  }

  private Path own(String kind) {
    return home.resolve(settings.getFileName() + "." + kind);
  }

  /**
   * Returns a report at once if the last build ran only {@linkplain ExportJob#ofTable tables} and
   * succeeded, and none of its files has changed since.
   */
  public Optional<BuildReport> unchanged() {
    if (last.scenes().isEmpty() || !disk.isAsRecalled()) {
      earlyState.start();
      return Optional.empty();
    }
    var report = new BuildReport();
    report.upToDate = last.scenes().getAsInt();
    report.succeeded = true;
    return Optional.of(report);
  }

  /**
   * Exports what has changed on all cores, removes what is stale, and checks the output. It waits
   * for any other build of the project to end.
   *
   * @param jobs all that fill their folders, since what an earlier build wrote there is else stale
   */
  public BuildReport run(List<ExportJob> jobs, Diagnostics diagnostics) throws IOException {
    return run(jobs, Workers.allCores(), diagnostics);
  }

  /** Does the same with other workers. */
  public BuildReport run(List<ExportJob> jobs, Workers workers, Diagnostics diagnostics)
      throws IOException {
    return run(jobs, workers, false, diagnostics);
  }

  /** Does the same, but exports and checks the unchanged scenes too. */
  public BuildReport rebuild(List<ExportJob> jobs, Workers workers, Diagnostics diagnostics)
      throws IOException {
    return run(jobs, workers, true, diagnostics);
  }

  private BuildReport run(
      List<ExportJob> jobs, Workers workers, boolean everything, Diagnostics diagnostics)
      throws IOException {
    Optional<Configuration> configuration = configure(jobs, true, diagnostics);
    if (configuration.isEmpty()) {
      return new BuildReport();
    }
    synchronized (ONE_AT_A_TIME) {
      try (FileChannel lock = openLock()) {
        if (lock.tryLock() == null) {
          lock.lock();
          disk.forgetGlances();
        }
        return runLocked(jobs, configuration.get(), workers, everything, diagnostics);
      }
    }
  }

  private BuildReport runLocked(
      List<ExportJob> jobs,
      Configuration configuration,
      Workers workers,
      boolean everything,
      Diagnostics diagnostics)
      throws IOException {
    long errors = diagnostics.errorCount();
    BuildState state = earlyState.take(diagnostics);
    var run = new BuildRun(release, disk, state, workers, false, everything);
    try {
      run.run(jobs, configuration, diagnostics);
    } finally {
      if (run.stateChanged) {
        state.write(own("state"));
      }
      disk.wrote(disk.key(own("state")), "");
    }
    var check = new OutputCheck(run, configuration);
    boolean passes = check.run(everything ? Set.of() : last.passed(), diagnostics);
    BuildReport report = run.report;
    report.succeeded = passes && diagnostics.errorCount() == errors;
    OptionalInt scenes =
        report.succeeded && jobs.stream().allMatch(job -> job.isTable)
            ? OptionalInt.of(report.upToDate + report.exported.size())
            : OptionalInt.empty();
    new LastRun(scenes, disk.marks(), check.passed()).write(own("cache"), release);
    return report;
  }

  /** Writes nothing, and reports each file that a build would write or remove as an error. */
  public BuildReport verify(List<ExportJob> jobs, Workers workers, Diagnostics diagnostics)
      throws IOException {
    long errors = diagnostics.errorCount();
    Optional<Configuration> configuration = configure(jobs, false, diagnostics);
    if (configuration.isEmpty()) {
      return new BuildReport();
    }
    var run = new BuildRun(release, disk, earlyState.take(diagnostics), workers, true, false);
    run.run(jobs, configuration.get(), diagnostics);
    run.report.succeeded = diagnostics.errorCount() == errors;
    return run.report;
  }

  /**
   * The resources often hold an output folder, and must be the same before and after it is made.
   */
  private Optional<Configuration> configure(
      List<ExportJob> jobs, boolean makesFolders, Diagnostics diagnostics) throws IOException {
    var found = new Diagnostics();
    Optional<Configuration> read = Configuration.read(settings, found);
    List<Path> missing =
        jobs.stream().map(job -> job.folder).filter(path -> !Files.isDirectory(path)).toList();
    if (read.isPresent() && makesFolders && !missing.isEmpty()) {
      for (Path folder : missing) {
        makeFolder(folder);
      }
      return Configuration.read(settings, diagnostics);
    }
    found.all().forEach(diagnostics::add);
    if (read.isPresent() && jobs.isEmpty()) {
      diagnostics.error(
          BuildCode.NO_SCENES,
          Place.of(settings.toString()),
          "it has no [[export]] table, so there is nothing to build",
          "add [[export]], and below it scenes = \"art\" and out-dir = \"media\"");
      return Optional.empty();
    }
    return read;
  }

  private static void makeFolder(Path folder) throws IOException {
    try {
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw new WriteFailure(folder, e);
    }
  }

  private FileChannel openLock() throws IOException {
    makeFolder(home);
    try {
      if (!Files.exists(home.resolve(".gitignore"))) {
        Files.writeString(home.resolve(".gitignore"), "*\n");
      }
      return FileChannel.open(own("lock"), CREATE, WRITE);
    } catch (IOException e) {
      throw new WriteFailure(home, e);
    }
  }

  /** Writes a rule for Make or Ninja: the file depends on all that the build read and wrote. */
  public void writeDepfile(Path file) throws IOException {
    String state = disk.key(own("state"));
    Depfile.write(
        file,
        disk.marks().keySet().stream().filter(key -> !key.equals(state)).map(disk::path).toList());
  }

  /** Waits until something that the build looked at has changed, and has then stopped changing. */
  public void awaitChange() throws InterruptedException {
    Map<String, String> before = Map.of();
    while (true) {
      long start = System.nanoTime();
      Map<String, String> now = disk.changes();
      if (!now.isEmpty() && now.equals(before)) {
        return;
      }
      before = now;
      long took = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
      Thread.sleep(now.isEmpty() ? Math.max(POLL_MILLIS, POLL_SPACING * took) : POLL_MILLIS);
    }
  }
}
