package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** Puts the entries of zips in temporary folders, since the scene readers follow paths on disk. */
final class UnpackedZips implements AutoCloseable, RigFlags.OnDisk {
  private static final long MOST_BYTES = 8L << 30;

  private final Map<Resource, Path> folders = new LinkedHashMap<>();
  private final Deque<Path> created = new ArrayDeque<>();

  /** Returns where a file is on disk. For an entry of a zip, all the others are around it. */
  @Override
  public Path onDisk(Resource file, Resources resources) throws IOException {
    Resource zip = file.archive().orElse(null);
    if (zip == null) {
      return file.path();
    }
    Path folder = folders.get(zip);
    if (folder == null) {
      folder = note(Files.createTempDirectory("ogx-zip-"));
      folders.put(zip, folder);
      unpack(zip, resources, folder);
    }
    return copyOf(file, zip, folder);
  }

  /** Returns a console whose reports name the zips, and not the temporary folders. */
  Console naming(Console console) {
    var err =
        new PrintStream(console.err(), true, UTF_8) {
          @Override
          public void print(String text) {
            String named = text;
            for (Map.Entry<Resource, Path> zip : folders.entrySet()) {
              named =
                  named.replace(
                      zip.getValue().toString(), Names.printable(zip.getKey().toString()));
            }
            super.print(named);
          }
        };
    return new Console(console.in(), console.out(), err, console.environment(), console.terminal());
  }

  private void unpack(Resource zip, Resources resources, Path folder) throws IOException {
    List<Resource> entries =
        resources.all().stream().filter(entry -> entry.archive().equals(Optional.of(zip))).toList();
    long size = 0;
    for (Resource entry : entries) {
      size += entry.size();
    }
    if (size > MOST_BYTES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          Place.of(zip.toString()),
          "it holds more than 8 GiB",
          "unpack it yourself");
    }
    for (Resource entry : entries) {
      Path copy = copyOf(entry, zip, folder);
      makeFolder(copy.resolveSibling(""));
      Files.write(note(copy), entry.readAllBytes());
    }
  }

  private static Path copyOf(Resource entry, Resource zip, Path folder) {
    Path copy = folder.resolve(zip.path().relativize(entry.path())).normalize();
    if (!copy.startsWith(folder)) {
      throw new Refusal(
          FileCode.MALFORMED, Place.of(entry.toString()), "its name leads out of the zip");
    }
    return copy;
  }

  private void makeFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      makeFolder(folder.resolveSibling(""));
      Files.createDirectory(note(folder));
    }
  }

  /** The JVM deletes in reverse order, also after Ctrl-C. */
  private Path note(Path path) {
    path.toFile().deleteOnExit();
    created.push(path);
    return path;
  }

  @Override
  public void close() throws IOException {
    for (Path path : created) {
      Files.deleteIfExists(path);
    }
  }
}
