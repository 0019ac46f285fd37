package ogx.transform;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.geometry.DoublePrecision;
import ogx.math.Vec3;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/**
 * A change of scale, orientation and origin. Steps apply in the order in which they are added.
 *
 * <pre>{@code
 * Transform toMetres = Transform.IDENTITY.scaled(0.01).rotated(new Vec3(0, 1, 0), 180);
 * Mesh mesh = toMetres.apply(oldMesh, place, diagnostics);
 * Skeleton skeleton = toMetres.apply(oldSkeleton, place, diagnostics);
 * }</pre>
 */
public final class Transform {
  /** The transform that changes nothing. */
  public static final Transform IDENTITY = new Transform(new Matrix3d(), new Vector3d());

  private static final double LARGEST = 1e12;
  private static final String AXIS = "\\s*([+-]?)([xyz])\\s*";

  private final Matrix3dc linear;
  private final Vector3dc offset;

  private Transform(Matrix3dc linear, Vector3dc offset) {
    Vector3d factors = linear.getScale(new Vector3d());
    for (int axis = 0; axis < 3; axis++) {
      if (!(factors.get(axis) >= 1 / LARGEST && factors.get(axis) <= LARGEST)) {
        throw new IllegalArgumentException(
            "a scale must lie between 1e-12 and 1e12, or be the negative of that");
      }
    }
    if (!(offset.length() <= LARGEST)) {
      throw new IllegalArgumentException("a translation must be no longer than 1e12");
    }
    this.linear = linear;
    this.offset = offset;
  }

  /** Adds a uniform scale about the origin. */
  public Transform scaled(double factor) {
    return scaled(factor, factor, factor);
  }

  /** Adds a scale about the origin. A negative factor mirrors, and faces still face outwards. */
  public Transform scaled(double x, double y, double z) {
    return then(new Matrix3d().scaling(x, y, z));
  }

  /** Adds a turn that is counter-clockwise when the axis points at the viewer. */
  public Transform rotated(Vec3 axis, double degrees) {
    if (!(axis.length() > 0 && Double.isFinite(axis.length() + degrees))) {
      throw new IllegalArgumentException(
          "a rotation needs an axis that is not zero, and a finite angle");
    }
    Vector3d unit = DoublePrecision.vector(axis).div(axis.length());
    double sin = StrictMath.sin(Math.toRadians(degrees % 360));
    double cos = StrictMath.cos(Math.toRadians(degrees % 360));
    if (degrees % 90 == 0) {
      // Quarter turns only swap coordinates, and so lose no bit.
      sin = Math.rint(sin);
      cos = Math.rint(cos);
    }
    var turn = new Matrix3d();
    for (int column = 0; column < 3; column++) {
      Vector3d basis = new Vector3d().setComponent(column, 1);
      turn.setColumn(
          column,
          unit.cross(basis, new Vector3d())
              .mul(sin)
              .fma(cos, basis)
              .fma(unit.get(column) * (1 - cos), unit));
    }
    return then(turn);
  }

  /** Adds a move. */
  public Transform translated(double x, double y, double z) {
    return new Transform(linear, offset.add(x, y, z, new Vector3d()));
  }

  /** Adds the move that puts the centre of the box around the transformed mesh at the origin. */
  public Transform centred(Mesh mesh) {
    Bounds box =
        Bounds.around(apply(mesh.withEdgeLists(List.of()), Place.of(""), new Diagnostics()));
    Vector3d centre =
        DoublePrecision.vector(box.min()).add(DoublePrecision.vector(box.max())).div(2);
    return translated(-centre.x, -centre.y, -centre.z);
  }

  /**
   * Adds a change of axes.
   *
   * @param axes the old axis that becomes the new X, Y and Z, with or without commas: {@code
   *     x,z,-y} stands a Z-up model on Y
   */
  public Transform reoriented(String axes) {
    Matcher matcher =
        Pattern.compile(AXIS + ",?" + AXIS + ",?" + AXIS).matcher(axes.toLowerCase(Locale.ROOT));
    Matrix3d swap = new Matrix3d().zero();
    for (int row = 0; row < 3 && matcher.matches(); row++) {
      swap.setRowColumn(
          row,
          matcher.group(2 * row + 2).charAt(0) - 'x',
          matcher.group(2 * row + 1).equals("-") ? -1 : 1);
    }
    if (swap.determinant() == 0) {
      throw new IllegalArgumentException("axes must name x, y and z once each, such as x,z,-y");
    }
    return then(swap);
  }

  /** Returns whether it leaves every point where it is. */
  public boolean isIdentity() {
    return linear.equals(IDENTITY.linear, 0) && offset.lengthSquared() == 0;
  }

  /**
   * Transforms the vertices, poses, morphs, extremes and bounds, and scales LOD distances. Bounds
   * keep any margin that they had. The mesh's skeleton needs the same transform.
   */
  public Mesh apply(Mesh mesh, Place place, Diagnostics diagnostics) {
    return isIdentity()
        ? mesh
        : new MeshTransform(new Affine(linear, offset), place, diagnostics).apply(mesh);
  }

  /**
   * Transforms the bones and keys, so that a transformed mesh poses as the original did,
   * transformed. A warning says so where no skeleton can do that exactly.
   */
  public Skeleton apply(Skeleton skeleton, Place place, Diagnostics diagnostics) {
    return apply(List.of(skeleton), place, diagnostics).get(0);
  }

  /** Transforms skeletons that borrow one another's animations, so that their bones still agree. */
  public List<Skeleton> apply(List<Skeleton> skeletons, Place place, Diagnostics diagnostics) {
    return isIdentity()
        ? List.copyOf(skeletons)
        : SkeletonTransform.apply(new Affine(linear, offset), skeletons, place, diagnostics);
  }

  private Transform then(Matrix3dc next) {
    return new Transform(next.mul(linear, new Matrix3d()), next.transform(offset, new Vector3d()));
  }

  @Override
  public String toString() {
    return "Transform"
        + Arrays.toString(linear.get(new double[9]))
        + " + "
        + DoublePrecision.vec3(offset);
  }
}
