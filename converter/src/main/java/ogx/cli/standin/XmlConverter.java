package ogx.cli.standin;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.mesh.ElementType;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Semantic;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonStorage;
import ogx.transform.Buffers;
import ogx.transform.Extremes;
import ogx.transform.Keys;
import ogx.transform.MeshVersions;

/** Stands in for {@code OgreXMLConverter}. */
final class XmlConverter implements Tool {
  static final String NAME = "OgreXMLConverter";

  @Override
  public String help() {
    return """
        Usage: OgreXMLConverter [options] sourcefile [destfile]

          Converts a mesh or skeleton from XML to binary, or back. This is ogx's stand-in.

        -v             Print the version of Ogre whose tool this follows
        -h             Print this help
        -merge n0[,n1] Append UV set n1 (default n0 + 1) to UV set n0
        -o             Keep repeated keys and tracks that do nothing
        -E endian      Write big, little or native (default) byte order
        -x num         Give each submesh up to num extremes
        -d3d -gl -byte Accepted; as in Ogre 14, colours are always bytes in RGBA order
        -q             Print only problems
        -log filename  Where to write the log (default OgreXMLConverter.log)
        destfile       Default: sourcefile without .xml, or with it
        """;
  }

  @Override
  public List<String> switches() {
    return List.of("-v", "-h", "-o", "-q", "-d3d", "-gl", "-byte");
  }

  @Override
  public List<String> valued() {
    return List.of("-merge", "-E", "-x", "-log");
  }

  @Override
  public Path defaultTarget(Path source) {
    String name = source.toString();
    return Path.of(
        AssetKind.hasXmlEnding(name)
            ? name.substring(0, name.length() - ".xml".length())
            : name + ".xml");
  }

  @Override
  public boolean writesXml(Asset source, Path target) {
    return !source.kind().isXml();
  }

  @Override
  public Asset change(Asset source, Flags flags, Diagnostics diagnostics) {
    if (!source.isXml()) {
      return source;
    } else if (source.mesh().isPresent()) {
      return source.with(change(source.mesh().get(), flags, source.places().file(), diagnostics));
    }
    return source.with(change(source.skeleton().orElseThrow(), flags));
  }

  static Skeleton change(Skeleton skeleton, Flags flags) {
    return (flags.has("-o") ? skeleton : Keys.dropRepeats(skeleton))
        .withStorage(SkeletonStorage.DEFAULT.withByteOrder(flags.byteOrder()));
  }

  private static Mesh change(Mesh source, Flags flags, Place place, Diagnostics diagnostics) {
    Mesh v1 = MeshVersions.convert(source, MeshVersion.V1_100, place, diagnostics);
    Mesh mesh = Tool.mapColours(v1, column -> Tool.as(ElementType.UBYTE4_NORM, column));
    boolean coloured =
        mesh.geometries().stream()
            .anyMatch(
                geometry ->
                    geometry
                        .find(Semantic.DIFFUSE)
                        .or(() -> geometry.find(Semantic.SPECULAR))
                        .isPresent());
    if (coloured && (flags.has("-d3d") || flags.has("-gl"))) {
      diagnostics.note(
          ModifyCode.AS_IN_OGRE_14,
          place,
          "as in Ogre 14, colours are written as RGBA bytes; OgreMeshUpgrader's -d3d and -gl convert them");
    }
    Matcher sets =
        Pattern.compile("(\\d{1,4})(?:,(\\d{1,4}))?").matcher(flags.text("-merge").orElse("0,0"));
    if (!sets.matches()) {
      throw new IllegalArgumentException("-merge takes one UV set or two, such as 0,1");
    }
    int kept = Integer.parseInt(sets.group(1));
    int appended = sets.group(2) == null ? kept + 1 : Integer.parseInt(sets.group(2));
    if (kept != appended) {
      mesh = Buffers.joinUvSets(mesh, kept, appended, place, diagnostics).orElse(mesh);
    }
    int extremes = (int) Math.min(flags.number("-x", 0), Extremes.MAX_POINTS);
    return (extremes > 0 ? Extremes.generate(mesh, extremes) : mesh)
        .withStorage(MeshStorage.DEFAULT.withByteOrder(flags.byteOrder()));
  }
}
