package ogx.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.mesh.Mesh;
import org.jspecify.annotations.Nullable;

/**
 * The {@link ExportOptions} that finish the meshes, and choose the files. The converter module has
 * the operations that {@code ogx modify} uses.
 *
 * <pre>{@code
 * OutputOptions output = OutputOptions.defaults()
 *     .withSimplifier(LevelsOfDetail.automatic()::apply)
 *     .withOptimiser(VertexCache::optimise)
 *     .withXml(false);
 * }</pre>
 */
public final class OutputOptions {
  /** An operation on a mesh. It may run on several threads at once. */
  @FunctionalInterface
  public interface MeshStep {
    /** Returns the changed mesh, or nothing if it reported an error. */
    Optional<Mesh> apply(Mesh mesh, Place place, Diagnostics diagnostics);
  }

  /** Changed only on a copy that nobody else has yet. */
  private static final class Values {
    Optional<String> name = Optional.empty();
    Optional<MeshStep> simplifier = Optional.empty();
    Optional<MeshStep> optimiser = Optional.empty();
    boolean edgeLists;
    boolean xml = true;
    boolean keptMaterials;

    Values copy() {
      var copy = new Values();
      copy.name = name;
      copy.simplifier = simplifier;
      copy.optimiser = optimiser;
      copy.edgeLists = edgeLists;
      copy.xml = xml;
      copy.keptMaterials = keptMaterials;
      return copy;
    }

    List<?> asList() {
      return List.of(name, simplifier, optimiser, edgeLists, xml, keptMaterials);
    }
  }

  private final Values values;

  private OutputOptions(Values values) {
    this.values = values;
  }

  /** Returns the options that {@code ogx export} has without any flag. */
  public static OutputOptions defaults() {
    return new OutputOptions(new Values());
  }

  /** Returns the name that the output has in place of its scene's, without an ending. */
  public Optional<String> name() {
    return values.name;
  }

  /** Returns a copy with another {@link #name()}. */
  public OutputOptions withName(String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("the output needs a name");
    }
    return with(copy -> copy.name = Optional.of(name));
  }

  /** Returns what gives levels of detail to each drawn mesh that has none from its scene. */
  public Optional<MeshStep> simplifier() {
    return values.simplifier;
  }

  /** Returns a copy with another {@link #simplifier()}. */
  public OutputOptions withSimplifier(MeshStep simplifier) {
    return with(copy -> copy.simplifier = Optional.of(simplifier));
  }

  /** Returns what every mesh goes through once it has its levels. */
  public Optional<MeshStep> optimiser() {
    return values.optimiser;
  }

  /** Returns a copy with another {@link #optimiser()}. */
  public OutputOptions withOptimiser(MeshStep optimiser) {
    return with(copy -> copy.optimiser = Optional.of(optimiser));
  }

  /** Returns whether drawn meshes get edge lists, for stencil shadows. */
  public boolean edgeLists() {
    return values.edgeLists;
  }

  /** Returns a copy with another {@link #edgeLists()}. */
  public OutputOptions withEdgeLists(boolean edgeLists) {
    return with(copy -> copy.edgeLists = edgeLists);
  }

  /** Returns whether a folder gets the XML beside each binary; it does by default. */
  public boolean xml() {
    return values.xml;
  }

  /** Returns a copy with another {@link #xml()}. */
  public OutputOptions withXml(boolean xml) {
    return with(copy -> copy.xml = xml);
  }

  /**
   * Returns whether the materials that the folder defines stay as they are, so that only new ones
   * are written.
   */
  public boolean keptMaterials() {
    return values.keptMaterials;
  }

  /** Returns a copy with another {@link #keptMaterials()}. */
  public OutputOptions withKeptMaterials(boolean keptMaterials) {
    return with(copy -> copy.keptMaterials = keptMaterials);
  }

  private OutputOptions with(Consumer<Values> change) {
    Values copy = values.copy();
    change.accept(copy);
    return new OutputOptions(copy);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OutputOptions that && values.asList().equals(that.values.asList());
  }

  @Override
  public int hashCode() {
    return values.asList().hashCode();
  }

  @Override
  public String toString() {
    return "OutputOptions" + values.asList();
  }
}
