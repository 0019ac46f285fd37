package ogx.input.gltf;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.SceneCode;
import ogx.input.assimp.AssimpReader;
import ogx.io.Refusal;
import ogx.scene.Scene;
import ogx.scene.SceneReader;

/** Reads glTF 2, as JSON or GLB. Version 1 and Draco compression are handed to Assimp. */
public final class GltfReader implements SceneReader {
  private static final String DRACO = "KHR_draco_mesh_compression";

  /** What is read, or concerns only what no reader takes, such as metadata. */
  private static final List<String> UNDERSTOOD =
      List.of(
          DRACO,
          "KHR_mesh_quantization",
          "EXT_meshopt_compression",
          "KHR_meshopt_compression",
          "KHR_texture_transform",
          "EXT_texture_webp",
          "KHR_materials_specular",
          "KHR_materials_unlit",
          "KHR_materials_pbrSpecularGlossiness",
          "KHR_materials_emissive_strength",
          "EXT_mesh_gpu_instancing",
          "KHR_lights_punctual",
          "KHR_node_visibility",
          "KHR_xmp",
          "KHR_xmp_json_ld");

  public GltfReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    var container = new GltfContainer(file);
    if (container.isVersion1()) {
      return GltfVersion1.read(file, container, charset, diagnostics);
    }
    var document = new GltfDocument(file, container, diagnostics);
    List<String> required = GltfDocument.list(document.gltf.getExtensionsRequired());
    List<String> lacking =
        required.stream().filter(name -> !UNDERSTOOD.contains(name) && !onlyShades(name)).toList();
    if (!lacking.isEmpty()) {
      throw new Refusal(
          SceneCode.UNSUPPORTED_EXTENSION,
          document.place,
          "the file requires " + String.join(" and ", lacking) + ", which ogx does not read",
          "export it again without that extension");
    }
    for (String name :
        Stream.concat(
                required.stream(), GltfDocument.list(document.gltf.getExtensionsUsed()).stream())
            .distinct()
            .toList()) {
      if (!UNDERSTOOD.contains(name)) {
        diagnostics.warning(
            SceneCode.UNSUPPORTED_EXTENSION, document.place, "extension " + name + " is ignored");
      }
    }
    JsonNode shown = document.json.path("scenes").path(document.json.path("scene").asInt(0));
    if (!shown.path("extras").isEmpty()) {
      diagnostics.note(
          SceneCode.SCENE_DATA_DROPPED,
          document.place,
          "the custom properties of the scene itself are left out, as only nodes can have them");
    }
    if (required.contains(DRACO)) {
      diagnostics.note(
          SceneCode.UNSUPPORTED_EXTENSION,
          document.place,
          "the file requires " + DRACO + ", so Assimp reads it");
      return new GltfDetails(document).addTo(new AssimpReader().read(file, charset, diagnostics));
    }
    return new GltfNodes(document).scene();
  }

  /** Without one of these the model looks plainer, but its shape and motion are whole. */
  private static boolean onlyShades(String extension) {
    return extension.matches("(KHR|EXT|MSFT)_(materials|techniques?|texture|lights|blend)(_.*)?");
  }
}
