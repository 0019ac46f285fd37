package ogx.diff.report;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import ogx.diff.report.Finding.Kind;
import ogx.diff.subject.Subject;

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

  public void add(Kind kind, Subject about, String text) {
    add(Finding.of(kind, about, text));
  }

  /**
   * Reports {@code what old -> new} if the two differ. The property is {@code what} as one word.
   */
  public void compare(Subject about, String what, Object before, Object after) {
    if (!before.equals(after)) {
      add(
          Finding.value(
              about.withProperty(what.toLowerCase(Locale.ROOT).replace(' ', '-')),
              what,
              before,
              after));
    }
  }

  /** Adds a few findings as they are, and many as one line such as "12 bones added". */
  public void addAlike(List<Finding> alike, String noun, String happened) {
    if (alike.size() <= MAX_ALIKE) {
      found.addAll(alike);
    } else {
      Finding first = alike.get(0);
      add(
          Finding.of(
                  first.kind(), shared(first), Phrases.count(alike.size(), noun) + " " + happened)
              .withDetails(alike.stream().map(Finding::line).toList())
              .withParts(alike));
    }
  }

  /** Reports the items of a pairing that were removed, added, renamed or reordered. */
  public <T> void addNamed(
      Pairing<T> items, String noun, Function<T, String> name, Function<String, Subject> about) {
    for (Kind kind : List.of(Kind.REMOVED, Kind.ADDED)) {
      String happened = kind == Kind.ADDED ? "added" : "removed";
      addAlike(
          (kind == Kind.ADDED ? items.addedItems() : items.removedItems())
              .stream()
                  .map(name)
                  .map(
                      item ->
                          Finding.sentence(
                              kind,
                              about.apply(item),
                              noun + " " + Phrases.name(item) + " " + happened))
                  .toList(),
          noun,
          happened);
    }
    for (Pairing.Pair<T> pair : items.pairs()) {
      String now = name.apply(pair.after());
      if (!name.apply(pair.before()).equals(now)) {
        add(renamed(about.apply(now), noun, name.apply(pair.before()), now));
      }
    }
    if (items.reordered()) {
      storage(noun + " order");
    }
  }

  public static Finding renamed(Subject about, String noun, String before, String after) {
    return Finding.sentence(
            Kind.CHANGED,
            about.withProperty("name"),
            noun + " " + Phrases.name(before) + " renamed to " + Phrases.name(after))
        .withValues(before, after);
  }

  /** Returns what a line that sums up findings like this one is about. */
  private static Subject shared(Finding first) {
    return first.about().property().map(Subject.whole()::withProperty).orElse(Subject.whole());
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

  /** Returns one line for findings that say the same of three or more subjects. */
  public static Finding fold(List<Finding> alike) {
    var box = new Box();
    var details = new ArrayList<String>();
    for (Finding finding : alike) {
      finding.about().region().ifPresent(box::add);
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
    return Finding.of(first.kind(), box.locate(shared(first)), first.text())
        .withSubject(subject)
        .withDetails(details)
        .withParts(alike);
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
      all.add(
          Finding.of(Kind.STORAGE, Subject.whole(), opening + Phrases.list(List.copyOf(storage))));
    }
    return List.copyOf(all);
  }
}
