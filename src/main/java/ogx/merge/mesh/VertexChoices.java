package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.geometry.Buckets;
import ogx.io.IntList;
import ogx.merge.base.Gap;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.mesh.Attribute;
import org.jspecify.annotations.Nullable;

/** The side from which each row of a merged geometry takes one trait. */
final class VertexChoices {
  private static final int LISTED = 20;

  /** Takes a row, and the entry of a side's list that goes to it. */
  @FunctionalInterface
  interface Entries {
    void accept(int row, Side side, int entry);
  }

  private final MergedRows rows;
  private final BitSet theirs = new BitSet();

  /** The rows that are on no side that has the trait. */
  private final BitSet missing = new BitSet();

  private VertexChoices(MergedRows rows) {
    this.rows = rows;
  }

  /** Takes a trait from one side, and from the other only at the rows that the first lacks. */
  static VertexChoices from(Side side, VertexTrait trait, MergedRows rows) {
    var choices = new VertexChoices(rows);
    for (int row = 0; row < rows.count(); row++) {
      choices.takeAvailable(row, side, trait);
    }
    return choices;
  }

  /**
   * Merges a trait that all three versions have, and reports the rows in conflict.
   *
   * @param disputed the base's vertices that already went to the winner of a conflict
   */
  static VertexChoices merged(
      VertexTrait trait, MergedRows rows, BitSet disputed, Referee referee) {
    var choices = new VertexChoices(rows);
    var clashing = new IntList();
    for (int row = 0; row < rows.count(); row++) {
      int base = rows.vertex(BASE, row);
      int ours = rows.vertex(OURS, row);
      int theirs = rows.vertex(THEIRS, row);
      Side side = referee.winner();
      if (ours >= 0 && theirs >= 0 && !disputed.get(base)) {
        Gap theirGap = trait.gap(BASE, base, THEIRS, theirs);
        side =
            theirGap == Gap.NONE
                ? OURS
                : Gap.decide(
                    trait.gap(BASE, base, OURS, ours),
                    theirGap,
                    () -> trait.gap(OURS, ours, THEIRS, theirs));
      }
      if (side == null) {
        clashing.add(row);
      }
      choices.takeAvailable(row, side == null ? referee.winner() : side, trait);
    }
    if (clashing.size() > 0) {
      choices.report(trait, clashing, referee);
    }
    return choices;
  }

  private void takeAvailable(int row, Side wanted, VertexTrait trait) {
    Side side = trait.has(wanted) && rows.vertex(wanted, row) >= 0 ? wanted : wanted.other();
    if (!trait.has(side) || rows.vertex(side, row) < 0) {
      missing.set(row);
    } else if (side == THEIRS) {
      theirs.set(row);
    }
  }

  private void report(VertexTrait trait, IntList clashing, Referee referee) {
    var details = new ArrayList<String>();
    for (int at = 0; at < Math.min(LISTED, clashing.size()); at++) {
      int row = clashing.get(at);
      Function<Side, String> change =
          side -> trait.describe(BASE, rows.vertex(BASE, row), side, rows.vertex(side, row));
      details.add(
          "vertex "
              + rows.vertex(OURS, row)
              + ": ours "
              + change.apply(OURS)
              + ", theirs "
              + change.apply(THEIRS));
    }
    referee.conflict(trait.subject, side -> trait.changedAt(clashing.size()), details);
  }

  /** Returns the rows for which no side has a value. The caller must not change them. */
  BitSet missing() {
    return missing;
  }

  /** Returns whether the rows and their values are just ours. */
  boolean isAllOurs(int ourCount) {
    return rows.count() == ourCount && theirs.isEmpty() && missing.isEmpty();
  }

  private Side side(int row) {
    return theirs.get(row) ? THEIRS : OURS;
  }

  /**
   * Builds a column with a value for every row.
   *
   * @param like gives the meaning and type
   * @param standIn has values for the {@link #missing} rows, which are otherwise zero
   */
  Attribute column(
      Attribute like, Function<Side, @Nullable Attribute> columns, @Nullable Attribute standIn) {
    Attribute ours = columns.apply(OURS);
    if (ours != null && ours.type() == like.type() && isAllOurs(ours.vertexCount())) {
      return ours;
    }
    var column = new ColumnCopier(like, rows.count());
    Attribute their = columns.apply(THEIRS);
    for (int row = 0; row < rows.count(); row++) {
      if (missing.get(row)) {
        column.add(standIn, row);
      } else {
        column.add(theirs.get(row) ? their : ours, rows.vertex(side(row), row));
      }
    }
    return column.build();
  }

  /**
   * Visits the merged entries of a list in which a vertex has any number of entries. Ours keep
   * their order.
   *
   * @param vertices gives the vertex of each of a side's entries
   */
  void forEachEntry(Function<Side, int[]> vertices, Entries visitor) {
    int[] ours = vertices.apply(OURS);
    boolean sorted = IntStream.range(1, ours.length).allMatch(at -> ours[at - 1] <= ours[at]);
    for (int entry = 0; !sorted && entry < ours.length; entry++) {
      if (!theirs.get(ours[entry])) {
        visitor.accept(ours[entry], OURS, entry);
      }
    }
    List<Buckets> entries = List.of(byVertex(ours), byVertex(vertices.apply(THEIRS)));
    for (int row = missing.nextClearBit(0);
        row < rows.count();
        row = missing.nextClearBit(row + 1)) {
      Side side = side(row);
      int vertex = rows.vertex(side, row);
      Buckets lists = entries.get(side == OURS ? 0 : 1);
      if ((sorted || side == THEIRS || vertex != row) && vertex + 1 < lists.starts().length) {
        for (int at = lists.starts()[vertex]; at < lists.starts()[vertex + 1]; at++) {
          visitor.accept(row, side, lists.items()[at]);
        }
      }
    }
  }

  private static Buckets byVertex(int[] vertices) {
    return Buckets.of(vertices, IntStream.of(vertices).max().orElse(-1) + 1);
  }
}
