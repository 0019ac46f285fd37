package ogx.files.asset;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.io.LayoutStyle;
import ogx.io.Names;
import ogx.io.SourceText;
import ogx.material.script.Limits;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptLayout;
import ogx.material.script.SyntaxTree;
import ogx.resource.ChangeSet;
import ogx.resource.ChangeSet.Content;
import ogx.resource.Resource;
import ogx.scene.dotscene.SceneDocument;
import ogx.xml.XmlOptions;
import ogx.xml.markup.XmlLayout;

/**
 * Lays out scripts, dotScene files, and the XML of meshes and skeletons.
 *
 * @param sceneCharset that of a dotScene file which declares none
 */
public record FileLayout(LayoutStyle style, XmlOptions xml, Charset sceneCharset) {
  /** As {@code ogx export} writes a scene. */
  private static final String SCENE_INDENT = "    ";

  /** A shorter file is held in memory, and must still have the same bytes when it is replaced. */
  private static final int HELD_BYTES = 1 << 20;

  /** Plans to lay out a file in place. The result is empty if it is laid out, or has errors. */
  public Optional<ChangeSet> plan(Resource input, Diagnostics diagnostics) throws IOException {
    var changes = new ChangeSet().watch(input.path());
    boolean script = ScriptFiles.isAnyScript(input.name());
    Resource old = input;
    // Long XML is read again for each pass, but a pipe can be read only once.
    if (script || !Files.isRegularFile(input.path()) || input.size() < HELD_BYTES) {
      try (InputStream in = input.open()) {
        byte[] bytes =
            script ? Names.encode(Limits.read(input.toString(), in, UTF_8)) : in.readAllBytes();
        changes = new ChangeSet().watch(input.path(), bytes);
        old = Resource.of(input.path(), input.relative(), () -> bytes);
      }
    }
    Optional<Content> tidy = format(old, script, diagnostics);
    if (tidy.isEmpty() || isSame(old, tidy.get())) {
      return Optional.empty();
    } else if (input.file().isEmpty()) {
      changes.holdBack(Place.of(input.toString()), "it lies in a zip", "unpack the zip first");
    } else {
      changes.write(input.path(), tidy.get());
    }
    return Optional.of(changes);
  }

  /** Returns nothing after an error. Warnings are the business of {@code check}. */
  public Optional<Content> format(Resource input, boolean script, Diagnostics diagnostics)
      throws IOException {
    String name = input.toString();
    var found = new Diagnostics();
    Content tidy = null;
    if (script) {
      var text = new SourceText(name, Names.decode(input.readAllBytes()));
      SyntaxTree tree = SyntaxTree.parse(text, found);
      if (!found.hasErrors()) {
        tidy = out -> out.write(Names.encode(ScriptLayout.format(tree, style)));
      }
    } else if (SceneDocument.isScene(name)) {
      if (SceneDocument.read(name, input.readAllBytes(), sceneCharset, found).isPresent()) {
        tidy = out -> XmlLayout.format(input::open, style.orIndent(SCENE_INDENT), out);
      }
    } else {
      Optional<Asset> asset = Asset.read(input, xml, found);
      if (asset.isPresent() && asset.get().kind().isXml()) {
        tidy = out -> XmlLayout.format(input::open, style, out);
      } else if (asset.isPresent()) {
        found.error(
            FileCode.UNKNOWN_FORMAT,
            Place.of(name),
            "a binary file has no layout",
            "`ogx convert` turns it into XML");
      }
    }
    found.all().stream()
        .filter(finding -> finding.severity() == Severity.ERROR)
        .forEach(diagnostics::add);
    return Optional.ofNullable(tidy);
  }

  /** Returns whether a file already has some content. */
  public static boolean isSame(Resource old, Content tidy) throws IOException {
    try (InputStream in = old.open()) {
      tidy.writeTo(new Matching(in));
      return in.read() < 0;
    } catch (Matching.Mismatch e) {
      return false;
    }
  }

  /** Takes the bytes that a stream holds, and stops the writer at the first that differ. */
  private static final class Matching extends OutputStream {
    private static final class Mismatch extends IOException {
      private static final long serialVersionUID = 1;
    }

    private final InputStream expected;

    Matching(InputStream expected) {
      this.expected = expected;
    }

    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value});
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      byte[] old = new byte[length];
      int count = expected.readNBytes(old, 0, length);
      if (!Arrays.equals(old, 0, count, bytes, offset, offset + length)) {
        throw new Mismatch();
      }
    }
  }
}
