package ogx.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MergeCode;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.files.asset.MergedXml;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.material.script.Limits;
import ogx.material.script.ScriptFiles;
import ogx.merge.MergeOptions;
import ogx.merge.MergeOptions.Preference;
import ogx.merge.Merged;
import ogx.merge.ThreeWay;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;
import ogx.transform.MeshVersions;
import ogx.xml.XmlOptions;

/** Merges three versions of a file: a mesh or skeleton in either form, or a script of any kind. */
public final class FileMerge {
  private final Version base;
  private final Version ours;
  private final Version theirs;
  private final XmlOptions xml;
  private final Diagnostics diagnostics;

  private static final class Version {
    final String name;
    final byte[] bytes;

    Version(Resource file) throws IOException {
      name = file.toString();
      bytes = file.readAllBytes();
    }

    boolean equalsBytes(Version other) {
      return Arrays.equals(bytes, other.bytes);
    }
  }

  private FileMerge(
      Resource base, Resource ours, Resource theirs, XmlOptions xml, Diagnostics diagnostics)
      throws IOException {
    this.base = new Version(base);
    this.ours = new Version(ours);
    this.theirs = new Version(theirs);
    this.xml = xml;
    this.diagnostics = diagnostics;
  }

  /**
   * Returns the merged file in our form, or nothing after an error. Open conflicts get markers in a
   * script or in XML, and our side in a binary. If one side changed nothing, the result is the
   * other side's bytes.
   *
   * @param base may be empty, if both sides added the file
   */
  public static Optional<Merged<byte[]>> merge(
      Resource base,
      Resource ours,
      Resource theirs,
      MergeOptions options,
      XmlOptions xml,
      Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var merge = new FileMerge(base, ours, theirs, xml, diagnostics);
          List<Version> versions = List.of(merge.base, merge.ours, merge.theirs);
          Merged<byte[]> merged =
              versions.stream().anyMatch(FileMerge::isAsset)
                  ? merge.assets(options)
                  : merge.scripts(options);
          for (String warning : merged.warnings()) {
            diagnostics.warning(MergeCode.MERGE_SIDE_EFFECT, Place.of(merge.ours.name), warning);
          }
          return merged;
        });
  }

  /** The content tells where the name does not, as in the files that git and editors make. */
  private static boolean isAsset(Version version) {
    String start = new String(version.bytes, 0, Math.min(64, version.bytes.length), UTF_8);
    return AssetKind.byName(version.name).isPresent()
        || start.matches("(?s)(\0\20|\20\0)\\[.*")
        || (!ScriptFiles.isAnyScript(version.name) && start.matches("(?s)\\W*<.*"));
  }

  private Merged<byte[]> scripts(MergeOptions options) throws IOException {
    Merged<String> merged = ThreeWay.mergeScripts(text(base), text(ours), text(theirs), options);
    return merged.withValue(Names.encode(merged.value()));
  }

  private static String text(Version version) throws IOException {
    String text = Limits.read(version.name, new ByteArrayInputStream(version.bytes), UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new Refusal(
          FileCode.BAD_ENCODING,
          Place.of(version.name),
          "it is no mesh or skeleton, and holds zero bytes, as UTF-16 and binary files do",
          "save a script as UTF-8 with no byte order mark");
    }
    return text;
  }

  private Merged<byte[]> assets(MergeOptions options) throws IOException {
    Asset our = read(ours);
    Asset their = read(theirs);
    Asset old = base.bytes.length > 0 ? read(base) : empty(our);
    for (Asset other : List.of(old, their)) {
      if (other.kind().isMesh() != our.kind().isMesh()) {
        throw new Refusal(
            MergeCode.UNLIKE_VERSIONS,
            other.places().file(),
            "it is a " + noun(other) + ", but " + ours.name + " is a " + noun(our));
      }
    }
    if (theirs.equalsBytes(base) || theirs.equalsBytes(ours)) {
      return Merged.of(ours.bytes);
    } else if (ours.equalsBytes(base) && their.isXml() == our.isXml()) {
      return Merged.of(theirs.bytes);
    }
    Merged<Asset> merged = models(old, our, their, options);
    if (!our.isXml()) {
      return merged.withValue(
          merged.value().holdsSameAs(our) ? ours.bytes : binary(merged.value()));
    }
    var text = new MergedXml(ours.bytes, our, xml, diagnostics);
    if (their.isXml()) {
      text.adoptComments(old.isXml() ? base.bytes : new byte[0], theirs.bytes);
    }
    return merged.withValue(
        merged.isClean()
            ? text.of(merged.value())
            : text.marked(
                merged.value(),
                models(old, our, their, options.withPreference(Preference.THEIRS)).value(),
                options.markerSize()));
  }

  /** Warnings about the inputs are left to {@code check}, or each would be told three times. */
  private Asset read(Version version) throws IOException {
    var found = new Diagnostics();
    Optional<Asset> asset = Asset.read(Source.of(version.name, version.bytes), xml, found);
    if (asset.isEmpty()) {
      found.all().forEach(diagnostics::add);
    }
    return asset.orElseThrow(Refusal::alreadyReported);
  }

  private static Asset empty(Asset like) {
    return like instanceof Asset.OfMesh mesh
        ? like.with(Mesh.of(List.of()).withStorage(mesh.model().storage()))
        : like.with(Skeleton.of(List.of()));
  }

  private static String noun(Asset asset) {
    return asset.kind().isMesh() ? "mesh" : "skeleton";
  }

  private Merged<Asset> models(Asset old, Asset our, Asset their, MergeOptions options) {
    if (our instanceof Asset.OfMesh mesh) {
      MeshVersion version = mesh.model().storage().version();
      Merged<Mesh> merged =
          ThreeWay.merge(
              inFormat(old, version, new Diagnostics()),
              mesh.model(),
              inFormat(their, version, diagnostics),
              options);
      return merged.withValue(our.with(merged.value()));
    }
    Merged<Skeleton> merged =
        ThreeWay.merge(
            old.skeleton().orElseThrow(),
            our.skeleton().orElseThrow(),
            their.skeleton().orElseThrow(),
            options);
    return merged.withValue(our.with(merged.value()));
  }

  /** What a conversion between v1 and v2 does to a mesh is no edit, so all three go through it. */
  private static Mesh inFormat(Asset asset, MeshVersion version, Diagnostics diagnostics) {
    Mesh mesh = asset.mesh().orElseThrow();
    return mesh.storage().version().isV2() == version.isV2()
        ? mesh
        : MeshVersions.convert(mesh, version, asset.places().file(), diagnostics);
  }

  private byte[] binary(Asset asset) throws IOException {
    var out = new ByteArrayOutputStream(ours.bytes.length);
    asset.write(out, false, xml, diagnostics);
    return out.toByteArray();
  }
}
