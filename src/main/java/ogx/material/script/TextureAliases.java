package ogx.material.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns each {@code set_texture_alias} of a material into the {@code texture} of its units. */
final class TextureAliases {
  private static final String SET = "set_texture_alias";

  private TextureAliases() {}

  static Resolved apply(Resolved object) {
    var aliases = new HashMap<String, Resolved>();
    object.properties(SET).forEach(alias -> aliases.putIfAbsent(alias.name(), alias));
    return aliases.isEmpty() || !object.keyword().equals("material")
        ? object
        : apply(object, aliases);
  }

  private static Resolved apply(Resolved block, Map<String, Resolved> aliases) {
    if (!block.keyword().equals("texture_unit")) {
      return block.withChildren(
          block.children().stream()
              .filter(child -> !child.keyword().equals(SET))
              .map(child -> child.isBlock() ? apply(child, aliases) : child)
              .toList());
    }
    Resolved alias = aliases.get(last(block.properties("texture_alias"), block).name());
    if (alias == null) {
      return block;
    }
    var words = new ArrayList<>(List.of(alias.spellings().get(1)));
    List<Resolved> textures = block.properties("texture");
    if (!textures.isEmpty()) {
      last(textures, alias).spellings().stream().skip(1).forEach(words::add);
    }
    var children = new ArrayList<>(block.children());
    children.removeIf(
        child -> !child.isBlock() && List.of("texture", "anim_texture").contains(child.keyword()));
    children.add(0, Resolved.of(alias.node(), "texture", words, List.of()));
    return block.withChildren(children);
  }

  private static Resolved last(List<Resolved> properties, Resolved otherwise) {
    return properties.isEmpty() ? otherwise : properties.get(properties.size() - 1);
  }
}
