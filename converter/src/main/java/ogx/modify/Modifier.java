package ogx.modify;

import java.util.Optional;
import java.util.function.UnaryOperator;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;

/**
 * One operation on a {@link Model}, or a chain of them. {@link Modifiers} has those that concern
 * names or both halves of a model, and any operation on a mesh or skeleton becomes one in a line.
 *
 * <pre>{@code
 * Modifier shrink =
 *     Modifiers.transform(Transform.IDENTITY.scaled(0.01))
 *         .andThen(Modifier.mapMesh(Weld::vertices))
 *         .andThen(Modifier.ofMesh(VertexCache::optimise));
 * Optional<Model> small = shrink.apply(Model.of(mesh, List.of(skeleton)), place, diagnostics);
 * }</pre>
 */
@FunctionalInterface
public interface Modifier {
  /** Changes nothing. */
  Modifier NONE = (model, context) -> model;

  /** An operation on a mesh or a skeleton, whose result is empty if it reported an error. */
  @FunctionalInterface
  interface Step<T> {
    Optional<T> apply(T value, Place place, Diagnostics diagnostics);
  }

  /** Returns the changed model. If it reports an error, the result means nothing. */
  Model apply(Model model, ModifierContext context);

  /** Changes one model by itself. The result is empty if an error was reported. */
  default Optional<Model> apply(Model model, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var context = new ModifierContext(place, diagnostics, new RecentResults());
          Model changed = apply(model, context);
          context.names.reportMissing(place, diagnostics);
          return changed;
        });
  }

  /** Returns this modifier followed by another, which is skipped after an error. */
  default Modifier andThen(Modifier next) {
    return (model, context) -> {
      Model changed = apply(model, context);
      return context.hasFailed() ? changed : next.apply(changed, context);
    };
  }

  /** Returns a modifier of the mesh, which leaves a model without one as it is. */
  static Modifier ofMesh(Step<Mesh> step) {
    return (model, context) ->
        model
            .mesh()
            .flatMap(mesh -> step.apply(mesh, context.place(), context.diagnostics()))
            .map(model::withMesh)
            .orElse(model);
  }

  /** Returns a modifier of the mesh that has nothing to report. */
  static Modifier mapMesh(UnaryOperator<Mesh> change) {
    return ofMesh((mesh, place, diagnostics) -> Optional.of(change.apply(mesh)));
  }

  /**
   * Returns a modifier of each skeleton. The step must depend on the skeleton alone, since meshes
   * that share one share the result.
   */
  static Modifier ofSkeletons(Step<Skeleton> step) {
    return (model, context) ->
        context.changeSkeletons(
            model,
            step,
            skeletons ->
                skeletons.stream()
                    .map(old -> step.apply(old, context.place(), context.diagnostics()).orElse(old))
                    .toList());
  }
}
