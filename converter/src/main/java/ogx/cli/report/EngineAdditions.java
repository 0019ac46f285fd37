package ogx.cli.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.material.Material;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.TextureUnit;
import ogx.material.script.TokenSpelling;

/** What Ogre 14 adds of its own while it compiles a material. */
final class EngineAdditions {
  private EngineAdditions() {}

  /** Returns a pass's units, with the one that the shader generator adds for a normal map. */
  static List<TextureUnit> withNormalMaps(Pass pass) {
    var units = new ArrayList<TextureUnit>();
    for (Statement child : pass.block().children()) {
      if (child.isBlock() && child.keyword().equals("texture_unit")) {
        units.add(TextureUnit.of(child));
      } else if (child.keyword().equals("rtshader_system")) {
        for (Statement stage : child.properties("lighting_stage")) {
          List<String> words = stage.arguments();
          if (stage.name().equals("normal_map")
              && words.size() > 1
              && TokenSpelling.canSpell(words.get(1))) {
            TextureUnit unit = TextureUnit.of(words.get(1));
            units.add(
                words.size() > 3
                    ? unit.withTexCoordSet(Math.max(0, (int) TokenSpelling.number(words.get(3))))
                    : unit);
          }
        }
      }
    }
    return units;
  }

  /**
   * Returns the material that holds a pass's {@code shadow_receiver_*_program_ref}, if the
   * technique names no receiver material. It is a copy of as much as had been compiled by then.
   */
  static Optional<Material> receiverFallback(Material material) {
    String name = material.name() + "/ReceiverFallback";
    return upToReceiver(material.block())
        .filter(copy -> TokenSpelling.canSpell(name))
        .map(copy -> Material.of(copy).withName(name));
  }

  private static Optional<Statement> upToReceiver(Statement block) {
    if (block.keyword().startsWith("shadow_receiver_")
        && block.keyword().endsWith("_program_ref")) {
      return Optional.of(block);
    }
    List<Statement> children = block.children();
    for (int at = 0;
        at < children.size() && !children.get(at).keyword().equals("shadow_receiver_material");
        at++) {
      Optional<Statement> last =
          children.get(at).isBlock() ? upToReceiver(children.get(at)) : Optional.empty();
      if (last.isPresent()) {
        var kept = new ArrayList<>(children.subList(0, at));
        kept.add(last.get());
        return Optional.of(block.withChildren(kept));
      }
    }
    return Optional.empty();
  }
}
