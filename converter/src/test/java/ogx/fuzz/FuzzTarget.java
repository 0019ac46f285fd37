package ogx.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.export.Export;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.files.asset.Asset;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.io.SourceText;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.material.script.ScriptLayout;
import ogx.material.script.SyntaxTree;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.xml.XmlOptions;

/** What must hold for any bytes in each format. Whatever is thrown is a finding. */
enum FuzzTarget {
  MESH,
  NEXT,
  SKELETON,
  XML,
  SCRIPT,
  HLMS,
  DOT_SCENE,
  FBX,
  ASE,
  THREE_DS,
  OBJ,
  DAE,
  STL,
  PLY,
  IMAGE,
  GLTF;

  /** Separates an OBJ file from its material library within one input. */
  static final String LIBRARY = "\n#library\n";

  private static final List<Function<Mesh, ?>> MESH_PARTS =
      List.of(
          Mesh::sharedGeometry,
          Mesh::subMeshes,
          Mesh::lod,
          Mesh::poses,
          Mesh::animations,
          Mesh::edgeLists,
          Mesh::bounds,
          Mesh::storage,
          mesh -> mesh);

  /** Runs one input; scenes are read from files, which go into the folder. */
  void run(byte[] input, Path folder) throws IOException {
    switch (this) {
      case MESH, NEXT, SKELETON, XML -> asset(input);
      case SCRIPT -> {
        script(Names.decode(input));
        HlmsFuzzing.script(Names.decode(input));
        check(input.length % 2 == 0 ? "a.overlay" : "a.fontdef", input);
      }
      case HLMS -> {
        HlmsFuzzing.json(Names.decode(input));
        check("a.material.json", input);
      }
      case DOT_SCENE -> check("a.scene", input);
      case IMAGE -> ImageFuzzing.run(input);
      case FBX -> scene(Files.write(folder.resolve("a.fbx"), input));
      case ASE -> scene(Files.write(folder.resolve("a.ase"), input));
      case DAE -> scene(Files.write(folder.resolve("a.dae"), input));
      case STL -> scene(Files.write(folder.resolve("a.stl"), input));
      case PLY -> scene(Files.write(folder.resolve("a.ply"), input));
      case THREE_DS -> scene(Files.write(folder.resolve("a.3ds"), input));
      case GLTF -> {
        if (!goesToAssimp(new String(input, ISO_8859_1))) {
          scene(Files.write(folder.resolve("a.gltf"), input));
        }
      }
      case OBJ -> {
        String[] parts = new String(input, ISO_8859_1).split(LIBRARY, 2);
        Files.writeString(folder.resolve("a.mtl"), parts[parts.length - 1], ISO_8859_1);
        scene(Files.writeString(folder.resolve("a.obj"), parts[0], ISO_8859_1));
      }
    }
  }

  /** Version 1 and Draco would start a child process, whose parser is not ours. */
  private static boolean goesToAssimp(String gltf) {
    return !gltf.contains("\"asset\": {\"version\": \"2")
        || gltf.startsWith("glTF\1")
        || gltf.contains("KHR_draco");
  }

  private static void asset(byte[] input) throws IOException {
    var diagnostics = new Diagnostics();
    Optional<Asset> asset =
        Asset.read(Source.of("a.xml", input), XmlOptions.defaults(), diagnostics);
    require(
        asset.isEmpty() == diagnostics.hasErrors(),
        "a refusal and its error come together",
        diagnostics);
    if (asset.isPresent()) {
      writeBack(asset.get(), true, asset.get().kind().isXml());
      writeBack(asset.get(), false, !asset.get().kind().isXml());
    }
  }

