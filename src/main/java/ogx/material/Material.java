package ogx.material;

import java.util.List;
import java.util.Optional;

/**
 * A material: a typed view of a {@code material} block.
 *
 * <pre>{@code
 * Pass pass = Pass.empty().withDiffuse(Colour.of(1, 0, 0)).plus(TextureUnit.of("wood.png"));
 * Material crate = Material.of("Crate", pass);
 * }</pre>
 */
public final class Material extends BlockView<Material> {
  private Material(Statement block) {
    super(block);
  }

  @Override
  Material with(Statement changed) {
    return new Material(changed);
  }

  /** Returns the view of a {@code material} block. */
  public static Material of(Statement block) {
    return new Material(block.require("material"));
  }

  /** Returns a copy with one more technique, after the others. */
  public Material plus(Technique technique) {
    return plus(technique.block());
  }

  /** Returns its techniques in order. */
  public List<Technique> techniques() {
    return block.blocks("technique").stream().map(Technique::of).toList();
  }

  /** Returns a material with no technique. */
  public static Material of(String name) {
    return new Material(Statement.block("material", name));
  }

  /** Returns a material of one technique with one pass. */
  public static Material of(String name, Pass pass) {
    return of(name).plus(Technique.empty().plus(pass));
  }

  /**
   * Returns what Ogre-Next knows it by, if it is a material of a {@code .material.json}. That is a
   * block such as {@code datablock pbs} in the place of techniques, with a block for each JSON
   * object and a property for each other value. Samplers, macroblocks and blendblocks stand where
   * they are named, and defaults are left out.
   */
  public Optional<Statement> datablock() {
    return block.blocks(DatablockStatements.KEYWORD).stream().findFirst();
  }

  /** Returns whether shadows fall on it: {@code receive_shadows}, on by default. */
  public boolean receivesShadows() {
    return PropertyValues.flag(block, "receive_shadows", true);
  }

  /** Returns a copy with another {@link #receivesShadows()}. */
  public Material withReceivesShadows(boolean on) {
    return new Material(PropertyValues.set(block, "receive_shadows", on));
  }
}
