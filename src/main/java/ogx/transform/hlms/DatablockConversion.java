package ogx.transform.hlms;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.appearance.Appearance;
import ogx.appearance.DatablockBuilder;
import ogx.appearance.DatablockBuilder.Loss;
import ogx.appearance.ScriptAppearance;
import ogx.diagnostic.Diagnostics;
import ogx.material.Blend;
import ogx.material.Material;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.Technique;
import ogx.material.TextureUnit;
import ogx.material.script.Resolved;

/** Converts the materials of one script. Colours and maps go by way of their appearance. */
public final class DatablockConversion {
  private static final Set<String> NOT_FLAT = Set.of("1d", "3d", "cubic", "2darray", "2d_array");

  private final Map<String, Statement> samplers = new HashMap<>();
  private final Diagnostics diagnostics;

  /** Takes all the script's objects, among which are the samplers that its units may name. */
  public DatablockConversion(List<Statement> objects, Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
    objects.stream()
        .filter(object -> object.keyword().equals("sampler"))
        .forEach(sampler -> samplers.put(sampler.name(), sampler));
  }

  /** Takes a material, and the same with the place of each line. */
  public Material convert(Material material, Resolved lines) {
    Technique technique = ScriptAppearance.mainTechnique(material).orElse(Technique.empty());
    Pass main = ScriptAppearance.mainPass(technique.passes());
    // Only the first pass meets the scene.
    Pass first = technique.passes().stream().findFirst().orElse(main);
    Appearance<String> look =
        ScriptAppearance.of(Material.of("", flatUnitsOf(main, first)), List.of(), loss -> {});
    var lost = new HashSet<List<Object>>();
    Statement built =
        DatablockBuilder.build(
            look, image -> image, (loss, image) -> lost.add(List.of(loss, image.orElse(""))));
    Statement datablock = withStates(built, main, first);
    if (look.isLit() && !material.receivesShadows()) {
      datablock = datablock.plus(Statement.property("receive_shadows", "false"));
    }
    var images = new HashSet<String>();
    datablock.children().forEach(slot -> images.add(textureOf(slot)));
    new LostLines(
            look,
            images,
            (Loss loss, String image) -> lost.contains(List.of(loss, image)),
            samplers.keySet(),
            diagnostics)
        .report(lines, material.techniques().indexOf(technique), technique.passes().indexOf(main));
    return Material.of(material.block().withChildren(List.of(datablock.normalised())));
  }

  /** Returns the main pass with the first one's blending, and only the units of plain images. */
  private static Pass flatUnitsOf(Pass main, Pass first) {
    return Pass.of(
            main.block()
                .withChildren(
                    main.block().children().stream()
                        .filter(child -> !child.keyword().equals("texture_unit") || isFlat(child))
                        .toList()))
        .withBlend(first.blend());
  }

  private static boolean isFlat(Statement unit) {
    return unit.properties("content_type").stream().allMatch(type -> type.name().equals("named"))
        && unit.properties("texture").stream()
            .flatMap(texture -> texture.arguments().stream().skip(1))
            .noneMatch(NOT_FLAT::contains);
  }

  /** An appearance knows little of depth, blending and filtering, so those come from the script. */
  private Statement withStates(Statement datablock, Pass main, Pass first) {
    var units = new HashMap<String, Statement>();
    for (TextureUnit unit : main.textureUnits()) {
      unit.texture().ifPresent(image -> units.putIfAbsent(image, unit.block()));
    }
    var members = new ArrayList<Statement>();
    for (Statement member : datablock.children()) {
      Statement unit = units.get(textureOf(member));
      boolean twoSided = member.keyword().equals("two_sided");
      if (unit != null) {
        members.add(with(member, sampler(unit)));
      } else if (!member.keyword().endsWith("block")
          && (!twoSided || main.culling() == Pass.Culling.NONE)) {
        members.add(member);
      }
    }
    members.add(ScriptStates.macroblock(first.withCulling(main.culling())));
    Statement blend = ScriptStates.blendblock(first);
    boolean fades = !datablock.blocks("transparency").isEmpty();
    Pass usual = fades ? Pass.empty().withBlend(Blend.ALPHA_BLEND) : Pass.empty();
    if (!meaning(blend).equals(meaning(ScriptStates.blendblock(usual)))) {
      members.add(blend);
    }
    return datablock.withChildren(members);
  }

  private static Statement meaning(Statement state) {
    return Statement.block("datablock", "pbs").plus(state).normalised();
  }

  private Statement sampler(Statement unit) {
    var lines = new ArrayList<Statement>();
    for (Statement line : unit.children()) {
      Statement shared = line.keyword().equals("sampler_ref") ? samplers.get(line.name()) : null;
      lines.addAll(shared == null ? List.of(line) : shared.children());
    }
    return ScriptStates.sampler(lines);
  }

  private static Statement with(Statement slot, Statement state) {
    return slot.withChildren(
            slot.children().stream().filter(old -> !old.keyword().equals(state.keyword())).toList())
        .plus(state);
  }

  private static String textureOf(Statement slot) {
    return slot.properties("texture").stream().map(Statement::name).findFirst().orElse("");
  }
}
