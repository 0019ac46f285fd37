package ogx.material;

import java.util.List;

/** One drawing of the geometry: a typed view of a {@code pass} block, with Ogre's defaults. */
public final class Pass extends BlockView<Pass> {
  /** A colour of the lighting model. */
  public enum Term {
    AMBIENT,
    DIFFUSE,
    SPECULAR,
    EMISSIVE
  }

  /** The winding, as seen by the camera, of the triangles that are not drawn. */
  public enum Culling {
    CLOCKWISE,
    ANTICLOCKWISE,
    NONE
  }

  /** A test of a value against a reference. */
  public enum Comparison {
    ALWAYS_FAIL,
    ALWAYS_PASS,
    LESS,
    LESS_EQUAL,
    EQUAL,
    NOT_EQUAL,
    GREATER_EQUAL,
    GREATER
  }

  /** The test that a fragment's alpha must pass to be drawn, against a reference from 0 to 255. */
  public record AlphaRejection(Comparison comparison, int reference) {}

  private Pass(Statement block) {
    super(block);
  }

  @Override
  Pass with(Statement changed) {
    return new Pass(changed);
  }

  /** Returns the view of a {@code pass} block. */
  public static Pass of(Statement block) {
    return new Pass(block.require("pass"));
  }

  /** Returns a copy with one more texture unit, after the others. */
  public Pass plus(TextureUnit unit) {
    return plus(unit.block());
  }

  /** Returns its texture units in order. */
  public List<TextureUnit> textureUnits() {
    return block.blocks("texture_unit").stream().map(TextureUnit::of).toList();
  }

  /** Returns a pass with no name, in which everything is at its default. */
  public static Pass empty() {
    return new Pass(Statement.block("pass"));
  }

  /** Returns the ambient colour, white by default. */
  public Colour ambient() {
    return PropertyValues.last(block, "ambient", PropertyValues::colour).orElse(Colour.WHITE);
  }

  /** Returns a copy with another ambient colour. */
  public Pass withAmbient(Colour colour) {
    return new Pass(PropertyValues.set(block, "ambient", colour));
  }

  /** Returns the diffuse colour, white by default. */
  public Colour diffuse() {
    return PropertyValues.last(block, "diffuse", PropertyValues::colour).orElse(Colour.WHITE);
  }

  /** Returns a copy with another diffuse colour. */
  public Pass withDiffuse(Colour colour) {
    return new Pass(PropertyValues.set(block, "diffuse", colour));
  }

  /** Returns the emissive colour, black by default. */
  public Colour emissive() {
    return PropertyValues.last(block, "emissive", PropertyValues::colour).orElse(Colour.BLACK);
  }

  /** Returns a copy with another emissive colour. */
  public Pass withEmissive(Colour colour) {
    return new Pass(PropertyValues.set(block, "emissive", colour));
  }

  /** Returns the specular colour, black by default. */
  public Colour specular() {
    return PropertyValues.last(
            block, "specular", words -> PropertyValues.colour(words.subList(0, shininessAt(words))))
        .orElse(Colour.BLACK);
  }

  /** Returns the Phong exponent, 0 by default. */
  public float shininess() {
    return PropertyValues.last(
            block, "specular", words -> PropertyValues.number(words, shininessAt(words)))
        .orElse(0f);
  }

  /** Of four numbers the last is the shininess, not alpha. */
  private static int shininessAt(List<String> words) {
    return Math.max(0, Math.min(words.size() - 1, 4));
  }

  /** Returns a copy with another specular colour and Phong exponent. */
  public Pass withSpecular(Colour colour, float shininess) {
    return new Pass(PropertyValues.set(block, "specular", colour, shininess));
  }

  /** Returns whether a term is taken from the vertices' colours. */
  public boolean tracksVertexColour(Term term) {
    return block.properties(PropertyValues.word(term)).stream()
        .anyMatch(PropertyValues::tracksVertexColour);
  }

  /** Returns a copy in which a term is taken from the vertices' colours. */
  public Pass withVertexColour(Term term) {
    return new Pass(
        term == Term.SPECULAR
            ? PropertyValues.set(block, "specular", PropertyValues.VERTEX_COLOUR, shininess())
            : PropertyValues.set(block, PropertyValues.word(term), PropertyValues.VERTEX_COLOUR));
  }

  /** Returns how its colour is combined with what is already drawn: {@code scene_blend}. */
  public Blend blend() {
    return PropertyValues.last(block, "scene_blend", Blend::parse).orElse(Blend.REPLACE);
  }

  /** Returns a copy with another {@link #blend()}. */
  public Pass withBlend(Blend blend) {
    return new Pass(PropertyValues.set(block, "scene_blend", blend.words().toArray()));
  }

  /** Returns the alpha test, which by default always passes. */
  public AlphaRejection alphaRejection() {
    return PropertyValues.last(
            block,
            "alpha_rejection",
            words ->
                PropertyValues.constant(Comparison.class, words, 0)
                    .map(
                        test ->
                            new AlphaRejection(
                                test, PropertyValues.number(words, 1).orElse(0f).intValue())))
        .orElse(new AlphaRejection(Comparison.ALWAYS_PASS, 0));
  }

  /** Returns a copy with another alpha test. */
  public Pass withAlphaRejection(Comparison comparison, int reference) {
    if (reference < 0 || reference > 255) {
      throw new IllegalArgumentException("the reference " + reference + " is outside 0..255");
    }
    return new Pass(PropertyValues.set(block, "alpha_rejection", comparison, reference));
  }

  /** Returns which triangles are not drawn: {@code cull_hardware}, clockwise by default. */
  public Culling culling() {
    return PropertyValues.last(
            block, "cull_hardware", words -> PropertyValues.constant(Culling.class, words, 0))
        .orElse(Culling.CLOCKWISE);
  }

  /** Returns a copy with another {@link #culling()}. */
  public Pass withCulling(Culling culling) {
    return new Pass(PropertyValues.set(block, "cull_hardware", culling));
  }

  /** Returns whether lights affect it: {@code lighting}, on by default. */
  public boolean lighting() {
    return PropertyValues.flag(block, "lighting", true);
  }

  /** Returns a copy with another {@link #lighting()}. */
  public Pass withLighting(boolean on) {
    return new Pass(PropertyValues.set(block, "lighting", on));
  }

  /** Returns whether it writes depth: {@code depth_write}, on by default. */
  public boolean depthWrite() {
    return PropertyValues.flag(block, "depth_write", true);
  }

  /** Returns a copy with another {@link #depthWrite()}. */
  public Pass withDepthWrite(boolean on) {
    return new Pass(PropertyValues.set(block, "depth_write", on));
  }

  /** Returns whether it tests depth: {@code depth_check}, on by default. */
  public boolean depthCheck() {
    return PropertyValues.flag(block, "depth_check", true);
  }

  /** Returns a copy with another {@link #depthCheck()}. */
  public Pass withDepthCheck(boolean on) {
    return new Pass(PropertyValues.set(block, "depth_check", on));
  }
}
