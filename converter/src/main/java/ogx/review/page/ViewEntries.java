package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.io.Names;
import ogx.output.json.Json;
import ogx.resource.Resource;
import ogx.review.page.Showing.Models;
import ogx.scene.dotscene.SceneDocument;

/** Lists files for {@code ogx view}. The page itself lists their submeshes, entities and bones. */
record ViewEntries(PageStore store, PageSide side, SharedPaths paths, Checker checker) {
  /** Returns a file's entry. One that cannot be read has its findings and no exhibit. */
  ObjectNode of(Resource file, Diagnostics problems) {
    ObjectNode json = Json.object().put("title", SharedPaths.of(file));
    ArrayNode lines = json.putArray("lines");
    Exhibit exhibit = exhibit(file);
    if (fill(exhibit, file, lines, problems)) {
      json.put("after", exhibit.finish());
    }
    return json.set("findings", paths.findings(checker.check(file)));
  }

  private Exhibit exhibit(Resource file) {
    return new Exhibit(store, side, paths, Optional.of(file), Optional.empty());
  }

  private boolean fill(Exhibit exhibit, Resource file, ArrayNode lines, Diagnostics problems) {
    if (SceneDocument.isScene(file.name())) {
      return Showing.scene(exhibit, side, file, problems);
    } else if (PageSide.holdsMaterials(file.name())) {
      List<String> materials = side.materialsIn(file);
      Showing.materials(exhibit, new LinkedHashSet<>(materials), new Models(side, List.of()));
      materials.forEach(material -> lines.add(material(file, material)));
      return true;
    } else if (store.isFull() && !side.hasRead(file)) {
      exhibit.leaveOut();
      return true;
    }
    Optional<Asset> asset = side.asset(file);
    side.problemsOf(file).all().forEach(problems::add);
    if (asset.isEmpty()) {
      return false;
    } else if (asset.get().kind().isMesh()) {
      exhibit.addMesh(side, file);
    } else {
      Showing.skeleton(exhibit, new Models(side, side.meshesOn(file)));
    }
    return true;
  }

  private ObjectNode material(Resource script, String name) {
    Exhibit exhibit = exhibit(script);
    Showing.materials(exhibit, Set.of(name), new Models(side, side.meshesWith(Set.of(name))));
    ObjectNode line =
        Json.object()
            .put("kind", "material")
            .put("text", Names.printable(name))
            .put("ownStage", true)
            .put("after", exhibit.finish());
    line.putObject("marks").putArray("after").add(ChangeMarks.onMaterial(name));
    return line;
  }
}
