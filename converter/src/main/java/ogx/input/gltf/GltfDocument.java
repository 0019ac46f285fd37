package ogx.input.gltf;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.model.io.JacksonUtils;
import de.javagl.jgltf.model.io.JsonError;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Refusal;
import ogx.meshopt.library.MeshoptCodec;
import ogx.scene.SceneFiles;
import org.jspecify.annotations.Nullable;

/**
 * A glTF 2 file bound to jgltf's classes, with checked access to what it refers to. Only jgltf's
 * binding is used: its loader would open any URL that a file names.
 */
final class GltfDocument {
  /** Where real files stray from the schema's ranges harmlessly. These are read from the tree. */
  private static final String JUDGED_ON_USE =
      "(materials|samplers|textures|images|cameras)\\b.*|.*\\.(rotation|count|byteLength|path)";

  /** The most that meshopt compression can achieve. */
  private static final long MAX_COMPRESSION = 1024;

  final Path file;
  final Place place;
  final Diagnostics diagnostics;
  final GlTF gltf;

  /** The same document as a tree, for extensions and extras, which jgltf does not bind. */
  final JsonNode json;

  private final @Nullable ByteBuffer binaryChunk;
  private final Map<Integer, ByteBuffer> buffers = new HashMap<>();
  private final Map<Path, byte[]> files = new HashMap<>();
  private final Map<Integer, ByteBuffer> unpacked = new HashMap<>();
  private long bytesLoaded;
  private long bytesUnpacked;

  GltfDocument(Path file, GltfContainer container, Diagnostics diagnostics) {
    this.file = file;
    this.place = Place.of(file.toString());
    this.diagnostics = diagnostics;
    this.json = container.json;
    this.binaryChunk = container.binary;
    // The bounds of accessors are never used, and exporters often get them wrong.
    json.path("accessors").forEach(accessor -> remove(accessor, "min", "max"));
    json.path("bufferViews")
        .forEach(
            view ->
                remove(view, "target", view.path("byteStride").asInt(4) < 4 ? "byteStride" : ""));
    prune(json);
    List<JsonError> errors = new ArrayList<>();
    try {
      gltf = JacksonUtils.createObjectMapper(errors::add).treeToValue(json, GlTF.class);
    } catch (JsonProcessingException e) {
      throw malformed("the JSON is not glTF: " + e.getOriginalMessage());
    }
    errors.forEach(this::report);
  }

  /** The schema forbids empty lists and nulls, but they can only mean that there is nothing. */
  private void prune(JsonNode node) {
    for (Iterator<JsonNode> children = node.iterator(); children.hasNext(); ) {
      JsonNode child = children.next();
      if (node.isObject() && (child.isNull() || (child.isArray() && child.isEmpty()))) {
        children.remove();
      } else if (child.isDouble() && !Float.isFinite(child.floatValue())) {
        throw malformed("the JSON holds " + child.asText() + ", which is no 32-bit float");
      } else if (child.isContainerNode()) {
        prune(child);
      }
    }
  }

  private static void remove(JsonNode node, String... names) {
    if (node instanceof ObjectNode object) {
      object.remove(List.of(names));
    }
  }

  /** A bad value is survivable where it only affects the look. An unknown property has no cause. */
  private void report(JsonError error) {
    if (error.getThrowable() == null) {
      return;
    }
    Throwable cause = error.getThrowable();
    while (cause.getCause() != null) {
      cause = cause.getCause();
    }
    String path = error.getJsonPathString().replace("..", "[].").replaceFirst("^\\.", "");
    if (cause instanceof IllegalArgumentException && path.matches(JUDGED_ON_USE)) {
      return;
    }
    String message =
        "`"
            + path
            + "` "
            + (cause instanceof JsonProcessingException
                ? "has the wrong type"
                : "is not valid: " + cause.getMessage());
    if (path.matches(
        "(asset|cameras|materials|samplers|textures|images)\\b.*|.*\\b(name|extras|extensions)")) {
      diagnostics.warning(SceneCode.SCENE_DATA_DROPPED, place, message);
    } else {
      throw malformed(message);
    }
  }

  static <T> List<T> list(@Nullable List<T> list) {
    return list == null ? List.of() : list;
  }

  static int orZero(@Nullable Integer value) {
    return value == null ? 0 : value;
  }

  /** Returns the element that an index refers to, or refuses the file. */
  <T> T element(@Nullable List<T> list, @Nullable Integer index, String kind) {
    if (index == null) {
      throw malformed("a reference to a " + kind + " is missing");
    } else if (list == null || index < 0 || index >= list.size()) {
      throw new Refusal(
          FileCode.INDEX_OUT_OF_RANGE,
          place,
          kind + " " + index + " is used, but the file has only " + list(list).size());
    }
    return required(list.get(index), kind + " " + index);
  }

