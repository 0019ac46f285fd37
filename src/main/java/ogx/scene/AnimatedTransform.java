package ogx.scene;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import ogx.geometry.PolarDecomposition;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A node's transform within its parent over time, as translation × rotation × scale.
 *
 * @param scale a matrix, since 3ds Max scales along any axes
 * @param curves all that the three parts depend on
 */
public record AnimatedTransform(
    DoubleFunction<Vector3dc> translation,
    DoubleFunction<Quaterniondc> rotation,
    DoubleFunction<Matrix3dc> scale,
    List<KeyCurve> curves) {
  public static AnimatedTransform of(
      Vector3dc translation, Quaterniondc rotation, Matrix3dc scale) {
    return new AnimatedTransform(time -> translation, time -> rotation, time -> scale, List.of());
  }

  /** Splits a matrix into its parts. A mirror negates all of the scale. */
  public static AnimatedTransform of(Matrix4dc matrix) {
    var linear = new Matrix3d(matrix);
    Matrix3d turn =
        PolarDecomposition.orthogonal(
            new Matrix3d(linear).scale(Math.signum(linear.determinant())));
    var rotation =
        turn.isFinite() ? new Quaterniond().setFromNormalized(turn).normalize() : new Quaterniond();
    Matrix3d scale = new Matrix3d().rotation(rotation).transpose().mul(linear);
    return of(matrix.getTranslation(new Vector3d()), rotation, scale);
  }

  public AnimatedTransform withTranslation(KeyCurve curve) {
    return new AnimatedTransform(
        time -> new Vector3d(curve.at(time)), rotation, scale, curvesAnd(List.of(curve)));
  }

  public AnimatedTransform withRotation(KeyCurve quaternions) {
    return withRotation(quaternions::rotationAt, List.of(quaternions));
  }

  public AnimatedTransform withRotation(
      DoubleFunction<Quaterniondc> rotation, List<KeyCurve> sources) {
    return new AnimatedTransform(translation, rotation, scale, curvesAnd(sources));
  }

  /** Takes three factors for each key, or a matrix column by column. */
  public AnimatedTransform withScale(KeyCurve curve) {
    return new AnimatedTransform(
        translation, rotation, time -> scaling(curve.at(time)), curvesAnd(List.of(curve)));
  }

  public Matrix4d at(double time) {
    return new Matrix4d(new Matrix3d().rotation(rotation.apply(time)).mul(scale.apply(time)))
        .setTranslation(translation.apply(time));
  }

  private static Matrix3d scaling(double[] value) {
    return value.length == 3
        ? new Matrix3d().scaling(value[0], value[1], value[2])
        : new Matrix3d().set(value);
  }

  private List<KeyCurve> curvesAnd(List<KeyCurve> more) {
    return Stream.concat(curves.stream(), more.stream()).toList();
  }
}
