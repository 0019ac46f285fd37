package ogx.diff.surface;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import ogx.diff.report.Box;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Phrases;
import ogx.diff.subject.Subject;
import ogx.io.IntList;
import ogx.mesh.Indices;

/** Tallies how one channel changed over the matched vertices of one or more surfaces. */
public final class ChannelChange {
  private final List<String> details = new ArrayList<>();
  private final Box box = new Box();
  private long changed;
  private long total;
  private double largest;
  private final IntList oldRows = new IntList();
  private final IntList newRows = new IntList();
  private Map.Entry<String, Double> measure = Map.entry("amount", 0.0);
  private Supplier<List<String>> largestValues = List::of;

  /** Adds a match's vertices, counted on the side that has fewer, so welding inflates nothing. */
  public ChannelChange add(Match match, Channel channel) {
    return add(match, channel, match::forEachPair);
  }

  /** Adds a column or the weights, which the matcher has already checked for most vertices. */
  public ChannelChange addChecked(Match match, Channel channel) {
    return add(match, channel, match::forEachDoubtfulPair);
  }

  private ChannelChange add(Match match, Channel channel, Consumer<Match.VertexPairs> pairs) {
    DrawnSurface before = match.before();
    DrawnSurface after = match.after();
    boolean countOld = before.vertexCount() < after.vertexCount();
    var seen = new BitSet();
    pairs.accept(
        (oldVertex, newVertex) -> {
          double change = channel.change(before.row(oldVertex), after.row(newVertex));
          if (change == 0) {
            return;
          }
          if (change > largest) {
            largest = change;
            measure = channel.measure(change);
            largestValues = () -> channel.values(before.row(oldVertex), after.row(newVertex));
          }
          box.add(before.positions(), oldVertex);
          box.add(after.positions(), newVertex);
          oldRows.add(before.row(oldVertex));
          newRows.add(after.row(newVertex));
          int counted = countOld ? oldVertex : newVertex;
          if (!seen.get(counted) && details.size() < DiffFindings.MAX_DETAILS) {
            details.add(
                "vertex "
                    + after.row(newVertex)
                    + ": "
                    + String.join(
                        " -> ", channel.values(before.row(oldVertex), after.row(newVertex))));
          }
          seen.set(counted);
        });
    changed += seen.cardinality();
    total += Math.min(before.vertexCount(), after.vertexCount());
    return this;
  }

  public boolean any() {
    return changed > 0;
  }

  /** Returns "12 of 4,310 vertices moved, at most 0.031" for the words around the count. */
  public String text(String opening, String closing) {
    return opening
        + Phrases.share(changed, total, "vertex")
        + closing
        + ", at most "
        + Phrases.amount(measure.getValue())
        + (measure.getKey().equals("degrees") ? "°" : "");
  }

  /** Reports {@link #text}, if anything changed. */
  public void report(DiffFindings findings, Subject about, String opening, String closing) {
    if (any()) {
      var listed = new ArrayList<>(details);
      if (changed > listed.size()) {
        listed.add("and " + Phrases.count(changed - listed.size()) + " more");
      }
      Subject located =
          box.locate(about)
              .withVertices(Indices.of(oldRows.toArray()), Indices.of(newRows.toArray()));
      List<String> values = largestValues.get();
      findings.add(
          Finding.of(Finding.Kind.CHANGED, located, text(opening, closing))
              .withValues(values.get(0), values.get(1))
              .withMeasures(
                  Map.of(
                      "count",
                      (double) changed,
                      "total",
                      (double) total,
                      measure.getKey(),
                      measure.getValue()))
              .withDetails(listed));
    }
  }
}
