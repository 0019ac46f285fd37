package ogx.mesh;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import ogx.io.Floats;
import org.jspecify.annotations.Nullable;

/** One column of vertex data, holding exactly the values that are stored. */
public final class Attribute {
  private final Semantic semantic;
  private final int set;
  private final ElementType type;
  private final ByteBuffer data;

  /** Behind {@link #data}. Floats bypass the buffer, which is slow until it is fully compiled. */
  private final byte[] bytes;

  private final int floatsPerVertex;

  private Attribute(Semantic semantic, int set, ElementType type, byte[] bytes, int length) {
    this.semantic = semantic;
    this.set = set;
    this.type = type;
    this.bytes = bytes;
    this.data = Builder.wrap(bytes).limit(length);
    this.floatsPerVertex = type.isFloat() ? type.components() : 0;
  }

  /** Returns a column of the nearest values that the type holds, given vertex after vertex. */
  public static Attribute of(Semantic semantic, int set, ElementType type, float... values) {
    int components = type.components();
    if (values.length % components != 0) {
      throw new IllegalArgumentException(values.length + " values do not fill " + type + " cells");
    }
    var builder = new Builder(semantic, set, type, values.length / components);
    if (type.isFloat()) {
      builder.data.asFloatBuffer().put(values);
    } else {
      for (int i = 0; i < values.length; i++) {
        builder.set(i / components, i % components, values[i]);
      }
    }
    return builder.build(values.length / components);
  }

  /** Starts a column with room for some vertices. It grows past them when needed. */
  public static Builder builder(Semantic semantic, int set, ElementType type, int capacity) {
    return new Builder(semantic, set, type, capacity);
  }

  /** Returns what the values mean. */
  public Semantic semantic() {
    return semantic;
  }

  /** Returns the number that tells repeated semantics apart, such as the UV set. */
  public int set() {
    return set;
  }

  /** Returns how the values are stored. */
  public ElementType type() {
    return type;
  }

  /** Returns the number of vertices. */
  public int vertexCount() {
    return data.limit() / type.size();
  }

  /** Returns one value, with packed types unpacked. */
  public float get(int vertex, int component) {
    if (floatsPerVertex == 0) {
      return Floats.narrow(getDouble(vertex, component));
    }
    int at = (vertex * floatsPerVertex + component) * Float.BYTES;
    return Float.intBitsToFloat(
        (bytes[at] & 0xFF)
            | (bytes[at + 1] & 0xFF) << 8
            | (bytes[at + 2] & 0xFF) << 16
            | bytes[at + 3] << 24);
  }

  /** Returns one value, exactly even for the double and 32-bit integer types. */
  public double getDouble(int vertex, int component) {
    return floatsPerVertex > 0
        ? Floats.widen(get(vertex, component))
        : type.get(data, vertex * type.size(), component);
  }

  /** Returns a copy of all values, vertex after vertex. */
  public float[] toFloats() {
    return toFloats(type.components());
  }

  /** Returns a copy with so many components a vertex, cut short or padded with zeros. */
  public float[] toFloats(int components) {
    float[] values = new float[vertexCount() * components];
    if (type.isFloat() && components == type.components()) {
      bytes().asFloatBuffer().get(values);
      return values;
    }
    int kept = Math.min(components, type.components());
    for (int vertex = 0; vertex < values.length / components; vertex++) {
      for (int component = 0; component < kept; component++) {
        values[vertex * components + component] = get(vertex, component);
      }
    }
    return values;
  }

  /** Returns a read-only, little-endian view of the stored bytes. */
  public ByteBuffer bytes() {
    return data.asReadOnlyBuffer().order(LITTLE_ENDIAN);
  }

  /** Returns a column of the given vertices of this one, in that order. */
  public Attribute select(int[] vertices) {
    int size = type.size();
    var builder = new Builder(semantic, set, type, vertices.length);
    for (int i = 0; i < vertices.length; i++) {
      builder.setBytes(i, bytes, vertices[i] * size);
    }
    return builder.build(vertices.length);
  }

  /** Returns the same values under another set number. */
  public Attribute withSet(int set) {
    return new Attribute(semantic, set, type, bytes, data.limit());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Attribute that
        && semantic == that.semantic
        && set == that.set
        && type == that.type
        && data.equals(that.data);
  }

  @Override
  public int hashCode() {
    return 31 * (31 * semantic.id() + set) + data.hashCode();
  }

  /** Returns a short label such as {@code texcoord 1 (float2)}. */
  @Override
  public String toString() {
    String number = set > 0 || semantic == Semantic.TEXCOORD ? " " + set : "";
    return (semantic + number + " (" + type + ")").toLowerCase(Locale.ROOT);
  }

  /** Fills a column in place, so that a large one is never copied. */
  public static final class Builder {
    private final Semantic semantic;
    private final int set;
    private final ElementType type;
    private final int size;
    private final boolean isFloat;
    private byte[] bytes;
    private ByteBuffer data;

    private Builder(Semantic semantic, int set, ElementType type, int capacity) {
      this.semantic = semantic;
      this.set = set;
      this.type = type;
      this.size = type.size();
      this.isFloat = type.isFloat();
      this.bytes = new byte[Math.multiplyExact(capacity, size)];
      this.data = wrap(bytes);
    }

    /** Stores the nearest value that the type holds. */
    public void set(int vertex, int component, double value) {
      reserve(vertex + 1);
      if (isFloat) {
        int bits = Float.floatToRawIntBits(Floats.narrow(value));
        int at = vertex * size + Float.BYTES * component;
        bytes[at] = (byte) bits;
        bytes[at + 1] = (byte) (bits >> 8);
        bytes[at + 2] = (byte) (bits >> 16);
        bytes[at + 3] = (byte) (bits >> 24);
      } else {
        type.put(data, vertex * size, component, value);
      }
    }

    /** Stores one vertex's little-endian bytes, which start at {@code offset} in the source. */
    public void setBytes(int vertex, byte[] source, int offset) {
      reserve(vertex + 1);
      System.arraycopy(source, offset, bytes, vertex * size, size);
    }

    /** Returns the first so many vertices, with zero for what was not set, and starts afresh. */
    public Attribute build(int vertexCount) {
      reserve(vertexCount);
      var attribute = new Attribute(semantic, set, type, bytes, vertexCount * size);
      bytes = new byte[0];
      data = wrap(bytes);
      return attribute;
    }

    private void reserve(int vertexCount) {
      if ((long) vertexCount * size > bytes.length) {
        bytes =
            Arrays.copyOf(
                bytes,
                Math.max(
                    Math.multiplyExact(vertexCount, size), bytes.length + (bytes.length >> 1)));
        data = wrap(bytes);
      }
    }

    private static ByteBuffer wrap(byte[] bytes) {
      return ByteBuffer.wrap(bytes).order(LITTLE_ENDIAN);
    }
  }
}
