package ogx.material;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A material: a typed view of a {@code material} block.
 *
 * <pre>{@code
 * Pass pass = Pass.empty().withDiffuse(Colour.of(1, 0, 0)).plus(TextureUnit.of("wood.png"));
 * Material crate = Material.of("Crate", pass);
 * }</pre>
 */
public final class Material {
  private final Statement block;

  private Material(Statement block) {
    this.block = block;
  }

  /** Returns the view of a {@code material} block. */
  public static Material of(Statement block) {
    return new Material(block.require("material"));
  }

  /** Returns everything that it holds, including what this class has no method for. */
  public Statement block() {
    return block;
  }

  /** Returns its name, which is empty if it has none. */
  public String name() {
    return block.name();
  }

  /** Returns a copy under another name. */
  public Material withName(String name) {
    return new Material(block.withName(name));
  }

  /** Returns a copy with one more property or block of any kind; see {@link Statement#plus}. */
  public Material plus(Statement statement) {
    return new Material(block.plus(statement));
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
  public static Material named(String name) {
    return new Material(Statement.block("material", name));
  }

  /** Returns a material of one technique with one pass. */
  public static Material of(String name, Pass pass) {
    return named(name).plus(Technique.empty().plus(pass));
  }

  /** Returns whether shadows fall on it: {@code receive_shadows}, on by default. */
  public boolean receivesShadows() {
    return Values.flag(block, "receive_shadows", true);
  }

  /** Returns a copy with another {@link #receivesShadows()}. */
  public Material withReceivesShadows(boolean on) {
    return new Material(Values.set(block, "receive_shadows", on));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Material that && block.equals(that.block);
  }

  @Override
  public int hashCode() {
    return block.hashCode();
  }

  /** Returns it as script text. */
  @Override
  public String toString() {
    return block.toString();
  }
}
