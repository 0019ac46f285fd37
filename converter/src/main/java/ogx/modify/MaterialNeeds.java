package ogx.modify;

import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import ogx.appearance.ImageLayer;
import ogx.appearance.ScriptAppearance;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.material.Material;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;

/** Warns when a change takes from a mesh the UVs or tangents that its materials use. */
record MaterialNeeds(
    Function<String, Optional<Material>> materials, Place place, Diagnostics diagnostics) {
  void check(Mesh old, Mesh changed) {
    var before = new HashMap<String, Geometry>();
    old.subMeshes().forEach(part -> before.putIfAbsent(part.material(), old.geometryOf(part)));
    for (SubMesh part : changed.subMeshes()) {
      Geometry was = before.remove(part.material());
      Geometry now = changed.geometryOf(part);
      if (was != null && (lost(was, now, Semantic.TEXCOORD) || lost(was, now, Semantic.TANGENT))) {
        materials
            .apply(part.material())
            .map(
                material ->
                    ScriptAppearance.of(material, part.textureAliases(), loss -> {}).layers())
            .orElse(List.of())
            .forEach(layer -> check(part.material(), layer, was, now));
      }
    }
  }

  private void check(String material, ImageLayer<String> layer, Geometry was, Geometry now) {
    String user = "`" + layer.image() + "` of the material `" + material + "` ";
    int set = layer.mapping().set();
    boolean gone = now.find(Semantic.TEXCOORD, set).isEmpty();
    if (lost(was, now, Semantic.TEXCOORD)
        && !was.find(Semantic.TEXCOORD, set).equals(now.find(Semantic.TEXCOORD, set))
        && (gone || was.vertexCount() == now.vertexCount())) {
      diagnostics.warning(
          CheckCode.MISSING_UV_SET,
          place,
          user + "uses UV set " + set + ", which " + (gone ? "is gone" : "is now another set"),
          "later sets move down, so change its `tex_coord_set`, or its `uv` in a .material.json");
    }
    if (layer.role() == ImageLayer.Role.NORMAL && lost(was, now, Semantic.TANGENT)) {
      diagnostics.warning(
          CheckCode.MISSING_TANGENTS, place, user + "is a normal map, and the tangents are gone");
    }
  }

  private static boolean lost(Geometry was, Geometry now, Semantic semantic) {
    return count(now, semantic) < count(was, semantic);
  }

  private static long count(Geometry geometry, Semantic semantic) {
    return geometry.attributes().stream().filter(column -> column.semantic() == semantic).count();
  }
}
