package ogx.resource;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.SoftReference;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipInputStream;
import ogx.io.LfsPointer;
import ogx.io.ZipNames;

/** The files in one zip. */
final class ZipEntries {
  /** Deflate packs no tighter, so a larger stated size is false and must not be allocated. */
  private static final long GREATEST_RATIO = 1032;

  private static final int MAX_BYTES_IN_MEMORY = 1 << 30;

  private final Resource zip;
  private final List<Resource> entries = new ArrayList<>();

  /** Opening reads the whole directory, so the file stays open until the collector closes it. */
  private SoftReference<ZipFile> opened = new SoftReference<>(null);

  private SoftReference<Map<String, byte[]>> unpacked = new SoftReference<>(null);

  private ZipEntries(Resource zip) {
    this.zip = zip;
  }

  /** Lists a zip's files in sorted order, less hidden ones. */
  static List<Resource> list(Resource zip) throws IOException {
    try (InputStream in = zip.open()) {
      if (LfsPointer.isStartOf(in.readNBytes(LfsPointer.TELLING_BYTES))) {
        throw new FileSystemException(
            zip.toString(), null, LfsPointer.MESSAGE + "; " + LfsPointer.HINT);
      }
    }
    var listing = new ZipEntries(zip);
    try {
      if (zip.file().isPresent()) {
        listing.addFromDirectory();
      } else {
        listing.addFromStream();
      }
    } catch (ZipException | IllegalArgumentException e) {
      throw new FileSystemException(zip.toString(), null, "it is damaged (" + e.getMessage() + ")");
    }
    listing.entries.sort(Comparator.comparing(Resource::toString));
    return listing.entries;
  }

  private void addFromDirectory() throws IOException {
    for (ZipEntry entry : file().stream().toList()) {
      add(
          entry,
          new Resource.Store() {
            @Override
            public InputStream open() throws IOException {
              return file().getInputStream(entry);
            }

            @Override
            public long size() throws IOException {
              return Math.min(entry.getSize(), GREATEST_RATIO * zip.size());
            }
          });
    }
  }

  private void addFromStream() throws IOException {
    try (InputStream in = zip.open()) {
      // ZipInputStream takes whatever is no zip for one without entries.
      if (!new String(in.readNBytes(2), ISO_8859_1).equals("PK")) {
        throw new ZipException("it does not begin as a zip does");
      }
    }
    for (String name : unpacked().keySet()) {
      add(
          new ZipEntry(name),
          new Resource.Fetched(() -> unpacked().getOrDefault(name, new byte[0])));
    }
  }

  /** A zip in a commit can only be read from its start, so all its entries are unpacked at once. */
  private synchronized Map<String, byte[]> unpacked() throws IOException {
    Map<String, byte[]> contents = unpacked.get();
    if (contents == null) {
      contents = new HashMap<>();
      int room = MAX_BYTES_IN_MEMORY;
      try (var in = new ZipInputStream(zip.open(), ISO_8859_1)) {
        for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
          byte[] bytes = in.readNBytes(room);
          if (in.read() >= 0) {
            throw new FileSystemException(
                zip.toString(), null, "it unpacks to over 1 GiB, the limit for a zip in a commit");
          }
          room -= bytes.length;
          contents.put(entry.getName(), bytes);
        }
      }
      unpacked = new SoftReference<>(contents);
    }
    return contents;
  }

  private synchronized ZipFile file() throws IOException {
    ZipFile file = opened.get();
    if (file == null) {
      file = new ZipFile(zip.path().toFile(), ISO_8859_1);
      opened = new SoftReference<>(file);
    }
    return file;
  }

  private void add(ZipEntry entry, Resource.Store store) {
    if (!entry.isDirectory()) {
      relativePath(entry.getName())
          .ifPresent(
              relative ->
                  entries.add(
                      new Resource(
                          zip.path().resolve(relative),
                          relative,
                          zip.group(),
                          List.of(zip, relative),
                          store,
                          zip)));
    }
  }

  /** Drops the steps that lead up or to a root, since output paths are made from the result. */
  private Optional<Path> relativePath(String stored) {
    var steps = new ArrayList<String>();
    for (String step : ZipNames.decode(stored).split("[/\\\\:]", -1)) {
      if (!List.of("", ".", "..").contains(step)) {
        if (step.startsWith(".") || step.equals("__MACOSX")) {
          return Optional.empty();
        }
        steps.add(step);
      }
    }
    try {
      return Optional.of(zip.path().getFileSystem().getPath(String.join("/", steps)))
          .filter(path -> !steps.isEmpty());
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
