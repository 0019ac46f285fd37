package ogx.input.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;

/** Builds small glTF files. JSON is given with single quotes. Accessor 0 is a unit square. */
final class GltfSource {
  static final int BYTE = 5120;
  static final int UNSIGNED_BYTE = 5121;
  static final int UNSIGNED_SHORT = 5123;
  static final int FLOAT = 5126;

  private final ByteBuffer data = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
  private final List<String> views = new ArrayList<>();
  private final List<String> accessors = new ArrayList<>();

  GltfSource() {
    add("VEC3", FLOAT, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
  }

  int add(String type, int componentType, double... values) {
    int components = type.equals("SCALAR") ? 1 : type.equals("MAT4") ? 16 : type.charAt(3) - '0';
    return accessor(
        "'bufferView':"
            + view("", componentType, values)
            + ",'type':'"
            + type
            + "','componentType':"
            + componentType
            + ",'count':"
            + values.length / components);
  }

  int accessor(String properties) {
    accessors.add("{" + properties + "}");
    return accessors.size() - 1;
  }

  int view(String properties, int componentType, double... values) {
    int start = data.position();
    for (double value : values) {
      switch (componentType) {
        case FLOAT -> data.putFloat((float) value);
        case UNSIGNED_SHORT -> data.putShort((short) (int) value);
        default -> data.put((byte) (int) value);
      }
    }
    views.add(
        "{"
            + properties
            + "'buffer':0,'byteOffset':"
            + start
            + ",'byteLength':"
            + (data.position() - start)
            + "}");
    data.position((data.position() + 3) / 4 * 4);
    return views.size() - 1;
  }

  byte[] buffer() {
    return Arrays.copyOf(data.array(), data.position());
  }

  /** An empty URI leaves the buffer to a GLB's binary chunk. */
  String json(String uri, String rest) {
    String buffer =
        "{"
            + (uri.isEmpty() ? "" : "'uri':'" + uri + "',")
            + "'byteLength':"
            + data.position()
            + "}";
    return ("{'asset':{'version':'2.0'},'buffers':["
            + buffer
            + "],'bufferViews':"
            + views
            + ",'accessors':"
            + accessors
            + ","
            + rest
            + "}")
        .replace('\'', '"');
  }

  String embedded(String rest) {
    return json(
        "data:application/octet-stream;base64," + Base64.getEncoder().encodeToString(buffer()),
        rest);
  }

  byte[] glb(String rest) {
    String json = json("", rest);
    byte[] text = (json + " ".repeat(-json.length() & 3)).getBytes(UTF_8);
    ByteBuffer out =
        ByteBuffer.allocate(28 + text.length + data.position()).order(ByteOrder.LITTLE_ENDIAN);
    out.put("glTF".getBytes(UTF_8)).putInt(2).putInt(out.capacity());
    out.putInt(text.length).put("JSON".getBytes(UTF_8)).put(text);
    return out.putInt(data.position()).put("BIN\0".getBytes(UTF_8)).put(buffer()).array();
  }
}
