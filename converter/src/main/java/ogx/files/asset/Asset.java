package ogx.files.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import ogx.binary.chunk.BinaryMeshReader;
import ogx.binary.chunk.BinaryMeshWriter;
import ogx.binary.chunk.BinarySkeletonReader;
import ogx.binary.chunk.BinarySkeletonWriter;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.AtomicFiles;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import ogx.xml.read.DocumentReader;
import ogx.xml.write.DocumentWriter;

/** A mesh or a skeleton, with the kind of file that it came from and the places of its parts. */
public final class Asset {
  private static final int SNIFFED_BYTES = 64;

  private final Object model;
  private final boolean xml;
  private final SourcePlaces places;

  private Asset(Object model, boolean xml, SourcePlaces places) {
    this.model = model;
    this.xml = xml;
    this.places = places;
  }

  /** Returns a mesh that came from no file; reports mention it by the given name. */
  public static Asset of(Mesh mesh, String name) {
    return new Asset(mesh, false, new SourcePlaces(name));
  }

  public static Asset of(Skeleton skeleton, String name) {
    return new Asset(skeleton, false, new SourcePlaces(name));
  }

  public static Optional<Asset> read(Path file, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    try (Source source = Source.open(file)) {
      return read(source, options, diagnostics);
    }
  }

  public static Optional<Asset> read(Resource file, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    if (file.file().isPresent()) {
      return read(file.path(), options, diagnostics);
    }
    try (Source source = new Source(file.toString(), file.open(), file.size())) {
      return read(source, options, diagnostics);
    }
  }

  /** Reads whichever of the four kinds the content is. The result is empty after an error. */
  public static Optional<Asset> read(Source source, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    var places = new SourcePlaces(source.name());
    String start = new String(source.peek(SNIFFED_BYTES), ISO_8859_1);
    if (start.startsWith("\0\20") || start.startsWith("\20\0")) {
      Optional<?> model =
          start.startsWith("[S", 2)
              ? BinarySkeletonReader.read(source, places, diagnostics)
              : BinaryMeshReader.read(source, places, diagnostics);
      return model.map(value -> new Asset(value, false, places));
    } else if (start.indexOf('<') >= 0
        || (start.length() == SNIFFED_BYTES
            && AssetKind.hasXmlEnding(source.name())
            && !isLfsPointer(start))) {
      return new DocumentReader(source, options.encoding().orElse(null), places, diagnostics)
          .read(Object.class)
          .map(value -> new Asset(value, true, places));
    }
    String what =
        start.isEmpty()
            ? "the file is empty"
            : isLfsPointer(start)
                ? "this is a Git LFS pointer, not the file itself"
                : "this is no Ogre mesh or skeleton, neither binary nor XML";
    diagnostics.error(
        FileCode.UNKNOWN_FORMAT,
        places.file().atByte(0),
        what,
        isLfsPointer(start)
            ? "run `git lfs pull`"
            : start.isEmpty() ? "" : "for FBX, OBJ, glTF and other scenes, use `ogx export`");
    return Optional.empty();
  }

  private static boolean isLfsPointer(String start) {
    return start.startsWith("version ") && start.contains("git-lfs");
  }

  public AssetKind kind() {
    return AssetKind.of(model instanceof Mesh, xml);
  }

  public SourcePlaces places() {
    return places;
  }

  public Optional<Mesh> mesh() {
    return model instanceof Mesh mesh ? Optional.of(mesh) : Optional.empty();
  }

  public Optional<Skeleton> skeleton() {
    return model instanceof Skeleton skeleton ? Optional.of(skeleton) : Optional.empty();
  }

  /** Returns a changed mesh under the same name. */
  public Asset with(Mesh mesh) {
    return new Asset(mesh, xml, places);
  }

  public Asset with(Skeleton skeleton) {
    return new Asset(skeleton, xml, places);
  }

  /** Writes a file atomically: XML if its name ends in {@code .xml}, and binary otherwise. */
  public void write(Path file, XmlOptions options, Diagnostics diagnostics) throws IOException {
    AtomicFiles.write(
        file, out -> write(out, AssetKind.hasXmlEnding(file.toString()), options, diagnostics));
  }

  /** Writes either form, and warns of what it cannot hold. The stream is left open. */
  public void write(OutputStream out, boolean asXml, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    Place place = places.file();
    if (asXml) {
      var writer =
          new DocumentWriter(options.encoding().orElse(UTF_8), options.plain(), place, diagnostics);
      if (model instanceof Mesh mesh) {
        writer.write(mesh, out);
      } else {
        writer.write((Skeleton) model, out);
      }
    } else if (model instanceof Mesh mesh) {
      BinaryMeshWriter.write(mesh, out, place, diagnostics);
    } else {
      BinarySkeletonWriter.write((Skeleton) model, out, place, diagnostics);
    }
  }
}
