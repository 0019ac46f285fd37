package ogx.refactor;

import java.io.IOException;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.project.Project;
import ogx.refactor.dedupe.DedupePlanner;
import ogx.refactor.edit.NameEdits;
import ogx.resource.ChangeSet;
import ogx.resource.Mention;

/**
 * A change of names that many files follow, planned and not yet made. Only the named files of the
 * project are changed. If one of the others would have to, or a file that may hold such a name
 * cannot be read, the whole plan is held back.
 *
 * <pre>{@code
 * Refactoring plan = Refactoring.rename(project, Mention.Kind.MATERIAL, "Wood", "Oak", diagnostics);
 * plan.steps().forEach(System.out::println);
 * boolean done = plan.changes().commit(diagnostics);
 * }</pre>
 */
public final class Refactoring {
  private final List<String> steps;
  private final ChangeSet changes;

  private Refactoring(NameEdits edits) throws IOException {
    this.changes = edits.changes();
    this.steps = edits.steps();
  }

  /**
   * Plans to rename a definition or a file together with every use. If the old name is unknown or
   * the new one is taken, it reports an error and the plan is empty.
   *
   * @param oldName of a file may have folders, to choose one of several that share the name
   */
  public static Refactoring rename(
      Project project, Mention.Kind kind, String oldName, String newName, Diagnostics diagnostics)
      throws IOException {
    var edits = new NameEdits(project);
    new RenamePlanner(project, kind, edits, diagnostics).plan(oldName, newName);
    return new Refactoring(edits);
  }

  /**
   * Plans to merge materials that are defined twice, and to rename different ones that share a
   * name, so that the project loads as one resource group.
   *
   * @param byContent whether equal materials with different names become one too
   */
  public static Refactoring dedupeMaterials(
      Project project, boolean byContent, Diagnostics diagnostics) throws IOException {
    var edits = new NameEdits(project);
    DedupePlanner.plan(project, byContent, edits, diagnostics);
    return new Refactoring(edits);
  }

  /** Returns a line for each edit, which starts with its place. */
  public List<String> steps() {
    return steps;
  }

  /** Returns the files to write, rename and delete, and whatever holds them back. */
  public ChangeSet changes() {
    return changes;
  }
}
