package ogx.input.assimp;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.scene.Scene;
import ogx.scene.SceneReader;

/** Reads a scene through Assimp. No native code is loaded into this process. */
public final class AssimpReader implements SceneReader {
  private static final int SECONDS_FOR_ANY_FILE = 60;
  private static final int BYTES_A_SECOND = 500_000;

  public AssimpReader() {}

  /**
   * Returns the endings that it takes, in lower case and without the dot. Left out are the formats
   * that ogx reads itself, those that hold only motion, STEP (of which Assimp reads only IFC) and
   * the bare {@code xml}.
   */
  public static List<String> endings() {
    return List.of(
        "3d", "3mf", "ac", "ac3d", "acc", "amf", "assbin", "b3d", "blend", "bsp", "cob", "dae",
        "dxf", "enff", "hmp", "ifc", "ifczip", "iqm", "irr", "irrmesh", "lwo", "lws", "lxo", "md2",
        "md3", "md5mesh", "mdc", "mdl", "ms3d", "ndo", "nff", "off", "ogex", "pk3", "ply", "pmx",
        "q3o", "q3s", "raw", "scn", "sib", "smd", "stl", "ter", "uc", "vrm", "x", "x3d", "x3db",
        "xgl", "zae", "zgl");
  }

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    // Assimp gives one message for a missing file, a forbidden one and a folder.
    try (var in = Files.newInputStream(file)) {
      in.readNBytes(1);
    }
    Optional<ColladaOutline> collada = ColladaOutline.of(file);
    AssimpScene imported =
        collada.filter(ColladaOutline::needsRepair).isPresent()
            ? new ColladaMorphs(importCopy(file, "dae", copy -> ColladaRepair.rewrite(file, copy)))
                .absorbed()
            : importFile(file, file);
    return new ImportedScene(file, imported, charset, diagnostics).build(collada);
  }

  /** Reads the text of a glTF file that stands in for one that Assimp cannot read as it is. */
  public Scene readAsGltf(Path original, String json, Charset charset, Diagnostics diagnostics)
      throws IOException {
    AssimpScene imported = importCopy(original, "gltf", copy -> Files.writeString(copy, json));
    return new ImportedScene(original, imported, charset, diagnostics).build(Optional.empty());
  }

  private interface Rewrite {
    void writeTo(Path copy) throws IOException;
  }

  private static AssimpScene importCopy(Path original, String ending, Rewrite rewrite)
      throws IOException {
    Path copy = Files.createTempFile("ogx", "." + ending);
    try {
      rewrite.writeTo(copy);
      return importFile(copy, original);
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
