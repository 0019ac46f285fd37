package ogx.material;

import java.util.Optional;

/** One texture of a pass: a typed view of a {@code texture_unit} block, with Ogre's defaults. */
public final class TextureUnit extends BlockView<TextureUnit> {
  /** What lies outside the image. */
  public enum AddressMode {
    WRAP,
    CLAMP,
    MIRROR,
    BORDER
  }

  /** How the texture is combined with the colour so far. */
  public enum ColourOp {
    REPLACE,
    ADD,
    MODULATE,
    ALPHA_BLEND
  }

  private TextureUnit(Statement block) {
    super(block);
  }

  @Override
  TextureUnit with(Statement changed) {
    return new TextureUnit(changed);
  }

  /** Returns the view of a {@code texture_unit} block. */
  public static TextureUnit of(Statement block) {
    return new TextureUnit(block.require("texture_unit"));
  }

  /** Returns a unit with no name that shows an image file. */
  public static TextureUnit of(String texture) {
    return new TextureUnit(Statement.block("texture_unit")).withTexture(texture);
  }

  /** Returns the file that its {@code texture} property names. */
  public Optional<String> texture() {
    return PropertyValues.last(block, "texture", PropertyValues::first);
  }

  /** Returns a copy that shows another image file. */
  public TextureUnit withTexture(String texture) {
    return new TextureUnit(PropertyValues.set(block, "texture", texture));
  }

  /** Returns which of the mesh's texture coordinate sets it uses, 0 by default. */
  public int texCoordSet() {
    return PropertyValues.last(block, "tex_coord_set", words -> PropertyValues.number(words, 0))
        .orElse(0f)
        .intValue();
  }

  /** Returns a copy with another {@link #texCoordSet()}. */
  public TextureUnit withTexCoordSet(int set) {
    if (set < 0) {
      throw new IllegalArgumentException("the set " + set + " is negative");
    }
    return new TextureUnit(PropertyValues.set(block, "tex_coord_set", set));
  }

  /** Returns what lies left and right of the image; it wraps by default. */
  public AddressMode addressModeU() {
    return addressMode(0);
  }

  /** Returns what lies above and below the image; it wraps by default. */
  public AddressMode addressModeV() {
    return addressMode(1);
  }

  private AddressMode addressMode(int axis) {
    return PropertyValues.last(
            block,
            "tex_address_mode",
            words ->
                PropertyValues.constant(AddressMode.class, words, axis < words.size() ? axis : 0))
        .orElse(AddressMode.WRAP);
  }

  /** Returns a copy with other address modes. */
  public TextureUnit withAddressMode(AddressMode u, AddressMode v) {
    return new TextureUnit(
        u == v
            ? PropertyValues.set(block, "tex_address_mode", u)
            : PropertyValues.set(block, "tex_address_mode", u, v));
  }

  /** Returns its {@code colour_op}, which modulates by default. */
  public ColourOp colourOp() {
    return PropertyValues.last(
            block, "colour_op", words -> PropertyValues.constant(ColourOp.class, words, 0))
        .orElse(ColourOp.MODULATE);
  }

  /** Returns a copy with another {@link #colourOp()}. */
  public TextureUnit withColourOp(ColourOp operation) {
    return new TextureUnit(PropertyValues.set(block, "colour_op", operation));
  }

  /**
   * Returns what happens to the coordinates: its {@code transform}, or else its {@code scale},
   * {@code scroll} and {@code rotate} together. As in Ogre, whichever kind comes last holds.
   */
  public UvTransform transform() {
    UvTransform matrix = null;
    for (Statement property : block.children()) {
      switch (property.keyword()) {
        case "transform" -> matrix = UvTransform.parse(property.arguments()).orElse(matrix);
        case "scale", "scroll", "rotate" -> matrix = null;
        default -> {}
      }
    }
    return matrix != null
        ? matrix
        : UvTransform.of(
            number("scale", 0, 1),
            number("scale", 1, 1),
            number("scroll", 0, 0),
            number("scroll", 1, 0),
            number("rotate", 0, 0));
  }

  private float number(String keyword, int index, float absent) {
    return PropertyValues.last(block, keyword, words -> PropertyValues.number(words, index))
        .orElse(absent);
  }

  /** Returns a copy with a {@code transform} matrix, which overrides scale, scroll and rotation. */
  public TextureUnit withTransform(UvTransform transform) {
    return new TextureUnit(PropertyValues.set(block, "transform", transform.rows().toArray()));
  }

  /** Returns a copy whose image is enlarged: coordinates are divided, about (0.5, 0.5). */
  public TextureUnit withScale(float u, float v) {
    return new TextureUnit(PropertyValues.set(block, "scale", u, v));
  }

  /** Returns a copy that adds an offset to the coordinates, after scaling. */
  public TextureUnit withScroll(float u, float v) {
    return new TextureUnit(PropertyValues.set(block, "scroll", u, v));
  }

  /** Returns a copy that turns the coordinates from U towards V about (0.5, 0.5), last of all. */
  public TextureUnit withRotation(float degrees) {
    return new TextureUnit(PropertyValues.set(block, "rotate", degrees));
  }
}
