package ogx.mesh;

import java.nio.ByteBuffer;

/**
 * How a vertex attribute is stored. {@code _NORM} types and colours map their integers to 0..1 or
 * -1..1, and a colour's components are red, green, blue and alpha whatever its byte order.
 */
public enum ElementType {
  FLOAT1(0, Scalar.FLOAT, 1, false),
  FLOAT2(1, Scalar.FLOAT, 2, false),
  FLOAT3(2, Scalar.FLOAT, 3, false),
  FLOAT4(3, Scalar.FLOAT, 4, false),
  COLOUR(4, Scalar.UBYTE, 4, true),
  SHORT1(5, Scalar.SHORT, 1, false),
  SHORT2(6, Scalar.SHORT, 2, false),
  SHORT3(7, Scalar.SHORT, 3, false),
  SHORT4(8, Scalar.SHORT, 4, false),
  UBYTE4(9, Scalar.UBYTE, 4, false),
  COLOUR_ARGB(10, Scalar.UBYTE, 4, true),
  COLOUR_ABGR(11, Scalar.UBYTE, 4, true),
  DOUBLE1(12, Scalar.DOUBLE, 1, false),
  DOUBLE2(13, Scalar.DOUBLE, 2, false),
  DOUBLE3(14, Scalar.DOUBLE, 3, false),
  DOUBLE4(15, Scalar.DOUBLE, 4, false),
  USHORT1(16, Scalar.USHORT, 1, false),
  USHORT2(17, Scalar.USHORT, 2, false),
  USHORT3(18, Scalar.USHORT, 3, false),
  USHORT4(19, Scalar.USHORT, 4, false),
  INT1(20, Scalar.INT, 1, false),
  INT2(21, Scalar.INT, 2, false),
  INT3(22, Scalar.INT, 3, false),
  INT4(23, Scalar.INT, 4, false),
  UINT1(24, Scalar.UINT, 1, false),
  UINT2(25, Scalar.UINT, 2, false),
  UINT3(26, Scalar.UINT, 3, false),
  UINT4(27, Scalar.UINT, 4, false),
  BYTE4(28, Scalar.BYTE, 4, false),
  BYTE4_NORM(29, Scalar.BYTE, 4, true),
  UBYTE4_NORM(30, Scalar.UBYTE, 4, true),
  SHORT2_NORM(31, Scalar.SHORT, 2, true),
  SHORT4_NORM(32, Scalar.SHORT, 4, true),
  USHORT2_NORM(33, Scalar.USHORT, 2, true),
  USHORT4_NORM(34, Scalar.USHORT, 4, true),
  INT_10_10_10_2_NORM(35, Scalar.BYTE, 4, true),
  HALF1(36, Scalar.HALF, 1, false),
  HALF2(37, Scalar.HALF, 2, false),
  HALF3(38, Scalar.HALF, 3, false),
  HALF4(39, Scalar.HALF, 4, false);

  private final int id;
  private final Scalar scalar;
  private final int components;
  private final boolean normalised;

  ElementType(int id, Scalar scalar, int components, boolean normalised) {
    this.id = id;
    this.scalar = scalar;
    this.components = components;
    this.normalised = normalised;
  }

  /** Returns the float type of 1 to 4 components. */
  public static ElementType floats(int components) {
    return new ElementType[] {FLOAT1, FLOAT2, FLOAT3, FLOAT4}[components - 1];
  }

  /** Returns Ogre's number for it. */
  public int id() {
    return id;
  }

  /** Returns how many numbers one vertex has. */
  public int components() {
    return components;
  }

  /** Returns how many bytes one vertex takes. */
  public int size() {
    return scalar.size * components;
  }

  /** Returns whether the components are 32-bit floats. */
  public boolean isFloat() {
    return scalar == Scalar.FLOAT;
  }

  /** Returns whether the components are integers that stand for 0..1 or -1..1. */
  public boolean isNormalised() {
    return normalised;
  }

  /** Returns whether a component can store the value, rounded but not clamped. */
  public boolean holds(int component, double value) {
    if (this == INT_10_10_10_2_NORM) {
      double scaled = value * packedUnit(component);
      return scaled >= -packedUnit(component) - 1.5 && scaled < packedUnit(component) + 0.5;
    }
    return scalar.holds(normalised ? value * (double) scalar.max : value);
  }

  double get(ByteBuffer data, int cell, int component) {
    if (this == INT_10_10_10_2_NORM) {
      int word = data.getInt(cell);
      int field = component == 3 ? word >> 30 : (word << (22 - 10 * component)) >> 22;
      return field / (double) packedUnit(component);
    }
    double stored = scalar.get(data, cell + offset(component));
    return normalised ? stored / (double) scalar.max : stored;
  }

  void put(ByteBuffer data, int cell, int component, double value) {
    if (this == INT_10_10_10_2_NORM) {
      int unit = packedUnit(component);
      int field = (int) Math.max(-unit - 1, Math.min(unit, Math.round(value * unit)));
      int shift = 10 * component;
      data.putInt(cell, (data.getInt(cell) & ~(1023 << shift)) | ((field & 1023) << shift));
    } else {
      scalar.put(data, cell + offset(component), normalised ? value * (double) scalar.max : value);
    }
  }

  private int offset(int component) {
    boolean redOrBlue = component % 2 == 0;
    return this == COLOUR_ARGB && redOrBlue ? 2 - component : component * scalar.size;
  }

  private static int packedUnit(int component) {
    return component == 3 ? 1 : 511;
  }
}
