package ogx.modify;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.material.naming.MaterialNames;
import ogx.material.script.ScriptFiles;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Mention;
import ogx.resource.Resource;
import org.jspecify.annotations.Nullable;

/**
 * Plans what a {@link Modifier} does to files of a project. A mesh's skeletons change with it, and
 * only if all their other users do too.
 *
 * <pre>{@code
 * Modification doubling = Modification.of(project, Modifiers.transform(Transform.IDENTITY.scaled(2)));
 * doubling.planInPlace(meshes, diagnostics).changes().commit(diagnostics);
 * }</pre>
 *
 * <p>To choose outputs or use several threads, call {@link #prepare} for each file on any thread,
 * and then {@link #finish} once.
 */
public final class Modification {
  /** What one input becomes, before it is known whether that agrees with the other inputs. */
  public static final class Draft {
    private final FilePlan plan;

    private Draft(FilePlan plan) {
      this.plan = plan;
    }
  }

  /** The outcome for all inputs. Those for which an error was reported have no part in it. */
  public static final class Plan {
    private final ChangeSet changes;
    private final List<Path> outputs;

    Plan(ChangeSet changes, List<Path> outputs) {
      this.changes = changes;
      this.outputs = List.copyOf(outputs);
    }

    /** Returns the files to write. */
    public ChangeSet changes() {
      return changes;
    }

    /** Returns every output, also those that hold their result already and so are not written. */
    public List<Path> outputs() {
      return outputs;
    }
  }

  final Project project;
  final Modifier modifier;
  final boolean alone;
  final boolean force;
  final SkeletonLinks links;
  final RecentResults recent = new RecentResults();
  private @Nullable Boolean hasScripts;

  private Modification(Project project, Modifier modifier, boolean alone, boolean force) {
    this.project = project;
    this.modifier = modifier;
    this.alone = alone;
    this.force = force;
    this.links = new SkeletonLinks(project);
  }

  /** Starts a run. It remembers what it has read, so use it for one plan. */
  public static Modification of(Project project, Modifier modifier) {
    return new Modification(project, modifier, false, false);
  }

  /** Returns a run that changes only its inputs, whatever they link or is linked to them. */
  public Modification withAlone(boolean alone) {
    return new Modification(project, modifier, alone, force);
  }

  /** Returns a run whose outputs may replace other assets. */
  public Modification withForce(boolean force) {
    return new Modification(project, modifier, alone, force);
  }

  /** Plans to change meshes and skeletons where they are. */
  public Plan planInPlace(List<Resource> inputs, Diagnostics diagnostics) throws IOException {
    var drafts = new ArrayList<Draft>();
    for (Resource input : inputs) {
      prepare(input, input.path(), diagnostics).ifPresent(drafts::add);
    }
    return finish(drafts, diagnostics);
  }

  /**
   * Reads and changes one mesh or skeleton, and writes nothing. The result is empty after an error.
   *
   * @param output the input's own path, or another, which gets XML if it ends in {@code .xml}
   */
  public Optional<Draft> prepare(Resource input, Path output, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
        diagnostics, () -> new Draft(new FilePlan(this, input, output, diagnostics).build()));
  }

  /**
   * Checks the drafts against one another and against the rest of the project. One that would break
   * another file is reported and left out, with all that share its skeleton.
   */
  public Plan finish(List<Draft> drafts, Diagnostics diagnostics) throws IOException {
    return new BatchPlan(links, drafts.stream().map(draft -> draft.plan).toList(), diagnostics)
        .build();
  }

  /** Returns whether a material is undefined, in a project that does define some. */
  boolean lacksMaterial(String name, Resource from) {
    return hasScripts()
        && !MaterialNames.isBuiltIn(name)
        && project.material(name, from).isEmpty()
        && project.references().definitions(Mention.Kind.MATERIAL, name).isEmpty();
  }

  private synchronized boolean hasScripts() {
    if (hasScripts == null) {
      hasScripts =
          project.resources().all().stream()
              .anyMatch(
                  file -> ScriptFiles.isScript(file.name()) || ScriptFiles.isJson(file.name()));
    }
    return hasScripts;
  }

  /** Returns a changed file in its own form, unless its skeleton would have to change as well. */
  public Optional<byte[]> toBytes(Resource input, Diagnostics diagnostics) throws IOException {
    return Refusal.attempt(
        diagnostics,
        () -> {
          FilePlan plan = new FilePlan(this, input, FilePlan.NO_FILE, diagnostics).build();
          plan.names.reportMissing(plan.place, diagnostics);
          if (plan.outputs.size() > 1) {
            throw new Refusal(
                FileCode.CANNOT_WRITE,
                plan.place,
                "its skeleton cannot go to standard output with it",
                "name a file as OUT, or leave the skeleton out with --alone");
          }
          return plan.outputs.get(0).bytes();
        });
  }
}
