package ogx.files.asset;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.MergeCode;
import ogx.diff.Diff;
import ogx.io.Plural;
import ogx.io.Source;
import ogx.merge.base.Sides;
import ogx.merge.text.LineMerge;
import ogx.xml.XmlOptions;
import ogx.xml.markup.XmlRewrite;

/** Writes a merged mesh or skeleton as our XML with only the changes made, so its layout stays. */
public final class MergedXml {
  private final byte[] ours;
  private final XmlOptions options;
  private final Diagnostics diagnostics;

  /** The text to change, and what it says. */
  private byte[] start;

  private Asset startModel;
  private List<String> theirComments = List.of();

  public MergedXml(byte[] ours, Asset model, XmlOptions options, Diagnostics diagnostics) {
    this.ours = ours;
    this.options = model.keepingNumbers(options);
    this.diagnostics = diagnostics;
    start = ours;
    startModel = model;
  }

  /** Starts from a merge by lines if they changed comments, which no model holds. */
  public void adoptComments(byte[] base, byte[] theirs) throws IOException {
    List<String> old = XmlRewrite.comments(base);
    List<String> now = XmlRewrite.comments(theirs);
    if (now.equals(old)) {
      return;
    }
    var known = new HashSet<>(old);
    theirComments = now.stream().filter(comment -> !known.contains(comment)).toList();
    Sides<String> texts = new Sides<>(base, ours, theirs).map(MergedXml::decode);
    byte[] merged =
        LineMerge.merge(LineMerge.withOurLineEnds(texts), (line, lines) -> lines.ours())
            .getBytes(XmlRewrite.charset(ours));
    Optional<Asset> model = read(merged);
    if (model.isPresent()) {
      start = merged;
      startModel = model.get();
    }
  }

  /** Returns the text of a merged model. */
  public byte[] of(Asset merged) throws IOException {
    byte[] text = changedTo(merged);
    var kept = new HashSet<>(XmlRewrite.comments(text));
    long lost = theirComments.stream().filter(comment -> !kept.contains(comment)).count();
    if (lost > 0) {
      warn(Plural.count(lost, "comment", "comments") + " of theirs found no place in the merge");
    }
    return text;
  }

  /** Returns the text with markers around what differs between the merges that each side wins. */
  public byte[] marked(Asset ourWay, Asset theirWay, int markerSize) throws IOException {
    byte[] first = of(ourWay);
    return LineMerge.marked(decode(first), decode(changedTo(theirWay)), markerSize)
        .getBytes(XmlRewrite.charset(first));
  }

  private byte[] changedTo(Asset merged) throws IOException {
    if (merged.holdsSameAs(startModel)) {
      return start;
    }
    byte[] before = write(startModel, new Diagnostics());
    byte[] after = write(merged, diagnostics);
    if (Arrays.equals(start, before) || diagnostics.hasErrors()) {
      return after;
    }
    byte[] text = XmlRewrite.follow(start, before, after);
    if (read(text).filter(model -> meanTheSame(model, merged)).isPresent()) {
      return text;
    }
    warn("the merge does not fit into our XML as it is, so it is laid out anew, without comments");
    boolean crlf = decode(ours).contains("\r\n");
    return crlf ? decode(after).replace("\n", "\r\n").getBytes(XmlRewrite.charset(after)) : after;
  }

  private static boolean meanTheSame(Asset a, Asset b) {
    if (a.holdsSameAs(b)) {
      return true;
    } else if (a instanceof Asset.OfMesh mesh) {
      return Diff.of(mesh.model(), b.mesh().orElseThrow()).sameMeaning();
    }
    return Diff.of(a.skeleton().orElseThrow(), b.skeleton().orElseThrow()).sameMeaning();
  }

  private void warn(String message) {
    diagnostics.warning(MergeCode.MERGE_SIDE_EFFECT, startModel.places().file(), message);
  }

  private Optional<Asset> read(byte[] text) throws IOException {
    String name = startModel.places().file().file();
    return Asset.read(Source.of(name, text), options, new Diagnostics());
  }

  private byte[] write(Asset asset, Diagnostics findings) throws IOException {
    var out = new ByteArrayOutputStream(ours.length);
    asset.write(out, true, options, findings);
    return out.toByteArray();
  }

  private static String decode(byte[] xml) {
    return new String(xml, XmlRewrite.charset(xml));
  }
}
