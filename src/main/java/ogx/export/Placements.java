package ogx.export;

import ogx.animation.NodeTransform;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Splits a node's transform into what an Ogre node can do, and a rest that goes into its mesh. */
final class Placements {
  private Placements() {}

  /**
   * A node's transform as {@code node × rest}.
   *
   * @param node has only positive scales, so that faces and tangents keep their sense in any engine
   * @param rest the identity, unless the transform mirrors, shears or flattens
   */
  record Split(NodeTransform node, Matrix4dc rest) {}

  static Split split(Matrix4dc world) {
    if (!world.isFinite()) {
      return new Split(NodeTransform.IDENTITY, world);
    }
    NodeTransform fitted = NodeTransform.fit(world, new Quaterniond());
    Vector3d size =
        NodeTransform.isInvertible(world)
            ? fitted.scale().absolute(new Vector3d())
            : new Vector3d(1);
    var node = new NodeTransform(fitted.translation(), fitted.rotation(), size);
    Matrix4d rest = node.toMatrix().invertAffine().mul(world).setTranslation(0, 0, 0);
    // Exact signs let the instances that differ only by rounding share one mesh.
    Matrix4d mirror =
        new Matrix4d()
            .scaling(Math.signum(rest.m00()), Math.signum(rest.m11()), Math.signum(rest.m22()));
    return new Split(node, rest.equals(mirror, 1e-5) ? mirror : rest);
  }
}
