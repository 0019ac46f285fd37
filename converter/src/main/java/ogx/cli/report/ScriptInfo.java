package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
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
import ogx.output.json.Json;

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
    var others = new TextTable("object", "name", "holds");
    others().forEach(object -> others.row(object.keyword(), object.arguments(), holds(object)));
    return "script with "
        + (script.materials().isEmpty() && !others().isEmpty()
            ? Plural.count(others().size(), "object", "objects")
            : Plural.count(script.materials().size(), "material", "materials"))
        + "\n"
        + passes
        + others;
  }

  /** Names the blocks directly within an object, and the materials and files that it uses there. */
  private static String holds(Statement object) {
    return object.children().stream()
        .filter(
            child ->
                child.isBlock()
                    || List.of("material", "source", "delegate").contains(child.keyword()))
        .map(child -> (child.keyword() + " " + child.name()).strip())
        .collect(Collectors.joining(", "));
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
  public void addTo(ObjectNode json) {
    var materials = new ArrayList<ObjectNode>();
    for (Material material : script.materials()) {
      materials.add(json(material));
      EngineAdditions.receiverFallback(material)
          .ifPresent(copy -> materials.add(json(copy).put("made_by_ogre_from", material.name())));
    }
    json.put("kind", "script")
        .putPOJO("materials", materials)
        .putPOJO("objects", others().stream().map(ScriptInfo::header).toList());
  }

  private static ObjectNode header(Statement block) {
    return Json.object().put("kind", block.keyword()).put("name", block.name());
  }

  private static ObjectNode json(Material material) {
    return Json.object()
        .put("name", material.name())
        .put("receive_shadows", material.receivesShadows())
        .putPOJO("techniques", material.techniques().stream().map(ScriptInfo::json).toList());
  }

  private static ObjectNode json(Technique technique) {
    return Json.object()
        .put("name", technique.name())
        .put("scheme", technique.scheme())
        .putPOJO("passes", technique.passes().stream().map(ScriptInfo::json).toList());
  }

  private static ObjectNode json(Pass pass) {
    return Json.object()
        .put("name", pass.name())
        .putPOJO("ambient", parts(pass.ambient()))
        .putPOJO("diffuse", parts(pass.diffuse()))
        .putPOJO("specular", parts(pass.specular()))
        .putPOJO("emissive", parts(pass.emissive()))
        .put("shininess", pass.shininess())
        .putPOJO(
            "vertex_colour",
            Arrays.stream(Pass.Term.values())
                .filter(pass::tracksVertexColour)
                .map(ScriptInfo::word)
                .toList())
        .put("lighting", pass.lighting())
        .put("depth_check", pass.depthCheck())
        .put("depth_write", pass.depthWrite())
        .putPOJO(
            "scene_blend", List.of(word(pass.blend().source()), word(pass.blend().destination())))
        .putPOJO(
            "alpha_rejection",
            List.of(word(pass.alphaRejection().comparison()), pass.alphaRejection().reference()))
        .put("cull_hardware", word(pass.culling()))
        .putPOJO("programs", programs(pass).stream().map(ScriptInfo::header).toList())
        .putPOJO(
            "texture_units",
            EngineAdditions.withNormalMaps(pass).stream().map(ScriptInfo::json).toList());
  }

  private static ObjectNode json(TextureUnit unit) {
    UvTransform map = unit.transform();
    return Json.object()
        .put("name", unit.name())
        .put("texture", unit.texture().orElse(null))
        .put("tex_coord_set", unit.texCoordSet())
        .putPOJO("tex_address_mode", List.of(word(unit.addressModeU()), word(unit.addressModeV())))
        .put("colour_op", word(unit.colourOp()))
        .putPOJO(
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
