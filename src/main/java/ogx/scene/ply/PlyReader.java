package ogx.scene.ply;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.SceneCode;
import ogx.io.FileNames;
import ogx.scene.Axes;
import ogx.scene.Scene;
import ogx.scene.SceneFiles;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import ogx.scene.SceneReader;
import ogx.scene.TextureMap;
import org.joml.Vector3d;

/** Reads a PLY file as one node. */
public final class PlyReader implements SceneReader {
  public PlyReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    var ply = new PlyFile(SceneFiles.bytes(file), charset, Place.of(file.toString()), diagnostics);
    SceneMesh mesh = new PlyMesh(ply, diagnostics).build(FileNames.stem(file));
    List<SceneNode> nodes =
        mesh.faceCount() == 0 ? List.of() : List.of(SceneNode.ofMesh(mesh, materials(ply)));
    ply.elements.forEach(element -> reportUnused(element, diagnostics));
    return new Scene(ply.place.file(), nodes, List.of(), Axes.Y_UP, 0, 0);
  }

  /** Returns a material for each row of the {@code material} table, or else for each texture. */
  private static List<SceneMaterial> materials(PlyFile ply) {
    PlyElement table = ply.element("material");
    Optional<double[]> diffuse = colours(table, "diffuse");
    Optional<double[]> ambient = colours(table, "ambient");
    Optional<double[]> specular = colours(table, "specular");
    Optional<double[]> power = table.rows("specular_power", "phong_power");
    Optional<double[]> opacity = table.channels("opacity");
    int rows = diffuse.isPresent() ? table.count : 0;
    List<SceneMaterial> materials = new ArrayList<>();
    for (int index = 0; index < Math.max(rows, ply.textures.size()); index++) {
      var material = new SceneMaterial("");
      int row = Math.min(index, rows - 1);
      if (row >= 0) {
        diffuse.ifPresent(values -> material.diffuse = colour(values, row));
        ambient.ifPresent(values -> material.ambient = colour(values, row));
        specular.ifPresent(values -> material.specular = colour(values, row));
        power.ifPresent(values -> material.shininess = values[row]);
        opacity.ifPresent(values -> material.opacity = values[row]);
      }
      if (!ply.textures.isEmpty()) {
        String image = ply.textures.get(Math.min(index, ply.textures.size() - 1));
        material.maps.add(new TextureMap(TextureMap.Slot.DIFFUSE, image));
      }
      materials.add(material);
    }
    return materials;
  }

  private static Optional<double[]> colours(PlyElement table, String kind) {
    return table.channels(kind + "_red " + kind + "_green " + kind + "_blue");
  }

  private static Vector3d colour(double[] values, int row) {
    return new Vector3d(values[3 * row], values[3 * row + 1], values[3 * row + 2]);
  }

  private static void reportUnused(PlyElement element, Diagnostics diagnostics) {
    List<String> unused =
        element.properties.stream()
            .filter(property -> !property.used)
            .map(property -> "`" + property.name + "`")
            .toList();
    if (element.count > 0 && !unused.isEmpty()) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_DROPPED,
          element.place,
          unused.size() == element.properties.size()
              ? "every `" + element.name + "` is dropped"
              : "each `" + element.name + "` loses its " + String.join(", ", unused));
    }
  }
}
