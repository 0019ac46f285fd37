package ogx.build;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import ogx.diagnostic.Diagnostics;
import ogx.io.IoReasons;
import ogx.io.Refusal;

/** Runs a build's work. Give {@link Build} your own to choose the threads or to show progress. */
@FunctionalInterface
public interface Workers {
  /** The work on one file. */
  interface Task {
    /** Returns the file at which a failure is reported. */
    Path file();

    /** Does the work, on any thread. */
    void run(Diagnostics diagnostics) throws IOException;
  }

  /**
   * Runs tasks, and returns what each reported, in their order. An I/O failure of one is an error
   * of its file. They must start in their order, since one may wait for those before it, and a task
   * may itself call this method with a single task.
   */
  List<Diagnostics> run(List<? extends Task> tasks);

  /** Returns workers with a thread for each core. */
  static Workers allCores() {
    return tasks -> {
      ExecutorService pool =
          Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
      try {
        return tasks.stream()
            .map(task -> CompletableFuture.supplyAsync(() -> attempt(task), pool))
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();
      } finally {
        pool.shutdownNow();
      }
    };
  }

  private static Diagnostics attempt(Task task) {
    var diagnostics = new Diagnostics();
    try {
      task.run(diagnostics);
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    } catch (IOException e) {
      IoReasons.report(e, task.file().toString(), diagnostics);
    } catch (UncheckedIOException e) {
      IoReasons.report(Objects.requireNonNull(e.getCause()), task.file().toString(), diagnostics);
    }
    return diagnostics;
  }
}
