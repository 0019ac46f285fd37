package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import ogx.appearance.Appearance;
import ogx.appearance.ColourSpace;
import ogx.appearance.ImageLayer;
import ogx.appearance.Lighting;
import ogx.io.Names;
import ogx.material.Colour;
import ogx.material.UvTransform;
import ogx.output.json.Json;

/** An appearance as {@code surface.js} reads it. Its images are numbers in the page's store. */
final class LookJson {
  private LookJson() {}

  static ObjectNode of(String material, Appearance<Integer> look) {
    ObjectNode json =
        Json.object()
            .put("name", Names.printable(material))
            .put("linear", look.space() == ColourSpace.LINEAR)
            .put("lit", look.isLit())
            .put("blend", word(look.transparency().mode()))
            .put("cutoff", look.transparency().cutoff())
            .put("twoSided", look.twoSided())
            .put("vertexColours", look.vertexColours());
    Lighting.Phong highlight =
        look.lighting() instanceof Lighting.MetalRoughness physical
            ? physical.highlight(look.base())
            : look.lighting() instanceof Lighting.Phong phong ? phong : Lighting.Phong.MATT;
    put(json, "base", look.base());
    put(json, "ambient", look.ambient());
    put(json, "emissive", look.emissive());
    put(json, "specular", highlight.specular());
    json.put("shininess", highlight.shininess());
    json.putArray("layers").addAll(look.layers().stream().map(LookJson::layer).toList());
    return json;
  }

  private static ObjectNode layer(ImageLayer<Integer> layer) {
    ObjectNode json =
        Json.object()
            .put("role", word(layer.role()))
            .put("image", layer.image())
            .put("set", layer.mapping().set())
            .put("wrapU", word(layer.mapping().wrapU()))
            .put("wrapV", word(layer.mapping().wrapV()))
            .put("strength", layer.strength());
    UvTransform map = layer.mapping().transform();
    ArrayNode rows = json.putArray("transform");
    rows.add(map.uu()).add(map.uv()).add(map.uOffset());
    rows.add(map.vu()).add(map.vv()).add(map.vOffset());
    put(json, "tint", layer.tint());
    return json;
  }

  private static void put(ObjectNode json, String name, Colour colour) {
    json.putArray(name)
        .add(colour.red())
        .add(colour.green())
        .add(colour.blue())
        .add(colour.alpha());
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
