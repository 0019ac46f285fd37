package ogx.files.asset;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Optional;
import ogx.binary.chunk.BinaryMeshReader;
import ogx.binary.chunk.BinaryMeshWriter;
import ogx.binary.chunk.BinarySkeletonReader;
import ogx.binary.chunk.BinarySkeletonWriter;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.io.LfsPointer;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.mesh.Mesh;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import ogx.xml.read.DocumentReader;
import ogx.xml.write.DocumentWriter;

/** A mesh or a skeleton, with the kind of file that it came from and the places of its parts. */
public sealed interface Asset {
  record OfMesh(Mesh model, boolean isXml, SourcePlaces places) implements Asset {
    @Override
    public void write(OutputStream out, boolean asXml, XmlOptions options, Diagnostics diagnostics)
        throws IOException {
      if (asXml) {
        xmlWriter(options, places, diagnostics).write(model, options.numbered(), out);
      } else {
        BinaryMeshWriter.write(model, out, places.file(), diagnostics);
      }
    }
  }

  record OfSkeleton(Skeleton model, boolean isXml, SourcePlaces places) implements Asset {
    @Override
    public void write(OutputStream out, boolean asXml, XmlOptions options, Diagnostics diagnostics)
        throws IOException {
      if (asXml) {
        xmlWriter(options, places, diagnostics).write(model, out);
      } else {
        BinarySkeletonWriter.write(model, out, places.file(), diagnostics);
      }
    }
  }

  /** Returns a mesh that came from no file; reports mention it by the given name. */
  static Asset of(Mesh mesh, String name) {
    return new OfMesh(mesh, false, new SourcePlaces(name));
  }

  static Asset of(Skeleton skeleton, String name) {
    return new OfSkeleton(skeleton, false, new SourcePlaces(name));
  }

  static Optional<Asset> read(Path file, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    try (Source source = Source.open(file)) {
      return read(source, options, diagnostics);
    }
  }

  static Optional<Asset> read(Resource file, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    if (file.file().isPresent()) {
      return read(file.file().get(), options, diagnostics);
    }
    try (InputStream in = file.open()) {
      return read(new Source(file.toString(), in, file.size()), options, diagnostics);
    }
  }

  /** Reads whichever of the four kinds the content is. The result is empty after an error. */
  static Optional<Asset> read(Source source, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    var places = new SourcePlaces(source.name());
    byte[] head = source.peek(LfsPointer.TELLING_BYTES);
    String start = new String(head, ISO_8859_1);
    if (start.startsWith("\0\20") || start.startsWith("\20\0")) {
      return start.startsWith("[S", 2)
          ? BinarySkeletonReader.read(source, places, diagnostics)
              .map(skeleton -> new OfSkeleton(skeleton, false, places))
          : BinaryMeshReader.read(source, places, diagnostics)
              .map(mesh -> new OfMesh(mesh, false, places));
    } else if (LfsPointer.isStartOf(head)) {
      diagnostics.error(
          FileCode.UNKNOWN_FORMAT, places.file(), LfsPointer.MESSAGE, LfsPointer.HINT);
    } else if (start.indexOf('<') >= 0
        || (head.length == LfsPointer.TELLING_BYTES && AssetKind.hasXmlEnding(source.name()))) {
      return new DocumentReader(source, options.encoding().orElse(null), places, diagnostics)
          .read(Object.class)
          .map(
              model ->
                  model instanceof Mesh mesh
                      ? new OfMesh(mesh, true, places)
                      : new OfSkeleton((Skeleton) model, true, places));
    } else {
      diagnostics.error(
          FileCode.UNKNOWN_FORMAT,
          places.file().atByte(0),
          start.isEmpty()
              ? "the file is empty"
              : "this is no Ogre mesh or skeleton, neither binary nor XML",
          start.isEmpty() ? "" : "for FBX, OBJ, glTF and other scenes, use `ogx export`");
    }
    return Optional.empty();
  }

  /** Returns whether it was read from XML. */
  boolean isXml();

  SourcePlaces places();

  default AssetKind kind() {
    return AssetKind.of(this instanceof OfMesh, isXml());
  }

  default Optional<Mesh> mesh() {
    return this instanceof OfMesh mesh ? Optional.of(mesh.model()) : Optional.empty();
  }

  default Optional<Skeleton> skeleton() {
    return this instanceof OfSkeleton skeleton ? Optional.of(skeleton.model()) : Optional.empty();
  }

  /** Returns whether two hold equal models, whatever files they came from. */
  default boolean holdsSameAs(Asset other) {
    return mesh().equals(other.mesh()) && skeleton().equals(other.skeleton());
  }

  /** Returns the options with which numbered XML stays numbered when it is written again. */
  default XmlOptions keepingNumbers(XmlOptions options) {
    return places().isNumbered() ? options.withNumbered(true) : options;
  }

  /** Returns a changed mesh under the same name. */
  default Asset with(Mesh mesh) {
    return new OfMesh(mesh, isXml(), places());
  }

  default Asset with(Skeleton skeleton) {
    return new OfSkeleton(skeleton, isXml(), places());
  }

  /** Writes either form, and warns of what it cannot hold. The stream is left open. */
  void write(OutputStream out, boolean asXml, XmlOptions options, Diagnostics diagnostics)
      throws IOException;

  /** Writes XML if the name ends in {@code .xml}, and else a binary. An error leaves no file. */
  default void write(Path file, XmlOptions options, Diagnostics diagnostics) throws IOException {
    plan(file, AssetKind.hasXmlEnding(file.toString()), options, diagnostics).commit(diagnostics);
  }

  /** Plans to write either form. XML takes the line ends of the file that it replaces. */
  default ChangeSet plan(Path file, boolean asXml, XmlOptions options, Diagnostics diagnostics) {
    ChangeSet.Content content = out -> write(out, asXml, options, diagnostics);
    return asXml ? new ChangeSet().writeText(file, content) : new ChangeSet().write(file, content);
  }

  private static DocumentWriter xmlWriter(
      XmlOptions options, SourcePlaces places, Diagnostics diagnostics) {
    return new DocumentWriter(
        options.encoding().orElse(UTF_8), options.plain(), places.file(), diagnostics);
  }
}
