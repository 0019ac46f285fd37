package ogx.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.IoReasons;
import ogx.io.Refusal;
import picocli.CommandLine.ParameterException;

/** Turns whatever work on a file throws into a diagnostic, so that no stack trace reaches users. */
final class Failures {
  private final Console console;
  private final boolean debug;

  Failures(Console console, boolean debug) {
    this.console = console;
    this.debug = debug;
  }

  /** Returns the work's value, or nothing if it threw. */
  <T> Optional<T> guard(String file, Diagnostics diagnostics, Refusal.Work<T, IOException> work) {
    try {
      return Optional.of(work.run());
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    } catch (IOException e) {
      IoReasons.report(e, file, diagnostics);
    } catch (UncheckedIOException e) {
      IoReasons.report(Objects.requireNonNull(e.getCause()), file, diagnostics);
    } catch (OutOfMemoryError e) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      diagnostics.error(
          FileCode.OUT_OF_MEMORY,
          Place.of(file),
          "it needs more than the heap's " + megabytes + " MB",
          "raise the limit with OGX_OPTS=-Xmx" + 4 * megabytes + "m in the environment");
    } catch (ParameterException e) {
      throw e;
    } catch (RuntimeException | StackOverflowError e) {
      diagnostics.error(
          FileCode.INTERNAL_ERROR,
          Place.of(file),
          "ogx failed: " + e,
          "this is a fault in ogx; please report it with the output of --debug");
      if (debug) {
        e.printStackTrace(console.err());
      }
    }
    return Optional.empty();
  }
}
