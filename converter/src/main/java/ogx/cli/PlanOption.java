package ogx.cli;

import java.io.IOException;
import ogx.diagnostic.Diagnostics;
import ogx.io.Plural;
import ogx.refactor.Refactoring;
import ogx.resource.ChangeSet;
import picocli.CommandLine.Option;

/** The {@code --write} option of the commands that print a plan before they act. */
final class PlanOption {
  @Option(names = "--write", description = "Carry out the plan.")
  boolean write;

  /** Prints what planning found and the plan, carries it out if asked, and returns the status. */
  int finish(Refactoring plan, Diagnostics planning, Console console) throws IOException {
    console.report(planning);
    plan.steps().forEach(step -> console.out().print(step + "\n"));
    ChangeSet changes = plan.changes();
    long files = changes.steps().stream().map(ChangeSet.Step::file).distinct().count();
    String count = Plural.count(files, "file", "files");
    var diagnostics = new Diagnostics();
    if (!changes.holds().isEmpty()) {
      changes.holds().forEach(diagnostics::add);
    } else if (changes.isEmpty()) {
      console.out().print("nothing to change\n");
    } else if (!write) {
      console.out().print("this would change " + count + "; add --write to do so\n");
    } else if (changes.commit(diagnostics)) {
      console.out().print("changed " + count + "\n");
    }
    console.report(diagnostics);
    return planning.hasErrors() || diagnostics.hasErrors() ? Subcommand.BAD_INPUT : Subcommand.OK;
  }
}
