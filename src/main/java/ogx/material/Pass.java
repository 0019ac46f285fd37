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
    return Values.last(block, "ambient", Values::colour).orElse(Colour.WHITE);
  }

  /** Returns a copy with another ambient colour. */
  public Pass withAmbient(Colour colour) {
    return new Pass(Values.set(block, "ambient", colour));
  }

  /** Returns the diffuse colour, white by default. */
  public Colour diffuse() {
    return Values.last(block, "diffuse", Values::colour).orElse(Colour.WHITE);
  }

  /** Returns a copy with another diffuse colour. */
  public Pass withDiffuse(Colour colour) {
    return new Pass(Values.set(block, "diffuse", colour));
  }

  /** Returns the emissive colour, black by default. */
  public Colour emissive() {
    return Values.last(block, "emissive", Values::colour).orElse(Colour.BLACK);
  }

  /** Returns a copy with another emissive colour. */
  public Pass withEmissive(Colour colour) {
    return new Pass(Values.set(block, "emissive", colour));
  }

  /** Returns the specular colour, black by default. */
  public Colour specular() {
    return Values.last(
            block, "specular", words -> Values.colour(words.subList(0, shininessAt(words))))
        .orElse(Colour.BLACK);
  }

  /** Returns the Phong exponent, 0 by default. */
  public float shininess() {
    return Values.last(block, "specular", words -> Values.number(words, shininessAt(words)))
        .orElse(0f);
  }

  /** Of four numbers the last is the shininess, not alpha. */
  private static int shininessAt(List<String> words) {
    return Math.max(0, Math.min(words.size() - 1, 4));
  }

  /** Returns a copy with another specular colour and Phong exponent. */
  public Pass withSpecular(Colour colour, float shininess) {
    return new Pass(Values.set(block, "specular", colour, shininess));
  }

  /** Returns whether a term is taken from the vertices' colours. */
  public boolean tracksVertexColour(Term term) {
    return block.properties(Values.word(term)).stream().anyMatch(Values::tracksVertexColour);
  }

  /** Returns a copy in which a term is taken from the vertices' colours. */
  public Pass withVertexColour(Term term) {
    return new Pass(
        term == Term.SPECULAR
            ? Values.set(block, "specular", Values.VERTEX_COLOUR, shininess())
            : Values.set(block, Values.word(term), Values.VERTEX_COLOUR));
  }

  /** Returns how its colour is combined with what is already drawn: {@code scene_blend}. */
  public Blend blend() {
    return Values.last(block, "scene_blend", Blend::parse).orElse(Blend.REPLACE);
  }

  /** Returns a copy with another {@link #blend()}. */
  public Pass withBlend(Blend blend) {
    return new Pass(Values.set(block, "scene_blend", blend.words().toArray()));
  }

  /** Returns the alpha test, which by default always passes. */
  public AlphaRejection alphaRejection() {
    return Values.last(
            block,
            "alpha_rejection",
            words ->
                Values.constant(Comparison.class, words, 0)
                    .map(
                        test ->
                            new AlphaRejection(
                                test, Values.number(words, 1).orElse(0f).intValue())))
        .orElse(new AlphaRejection(Comparison.ALWAYS_PASS, 0));
  }

  /** Returns a copy with another alpha test. */
  public Pass withAlphaRejection(Comparison comparison, int reference) {
    if (reference < 0 || reference > 255) {
      throw new IllegalArgumentException("the reference " + reference + " is outside 0..255");
    }
    return new Pass(Values.set(block, "alpha_rejection", comparison, reference));
  }

  /** Returns which triangles are not drawn: {@code cull_hardware}, clockwise by default. */
  public Culling culling() {
    return Values.last(block, "cull_hardware", words -> Values.constant(Culling.class, words, 0))
        .orElse(Culling.CLOCKWISE);
  }

  /** Returns a copy with another {@link #culling()}. */
  public Pass withCulling(Culling culling) {
    return new Pass(Values.set(block, "cull_hardware", culling));
  }

  /** Returns whether lights affect it: {@code lighting}, on by default. */
  public boolean lighting() {
    return Values.flag(block, "lighting", true);
  }

  /** Returns a copy with another {@link #lighting()}. */
  public Pass withLighting(boolean on) {
    return new Pass(Values.set(block, "lighting", on));
  }

  /** Returns whether it writes depth: {@code depth_write}, on by default. */
  public boolean depthWrite() {
    return Values.flag(block, "depth_write", true);
  }

  /** Returns a copy with another {@link #depthWrite()}. */
  public Pass withDepthWrite(boolean on) {
    return new Pass(Values.set(block, "depth_write", on));
  }

  /** Returns whether it tests depth: {@code depth_check}, on by default. */
  public boolean depthCheck() {
    return Values.flag(block, "depth_check", true);
  }

  /** Returns a copy with another {@link #depthCheck()}. */
  public Pass withDepthCheck(boolean on) {
    return new Pass(Values.set(block, "depth_check", on));
  }
}
