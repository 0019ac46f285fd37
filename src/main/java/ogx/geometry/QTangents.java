package ogx.geometry;

import java.util.function.IntToDoubleFunction;
import org.joml.Matrix3d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A tangent frame as one quaternion (Frey and Herzeg, "Spherical Skinning with Dual-Quaternions and
 * QTangents", 2011). As in Ogre-Next, it turns X into the normal and Y into the tangent, and the
 * sign of its w is the handedness.
 */
public final class QTangents {
  private static final float STEPS = Short.MAX_VALUE;

  /**
   * Unpacked frames.
   *
   * @param normals three numbers for each vertex
   * @param tangents four numbers for each vertex
   */
  public record Frames(float[] normals, float[] tangents) {}

  private QTangents() {}

  /** Returns x, y, z and w for each row, rounded to what a normalised short holds. No w is zero. */
  public static float[] encode(Column normals, Column tangents) {
    return encode(normals, tangents, row -> 1);
  }

  /** Encodes each row as a quaternion of the given length, which should be near 1. */
  public static float[] encode(Column normals, Column tangents, IntToDoubleFunction length) {
    float[] packed = new float[4 * normals.rowCount()];
    var normal = new Vector3d();
    var tangent = new Vector3d();
    var third = new Vector3d();
    var frame = new Matrix3d();
    var turn = new Quaterniond();
    for (int row = 0; row < normals.rowCount(); row++) {
      if (Vectors.unitOrZero(Vectors.read(normals, row, normal)).lengthSquared() == 0) {
        normal.set(0, 1, 0);
      }
      Vectors.unitInPlane(Vectors.read(tangents, row, tangent), normal);
      if (normal.cross(tangent, third).lengthSquared() < 0.999999) {
        normal.cross(Vectors.perpendicular(normal, tangent), third);
      }
      turn.setFromNormalized(frame.set(normal, tangent, third)).normalize();
      int handedness = MikkTangents.handedness(tangents, row);
      double scale = (turn.w < 0 ? -STEPS : STEPS) * handedness * length.applyAsDouble(row);
      packed[4 * row] = Math.round(turn.x * scale) / STEPS;
      packed[4 * row + 1] = Math.round(turn.y * scale) / STEPS;
      packed[4 * row + 2] = Math.round(turn.z * scale) / STEPS;
      packed[4 * row + 3] = handedness * Math.max(1, Math.round(Math.abs(turn.w * scale))) / STEPS;
    }
    return packed;
  }

  /** Unpacks four numbers for each vertex. */
  public static Frames decode(float[] packed) {
    var frames = new Frames(new float[packed.length / 4 * 3], new float[packed.length]);
    var turn = new Quaterniond();
    var axis = new Vector3d();
    for (int at = 0; at < packed.length; at += 4) {
      turn.set(packed[at], packed[at + 1], packed[at + 2], packed[at + 3]);
      Vectors.write(Vectors.unitOrZero(turn.transformPositiveX(axis)), frames.normals, at / 4 * 3);
      Vectors.write(Vectors.unitOrZero(turn.transformPositiveY(axis)), frames.tangents, at);
      frames.tangents[at + 3] = turn.w < 0 ? -1 : 1;
    }
    return frames;
  }
}
