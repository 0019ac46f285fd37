package ogx.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ogx.benchmark.Stopwatch.Command;
import ogx.benchmark.Stopwatch.Comparison;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;

/** Run by {@code .ci/benchmark}; docs/performance.md has the method and the figures. */
final class Benchmark {
  private static final int FOLDER_SIZE = 200;

  /** Each runs on the 1M and the 100k inputs, whose names {@code N} stands for. */
  private static final List<String> SCALED =
      List.of(
          "convert N.mesh.xml out.mesh",
          "convert N.mesh out.mesh.xml",
          "convert N.mesh out.glb",
          "convert N-v2.mesh out.mesh.xml",
          "modify N.mesh out.mesh --format-version 2.1 --pack positions,uvs,shadows",
          "export N.obj --out-dir out",
          "check N.mesh",
          "info N.mesh",
          "fmt N-own.mesh.xml",
          "diff N.mesh N-shuffled.mesh",
          "modify N.mesh out.mesh --scale 2 --tangents",
          "modify N-swaying.mesh out.mesh --animated-bounds --force",
          "view N.mesh --html out.html");

  /** Each runs on folders of 2,000 and of 200 files. */
  private static final List<String> CROWDED =
      List.of("export scenesN --out-dir exportedN", "modify charactersN --in-place --scale 2");

  private final Path root;
  private final Path work;
  private final Pattern wanted;
  private final Stopwatch watch;

  private Benchmark(Path root, Path work, Pattern wanted) {
    this.root = root;
    this.work = work;
    this.wanted = wanted;
    this.watch = new Stopwatch(work);
  }

  public static void main(String[] args) throws IOException, InterruptedException {
    Path work = Files.createTempDirectory("ogx-benchmark");
    try {
      var benchmark =
          new Benchmark(Path.of(args[0]), work, Pattern.compile(args.length > 2 ? args[2] : ""));
      benchmark.makeInputs();
      benchmark.run(args.length > 1 ? Path.of(args[1]) : null);
    } finally {
      try (Stream<Path> files = Files.walk(work)) {
        files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
      }
    }
  }

  private void makeInputs() throws IOException, InterruptedException {
    for (String name : List.of("1M", "100k")) {
      Mesh torus = name.equals("1M") ? Tori.torus(1000, 1000) : Tori.torus(400, 250);
      save(torus, name + ".mesh");
      save(Tori.skinned(torus).withSkeletonLink("sway.skeleton"), name + "-swaying.mesh");
      save(torus, name + "-own.mesh.xml");
      save(Tori.shuffled(torus), name + "-shuffled.mesh");
      watch.run(peer(name + ".mesh " + name + ".mesh.xml"));
      watch.run(ogx("convert " + name + ".mesh " + name + ".obj"));
      String packing = " --tangents --format-version 2.1 --pack positions,uvs,qtangents,shadows";
      watch.run(ogx("modify " + name + ".mesh " + name + "-v2.mesh" + packing));
    }
    save(Tori.shuffled(Tori.torus(1000, 1000)), "1M-shuffled.mesh.xml");
    save(Tori.skinned(Tori.torus(1000, 1000)), "out.mesh.xml");
    Tori.restyle(work.resolve("out.mesh.xml"), work.resolve("skinned.mesh.xml"));
    AssetFiles.write(Tori.swaying(), work.resolve("sway.skeleton"), new Diagnostics());
    save(Tori.torus(20, 10), "small.mesh");
    save(Tori.torus(20, 10), "small.mesh.xml");
    FbxFile.write(Tori.torus(1000, 500), work.resolve("half.fbx"));
    Files.writeString(
        work.resolve("torus.material"),
        "material Torus\n{\n    technique\n    {\n        pass\n        {\n        }\n    }\n}\n");
  }

