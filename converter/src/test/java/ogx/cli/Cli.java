package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Map;

/** Runs a command line in this JVM. Relative paths start at the project's root. */
public final class Cli {
  public record Result(int status, byte[] bytes, String err) {
    public String out() {
      return new String(bytes, UTF_8);
    }
  }

  private Cli() {}

  public static Result run(Object... args) {
    return runWith(new byte[0], Map.of(), args);
  }

  /** Runs a command that must succeed. */
  public static Result ok(Object... args) {
    Result result = run(args);
    assertEquals(0, result.status(), result.err());
    return result;
  }

  public static Result runWith(byte[] input, Map<String, String> environment, Object... args) {
    var out = new ByteArrayOutputStream();
    var err = new ByteArrayOutputStream();
    var console =
        new Console(
            new ByteArrayInputStream(input),
            new PrintStream(out, true, UTF_8),
            new PrintStream(err, true, UTF_8),
            environment,
            false);
    int status = Main.run(console, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Result(status, out.toByteArray(), err.toString(UTF_8));
  }
}
