package ogx.input.gltf;

import static ogx.input.gltf.GltfDocument.orZero;

import de.javagl.jgltf.impl.v2.Accessor;
import de.javagl.jgltf.impl.v2.AccessorSparse;
import de.javagl.jgltf.impl.v2.BufferView;
import de.javagl.jgltf.model.GltfConstants;
import java.nio.ByteBuffer;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Refusal;
import org.jspecify.annotations.Nullable;

/** Decodes accessors of any component type, strided or sparse, into doubles. */
final class GltfAccessors {
  /** Sparse and shared accessors let a small file describe any amount of data. */
  private static final long FREE_NUMBERS = 1 << 24;

  private static final long NUMBERS_PER_BYTE = 100;
  private static final long MAX_NUMBERS_IN_ACCESSOR = 1 << 29;

  /** The elements of an accessor. */
  record Values(int components, double[] numbers) {
    int count() {
      return numbers.length / components;
    }
  }

  private record Format(int type, boolean normalized, int components) {
    int size() {
      return switch (type) {
        case GltfConstants.GL_BYTE, GltfConstants.GL_UNSIGNED_BYTE -> 1;
        case GltfConstants.GL_SHORT, GltfConstants.GL_UNSIGNED_SHORT -> 2;
        default -> 4;
      };
    }

    double get(ByteBuffer bytes, int at) {
      return switch (type) {
        case GltfConstants.GL_BYTE -> scaled(bytes.get(at), 127);
        case GltfConstants.GL_UNSIGNED_BYTE -> scaled(bytes.get(at) & 0xFF, 255);
        case GltfConstants.GL_SHORT -> scaled(bytes.getShort(at), 32767);
        case GltfConstants.GL_UNSIGNED_SHORT -> scaled(bytes.getChar(at), 65535);
        case GltfConstants.GL_FLOAT -> bytes.getFloat(at);
        default -> (double) Integer.toUnsignedLong(bytes.getInt(at));
      };
    }

    private double scaled(int value, double largest) {
      return normalized ? Math.max(-1, value / largest) : value;
    }
  }

  private final GltfDocument document;
  private long spent;

  GltfAccessors(GltfDocument document) {
    this.document = document;
  }

  /** Reads an accessor whose elements have so many components. */
  double[] read(@Nullable Integer index, int components) {
    return read(index, components, components, false).numbers();
  }

  /**
   * Reads an accessor. What is not finite becomes 0, with a warning.
   *
   * @param fractions whether integers are normalised even if the accessor forgets to say so
   */
  Values read(
      @Nullable Integer index, int fewestComponents, int mostComponents, boolean fractions) {
    Accessor accessor = document.element(document.gltf.getAccessors(), index, "accessor");
    String name = "accessor " + index;
    String type = document.required(accessor.getType(), "the type of " + name);
    int components =
        type.equals("SCALAR")
            ? 1
            : type.equals("MAT4") ? 16 : type.startsWith("VEC") ? type.charAt(3) - '0' : 0;
    if (components < fewestComponents || components > mostComponents) {
      throw document.malformed(
          name + " is a " + type + " where " + fewestComponents + " components are needed");
    }
    var format =
        new Format(
            document.required(accessor.getComponentType(), "the component type of " + name),
            fractions || Boolean.TRUE.equals(accessor.isNormalized()),
            components);
    int count = document.json.path("accessors").path(orZero(index)).path("count").asInt(-1);
    if (count < 0) {
      throw document.malformed(name + " has no valid count");
    }
    double[] numbers =
        accessor.getBufferView() == null
            ? allocate((long) count * components)
            : decode(name, accessor.getBufferView(), accessor.getByteOffset(), count, format);
    if (accessor.getSparse() != null) {
      substitute(name, accessor.getSparse(), format, numbers);
    }
    int damaged = 0;
    for (int i = 0; i < numbers.length; i++) {
      if (!Double.isFinite(numbers[i])) {
        numbers[i] = 0;
        damaged++;
      }
    }
    if (damaged > 0) {
      document.diagnostics.warning(
          SceneCode.SCENE_DATA_GUESSED,
          document.place,
          damaged + " numbers of " + name + " are not finite, and are read as 0");
    }
    return new Values(components, numbers);
  }

  private void substitute(String name, AccessorSparse sparse, Format format, double[] numbers) {
    int count = document.required(sparse.getCount(), "the sparse count of " + name);
    var indices = document.required(sparse.getIndices(), "the sparse indices of " + name);
    var values = document.required(sparse.getValues(), "the sparse values of " + name);
    var indexFormat =
        new Format(
            document.required(indices.getComponentType(), "the sparse index type of " + name),
            false,
            1);
    double[] targets =
        decode(name, indices.getBufferView(), indices.getByteOffset(), count, indexFormat);
    double[] replacements =
        decode(name, values.getBufferView(), values.getByteOffset(), count, format);
    int components = format.components();
    for (int i = 0; i < count; i++) {
      if (targets[i] * components >= numbers.length) {
        throw new Refusal(
            FileCode.INDEX_OUT_OF_RANGE,
            document.place,
            name
                + " replaces element "
                + (long) targets[i]
                + ", but has only "
                + numbers.length / components);
      }
      System.arraycopy(
          replacements, i * components, numbers, components * (int) targets[i], components);
    }
  }

  private double[] decode(
      String name,
      @Nullable Integer viewIndex,
      @Nullable Integer byteOffset,
      int count,
      Format format) {
    BufferView view = document.view(viewIndex);
    ByteBuffer bytes = document.bytesOf(viewIndex);
    int offset = orZero(byteOffset);
    int size = format.size();
    int components = format.components();
    int stride = Math.max(size * components, orZero(view.getByteStride()));
    long end = offset + (count - 1L) * stride + (long) size * components;
    if (end > bytes.limit()) {
      throw new Refusal(
          FileCode.TRUNCATED,
          document.place,
          name
              + " needs "
              + end
              + " bytes of buffer view "
              + viewIndex
              + ", which has only "
              + bytes.limit());
    }
    double[] numbers = allocate((long) count * components);
    for (int element = 0; element < count; element++) {
      for (int i = 0; i < components; i++) {
        numbers[element * components + i] = format.get(bytes, offset + element * stride + i * size);
      }
    }
    return numbers;
  }

  double[] allocate(long numbers) {
    spend(numbers);
    return new double[(int) numbers];
  }

  /** Counts numbers that are about to be made against the limit. */
  void spend(long numbers) {
    spent += numbers;
    if (numbers > MAX_NUMBERS_IN_ACCESSOR
        || spent > FREE_NUMBERS + NUMBERS_PER_BYTE * document.bytesLoaded()) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          document.place,
          "the accessors expand to "
              + spent
              + " numbers, from "
              + document.bytesLoaded()
              + " bytes of data");
    }
  }
}
