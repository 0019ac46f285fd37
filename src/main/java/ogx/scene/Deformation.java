package ogx.scene;

import java.util.List;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** An instance in the world at one moment, with its blend shapes and then its skin applied. */
public final class Deformation {
  private final SceneMesh mesh;
  private final Matrix4dc rigid;

  /** For each control point, its own transform; null where none has one. */
  private final @Nullable SkinMatrices skinned;

  private final double[] controlPoints;

  /** For each control point, what the active shapes add to its normals; null if none says. */
  private double @Nullable [] normalOffsets;

  /** Whether a shape that stores no normals is active. */
  private boolean reshaped;

  private Deformation(Instance instance, int node, Frame frame) {
    mesh = instance.mesh();
    rigid = new Matrix4d(frame.worlds().get(node)).mul(instance.geometric());
    Skin skin = instance.skin();
    skinned = skin == null ? null : new SkinMatrices(skin, mesh.controlPointCount(), frame, rigid);
    controlPoints = mesh.controlPoints.clone();
    double[] weights = frame.blendWeightsOf(instance);
    for (int channel = 0; channel < weights.length; channel++) {
      blend(mesh.blendChannels.get(channel), weights[channel]);
    }
    var matrix = new Matrix4d();
    var point = new Vector3d();
    for (int i = 0; i < mesh.controlPointCount(); i++) {
      matrixOf(i, matrix)
          .transformPosition(
              controlPoints[3 * i], controlPoints[3 * i + 1], controlPoints[3 * i + 2], point);
      store(point, controlPoints, i);
    }
  }

  /** Deforms an instance of the node with this index. */
  public static Deformation of(Instance instance, int node, Frame frame) {
    return new Deformation(instance, node, frame);
  }

  /**
   * Returns the weight of each of a channel's shapes. The mesh passes in straight lines through the
   * unchanged shape at weight 0 and each shape at its full weight, and carries on past both ends.
   */
  public static double[] shapeWeights(BlendChannel channel, double weight) {
    List<BlendChannel.Shape> shapes = channel.shapes();
    double[] weights = new double[shapes.size()];
    if (weight == 0 || shapes.isEmpty()) {
      return weights;
    }
    // The stops are the shapes, with the unchanged mesh after those of negative weight.
    int rest = (int) shapes.stream().filter(shape -> shape.fullWeight() < 0).count();
    double[] stops = new double[shapes.size() + 1];
    for (int shape = 0; shape < shapes.size(); shape++) {
      stops[shape < rest ? shape : shape + 1] = shapes.get(shape).fullWeight();
    }
    int low = 0;
    while (low + 2 < stops.length && stops[low + 1] < weight) {
      low++;
    }
    double span = stops[low + 1] - stops[low];
    double fraction = span == 0 ? 1 : (weight - stops[low]) / span;
    for (int stop = low; stop <= low + 1; stop++) {
      if (stop != rest) {
        weights[stop < rest ? stop : stop - 1] = stop == low ? 1 - fraction : fraction;
      }
    }
    return weights;
  }

  /** Returns three world coordinates for each control point. */
  public double[] controlPoints() {
    return controlPoints;
  }

  /** Returns whether the mesh is mirrored, so that its faces must be wound the other way. */
  public boolean mirrors() {
    return skinned == null ? rigid.determinant3x3() < 0 : skinned.mostlyMirror();
  }

  /**
   * Returns a unit world normal for each corner that has one.
   *
   * <p>Where the surface bends, normals turn as the faces that share them do, because authoring
   * tools work them out again from the deformed faces.
   *
   * @param stored normals of the undeformed mesh, from the file or made for it
   */
  public Layer normals(Layer stored) {
    Layer turned = directions(stored, true);
    if (reshaped || (skinned != null && skinned.bends())) {
      FaceTurns.follow(mesh, stored, controlPoints, this::normalMatrix, mirrors(), turned);
    }
    return turned;
  }

  /** Returns unit world tangents or binormals. A fourth component, the handedness, follows. */
  public Layer tangents(Layer stored) {
    return directions(stored, false);
  }

  private Layer directions(Layer stored, boolean areNormals) {
    int components = stored.components();
    double handedness = mirrors() ? -1 : 1;
    double[] offsets = areNormals ? normalOffsets : null;
    double[] values = new double[components * mesh.corners.length];
    int[] indices = new int[mesh.corners.length];
    var direction = new Vector3d();
    var matrix = new Matrix4d();
    var linear = new Matrix3d();
    for (int corner = 0; corner < indices.length; corner++) {
      int point = mesh.corners[corner];
      if (corner == 0 || skinned != null) {
        linear.set(areNormals ? normalMatrix(point) : matrixOf(point, matrix).get3x3(linear));
      }
      indices[corner] = stored.indices()[corner] == Layer.MISSING ? Layer.MISSING : corner;
      direction.set(stored.get(corner, 0), stored.get(corner, 1), stored.get(corner, 2));
      if (offsets != null) {
        direction.add(offsets[3 * point], offsets[3 * point + 1], offsets[3 * point + 2]);
      }
      double length = direction.mul(linear).length();
      for (int i = 0; i < components; i++) {
        values[components * corner + i] =
            i == 3
                ? handedness * stored.get(corner, i)
                : length > 0 ? direction.get(i) / length : 0;
      }
    }
    return new Layer(components, values, indices);
  }

  /** Returns a multiple of the inverse transpose, which exists even where a scale is zero. */
  private Matrix3d normalMatrix(int controlPoint) {
    Matrix4dc matrix = matrixOf(controlPoint, new Matrix4d());
    return matrix.cofactor3x3(new Matrix3d()).scale(matrix.determinant3x3() < 0 ? -1 : 1);
  }

  private Matrix4dc matrixOf(int controlPoint, Matrix4d scratch) {
    return skinned == null ? rigid : skinned.get(controlPoint, scratch);
  }

  private void blend(BlendChannel channel, double channelWeight) {
    double[] weights = shapeWeights(channel, channelWeight);
    for (int i = 0; i < weights.length; i++) {
      if (weights[i] == 0) {
        continue;
      }
      BlendChannel.Shape shape = channel.shapes().get(i);
      add(shape.controlPoints(), shape.offsets(), weights[i], controlPoints);
      double[] normals = shape.normalOffsets();
      if (normals == null) {
        reshaped = true;
      } else {
        normalOffsets = normalOffsets != null ? normalOffsets : new double[controlPoints.length];
        add(shape.controlPoints(), normals, weights[i], normalOffsets);
      }
    }
  }

  private static void add(int[] points, double[] offsets, double weight, double[] sums) {
    for (int i = 0; i < 3 * points.length; i++) {
      sums[3 * points[i / 3] + i % 3] += weight * offsets[i];
    }
  }

  static void store(Vector3d vector, double[] values, int index) {
    values[3 * index] = vector.x;
    values[3 * index + 1] = vector.y;
    values[3 * index + 2] = vector.z;
  }
}
