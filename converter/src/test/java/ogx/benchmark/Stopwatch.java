package ogx.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Runs whole processes in a folder, and takes their wall time and peak resident memory. */
record Stopwatch(Path folder) {
  record Run(double seconds, double megabytes) {}

  /** The medians of each side, and of the ratios of runs that followed each other. */
  record Comparison(Run ours, Run theirs, double timeRatio, double memoryRatio) {}

  /** A program with its arguments, and the exit status of a good run. */
  record Command(List<String> words, int status) {
    /** Splits the arguments at spaces. */
    Command(String program, String arguments) {
      this(List.of((program + " " + arguments).split(" ")), 0);
    }

    static Command shell(String script) {
      return new Command(List.of("sh", "-c", script), 0);
    }

    Command exitingWith(int other) {
      return new Command(words, other);
    }

    /** Puts a size in the place of each {@code N}. */
    Command withN(String size) {
      return new Command(words.stream().map(word -> word.replace("N", size)).toList(), status);
    }
  }

  /** First removes earlier outputs, which ogx would study before it replaced them. */
  Run run(Command command) throws IOException, InterruptedException {
    try (DirectoryStream<Path> outputs = Files.newDirectoryStream(folder, "out*")) {
      for (Path output : outputs) {
        delete(output);
      }
    }
    var words = new ArrayList<>(List.of("time", "-q", "-f", "%M", "-o", "peak.txt"));
    words.addAll(command.words());
    Path log = folder.resolve("log.txt");
    var builder =
        new ProcessBuilder(words)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile());
    long start = System.nanoTime();
    int status = builder.start().waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    if (status != command.status()) {
      throw new IOException(
          command.words() + " exited with " + status + ":\n" + Files.readString(log, ISO_8859_1));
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

  /** Deletes a file or a folder, and follows no link. */
  static void delete(Path tree) throws IOException {
    try (Stream<Path> files = Files.walk(tree)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  private static double median(List<Run[]> pairs, ToDoubleFunction<Run[]> value) {
    return pairs.stream().mapToDouble(value).sorted().toArray()[pairs.size() / 2];
  }
}
