package ogx.cli;

import java.util.Objects;
import java.util.Optional;
import ogx.export.OutputOptions;
import ogx.material.Target;
import ogx.mesh.Lod;
import ogx.meshopt.LevelsOfDetail;
import ogx.meshopt.VertexCache;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags of {@code ogx export} that are {@link OutputOptions}. */
final class OutputFlags {
  @Option(
      names = "--name",
      paramLabel = "NAME",
      description = "Name the output of one scene, which is otherwise named after its file.")
  @Nullable String name;

  @Option(
      names = "--lod",
      paramLabel = "LEVELS",
      description =
          "Generate levels of detail where the scene has none: auto, or each level's distance and the percentage of triangles that it keeps, as in 100:50,300:20. With none, the scene's own are left out too.")
  @Nullable String lod;

  @Option(
      names = "--lod-strategy",
      paramLabel = "NAME",
      description =
          "What the values of --lod are: distance_sphere, distance_box, pixel_count or screen_ratio_pixel_count. Default: distance_sphere.")
  @Nullable String lodStrategy;

  @Option(
      names = {"--optimise", "--optimize"},
      description = "Order triangles and vertices for the GPU's vertex cache.")
  boolean optimise;

  @Option(names = "--edge-lists", description = "Build edge lists for stencil shadows.")
  boolean edgeLists;

  @Option(names = "--no-xml", description = "Write meshes and skeletons only as binaries.")
  boolean noXml;

  @Option(
      names = "--keep-materials",
      description = "Leave the materials in the output folder as they are, and add only new ones.")
  boolean keepMaterials;

  boolean dropsLevels() {
    return "none".equalsIgnoreCase(lod);
  }

  /** Throws {@link IllegalArgumentException} for a value that means nothing. */
  OutputOptions toOptions(Target target) {
    if (lodStrategy != null && (lod == null || !lod.contains(":"))) {
      throw new IllegalArgumentException("--lod-strategy needs --lod with a list of levels");
    }
    OutputOptions options =
        OutputOptions.defaults()
            .withEdgeLists(edgeLists)
            .withXml(!noXml)
            .withKeptMaterials(keepMaterials);
    if (name != null) {
      options = options.withName(name.replaceFirst("(?i)\\.(mesh|mesh\\.xml|scene)$", ""));
    }
    if (lod != null) {
      boolean old = target == Target.OGRE_1_7 || target == Target.OGRE_1_8;
      Optional<LevelsOfDetail> levels =
          ModifyValues.levels(
              lod,
              Objects.requireNonNullElse(lodStrategy, old ? "distance_box" : Lod.DEFAULT_STRATEGY));
      options = levels.isEmpty() ? options : options.withSimplifier(levels.get()::apply);
    }
    return optimise ? options.withOptimiser(VertexCache::optimise) : options;
  }
}