  <T> T required(@Nullable T value, String what) {
    if (value == null) {
      throw malformed(what + " is missing");
    }
    return value;
  }

  Refusal malformed(String message) {
    return new Refusal(FileCode.MALFORMED, place, message);
  }

  void dropped(String message) {
    diagnostics.warning(SceneCode.SCENE_DATA_DROPPED, place, message);
  }

  long bytesLoaded() {
    return bytesLoaded;
  }

  BufferView view(@Nullable Integer index) {
    return element(gltf.getBufferViews(), index, "buffer view");
  }

  /** Returns the bytes of a buffer view, decompressed if need be. */
  ByteBuffer bytesOf(@Nullable Integer index) {
    BufferView view = view(index);
    JsonNode extensions = json.path("bufferViews").path(orZero(index)).path("extensions");
    JsonNode packing =
        extensions.has("EXT_meshopt_compression")
            ? extensions.path("EXT_meshopt_compression")
            : extensions.path("KHR_meshopt_compression");
    return packing.isObject()
        ? unpacked
            .computeIfAbsent(orZero(index), unused -> unpack(packing))
            .slice()
            .order(ByteOrder.LITTLE_ENDIAN)
        : slice(view.getBuffer(), orZero(view.getByteOffset()), orZero(view.getByteLength()));
  }

  private ByteBuffer unpack(JsonNode packing) {
    ByteBuffer compressed =
        slice(
            packing.path("buffer").asInt(-1),
            Math.max(0, packing.path("byteOffset").asInt()),
            Math.max(0, packing.path("byteLength").asInt()));
    var codec =
        new MeshoptCodec(
            packing.path("mode").asText(),
            packing.path("filter").asText("NONE"),
            packing.path("count").asInt(),
            packing.path("byteStride").asInt());
    bytesUnpacked += Math.abs((long) codec.count() * codec.stride());
    if (bytesUnpacked > MAX_COMPRESSION * bytesLoaded) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          place,
          "the compressed views expand to " + bytesUnpacked + " bytes, from " + bytesLoaded);
    }
    return codec
        .decode(compressed, place)
        .orElseThrow(() -> malformed("a compressed buffer view is damaged"));
  }

  private ByteBuffer slice(@Nullable Integer number, int offset, int length) {
    String uri = element(gltf.getBuffers(), number, "buffer").getUri();
    ByteBuffer buffer = buffers.computeIfAbsent(orZero(number), index -> load(index, uri));
    if (offset > buffer.limit()) {
      throw new Refusal(
          FileCode.TRUNCATED,
          place,
          "a view starts at byte "
              + offset
              + " of buffer "
              + number
              + ", which has only "
              + buffer.limit());
    }
    // A length that overshoots does no harm unless an accessor does too.
    return buffer
        .slice(offset, Math.min(length, buffer.limit() - offset))
        .order(ByteOrder.LITTLE_ENDIAN);
  }

  private ByteBuffer load(int index, @Nullable String uri) {
    if (uri == null) {
      ByteBuffer chunk = required(index == 0 ? binaryChunk : null, "the data of buffer " + index);
      bytesLoaded += chunk.limit();
      return chunk;
    } else if (isRemote(uri)) {
      throw new Refusal(
          SceneCode.REMOTE_REFERENCE,
          place,
          "buffer " + index + " is at `" + uri + "`, and only local files are read",
          "download it, and give its relative path");
    }
    Optional<byte[]> inline = inline(uri);
    inline.ifPresent(bytes -> bytesLoaded += bytes.length);
    try {
      return ByteBuffer.wrap(inline.isPresent() ? inline.get() : sibling(uri));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private byte[] sibling(String uri) throws IOException {
    Optional<Path> found = SceneFiles.find(file, SceneFiles.unescape(uri));
    Path path =
        (found.isPresent() ? found : SceneFiles.find(file, uri))
            .orElseThrow(
                () ->
                    new Refusal(
                        FileCode.CANNOT_READ,
                        place,
                        "buffer file `" + SceneFiles.unescape(uri) + "` was not found",
                        "put it beside the glTF file"))
            .toRealPath();
    if (!files.containsKey(path)) {
      byte[] bytes = SceneFiles.bytes(path);
      bytesLoaded += bytes.length;
      files.put(path, bytes);
    }
    return Objects.requireNonNull(files.get(path));
  }

  static boolean isRemote(String uri) {
    return uri.matches("(?is)(?!file:|data:)([a-z][a-z0-9+.-]+:)?//.*");
  }

  /** Returns the bytes of a data URI. */
  Optional<byte[]> inline(String uri) {
    if (!uri.regionMatches(true, 0, "data:", 0, "data:".length())) {
      return Optional.empty();
    }
    try {
      return Optional.of(Base64.getDecoder().decode(uri.substring(uri.indexOf(',') + 1)));
    } catch (IllegalArgumentException e) {
      throw malformed("a data URI is not in base 64");
    }
  }
}
