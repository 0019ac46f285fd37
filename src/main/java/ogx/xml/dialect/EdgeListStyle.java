package ogx.xml.dialect;

import java.util.ArrayList;
import java.util.List;
import ogx.mesh.EdgeList;
import ogx.mesh.EdgeList.Triangle;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;

/**
 * The ways in which builds of Ogre computed the planes of an edge list. Knowing them lets nearly
 * every stored edge list be one word in the XML.
 */
public enum EdgeListStyle {
  /** All in floats, as with SSE. */
  SINGLE("true"),
  /** Vectors in floats and products in the x87's wider registers. */
  MIXED("mixed"),
  /** All in the x87's wider registers. */
  DOUBLE("double");

  private final String word;

  EdgeListStyle(String word) {
    this.word = word;
  }

  /** Returns the value of {@code ogx:edge-lists}. */
  public String word() {
    return word;
  }

  /** Returns the mesh's fresh edge lists as this style makes them. */
  public List<EdgeList> restyle(Mesh fresh) {
    if (this == SINGLE) {
      return fresh.edgeLists();
    }
    var vertexSets = new ArrayList<float[]>();
    fresh.sharedGeometry().ifPresent(geometry -> vertexSets.add(geometry.positions()));
    for (SubMesh subMesh : fresh.subMeshes()) {
      if (subMesh.operation().drawsTriangles()) {
        subMesh.geometry().ifPresent(geometry -> vertexSets.add(geometry.positions()));
      }
    }
    var lists = new ArrayList<EdgeList>();
    for (EdgeList list : fresh.edgeLists()) {
      List<Triangle> triangles =
          list.triangles().stream()
              .map(triangle -> withPlane(triangle, vertexSets.get(triangle.vertexSet())))
              .toList();
      lists.add(new EdgeList(list.level(), list.manual(), list.closed(), triangles, list.groups()));
    }
    return lists;
  }

  private Triangle withPlane(Triangle t, float[] positions) {
    double[] u = new double[3];
    double[] w = new double[3];
    for (int axis = 0; axis < 3; axis++) {
      u[axis] = stored((double) positions[3 * t.v1() + axis] - positions[3 * t.v0() + axis]);
      w[axis] = stored((double) positions[3 * t.v2() + axis] - positions[3 * t.v0() + axis]);
    }
    double a = stored(u[1] * w[2] - u[2] * w[1]);
    double b = stored(u[2] * w[0] - u[0] * w[2]);
    double c = stored(u[0] * w[1] - u[1] * w[0]);
    double d =
        -(a * positions[3 * t.v0()]
            + b * positions[3 * t.v0() + 1]
            + c * positions[3 * t.v0() + 2]);
    return new Triangle(
        t.indexSet(),
        t.vertexSet(),
        t.v0(),
        t.v1(),
        t.v2(),
        t.shared0(),
        t.shared1(),
        t.shared2(),
        (float) a,
        (float) b,
        (float) c,
        (float) d);
  }

  private double stored(double value) {
    return this == DOUBLE ? value : (float) value;
  }
}
