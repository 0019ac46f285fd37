package ogx.material;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way of drawing a material: a typed view of a {@code technique} block. */
public final class Technique {
  private final Statement block;

  private Technique(Statement block) {
    this.block = block;
  }

  /** Returns the view of a {@code technique} block. */
  public static Technique of(Statement block) {
    return new Technique(block.require("technique"));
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
  public Technique withName(String name) {
    return new Technique(block.withName(name));
  }

  /** Returns a copy with one more property or block of any kind; see {@link Statement#plus}. */
  public Technique plus(Statement statement) {
    return new Technique(block.plus(statement));
  }

  /** Returns a copy with one more pass, after the others. */
  public Technique plus(Pass pass) {
    return plus(pass.block());
  }

  /** Returns its passes in order. */
  public List<Pass> passes() {
    return block.blocks("pass").stream().map(Pass::of).toList();
  }

  /** Returns a technique with no name and no pass. */
  public static Technique empty() {
    return new Technique(Statement.block("technique"));
  }

  /** Returns the scheme that it belongs to, {@code Default} by default. */
  public String scheme() {
    return Values.last(block, "scheme", Values::first).orElse("Default");
  }

  /** Returns a copy in another scheme. */
  public Technique withScheme(String scheme) {
    return new Technique(Values.set(block, "scheme", scheme));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Technique that && block.equals(that.block);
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
