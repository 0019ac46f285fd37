package ogx.diff;

import java.util.List;
import ogx.diff.report.Finding;
import ogx.io.Names;

/** One line of a {@link Diff}. Its wording may change between releases. */
public final class Change {
  private final Finding finding;

  Change(Finding finding) {
    this.finding = finding;
  }

  /** Returns the part that changed, such as a submesh's name, or an empty string for the whole. */
  public String subject() {
    return finding.subject();
  }

  /** Returns what happened, such as {@code 38 triangles added}. */
  public String description() {
    return finding.text();
  }

  /** Returns the items behind it, such as the vertices that moved. Long lists are cut short. */
  public List<String> details() {
    return finding.details();
  }

  /** Returns whether only order, storage or noise changed, and not the meaning. */
  public boolean isStorageOnly() {
    return finding.kind() == Finding.Kind.STORAGE;
  }

  /** Returns the subject and description, safe to print. */
  @Override
  public String toString() {
    return Names.printable(finding.line());
  }
}
