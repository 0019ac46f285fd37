package ogx.cli.standin;

import java.nio.file.Path;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.geometry.Column;
import ogx.io.Refusal;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Semantic;
import ogx.mesh.remap.VertexSets;
import ogx.meshopt.LevelsOfDetail;
import ogx.meshopt.VertexCache;
import ogx.transform.Buffers;
import ogx.transform.MeshVersions;
import ogx.transform.Normals;
import ogx.transform.Tangents;

/** Stands in for {@code OgreMeshUpgrader}. */
final class MeshUpgrader implements Tool {
  static final String NAME = "OgreMeshUpgrader";

  /** blender2ogre looks here for the tool's name, and for -el, -optvtxcache, -pack and -log. */
  @Override
  public String help() {
    return """
        Usage: OgreMeshUpgrader [options] sourcefile [destfile]

          Rewrites a binary mesh in another version, and adds to it. This is ogx's stand-in.

        -pack           Store normals and tangents as int_10_10_10_2
        -optvtxcache    Order triangles for the vertex cache
        -autogen        Choose and generate levels of detail
        -l lodlevels    Generate this many levels of detail
        -d loddist      The distance from each level to the next (default 500)
        -p lodpercent   The percentage of the full mesh that each level drops (default 20)
        -f count        The number of vertices that each level drops, in place of -p
        -el             Generate edge lists; without it, or with -e, they are dropped
        -t              Generate tangents, unless the mesh has them
        -ts 3|4         Their size; 4 includes the handedness (default 3)
        -td tangent|uvw Store them as tangents (default) or in a further UV set
        -tm -tr         Split the vertices whose faces disagree on the tangent
        -r              Keep the layout of the vertex buffers
        -byte -d3d -gl  Store colours as RGBA bytes (default), as ARGB or as ABGR
        -srcd3d -srcgl  Take colours of no stated order for ARGB, or for ABGR (default)
        -E endian       Write big, little or native (default) byte order
        -b              Recompute the bounds
        -V version      Write for Ogre 1.10 (default), 1.8, 1.7, 1.4 or 1.0
        -log filename   Where to write the log (default OgreMeshUpgrader.log)
        destfile        Default: sourcefile is replaced
        """;
  }

  @Override
  public List<String> switches() {
    return List.of(
        "-pack",
        "-optvtxcache",
        "-autogen",
        "-el",
        "-e",
        "-t",
        "-tm",
        "-tr",
        "-r",
        "-byte",
        "-d3d",
        "-gl",
        "-srcd3d",
        "-srcgl",
        "-b",
        "-i",
        "-h",
        "-v",
        "-q");
  }

  @Override
  public List<String> valued() {
    return List.of("-l", "-d", "-p", "-f", "-ts", "-td", "-E", "-V", "-log");
  }

  @Override
  public Path defaultTarget(Path source) {
    return source;
  }

  @Override
  public boolean writesXml(Asset source, Path target) {
    return false;
  }

