package ogx.export.surface;

import ogx.appearance.ImageLayer.Role;
import ogx.appearance.UvMapping;
import ogx.material.Colour;
import ogx.material.Statement;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;

/** Spells texture units. */
final class TextureUnits {
  private TextureUnits() {}

  /** Returns the name of a role's unit, by which shaders and our own readers know it. */
  static String nameOf(Role role) {
    return switch (role) {
      case COLOUR, ADDED_COLOUR, DECAL -> "diffuse";
      case LIGHT, OCCLUSION -> "light";
      case OPACITY -> "opacity";
      case EMISSIVE -> "emissive";
      case SPECULAR -> "specular";
      case NORMAL -> "normal";
      case METAL_ROUGHNESS -> "metal_roughness";
      case ROUGHNESS -> "roughness";
      case METALNESS -> "metalness";
    };
  }

  static TextureUnit of(String file, UvMapping mapping) {
    TextureUnit unit = TextureUnit.of(file).withTexCoordSet(mapping.set());
    if (!mapping.repeats()) {
      unit = unit.withAddressMode(mapping.wrapU(), mapping.wrapV());
    }
    UvTransform map = mapping.transform();
    if (map.uv() != 0 || map.vu() != 0 || map.uu() == 0 || map.vv() == 0) {
      return unit.withTransform(map);
    }
    // Plain tiling reads better as scale and scroll, which work about the image's centre.
    if (map.uu() != 1 || map.vv() != 1) {
      unit = unit.withScale(1 / map.uu(), 1 / map.vv());
    }
    float u = UvMatrices.finite(map.uOffset() + (map.uu() - 1.0) / 2);
    float v = UvMatrices.finite(map.vOffset() + (map.vv() - 1.0) / 2);
    return u == 0 && v == 0 ? unit : unit.withScroll(u, v);
  }

  /** Returns a unit of only what jMonkeyEngine parses. */
  static TextureUnit forJme(String file, int uvSet, UvMapping mapping) {
    TextureUnit unit = TextureUnit.of(file).withTexCoordSet(uvSet);
    return mapping.wrapU() == TextureUnit.AddressMode.WRAP
        ? unit
        : unit.withAddressMode(mapping.wrapU(), mapping.wrapU());
  }

  /** Returns a unit with no image that multiplies by a colour. */
  static TextureUnit tint(Colour colour) {
    return manual("tint", "modulate", colour)
        .plus(
            Statement.property(
                "alpha_op_ex", "modulate", "src_manual", "src_current", colour.alpha()));
  }

  /** Returns a unit with no image that adds a colour. */
  static TextureUnit glow(Colour colour) {
    return keepingAlpha(manual("glow", "add", colour));
  }

  private static TextureUnit manual(String name, String operation, Colour colour) {
    return TextureUnit.of(Statement.block("texture_unit", name))
        .plus(
            Statement.property(
                "colour_op_ex",
                operation,
                "src_manual",
                "src_current",
                colour.red(),
                colour.green(),
                colour.blue()));
  }

  static TextureUnit keepingColour(TextureUnit unit) {
    return unit.plus(Statement.property("colour_op_ex", "source1", "src_current", "src_current"));
  }

  static TextureUnit keepingAlpha(TextureUnit unit) {
    return unit.plus(Statement.property("alpha_op_ex", "source1", "src_current", "src_current"));
  }
}
