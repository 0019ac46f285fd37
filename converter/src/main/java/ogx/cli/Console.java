package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Map;
import ogx.diagnostic.Diagnostics;

/**
 * A command's streams and environment, which tests replace.
 *
 * @param terminal whether a person is watching, so that colour and progress bars are welcome
 */
public record Console(
    InputStream in,
    PrintStream out,
    PrintStream err,
    Map<String, String> environment,
    boolean terminal) {
  /** Returns the process's own, printing UTF-8 whatever the locale. */
  public static Console system() {
    return new Console(
        System.in,
        new PrintStream(new FileOutputStream(FileDescriptor.out), false, UTF_8),
        new PrintStream(new FileOutputStream(FileDescriptor.err), false, UTF_8),
        System.getenv(),
        Boolean.getBoolean("ogx.terminal"));
  }

  /** Returns whether standard output should be coloured. */
  public boolean colour() {
    return terminal && environment.getOrDefault("NO_COLOR", "").isEmpty();
  }

  /** Prints findings to standard error. */
  public void report(Diagnostics diagnostics) {
    if (!diagnostics.all().isEmpty()) {
      err.print(diagnostics + "\n");
    }
  }
}
