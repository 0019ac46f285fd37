package ogx.export.level;

import ogx.animation.NodeTransform;
import ogx.geometry.Vectors;
import ogx.scene.Aim;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/** Says where a node of the level is, given where its object is in the output's world. */
@FunctionalInterface
public interface NodePose {
  /** For the mesh of a skeleton, since bones work in the world. */
  NodePose ORIGIN = (world, near) -> NodeTransform.IDENTITY;

  /** {@code near} decides the rotation where the matrix leaves it open. */
  NodeTransform at(Matrix4dc world, Quaterniondc near);

  /** Returns the pose of a node whose mesh has a part of the transform in it. */
  static NodePose without(Matrix4dc inMesh) {
    Matrix4dc undo = inMesh.invertAffine(new Matrix4d());
    return (world, near) -> NodeTransform.fit(world.mul(undo, new Matrix4d()), near);
  }

  /** Returns the unscaled pose at which the engine's light or camera points as the scene's does. */
  static NodePose aiming(Aim inScene, Aim inEngine) {
    Matrix3d back =
        basis(new Vector3d(inEngine.forward()), new Vector3d(inEngine.up())).transpose();
    return (world, near) -> {
      Matrix3d turn =
          basis(
                  world.transformDirection(inScene.forward(), new Vector3d()),
                  world.transformDirection(inScene.up(), new Vector3d()))
              .mul(back);
      return new NodeTransform(
          world.getTranslation(new Vector3d()),
          turn.isFinite() ? new Quaterniond().setFromNormalized(turn).normalize() : near,
          new Vector3d(1));
    };
  }

  private static Matrix3d basis(Vector3d forward, Vector3d up) {
    Vector3d side = forward.normalize().cross(up.normalize(), new Vector3d());
    if (!(side.length() > 1e-9)) {
      Vectors.perpendicular(forward, side);
    }
    side.normalize();
    return new Matrix3d(side, forward, side.cross(forward, new Vector3d()));
  }
}
