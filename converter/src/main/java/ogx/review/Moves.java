package ogx.review;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diff.model.ScriptComparison;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.Pairing;
import ogx.diff.subject.Subject;
import ogx.material.Statement;

/** Follows materials from one script of a tree to another, which to Ogre is no change. */
record Moves(Review review) {
  /**
   * Compares two versions of a script. A block that moved is told, and compared, where it arrived.
   *
   * @return empty if blocks left for other scripts and there is nothing else to say
   */
  Optional<List<Finding>> compare(List<Statement> before, List<Statement> after)
      throws IOException {
    var objects = new Pairing<>(before, after).by(Tree::identity);
    var old = new ArrayList<Statement>();
    for (int index = 0; index < before.size(); index++) {
      if (objects.newIndex(index) >= 0 || origin(before.get(index)).isEmpty()) {
        old.add(before.get(index));
      }
    }
    boolean anyLeft = old.size() < before.size();
    var arrivals = new ArrayList<Finding>();
    for (Statement added : objects.addedItems()) {
      Optional<Tree.Definition> origin = origin(added);
      if (origin.isPresent()) {
        old.add(origin.get().object());
        arrivals.add(
            Finding.of(
                Finding.Kind.STORAGE,
                Subject.whole(),
                added.keyword()
                    + " "
                    + added.name()
                    + " moved here from "
                    + origin.get().script().path()));
      }
    }
    var findings = new DiffFindings();
    ScriptComparison.compare(old, after, review.noise()).stream()
        .filter(finding -> arrivals.isEmpty() || finding.kind() != Finding.Kind.STORAGE)
        .forEach(findings::add);
    findings.addAlike(arrivals, "definition", "moved here from other scripts");
    return anyLeft && findings.size() == 0
        ? Optional.empty()
        : Optional.of(findings.finish("", true));
  }

  /** Returns the old definition of a block, if each tree has exactly one of its name. */
  private Optional<Tree.Definition> origin(Statement object) throws IOException {
    // Under `git diff` both sides are the working tree, which tells nothing of moves.
    if (review.before().equals(review.after())) {
      return Optional.empty();
    }
    List<Tree.Definition> old = review.before().definitionsLike(object);
    List<Tree.Definition> now = review.after().definitionsLike(object);
    return old.size() == 1
            && now.size() == 1
            && !old.get(0).script().path().equals(now.get(0).script().path())
        ? Optional.of(old.get(0))
        : Optional.empty();
  }
}
