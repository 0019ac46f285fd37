package ogx.refactor;

import static java.nio.charset.StandardCharsets.UTF_16;

import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import ogx.io.Names;
import ogx.resource.Mention;
import ogx.resource.Resource;

/**
 * Finds which of many names stand in a program's source, in one pass over it. It errs towards
 * finding: letter case is ignored, and so is whether a name stands in a string or a comment.
 */
final class SourceSearch {
  private static final int SNIFFED_BYTES = 8000;

  /** From each text that counts as a mention to the names that it stands for. */
  private final Map<String, Set<String>> spellings = new HashMap<>();

  /** The lengths of those texts, by their first word. */
  private final Map<String, Set<Integer>> lengths = new HashMap<>();

  private final Set<String> found = new HashSet<>();

  /** A file's name is also found without its ending if it is quoted, as code often adds that. */
  SourceSearch(List<Mention> definitions) {
    for (Mention definition : definitions) {
      String name = definition.name();
      add(name, name);
      if (definition.kind().isFile()) {
        String stem = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        add('"' + stem + '"', name);
        add('\'' + stem + '\'', name);
      }
    }
  }

  private void add(String spelling, String name) {
    String lower = spelling.toLowerCase(Locale.ROOT);
    if (!lower.isEmpty()) {
      spellings.computeIfAbsent(lower, unused -> new HashSet<>()).add(name);
      lengths
          .computeIfAbsent(lower.substring(0, endOfWord(lower, 0)), unused -> new HashSet<>())
          .add(lower.length());
    }
  }

  /** Searches a file, unless it is binary. */
  void search(Resource file) throws IOException {
    try (InputStream in = file.open()) {
      byte[] start = in.readNBytes(SNIFFED_BYTES);
      boolean wide = start.length > 1 && start[0] == (byte) 0xFF && start[1] == (byte) 0xFE;
      if (wide) {
        search(new String(file.readAllBytes(), UTF_16));
      } else if (Names.decode(start).indexOf('\0') < 0) {
        search(Names.decode(file.readAllBytes()));
      }
    }
  }

  private void search(String source) {
    String text = source.toLowerCase(Locale.ROOT);
    for (int at = 0; at < text.length(); at = endOfWord(text, at)) {
      for (int length : lengths.getOrDefault(text.substring(at, endOfWord(text, at)), Set.of())) {
        int end = at + length;
        if (end == text.length()
            || (end < text.length() && !(isInWord(text, end - 1) && isInWord(text, end)))) {
          found.addAll(spellings.getOrDefault(text.substring(at, end), Set.of()));
        }
      }
    }
  }

  boolean hasFound(String name) {
    return found.contains(name);
  }

  /** A word is a run of letters, digits and underscores, or any one other character. */
  private static int endOfWord(String text, int start) {
    int end = start + 1;
    while (isInWord(text, start) && end < text.length() && isInWord(text, end)) {
      end++;
    }
    return end;
  }

  private static boolean isInWord(String text, int at) {
    return Character.isLetterOrDigit(text.charAt(at)) || text.charAt(at) == '_';
  }
}
