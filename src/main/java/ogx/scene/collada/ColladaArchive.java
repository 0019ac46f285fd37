package ogx.scene.collada;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.FileNames;
import ogx.io.Refusal;
import ogx.io.ZipNames;
import ogx.scene.SceneFiles;

/**
 * A {@code .zae} file: a zip that holds a scene, its images, and a manifest that names the scene.
 */
final class ColladaArchive {
  private static final long FREE_BYTES = 64 << 20;
  private static final long BYTES_PER_BYTE = 200;
  private static final long MAX_BYTES = 2_000_000_000L;

  /** By path, in any letter case. */
  private final Map<String, byte[]> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

  private final String scenePath;

  ColladaArchive(Path file, Diagnostics diagnostics) throws IOException {
    Place place = Place.of(file.toString());
    long room = Math.min(MAX_BYTES, FREE_BYTES + BYTES_PER_BYTE * Files.size(file));
    try (var zip = new ZipFile(file.toFile(), ISO_8859_1)) {
      for (ZipEntry entry : zip.stream().toList()) {
        byte[] bytes = zip.getInputStream(entry).readNBytes((int) room + 1);
        room -= bytes.length;
        if (room < 0) {
          throw new Refusal(
              FileCode.LIMIT_EXCEEDED, place, "the archive unpacks to far more than its size");
        }
        entries.put(ZipNames.decode(entry.getName()), bytes);
      }
    } catch (ZipException e) {
      throw new Refusal(FileCode.MALFORMED, place, "this is no sound zip: " + e.getMessage());
    }
    byte[] manifest = entries.get("manifest.xml");
    String named =
        manifest == null ? "" : ColladaParser.parse(manifest, UTF_8, place, diagnostics).value();
    scenePath =
        Stream.concat(
                Stream.of(SceneFiles.unescape(named.replaceAll("^\\./|#.*", "")))
                    .filter(entries::containsKey),
                entries.keySet().stream().filter(path -> path.matches("(?i)(?!__MACOSX/).*\\.dae")))
            .findFirst()
            .orElseThrow(
                () -> new Refusal(FileCode.MALFORMED, place, "the archive holds no .dae file"));
  }

  byte[] scene() {
    return Objects.requireNonNull(entries.get(scenePath));
  }

  /** Finds an image by its path from the scene, or else by its bare name. */
  Optional<byte[]> image(String path) {
    String folder = scenePath.substring(0, scenePath.lastIndexOf('/') + 1);
    return Optional.ofNullable(entries.get(folder + path.replaceFirst("^\\./", "")))
        .or(
            () ->
                entries.keySet().stream()
                    .filter(
                        other ->
                            FileNames.baseName(other).equalsIgnoreCase(FileNames.baseName(path)))
                    .findFirst()
                    .map(entries::get));
  }
}
