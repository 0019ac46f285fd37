package ogx.scene.fbx;

import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A node relative to its parent. The format's chain, from the last step to the first,
 *
 * <pre>
 * T · Roffset · Rpivot · Rpre · R · Rpost⁻¹ · Rpivot⁻¹ · Soffset · Spivot · S · Spivot⁻¹
 * </pre>
 *
 * always comes down to one scale, then one rotation, then one translation.
 */
record LocalTransform(Vector3dc translation, Matrix3dc rotation, Vector3dc scale) {
  static final String ROTATION = "Lcl Rotation";
  static final String SCALING = "Lcl Scaling";

  /** A model's properties, as saved or at some time. */
  @FunctionalInterface
  interface Values {
    Vector3d vector(String name, double fallback);
  }

  static LocalTransform of(Values model) {
    Matrix3d rotation = order(model).matrix(model.vector(ROTATION, 0));
    if (usesRotationSpace(model)) {
      rotation.mulLocal(RotationOrder.XYZ.matrix(model.vector("PreRotation", 0)));
      rotation.mul(RotationOrder.XYZ.matrix(model.vector("PostRotation", 0)).transpose());
    }
    Vector3d scale = model.vector(SCALING, 1);
    Vector3d scalingPivot = model.vector("ScalingPivot", 0);
    Vector3d rotationPivot = model.vector("RotationPivot", 0);
    Vector3d origin =
        new Vector3d(scalingPivot)
            .negate()
            .mul(scale)
            .add(scalingPivot)
            .add(model.vector("ScalingOffset", 0));
    origin
        .sub(rotationPivot)
        .mul(rotation)
        .add(rotationPivot)
        .add(model.vector("RotationOffset", 0));
    return new LocalTransform(origin.add(model.vector("Lcl Translation", 0)), rotation, scale);
  }

  /** Returns the transform that only a node's own geometry gets. */
  static Matrix4d geometric(Values model) {
    Matrix3d rotation = RotationOrder.XYZ.matrix(model.vector("GeometricRotation", 0));
    return unscaled(model.vector("GeometricTranslation", 0), rotation)
        .scale(model.vector("GeometricScaling", 1));
  }

  static Matrix4d unscaled(Vector3dc translation, Matrix3dc rotation) {
    return new Matrix4d(rotation).setTranslation(translation);
  }

  static RotationOrder order(Values model) {
    return usesRotationSpace(model)
        ? RotationOrder.of(model.vector("RotationOrder", 0).x)
        : RotationOrder.XYZ;
  }

  /** Whether the rotation order and the pre- and post-rotations count. */
  private static boolean usesRotationSpace(Values model) {
    return model.vector("RotationActive", 1).x != 0
        && model.vector("RotationSpaceForLimitOnly", 0).x == 0;
  }
}
