package ogx.material;

import org.jspecify.annotations.Nullable;

/**
 * A typed view of one kind of block. Two views are equal when their blocks are.
 *
 * @param <T> the view's own class
 */
public abstract sealed class BlockView<T> permits Material, Technique, Pass, TextureUnit {
  final Statement block;

  BlockView(Statement block) {
    this.block = block;
  }

  abstract T with(Statement changed);

  /** Returns everything that it holds, including what the view has no method for. */
  public final Statement block() {
    return block;
  }

  /** Returns its name, which is empty if it has none. */
  public final String name() {
    return block.name();
  }

  /** Returns a copy under another name. */
  public final T withName(String name) {
    return with(block.withName(name));
  }

  /** Returns a copy with one more property or block of any kind; see {@link Statement#plus}. */
  public final T plus(Statement statement) {
    return with(block.plus(statement));
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof BlockView<?> that && block.equals(that.block);
  }

  @Override
  public final int hashCode() {
    return block.hashCode();
  }

  /** Returns it as script text. */
  @Override
  public final String toString() {
    return block.toString();
  }
}
