package ogx.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import ogx.build.state.BuiltScene;
import ogx.diagnostic.Diagnostics;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.export.NameRegister.Claim;
import ogx.resource.Staging;
import org.jspecify.annotations.Nullable;

/**
 * Brings the output of one job up to date.
 *
 * <p>Scenes take their names in a fixed order, as in a clean build. A changed scene is read on any
 * thread and then waits for its turn. An unchanged one only repeats its claims, in the turn of the
 * next changed one, and is exported after all if the answers differ.
 */
final class JobRun {
  private final BuildRun run;
  private final OutputFolder folder;
  private final String settings;
  private final Exporter exporter;
  private final SceneInputs inputs;
  private final Staging staging;
  private final List<SceneTask> scenes = new ArrayList<>();

  /** The scenes that have got other names, and need no turn for them. */
  private final List<SceneTask> renamed = new ArrayList<>();

  JobRun(
      BuildRun run,
      OutputFolder folder,
      List<Path> files,
      ExportOptions options,
      String settings,
      Staging staging) {
    this.run = run;
    this.folder = folder;
    this.settings = settings;
    this.staging = staging;
    this.exporter = Exporter.of(options, files, folder.register);
    this.inputs = new SceneInputs(run, exporter, options.resources());
    files.forEach(file -> scenes.add(new SceneTask(file)));
  }

  /** Exports and commits what has changed, and returns the scenes whose output is now right. */
  List<BuiltScene> run(Diagnostics diagnostics) throws IOException {
    var changed = new ArrayList<SceneTask>();
    var waiting = new ArrayList<SceneTask>();
    CompletableFuture<?> previous = CompletableFuture.completedFuture(true);
    for (SceneTask scene : scenes) {
      if (scene.isUnchanged()) {
        waiting.add(scene);
      } else {
        scene.previous = previous;
        scene.before = List.copyOf(waiting);
        previous = scene.named;
        changed.add(scene);
        waiting.clear();
      }
    }
    export(changed);
    waiting.forEach(SceneTask::repeatClaims);
    export(renamed);
    return commit(diagnostics);
  }

  private void export(List<SceneTask> tasks) {
    List<Diagnostics> reported = run.workers.run(tasks);
    for (int index = 0; index < tasks.size(); index++) {
      tasks.get(index).reported = reported.get(index);
    }
  }

  private List<BuiltScene> commit(Diagnostics diagnostics) throws IOException {
    var right = new ArrayList<BuiltScene>();
    var done = new ArrayList<SceneTask>();
    var obstacles = new Diagnostics();
    for (SceneTask scene : scenes) {
      if (scene.reported == null) {
        run.report.upToDate++;
        right.add(Objects.requireNonNull(scene.old));
        folder.reserve(scene.old.outputs().keySet(), scene.file, obstacles);
        continue;
      }
      scene.reported.all().forEach(diagnostics::add);
      if (scene.result == null || scene.reported.hasErrors()) {
        run.report.failed.add(scene.file);
        if (scene.old != null && !scene.old.claims().stream().allMatch(Claim::isFirst)) {
          // Its old files stay, and need a material or an image that a vanished scene may have
          // given.
          folder.markIncomplete();
        }
      } else {
        folder.reserve(scene.result.outputs().keySet(), scene.file, obstacles);
        folder.vet(scene.result.outputs(), scene.file, obstacles);
        done.add(scene);
      }
    }
    obstacles.all().forEach(diagnostics::add);
    boolean committed = run.verifies || (!obstacles.hasErrors() && staging.commit(diagnostics));
    for (SceneTask scene : done) {
      (committed ? run.report.exported : run.report.failed).add(scene.file);
      if (committed) {
        BuiltScene result = Objects.requireNonNull(scene.result);
        folder.state.scenes().put(scene.id, result);
        if (!run.verifies) {
          folder.adopt(result.outputs(), scene.images, scene.keptScripts);
        }
        run.stateChanged = true;
        right.add(result);
      }
    }
    done.forEach(scene -> inputs.overlookOutput(Objects.requireNonNull(scene.result).inputs()));
    return right;
  }

  /** One scene of the job. */
  private final class SceneTask implements Workers.Task {
    final Path file;
    final String id;
    final @Nullable BuiltScene old;
    final CompletableFuture<Boolean> named = new CompletableFuture<>();
    CompletableFuture<?> previous = CompletableFuture.completedFuture(true);

    /** The unchanged scenes between the previous changed one and this. */
    List<SceneTask> before = List.of();

    List<Claim> granted = List.of();
    Set<String> images = Set.of();
    Set<String> keptScripts = Set.of();
    @Nullable BuiltScene result;
    @Nullable Diagnostics reported;

    SceneTask(Path file) {
      this.file = file;
      this.id = folder.enrol(file);
      this.old = folder.state.scenes().get(id);
    }

    boolean isUnchanged() {
      if (old == null) {
        return false;
      }
      // Both are asked, since the old files stay and are watched if the new export fails.
      boolean sameInputs = inputs.areUnchanged(old.inputs());
      boolean sameOutputs = folder.holds(old.outputs());
      return sameInputs && sameOutputs && old.settings().equals(settings) && !run.forces;
    }

    void repeatClaims() {
      List<Claim> earlier = Objects.requireNonNull(old).claims();
      granted = folder.register.repeat(earlier);
      if (granted.size() < earlier.size()) {
        export(List.of(this));
      } else if (!granted.equals(earlier)) {
        renamed.add(this);
      }
    }

    @Override
    public Path file() {
      return file;
    }

    @Override
    public void run(Diagnostics diagnostics) throws IOException {
      SceneInputs.Recording recording = inputs.new Recording(file);
      Optional<Export> export = recording.during(() -> exportInTurn(diagnostics));
      Map<String, String> outputs =
          export.isEmpty() ? Map.of() : folder.stage(export.get(), staging, diagnostics);
      if (export.isPresent()) {
        images = Set.copyOf(export.get().images().keySet());
        keptScripts = Set.copyOf(OutputFolder.keptScripts(export.get()));
      }
      result =
          new BuiltScene(
              settings, recording.answers, export.map(Export::claims).orElse(List.of()), outputs);
    }

    /** The result is empty after an error, and for a file that is only another scene's clip. */
    private Optional<Export> exportInTurn(Diagnostics diagnostics) throws IOException {
      boolean failed = true;
      try {
        Optional<Exporter.Draft> draft;
        try {
          draft = exporter.prepare(file, diagnostics);
        } finally {
          previous.join();
          before.forEach(SceneTask::repeatClaims);
        }
        failed = diagnostics.hasErrors();
        return draft.map(prepared -> exporter.finish(prepared, granted, diagnostics));
      } finally {
        if (failed && old != null && granted.isEmpty()) {
          // Its old files stay, so their names must not pass to the scenes after it.
          folder.register.repeat(old.claims());
        }
        named.complete(true);
      }
    }
  }
}
