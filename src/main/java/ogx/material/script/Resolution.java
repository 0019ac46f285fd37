package ogx.material.script;

import java.util.List;
import java.util.Map;

/**
 * What a script comes to.
 *
 * @param objects the top-level blocks that are not abstract, in order
 * @param blocks all top-level blocks, abstract ones too, before their texture aliases are applied
 * @param references each token that names a top-level block as a base or in an import, in this
 *     script or one that it imports, with that block
 */
public record Resolution(
    SyntaxTree tree,
    List<Resolved> objects,
    List<Resolved> blocks,
    Map<Token, ScriptNode> references) {
  public List<Resolved> materials() {
    return objects.stream().filter(object -> object.keyword().equals("material")).toList();
  }
}
