package ogx.transform.hlms;

import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import ogx.appearance.Appearance;
import ogx.appearance.Colours;
import ogx.appearance.DatablockBuilder.Loss;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.HlmsCode;
import ogx.material.script.Resolved;
import ogx.material.script.Rule;
import ogx.material.script.ScriptVocabulary;
import ogx.material.script.Textures;

/**
 * Reports each line of a material that its datablock does not say.
 *
 * @param images those that the datablock has
 * @param lost whether the builder lost something of an image, or of no image for an empty name
 * @param samplers the shared ones that could be read
 */
record LostLines(
    Appearance<String> look,
    Set<String> images,
    BiPredicate<Loss, String> lost,
    Set<String> samplers,
    Diagnostics diagnostics) {
  /** What the datablock says, or what Ogre-Next does by itself. */
  private static final Set<String> KEPT =
      Set.of(
          "receive_shadows",
          "set_texture_alias",
          "scheme",
          "lod_index",
          "lighting",
          "cull_software",
          "normalise_normals",
          "illumination_stage",
          "texture",
          "texture_alias",
          "tex_coord_set",
          "colour_op",
          "colour_op_multipass_fallback");

  private static final Set<String> TRANSFORMS = Set.of("scale", "scroll", "rotate", "transform");
  private static final Set<String> COLOURS = Set.of("ambient", "diffuse", "specular", "emissive");
  private static final Set<String> SIMPLE_OPERATIONS =
      Set.of(
          "source1",
          "source2",
          "modulate",
          "modulate_x2",
          "modulate_x4",
          "add",
          "blend_texture_alpha");
  private static final String SHADERS =
      "a datablock has no programs, so the purpose of each image is guessed from its name";

  /** Takes the numbers of the technique and pass that were converted. */
  void report(Resolved material, int mainTechnique, int mainPass) {
    rest(material, "technique");
    List<Resolved> techniques = material.blocks("technique");
    for (int technique = 0; technique < techniques.size(); technique++) {
      Resolved lines = techniques.get(technique);
      if (technique != mainTechnique) {
        warn(lines, "a datablock has one technique");
        continue;
      }
      rest(lines, "pass");
      List<Resolved> passes = lines.blocks("pass");
      for (int pass = 0; pass < passes.size(); pass++) {
        if (pass == mainPass) {
          passes.get(pass).children().forEach(this::inPass);
        } else {
          warn(passes.get(pass), "a datablock has one pass");
        }
      }
    }
  }

  private void rest(Resolved block, String inner) {
    block.children().stream()
        .filter(line -> !line.keyword().equals(inner))
        .forEach(line -> other(block.keyword(), line));
  }

  private void inPass(Resolved line) {
    String keyword = line.keyword();
    if (keyword.equals("texture_unit")) {
      unit(line);
    } else if (keyword.equals("rtshader_system")) {
      line.children().forEach(this::stage);
    } else if (keyword.endsWith("_program_ref")) {
      warn(line, keyword.startsWith("fragment") ? SHADERS : "a datablock has no programs");
    } else if (COLOURS.contains(keyword)) {
      colour(line);
    } else if (!ScriptStates.PASS_LINES.contains(keyword)
        && !(keyword.equals("alpha_rejection") && line.name().startsWith("greater"))
        && !(keyword.equals("shading") && line.name().equals("phong"))) {
      other("pass", line);
    }
  }

  private void colour(Resolved line) {
    if (!look.isLit()) {
      return;
    }
    if (line.name().equals("vertexcolour")) {
      warn(line, "a lit datablock ignores vertex colours");
    } else if (line.keyword().equals("ambient") && !Colours.areAlike(look.ambient(), look.base())) {
      warn(line, "ambient light falls on the diffuse colour");
    } else if (line.keyword().equals("emissive") && lost.test(Loss.GLOW, "")) {
      warn(line, "a datablock has one emissive map or colour");
    }
  }

  private void stage(Resolved line) {
    boolean known =
        Textures.isNormalMap(line)
            ? !line.words().contains("object_space")
            : line.name().equals("per_pixel")
                || (line.name().equals("metal_roughness") && line.words().size() == 1);
    if (!known) {
      warn(
          line,
          line.name().equals("metal_roughness")
              ? "split the image's green and blue into maps for `roughness` and `metalness`"
              : "");
    }
  }

  private void unit(Resolved unit) {
    List<String> files =
        Textures.source(unit).map(source -> Textures.files(source, any -> true)).orElse(List.of());
    String image = files.isEmpty() ? "" : files.get(0);
    boolean constant =
        unit.children().stream().anyMatch(line -> line.words().contains("src_manual"));
    if (image.isEmpty() ? !constant : !images.contains(image) && !constant) {
      warn(unit, image.isEmpty() ? "" : "`" + image + "` is left out");
      return;
    }
    for (Resolved line : unit.children()) {
      String keyword = line.keyword();
      if (keyword.equals("rtshader_system")) {
        line.children().forEach(this::stage);
      } else if (keyword.equals("anim_texture")) {
        warn(line, "the first frame stays");
      } else if (TRANSFORMS.contains(keyword)) {
        if (lost.test(Loss.TRANSFORM, image)) {
          other("texture_unit", line, "put the transform into the mesh's UVs");
        }
      } else if (!isKeptInUnit(line)) {
        other("texture_unit", line);
      }
    }
  }

  private boolean isKeptInUnit(Resolved line) {
    return switch (line.keyword()) {
      case "sampler_ref" -> samplers.contains(line.name());
      case "colour_op_ex", "alpha_op_ex" ->
          SIMPLE_OPERATIONS.contains(line.name()) && !line.words().contains("src_specular");
      case "content_type" -> line.name().equals("named");
      default -> ScriptStates.SAMPLER_LINES.contains(line.keyword());
    };
  }

  private void other(String block, Resolved line) {
    other(block, line, "");
  }

  /** A line that says the default changes nothing, so it is not missed. */
  private void other(String block, Resolved line, String reason) {
    Rule rule = line.isBlock() ? null : ScriptVocabulary.rule(block, line.keyword());
    boolean usual =
        rule != null && rule.accepts(line.words()) && rule.isDefault(rule.normalise(line.words()));
    if (!usual && !KEPT.contains(line.keyword())) {
      warn(line, reason);
    }
  }

  private void warn(Resolved line, String reason) {
    String text = (line.keyword() + " " + String.join(" ", line.words())).strip();
    diagnostics.warning(
        HlmsCode.NO_COUNTERPART,
        line.node().keyword().place(),
        "`" + text + "` has no counterpart" + (reason.isEmpty() ? "" : ": " + reason));
  }
}
