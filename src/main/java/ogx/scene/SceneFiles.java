package ogx.scene;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.FileNames;
import ogx.io.FolderListings;
import ogx.io.InputLog;
import ogx.io.Refusal;

/** Loads a scene file, and finds the files that it refers to. */
public final class SceneFiles {
  private static final long MAX_BYTES = 2_000_000_000L;

  private SceneFiles() {}

  public static byte[] bytes(Path file) throws IOException {
    checkSize(file);
    return Files.readAllBytes(file);
  }

  static void checkSize(Path file) throws IOException {
    if (Files.size(file) > MAX_BYTES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED, Place.of(file.toString()), "the file is larger than 2 GB");
    }
  }

  /** Undoes percent-encoding, which many exporters forget, so that a stray % stands for itself. */
  public static String unescape(String uri) {
    return uri.indexOf('%') < 0
        ? uri
        : URLDecoder.decode(
            uri.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B"), UTF_8);
  }

  /**
   * Finds a regular file by a path relative to the scene, or else by its bare name beside the
   * scene, in any letter case. An absolute path names its author's machine, and is not followed.
   */
  public static Optional<Path> find(Path scene, String reference) throws IOException {
    InputLog log = InputLog.current();
    String path = reference.replace('\\', '/');
    try {
      if (!path.startsWith("/") && !path.contains(":")) {
        Path file = scene.resolveSibling(path);
        if (isInput(file, log)) {
          return Optional.of(file);
        }
      }
    } catch (InvalidPathException e) {
      // The folders may be what this system cannot spell, so the bare name still has a chance.
    }
    return FolderListings.current()
        .find(scene.toAbsolutePath().resolveSibling(""), FileNames.baseName(path))
        .map(entry -> scene.resolveSibling(entry.getFileName()))
        .filter(file -> isInput(file, log));
  }

  private static boolean isInput(Path file, InputLog log) {
    if (log.hides(file)) {
      return false;
    }
    log.reads(file);
    return Files.isRegularFile(file);
  }
}
