package ogx.export.surface;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Function;
import ogx.export.surface.MaterialVariant.Binding;
import ogx.material.Colour;
import ogx.material.Statement;
import ogx.material.Target;
import ogx.material.TextureUnit;
import ogx.material.TextureUnit.AddressMode;
import ogx.material.UvTransform;
import ogx.scene.TextureMap;
import org.joml.Matrix3x2d;
import org.joml.Matrix3x2dc;

/** Writes maps as texture units. */
record TextureUnits(PassStyle style, Function<Image, String> fileNames) {
  private static final Matrix3x2dc IDENTITY = new Matrix3x2d();
  private static final Matrix3x2dc FLIP_V = new Matrix3x2d(1, 0, 0, -1, 0, 1);
  private static final double NOISE = 1e-7;

  TextureUnit of(Binding map, String name) {
    return placed(TextureUnit.of(fileNames.apply(map.image())).withName(name), map);
  }

  /** Returns a unit that combines with the layers below it as its map says. */
  TextureUnit layer(Binding map, String name) {
    TextureUnit unit = of(map, name);
    return keepingAlpha(
        switch (map.map().blend) {
          case MULTIPLY -> unit;
          case ADD -> unit.withColourOp(TextureUnit.ColourOp.ADD);
          case OVER -> unit.withColourOp(TextureUnit.ColourOp.ALPHA_BLEND);
        });
  }

  /** Returns a unit that loads grey levels as alpha. */
  TextureUnit greyAsAlpha(Binding map, String name) {
    String option =
        style.target() == Target.OGRE_1_7 || style.target() == Target.OGRE_1_8 ? "alpha" : "PF_A8";
    return placed(
        TextureUnit.of(
            Statement.block("texture_unit", name)
                .plus(Statement.property("texture", fileNames.apply(map.image()), option))),
        map);
  }

  /** Returns a unit of only what jMonkeyEngine parses. */
  TextureUnit forJme(Binding map) {
    TextureUnit unit =
        TextureUnit.of(fileNames.apply(map.image()))
            .withTexCoordSet(map.map().slot == TextureMap.Slot.LIGHT ? map.uvSet() : 0);
    AddressMode mode = addressMode(map.map().wrapU);
    return mode == AddressMode.WRAP ? unit : unit.withAddressMode(mode, mode);
  }

  /** Returns a unit with no image that multiplies by a colour. */
  static TextureUnit tint(Colour colour) {
    return TextureUnit.of(
        Statement.block("texture_unit", "tint")
            .plus(
                Statement.property(
                    "colour_op_ex",
                    "modulate",
                    "src_manual",
                    "src_current",
                    colour.red(),
                    colour.green(),
                    colour.blue()))
            .plus(
                Statement.property(
                    "alpha_op_ex", "modulate", "src_manual", "src_current", colour.alpha())));
  }

  static TextureUnit keepingColour(TextureUnit unit) {
    return unit.plus(Statement.property("colour_op_ex", "source1", "src_current", "src_current"));
  }

  static TextureUnit keepingAlpha(TextureUnit unit) {
    return unit.plus(Statement.property("alpha_op_ex", "source1", "src_current", "src_current"));
  }

  static boolean isUntransformed(Binding map) {
    return map.map().transform.equals(IDENTITY, NOISE);
  }

  static boolean isPlain(Binding map) {
    return isUntransformed(map)
        && map.map().wrapU == TextureMap.Wrap.REPEAT
        && map.map().wrapV == TextureMap.Wrap.REPEAT;
  }

  /** Rounds to a float that a script can hold, with no negative zero or rounding noise. */
  static float finite(double value) {
    return Float.isFinite((float) value) && Math.abs(value) > 1e-9 ? (float) value : 0;
  }

  /**
   * Rounds to six digits, which is finer than a colour shows and hides what factors leave behind.
   */
  static float rounded(double value) {
    return new BigDecimal(finite(value)).round(new MathContext(6)).floatValue();
  }

  private TextureUnit placed(TextureUnit plain, Binding map) {
    TextureUnit unit = plain.withTexCoordSet(map.uvSet());
    TextureMap source = map.map();
    if (source.wrapU != TextureMap.Wrap.REPEAT || source.wrapV != TextureMap.Wrap.REPEAT) {
      unit = unit.withAddressMode(addressMode(source.wrapU), addressMode(source.wrapV));
    }
    if (isUntransformed(map)) {
      return unit;
    }
    Matrix3x2d m =
        style.flipsV()
            ? new Matrix3x2d(FLIP_V).mul(source.transform).mul(FLIP_V)
            : new Matrix3x2d(source.transform);
    if (Math.abs(m.m01) + Math.abs(m.m10) > NOISE || Math.abs(m.m00 * m.m11) < NOISE) {
      return unit.withTransform(
          new UvTransform(
              finite(m.m00),
              finite(m.m10),
              finite(m.m20),
              finite(m.m01),
              finite(m.m11),
              finite(m.m21)));
    }
    // Plain tiling reads better as scale and scroll, which work about the image's centre.
    if (m.m00 != 1 || m.m11 != 1) {
      unit = unit.withScale(finite(1 / m.m00), finite(1 / m.m11));
    }
    float u = finite(m.m20 + (m.m00 - 1) / 2);
    float v = finite(m.m21 + (m.m11 - 1) / 2);
    return u == 0 && v == 0 ? unit : unit.withScroll(u, v);
  }

  private static AddressMode addressMode(TextureMap.Wrap wrap) {
    return switch (wrap) {
      case REPEAT -> AddressMode.WRAP;
      case CLAMP -> AddressMode.CLAMP;
      case MIRROR -> AddressMode.MIRROR;
    };
  }
}
