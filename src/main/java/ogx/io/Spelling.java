package ogx.io;

import java.util.Locale;
import java.util.Optional;

/** Suggests the word that a typo was meant to be. */
public final class Spelling {
  private static final int LONGEST_WORD = 100;

  private Spelling() {}

  /** Returns the hint "did you mean `y`?", or an empty string when no word is close. */
  public static String hint(String typed, Iterable<String> known) {
    return closest(typed, known).map(word -> "did you mean `" + word + "`?").orElse("");
  }

  /** Returns the first of the nearest words, if at most about a third of the letters differ. */
  public static Optional<String> closest(String typed, Iterable<String> known) {
    if (typed.length() > LONGEST_WORD) {
      return Optional.empty();
    }
    String lower = typed.toLowerCase(Locale.ROOT);
    int best = (typed.length() + 1) / 3 + 1;
    String closest = null;
    for (String word : known) {
      if (Math.abs(word.length() - typed.length()) < best) {
        int distance = distance(lower, word.toLowerCase(Locale.ROOT));
        if (distance < best) {
          best = distance;
          closest = word;
        }
      }
    }
    return Optional.ofNullable(closest);
  }

  /** Edit distance in which swapping two neighbours counts as one edit. */
  private static int distance(String a, String b) {
    int[][] edits = new int[a.length() + 1][b.length() + 1];
    for (int i = 0; i <= a.length(); i++) {
      for (int j = 0; j <= b.length(); j++) {
        if (i == 0 || j == 0) {
          edits[i][j] = i + j;
          continue;
        }
        int replace = edits[i - 1][j - 1] + (a.charAt(i - 1) == b.charAt(j - 1) ? 0 : 1);
        edits[i][j] = Math.min(replace, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && a.charAt(i - 1) == b.charAt(j - 2)
            && a.charAt(i - 2) == b.charAt(j - 1)) {
          edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
        }
      }
    }
    return edits[a.length()][b.length()];
  }
}
