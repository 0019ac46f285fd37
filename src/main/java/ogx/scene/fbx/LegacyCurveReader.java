package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads the curves of version 6100, whose keys are one run of numbers and letters:
 *
 * <pre>
 * time, value, L                                     linear
 * time, value, C, s | n                              constant, from this key or the next
 * time, value, U, s, out, nextIn, a, out, nextIn     cubic: slopes, and then weights
 * </pre>
 */
final class LegacyCurveReader {
  /** A key. Its slopes and weights are its own outgoing one and the next key's incoming one. */
  private static final class Key {
    double ticks;
    double value;
    Curve.Span span = Curve.Span.LINEAR;
    boolean automatic;
    double slopeOut;
    double nextSlopeIn;
    double weightOut = Curve.DEFAULT_WEIGHT;
    double nextWeightIn = Curve.DEFAULT_WEIGHT;
  }

  private final double[] data;
  private final int keyVersion;
  private int at;

  private LegacyCurveReader(FbxRecord channel) {
    data = channel.child("Key").doubles();
    keyVersion = (int) channel.child("KeyVer").number(0, 4005);
  }

  /** Returns a channel's curve, or null if it has no usable keys. */
  static @Nullable Curve read(ObjectGraph document, FbxRecord channel) {
    var reader = new LegacyCurveReader(channel);
    var keys = new ArrayList<Key>();
    while (reader.at < reader.data.length) {
      var key = new Key();
      if (!reader.readKey(key) || reader.at > reader.data.length) {
        CurveReader.warn(
            document,
            channel,
            "key "
                + keys.size()
                + " of a curve is incomplete or of an unknown kind, so the curve ends before it");
        break;
      }
      keys.add(key);
    }
    Curve curve =
        CurveReader.linear(
            document,
            channel,
            keys.stream().mapToDouble(key -> key.ticks).toArray(),
            keys.stream().mapToDouble(key -> key.value).toArray());
    if (curve != null) {
      shape(curve, keys);
    }
    return curve;
  }

  private static void shape(Curve curve, List<Key> keys) {
    for (int i = 0; i <= curve.last(); i++) {
      Key key = keys.get(i);
      curve.spans[i] = key.span;
      curve.slopesOut[i] = key.slopeOut;
      curve.weightsOut[i] = key.weightOut;
      if (key.automatic) {
        CurveSlopes.automatic(
            curve, i, CurveSlopes.TIME_INDEPENDENT | CurveSlopes.CLAMP_PROGRESSIVE, 0, 0);
      }
      if (i < curve.last()) {
        curve.slopesIn[i + 1] = key.nextSlopeIn;
        curve.weightsIn[i + 1] = key.nextWeightIn;
      }
    }
  }

  private boolean readKey(Key key) {
    key.ticks = next();
    key.value = next();
    int kind = (int) next();
    if (kind == 'C') {
      key.span = keyVersion >= 4004 && next() == 'n' ? Curve.Span.HOLD_NEXT : Curve.Span.HOLD;
    }
    return kind == 'U' ? readCubic(key) : kind == 'C' || kind == 'L';
  }

  private boolean readCubic(Key key) {
    key.span = Curve.Span.CUBIC;
    int mode = (int) next();
    key.automatic = mode != 's' && mode != 'b';
    int weightGroups = 1;
    switch (mode) {
      case 's', 'b' -> {
        key.slopeOut = next();
        key.nextSlopeIn = next();
        weightGroups = keyVersion == 4003 ? 0 : 1;
      }
      case 'a' -> weightGroups = keyVersion <= 4004 ? 0 : 1;
      // What the numbers of the remaining modes mean is not known; they play as automatic keys.
      case 'p', 'q' -> {
        at += 2;
        weightGroups = keyVersion <= 4004 ? 1 : 2;
      }
      case 't' -> {
        at += 3;
        weightGroups = 0;
      }
      case 'd' -> at++;
      default -> {
        return false;
      }
    }
    for (int i = 0; i < weightGroups; i++) {
      int sides = (int) next();
      if (sides == 'a' || sides == 'r') {
        key.weightOut = next();
      }
      if (sides == 'a' || sides == 'l') {
        key.nextWeightIn = next();
      }
    }
    return Double.isFinite(key.slopeOut + key.nextSlopeIn + key.weightOut + key.nextWeightIn);
  }

  private double next() {
    return at++ < data.length ? data[at - 1] : Double.NaN;
  }
}
