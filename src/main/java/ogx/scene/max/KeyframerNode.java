package ogx.scene.max;

import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.SceneCode;
import ogx.scene.AnimatedTransform;
import ogx.scene.KeyCurve;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A node of a 3DS file's keyframer: an object, a dummy, a camera, a light, or a target. */
final class KeyframerNode {
  static final int OBJECT = 0xB002;
  static final int FRAME_RATE = 30;

  private static final int CAMERA_TARGET = 0xB004;
  private static final int LIGHT_TARGET = 0xB006;
  private static final int HEADER = 0xB010;
  private static final int INSTANCE_NAME = 0xB011;
  private static final int PIVOT = 0xB013;
  private static final int POSITION_TRACK = 0xB020;
  private static final int ROTATION_TRACK = 0xB021;
  private static final int SCALE_TRACK = 0xB022;
  private static final int ROLL_TRACK = 0xB024;
  private static final int MORPH_TRACK = 0xB026;
  private static final int HIDE_TRACK = 0xB029;
  private static final int ID = 0xB030;
  private static final int TRACK_HEADER_BYTES = 10;
  private static final int REPEAT_FLAGS = 0x3;

  final int kind;
  final Vector3d pivot = new Vector3d();
  String object = "";
  String instanceName = "";
  int id;
  int parentId = -1;

  private final Diagnostics diagnostics;
  private final ControllerKeys positions = new ControllerKeys();
  private final ControllerKeys rotations = new ControllerKeys();
  private final ControllerKeys scales = new ControllerKeys();
  private final ControllerKeys rolls = new ControllerKeys();

  /** Old files have no ids, and count their nodes instead. */
  KeyframerNode(Chunk node, int index, Diagnostics diagnostics) {
    this.kind = node.id;
    this.id = index;
    this.diagnostics = diagnostics;
    for (Chunk chunk : node.children()) {
      switch (chunk.id) {
        case ID -> id = chunk.u16();
        case HEADER -> {
          object = chunk.string();
          chunk.i32(); // display flags
          parentId = chunk.u16();
        }
        case INSTANCE_NAME -> instanceName = chunk.string();
        case PIVOT -> pivot.set(chunk.floats(3));
        case POSITION_TRACK -> track(chunk, positions, 3);
        case ROTATION_TRACK -> track(chunk, rotations, 4);
        case SCALE_TRACK -> track(chunk, scales, 3);
        case ROLL_TRACK -> track(chunk, rolls, 1);
        case MORPH_TRACK, HIDE_TRACK -> {
          if (chunk.remaining() > TRACK_HEADER_BYTES + Integer.BYTES) {
            diagnostics.warning(
                SceneCode.SCENE_DATA_DROPPED,
                chunk.place(),
                "the "
                    + (chunk.id == MORPH_TRACK ? "morph" : "hide")
                    + " keys of `"
                    + object
                    + "` are dropped");
          }
        }
        default -> {}
      }
    }
  }

  private void track(Chunk chunk, ControllerKeys keys, int components) {
    boolean approximate = (chunk.u16() & REPEAT_FLAGS) != 0;
    chunk.i32();
    chunk.i32();
    long count = Integer.toUnsignedLong(chunk.i32());
    chunk.require(count * (6 + 4L * components));
    for (long key = 0; key < count; key++) {
      double time = (double) chunk.i32() / FRAME_RATE;
      int present = chunk.u16();
      // Tension, continuity, bias, ease to and ease from.
      double[] spline = new double[5];
      for (int i = 0; i < spline.length; i++) {
        spline[i] = (present >> i & 1) == 0 ? 0 : chunk.f32();
      }
      approximate |= spline[3] != 0 || spline[4] != 0;
      double[] value = chunk.floats(components);
      if (keys.add(
          time,
          components == 4 ? ControllerKeys.turn(value[1], value[2], value[3], value[0]) : value)) {
        keys.shape(new ControllerKeys.Shape(spline[0], spline[1], spline[2]));
      } else {
        ControllerKeys.reportDisorder(chunk.place(), diagnostics);
      }
    }
    if (approximate && count > 1) {
      diagnostics.warning(
          SceneCode.ANIMATION_APPROXIMATED,
          chunk.place(),
          "the ease or looping of the keys of `" + object + "` is ignored");
    }
  }

  boolean isTarget() {
    return kind == CAMERA_TARGET || kind == LIGHT_TARGET;
  }

  /** Returns whether the node says where its object is. Some exporters write empty tracks. */
  boolean isPlaced() {
    return !positions.isEmpty() || !rotations.isEmpty() || !scales.isEmpty();
  }

  AnimatedTransform motion(@Nullable KeyframerNode target) {
    AnimatedTransform motion =
        AnimatedTransform.of(new Vector3d(), new Quaterniond(), new Matrix3d());
    motion = positions.isEmpty() ? motion : motion.withTranslation(positions.curve());
    motion = rotations.isEmpty() ? motion : rotations.turning(motion);
    motion = scales.isEmpty() ? motion : motion.withScale(scales.curve());
    return target == null || target.positions.isEmpty()
        ? motion
        : facing(motion, target.positions.curve());
  }

  /** A camera or spotlight looks down its -Z at the target, upright but for its roll. */
  private AnimatedTransform facing(AnimatedTransform motion, KeyCurve target) {
    KeyCurve roll = rolls.isEmpty() ? KeyCurve.linear(new double[1], new double[1]) : rolls.curve();
    return motion.withRotation(
        time -> {
          Vector3d back =
              motion.translation().apply(time).sub(new Vector3d(target.at(time)), new Vector3d());
          Vector3d right = new Vector3d(0, 0, 1).cross(back);
          if (right.length() == 0) {
            right.set(1, 0, 0);
            back.set(0, 0, Math.copySign(1, back.z));
          }
          Vector3d up = back.normalize().cross(right.normalize(), new Vector3d());
          return new Quaterniond()
              .setFromNormalized(new Matrix3d(right, up, back))
              .mul(ControllerKeys.rotation(new Vector3d(0, 0, -Math.toRadians(roll.at(time)[0]))));
        },
        List.of(target, roll));
  }
}
