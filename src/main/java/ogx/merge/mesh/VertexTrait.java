package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;

import java.util.List;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.diff.surface.Channel;
import ogx.merge.base.Gap;
import ogx.merge.base.Side;

/**
 * One thing that each vertex of a geometry has, on the sides that have it at all: an attribute, its
 * weights, its part in a pose or its place in a morph key.
 */
final class VertexTrait {
  private static final NoiseLimits EXACT = new NoiseLimits(0, false, 0, 0);
  private static final int SIDES = Side.values().length;

  /** What kind of values a trait has, as far as a merge cares. */
  interface Values {
    boolean has(Side side);

    /** Returns whether a side that lacks the trait can be compared as if all were zero. */
    default boolean isSparse() {
      return false;
    }

    /** Returns the gap that all vertices have, because the values are of another kind. */
    default Gap leastGap(Side from, Side to) {
      return Gap.NONE;
    }

    /** Returns the channels that compare two sides' values, the main one first. */
    List<Channel> channels(Side from, Side to, NoiseLimits noise);
  }

  /** What a conflict is about, such as {@code pose Smile}. */
  final String subject;

  /** What the values are called, such as {@code normals}. */
  final String name;

  private final Values values;
  private final NoiseLimits noise;
  private final Comparison[] comparisons = new Comparison[SIDES * SIDES];

  private record Comparison(Gap least, List<Channel> exact, List<Channel> tolerant) {}

  VertexTrait(String subject, String name, Values values, NoiseLimits noise) {
    this.subject = subject;
    this.name = name;
    this.values = values;
    this.noise = noise;
  }

  boolean has(Side side) {
    return values.has(side);
  }

  /** Returns whether a side's values can be held against the base's. */
  boolean isComparable(Side side) {
    return has(side) && (has(BASE) || values.isSparse());
  }

  /** Returns whether a side wants a value of every vertex that the other's new ones cannot give. */
  boolean isNewDemandOf(Side side) {
    return !values.isSparse()
        && has(side)
        && !(has(BASE) && values.leastGap(BASE, side) != Gap.CHANGE)
        && !(has(side.other()) && values.leastGap(side.other(), side) != Gap.CHANGE);
  }

  Gap gap(Side from, int a, Side to, int b) {
    Comparison comparison = comparison(from, to);
    return !any(comparison.exact, a, b)
        ? comparison.least
        : any(comparison.tolerant, a, b) ? Gap.CHANGE : Gap.NOISE.max(comparison.least);
  }

  boolean differs(Side from, int a, Side to, int b) {
    Comparison comparison = comparison(from, to);
    return comparison.least == Gap.CHANGE || any(comparison.tolerant, a, b);
  }

  private static boolean any(List<Channel> channels, int a, int b) {
    for (int i = 0; i < channels.size(); i++) {
      if (channels.get(i).change(a, b) > 0) {
        return true;
      }
    }
    return false;
  }

  private static int index(Side side) {
    return side == BASE ? 0 : side == Side.OURS ? 1 : 2;
  }

  private Comparison comparison(Side from, Side to) {
    int at = SIDES * index(from) + index(to);
    if (comparisons[at] == null) {
      comparisons[at] =
          new Comparison(
              values.leastGap(from, to),
              values.channels(from, to, EXACT),
              values.channels(from, to, noise));
    }
    return comparisons[at];
  }

  /** Returns {@code old -> new}. */
  String describe(Side from, int a, Side to, int b) {
    return String.join(" -> ", comparison(from, to).tolerant.get(0).values(a, b));
  }

  /** Returns {@code 3 vertices moved} or {@code normals changed at 3 vertices}, or "" for none. */
  String changedAt(int vertices) {
    String count = Phrases.count(vertices, "vertex");
    return vertices == 0
        ? ""
        : name.equals("positions") ? count + " moved" : name + " changed at " + count;
  }
}
