package ogx.scene.obj;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.FileNames;
import ogx.scene.Axes;
import ogx.scene.LineBlocks;
import ogx.scene.Scene;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneReader;

/** Reads an OBJ file, with the materials of its libraries. */
public final class ObjReader implements SceneReader {
  public ObjReader() {}

  @Override
  public Scene read(Path file, Charset charset, Diagnostics diagnostics) throws IOException {
    ObjFile obj;
    try (var blocks = new LineBlocks(file)) {
      obj = ObjFile.read(Place.of(file.toString()), blocks, charset, diagnostics);
    }
    var library = new MaterialLibrary(file, charset, diagnostics);
    library.load(obj.libraries, !obj.materialUses.isEmpty());
    List<SceneMaterial> materials = new ArrayList<>();
    obj.materialUses.forEach((name, use) -> materials.add(library.get(name, use.place())));
    var nodes = new ObjNodes(obj, materials, diagnostics).build(FileNames.stem(file));
    return new Scene(file.toString(), nodes, List.of(), Axes.Y_UP, 0, 0);
  }
}
