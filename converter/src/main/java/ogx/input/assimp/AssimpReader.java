package ogx.input.assimp;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.io.FileNames;
import ogx.io.InputLog;
import ogx.scene.Scene;
import ogx.scene.SceneReader;

/** Reads a scene through Assimp. No native code is loaded into this process. */
public final class AssimpReader implements SceneReader {
  private static final int SECONDS_FOR_ANY_FILE = 60;
  private static final int BYTES_A_SECOND = 500_000;

  /** For these formats Assimp opens further files, such as skins and animations, by itself. */
  private static final List<String> SPREAD_OVER_FILES =
      List.of("3d", "enff", "irr", "lws", "md3", "md5mesh", "mdl", "nff", "smd", "uc", "x3d");

  public AssimpReader() {}

  /**
   * Returns the endings that it takes, in lower case and without the dot. Left out are the formats
   * that ogx reads itself, those that hold only motion, STEP (of which Assimp reads only IFC) and
   * the bare {@code xml}.
   */
  public static List<String> endings() {
    return List.of(
        "3d", "3mf", "ac", "ac3d", "acc", "amf", "assbin", "b3d", "blend", "bsp", "cob", "dxf",
        "enff", "hmp", "ifc", "ifczip", "iqm", "irr", "irrmesh", "lwo", "lws", "lxo", "md2", "md3",
        "md5mesh", "mdc", "mdl", "ms3d", "ndo", "nff", "off", "ogex", "pk3", "pmx", "q3o", "q3s",
        "raw", "scn", "sib", "smd", "ter", "uc", "vrm", "x", "x3d", "x3db", "xgl", "zgl");
  }

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    // Assimp gives one message for a missing file, a forbidden one and a folder.
    try (var in = Files.newInputStream(file)) {
      in.readNBytes(1);
    }
    if (SPREAD_OVER_FILES.contains(FileNames.ending(file))) {
      InputLog.current().readsAnyIn(file.toAbsolutePath().resolveSibling(""));
    }
    var scene = new ImportedScene(file, importFile(file, file), charset, diagnostics);
    if (FileNames.ending(file).equals("blend")) {
      for (String lost : BlendContents.unread(file)) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            scene.place,
            "the file's " + lost + " are dropped, as Assimp does not read them",
            "export the scene from Blender as glTF or FBX");
      }
    }
    return scene.build();
  }

  /** Reads the text of a glTF file that stands in for one that Assimp cannot read as it is. */
  public Scene readAsGltf(Path original, String json, Charset charset, Diagnostics diagnostics)
      throws IOException {
    Path copy = Files.createTempFile("ogx", ".gltf");
    try {
      AssimpScene imported = importFile(Files.writeString(copy, json), original);
      return new ImportedScene(original, imported, charset, diagnostics).build();
    } finally {
      Files.deleteIfExists(copy);
    }
  }

  private static AssimpScene importFile(Path file, Path original) throws IOException {
    var patience = Duration.ofSeconds(SECONDS_FOR_ANY_FILE + Files.size(file) / BYTES_A_SECOND);
    return new ChildProcess(AssimpMain.class.getName(), patience)
        .run(file, Place.of(original.toString()));
  }
}
