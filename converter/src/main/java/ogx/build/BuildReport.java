package ogx.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What a build did, or for {@link Build#verify} what it would do. */
public final class BuildReport {
  final List<Path> exported = new ArrayList<>();
  final List<Path> failed = new ArrayList<>();
  final List<Path> written = new ArrayList<>();
  final List<Path> removed = new ArrayList<>();
  int upToDate;
  boolean succeeded;

  BuildReport() {}

  /** Returns the scenes that were exported anew. */
  public List<Path> exported() {
    return List.copyOf(exported);
  }

  /** Returns the scenes that could not be exported, whose old files stay. */
  public List<Path> failed() {
    return List.copyOf(failed);
  }

  /** Returns how many scenes needed nothing. */
  public int upToDate() {
    return upToDate;
  }

  /** Returns the files that are new or have other bytes. The rest keep their dates. */
  public List<Path> written() {
    return List.copyOf(written);
  }

  /** Returns the stale files that were removed. */
  public List<Path> removed() {
    return List.copyOf(removed);
  }

  /** Returns whether nothing failed, the check of the output included. */
  public boolean succeeded() {
    return succeeded;
  }
}
