package ogx.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.resource.ChangeSet;
import ogx.resource.Staging;

/** Writes a rule in the part of Make's syntax that Ninja and CMake read too. */
final class Depfile {
  /** What the three do not agree on how to escape. A file with such a name stands as its folder. */
  private static final String UNSPELLABLE = "(?s).*[\\p{Cc}\\\\:;=%|*?\\[\\]<>\"'`&^(){}].*";

  private Depfile() {}

  /** The file is its own rule's target, so it also serves as the time of the last build. */
  static void write(Path file, Collection<Path> inputs) throws IOException {
    Set<String> words = new TreeSet<>();
    for (Path input : inputs) {
      Path there = input.toAbsolutePath();
      while (there != null && (!Files.exists(there) || !canSpell(there))) {
        there = there.getParent();
      }
      if (there != null && !Nearness.absolute(there).equals(Nearness.absolute(file))) {
        words.add(
            word(there.toString().contains("..") ? Nearness.identity(there) : there.normalize()));
      }
    }
    var text = new StringBuilder(word(file)).append(':');
    words.forEach(word -> text.append(" \\\n  ").append(word));
    text.append('\n');
    // Without a rule of its own, a file that has been deleted would stop Make.
    words.forEach(word -> text.append(word).append(":\n"));
    try (Staging staging = Staging.sparingUnchanged()) {
      staging.add(new ChangeSet().write(file, Names.encode(text.toString())), new Diagnostics());
      staging.commit(new Diagnostics());
    }
    // Its own folder may be an input, and has just changed.
    Files.setLastModifiedTime(file, FileTime.from(Instant.now()));
  }

  private static boolean canSpell(Path path) {
    Path name = path.getFileName();
    Path folder = path.getParent();
    return name == null
        || (!name.toString().matches(UNSPELLABLE) && (folder == null || canSpell(folder)));
  }

  private static String word(Path path) {
    return path.toString()
        .replace(path.getFileSystem().getSeparator(), "/")
        .replace(" ", "\\ ")
        .replace("#", "\\#")
        .replace("$", "$$");
  }
}