  @Override
  public Asset change(Asset source, Flags flags, Diagnostics diagnostics) {
    Place place = source.places().file();
    if (flags.has("-i")) {
      throw new IllegalArgumentException(
          "as in Ogre 14, there is no interactive mode; give the flags instead of -i");
    } else if (source.kind() != AssetKind.MESH) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          place,
          "this tool takes only binary meshes",
          "`ogx modify` takes XML and skeletons too");
    }
    Mesh old =
        MeshVersions.convert(source.mesh().orElseThrow(), version(flags), place, diagnostics);
    if (!old.edgeLists().isEmpty() && !flags.has("-el") && !flags.has("-e")) {
      diagnostics.note(
          ModifyCode.AS_IN_OGRE_14,
          place,
          "as in Ogre 14, the edge lists are dropped; -el keeps them");
    }
    Mesh mesh = Tool.mapColours(old.withEdgeLists(List.of()), column -> colours(column, flags));
    mesh = flags.has("-r") ? mesh : Buffers.reorganise(mesh);
    mesh = flags.has("-t") ? tangents(mesh, flags, place, diagnostics) : mesh;
    if (flags.has("-autogen") || flags.number("-l", 0) >= 1) {
      mesh =
          levels(mesh, flags, version(flags))
              .apply(mesh.refreshed(), place, diagnostics)
              .orElse(mesh);
    }
    mesh =
        flags.has("-optvtxcache")
            ? VertexCache.optimiseTriangles(mesh, place, diagnostics).orElse(mesh)
            : mesh;
    mesh = flags.has("-pack") ? Normals.pack(mesh, place, diagnostics) : mesh;
    mesh = flags.has("-b") ? mesh.refreshed() : mesh;
    mesh = flags.has("-el") ? mesh.withFreshEdgeLists() : mesh;
    return source.with(
        mesh.withStorage(
            MeshStorage.DEFAULT.withVersion(version(flags)).withByteOrder(flags.byteOrder())));
  }

  static MeshVersion version(Flags flags) {
    return switch (flags.choice("-V", "1.10", "1.8", "1.7", "1.4", "1.0")) {
      case "1.8" -> MeshVersion.V1_8;
      case "1.7" -> MeshVersion.V1_41;
      case "1.4" -> MeshVersion.V1_40;
      case "1.0" -> MeshVersion.V1_30;
      default -> MeshVersion.V1_100;
    };
  }

  static Attribute colours(Attribute column, Flags flags) {
    float[] rgba = column.toFloats();
    // A colour of no stated order was read as RGBA bytes, and ARGB lies in memory as BGRA.
    for (int red = 0;
        red < rgba.length && column.type() == ElementType.COLOUR && flags.has("-srcd3d");
        red += 4) {
      float blue = rgba[red];
      rgba[red] = rgba[red + 2];
      rgba[red + 2] = blue;
    }
    ElementType type =
        flags.has("-gl")
            ? ElementType.COLOUR_ABGR
            : flags.has("-d3d") ? ElementType.COLOUR_ARGB : ElementType.UBYTE4_NORM;
    return Attribute.of(column.semantic(), column.set(), type, rgba);
  }

  static Mesh tangents(Mesh mesh, Flags flags, Place place, Diagnostics diagnostics) {
    boolean handed = flags.choice("-ts", "3", "4").equals("4");
    boolean asUvs = flags.choice("-td", "tangent", "uvw").equals("uvw");
    if (mesh.geometries().stream().allMatch(geometry -> geometry.find(Semantic.TANGENT).isPresent())
        && !asUvs) {
      diagnostics.note(
          ModifyCode.AS_IN_OGRE_14,
          place,
          "the mesh has tangents, which -t keeps; `ogx modify --tangents` replaces them");
      return mesh;
    }
    Tangents options =
        Tangents.defaults()
            .withHandedness(handed)
            .withSplitting(handed || flags.has("-tm") || flags.has("-tr"));
    Mesh result = options.apply(mesh, place, diagnostics).orElse(mesh);
    return !asUvs
        ? result
        : VertexSets.map(result, set -> set.withGeometry(withTangentsAsUvs(set.geometry())));
  }

  /** Takes the place of a set of three components, which is where older tools left tangents. */
  private static Geometry withTangentsAsUvs(Geometry geometry) {
    int set = 1;
    while (geometry
        .find(Semantic.TEXCOORD, set)
        .filter(uvs -> uvs.type().components() < 3)
        .isPresent()) {
      set++;
    }
    Attribute tangents = geometry.find(Semantic.TANGENT).orElse(null);
    return tangents == null
        ? geometry
        : geometry
            .without(Semantic.TANGENT, 0)
            .with(Attribute.of(Semantic.TEXCOORD, set, tangents.type(), tangents.toFloats()));
  }

  static LevelsOfDetail levels(Mesh mesh, Flags flags, MeshVersion version) {
    if (flags.has("-autogen")) {
      return LevelsOfDetail.automatic();
    }
    double step =
        flags.has("-f")
            ? flags.number("-f", 0) / distinctPositions(mesh)
            : flags.number("-p", 20) / 100;
    LevelsOfDetail levels =
        LevelsOfDetail.of(
            version.isBefore(MeshVersion.V1_41) || version.isOgreNext()
                ? Lod.DEFAULT_STRATEGY
                : "distance_box");
    double share = 1;
    for (int level = 1; level <= flags.number("-l", 0); level++) {
      // Where the steps add up to the whole mesh, Ogre's tool makes it vanish; this halves it.
      share = level * step < 0.999 ? 1 - level * step : share / 2;
      levels = levels.withLevel((float) (level * flags.number("-d", 500)), share);
    }
    return levels;
  }

  private static int distinctPositions(Mesh mesh) {
    return Math.max(
        1,
        mesh.geometries().stream()
            .mapToInt(
                geometry ->
                    ogx.geometry.RowWeld.of(List.of(Column.of(3, geometry.positions())))
                        .firstRows()
                        .length)
            .sum());
  }
}
