package ogx.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import ogx.benchmark.Stopwatch.Command;
import ogx.benchmark.Stopwatch.Comparison;

/**
 * Run by {@code .ci/benchmark}; docs/measurements.md has the method. A command reads files that
 * {@link Inputs} knows, and writes to names that start with {@code out}.
 */
final class Benchmark {
  /** Each runs on the 1M and the 100k inputs, whose names {@code N} stands for. */
  private static final List<String> SCALED =
      List.of(
          "convert N.mesh.xml out.mesh",
          "convert N.mesh out.mesh.xml",
          "convert N.mesh out.glb",
          "convert N-v2.mesh out.mesh.xml",
          "modify N.mesh out.mesh --format-version 2.1 --pack positions,uvs,shadows",
          "export N.obj --out-dir out",
          "check N-alone.mesh",
          "info N.mesh",
          "fmt N-own.mesh.xml",
          "diff N.mesh N-shuffled.mesh",
          "modify N.mesh out.mesh --scale 2 --tangents",
          "modify N-swaying.mesh out.mesh --animated-bounds",
          "view N-alone.mesh --html out.html");

  /** Each runs on folders of 2,000 and of 200 meshes or scenes. */
  private static final List<Command> CROWDED =
      List.of(
          ogx("convert propsN --out-dir out"),
          ogx("convert propsN --out-dir out --to glb"),
          ogx("export scenesN --out-dir out"),
          ogx("modify charactersN --in-place --scale 2"),
          ogx("info propsN"),
          ogx("diff propsN finerN").exitingWith(1),
          ogx("rename skeleton tubes.skeleton pipes.skeleton charactersN --write"),
          ogx("materials dedupe propsN --by-content --write"));

  /** Each runs on projects of 10,000 and of 1,000 files. */
  private static final List<Command> PROJECT_WIDE =
      List.of(
          ogx("check projectN"),
          ogx("refs base.material projectN"),
          ogx("unused projectN"),
          ogx("fmt projectN"));

  private final Pattern wanted;
  private final Stopwatch watch;
  private final Inputs inputs;
  private int failures;

  private Benchmark(Path root, Path work, Pattern wanted) throws IOException {
    this.wanted = wanted;
    this.watch = new Stopwatch(work);
    this.inputs = new Inputs(root, watch);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Path work = Files.createTempDirectory("ogx-benchmark");
    Benchmark benchmark;
    try {
      benchmark =
          new Benchmark(Path.of(args[0]), work, Pattern.compile(args.length > 2 ? args[2] : ""));
      System.out.println(
          "| Work | Time ratio | Memory ratio | ogx | Compared with |\n|---|---|---|---|---|");
      benchmark.conversions();
      if (args.length > 1 && !args[1].isEmpty()) {
        benchmark.realFiles(Path.of(args[1]));
      }
      benchmark.startUp();
      benchmark.exports();
      benchmark.builds();
      benchmark.reviews();
      benchmark.growth();
    } finally {
      Stopwatch.delete(work);
    }
    System.exit(benchmark.failures > 0 ? 1 : 0);
  }

  private void conversions() throws InterruptedException {
    conversion("1M vertices, XML to binary", "1M.mesh.xml out.mesh", 5);
    conversion("The same, skinned, in another exporter's layout", "skinned.mesh.xml out.mesh", 3);
    conversion("1M vertices, binary to XML", "1M.mesh out.mesh.xml", 5);
    conversion("100k vertices, XML to binary", "100k.mesh.xml out.mesh", 11);
    conversion("100k vertices, binary to XML", "100k.mesh out.mesh.xml", 11);
    row(
        "1M vertices, numbered XML to binary, against plain XML",
        ogx("convert 1M-numbered.mesh.xml out.mesh"),
        ogx("convert 1M-own.mesh.xml out.mesh"),
        3);
  }

  private void conversion(String title, String files, int rounds) throws InterruptedException {
    row(title, ogx("convert " + files), new Command("OgreXMLConverter", "-q " + files), rounds);
  }

  private void realFiles(Path folder) throws IOException, InterruptedException {
    row(
        "A folder of " + inputs.gather(folder) + " real files, against a shell loop",
        ogx("convert real --out-dir out"),
        Command.shell(
            "mkdir out; for f in real/*; do OgreXMLConverter -q $f out/${f#*/}.xml; done; true"),
        3);
  }

