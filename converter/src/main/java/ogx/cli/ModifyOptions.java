package ogx.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ogx.transform.Packing;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The operations of {@code ogx modify}, as they are typed and in the order in which they apply. */
final class ModifyOptions {
  @Option(
      names = "--merge",
      paramLabel = "FILE",
      description = "Append the submeshes of another mesh.")
  List<Path> merged = new ArrayList<>();

  @Option(
      names = "--copy-animations",
      paramLabel = "FILE",
      description = "Copy the animations of another skeleton, matching bones by name.")
  List<Path> animated = new ArrayList<>();

  @Option(names = "--remove-submesh", paramLabel = "NAME|INDEX", description = "Remove a submesh.")
  List<String> removedSubMeshes = new ArrayList<>();

  @Option(
      names = "--remove-attribute",
      paramLabel = "NAME",
      split = ",",
      description =
          "Remove normal, tangent, binormal, diffuse, specular, texcoord, or one set such as texcoord1.")
  List<String> removedAttributes = new ArrayList<>();

  @Option(names = "--remove-animation", paramLabel = "NAME", description = "Remove an animation.")
  List<String> removedAnimations = new ArrayList<>();

  @Option(
      names = "--rename-material",
      paramLabel = "OLD=NEW",
      description =
          "Rename a material. With submesh:NAME or submesh:INDEX as OLD, in that submesh alone.")
  Map<String, String> materials = new LinkedHashMap<>();

  @Option(
      names = "--set-material",
      paramLabel = "SUBMESH=NAME",
      description = "Give one submesh, by name or index, another material.")
  Map<String, String> setMaterials = new LinkedHashMap<>();

  @Option(
      names = "--rename-submesh",
      paramLabel = "OLD=NEW",
      description = "Rename a submesh. OLD may be its index.")
  Map<String, String> subMeshes = new LinkedHashMap<>();

  @Option(names = "--rename-bone", paramLabel = "OLD=NEW", description = "Rename a bone.")
  Map<String, String> bones = new LinkedHashMap<>();

  @Option(
      names = "--rename-animation",
      paramLabel = "OLD=NEW",
      description = "Rename an animation.")
  Map<String, String> animations = new LinkedHashMap<>();

  @Option(
      names = "--skeleton-link",
      paramLabel = "NAME",
      description =
          "Link another skeleton, and move the weights to its bones by name. If there is none of that name, the old one is copied to it.")
  @Nullable String skeletonLink;

  @Option(
      names = "--scale",
      paramLabel = "F|X,Y,Z",
      description =
          "Scale about the origin; a negative factor mirrors. This and the next four apply in the order typed.")
  List<String> scales = new ArrayList<>();

  @Option(
      names = "--rotate",
      paramLabel = "AXIS,DEGREES",
      description = "Turn counter-clockwise about x, y, z or a direction: y,90 or 1,1,0,45.")
  List<String> rotations = new ArrayList<>();

  @Option(names = "--translate", paramLabel = "X,Y,Z", description = "Move by this offset.")
  List<String> translations = new ArrayList<>();

  @Option(
      names = "--swap-axes",
      paramLabel = "X,Y,Z",
      description = "The old axis that becomes each new one: x,z,-y turns Z-up into Y-up.")
  List<String> axes = new ArrayList<>();

  @Option(
      names = {"--centre", "--center"},
      description = "Move the centre of the mesh's box to the origin.")
  boolean centre;

  @Option(names = "--merge-submeshes", description = "Join the submeshes that share a material.")
  boolean mergeSubMeshes;

  @Option(
      names = "--limit-weights",
      paramLabel = "N",
      description = "Keep each vertex's N heaviest bone weights, and make them sum to 1.")
  @Nullable Integer mostWeights;

  @Option(
      names = "--weld-distance",
      paramLabel = "D",
      description = "Weld, after moving together the positions that are within D.")
  @Nullable Double weldDistance;

  @Option(names = "--drop-degenerate", description = "Drop the triangles that have no area.")
  boolean dropDegenerate;

  @Option(names = "--normals", description = "Recompute normals, keeping the hard edges.")
  boolean normals;

  @Option(
      names = "--smooth-angle",
      paramLabel = "DEGREES",
      description = "Recompute normals, with hard edges where faces meet at more than this.")
  @Nullable Double smoothAngle;

  @Option(names = "--tangents", description = "Compute MikkTSpace tangents.")
  boolean tangents;

  @Option(
      names = "--tangent-uv",
      paramLabel = "SET",
      description = "Compute tangents from this UV set. Default: 0.")
  @Nullable Integer tangentUv;

  @Option(names = "--weld", description = "Join equal vertices, and drop those that nothing draws.")
  boolean weld;

  @Option(
      names = "--lod",
      paramLabel = "LEVELS",
      description =
          "Replace the levels of detail: auto, none, or each level's distance and the percentage of triangles that it keeps, as in 100:50,300:20.")
  @Nullable String lod;

  @Option(
      names = "--lod-strategy",
      paramLabel = "NAME",
      description =
          "What the distances of --lod are: distance_sphere, distance_box, pixel_count or screen_ratio_pixel_count. Default: distance_sphere.")
  @Nullable String lodStrategy;

  @Option(
      names = {"--optimise", "--optimize"},
      description = "Order triangles and vertices for the GPU's vertex cache.")
  boolean optimise;

  @Option(
      names = "--pack-normals",
      description = "Store normals and tangents in 4 bytes each, for Ogre 13.4 and later.")
  boolean packNormals;

  @Option(
      names = "--pack",
      split = ",",
      paramLabel = "PART",
      description =
          "Pack an Ogre-Next mesh: positions and uvs as half floats, qtangents, and shadows for shadow-only buffers.")
  List<Packing.Part> packed = new ArrayList<>();

  @Option(
      names = "--unpack",
      description = "Undo every kind of --pack. It comes before the changes to vertices.")
  boolean unpack;

  @Option(
      names = {"--reorganise", "--reorganize"},
      description = "Lay out the vertex buffers as Ogre recommends.")
  boolean reorganise;

  @Option(
      names = "--extremes",
      paramLabel = "N",
      description = "Give each submesh up to N points for sorting; 0 drops them.")
  @Nullable Integer extremes;

  @Option(
      names = "--edge-lists",
      negatable = true,
      description = "Build edge lists for stencil shadows, or drop them.")
  @Nullable Boolean edgeLists;

  @Option(names = "--bounds", description = "Fit the bounds to the vertices.")
  boolean bounds;

  @Option(
      names = "--animated-bounds",
      description = "Fit the bounds to every pose and every frame of every animation.")
  boolean animatedBounds;

  @Option(
      names = "--reduce-keys",
      description = "Drop the animation keys that interpolation restores.")
  boolean reduceKeys;

  @Option(
      names = "--key-tolerance",
      paramLabel = "T",
      description =
          "Reduce keys within T radians, and that share of the model's size. Default: 0.0002.")
  @Nullable Double keyTolerance;
}
