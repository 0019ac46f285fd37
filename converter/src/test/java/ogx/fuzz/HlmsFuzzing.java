package ogx.fuzz;

import java.io.IOException;
import java.util.List;
import ogx.appearance.ScriptAppearance;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Diff;
import ogx.material.Imports;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.merge.MergeOptions;
import ogx.merge.MergeOptions.Preference;
import ogx.merge.Merged;
import ogx.merge.ThreeWay;
import ogx.transform.Datablocks;

/** What must hold for any text as a {@code .material.json}, and for any script that becomes one. */
final class HlmsFuzzing {
  private static final String OTHER = "{\"samplers\": {\"tiled\": {}}, \"pbs\": {\"Hull\": {}}}";

  private HlmsFuzzing() {}

  static void json(String text) throws IOException {
    var diagnostics = new Diagnostics();
    MaterialScript read = read("a.material.json", text, diagnostics);
    if (diagnostics.hasErrors()) {
      return;
    }
    read.materials().forEach(material -> ScriptAppearance.of(material, List.of(), loss -> {}));
    writeBack(read);
    Diff.of(read, read("a.material.json", OTHER, diagnostics));
    Merged<String> merged =
        ThreeWay.mergeScripts(
            OTHER,
            text,
            OTHER.replace("Hull", "Deck"),
            MergeOptions.defaults().withPreference(Preference.OURS));
    read("a.material.json", merged.value(), diagnostics);
    FuzzTarget.require(!diagnostics.hasErrors(), "a merge of JSON is JSON", diagnostics);
  }

  static void script(String text) throws IOException {
    var diagnostics = new Diagnostics();
    MaterialScript script = read("a.material", text, diagnostics);
    if (!diagnostics.hasErrors()) {
      writeBack(Datablocks.of(script, diagnostics));
    }
  }

  /** Writing groups the materials by their system, so their order may change. */
  private static void writeBack(MaterialScript json) throws IOException {
    var diagnostics = new Diagnostics();
    MaterialScript again = read("b.material.json", json.toString(), diagnostics);
    FuzzTarget.require(
        again.materials().size() == json.materials().size()
            && again.materials().containsAll(json.materials()),
        "datablocks read back equal",
        diagnostics);
  }

  private static MaterialScript read(String name, String text, Diagnostics diagnostics)
      throws IOException {
    return MaterialScript.resolve(new ScriptText(name, text), Imports.none(), diagnostics);
  }
}
