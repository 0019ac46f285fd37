package ogx.cli;

import java.util.ArrayList;
import java.util.List;
import ogx.export.LevelOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code ogx export} that are {@link LevelOptions}. */
final class LevelFlags {
  @Option(
      names = "--include",
      paramLabel = "PATTERN",
      description =
          "Export only the objects of this name, such as 'Door*', and those below them. Repeatable.")
  List<String> included = new ArrayList<>();

  @Option(
      names = "--exclude",
      paramLabel = "PATTERN",
      description = "Leave out the objects of this name, and those below them. Repeatable.")
  List<String> excluded = new ArrayList<>();

  @Option(
      names = "--no-conventions",
      description =
          "Draw objects such as Rock_LOD1 and UCX_Crate, which are otherwise levels of detail and colliders.")
  boolean noConventions;

  @Option(
      names = "--lod-distances",
      paramLabel = "DISTANCE",
      split = ",",
      description =
          "Where the scene's own levels of detail start, as in 20,60. Default: as in the file, or by size.")
  List<Double> lodDistances = new ArrayList<>();

  @Option(
      names = "--node-animation",
      description = "Move objects by keys in the .scene file instead of bones. Implies --per-node.")
  boolean nodeAnimation;

  @Option(
      names = "--join-characters",
      description =
          "Make each character one mesh, with no nodes for its bones. Implies --per-node.")
  boolean joinCharacters;

  @Option(
      names = "--static-geometry",
      paramLabel = "NAME",
      description =
          "Put the entities that never move into this static geometry, which the game must create. Implies --per-node.")
  @Nullable String staticGeometry;

  @Option(
      names = "--instanced",
      description =
          "Give entities that share a mesh to an instance manager, which the game must create. Implies --per-node.")
  boolean instanced;

  @Option(
      names = "--light-scale",
      paramLabel = "FACTOR",
      description = "Multiply the brightness of every light.")
  double lightScale = 1;

  boolean impliesPerNode() {
    return nodeAnimation || joinCharacters || staticGeometry != null || instanced;
  }

  /** Throws {@link IllegalArgumentException} for a value that means nothing. */
  LevelOptions toOptions() {
    LevelOptions options =
        LevelOptions.defaults()
            .withIncluded(included)
            .withExcluded(excluded)
            .withConventions(!noConventions)
            .withLodDistances(lodDistances)
            .withNodeAnimation(nodeAnimation)
            .withJoinedCharacters(joinCharacters)
            .withInstanced(instanced)
            .withLightScale(lightScale);
    return staticGeometry == null ? options : options.withStaticGeometry(staticGeometry);
  }
}
