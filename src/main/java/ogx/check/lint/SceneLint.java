package ogx.check.lint;

import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.MeshCode;
import ogx.resource.Mention;
import ogx.resource.Resource;
import ogx.scene.dotscene.SceneDocument;

/** Checks that what a dotScene file names is there. */
final class SceneLint {
  private static final List<String> BUILT_IN_MESHES =
      List.of("Prefab_Plane", "Prefab_Cube", "Prefab_Sphere");

  private SceneLint() {}

  static void check(
      SceneDocument scene, Resource file, ResourceGroup group, Diagnostics diagnostics) {
    if (scene.formatVersion().isEmpty()) {
      diagnostics.warning(
          MeshCode.MISSING_VALUE,
          scene.place(),
          "<scene> has no `formatVersion`, without which Ogre's loader reads nothing",
          "add formatVersion=\"1.1\"");
    }
    for (Mention use : scene.mentions()) {
      String name = use.name();
      Place place = use.place();
      if (!use.kind().isFile()) {
        group.require(use.kind().word(), name, "", file, place, diagnostics);
      } else if (use.kind() == Mention.Kind.FILE) {
        group
            .files()
            .require(List.of(name), file, CheckCode.MISSING_FILE, "the file", place, diagnostics);
      } else if (!BUILT_IN_MESHES.contains(name)) {
        // A scene names the binary even where only the XML is kept, as for jMonkeyEngine.
        List<String> forms = List.of(name + ".xml", name);
        group.files().require(forms, file, CheckCode.MISSING_MESH, "the mesh", place, diagnostics);
      }
    }
  }
}
