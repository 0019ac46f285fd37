package ogx.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Runs whole processes in a folder, and takes their wall time and peak resident memory. */
record Stopwatch(Path folder) {
  record Run(double seconds, double megabytes) {}

  /** The medians of each side, and of the ratios of runs that followed each other. */
  record Comparison(Run ours, Run theirs, double timeRatio, double memoryRatio) {}

  /** A command's words are separated by spaces; a program's own path may hold some. */
  record Command(String program, String arguments) {}

  Run run(Command command) throws IOException, InterruptedException {
    var words =
        new ArrayList<>(List.of("time", "-q", "-f", "%M", "-o", "peak.txt", command.program()));
    words.addAll(List.of(command.arguments().split(" ")));
    var builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("output.txt").toFile());
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status != 0) {
      throw new IOException(
          command
              + " exited with "
              + status
              + ":\n"
              + Files.readString(folder.resolve("output.txt")));
    }
    return new Run(
        seconds, Long.parseLong(Files.readString(folder.resolve("peak.txt")).strip()) / 1024.0);
  }

  /** Alternates the two, so that both meet the same state of the machine. */
  Comparison compare(Command ours, Command theirs, int rounds)
      throws IOException, InterruptedException {
    var pairs = new ArrayList<Run[]>();
    for (int round = 0; round < rounds; round++) {
      pairs.add(new Run[] {run(ours), run(theirs)});
    }
    return new Comparison(
        new Run(
            median(pairs, pair -> pair[0].seconds()), median(pairs, pair -> pair[0].megabytes())),
        new Run(
            median(pairs, pair -> pair[1].seconds()), median(pairs, pair -> pair[1].megabytes())),
        median(pairs, pair -> pair[0].seconds() / pair[1].seconds()),
        median(pairs, pair -> pair[0].megabytes() / pair[1].megabytes()));
  }

  private static double median(List<Run[]> pairs, ToDoubleFunction<Run[]> value) {
    return pairs.stream().mapToDouble(value).sorted().toArray()[pairs.size() / 2];
  }
}
