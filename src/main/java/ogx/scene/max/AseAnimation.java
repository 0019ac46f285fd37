package ogx.scene.max;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.scene.AnimatedTransform;
import ogx.scene.TextCursor;
import org.joml.Matrix3d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** The {@code *TM_ANIMATION} of one object: samples or keys, within the object's parent. */
final class AseAnimation {
  private final AseBlocks blocks;
  private final TextCursor words;
  private final double ticksPerSecond;
  private final Diagnostics diagnostics;
  private final Place place;
  private final List<Key> positions = new ArrayList<>();
  private final List<Key> rotations = new ArrayList<>();
  private final List<Key> scales = new ArrayList<>();
  private boolean own;

  /** {@code shape} is empty unless the key is of a TCB controller. */
  private record Key(String kind, int tick, double[] value, List<ControllerKeys.Shape> shape) {}

  AseAnimation(AseBlocks blocks, double ticksPerSecond, Diagnostics diagnostics) {
    this.blocks = blocks;
    this.words = blocks.words;
    this.ticksPerSecond = ticksPerSecond;
    this.diagnostics = diagnostics;
    this.place = words.place();
  }

  /** A block under another name moves the target of a camera or light. */
  void read(String object) {
    own = true;
    blocks.block(
        key -> {
          if (key.equals("NODE_NAME")) {
            own = words.quoted().equals(object);
          } else if (own && key.startsWith("CONTROL_")) {
            blocks.block(this::key);
          }
        });
  }

  private void key(String kind) {
    List<Key> track =
        kind.contains("_POS_")
            ? positions
            : kind.contains("_ROT_") ? rotations : kind.contains("_SCALE_") ? scales : null;
    if (track == null) {
      return;
    }
    int tick = words.integer();
    Vector3d vector = blocks.vector();
    double[] value = {vector.x, vector.y, vector.z};
    if (kind.contains("_ROT_")) {
      value = ControllerKeys.turn(vector.x, vector.y, vector.z, words.number());
    } else if (kind.contains("_SCALE_")) {
      double[] axes =
          words.hasNumber()
              ? ControllerKeys.turn(words.number(), words.number(), words.number(), words.number())
              : new double[3];
      var frame = new Matrix3d().rotation(ControllerKeys.rotation(new Vector3d(axes)));
      value = new Matrix3d(frame).scale(vector).mul(frame.transpose()).get(new double[9]);
    }
    List<ControllerKeys.Shape> shape =
        kind.contains("_TCB_")
            ? List.of(new ControllerKeys.Shape(words.number(), words.number(), words.number()))
            : List.of();
    boolean eased = !shape.isEmpty() && words.hasNumber() && words.number() + words.number() > 0;
    if (eased || kind.contains("_BEZIER_")) {
      diagnostics.warning(
          SceneCode.ANIMATION_APPROXIMATED,
          words.place(),
          eased ? "the ease of TCB keys is ignored" : "Bezier keys are joined by straight lines",
          "export with Force Sample");
    }
    if (track.isEmpty() || tick >= track.get(track.size() - 1).tick()) {
      track.add(new Key(kind, tick, value, shape));
    } else {
      ControllerKeys.reportDisorder(words.place(), diagnostics);
    }
  }

  boolean moves() {
    return positions.size() > 1 || rotations.size() > 1 || scales.size() > 1;
  }

  /** Forgets keys that are relative to a parent which the file lacks. */
  void orphan() {
    if (moves()) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_DROPPED,
          place,
          "an object's animation is dropped, because its parent is not in the file",
          "export helpers and hidden objects too");
    }
    List.of(positions, rotations, scales).forEach(List::clear);
  }

  AnimatedTransform applyTo(Matrix4dc saved) {
    AnimatedTransform motion = AnimatedTransform.of(saved);
    if (!positions.isEmpty()) {
      motion = motion.withTranslation(keys(positions).curve());
    }
    if (!rotations.isEmpty()) {
      String kind = rotations.get(0).kind();
      boolean relative = kind.endsWith("_SAMPLE") || kind.contains("_TCB_");
      motion =
          relative
              ? keys(rotations).turning(motion)
              : motion.withRotation(
                  keys(rotations.stream().map(AseAnimation::asQuaternion).toList()).curve());
    }
    if (!scales.isEmpty()) {
      // Samples leave out the sign that mirrors an object.
      boolean mirror =
          saved.determinant3x3() * new Matrix3d().set(scales.get(0).value()).determinant() < 0;
      motion =
          motion.withScale(
              keys(mirror ? scales.stream().map(AseAnimation::negated).toList() : scales).curve());
    }
    return motion;
  }

  private static Key asQuaternion(Key key) {
    Quaterniond q = ControllerKeys.rotation(new Vector3d(key.value()));
    return new Key(key.kind(), key.tick(), new double[] {q.x, q.y, q.z, q.w}, List.of());
  }

  private static Key negated(Key key) {
    return new Key(
        key.kind(),
        key.tick(),
        new Matrix3d().set(key.value()).scale(-1).get(new double[9]),
        key.shape());
  }

  /** Max leaves out each sample that equals the one before, so a gap means standing still. */
  private ControllerKeys keys(List<Key> track) {
    long step = 0;
    for (Key key : track) {
      step = greatestCommonDivisor(step, Math.abs((long) key.tick() - track.get(0).tick()));
    }
    var keys = new ControllerKeys();
    Key last = track.get(0);
    for (Key key : track) {
      if (key.kind().endsWith("_SAMPLE") && key.tick() - step > last.tick()) {
        keys.add(
            (key.tick() - step) / ticksPerSecond,
            key.kind().contains("_ROT_") ? new double[last.value().length] : last.value());
      }
      keys.add(key.tick() / ticksPerSecond, key.value());
      key.shape().forEach(keys::shape);
      last = key;
    }
    return keys;
  }

  private static long greatestCommonDivisor(long a, long b) {
    return b == 0 ? a : greatestCommonDivisor(b, a % b);
  }
}
