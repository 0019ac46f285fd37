package ogx.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;
import me.tongfei.progressbar.ConsoleProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import ogx.diagnostic.Diagnostics;
import ogx.resource.ChangeSet;
import ogx.resource.Staging;

/** Works on many files on all cores. One bad file stops nothing, and results keep their order. */
final class Batch {
  private static final int BAR_WIDTH = 72;

  /** The work for one file. It runs on any thread and must not print. */
  @FunctionalInterface
  interface Job<T, R> {
    R run(T item, Diagnostics diagnostics) throws IOException;
  }

  /** What became of one file. The value is absent if the job threw. */
  record Outcome<T, R>(T item, Optional<R> value, Diagnostics diagnostics) {}

  /** The changes for one file, and what to print once they are made. */
  record Planned(ChangeSet changes, String text) {
    static Planned nothing() {
      return new Planned(new ChangeSet(), "");
    }
  }

  private final Console console;
  private final Failures failures;

  Batch(Console console, boolean debug) {
    this.console = console;
    this.failures = new Failures(console, debug);
  }

  /** Prints each file's diagnostics and then the text that its job returns; counts the failed. */
  <T> int print(List<T> items, Function<T, String> fileName, Job<T, String> job) {
    int[] failed = {0};
    run(
        items,
        fileName,
        job,
        outcome -> {
          console.report(outcome.diagnostics());
          outcome.value().ifPresent(console.out()::print);
          failed[0] += outcome.diagnostics().hasErrors() ? 1 : 0;
        });
    return failed[0];
  }

  /**
   * Stages what each job plans, commits the plans of those without errors as one, and then prints
   * their texts. Returns how many failed, which is all of them if the commit does.
   */
  <T> int write(List<T> items, Function<T, String> fileName, Job<T, Planned> job)
      throws IOException {
    return write(items, fileName, job, (done, diagnostics) -> new ChangeSet());
  }

  /** Does the same, with a last plan that is made from the items without errors. */
  <T> int write(
      List<T> items,
      Function<T, String> fileName,
      Job<T, Planned> job,
      Job<List<T>, ChangeSet> last)
      throws IOException {
    var done = new ArrayList<T>();
    var texts = new ArrayList<String>();
    var general = new Diagnostics();
    try (var staging = new Staging()) {
      run(
          items,
          fileName,
          (item, diagnostics) -> {
            Planned planned = job.run(item, diagnostics);
            if (!diagnostics.hasErrors()) {
              staging.add(planned.changes(), diagnostics);
            }
            return planned.text();
          },
          outcome -> {
            console.report(outcome.diagnostics());
            if (!outcome.diagnostics().hasErrors()) {
              done.add(outcome.item());
              outcome.value().ifPresent(texts::add);
            }
          });
      if (!staging.add(last.run(done, general), general) || !staging.commit(general)) {
        texts.clear();
      }
    }
    console.report(general);
    console.out().print(String.join("", texts));
    return items.size() - texts.size();
  }

  /** Hands each outcome to {@code next} on the calling thread, in the order of the items. */
  <T, R> void run(
      List<T> items, Function<T, String> fileName, Job<T, R> job, Consumer<Outcome<T, R>> next) {
    Function<T, Outcome<T, R>> guarded =
        item -> {
          var diagnostics = new Diagnostics();
          return new Outcome<>(
              item,
              failures.guard(fileName.apply(item), diagnostics, () -> job.run(item, diagnostics)),
              diagnostics);
        };
    if (items.size() < 2) {
      items.forEach(item -> next.accept(guarded.apply(item)));
      return;
    }
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      var pending = new ArrayList<CompletableFuture<Outcome<T, R>>>();
      items.forEach(
          item -> pending.add(CompletableFuture.supplyAsync(() -> guarded.apply(item), pool)));
      if (console.terminal()) {
        showProgress(pending);
      }
      pending.forEach(outcome -> next.accept(outcome.join()));
    } finally {
      pool.shutdownNow();
    }
  }

  /** Waits for all the work before anything is printed, so that no report lands in the bar. */
  private void showProgress(List<? extends CompletableFuture<?>> pending) {
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setInitialMax(pending.size())
            .setStyle(ProgressBarStyle.ASCII)
            .setUpdateIntervalMillis(100)
            .setConsumer(new ConsoleProgressBarConsumer(console.err(), BAR_WIDTH))
            .clearDisplayOnFinish();
    try (ProgressBar bar = builder.build()) {
      for (CompletableFuture<?> outcome : pending) {
        outcome.join();
        bar.step();
      }
    }
  }
}
