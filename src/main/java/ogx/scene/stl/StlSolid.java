package ogx.scene.stl;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import ogx.geometry.Polygons;
import ogx.scene.Layer;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import ogx.scene.SharedPoints;
import org.joml.Vector3d;

/**
 * The facets of one solid, each with its own corners.
 *
 * @param name may be empty
 * @param faceStarts as in {@link SceneMesh}
 * @param positions three numbers for each corner
 * @param normals three numbers for each facet, all zero if it has none
 * @param colours red, green and blue for each facet, or nothing
 */
record StlSolid(
    String name, int[] faceStarts, double[] positions, double[] normals, double[] colours) {
  SceneNode node(String defaultName) {
    int cornerCount = positions.length / 3;
    var shared = new SharedPoints(positions, new long[cornerCount]);
    var mesh =
        new SceneMesh(
            name.isEmpty() ? defaultName : name,
            shared.gather(positions),
            faceStarts,
            IntStream.range(0, cornerCount).map(shared::pointOf).toArray());
    int[] facets = new Polygons(mesh.controlPoints, faceStarts, mesh.corners).cornerFaces();
    mesh.normals = Layer.ofDirections(normals, facets);
    List<SceneMaterial> materials = new ArrayList<>();
    if (IntStream.range(0, colours.length).anyMatch(i -> colours[i] != colours[i % 3])) {
      mesh.colours = new Layer(3, colours, facets);
    } else if (colours.length > 0) {
      var material = new SceneMaterial("");
      material.diffuse = new Vector3d(colours);
      materials.add(material);
    }
    return SceneNode.ofMesh(mesh, materials);
  }
}
