package ogx.review.git;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MergeCode;
import ogx.io.LfsPointer;
import ogx.merge.base.Sides;
import ogx.merge.text.LineMerge;
import ogx.resource.Resource;

/** What {@code git merge} passes to its driver: three temporary files, as git stores them. */
public final class MergeCall {
  private final String path;
  private final Sides<byte[]> contents;
  private final boolean inLfs;

  /** Reads the three versions of the file that has this path in the repository. */
  public MergeCall(String path, Path base, Path ours, Path theirs) throws IOException {
    this.path = path;
    var stored =
        new Sides<>(Files.readAllBytes(base), Files.readAllBytes(ours), Files.readAllBytes(theirs));
    contents =
        new Sides<>(content(stored.base()), content(stored.ours()), content(stored.theirs()));
    // If one side moved the file into LFS or out of it, the merged .gitattributes follows that
    // side.
    Sides<Boolean> pointer = stored.map(LfsPointer::isStartOf);
    inLfs = pointer.ours().equals(pointer.base()) ? pointer.theirs() : pointer.ours();
  }

  private byte[] content(byte[] stored) throws IOException {
    return LfsPointer.isStartOf(stored) ? LfsFilters.smudge(path, stored) : stored;
  }

  /** Returns the versions, with names such as {@code theirs/ship.mesh} for messages. */
  public Sides<Resource> versions() {
    return new Sides<>(
        version("base", contents.base()),
        version("ours", contents.ours()),
        version("theirs", contents.theirs()));
  }

  private Resource version(String role, byte[] bytes) {
    return GitTree.resource(role + "/" + path, () -> bytes);
  }

  /** Returns what git is to store for a merged file. */
  public byte[] toStore(byte[] merged) throws IOException {
    return inLfs ? LfsFilters.clean(path, merged) : merged;
  }

  /**
   * Merges a text that ogx cannot read as git alone would. Left as ours, with no markers, it would
   * look resolved, and adding it would drop their edits. A binary gives nothing.
   */
  public Optional<byte[]> mergeLines(int markerSize, Diagnostics diagnostics) {
    Sides<String> texts = contents.map(bytes -> new String(bytes, ISO_8859_1));
    if (Stream.of(texts.base(), texts.ours(), texts.theirs()).anyMatch(it -> it.contains("\0"))) {
      diagnostics.warning(
          MergeCode.MERGE_SIDE_EFFECT,
          Place.of(path),
          "it is left as ours, without any of their changes");
      return Optional.empty();
    }
    diagnostics.warning(
        MergeCode.MERGE_SIDE_EFFECT,
        Place.of(path),
        "it is merged line by line instead",
        "mend it, run `ogx check` on it, and `git add` it");
    String ourWay = LineMerge.merge(texts, (line, lines) -> lines.ours());
    String theirWay = LineMerge.merge(texts, (line, lines) -> lines.theirs());
    return Optional.of(LineMerge.marked(ourWay, theirWay, markerSize).getBytes(ISO_8859_1));
  }
}