  private void run(Path realFiles) throws IOException, InterruptedException {
    System.out.println(
        "| Work | Time ratio | Memory ratio | ogx | Compared with |\n|---|---|---|---|---|");
    row(
        "1M vertices, XML to binary",
        ogx("convert 1M.mesh.xml out.mesh"),
        peer("1M.mesh.xml out.mesh"),
        5);
    row(
        "The same, skinned, in another exporter's layout",
        ogx("convert skinned.mesh.xml out.mesh"),
        peer("skinned.mesh.xml out.mesh"),
        3);
    row(
        "1M vertices, binary to XML",
        ogx("convert 1M.mesh out.mesh.xml"),
        peer("1M.mesh out.mesh.xml"),
        3);
    row(
        "100k vertices, XML to binary",
        ogx("convert 100k.mesh.xml out.mesh"),
        peer("100k.mesh.xml out.mesh"),
        11);
    row(
        "100k vertices, binary to XML",
        ogx("convert 100k.mesh out.mesh.xml"),
        peer("100k.mesh out.mesh.xml"),
        11);
    if (realFiles != null) {
      int count = gather(realFiles);
      Files.writeString(
          work.resolve("loop.sh"),
          "mkdir -p xml; for f in real/*; do OgreXMLConverter -q $f xml/${f#*/}.xml; done; true\n");
      row(
          "A folder of " + count + " real files, against a shell loop",
          ogx("convert real --out-dir xml"),
          new Command("sh", "loop.sh"),
          3);
    }
    var idle = new Command("java", "-cp classes ogx.benchmark.Idle");
    Files.createSymbolicLink(work.resolve("classes"), root.resolve("target/benchmark"));
    row(
        "A small mesh to XML, against a bare JVM",
        ogx("convert small.mesh out.mesh.xml"),
        idle,
        21);
    row(
        "A small mesh to binary, against a bare JVM",
        ogx("convert small.mesh.xml out.mesh"),
        idle,
        21);
    row(
        "Git's text form of a small mesh, against a bare JVM",
        ogx("diff --text-form small.mesh"),
        idle,
        21);
    row(
        "Export of an FBX of 1M triangles, against `assimp export`",
        ogx("export half.fbx --out-dir out"),
        new Command("assimp", "export half.fbx out.obj"),
        3);
    sceneFormats();
    Files.createSymbolicLink(work.resolve("ogx"), root.resolve("ogx"));
    Files.writeString(
        work.resolve("both.sh"),
        "./ogx convert 1M-own.mesh.xml out.mesh && ./ogx convert 1M-shuffled.mesh.xml out.mesh\n");
    row(
        "Diff of shuffled 1M XML in a 1 GiB heap, against converting both",
        new Command("env", "OGX_OPTS=-Xmx1g ./ogx diff 1M-own.mesh.xml 1M-shuffled.mesh.xml"),
        new Command("sh", "both.sh"),
        3);
    growthRows();
  }

  private void growthRows() throws IOException, InterruptedException {
    for (int count : List.of(200, 2000)) {
      Crowds.scenes(work.resolve("scenes" + count), count);
      Crowds.characters(root, work.resolve("characters" + count), count);
    }
    String check = "A project of 10,000 files against 1,000: `check`";
    if (wanted.matcher(check).find()) {
      Crowds.project(work.resolve("project10000"), 10_000);
      Crowds.project(work.resolve("project1000"), 1_000);
    }
    row(check, ogx("check project10000"), ogx("check project1000"), 3);
    for (String command : CROWDED) {
      row(
          "2,000 files against 200: `" + command + "`",
          ogx(command.replace("N", "2000")),
          ogx(command.replace("N", "200")),
          1);
    }
    mergeRow();
    for (String command : SCALED) {
      row(
          "1M against 100k: `" + command + "`",
          ogx(command.replace("N", "1M")),
          ogx(command.replace("N", "100k")),
          1);
    }
  }

  private void sceneFormats() throws IOException, InterruptedException {
    for (String format : List.of("collada", "stlb", "plyb")) {
      String file = "100k." + (format.equals("collada") ? "dae" : format.substring(0, 3));
      String title = "Export of `" + file + "`, against `assimp export`";
      if (wanted.matcher(title).find()) {
        watch.run(new Command("assimp", "export 100k.obj " + file + " -f" + format));
      }
      row(
          title,
          ogx("export " + file + " --out-dir out"),
          new Command("assimp", "export " + file + " out.obj"),
          3);
    }
  }

  /** Each side moved vertices and removed triangles, and theirs is in another order. */
  private void mergeRow() throws IOException, InterruptedException {
    String title = "Merge of 1M vertices, one side shuffled, against that side's diff";
    if (wanted.matcher(title).find()) {
      save(Dents.at(0.2, Tori.torus(1000, 1000)), "ours.mesh");
      save(Tori.shuffled(Dents.at(0.7, Tori.torus(1000, 1000))), "theirs.mesh");
      Files.writeString(work.resolve("diff.sh"), "./ogx diff 1M.mesh theirs.mesh; test $? = 1\n");
      row(
          title,
          ogx("merge 1M.mesh ours.mesh theirs.mesh --out out.mesh"),
          new Command("sh", "diff.sh"),
          3);
    }
  }

  /** Copies binaries that ogx reads under plain names, and returns how many. */
  private int gather(Path folder) throws IOException {
    Path real = Files.createDirectory(work.resolve("real"));
    int count = 0;
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted().toList()) {
        boolean mesh =
            file.toString().endsWith(".mesh")
                && AssetFiles.readMesh(file, new Diagnostics()).isPresent();
        boolean skeleton =
            file.toString().endsWith(".skeleton")
                && AssetFiles.readSkeleton(file, new Diagnostics()).isPresent();
        if (count < FOLDER_SIZE && (mesh || skeleton)) {
          Files.copy(file, real.resolve(count++ + (mesh ? ".mesh" : ".skeleton")));
        }
      }
    }
    return count;
  }

  private void row(String title, Command ours, Command theirs, int rounds)
      throws IOException, InterruptedException {
    if (wanted.matcher(title).find()) {
      Comparison result = watch.compare(ours, theirs, rounds);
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
    }
  }

  private void save(Mesh mesh, String name) throws IOException {
    AssetFiles.write(mesh, work.resolve(name), new Diagnostics());
  }

  private Command ogx(String arguments) {
    return new Command(root.resolve("ogx").toString(), arguments);
  }

  private static Command peer(String files) {
    return new Command("OgreXMLConverter", "-q " + files);
  }
}