  private void startUp() throws InterruptedException {
    var idle = new Command("java", "-cp classes ogx.benchmark.Idle");
    String against = ", against a bare JVM";
    row("A small mesh to XML" + against, ogx("convert small.mesh out.mesh.xml"), idle, 21);
    row("A small mesh to binary" + against, ogx("convert small.mesh.xml out.mesh"), idle, 21);
    row("Git's text form of a small mesh" + against, ogx("diff --text-form small.mesh"), idle, 21);
  }

  /** Assimp's own binary dump is the quickest format for it to write. */
  private void exports() throws InterruptedException {
    row(
        "Export of an FBX of 1M triangles, against `assimp export` to OBJ",
        ogx("export half.fbx --out-dir out"),
        new Command("assimp", "export half.fbx out.obj"),
        3);
    for (String file : List.of("1M.obj", "1M.glb", "1M.dae", "100k.stl", "100k.ply")) {
      row(
          "Export of `" + file + "`, against `assimp export` to assbin with `-jiv -tri`",
          ogx("export " + file + " --out-dir out"),
          new Command("assimp", "export " + file + " out.assbin -jiv -tri"),
          file.endsWith(".obj") ? 5 : 3);
    }
  }

  /** Two copies of one game, so that a clean build does not undo the other. */
  private void builds() throws InterruptedException {
    Command clean = Command.shell("cd cleanGame; rm -rf .ogx media; exec ../ogx build");
    String against = ", against a clean build";
    row(
        "`build` of 1,000 scenes with nothing changed" + against,
        Command.shell("cd builtGame; exec ../ogx build"),
        clean,
        3);
    row(
        "`build` of 1,000 scenes with one changed" + against,
        Command.shell(
            "cd builtGame; echo f 1/1 21/21 2/2 >>art/area5/prop500.obj; exec ../ogx build"),
        clean,
        5);
  }

  private void reviews() throws InterruptedException {
    row(
        "`fmt` of 1M vertices, against converting them",
        ogx("fmt 1M-own.mesh.xml"),
        ogx("convert 1M-own.mesh.xml out.mesh"),
        3);
    row(
        "Diff of shuffled 1M XML in a 1 GiB heap, against converting both",
        new Command("env", "OGX_OPTS=-Xmx1g ./ogx diff 1M-own.mesh.xml 1M-shuffled.mesh.xml"),
        Command.shell(
            "./ogx convert 1M-own.mesh.xml out.mesh && ./ogx convert 1M-shuffled.mesh.xml out2.mesh"),
        3);
    row(
        "Merge of 1M vertices, one side shuffled, against that side's diff",
        ogx("merge 1M.mesh ours.mesh theirs.mesh --out out.mesh"),
        ogx("diff 1M.mesh theirs.mesh").exitingWith(1),
        3);
  }

  private void growth() throws InterruptedException {
    for (String command : SCALED) {
      tenfold("1M against 100k", ogx(command), "1M", "100k");
    }
    for (Command command : CROWDED) {
      tenfold("2,000 files against 200", command, "2000", "200");
    }
    for (Command command : PROJECT_WIDE) {
      tenfold("A project of 10,000 files against 1,000", command, "10000", "1000");
    }
  }

  /** Runs once on each input, so the command may change it. */
  private void tenfold(String title, Command command, String large, String small)
      throws InterruptedException {
    String arguments = String.join(" ", command.words().subList(1, command.words().size()));
    row(title + ": `" + arguments + "`", command.withN(large), command.withN(small), 1);
  }

  /** A row that fails says why, and the others still run. */
  private void row(String title, Command ours, Command theirs, int rounds)
      throws InterruptedException {
    if (!wanted.matcher(title).find()) {
      return;
    }
    try {
      Comparison result = watch.compare(inputs.provide(ours), inputs.provide(theirs), rounds);
      System.out.printf(
          Locale.ROOT,
          "| %s | %.2f | %.2f | %.2f s, %.0f MB | %.2f s, %.0f MB |%n",
          title,
          result.timeRatio(),
          result.memoryRatio(),
          result.ours().seconds(),
          result.ours().megabytes(),
          result.theirs().seconds(),
          result.theirs().megabytes());
    } catch (IOException | RuntimeException e) {
      failures++;
      System.out.println("| " + title + " | failed | | | |");
      e.printStackTrace();
    }
  }

  private static Command ogx(String arguments) {
    return new Command("./ogx", arguments);
  }
}
