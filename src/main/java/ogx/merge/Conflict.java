package ogx.merge;

import java.util.List;
import ogx.io.Names;
import ogx.merge.base.Clash;

/** One thing that the two sides changed in ways that do not fit. Its wording may change. */
public final class Conflict {
  private final Clash clash;

  Conflict(Clash clash) {
    this.clash = clash;
  }

  /** Returns the part in conflict, such as a submesh's name, or an empty string for the whole. */
  public String subject() {
    return clash.subject();
  }

  /** Returns what we did there, such as {@code 3 vertices moved}. */
  public String ours() {
    return clash.ours();
  }

  /** Returns what they did there, such as {@code 2 triangles removed}. */
  public String theirs() {
    return clash.theirs();
  }

  /** Returns the items behind it, such as the vertices. Long lists are cut short. */
  public List<String> details() {
    return clash.details();
  }

  /** Returns the subject and what each side did, safe to print. */
  @Override
  public String toString() {
    String did =
        ours().equals(theirs())
            ? ours() + ", by each side in another way"
            : ours() + " (ours), but " + theirs() + " (theirs)";
    return Names.printable(subject().isEmpty() ? did : subject() + ": " + did);
  }
}
