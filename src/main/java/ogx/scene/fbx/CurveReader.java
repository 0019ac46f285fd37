package ogx.scene.fbx;

import java.util.Arrays;
import ogx.diagnostic.code.FbxCode;
import org.jspecify.annotations.Nullable;

/** Reads the curves of version 7, whose keys share their flags and tangent data in runs. */
final class CurveReader {
  private static final int CONSTANT = 0x2;
  private static final int CUBIC = 0x8;
  private static final int CONSTANT_NEXT = 0x100;
  private static final int TCB = 0x200;
  private static final int USER = 0x400;
  private static final int WEIGHTED_OUT = 0x1000000;
  private static final int WEIGHTED_NEXT_IN = 0x2000000;

  /** Two weights share a word, each in ten-thousandths. */
  private static final double WEIGHT_UNIT = 10_000;

  private CurveReader() {}

  /** Returns a curve, or null if it has no usable keys. */
  static @Nullable Curve read(ObjectGraph document, FbxRecord element) {
    Curve curve =
        linear(
            document,
            element,
            element.child("KeyTime").doubles(),
            element.child("KeyValueFloat").doubles());
    if (curve == null) {
      return null;
    }
    int[] flags = element.child("KeyAttrFlags").ints();
    int[] runs = element.child("KeyAttrRefCount").ints();
    int[] data = words(element.child("KeyAttrDataFloat"), document.file.version());
    int key = 0;
    for (int run = 0; run < Math.min(Math.min(flags.length, runs.length), data.length / 4); run++) {
      for (int i = 0; i < runs[run] && key <= curve.last(); i++) {
        readKey(curve, key++, flags[run], data, 4 * run);
      }
    }
    if (key <= curve.last()) {
      warn(
          document,
          element,
          "a curve does not say how to interpolate its last "
              + (curve.times.length - key)
              + " keys, so they are linear");
    }
    return curve;
  }

  /**
   * Returns a linear curve over the keys before the first unsound one, or null if there are none.
   */
  static @Nullable Curve linear(
      ObjectGraph document, FbxRecord element, double[] ticks, double[] values) {
    int count = 0;
    while (count < Math.min(ticks.length, values.length)
        && Double.isFinite(ticks[count] + values[count])
        && (count == 0 || ticks[count] >= ticks[count - 1])) {
      count++;
    }
    if (count < Math.max(ticks.length, values.length)) {
      warn(
          document,
          element,
          "key "
              + count
              + " of a curve is incomplete, out of order or not finite, so the curve ends before it");
    }
    double ticksPerSecond = document.ticksPerSecond;
    double[] times = new double[count];
    Arrays.setAll(times, key -> ticks[key] / ticksPerSecond);
    return count == 0 ? null : new Curve(times, Arrays.copyOf(values, count), element);
  }

  static void warn(ObjectGraph document, FbxRecord element, String message) {
    document.diagnostics.warning(FbxCode.FBX_BAD_CURVE, element.place, message);
  }

  /** The data mixes floats with packed integers. Text has its bits from version 7200 on. */
  private static int[] words(FbxRecord data, int version) {
    if (data.other(0) instanceof PackedArray packed && PackedArray.width(packed.type()) == 4) {
      return packed.words();
    }
    double[] numbers = data.doubles();
    boolean areBits =
        version >= 7200 && Arrays.stream(numbers).allMatch(number -> number == Math.rint(number));
    return areBits
        ? data.ints()
        : Arrays.stream(numbers)
            .mapToInt(number -> Float.floatToRawIntBits((float) number))
            .toArray();
  }

  /** A key holds its own outgoing slope and weight, and the next key's incoming ones. */
  private static void readKey(Curve curve, int key, int flags, int[] data, int at) {
    boolean hasNext = key < curve.last();
    if ((flags & CONSTANT) != 0) {
      curve.spans[key] = (flags & CONSTANT_NEXT) != 0 ? Curve.Span.HOLD_NEXT : Curve.Span.HOLD;
      return;
    }
    if ((flags & CUBIC) == 0) {
      return;
    }
    curve.spans[key] = Curve.Span.CUBIC;
    if ((flags & TCB) != 0) {
      CurveSlopes.tcb(curve, key, real(data[at]), real(data[at + 1]), real(data[at + 2]));
      return;
    }
    if ((flags & WEIGHTED_OUT) != 0) {
      curve.weightsOut[key] = (data[at + 2] & 0xFFFF) / WEIGHT_UNIT;
    }
    if (hasNext && (flags & WEIGHTED_NEXT_IN) != 0) {
      curve.weightsIn[key + 1] = (data[at + 2] >>> 16) / WEIGHT_UNIT;
    }
    if ((flags & USER) != 0) {
      curve.slopesOut[key] = real(data[at]);
    } else {
      // For an automatic key, the places of its slopes hold its bias.
      CurveSlopes.automatic(curve, key, flags, -curve.slopesIn[key], real(data[at]));
    }
    if (hasNext) {
      curve.slopesIn[key + 1] = real(data[at + 1]);
    }
  }

  private static double real(int bits) {
    float value = Float.intBitsToFloat(bits);
    return Float.isFinite(value) ? value : 0;
  }
}
