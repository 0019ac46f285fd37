package ogx.export.surface;

import java.util.List;
import java.util.OptionalInt;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;

/**
 * A scene's material as it applies to some faces. One material makes several surfaces where its
 * meshes differ in what it depends on.
 *
 * @param name as the artist gave it, or made up if there was none
 * @param hasOwnMaterial false for faces that were given the default material
 * @param vertexColours whether the vertices' colours take the diffuse colour's place
 * @param hasNormals false for points and lines that cannot be lit
 */
public record MaterialVariant(
    String name,
    SceneMaterial material,
    List<Binding> maps,
    boolean hasOwnMaterial,
    boolean vertexColours,
    boolean hasNormals) {
  /** A map with its image, and the number of its UV set in the exported mesh. */
  public record Binding(TextureMap map, Image image, int uvSet) {}

  List<Binding> in(TextureMap.Slot slot) {
    return maps.stream().filter(binding -> binding.map.slot == slot).toList();
  }

  /** Returns the UV set of its normal map, if it has one. */
  public OptionalInt normalMapSet() {
    return in(TextureMap.Slot.NORMAL).stream().mapToInt(Binding::uvSet).findFirst();
  }
}
