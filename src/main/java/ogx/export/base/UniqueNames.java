package ogx.export.base;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * Hands out each name once. A name that is taken gets the suffix {@code _2}, {@code _3} and so on.
 */
public final class UniqueNames {
  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\uFFFE\\uFFFF]");

  /** What Windows refuses or a script misreads, raw bytes, and the dots that hide or climb. */
  private static final Pattern UNFIT_FOR_FILES =
      Pattern.compile("[\\p{Cc}\\p{Cs}\\uFFFE\\uFFFF/\\\\:*?\"<>|{};]|^[. $]|[. ]$");

  private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|com\\d|lpt\\d");

  /** In code points, of which each may take four of a file name's 255 bytes. */
  private static final int LONGEST_WIDE_STEM = 56;

  private static final int LONGEST_ASCII_STEM = 224;

  private final Set<String> taken = new HashSet<>();
  private final Map<String, Integer> lastSuffix = new HashMap<>();
  private final UnaryOperator<String> clean;
  private final UnaryOperator<String> fold;

  private UniqueNames(UnaryOperator<String> clean, UnaryOperator<String> fold) {
    this.clean = clean;
    this.fold = fold;
  }

  /** Names things inside a file. Binary files end a name at a line feed, so none is kept. */
  public static UniqueNames ofItems() {
    return new UniqueNames(name -> CONTROL.matcher(name).replaceAll("_"), name -> name);
  }

  /** Names files, so that they stay inside one folder and apart on any file system. */
  public static UniqueNames ofFiles() {
    return new UniqueNames(UniqueNames::fileStem, name -> name.toLowerCase(Locale.ROOT));
  }

  /** Keeps a name from being handed out, because something else has it. */
  public void reserve(String name) {
    taken.add(fold.apply(name));
  }

  /** Takes a name, or {@code fallback} for an empty one. */
  public String claim(String wanted, String fallback) {
    return claim(wanted, fallback, "");
  }

  /** Takes a name with an ending, which stays after any suffix. */
  public String claim(String wanted, String fallback, String ending) {
    return claim(wanted, fallback, ending, any -> false);
  }

  /** Does the same, but passes over some names, which stay free for others. */
  public String claim(String wanted, String fallback, String ending, Predicate<String> spared) {
    String stem = clean.apply(wanted.isEmpty() ? fallback : wanted);
    String name = stem + ending;
    while (spared.test(name) || !taken.add(fold.apply(name))) {
      name =
          stem + "_" + (lastSuffix.merge(fold.apply(stem + ending), 1, Integer::sum) + 1) + ending;
    }
    return name;
  }

  private static String fileStem(String name) {
    int longest = name.chars().allMatch(c -> c < 0x80) ? LONGEST_ASCII_STEM : LONGEST_WIDE_STEM;
    String cut =
        name.substring(
            0,
            name.offsetByCodePoints(0, Math.min(longest, name.codePointCount(0, name.length()))));
    String stem = UNFIT_FOR_FILES.matcher(cut).replaceAll("_");
    try {
      return Path.of(stem) + (DEVICE.matcher(stem).matches() ? "_" : "");
    } catch (InvalidPathException e) {
      // The locale's charset cannot spell it.
      return stem.replaceAll("\\P{ASCII}", "_");
    }
  }
}
