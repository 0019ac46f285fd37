package ogx.scene.max;

import java.util.Arrays;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import ogx.scene.TextCursor;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The {@code *MESH_NORMALS} of a mesh. Max writes them in the object's space, other exporters in
 * the world's, and a turned pivot puts them in a space that the file does not give. The face
 * normals tell which it is.
 */
final class AseNormals {
  /** The least mean cosine between stored and true face normals; quads bent a little pass. */
  private static final double AGREEMENT = 0.97;

  private final IntList faces = new IntList();
  private final DoubleList faceNormals = new DoubleList();

  /** The face and the control point of each of {@link #values}. */
  private final IntList owners = new IntList();

  private final DoubleList values = new DoubleList();

  void read(String key, TextCursor words) {
    boolean ofFace = key.equals("MESH_FACENORMAL");
    if (ofFace) {
      faces.add(words.integer());
    } else if (key.equals("MESH_VERTEXNORMAL") && faces.size() > 0) {
      owners.add(faces.get(faces.size() - 1));
      owners.add(words.integer());
    } else {
      return;
    }
    for (int axis = 0; axis < 3; axis++) {
      (ofFace ? faceNormals : values).add(words.numberOrZero());
    }
  }

  @Nullable Layer inWorld(SceneMesh mesh, Matrix4dc world, Place place, Diagnostics diagnostics) {
    if (values.size() == 0) {
      return null;
    }
    Matrix3d toWorld = world.normal(new Matrix3d());
    double asLocal = agreement(mesh, toWorld);
    double asWorld = agreement(mesh, new Matrix3d());
    if (Math.max(asLocal, asWorld) < AGREEMENT) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_DROPPED,
          place,
          "the stored normals of `"
              + mesh.name
              + "` do not fit its faces, so its smoothing groups are used",
          "Max writes them so when a pivot was turned; Reset XForm mends it");
      return null;
    }
    if (asWorld > asLocal + 1e-6) {
      toWorld.identity();
    }
    var turned = new DoubleList();
    int[] indices = new int[mesh.corners.length];
    Arrays.fill(indices, Layer.MISSING);
    for (int normal = 0; normal < values.size() / 3; normal++) {
      Vector3d direction = toWorld.transform(vector(values, normal));
      double length = direction.length();
      direction.div(length > 0 ? length : 1);
      turned.addAll(new double[] {direction.x, direction.y, direction.z});
      int face = owners.get(2 * normal);
      // A mirrored object's faces are rewound but its normals are not, so order says nothing.
      for (int corner = 3 * face;
          face >= 0 && face < mesh.faceCount() && corner < 3 * face + 3;
          corner++) {
        if (length > 0 && mesh.corners[corner] == owners.get(2 * normal + 1)) {
          indices[corner] = normal;
        }
      }
    }
    return new Layer(3, turned.toArray(), indices);
  }

  /** Weighs by area, since four decimals leave a small face with any direction. */
  private double agreement(SceneMesh mesh, Matrix3dc toWorld) {
    double agreeing = 0;
    double area = 0;
    for (int entry = 0; entry < faces.size(); entry++) {
      int face = faces.get(entry);
      Vector3d stored = toWorld.transform(vector(faceNormals, entry));
      if (face >= 0 && face < mesh.faceCount() && stored.length() > 0) {
        Vector3d a = position(mesh, 3 * face);
        Vector3d actual =
            position(mesh, 3 * face + 1).sub(a).cross(position(mesh, 3 * face + 2).sub(a));
        agreeing += actual.dot(stored.normalize());
        area += actual.length();
      }
    }
    return area > 0 ? agreeing / area : 1;
  }

  private static Vector3d position(SceneMesh mesh, int corner) {
    int at = 3 * mesh.corners[corner];
    return new Vector3d(
        mesh.controlPoints[at], mesh.controlPoints[at + 1], mesh.controlPoints[at + 2]);
  }

  private static Vector3d vector(DoubleList numbers, int index) {
    return new Vector3d(
        numbers.get(3 * index), numbers.get(3 * index + 1), numbers.get(3 * index + 2));
  }
}
