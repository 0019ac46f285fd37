package ogx.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import ogx.benchmark.Stopwatch.Command;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;

/** The benchmark's files. Each is made when a command first names it, so one row runs quickly. */
final class Inputs {
  private static final int REAL_FILES = 200;

  @FunctionalInterface
  private interface Maker {
    void make(Path file) throws IOException, InterruptedException;
  }

  private final Stopwatch watch;
  private final Map<String, Maker> unmade = new HashMap<>();

  Inputs(Path root, Stopwatch watch) throws IOException {
    this.watch = watch;
    Files.createSymbolicLink(watch.folder().resolve("ogx"), root.resolve("ogx"));
    Files.createSymbolicLink(watch.folder().resolve("classes"), root.resolve("target/benchmark"));
    Files.writeString(
        watch.folder().resolve("torus.material"),
        "material Torus\n{\n    technique\n    {\n        pass\n        {\n        }\n    }\n}\n");
    AssetFiles.write(Tori.swaying(), watch.folder().resolve("sway.skeleton"), new Diagnostics());
    Supplier<Mesh> million = () -> Tori.torus(1000, 1000);
    meshes("1M", million);
    meshes("100k", () -> Tori.torus(400, 250));
    mesh("small.mesh", () -> Tori.torus(20, 10));
    mesh("small.mesh.xml", () -> Tori.torus(20, 10));
    // Each side moved vertices and removed triangles, and theirs is in another order.
    mesh("ours.mesh", () -> Dents.at(0.2, million.get()));
    mesh("theirs.mesh", () -> Tori.shuffled(Dents.at(0.7, million.get())));
    unmade.put("half.fbx", file -> FbxFile.write(Tori.torus(1000, 500), file));
    unmade.put(
        "skinned.mesh.xml",
        file -> {
          Path plain = file.resolveSibling("out.mesh.xml");
          AssetFiles.write(Tori.skinned(million.get()), plain, new Diagnostics());
          Tori.restyle(plain, file);
        });
    for (int count : List.of(200, 2000)) {
      unmade.put("scenes" + count, folder -> Crowds.scenes(folder, count));
      unmade.put("characters" + count, folder -> Crowds.characters(root, folder, count));
      unmade.put("props" + count, folder -> Crowds.props(folder, count, 20));
      unmade.put("finer" + count, folder -> Crowds.props(folder, count, 21));
    }
    unmade.put("cleanGame", folder -> Crowds.game(folder, 1000));
    unmade.put(
        "builtGame",
        folder -> {
          Crowds.game(folder, 1000);
          watch.run(Command.shell("cd builtGame; exec ../ogx build"));
        });
    for (int count : List.of(1000, 10_000)) {
      unmade.put("project" + count, folder -> Crowds.project(folder, count));
    }
  }

  private void meshes(String size, Supplier<Mesh> torus) {
    String binary = size + ".mesh";
    mesh(binary, torus);
    // With XML of its name beside it, a check would also read that and compare the two.
    mesh(size + "-alone.mesh", torus);
    mesh(size + "-own.mesh.xml", torus);
    mesh(size + "-swaying.mesh", () -> Tori.skinned(torus.get()).withSkeletonLink("sway.skeleton"));
    mesh(size + "-shuffled.mesh", () -> Tori.shuffled(torus.get()));
    mesh(size + "-shuffled.mesh.xml", () -> Tori.shuffled(torus.get()));
    madeBy("OgreXMLConverter", "-q " + binary, size + ".mesh.xml", "");
    madeBy("./ogx", "convert " + binary, size + "-numbered.mesh.xml", " --numbered");
    madeBy("./ogx", "convert " + binary, size + ".obj", "");
    madeBy("./ogx", "convert " + binary, size + ".glb", "");
    madeBy(
        "./ogx",
        "modify " + binary,
        size + "-v2.mesh",
        " --tangents --format-version 2.1 --pack positions,uvs,qtangents,shadows");
    madeBy("assimp", "export " + size + ".glb", size + ".dae", " -fcollada");
    madeBy("assimp", "export " + size + ".obj", size + ".stl", " -fstlb");
    madeBy("assimp", "export " + size + ".obj", size + ".ply", " -fplyb");
  }

  private void mesh(String name, Supplier<Mesh> mesh) {
    unmade.put(name, file -> AssetFiles.write(mesh.get(), file, new Diagnostics()));
  }

  private void madeBy(String program, String before, String name, String after) {
    var command = new Command(program, before + " " + name + after);
    unmade.put(name, file -> watch.run(provide(command)));
  }

  /** Makes the files that a command names, and returns it. */
  Command provide(Command command) throws IOException, InterruptedException {
    for (String word : command.words()) {
      for (String name : word.split("[ ;]", -1)) {
        Maker maker = unmade.remove(name);
        if (maker != null) {
          maker.make(watch.folder().resolve(name));
          // Or the system would write it out while a command is timed.
          watch.run(Command.shell("sync"));
        }
      }
    }
    return command;
  }

  /** Copies binaries that ogx reads into {@code real} under plain names, and returns how many. */
  int gather(Path folder) throws IOException {
    Path real = Files.createDirectory(watch.folder().resolve("real"));
    int count = 0;
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted().toList()) {
        boolean mesh = file.toString().endsWith(".mesh");
        if (count < REAL_FILES
            && (mesh
                ? AssetFiles.readMesh(file, new Diagnostics()).isPresent()
                : file.toString().endsWith(".skeleton")
                    && AssetFiles.readSkeleton(file, new Diagnostics()).isPresent())) {
          Files.copy(file, real.resolve(count++ + (mesh ? ".mesh" : ".skeleton")));
        }
      }
    }
    return count;
  }
}
