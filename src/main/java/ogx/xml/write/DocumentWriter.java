package ogx.xml.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.rules.WriteCheck;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Skeleton;
import ogx.xml.dialect.ExtensionWords;
import ogx.xml.dialect.NameSpelling;

/** Writes a whole document, declaring on its root only what its content turns out to need. */
public final class DocumentWriter {
  private final Charset charset;
  private final boolean plain;
  private final Place place;
  private final Diagnostics diagnostics;

  /** What plain XML loses is reported at the given place. */
  public DocumentWriter(Charset charset, boolean plain, Place place, Diagnostics diagnostics) {
    this.charset = new NameSpelling(charset, false).charset();
    this.plain = plain;
    this.place = place;
    this.diagnostics = diagnostics;
  }

  public void write(Mesh mesh, boolean numbered, OutputStream stream) throws IOException {
    Optional<Mesh> checked = WriteCheck.of(mesh, place, diagnostics);
    if (checked.isEmpty()) {
      return;
    }
    if (mesh.lod().filter(DocumentWriter::hasUndrawnIndices).isPresent()) {
      diagnostics.warning(
          MeshCode.IGNORED_DATA, place, "indices that no level of detail draws are dropped");
    }
    write(
        "mesh",
        new XmlMeshWriter(checked.get(), numbered && !plain ? NumberWriter.ON : NumberWriter.OFF),
        stream);
  }

  public void write(Skeleton skeleton, OutputStream stream) throws IOException {
    if (WriteCheck.passes(skeleton, place, diagnostics)) {
      write("skeleton", new XmlSkeletonWriter(skeleton), stream);
    }
  }

  private static boolean hasUndrawnIndices(Lod lod) {
    var drawn = new IdentityHashMap<Indices, BitSet>();
    for (Lod.Level level : lod.levels()) {
      if (level instanceof Lod.Generated generated) {
        generated
            .faces()
            .forEach(
                faces ->
                    drawn
                        .computeIfAbsent(faces.buffer(), unused -> new BitSet())
                        .set(faces.start(), faces.start() + faces.count()));
      }
    }
    return drawn.entrySet().stream()
        .anyMatch(buffer -> buffer.getValue().cardinality() < buffer.getKey().size());
  }

  private void write(String root, XmlOut.Content content, OutputStream stream) throws IOException {
    var outline =
        new XmlOut(OutputStream.nullOutputStream(), new NameSpelling(charset, false), plain, true);
    content.write(outline.start(root));
    boolean escapes = outline.needsEscapes();
    boolean foreign = !charset.equals(UTF_8);
    var out = new XmlOut(stream, new NameSpelling(charset, escapes && !plain), plain, false);
    out.ascii("<?xml version=\"1.0\" encoding=\"" + charset.name() + "\"?>\n").start(root);
    if (!plain && (escapes || foreign || !outline.extended().isEmpty())) {
      out.attribute("xmlns:ogx", ExtensionWords.NAMESPACE);
    }
    if (foreign && !plain) {
      out.attribute("ogx:name-charset", charset.name());
    }
    if (escapes) {
      out.extension(
          "name-escapes", "true", "the bytes of names that are no " + charset.name() + " text");
      diagnostics.report(
          Severity.NOTE,
          FileCode.BAD_ENCODING,
          place,
          "some names are no " + charset.name() + " text, so their bytes are spelled as \\xE9",
          "if you know their charset, name it with --encoding");
    }
    content.write(out);
    out.end().flush();
    if (plain) {
      out.extended()
          .forEach(
              what -> diagnostics.warning(MeshCode.PLAIN_LOSS, place, "plain XML loses " + what));
    }
  }

  /** Writes the root's attributes that say how the binary was stored. */
  static void storage(
      XmlOut out, Optional<String> olderVersion, ByteOrder order, List<String> quirks)
      throws IOException {
    if (olderVersion.isPresent()) {
      out.extension("version", olderVersion.get(), "the binary version " + olderVersion.get());
    }
    if (order == ByteOrder.BIG_ENDIAN) {
      out.extension("endian", "big", "the big-endian byte order");
    }
    if (!quirks.isEmpty()
        && out.extend("the binary's unusual storage, which changes nothing for the engine")) {
      out.name("ogx:quirks", String.join(" ", quirks));
    }
  }

  /** Opens an animation and its tracks, which meshes and skeletons spell alike. */
  static void startAnimation(XmlOut out, String name, float length, Optional<BaseKey> base)
      throws IOException {
    out.start("animation").name("name", name).number("length", length);
    if (base.isPresent()) {
      out.start("baseinfo")
          .name("baseanimationname", base.get().animation())
          .number("basekeyframetime", base.get().time())
          .end();
    }
    out.start("tracks");
  }
}
