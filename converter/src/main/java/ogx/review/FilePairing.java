package ogx.review;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ogx.diff.report.Pairing;
import ogx.io.FileNames;
import ogx.io.Sha256;
import ogx.resource.Resource;
import ogx.review.FilePair.Content;
import ogx.review.git.TreeEntry;
import org.jspecify.annotations.Nullable;

/**
 * Pairs files by path, then across binary and XML, by content, by name, and scripts by likeness.
 */
final class FilePairing {
  private static final double KEPT_SHARE = 0.5;
  private static final int TELLING_BYTES = 1 << 16;

  private final Map<TreeEntry, Object> digests = new HashMap<>();
  private final Map<TreeEntry, Set<String>> lines = new HashMap<>();

  /** Returns every file, changed or not, sorted by path. A changed zip adds its entries. */
  List<FilePair> pair(Snapshot before, Snapshot after) {
    var all = new ArrayList<>(pair(before.chosen(), after.chosen()));
    for (FilePair zip : List.copyOf(all)) {
      if (zip.kind() == Content.ZIP && !zip.sameBytes()) {
        all.addAll(
            pair(
                entries(before, zip.before(), zip.path()),
                entries(after, zip.after(), zip.path())));
      }
    }
    all.sort(Comparator.comparing(FilePair::path));
    return all;
  }

  static List<TreeEntry> entries(Snapshot side, @Nullable TreeEntry zip, String path) {
    return zip == null
        ? List.of()
        : side.resources().all().stream()
            .filter(file -> file.archive().filter(zip.file()::equals).isPresent())
            .map(
                file -> new TreeEntry(path + "/" + Snapshot.slashed(file.relative()), "", "", file))
            .toList();
  }

  private List<FilePair> pair(List<TreeEntry> before, List<TreeEntry> after) {
    var files =
        new Pairing<>(before, after)
            .by(TreeEntry::path)
            .by(entry -> FilePair.withoutXml(entry.path()).toLowerCase(Locale.ROOT))
            .by(entry -> entry.id().isEmpty() ? null : List.of(Content.of(entry), entry.id()))
            .by(
                entry ->
                    Content.of(entry) == Content.OTHER && !entry.id().isEmpty()
                        ? null
                        : List.of(Content.of(entry), digest(entry)))
            .by(
                entry ->
                    Content.of(entry) == Content.OTHER
                        ? null
                        : FilePair.withoutXml(FileNames.baseName(entry.path()))
                            .toLowerCase(Locale.ROOT))
            .byCost(this::unlikeness);
    var all = new ArrayList<FilePair>();
    files
        .pairs()
        .forEach(
            pair ->
                all.add(
                    new FilePair(
                        pair.before(), pair.after(), same(pair.before(), pair.after()), false)));
    files.removedItems().forEach(entry -> all.add(new FilePair(entry, null, false, false)));
    files.addedItems().forEach(entry -> all.add(new FilePair(null, entry, false, false)));
    return all;
  }

  boolean same(TreeEntry before, TreeEntry after) {
    boolean hashed = !before.id().isEmpty() && !after.id().isEmpty();
    return hashed ? before.id().equals(after.id()) : digest(before).equals(digest(after));
  }

  private Object digest(TreeEntry entry) {
    return digests.computeIfAbsent(entry, unused -> digest(entry.file()));
  }

  private static Object digest(Resource file) {
    MessageDigest digest = Sha256.start();
    try (InputStream in = file.open()) {
      in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException e) {
      // It then equals no other, and the comparison reports why it cannot be read.
      return new Object();
    }
  }

  private double unlikeness(TreeEntry before, TreeEntry after) {
    if (Content.of(before) != Content.SCRIPT || Content.of(after) != Content.SCRIPT) {
      return Double.POSITIVE_INFINITY;
    }
    Set<String> old = lines.computeIfAbsent(before, FilePairing::lines);
    Set<String> now = lines.computeIfAbsent(after, FilePairing::lines);
    double kept =
        old.stream().filter(now::contains).count() / (double) Math.max(old.size(), now.size());
    return kept >= KEPT_SHARE ? 1 - kept : Double.POSITIVE_INFINITY;
  }

  /** Returns a script's lines of two or more words, since all scripts share those of one. */
  private static Set<String> lines(TreeEntry script) {
    try (InputStream in = script.file().open()) {
      return new String(in.readNBytes(TELLING_BYTES), ISO_8859_1)
          .lines()
          .map(String::strip)
          .filter(line -> line.contains(" "))
          .collect(Collectors.toSet());
    } catch (IOException e) {
      return Set.of();
    }
  }
}
