package ogx.review;

import java.util.List;
import ogx.diff.report.Finding;

/**
 * What changed in one file.
 *
 * @param title its path, or {@code old -> new} if that changed
 */
public record FileReport(String title, List<Finding> findings) {
  /** Returns whether the meaning changed. */
  public boolean differs() {
    return findings.stream().anyMatch(finding -> finding.kind() != Finding.Kind.STORAGE);
  }
}
