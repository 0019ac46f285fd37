package ogx.files.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static ogx.io.Nearness.identity;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.FileNames;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.material.Imports;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.material.script.ScriptFiles;
import ogx.mesh.Mesh;
import ogx.resource.ChangeSet;
import ogx.xml.XmlOptions;

/** Decides when an output may replace the file that is there, so that nobody's work is lost. */
public final class Overwrites {
  private static final String FORCE_HINT = "to replace it, add --force";

  /** Past this many bytes, keeping a file in doubt is far cheaper than reading it. */
  private static final long LARGEST_STUDIED_XML = 16 << 20;

  private Overwrites() {}

  /**
   * Refuses to write a page, a GLB or the like over a mesh, a skeleton, a script or an image.
   *
   * @param what names the output, such as "the page"
   */
  public static void refuseAsset(Path target, String what) throws IOException {
    String name = String.valueOf(target.getFileName());
    boolean asset =
        AssetKind.byName(name).isPresent()
            || name.matches(
                "(?is).*\\.(material|program|particle|compositor|overlay|fontdef|scene|fbx|blend|dae|3ds|png|jpe?g|dds|tga|zip)");
    if (asset && holdsSomething(target)) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          Place.of(target.toString()),
          what + " would replace this asset",
          "name another file; " + FORCE_HINT);
    }
  }

  /**
   * Refuses an output that is plainly another asset, as when a shell pattern matches two files. An
   * earlier result of the same input may be replaced. For what could be either, it returns the
   * reason for a backup.
   *
   * @param source the input's file, which for a standard stream does not exist
   */
  public static Optional<String> refuseAnother(
      Path source, Asset input, Path target, Asset result, XmlOptions options) throws IOException {
    boolean namesake = AssetKind.stem(source).equalsIgnoreCase(AssetKind.stem(target));
    boolean beside =
        identity(source.resolveSibling("")).equals(identity(target.resolveSibling("")));
    Optional<AssetKind> kind = AssetKind.byName(target.toString());
    if (kind.isEmpty()) {
      refuseAsset(target, "its output");
    }
    if (!holdsSomething(target) || (namesake && beside)) {
      return Optional.empty();
    }
    // An input that was saved after its last result may have become anything.
    boolean revised = !Files.isRegularFile(source) || isNewer(source, target);
    boolean maybeGlobbed = beside && AssetKind.byName(source.toString()).equals(kind);
    Optional<String> doubt = Optional.of("it may be another asset than " + source);
    if (!maybeGlobbed && isHugeXml(target)) {
      return doubt.filter(unused -> !revised && !namesake);
    }
    Optional<Asset> there = Asset.read(target, options, new Diagnostics());
    if (there.isEmpty()) {
      return doubt.filter(unused -> maybeGlobbed);
    } else if (agree(there.get(), result)) {
      return Optional.empty();
    }
    Kinship kin = Kinship.of(there.get(), input, result);
    boolean related = kin.names() || (kin.shape() && !maybeGlobbed);
    // `ogx modify *.mesh` with two matches names the second as the output by accident.
    // So a neighbour of the same kind needs stronger signs of being an earlier result.
    boolean own =
        maybeGlobbed
            ? kin.shape() || (revised && kin.outline())
            : revised || kin.shape() || kin.outline();
    if ((related && own) || (namesake && (revised || related))) {
      return Optional.empty();
    } else if (related && (!maybeGlobbed || revised || kin.outline())) {
      return doubt;
    }
    throw new Refusal(
        FileCode.OUTPUT_CLASH,
        input.places().file(),
        "its output would replace "
            + target
            + ", which is another "
            + (there.get().kind().isMesh() ? "mesh" : "skeleton"),
        "for several inputs, use --out-dir; " + FORCE_HINT);
  }

  /**
   * Refuses to write a merge over a file of another kind, or over one that has nothing in common
   * with our version or with the result. An earlier merge, with or without markers, may be
   * replaced.
   */
  public static void refuseUnmerged(Path ours, byte[] merged, Path target, XmlOptions options)
      throws IOException {
    if (!holdsSomething(target)) {
      return;
    }
    var ignored = new Diagnostics();
    String name = target.toString();
    boolean another;
    if (AssetKind.byName(name).isPresent()) {
      Optional<Asset> there = Asset.read(target, options, ignored);
      Optional<Asset> input = Asset.read(ours, options, ignored);
      Optional<Asset> result =
          Asset.read(Source.of(name, merged), options, ignored).or(() -> input);
      another =
          there.isPresent()
              && input
                  .flatMap(our -> result.map(whole -> Kinship.of(there.get(), our, whole)))
                  .filter(kin -> kin.names() || kin.shape())
                  .isEmpty();
    } else if (FileNames.ending(target).equals(FileNames.ending(ours))) {
      Set<String> there = materialsIn(name, Files.readAllBytes(target));
      another =
          !there.isEmpty()
              && Collections.disjoint(there, materialsIn(name, merged))
              && Collections.disjoint(there, materialsIn(name, Files.readAllBytes(ours)));
    } else {
      // A version from a pipe or a temporary file has no ending to go by.
      another = false;
      if (AssetKind.byName(ours.toString()).isPresent()
          || ScriptFiles.isAnyScript(ours.toString())) {
        refuseAsset(target, "the merge");
      }
    }
    if (another) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          Place.of(name),
          "the merge would replace this file, which has nothing in common with " + ours,
          "name another file; " + FORCE_HINT);
    }
  }

  private static Set<String> materialsIn(String name, byte[] script) throws IOException {
    return MaterialScript.resolve(
            new ScriptText(name, Names.decode(script)), Imports.none(), new Diagnostics())
        .materials()
        .stream()
        .map(Material::name)
        .collect(Collectors.toSet());
  }

  private static boolean isHugeXml(Path file) throws IOException {
    return AssetKind.hasXmlEnding(file.toString()) && Files.size(file) > LARGEST_STUDIED_XML;
  }

  /**
   * Refuses to export over the mesh of another scene of the same name. A scene that is older than
   * the mesh cannot have changed since, so if the mesh is its own, the shape is the same.
   */
  public static void refuseAnotherScene(Path scene, Path target, Mesh mesh, ChangeSet changes)
      throws IOException {
    if (!holdsSomething(target) || isNewer(scene, target)) {
      return;
    }
    Asset result = Asset.of(mesh, scene.toString());
    Optional<Kinship> kin =
        Asset.read(target, XmlOptions.defaults(), new Diagnostics())
            .filter(there -> !agree(there, result))
            .map(there -> Kinship.of(there, result, result))
            .filter(found -> !found.shape() && !(found.names() && found.outline()));
    if (kin.isPresent() && !kin.get().names()) {
      throw new Refusal(
          FileCode.OUTPUT_CLASH,
          result.places().file(),
          "its output would replace " + target + ", which is another mesh",
          "export both scenes in one run, or rename one; " + FORCE_HINT);
    } else if (kin.isPresent()) {
      changes.keepBackup(target, "it may be the mesh of another scene than " + scene);
    }
  }

  private static boolean isNewer(Path file, Path other) throws IOException {
    return Files.getLastModifiedTime(file).compareTo(Files.getLastModifiedTime(other)) > 0;
  }

  /**
   * Plans a backup of XML that holds an edit which was never compiled: it is newer than its binary,
   * and says something else.
   */
  public static void keepEditedXml(Path xml, Path binary, XmlOptions options, ChangeSet changes) {
    changes.guard(
        xml,
        () ->
            holdsSomething(xml)
                    && Files.isRegularFile(binary)
                    && isNewer(xml, binary)
                    && (isHugeXml(xml) || !isTextOf(binary, xml, options))
                ? Optional.of("it is newer than " + binary + " and differs from it")
                : Optional.empty());
  }

  /** Does the same for XML whose binary lies beside it. */
  public static void keepEditedXml(Path xml, XmlOptions options, ChangeSet changes) {
    if (AssetKind.hasXmlEnding(xml.toString())) {
      keepEditedXml(xml, xml.resolveSibling(FileNames.stem(xml)), options, changes);
    }
  }

  /** Compares what the two say, so that neither the version nor plain XML counts as an edit. */
  private static boolean isTextOf(Path binary, Path xml, XmlOptions options) throws IOException {
    var ignored = new Diagnostics();
    Optional<Asset> compiled = Asset.read(binary, options, ignored);
    if (compiled.isEmpty()) {
      return false;
    }
    String text = Files.readString(xml, ISO_8859_1).replace("\r\n", "\n");
    for (boolean plain : List.of(false, true)) {
      var written = new ByteArrayOutputStream();
      compiled.get().write(written, true, options.withPlain(plain), ignored);
      if (written.toString(ISO_8859_1).equals(text)) {
        return true;
      }
    }
    Optional<Asset> edited = Asset.read(xml, options, ignored);
    return edited.isPresent() && !text.contains("<!--") && agree(edited.get(), compiled.get());
  }

  private static boolean agree(Asset first, Asset second) {
    if (first instanceof Asset.OfMesh one && second instanceof Asset.OfMesh other) {
      return one.model().withStorage(other.model().storage()).equals(other.model());
    }
    return first instanceof Asset.OfSkeleton one
        && second instanceof Asset.OfSkeleton other
        && one.model().withStorage(other.model().storage()).equals(other.model());
  }

  private static boolean holdsSomething(Path file) throws IOException {
    return Files.isRegularFile(file) && Files.size(file) > 0;
  }
}
