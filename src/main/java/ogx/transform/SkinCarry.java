package ogx.transform;

import static ogx.animation.SkinWeights.MOST;

import java.util.function.IntFunction;
import ogx.animation.SkeletonMatch;
import ogx.animation.SkinWeights;
import ogx.geometry.Vectors;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.VertexSet;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Moves vertices from one skeleton's bind pose into another's, as skinning would. */
record SkinCarry(SkeletonMatch match, int boneCount) {
  private enum Meaning {
    POINT,
    OFFSET,
    DIRECTION
  }

  double furthestMove(VertexSet set) {
    Attribute positions = set.geometry().find(Semantic.POSITION).orElse(null);
    IntFunction<Matrix4dc> carries = carries(set);
    double furthest = 0;
    var point = new Vector3d();
    for (int vertex = 0; positions != null && vertex < set.vertexCount(); vertex++) {
      VertexVectors.read(positions, vertex, point);
      double move = carries.apply(vertex).transformPosition(point, new Vector3d()).distance(point);
      furthest = move > furthest && Double.isFinite(move) ? move : furthest;
    }
    return furthest;
  }

  VertexSet apply(VertexSet set) {
    return QTangentColumns.whileUnpacked(set, this::carried);
  }

  private VertexSet carried(VertexSet set) {
    IntFunction<Matrix4dc> carries = carries(set);
    Geometry geometry = set.geometry();
    for (Attribute column : set.geometry().attributes()) {
      geometry =
          geometry.with(
              switch (column.semantic()) {
                case POSITION -> carried(column, Meaning.POINT, carries);
                case NORMAL, TANGENT, BINORMAL -> carried(column, Meaning.DIRECTION, carries);
                default -> column;
              });
    }
    return set.withGeometry(geometry)
        .mapDeformations(
            pose -> {
              IntFunction<Matrix4dc> byRow = row -> carries.apply(pose.vertices().get(row));
              return new Pose(
                  pose.name(),
                  pose.target(),
                  pose.vertices(),
                  carried(pose.offsets(), Meaning.OFFSET, byRow),
                  pose.normals().map(normals -> carried(normals, Meaning.DIRECTION, byRow)));
            },
            key ->
                new MorphKey(
                    key.time(),
                    carried(key.positions(), Meaning.POINT, carries),
                    key.normals().map(normals -> carried(normals, Meaning.DIRECTION, carries))));
  }

  private IntFunction<Matrix4dc> carries(VertexSet set) {
    SkinWeights skin = SkinWeights.of(set, boneCount);
    return vertex -> {
      if (skin.isEmpty()) {
        return new Matrix4d().scaling(match.scale());
      }
      Matrix4d sum = new Matrix4d().zero();
      for (int at = MOST * vertex; at < MOST * vertex + MOST; at++) {
        sum.fma4x3(match.carry(skin.bones()[at]), skin.weights()[at]);
      }
      return sum.m33(1);
    };
  }

  private static Attribute carried(
      Attribute column, Meaning meaning, IntFunction<Matrix4dc> carries) {
    int count = column.vertexCount();
    int components = column.type().components();
    ElementType type =
        meaning == Meaning.DIRECTION && components >= 3
            ? column.type()
            : ElementType.floats(Math.max(3, components));
    Attribute.Builder result = Attribute.builder(column.semantic(), column.set(), type, count);
    var value = new Vector3d();
    for (int row = 0; row < count; row++) {
      VertexVectors.read(column, row, value);
      Matrix4dc carry = carries.apply(row);
      switch (meaning) {
        case POINT -> carry.transformPosition(value);
        case OFFSET -> carry.transformDirection(value);
        case DIRECTION -> Vectors.unitOrZero(carry.transformDirection(value));
      }
      for (int axis = 0; axis < type.components(); axis++) {
        result.set(row, axis, axis < 3 ? value.get(axis) + 0.0 : column.getDouble(row, axis));
      }
    }
    return result.build(count);
  }
}
