package ogx.output;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;

/** A binary glTF 2.0 file under construction: its JSON, and the data that accessors point into. */
final class Glb {
  private static final long MAX_BYTES = 2_000_000_000;
  private static final int UNSIGNED_SHORT = 5123;
  private static final int UNSIGNED_INT = 5125;
  private static final int FLOAT = 5126;
  private static final int NO_TARGET = 0;
  private static final int VERTEX_BUFFER = 34962;
  private static final int INDEX_BUFFER = 34963;

  /** The largest 16-bit index restarts a strip, so glTF forbids it. */
  private static final int RESTART = 0xFFFF;

  final JsonObject root = new JsonObject();

  private final Place place;
  private final List<byte[]> data = new ArrayList<>();
  private final Set<String> extensions = new HashSet<>();
  private final Map<ByteBuffer, Integer> timelines = new HashMap<>();
  private long length;

  Glb(Place place) {
    this.place = place;
    root.object("asset").put("version", "2.0").put("generator", "ogx");
  }

  /** Returns an extension's object on an owner, and declares the extension. */
  JsonObject extension(JsonObject owner, String name) {
    if (extensions.add(name)) {
      root.append("extensionsUsed", name);
    }
    return owner.object("extensions").object(name);
  }

  /** Adds bytes, and returns their buffer view. */
  int view(byte[] bytes) {
    return view(bytes, NO_TARGET);
  }

  private int view(byte[] bytes, int target) {
    var view =
        new JsonObject().put("buffer", 0).put("byteOffset", length).put("byteLength", bytes.length);
    data.add(bytes);
    data.add(new byte[-bytes.length & 3]);
    reserve(bytes.length);
    length += bytes.length + (-bytes.length & 3);
    return root.append("bufferViews", target == NO_TARGET ? view : view.put("target", target));
  }

  /** Refuses the mesh if so many more bytes would make the file too large. */
  void reserve(long bytes) {
    if (length + bytes > MAX_BYTES) {
      throw new Refusal(FileCode.LIMIT_EXCEEDED, place, "the GLB file would be larger than 2 GB");
    }
  }

  /** Adds a vertex attribute, and returns its accessor. */
  int attribute(float[] values, int components) {
    return add(
        accessor(FLOAT, values.length, components)
            .put("bufferView", view(bytes(values), VERTEX_BUFFER)));
  }

  int positions(float[] values) {
    return add(
        bounded(
            accessor(FLOAT, values.length, 3).put("bufferView", view(bytes(values), VERTEX_BUFFER)),
            values,
            3));
  }

  /**
   * Adds three offsets a vertex, of which only those that are not zero are stored if that is less.
   */
  int offsets(float[] values) {
    int[] moved =
        IntStream.range(0, values.length / 3)
            .filter(i -> values[3 * i] != 0 || values[3 * i + 1] != 0 || values[3 * i + 2] != 0)
            .toArray();
    if (2L * moved.length > values.length / 3) {
      return positions(values);
    }
    // A sparse accessor needs at least one entry.
    int[] listed = moved.length == 0 ? new int[1] : moved;
    float[] kept = new float[3 * listed.length];
    for (int i = 0; i < listed.length; i++) {
      System.arraycopy(values, 3 * listed[i], kept, 3 * i, 3);
    }
    JsonObject accessor = bounded(accessor(FLOAT, values.length, 3), values, 3);
    JsonObject sparse = accessor.object("sparse").put("count", listed.length);
    sparse
        .object("indices")
        .put("bufferView", view(bytes(listed, true)))
        .put("componentType", UNSIGNED_INT);
    sparse.object("values").put("bufferView", view(bytes(kept)));
    return add(accessor);
  }

  int joints(int[] values) {
    return add(
        accessor(UNSIGNED_SHORT, values.length, 4)
            .put("bufferView", view(bytes(values, false), VERTEX_BUFFER)));
  }

  int indices(int[] values) {
    boolean wide = Arrays.stream(values).anyMatch(index -> index >= RESTART);
    return add(
        accessor(wide ? UNSIGNED_INT : UNSIGNED_SHORT, values.length, 1)
            .put("bufferView", view(bytes(values, wide), INDEX_BUFFER)));
  }

  /** Adds floats that are not vertex data. */
  int floats(float[] values, int components) {
    return add(accessor(FLOAT, values.length, components).put("bufferView", view(bytes(values))));
  }

  /** Makes an animation move one property of a node linearly through some values. */
  void channel(JsonObject animation, int node, String path, float[] times, int values) {
    int input =
        timelines.computeIfAbsent(
            ByteBuffer.wrap(bytes(times)),
            stored ->
                add(
                    bounded(
                        accessor(FLOAT, times.length, 1).put("bufferView", view(bytes(times))),
                        times,
                        1)));
    int sampler =
        animation.append("samplers", new JsonObject().put("input", input).put("output", values));
    animation.append(
        "channels",
        new JsonObject()
            .put("sampler", sampler)
            .put("target", new JsonObject().put("node", node).put("path", path)));
  }

  private int add(JsonObject accessor) {
    return root.append("accessors", accessor);
  }

  private static JsonObject accessor(int componentType, int valueCount, int components) {
    String type = components == 1 ? "SCALAR" : components == 16 ? "MAT4" : "VEC" + components;
    return new JsonObject()
        .put("componentType", componentType)
        .put("count", valueCount / components)
        .put("type", type);
  }

  private static JsonObject bounded(JsonObject accessor, float[] values, int components) {
    float[] min = Arrays.copyOf(values, components);
    float[] max = min.clone();
    for (int i = components; i < values.length; i++) {
      min[i % components] = Math.min(min[i % components], values[i]);
      max[i % components] = Math.max(max[i % components], values[i]);
    }
    return accessor.put("min", min).put("max", max);
  }

  private byte[] bytes(float[] values) {
    reserve(4L * values.length);
    ByteBuffer bytes = ByteBuffer.allocate(4 * values.length).order(LITTLE_ENDIAN);
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw new Refusal(
            FileCode.MALFORMED,
            place,
            "the mesh or its skeleton holds " + value + ", which glTF forbids",
            "`ogx check` says where");
      }
      bytes.putFloat(value);
    }
    return bytes.array();
  }

  private byte[] bytes(int[] values, boolean wide) {
    reserve(4L * values.length);
    ByteBuffer bytes = ByteBuffer.allocate((wide ? 4 : 2) * values.length).order(LITTLE_ENDIAN);
    for (int value : values) {
      if (wide) {
        bytes.putInt(value);
      } else {
        bytes.putShort((short) value);
      }
    }
    return bytes.array();
  }

  void writeTo(OutputStream target) throws IOException {
    var json = new ByteArrayOutputStream();
    root.put("buffers", List.of(new JsonObject().put("byteLength", length)));
    json.writeBytes(root.toString().getBytes(UTF_8));
    while (json.size() % 4 != 0) {
      json.write(' ');
    }
    var out = new BufferedOutputStream(target, 1 << 16);
    out.write(
        bytes(
            new int[] {tag("glTF"), 2, (int) (28 + json.size() + length), json.size(), tag("JSON")},
            true));
    json.writeTo(out);
    out.write(bytes(new int[] {(int) length, tag("BIN\0")}, true));
    for (byte[] bytes : data) {
      out.write(bytes);
    }
    out.flush();
  }

  private static int tag(String letters) {
    return ByteBuffer.wrap(letters.getBytes(StandardCharsets.US_ASCII))
        .order(LITTLE_ENDIAN)
        .getInt();
  }
}