  /** Writes one form, which must be readable, and equal if that is asked and no loss was said. */
  private static void writeBack(Asset asset, boolean xml, boolean equal) throws IOException {
    var out = new ByteArrayOutputStream();
    var losses = new Diagnostics();
    Refusal.attempt(
        losses,
        () -> {
          asset.write(out, xml, XmlOptions.defaults(), losses);
          return out;
        });
    if (losses.hasErrors()) {
      return;
    }
    var diagnostics = new Diagnostics();
    Optional<Asset> again =
        Asset.read(Source.of("b.xml", out.toByteArray()), XmlOptions.defaults(), diagnostics);
    require(again.isPresent(), "what was written can be read", diagnostics);
    if (equal && losses.all().isEmpty()) {
      require(
          again.get().skeleton().equals(asset.skeleton()),
          "a skeleton reads back equal",
          diagnostics);
      for (int part = 0; part < MESH_PARTS.size(); part++) {
        Function<Mesh, ?> of = MESH_PARTS.get(part);
        require(
            again.get().mesh().map(of).equals(asset.mesh().map(of)),
            "a mesh reads back equal in part " + part,
            diagnostics);
      }
    }
  }

  private static void script(String text) throws IOException {
    var diagnostics = new Diagnostics();
    Optional<SyntaxTree> tree = parse(text, diagnostics);
    if (tree.isPresent()) {
      require(
          tree.get().print(List.of()).equals(text), "a script prints back as it was", diagnostics);
      String tidy = ScriptLayout.format(tree.get());
      Optional<SyntaxTree> again = parse(tidy, diagnostics);
      require(again.isPresent(), "a formatted script parses", diagnostics);
      require(
          ScriptLayout.format(again.get()).equals(tidy),
          "formatting twice changes nothing",
          diagnostics);
      require(resolve(tidy).equals(resolve(text)), "formatting keeps the meaning", diagnostics);
    } else {
      resolve(text);
    }
  }

  /** Checking says what is wrong with any bytes, and throws nothing. */
  private static void check(String name, byte[] input) {
    Path path = Path.of(name);
    Checker.of(Resources.of(List.of(Resource.of(path, path, () -> input)))).checkAll();
  }

  private static Optional<SyntaxTree> parse(String text, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics, () -> SyntaxTree.parse(new SourceText("a.material", text), diagnostics));
  }

  /** The script is also the only file that it can import. */
  private static String resolve(String text) throws IOException {
    return MaterialScript.resolve(
            new ScriptText("a.material", text),
            name ->
                Optional.of(new ScriptText(name, text)).filter(found -> name.equals("b.material")),
            new Diagnostics())
        .toString();
  }

  private static void scene(Path file) throws IOException {
    var diagnostics = new Diagnostics();
    // The length picks the options, so that an input stays an ordinary file.
    ExportOptions options = ExportOptions.defaults().withPerNode(Files.size(file) % 4 == 0);
    Optional<Export> export = Exporter.of(options).export(file, diagnostics);
    require(
        export.isEmpty() == diagnostics.hasErrors(),
        "a refusal and its error come together",
        diagnostics);
    if (export.isPresent()) {
      for (var mesh : export.get().meshes().values()) {
        writeBack(Asset.of(mesh, "a.mesh"), false, false);
      }
      if (export.get().skeleton().isPresent()) {
        writeBack(Asset.of(export.get().skeleton().get(), "a.skeleton"), false, false);
      }
      require(
          parse(export.get().materials().toString(), diagnostics).isPresent(),
          "the exported script parses",
          diagnostics);
    }
  }

  static void require(boolean holds, String promise, Diagnostics diagnostics) {
    if (!holds) {
      var error = new AssertionError("broken: " + promise + "\n" + diagnostics);
      // Jazzer tells findings apart by their stack, which alone would fold all causes into one.
      String cause =
          diagnostics.all().stream()
              .filter(found -> found.severity() == Severity.ERROR)
              .map(found -> found.message().replaceAll("(?s)`.*`|\\d", ""))
              .findFirst()
              .orElse("");
      error.setStackTrace(new StackTraceElement[] {new StackTraceElement(promise, cause, null, 0)});
      throw error;
    }
  }
}
