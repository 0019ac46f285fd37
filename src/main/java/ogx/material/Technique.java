package ogx.material;

import java.util.List;

/** One way of drawing a material: a typed view of a {@code technique} block. */
public final class Technique extends BlockView<Technique> {
  private Technique(Statement block) {
    super(block);
  }

  @Override
  Technique with(Statement changed) {
    return new Technique(changed);
  }

  /** Returns the view of a {@code technique} block. */
  public static Technique of(Statement block) {
    return new Technique(block.require("technique"));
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
    return PropertyValues.last(block, "scheme", PropertyValues::first).orElse("Default");
  }

  /** Returns a copy in another scheme. */
  public Technique withScheme(String scheme) {
    return new Technique(PropertyValues.set(block, "scheme", scheme));
  }
}
