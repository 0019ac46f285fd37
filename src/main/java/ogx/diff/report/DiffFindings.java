package ogx.diff.report;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import ogx.diff.report.Finding.Kind;

/** Collects the findings of one comparison. All changes of order and storage share one line. */
public final class DiffFindings {
  /** The most items that a finding lists. */
  public static final int MAX_DETAILS = 1000;

  private static final int MAX_ALIKE = 3;

  private final List<Finding> found = new ArrayList<>();
  private final Set<String> storage = new LinkedHashSet<>();

  public void add(Finding finding) {
    found.add(finding);
  }

  public void add(Kind kind, String subject, String text, Focus focus) {
    add(new Finding(kind, subject, text, List.of(), focus));
  }

  public void changed(String subject, String text) {
    add(Kind.CHANGED, subject, text, Focus.whole());
  }

  /** Reports {@code what old -> new} if the two differ. */
  public void compare(String subject, String what, Object before, Object after) {
    if (!before.equals(after)) {
      changed(subject, what + " " + before + " -> " + after);
    }
  }

  /** Adds a few findings as they are, and many as one line such as "12 bones added". */
  public void addAlike(List<Finding> alike, String noun, String happened) {
    if (alike.size() <= MAX_ALIKE) {
      found.addAll(alike);
    } else {
      List<String> lines = alike.stream().map(Finding::line).toList();
      add(
          new Finding(
              alike.get(0).kind(),
              "",
              Phrases.count(alike.size(), noun) + " " + happened,
              lines,
              Focus.whole()));
    }
  }

  /** Reports the items of a pairing that were removed, added, renamed or reordered. */
  public <T> void addNamed(
      Pairing<T> items, String noun, Function<T, String> name, Function<String, Focus> focus) {
    for (Kind kind : List.of(Kind.REMOVED, Kind.ADDED)) {
      String happened = kind == Kind.ADDED ? "added" : "removed";
      addAlike(
          (kind == Kind.ADDED ? items.addedItems() : items.removedItems())
              .stream()
                  .map(name)
                  .map(
                      item ->
                          new Finding(
                              kind,
                              "",
                              noun + " " + Phrases.name(item) + " " + happened,
                              List.of(),
                              focus.apply(item)))
                  .toList(),
          noun,
          happened);
    }
    for (Pairing.Pair<T> pair : items.pairs()) {
      String now = name.apply(pair.after());
      if (!name.apply(pair.before()).equals(now)) {
        add(
            Kind.CHANGED,
            "",
            noun
                + " "
                + Phrases.name(name.apply(pair.before()))
                + " renamed to "
                + Phrases.name(now),
            focus.apply(now));
      }
    }
    if (items.reordered()) {
      storage(noun + " order");
    }
  }

  /** Notes an aspect of storage that differs, such as "vertex order". */
  public void storage(String aspect) {
    storage.add(aspect);
  }

  /** Notes {@code aspect (old -> new)} if the two differ. */
  public void storage(String aspect, Object before, Object after) {
    if (!before.equals(after)) {
      storage(aspect + " (" + before + " -> " + after + ")");
    }
  }

  /** Notes how two files are laid out, past their version. */
  public void storage(
      ByteOrder oldOrder, ByteOrder newOrder, List<String> oldQuirks, List<String> newQuirks) {
    storage("byte order", Phrases.endian(oldOrder), Phrases.endian(newOrder));
    if (!oldQuirks.equals(newQuirks)) {
      storage("details of the file's layout");
    }
  }

  /**
   * Makes one line of the same words about many subjects, as in "A, B and 9 more: tangents lost".
   */
  public void foldRepeats() {
    var byText = new HashMap<String, List<Finding>>();
    for (Finding finding : found) {
      byText.computeIfAbsent(finding.text(), unused -> new ArrayList<>()).add(finding);
    }
    var folded = new ArrayList<Finding>();
    for (Finding finding : found) {
      List<Finding> alike = byText.getOrDefault(finding.text(), List.of());
      if (finding.subject().isEmpty() || (!alike.isEmpty() && alike.size() <= MAX_ALIKE)) {
        folded.add(finding);
      } else if (byText.remove(finding.text()) != null) {
        folded.add(fold(alike));
      }
    }
    found.clear();
    found.addAll(folded);
  }

  private static Finding fold(List<Finding> alike) {
    var box = new Box();
    var details = new ArrayList<String>();
    for (Finding finding : alike) {
      box.add(finding.focus().box());
      details.add(finding.line());
      finding.details().stream()
          .limit(Math.max(0, MAX_DETAILS - details.size()))
          .forEach(detail -> details.add("  " + detail));
    }
    Finding first = alike.get(0);
    String subject =
        first.subject()
            + ", "
            + alike.get(1).subject()
            + " and "
            + Phrases.count(alike.size() - 2)
            + " more";
    return new Finding(first.kind(), subject, first.text(), details, Focus.on(box));
  }

  /** Returns the number of changes in meaning so far. */
  public int size() {
    return found.size();
  }

  /**
   * Returns the findings, with the line on storage last.
   *
   * @param same opens that line when nothing else changed, as in "the surface is the same"
   * @param equal whether the models are equal; if not, something is always said
   */
  public List<Finding> finish(String same, boolean equal) {
    if (found.isEmpty() && storage.isEmpty() && !equal) {
      storage("float noise, order or unused data");
    }
    var all = new ArrayList<>(found);
    if (!storage.isEmpty()) {
      String opening = found.isEmpty() ? same + "; it differs only in " : "also differs in ";
      all.add(Finding.of(Kind.STORAGE, opening + Phrases.list(List.copyOf(storage))));
    }
    return List.copyOf(all);
  }
}
