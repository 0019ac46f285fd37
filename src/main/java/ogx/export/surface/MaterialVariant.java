package ogx.export.surface;

import java.util.ArrayList;
import java.util.OptionalInt;
import java.util.function.Function;
import ogx.appearance.Appearance;
import ogx.appearance.DatablockBuilder;
import ogx.appearance.ImageLayer;
import ogx.export.base.Report;
import ogx.material.Material;
import ogx.material.Target;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.mesh.next.QTangentColumns;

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
  /** Returns its material, which has no name yet. */
  public Material material(Target target, Function<Image, String> fileNames) {
    // The fitting has reported the losses.
    return target == Target.OGRE_NEXT
        ? Material.of("unnamed")
            .plus(DatablockBuilder.build(appearance, fileNames, (loss, image) -> {}))
        : Material.of("unnamed", PassBuilder.build(this, target, fileNames));
  }

  /** Returns it without the maps for whose sake Ogre-Next would refuse to draw some vertices. */
  public MaterialVariant drawableOn(Geometry geometry, Target target, Report report) {
    if (target != Target.OGRE_NEXT) {
      return this;
    }
    boolean tangents =
        geometry.find(Semantic.TANGENT).isPresent()
            || geometry.find(Semantic.NORMAL).filter(QTangentColumns::holdsQTangents).isPresent();
    var kept = new ArrayList<ImageLayer<Image>>();
    for (ImageLayer<Image> layer : appearance.layers()) {
      boolean uvs = geometry.find(Semantic.TEXCOORD, layer.mapping().set()).isPresent();
      if (uvs && (tangents || layer.role() != ImageLayer.Role.NORMAL)) {
        kept.add(layer);
      } else {
        String lack = uvs ? "tangents" : "UVs";
        ScriptFitting.leaveOut(
            name, "map `" + layer.image().name() + "` on faces without " + lack, report);
      }
    }
    return kept.size() == appearance.layers().size()
        ? this
        : new MaterialVariant(name, appearance.withLayers(kept), vertices, hasNormals);
  }

  /** Returns the UV set of its normal map, if it has one. */
  public OptionalInt normalMapSet() {
    return appearance.layers(ImageLayer.Role.NORMAL).stream()
        .mapToInt(layer -> layer.mapping().set())
        .findFirst();
  }
}
