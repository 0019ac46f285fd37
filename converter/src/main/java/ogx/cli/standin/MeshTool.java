package ogx.cli.standin;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.next.QTangentColumns;
import ogx.transform.Buffers;
import ogx.transform.MeshVersions;
import ogx.transform.Packing;

/** Stands in for Ogre-Next's {@code OgreMeshTool}. */
final class MeshTool implements Tool {
  static final String NAME = "OgreMeshTool";

  /** blender2ogre reads the version from the first line, and must find no other tool's name. */
  @Override
  public String help() {
    return """
        OgreMeshTool ogx (2.3.3) stand-in

        Usage: OgreMeshTool [options] sourcefile [destfile]

          Converts between XML, v1 and v2 meshes, and adds to them. This is ogx's stand-in.

        -v2 -v1         Write a v2 or a v1 mesh (default: the kind of the source)
        -V version      Write v1 for Ogre 2.1 (default), 1.10, 1.8, 1.7, 1.4 or 1.0
        -O puqsS        Pack: p half positions, u half UVs, q qtangents, s shadow-only buffers;
                        S strips the shadow-only buffers. It is ignored if destfile is XML
        -U              Unpack half floats and qtangents; -t, -l and -autogen imply it
        -autogen        Choose and generate levels of detail
        -l lodlevels    Generate this many levels of detail
        -d loddist      The distance from each level to the next (default 500)
        -p lodpercent   The percentage of the full mesh that each level drops (default 20)
        -f count        The number of vertices that each level drops, in place of -p
        -e              Write a v1 mesh without edge lists
        -t              Generate tangents, unless the mesh has them
        -ts 3|4         Their size; 4 includes the handedness (default 3)
        -td tangent|uvw Store them as tangents (default) or in a further UV set
        -tm -tr         Split the vertices whose faces disagree on the tangent
        -r              Keep the layout of a v1 mesh's vertex buffers
        -o              Keep a skeleton's repeated keys and idle tracks
        -d3d -gl        Store a v1 mesh's colours as ARGB or as ABGR, and not as RGBA bytes
        -srcd3d -srcgl  Take colours of no stated order for ARGB, or for ABGR (default)
        -E endian       Write big, little or native (default) byte order
        -b              Recompute the bounds
        -log filename   Where to write the log (default OgreMeshTool.log)
        destfile        XML if it ends in .xml. Default: sourcefile, without any .xml

        For a normal-mapped mesh: OgreMeshTool -v2 -e -t -ts 4 -O puqs sourcefile
        """;
  }

  @Override
  public List<String> switches() {
    return List.of(
        "-v1 -v2 -U -autogen -e -t -tm -tr -r -o -d3d -gl -srcd3d -srcgl -b -i -h".split(" "));
  }

  @Override
  public List<String> valued() {
    return List.of("-O", "-V", "-l", "-d", "-p", "-f", "-ts", "-td", "-E", "-log");
  }

  @Override
  public Path defaultTarget(Path source) {
    return AssetKind.hasXmlEnding(source.toString())
        ? new XmlConverter().defaultTarget(source)
        : source;
  }

  @Override
  public boolean writesXml(Asset source, Path target) {
    return AssetKind.hasXmlEnding(target.toString());
  }

  @Override
  public Asset change(Asset source, Flags flags, Diagnostics diagnostics) {
    if (flags.has("-i")) {
      throw new IllegalArgumentException(
          "there is no interactive mode; give the flags instead of -i");
    } else if (source.mesh().isEmpty()) {
      return source.with(XmlConverter.change(source.skeleton().orElseThrow(), flags));
    }
    Place place = source.places().file();
    Mesh old = source.mesh().orElseThrow();
    MeshVersion version = version(flags, old.storage().version());
    String packing = packing(flags, version);
    // Edge lists are built last, so no step before has to keep them up to date.
    Mesh mesh = MeshVersions.convert(old.withEdgeLists(List.of()), version, place, diagnostics);
    if (!old.storage().version().isV2() || !version.isV2()) {
      mesh = Tool.mapColours(mesh, column -> MeshUpgrader.colours(column, flags));
    }
    mesh = generated(mesh, flags, place, diagnostics);
    mesh = version.isV2() || flags.has("-r") ? mesh : Buffers.reorganise(mesh);
    mesh = packed(mesh, packing, place, diagnostics);
    mesh = flags.has("-b") ? mesh.refreshed() : mesh;
    mesh = version.isV2() || flags.has("-e") ? mesh : mesh.withFreshEdgeLists();
    return source.with(mesh.withStorage(mesh.storage().withByteOrder(flags.byteOrder())));
  }

  private static MeshVersion version(Flags flags, MeshVersion own) {
    boolean next = flags.choice("-V", "2.1", "1.10", "1.8", "1.7", "1.4", "1.0").equals("2.1");
    if (flags.has("-v2") && (flags.has("-v1") || !next)) {
      throw new IllegalArgumentException("-v2 goes with neither -v1 nor a -V other than 2.1");
    } else if (!next) {
      return MeshUpgrader.version(flags);
    }
    return flags.has("-v2") || (own.isV2() && !flags.has("-v1"))
        ? MeshVersion.V2_1
        : MeshVersion.V2_1_LEGACY;
  }

  private static String packing(Flags flags, MeshVersion version) {
    String letters = flags.text("-O").orElse("");
    if (!letters.matches("[puqsS]*")) {
      throw new IllegalArgumentException("-O takes letters of puqsS, not `" + letters + "`");
    } else if (flags
        .destination()
        .filter(to -> AssetKind.hasXmlEnding(to.toString()))
        .isPresent()) {
      // As in the real tool, since other readers of the XML would take a qtangent for a normal.
      return "";
    } else if (!version.isOgreNext() && !letters.matches("S*")) {
      throw new IllegalArgumentException("only version 2.1 holds what -O " + letters + " makes");
    }
    return letters;
  }

  private static Mesh generated(Mesh given, Flags flags, Place place, Diagnostics diagnostics) {
    boolean levels = flags.has("-autogen") || flags.number("-l", 0) >= 1;
    Mesh mesh = flags.has("-U") || flags.has("-t") || levels ? Packing.unpack(given) : given;
    mesh = flags.has("-t") ? MeshUpgrader.tangents(mesh, flags, place, diagnostics) : mesh;
    if (!levels) {
      return mesh;
    }
    return MeshUpgrader.levels(mesh, flags, mesh.storage().version())
        .apply(mesh.refreshed(), place, diagnostics)
        .orElse(mesh);
  }

  private static Mesh packed(Mesh mesh, String letters, Place place, Diagnostics diagnostics) {
    var parts = new HashSet<Packing.Part>();
    for (Packing.Part part : Packing.Part.values()) {
      if (letters.contains(part.name().substring(0, 1).toLowerCase(Locale.ROOT))) {
        parts.add(part);
      }
    }
    // The tool's manual recommends q for meshes without tangents too, where it does nothing.
    if (mesh.geometries().stream().noneMatch(QTangentColumns::canPack)) {
      parts.remove(Packing.Part.QTANGENTS);
    }
    Mesh packed = Packing.pack(mesh, parts, place, diagnostics).orElse(mesh);
    return letters.contains("S")
        ? packed.withStorage(packed.storage().withShadowBuffers(false))
        : packed;
  }
}
