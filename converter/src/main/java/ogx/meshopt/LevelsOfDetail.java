package ogx.meshopt;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.remap.VertexSets;

/**
 * Generates coarser faces over a mesh's own vertices, so weights, poses and morphs work at every
 * level. The mesh is simplified as a whole: no crack opens between submeshes, and triangles are
 * spent where they matter most.
 *
 * <pre>{@code
 * LevelsOfDetail.of(Lod.DEFAULT_STRATEGY).withLevel(100, 0.5).withLevel(300, 0.2)
 *     .apply(mesh, place, diagnostics);
 * }</pre>
 */
public final class LevelsOfDetail {
  /** The strategies that Ogre has built in. */
  public static final List<String> STRATEGIES =
      List.of("distance_sphere", "distance_box", "pixel_count", "screen_ratio_pixel_count");

  /** The most levels that can be asked for. */
  public static final int MAX_LEVELS = 64;

  /** A level that is this near to its target, or to the level before it, counts as the same. */
  private static final double SLACK = 1.1;

  /** A level ends at a share of the triangles or else, if that is 0, at an error. */
  private record Level(float value, double share, float error) {}

  private final String strategy;
  private final List<Level> levels;

  private LevelsOfDetail(String strategy, List<Level> levels) {
    this.strategy = strategy;
    this.levels = List.copyOf(levels);
  }

  /** Starts a list of levels under one of the {@link #STRATEGIES}. */
  public static LevelsOfDetail of(String strategy) {
    if (!STRATEGIES.contains(strategy)) {
      throw new IllegalArgumentException(
          "the strategy must be one of " + String.join(", ", STRATEGIES));
    }
    return new LevelsOfDetail(strategy, List.of());
  }

  /**
   * Returns up to four levels at the pixel counts that OgreMeshUpgrader's {@code -autogen} uses,
   * each as coarse as an error of about one pixel allows. A level that saves little is left out.
   */
  public static LevelsOfDetail automatic() {
    var levels = new ArrayList<Level>();
    for (int step = 2; step <= 5; step++) {
      float pixels = 3_388_608f / (step * step * step * step);
      levels.add(new Level(pixels, 0, (float) (0.5 / Math.sqrt(pixels / Math.PI))));
    }
    return new LevelsOfDetail("pixel_count", levels);
  }

  /**
   * Adds a level that is farther away than those before it.
   *
   * @param value the distance or pixel count at which it starts
   * @param share how much of the full mesh's triangle count it keeps, above 0 and at most 1
   */
  public LevelsOfDetail withLevel(float value, double share) {
    boolean falling = strategy.endsWith("pixel_count");
    if (!(value > 0 && Float.isFinite(value) && share > 0 && share <= 1)) {
      throw new IllegalArgumentException(
          "a level needs a value above 0, and keeps more than 0% and at most 100%");
    } else if (levels.stream()
        .anyMatch(level -> falling ? level.value() <= value : level.value() >= value)) {
      throw new IllegalArgumentException(
          "under "
              + strategy
              + ", each level needs a "
              + (falling ? "smaller" : "larger")
              + " value than the one before");
    } else if (levels.size() == MAX_LEVELS) {
      throw new IllegalArgumentException("there can be at most " + MAX_LEVELS + " levels");
    }
    return new LevelsOfDetail(
        strategy,
        Stream.concat(levels.stream(), Stream.of(new Level(value, share, Float.MAX_VALUE)))
            .toList());
  }

  /** Replaces the mesh's levels of detail. Triangle strips and fans become lists. */
  public Optional<Mesh> apply(Mesh mesh, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          Meshoptimizer.require(place);
          Mesh listed =
              VertexSets.map(
                  mesh.withLod(null).withEdgeLists(List.of()),
                  set -> set.mapParts(part -> part.asTriangleList(set.vertexCount())));
          List<Lod.Level> generated = generate(listed, place, diagnostics);
          Mesh result = listed.withLod(generated.isEmpty() ? null : new Lod(strategy, generated));
          return mesh.edgeLists().isEmpty() ? result : result.withFreshEdgeLists();
        });
  }

  private List<Lod.Level> generate(Mesh mesh, Place place, Diagnostics diagnostics) {
    var surface = new JoinedTriangles(mesh);
    var generated = new ArrayList<Lod.Level>();
    int[] previous = surface.triangles();
    int full = previous.length / 3;
    for (Level level : levels) {
      int target = (int) Math.max(1, Math.round(full * level.share()));
      int[] triangles = full == 0 ? previous : surface.simplified(target, level.error());
      if (triangles.length == 0 || triangles.length > previous.length) {
        triangles = previous;
      }
      if (level.share() == 0 && triangles.length * SLACK >= previous.length) {
        continue;
      } else if (level.share() > 0 && triangles.length > 3 * (target * SLACK + 1)) {
        diagnostics.warning(
            ModifyCode.LOD_TARGET_MISSED,
            place,
            "level "
                + (generated.size() + 1)
                + " keeps "
                + triangles.length / 3
                + " triangles and not "
                + target
                + ", because no more edges can collapse");
      }
      generated.add(new Lod.Generated(level.value(), surface.faces(triangles)));
      previous = triangles;
    }
    if (generated.isEmpty() && !levels.isEmpty()) {
      diagnostics.note(
          ModifyCode.LOD_TARGET_MISSED,
          place,
          "no level is added, because the mesh has no detail to lose unseen");
    }
    return generated;
  }
}
