package ogx.cli.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import ogx.io.Plural;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.Technique;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.output.JsonObject;

/** Describes a script by its resolved values. */
public record ScriptInfo(MaterialScript script) implements Info {
  @Override
  public String text() {
    var passes = new TextTable("material", "pass", "diffuse", "state", "textures");
    for (Material material : script.materials()) {
      String name = material.name();
      List<Technique> techniques = material.techniques();
      for (int technique = 0; technique < techniques.size(); technique++) {
        int index = 0;
        for (Pass pass : techniques.get(technique).passes()) {
          List<String> textures =
              EngineAdditions.withNormalMaps(pass).stream()
                  .map(
                      unit ->
                          unit.texture().orElseGet(() -> otherSource(unit))
                              + (unit.texCoordSet() == 0
                                  ? ""
                                  : " (set " + unit.texCoordSet() + ")"))
                  .toList();
          passes.row(
              name,
              technique + "." + index++,
              pass.tracksVertexColour(Pass.Term.DIFFUSE) ? "vertexcolour" : parts(pass.diffuse()),
              String.join(", ", state(pass)),
              String.join(", ", textures));
          name = "";
        }
      }
      if (!name.isEmpty()) {
        passes.row(name, "none", "", "", "");
      }
    }
    var others = new TextTable("object", "name");
    others().forEach(object -> others.row(object.keyword(), object.arguments()));
    return "script with "
        + Plural.count(script.materials().size(), "material", "materials")
        + "\n"
        + passes
        + others;
  }

  private static String otherSource(TextureUnit unit) {
    return unit.block().children().stream()
        .filter(
            child -> child.keyword().endsWith("_texture") || child.keyword().equals("content_type"))
        .map(Statement::name)
        .findFirst()
        .orElse("-");
  }

  /** Names what sets a pass apart from a plain, lit and opaque one. */
  private static List<String> state(Pass pass) {
    var state = new ArrayList<String>();
    if (!pass.lighting()) {
      state.add("unlit");
    }
    if (!pass.blend().equals(Blend.REPLACE)) {
      state.add("blended");
    }
    if (pass.alphaRejection().comparison() != Pass.Comparison.ALWAYS_PASS) {
      state.add("alpha-tested");
    }
    if (pass.culling() == Pass.Culling.NONE) {
      state.add("two-sided");
    }
    if (!programs(pass).isEmpty()) {
      state.add("programs");
    }
    return state;
  }

  private List<Statement> others() {
    return script.objects().stream()
        .filter(object -> !object.keyword().equals("material"))
        .toList();
  }

  private static List<Statement> programs(Pass pass) {
    return pass.block().children().stream()
        .filter(child -> child.keyword().endsWith("_program_ref"))
        .toList();
  }

  @Override
  public void addTo(JsonObject json) {
    var materials = new ArrayList<JsonObject>();
    for (Material material : script.materials()) {
      materials.add(json(material));
      EngineAdditions.receiverFallback(material)
          .ifPresent(copy -> materials.add(json(copy).put("made_by_ogre_from", material.name())));
    }
    json.put("kind", "script")
        .put("materials", materials)
        .put("objects", others().stream().map(ScriptInfo::header).toList());
  }

  private static JsonObject header(Statement block) {
    return new JsonObject().put("kind", block.keyword()).put("name", block.name());
  }

  private static JsonObject json(Material material) {
    return new JsonObject()
        .put("name", material.name())
        .put("receive_shadows", material.receivesShadows())
        .put("techniques", material.techniques().stream().map(ScriptInfo::json).toList());
  }

  private static JsonObject json(Technique technique) {
    return new JsonObject()
        .put("name", technique.name())
        .put("scheme", technique.scheme())
        .put("passes", technique.passes().stream().map(ScriptInfo::json).toList());
  }

  private static JsonObject json(Pass pass) {
    return new JsonObject()
        .put("name", pass.name())
        .put("ambient", parts(pass.ambient()))
        .put("diffuse", parts(pass.diffuse()))
        .put("specular", parts(pass.specular()))
        .put("emissive", parts(pass.emissive()))
        .put("shininess", pass.shininess())
        .put(
            "vertex_colour",
            Arrays.stream(Pass.Term.values())
                .filter(pass::tracksVertexColour)
                .map(ScriptInfo::word)
                .toList())
        .put("lighting", pass.lighting())
        .put("depth_check", pass.depthCheck())
        .put("depth_write", pass.depthWrite())
        .put("scene_blend", List.of(word(pass.blend().source()), word(pass.blend().destination())))
        .put(
            "alpha_rejection",
            List.of(word(pass.alphaRejection().comparison()), pass.alphaRejection().reference()))
        .put("cull_hardware", word(pass.culling()))
        .put("programs", programs(pass).stream().map(ScriptInfo::header).toList())
        .put(
            "texture_units",
            EngineAdditions.withNormalMaps(pass).stream().map(ScriptInfo::json).toList());
  }

  private static JsonObject json(TextureUnit unit) {
    UvTransform map = unit.transform();
    return new JsonObject()
        .put("name", unit.name())
        .put("texture", unit.texture().orElse(null))
        .put("tex_coord_set", unit.texCoordSet())
        .put("tex_address_mode", List.of(word(unit.addressModeU()), word(unit.addressModeV())))
        .put("colour_op", word(unit.colourOp()))
        .put(
            "transform",
            List.of(map.uu(), map.uv(), map.uOffset(), map.vu(), map.vv(), map.vOffset()));
  }

  private static List<Float> parts(Colour colour) {
    return List.of(colour.red(), colour.green(), colour.blue(), colour.alpha());
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
