package ogx.output.glb;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.AccessorSparseIndices;
import de.javagl.jgltf.impl.v2.AccessorSparseValues;
import de.javagl.jgltf.impl.v2.Asset;
import de.javagl.jgltf.impl.v2.Buffer;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.impl.v2.GlTF;
import de.javagl.jgltf.impl.v2.GlTFProperty;
import de.javagl.jgltf.impl.v2.Mesh;
import de.javagl.jgltf.impl.v2.Node;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.output.json.Json;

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

  final GlTF root = new GlTF();

  // JglTF copies a list for each item that it adds, so the long ones are kept here until the end.
  private final List<Node> nodes = new ArrayList<>();
  private final List<Mesh> meshes = new ArrayList<>();
  private final List<Accessor> accessors = new ArrayList<>();
  private final List<BufferView> views = new ArrayList<>();

  private final Place place;
  private final List<byte[]> data = new ArrayList<>();
  private final Set<String> extensions = new TreeSet<>();
  private final Map<ByteBuffer, Integer> timelines = new HashMap<>();
  private long length;

  Glb(Place place) {
    this.place = place;
    var asset = new Asset();
    asset.setVersion("2.0");
    asset.setGenerator("ogx");
    root.setAsset(asset);
  }

  /** Appends an item to a list, and returns its index. */
  static <T> int append(List<T> list, T item) {
    list.add(item);
    return list.size() - 1;
  }

  int node(Node node) {
    return append(nodes, node);
  }

  int mesh(Mesh mesh) {
    return append(meshes, mesh);
  }

  boolean hasMeshes() {
    return !meshes.isEmpty();
  }

  /** Gives an owner an extension's object, and declares the extension. */
  void extend(GlTFProperty owner, String name, Object content) {
    extensions.add(name);
    owner.addExtensions(name, content);
  }

  /** Adds bytes, and returns their buffer view. */
  int view(byte[] bytes) {
    return view(bytes, NO_TARGET);
  }

  private int view(byte[] bytes, int target) {
    reserve(bytes.length);
    var view = new BufferView();
    view.setBuffer(0);
    view.setByteOffset((int) length);
    view.setByteLength(bytes.length);
    if (target != NO_TARGET) {
      view.setTarget(target);
    }
    data.add(bytes);
    data.add(new byte[-bytes.length & 3]);
    length += bytes.length + (-bytes.length & 3);
    return append(views, view);
  }

  /** Refuses the mesh if so many more bytes would make the file too large. */
  void reserve(long bytes) {
    if (length + bytes > MAX_BYTES) {
      throw new Refusal(FileCode.LIMIT_EXCEEDED, place, "the GLB file would be larger than 2 GB");
    }
  }

  /** Adds a vertex attribute, and returns its accessor. */
  int attribute(float[] values, int components) {
    return add(accessor(FLOAT, values.length, components), bytes(values), VERTEX_BUFFER);
  }

  int positions(float[] values) {
    return add(bounded(accessor(FLOAT, values.length, 3), values, 3), bytes(values), VERTEX_BUFFER);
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
    var indices = new AccessorSparseIndices();
    indices.setBufferView(view(bytes(listed, true)));
    indices.setComponentType(UNSIGNED_INT);
    var stored = new AccessorSparseValues();
    stored.setBufferView(view(bytes(kept)));
    var sparse = new AccessorSparse();
    sparse.setCount(listed.length);
    sparse.setIndices(indices);
    sparse.setValues(stored);
    Accessor accessor = bounded(accessor(FLOAT, values.length, 3), values, 3);
    accessor.setSparse(sparse);
    return append(accessors, accessor);
  }

  int joints(int[] values) {
    return add(accessor(UNSIGNED_SHORT, values.length, 4), bytes(values, false), VERTEX_BUFFER);
  }

  int indices(int[] values) {
    boolean wide = Arrays.stream(values).anyMatch(index -> index >= RESTART);
    return add(
        accessor(wide ? UNSIGNED_INT : UNSIGNED_SHORT, values.length, 1),
        bytes(values, wide),
        INDEX_BUFFER);
  }

  /** Adds floats that are not vertex data. */
  int floats(float[] values, int components) {
    return add(accessor(FLOAT, values.length, components), bytes(values), NO_TARGET);
  }

  /** Adds the times of some keys, unless another channel has the same. */
  int times(float[] times) {
    return timelines.computeIfAbsent(
        ByteBuffer.wrap(bytes(times)),
        stored ->
            add(bounded(accessor(FLOAT, times.length, 1), times, 1), bytes(times), NO_TARGET));
  }

  private int add(Accessor accessor, byte[] bytes, int target) {
    accessor.setBufferView(view(bytes, target));
    return append(accessors, accessor);
  }

  private static Accessor accessor(int componentType, int valueCount, int components) {
    var accessor = new Accessor();
    accessor.setComponentType(componentType);
    accessor.setCount(valueCount / components);
    accessor.setType(components == 1 ? "SCALAR" : components == 16 ? "MAT4" : "VEC" + components);
    return accessor;
  }

  private static Accessor bounded(Accessor accessor, float[] values, int components) {
    float[] min = Arrays.copyOf(values, components);
    float[] max = min.clone();
    for (int i = components; i < values.length; i++) {
      min[i % components] = Math.min(min[i % components], values[i]);
      max[i % components] = Math.max(max[i % components], values[i]);
    }
    accessor.setMin(IntStream.range(0, components).mapToObj(i -> min[i]).toArray(Number[]::new));
    accessor.setMax(IntStream.range(0, components).mapToObj(i -> max[i]).toArray(Number[]::new));
    return accessor;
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
    }
    bytes.asFloatBuffer().put(values);
    return bytes.array();
  }

  private byte[] bytes(int[] values, boolean wide) {
    reserve(4L * values.length);
    ByteBuffer bytes = ByteBuffer.allocate((wide ? 4 : 2) * values.length).order(LITTLE_ENDIAN);
    if (wide) {
      bytes.asIntBuffer().put(values);
    } else {
      for (int value : values) {
        bytes.putShort((short) value);
      }
    }
    return bytes.array();
  }

  void writeTo(OutputStream target) throws IOException {
    var json = new ByteArrayOutputStream();
    var buffer = new Buffer();
    buffer.setByteLength((int) length);
    root.setBuffers(List.of(buffer));
    root.setBufferViews(views);
    root.setAccessors(accessors);
    root.setNodes(nodes);
    root.setMeshes(meshes);
    root.setExtensionsUsed(extensions.isEmpty() ? null : List.copyOf(extensions));
    json.writeBytes(Json.print(root).getBytes(UTF_8));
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
