package ogx.io;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Finds the entries of folders in any letter case. Each folder is listed once, so make one for a
 * run. Threads may share it.
 */
public final class FolderListings {
  private static final ThreadLocal<FolderListings> CURRENT = new ThreadLocal<>();

  private final Map<Path, Map<String, List<Path>>> listings = new ConcurrentHashMap<>();

  /** Returns the listings of this thread's run, or else new ones. */
  public static FolderListings current() {
    return Objects.requireNonNullElseGet(CURRENT.get(), FolderListings::new);
  }

  /** Lends these listings to a scene's reader, which reaches for files from deep inside. */
  public <T> T during(Refusal.Work<T, IOException> work) throws IOException {
    CURRENT.set(this);
    try {
      return work.run();
    } finally {
      CURRENT.remove();
    }
  }

  /** Returns the entry of that exact name, or else the first that differs only in letter case. */
  public Optional<Path> find(Path folder, String name) {
    InputLog.current().looksFor(folder, name);
    List<Path> matches =
        listings.computeIfAbsent(folder, FolderListings::list).getOrDefault(fold(name), List.of());
    return matches.stream()
        .filter(match -> name.equals(String.valueOf(match.getFileName())))
        .findFirst()
        .or(() -> matches.stream().findFirst());
  }

  private static Map<String, List<Path>> list(Path folder) {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(Predicate.not(InputLog.current()::hides))
          .sorted()
          .collect(Collectors.groupingBy(child -> fold(String.valueOf(child.getFileName()))));
    } catch (IOException | UncheckedIOException e) {
      // What cannot be listed holds nothing, and the missing file is what gets reported.
      return Map.of();
    }
  }

  private static String fold(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
