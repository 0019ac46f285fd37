package ogx.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The {@link ExportOptions} that choose a scene's objects, and say what becomes of them.
 *
 * <pre>{@code
 * LevelOptions level = LevelOptions.defaults().withNodeAnimation(true).withExcluded(List.of("Ref*"));
 * var exporter = Exporter.of(ExportOptions.defaults().withPerNode(true).withLevel(level));
 * }</pre>
 */
public final class LevelOptions {
  /** Changed only on a copy that nobody else has yet. */
  private static final class Values {
    List<String> included = List.of();
    List<String> excluded = List.of();
    boolean conventions = true;
    boolean coarserLevels = true;
    List<Double> lodDistances = List.of();
    boolean nodeAnimation;
    boolean joinedCharacters;
    Optional<String> staticGeometry = Optional.empty();
    boolean instanced;
    double lightScale = 1;

    Values copy() {
      var copy = new Values();
      copy.included = included;
      copy.excluded = excluded;
      copy.conventions = conventions;
      copy.coarserLevels = coarserLevels;
      copy.lodDistances = lodDistances;
      copy.nodeAnimation = nodeAnimation;
      copy.joinedCharacters = joinedCharacters;
      copy.staticGeometry = staticGeometry;
      copy.instanced = instanced;
      copy.lightScale = lightScale;
      return copy;
    }

    List<?> asList() {
      return List.of(
          included,
          excluded,
          conventions,
          coarserLevels,
          lodDistances,
          nodeAnimation,
          joinedCharacters,
          staticGeometry,
          instanced,
          lightScale);
    }
  }

  private final Values values;

  private LevelOptions(Values values) {
    this.values = values;
  }

  /** Returns the options that {@code ogx export} has without any flag. */
  public static LevelOptions defaults() {
    return new LevelOptions(new Values());
  }

  /**
   * Returns the patterns of the objects to export, with all below them; none stands for all. In a
   * pattern, {@code *} is any text and {@code ?} any character.
   */
  public List<String> included() {
    return values.included;
  }

  /** Returns a copy with another {@link #included()}. */
  public LevelOptions withIncluded(List<String> included) {
    return with(copy -> copy.included = List.copyOf(included));
  }

  /**
   * Returns the patterns of the objects to leave out, with all below them, even if they are
   * included.
   */
  public List<String> excluded() {
    return values.excluded;
  }

  /** Returns a copy with another {@link #excluded()}. */
  public LevelOptions withExcluded(List<String> excluded) {
    return with(copy -> copy.excluded = List.copyOf(excluded));
  }

  /**
   * Returns whether names and LOD groups make objects into levels of detail and colliders; they do
   * by default.
   */
  public boolean conventions() {
    return values.conventions;
  }

  /** Returns a copy with another {@link #conventions()}. */
  public LevelOptions withConventions(boolean conventions) {
    return with(copy -> copy.conventions = conventions);
  }

  /** Returns whether the scene's coarser levels of detail are exported; they are by default. */
  public boolean coarserLevels() {
    return values.coarserLevels;
  }

  /** Returns a copy with another {@link #coarserLevels()}. */
  public LevelOptions withCoarserLevels(boolean coarserLevels) {
    return with(copy -> copy.coarserLevels = coarserLevels);
  }

  /**
   * Returns where the scene's levels start, from level 1 on and in the output's units, or none for
   * the file's.
   */
  public List<Double> lodDistances() {
    return values.lodDistances;
  }

  /** Returns a copy with another {@link #lodDistances()}. */
  public LevelOptions withLodDistances(List<Double> lodDistances) {
    double before = 0;
    for (double distance : lodDistances) {
      if (!(distance > before && Float.isFinite((float) distance))) {
        throw new IllegalArgumentException("the distances of levels must be above 0, and rise");
      }
      before = distance;
    }
    return with(copy -> copy.lodDistances = List.copyOf(lodDistances));
  }

  /** Returns whether moving objects get keys in the dotScene document, instead of bones. */
  public boolean nodeAnimation() {
    return values.nodeAnimation;
  }

  /** Returns a copy with another {@link #nodeAnimation()}. */
  public LevelOptions withNodeAnimation(boolean nodeAnimation) {
    return with(copy -> copy.nodeAnimation = nodeAnimation);
  }

  /**
   * Returns whether the parts of each character are one mesh, with no scene nodes for its bones.
   */
  public boolean joinedCharacters() {
    return values.joinedCharacters;
  }

  /** Returns a copy with another {@link #joinedCharacters()}. */
  public LevelOptions withJoinedCharacters(boolean joinedCharacters) {
    return with(copy -> copy.joinedCharacters = joinedCharacters);
  }

  /**
   * Returns the static geometry that takes the entities which never move. The game must create it
   * before it loads the scene.
   */
  public Optional<String> staticGeometry() {
    return values.staticGeometry;
  }

  /** Returns a copy with another {@link #staticGeometry()}. */
  public LevelOptions withStaticGeometry(String staticGeometry) {
    if (staticGeometry.isEmpty()) {
      throw new IllegalArgumentException("the static geometry needs a name");
    }
    return with(copy -> copy.staticGeometry = Optional.of(staticGeometry));
  }

  /**
   * Returns whether entities that share a mesh go to an instance manager named after its file,
   * which the game must create.
   */
  public boolean instanced() {
    return values.instanced;
  }

  /** Returns a copy with another {@link #instanced()}. */
  public LevelOptions withInstanced(boolean instanced) {
    return with(copy -> copy.instanced = instanced);
  }

  /** Returns the factor on the brightness of every light. */
  public double lightScale() {
    return values.lightScale;
  }

  /** Returns a copy with another {@link #lightScale()}. */
  public LevelOptions withLightScale(double lightScale) {
    if (!(lightScale > 0 && Double.isFinite(lightScale))) {
      throw new IllegalArgumentException("the light scale must be a number above 0");
    }
    return with(copy -> copy.lightScale = lightScale);
  }

  private LevelOptions with(Consumer<Values> change) {
    Values copy = values.copy();
    change.accept(copy);
    return new LevelOptions(copy);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof LevelOptions that && values.asList().equals(that.values.asList());
  }

  @Override
  public int hashCode() {
    return values.asList().hashCode();
  }

  @Override
  public String toString() {
    return "LevelOptions" + values.asList();
  }
}
