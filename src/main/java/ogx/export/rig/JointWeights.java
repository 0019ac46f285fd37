package ogx.export.rig;

import static ogx.export.base.PointInfluences.MOST;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.code.RigCode;
import ogx.export.base.PointInfluences;
import ogx.export.base.Report;
import ogx.io.IntList;
import ogx.scene.Instance;
import ogx.scene.Skin;
import org.joml.Matrix4dc;
import org.joml.Vector3d;

/** Gives every control point its heaviest joints. */
record JointWeights(Joints joints, Report report) {
  /** Returns influences by joint id, and marks the joints that they use. */
  PointInfluences of(String name, int node, Instance instance, Matrix4dc placement) {
    PointInfluences influences = PointInfluences.none(instance.mesh().controlPointCount());
    Skin skin = instance.skin();
    if (skin != null) {
      addSkin(name, skin, placement, influences);
    }
    Joint own = null;
    double[] points = instance.mesh().controlPoints;
    var used = new BitSet();
    for (int point : instance.mesh().corners) {
      used.set(point);
    }
    var vertex = new Vector3d();
    for (int point = used.nextSetBit(0); point >= 0; point = used.nextSetBit(point + 1)) {
      if (influences.count(point) == 0) {
        own = own != null ? own : joints.pulling(node, placement, instance.geometric(), report);
        influences.add(point, own.id, 1);
      }
      placement.transformPosition(
          points[3 * point], points[3 * point + 1], points[3 * point + 2], vertex);
      normalise(influences, point, vertex);
    }
    for (int point = used.nextClearBit(0);
        point < influences.pointCount();
        point = used.nextClearBit(point + 1)) {
      Arrays.fill(influences.weights(), MOST * point, MOST * point + MOST, 0);
    }
    return influences;
  }

  private void addSkin(String name, Skin skin, Matrix4dc placement, PointInfluences influences) {
    if (skin.dualQuaternion()) {
      report.warning(
          RigCode.DUAL_QUATERNION_SKIN,
          "`" + name + "` is skinned with dual quaternions, and Ogre will blend it linearly",
          "twisted joints lose volume unless your vertex program blends dual quaternions");
    }
    Map<Joint, List<Skin.Cluster>> byJoint = new LinkedHashMap<>();
    for (Skin.Cluster cluster : skin.clusters()) {
      if (cluster.controlPoints().length > 0) {
        byJoint
            .computeIfAbsent(
                joints.pulling(cluster.node(), placement, cluster.toBone(), report),
                unused -> new ArrayList<>())
            .add(cluster);
      }
    }
    var truncated = new BitSet();
    // A joint may name a point more than once, and then counts as one influence.
    double[] sums = new double[influences.pointCount()];
    byJoint.forEach(
        (joint, clusters) -> {
          for (int point : sum(clusters, sums)) {
            if (influences.add(point, joint.id, (float) sums[point])) {
              truncated.set(point);
            }
            sums[point] = 0;
          }
        });
    if (!truncated.isEmpty()) {
      report.warning(
          RigCode.WEIGHTS_DROPPED,
          truncated.cardinality()
              + " of "
              + influences.pointCount()
              + " vertices of `"
              + name
              + "` have more than four bones, and keep the four heaviest",
          "limit the skin to four influences in the authoring tool to see what Ogre will show");
    }
  }

  /** Adds the clusters' weights to the sums, and returns the points that got any. */
  private static int[] sum(List<Skin.Cluster> clusters, double[] sums) {
    var touched = new IntList();
    for (Skin.Cluster cluster : clusters) {
      for (int i = 0; i < cluster.controlPoints().length; i++) {
        int point = cluster.controlPoints()[i];
        double weight = cluster.weights()[i];
        if (weight > 1e-30 && weight < 1e30) {
          if (sums[point] == 0) {
            touched.add(point);
          }
          sums[point] += weight;
        }
      }
    }
    return touched.toArray();
  }

  private void normalise(PointInfluences influences, int point, Vector3d vertex) {
    float[] weights = influences.weights();
    int end = MOST * point + influences.count(point);
    double total = 0;
    for (int at = MOST * point; at < end; at++) {
      total += weights[at];
    }
    for (int at = MOST * point; at < end; at++) {
      weights[at] = (float) (weights[at] / total);
      Joint joint = joints.all().get(influences.bones()[at]);
      joint.weighted = true;
      if (vertex.isFinite()) {
        joint.radius =
            Math.max(joint.radius, weights[at] * vertex.distance(joint.bind.translation()));
      }
    }
  }
}
