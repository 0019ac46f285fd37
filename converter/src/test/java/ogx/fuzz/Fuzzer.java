package ogx.fuzz;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;

/** Jazzer's entry points, which {@code .ci/fuzz} runs. */
public final class Fuzzer {
  private static FuzzTarget target;
  private static Path folder;

  private Fuzzer() {}

  /**
   * Takes a target's name and a folder to work in, and writes the seeds into its {@code corpus}.
   */
  public static void fuzzerInitialize(String[] args) throws IOException {
    target = FuzzTarget.valueOf(args[0].replace("3", "three_").toUpperCase(Locale.ROOT));
    folder = Files.createDirectories(Path.of(args[1], "input"));
    Path corpus = Files.createDirectories(Path.of(args[1], "corpus"));
    int number = 0;
    for (byte[] seed : Seeds.of(target)) {
      Files.write(corpus.resolve("seed-" + number++), seed);
    }
  }

  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    target.run(input, folder);
  }
}
