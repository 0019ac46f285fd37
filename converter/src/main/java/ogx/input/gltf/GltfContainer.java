package ogx.input.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.CharConversionException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.scene.SceneFiles;
import org.jspecify.annotations.Nullable;

/** The JSON of a glTF file, and the binary chunk if it is a GLB. */
final class GltfContainer {
  private static final int HEADER_BYTES = 12;
  private static final int BINARY_CHUNK = 0x004E4942;
  private static final int MAX_DEPTH = 200;

  final JsonNode json;
  @Nullable ByteBuffer binary;

  private final Place place;
  private boolean version1;

  GltfContainer(Path file) throws IOException {
    place = Place.of(file.toString());
    byte[] bytes = SceneFiles.bytes(file);
    ByteBuffer text = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    if (new String(bytes, 0, Math.min(4, bytes.length), ISO_8859_1).equals("glTF")) {
      text = unpack(text);
    }
    json = parse(text);
    JsonNode version = json.path("asset").path("version");
    version1 |=
        version.asText().startsWith("1")
            || version.asText().startsWith("0")
            || (version.isMissingNode() && json.path("meshes").isObject());
    if (!version1 && !version.isMissingNode() && !version.asText().matches("2(\\..*)?")) {
      throw new Refusal(
          FileCode.UNSUPPORTED_VERSION,
          place,
          "this is glTF " + version.asText() + "; ogx reads 1 and 2");
    }
  }

  boolean isVersion1() {
    return version1;
  }

  /** Both versions put the length and type of the JSON straight after the header. */
  private ByteBuffer unpack(ByteBuffer file) {
    ByteBuffer text = chunk(file, HEADER_BYTES);
    version1 = file.getInt(4) == 1;
    int next = HEADER_BYTES + 8 + text.limit();
    if (version1) {
      binary = file.slice(next, file.limit() - next);
    } else if (file.limit() - next >= 8 && file.getInt(next + 4) == BINARY_CHUNK) {
      binary = chunk(file, next);
    }
    return text;
  }

  private ByteBuffer chunk(ByteBuffer file, int at) {
    if (file.limit() - at < 8 || Integer.toUnsignedLong(file.getInt(at)) > file.limit() - at - 8) {
      throw new Refusal(
          FileCode.TRUNCATED,
          place.atByte(Math.min(at, file.limit())),
          "the file ends inside a chunk");
    }
    return file.slice(at + 8, file.getInt(at));
  }

  private JsonNode parse(ByteBuffer text) throws IOException {
    // A data URI is one string, as long as the file allows.
    var limits =
        StreamReadConstraints.builder()
            .maxStringLength(Integer.MAX_VALUE)
            .maxNestingDepth(MAX_DEPTH)
            .build();
    try {
      JsonNode root =
          new ObjectMapper(
                  JsonFactory.builder()
                      .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
                      .streamReadConstraints(limits)
                      .build())
              .readTree(text.array(), text.arrayOffset(), text.limit());
      if (!root.isObject()) {
        throw new Refusal(
            FileCode.UNKNOWN_FORMAT,
            place,
            "this is not a glTF file, which is a JSON object or a GLB");
      }
      return root;
    } catch (StreamConstraintsException e) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          place,
          "the JSON nests more than " + MAX_DEPTH + " deep, or has an overlong name or number");
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      Place where =
          at == null
              ? place
              : text.arrayOffset() > 0
                  ? place.atByte(text.arrayOffset() + at.getByteOffset())
                  : place.atLine(at.getLineNr(), at.getColumnNr());
      throw e instanceof JsonEOFException
          ? new Refusal(FileCode.TRUNCATED, where, "the JSON ends early")
          : new Refusal(FileCode.MALFORMED, where, "bad JSON: " + e.getOriginalMessage());
    } catch (CharConversionException e) {
      throw new Refusal(FileCode.BAD_ENCODING, place, "the JSON is not Unicode text");
    }
  }
}
