package ogx.review;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import ogx.files.asset.AssetKind;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.material.script.ScriptFiles;

/**
 * A file on disk or in a commit.
 *
 * @param path below its tree's root, with forward slashes
 * @param id git's hash of the content, or empty on disk
 */
public record Entry(String path, String id, Refusal.Work<Source, IOException> content) {
  private static final List<String> IMAGES =
      List.of(".png", ".jpg", ".jpeg", ".tga", ".dds", ".bmp", ".gif");

  public static Entry of(String path, Path file) {
    return new Entry(path, "", () -> Source.open(file));
  }

  /** Returns a temporary file of git's, which reports call by the path that it stands for. */
  public static Entry standIn(String path, Path file) {
    return new Entry(
        path,
        "",
        () -> {
          Source source = Source.open(file);
          return new Source(path, source.stream(), source.size());
        });
  }

  /** Returns the last part of a path in lower case, by which Ogre finds a file. */
  static String key(String path) {
    return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1)
        .toLowerCase(Locale.ROOT);
  }

  boolean isScript() {
    return ScriptFiles.isScript(path);
  }

  boolean isImage() {
    return IMAGES.stream().anyMatch(key(path)::endsWith);
  }

  boolean isReviewed() {
    return isScript() || isImage() || AssetKind.byName(path).isPresent();
  }

  public byte[] bytes() throws IOException {
    try (Source source = content.run()) {
      return source.stream().readAllBytes();
    }
  }

  /** Returns a hash of the content, which is comparable among entries of one origin. */
  String digest() {
    if (!id.isEmpty()) {
      return id;
    }
    try (Source source = content.run()) {
      var digest = MessageDigest.getInstance("SHA-256");
      source.stream().transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), digest));
      return HexFormat.of().formatHex(digest.digest());
    } catch (IOException | NoSuchAlgorithmException e) {
      // It then equals no other, and the comparison reports why it cannot be read.
      return UUID.randomUUID().toString();
    }
  }
}
