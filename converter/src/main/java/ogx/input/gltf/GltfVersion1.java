package ogx.input.gltf;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.input.assimp.AssimpReader;
import ogx.scene.Scene;

/** Hands glTF 1 to Assimp. A GLB goes as plain JSON, so that a damaged image costs only itself. */
final class GltfVersion1 {
  private GltfVersion1() {}

  static Scene read(Path file, GltfContainer container, Charset charset, Diagnostics diagnostics)
      throws IOException {
    JsonNode json = container.json;
    for (String section : List.of("animations", "skins")) {
      if (!json.path(section).isEmpty()) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            Place.of(file.toString()),
            "the " + section + " of a glTF 1 file are dropped",
            "export it as glTF 2");
      }
    }
    ByteBuffer body = container.binary;
    if (body == null) {
      return new AssimpReader().read(file, charset, diagnostics);
    }
    inline(json, body, Place.of(file.toString()), diagnostics);
    return new AssimpReader().readAsGltf(file, json.toString(), charset, diagnostics);
  }

  private static void inline(JsonNode json, ByteBuffer body, Place file, Diagnostics diagnostics) {
    for (String id : List.of("binary_glTF", "KHR_binary_glTF")) {
      if (json.path("buffers").path(id) instanceof ObjectNode buffer) {
        buffer
            .put("byteLength", body.limit())
            .put("uri", dataUri("application/octet-stream", body));
      }
    }
    for (JsonNode image : json.path("images")) {
      JsonNode stored = image.path("extensions").path("KHR_binary_glTF");
      JsonNode view = json.path("bufferViews").path(stored.path("bufferView").asText());
      int offset = view.path("byteOffset").asInt();
      int length = view.path("byteLength").asInt();
      if (image instanceof ObjectNode object
          && offset >= 0
          && length > 0
          && length <= body.limit() - offset) {
        object
            .put("uri", dataUri(stored.path("mimeType").asText(), body.slice(offset, length)))
            .remove("extensions");
      } else if (!stored.isMissingNode()) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            file,
            "an image lies past the end of the file, and is dropped");
      }
    }
    for (var used = json.path("extensionsUsed").iterator(); used.hasNext(); ) {
      if (used.next().asText().equals("KHR_binary_glTF")) {
        used.remove();
      }
    }
  }

  private static String dataUri(String type, ByteBuffer bytes) {
    return "data:"
        + type
        + ";base64,"
        + US_ASCII.decode(Base64.getEncoder().encode(bytes.duplicate()));
  }
}
