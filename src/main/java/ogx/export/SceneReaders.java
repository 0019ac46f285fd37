package ogx.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.InputLog;
import ogx.io.LfsPointer;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.scene.Scene;
import ogx.scene.SceneFormats;
import ogx.scene.SceneReader;
import ogx.scene.collada.ColladaReader;
import ogx.scene.fbx.FbxReader;
import ogx.scene.max.AseReader;
import ogx.scene.max.ThreeDsReader;
import ogx.scene.obj.ObjReader;
import ogx.scene.ply.PlyReader;
import ogx.scene.stl.StlReader;

/** Chooses a file's reader by its ending, or failing that by how it starts. */
final class SceneReaders {
  private static final int HEAD = 64;

  private SceneReaders() {}

  /** Reads a scene, or returns nothing after an error. */
  static Optional<Scene> read(Path file, Charset encoding, Diagnostics diagnostics)
      throws IOException {
    InputLog.current().reads(file);
    return Refusal.attempt(
        diagnostics,
        () -> {
          if (Files.isRegularFile(file)) {
            try (Source source = Source.open(file)) {
              LfsPointer.refuse(source);
            }
          }
          return of(file).read(file, encoding, diagnostics);
        });
  }

  static SceneReader of(Path file) throws IOException {
    Optional<SceneReader> reader = byName(String.valueOf(file.getFileName()));
    if (reader.isEmpty()) {
      try (InputStream in = Files.newInputStream(file)) {
        reader = byEnding(endingFor(new String(in.readNBytes(HEAD), ISO_8859_1)));
      }
    }
    return reader.orElseThrow(
        () ->
            new Refusal(
                FileCode.UNKNOWN_FORMAT,
                Place.of(file.toString()),
                "this is no scene that ogx reads",
                hint(file)));
  }

  static Optional<SceneReader> byName(String fileName) {
    int dot = fileName.lastIndexOf('.');
    return dot < 0
        ? Optional.empty()
        : byEnding(fileName.substring(dot + 1).toLowerCase(Locale.ROOT));
  }

  private static Optional<SceneReader> byEnding(String ending) {
    return switch (ending) {
      case "fbx" -> Optional.of(new FbxReader());
      case "obj" -> Optional.of(new ObjReader());
      case "ase", "ask" -> Optional.of(new AseReader());
      case "3ds" -> Optional.of(new ThreeDsReader());
      case "dae", "zae" -> Optional.of(new ColladaReader());
      case "stl" -> Optional.of(new StlReader());
      case "ply" -> Optional.of(new PlyReader());
      default ->
          ServiceLoader.load(SceneFormats.class, SceneReaders.class.getClassLoader()).stream()
              .flatMap(formats -> formats.get().readerFor(ending).stream())
              .findFirst();
    };
  }

  private static String endingFor(String head) {
    if (head.startsWith("Kaydara FBX") || head.contains("; FBX ")) {
      return "fbx";
    }
    return head.contains("*3DSMAX_ASCIIEXPORT") ? "ase" : head.startsWith("glTF") ? "glb" : "";
  }

  private static String hint(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    if (name.matches(".*\\.(mesh|skeleton)(\\.xml)?")) {
      return "it is Ogre's already; `ogx convert` changes its form";
    }
    return name.matches(".*\\.(max|ma|mb|c4d)")
        ? "only its own program opens it; save it as FBX there"
        : "export takes FBX, ASE, 3DS, OBJ, Collada, STL and PLY, and with the converter module glTF and Assimp's formats";
  }
}
