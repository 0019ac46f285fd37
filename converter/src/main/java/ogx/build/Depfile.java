package ogx.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.resource.ChangeSet;
import ogx.resource.Staging;

/** Writes a rule in the part of Make's syntax that Ninja and CMake read too. */
final class Depfile {
  /** What the three do not agree on how to escape. To Make, {@code a(b)} is in an archive. */
  private static final Pattern UNSPELLABLE =
      Pattern.compile("[\\p{Cc}\\\\:;=%|*?\\[\\]<>\"'`&^#]|\\)$");

  private Depfile() {}

  /** The file is its own rule's target, so it also serves as the time of the last build. */
  static void write(Path file, Collection<Path> inputs) throws IOException {
    Set<String> words = new TreeSet<>();
    for (Path input : inputs) {
      Path there = input.toAbsolutePath();
      while (there != null && !Files.exists(there)) {
        there = there.getParent();
      }
      if (there != null && !Nearness.absolute(there).equals(Nearness.absolute(file))) {
        Path plain = there.toString().contains("..") ? Nearness.identity(there) : there.normalize();
        // A file that never exists makes the rule run each time, and ogx then looks for itself.
        words.add(canSpell(plain) ? word(plain) : word(file) + ".always");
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
    return StreamSupport.stream(path.spliterator(), false)
        .noneMatch(name -> UNSPELLABLE.matcher(name.toString()).find());
  }

  private static String word(Path path) {
    return path.toString()
        .replace(path.getFileSystem().getSeparator(), "/")
        .replace(" ", "\\ ")
        .replace("#", "\\#")
        .replace("$", "$$");
  }
}
