package ogx.export.surface;

import java.util.OptionalInt;
import ogx.appearance.Appearance;
import ogx.appearance.ImageLayer;

/**
 * A scene's material as it applies to some faces. One material makes several surfaces where its
 * meshes differ in what it depends on.
 *
 * @param name as the artist gave it, or made up if there was none
 * @param appearance fitted to the target, so that all of it can be written
 * @param vertices what the faces' vertices hold in the material's stead
 * @param hasNormals false for points and lines that cannot be lit
 */
public record MaterialVariant(
    String name, Appearance<Image> appearance, VertexChanges vertices, boolean hasNormals) {
  /** Returns the UV set of its normal map, if it has one. */
  public OptionalInt normalMapSet() {
    return appearance.layers(ImageLayer.Role.NORMAL).stream()
        .mapToInt(layer -> layer.mapping().set())
        .findFirst();
  }
}
