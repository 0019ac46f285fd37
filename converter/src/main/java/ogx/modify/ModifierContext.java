package ogx.modify;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.skeleton.Skeleton;

/** Where a {@link Modifier} reports, while it works on one model. */
public final class ModifierContext {
  private final Place place;
  private final Diagnostics diagnostics;
  private final long errorsBefore;
  private final RecentResults recent;

  final NameTally names = new NameTally();

  /** Whether a modifier would have changed the skeletons, had there been any. */
  boolean concernsSkeletons;

  /** Whether the skeletons no longer fit a mesh that was not changed in the same way. */
  boolean movesSkeletons;

  ModifierContext(Place place, Diagnostics diagnostics, RecentResults recent) {
    this.place = place;
    this.diagnostics = diagnostics;
    this.errorsBefore = diagnostics.errorCount();
    this.recent = recent;
  }

  /** Returns the model's file. */
  public Place place() {
    return place;
  }

  /** Returns where findings go. After an error, the model's files are left as they are. */
  public Diagnostics diagnostics() {
    return diagnostics;
  }

  boolean hasFailed() {
    return diagnostics.errorCount() > errorsBefore;
  }

  /**
   * Changes skeletons once for all the meshes that share them.
   *
   * @param operation the same object whenever the change is the same
   */
  Model changeSkeletons(Model model, Object operation, UnaryOperator<List<Skeleton>> change) {
    concernsSkeletons = true;
    if (model.skeletons().isEmpty()) {
      return model;
    }
    var inputs = new ArrayList<Object>(model.skeletons());
    inputs.add(operation);
    return model.withSkeletons(
        recent.get(inputs, diagnostics, () -> change.apply(model.skeletons())));
  }
}
