package ogx.files.asset;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Pattern;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.MeshCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Source;
import ogx.xml.XmlOptions;
import ogx.xml.markup.XmlRewrite;

/**
 * The text in which a file is edited, and the way back from it. A mesh is edited as numbered XML.
 * Plain XML gets its numbers for that time only, and keeps its layout and comments.
 */
public final class NumberedDraft {
  private static final Pattern NUMBERS =
      Pattern.compile(
          "\\sogx:(?:number|next-\\w+|users|tight-bounds)\\s*=\\s*(?:\"[^\"<]*\"|'[^'<]*')");
  private static final String NAMESPACE = " xmlns:ogx=\"urn:ogx\"";

  private final byte[] original;
  private final Asset asset;
  private final XmlOptions options;

  public NumberedDraft(byte[] original, Asset asset, XmlOptions options) {
    this.original = original;
    this.asset = asset;
    this.options = options;
  }

  /** Returns the text to edit. */
  public byte[] open(Diagnostics diagnostics) throws IOException {
    if (!asset.isXml()) {
      return write(asset, true, diagnostics);
    } else if (!lendsNumbers()) {
      return original;
    }
    var ignored = new Diagnostics();
    byte[] plain = write(asset, false, ignored);
    byte[] numbered = write(asset, true, ignored);
    if (Arrays.equals(original, plain)) {
      return numbered;
    }
    byte[] draft = ignored.hasErrors() ? original : XmlRewrite.follow(original, plain, numbered);
    if (readsAs(draft, asset, ignored)) {
      return draft;
    }
    diagnostics.warning(
        ModifyCode.COMMENTS_DROPPED,
        asset.places().file(),
        "numbers do not fit into this XML as it is, so it is laid out anew, without comments");
    return numbered;
  }

  /** Returns what an XML file becomes, given the edited text and the asset that it holds. */
  public byte[] close(byte[] edited, Asset result, Diagnostics diagnostics) throws IOException {
    if (!lendsNumbers()) {
      return edited;
    }
    byte[] stripped = withoutNumbers(edited);
    var found = new Diagnostics();
    // Numbered XML may keep an outdated `vertexcount`, which in plain XML misleads other tools.
    if (readsAs(stripped, result, found) && staleCounts(found) <= staleCounts(diagnostics)) {
      return stripped;
    }
    byte[] fresh = write(result, false, diagnostics);
    if (diagnostics.hasErrors()) {
      return fresh;
    }
    // Start from the original, which keeps its own spelling of each value, unless there are
    // comments: only the edited text knows where those now belong.
    byte[] rewritten =
        XmlRewrite.comments(edited).isEmpty() && XmlRewrite.comments(original).isEmpty()
            ? XmlRewrite.follow(original, write(asset, false, new Diagnostics()), fresh)
            : XmlRewrite.follow(stripped, stripped, fresh);
    if (readsAs(rewritten, result, found)) {
      return rewritten;
    }
    diagnostics.warning(
        ModifyCode.COMMENTS_DROPPED,
        asset.places().file(),
        "the new indices do not fit into this XML as it is, so it is laid out anew, without comments");
    return fresh;
  }

  /** Returns whether the draft has numbers that the file does not. */
  public boolean lendsNumbers() {
    return asset.isXml() && asset.kind().isMesh() && !asset.places().isNumbered();
  }

  private byte[] withoutNumbers(byte[] xml) {
    Charset charset = XmlRewrite.charset(xml);
    String text = NUMBERS.matcher(new String(xml, charset)).replaceAll("");
    String undeclared = text.replace(NAMESPACE, "");
    boolean needed =
        undeclared.contains("ogx:")
            || new String(original, XmlRewrite.charset(original)).contains(NAMESPACE);
    return (needed ? text : undeclared).getBytes(charset);
  }

  private boolean readsAs(byte[] xml, Asset expected, Diagnostics found) throws IOException {
    Optional<Asset> read = Asset.read(Source.of("draft.xml", xml), options, found);
    return read.isPresent() && read.get().holdsSameAs(expected);
  }

  private static long staleCounts(Diagnostics found) {
    return found.all().stream()
        .filter(finding -> finding.code().equals(MeshCode.STALE_COUNT.id()))
        .mapToLong(Diagnostic::count)
        .sum();
  }

  private byte[] write(Asset model, boolean numbered, Diagnostics diagnostics) throws IOException {
    var out = new ByteArrayOutputStream();
    model.write(out, true, options.withNumbered(numbered), diagnostics);
    return out.toByteArray();
  }
}
