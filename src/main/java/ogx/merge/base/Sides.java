package ogx.merge.base;

import java.util.function.Function;

/** One thing in each of the three versions. */
public record Sides<T>(T base, T ours, T theirs) {
  public static <T> Sides<T> of(Function<Side, T> make) {
    return new Sides<>(make.apply(Side.BASE), make.apply(Side.OURS), make.apply(Side.THEIRS));
  }

  public T get(Side side) {
    return side == Side.BASE ? base : side == Side.OURS ? ours : theirs;
  }

  public <R> Sides<R> map(Function<T, R> change) {
    return of(side -> change.apply(get(side)));
  }
}
