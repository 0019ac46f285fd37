package ogx.xml.read;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringTokenizer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Floats;
import ogx.io.Spelling;
import org.jspecify.annotations.Nullable;

/**
 * Parses every number, flag and word. JAXB would read {@code 1 2} as 12 and Ogre {@code 1,5} as 1,
 * both in silence. After an error a method returns a harmless value, so that reading goes on.
 */
final class AttributeValues {
  private static final int LONGEST_SHOWN = 40;
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d++\\.?\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
  private static final Pattern NAN =
      Pattern.compile("(?i)([+-]?)nan(?:\\((?:0x(\\p{XDigit}{1,6})|\\w*)\\))?");
  private static final List<String> TRUE = List.of("true", "yes", "on", "1", "1.0");
  private static final List<String> FALSE = List.of("false", "no", "off", "0", "0.0", "none");

  /** Ogre gives these their default when they are empty. An empty coordinate stays an error. */
  private static final Set<String> DEFAULT_IF_EMPTY =
      Set.of(
          "basekeyframetime",
          "blendmode",
          "fromdepthsquared",
          "id",
          "operationtype",
          "scale",
          "strategy",
          "vertexcount");

  private final Diagnostics diagnostics;
  private final Set<Place> excused = new HashSet<>();
  private int reportCount;

  AttributeValues(Diagnostics diagnostics) {
    this.diagnostics = diagnostics;
  }

  void report(Severity severity, Code code, Place place, String message, String hint) {
    reportCount++;
    diagnostics.report(severity, code, place, message, hint);
  }

  /** Returns how often something was said. The tuned path repeats only rows that were silent. */
  int reportCount() {
    return reportCount;
  }

  /** Spares an element further reports of what it lacks, which would only repeat a typo. */
  void excuse(Place element) {
    excused.add(element);
  }

  void missing(Place place, String owner, String what) {
    if (!excused.contains(place)) {
      report(
          Severity.ERROR,
          MeshCode.MISSING_VALUE,
          place,
          owner + " has no " + what,
          "add it; ogx invents no value");
    }
  }

  float real(String text, String attribute, Place place) {
    double value = precise(text, attribute, place);
    if (Double.isFinite(value) && Float.isInfinite((float) value)) {
      report(
          Severity.ERROR,
          MeshCode.VALUE_OUT_OF_RANGE,
          place,
          said(attribute, text) + ", which no 32-bit float can hold",
          "");
    }
    return Floats.narrow(value);
  }

  double precise(String text, String attribute, Place place) {
    String word = text.strip();
    Matcher decimal = DECIMAL.matcher(word);
    if (decimal.matches()) {
      return Double.parseDouble(word);
    }
    Matcher nan = NAN.matcher(word);
    if (nan.matches()) {
      int payload = nan.group(2) == null ? 0 : Integer.parseInt(nan.group(2), 16) & 0x7FFFFF;
      return Floats.widen(
          Float.intBitsToFloat(
              (nan.group(1).equals("-") ? 0xFF800000 : 0x7F800000)
                  | (payload == 0 ? Floats.QUIET_NAN : payload)));
    } else if (word.matches("(?i)[+-]?inf(inity)?")) {
      return word.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    } else if (decimal.lookingAt()
        && word.substring(decimal.end()).matches("[fF]|#(INF|IND|[QS]NAN)\\d*")) {
      // A C literal, or what old Microsoft libraries print for a number that is not finite.
      report(
          Severity.WARNING,
          MeshCode.BAD_NUMBER,
          place,
          said(attribute, word) + ", which is read as " + decimal.group() + ", as in Ogre",
          "");
      return Double.parseDouble(decimal.group());
    }
    String mended = word.replace(',', '.').replace('\u2212', '-');
    report(
        Severity.ERROR,
        MeshCode.BAD_NUMBER,
        place,
        said(attribute, word) + ", which is not a number",
        DECIMAL.matcher(mended).matches()
            ? "did you mean `" + mended + "`?"
            : "write one number, such as 1.75 or -2e-3");
    return 0;
  }

  long whole(String text, String attribute, long min, long max, Place place) {
    String word = text.strip();
    double value =
        DECIMAL.matcher(word).matches()
            ? Double.parseDouble(word)
            : word.matches("0[xX]\\p{XDigit}{1,8}") ? (double) Long.decode(word) : Double.NaN;
    if (value != Math.rint(value)) {
      report(
          Severity.ERROR,
          MeshCode.BAD_NUMBER,
          place,
          said(attribute, word) + ", which is not a whole number",
          "write one whole number, such as 12");
    } else if (value < (double) min || value > (double) max) {
      report(
          Severity.ERROR,
          MeshCode.VALUE_OUT_OF_RANGE,
          place,
          said(attribute, word) + ", but the allowed range is " + min + ".." + max,
          "");
    } else {
      if (value >= 8 && word.startsWith("0") && Character.isDigit(word.charAt(1))) {
        report(
            Severity.WARNING,
            MeshCode.READ_DIFFERENTLY,
            place,
            said(attribute, word) + ", which ogx reads as decimal and Ogre as octal",
            "remove the leading zero");
      }
      return (long) value;
    }
    return Math.max(min, 0);
  }

  /** Returns whether an attribute of the outline says no more than if it were left out. */
  static boolean meansAbsent(String attribute, String text) {
    if (attribute.startsWith("texture_coord") || attribute.equals("tangent_dimensions")) {
      // Exporters write "", "0" or "False" for the size of what a buffer does not have.
      return text.isBlank() || FALSE.contains(text.strip().toLowerCase(Locale.ROOT));
    }
    return text.isBlank() && DEFAULT_IF_EMPTY.contains(attribute);
  }

  /** An absent or empty flag is false. */
  boolean flag(@Nullable String text, String attribute, Place place) {
    String word = text == null ? "" : text.strip().toLowerCase(Locale.ROOT);
    if (!word.isEmpty() && !TRUE.contains(word) && !FALSE.contains(word)) {
      String hint = Spelling.hint(word, List.of("true", "false"));
      report(
          Severity.ERROR,
          MeshCode.BAD_VALUE,
          place,
          said(attribute, word) + ", which is neither true nor false",
          hint);
      return hint.contains("true");
    }
    return TRUE.contains(word);
  }

  /** Returns the choice that a word names, in any letter case. */
  <T> Optional<T> choice(
      String text, String attribute, List<T> choices, Function<T, String> wordOf, Place place) {
    for (T choice : choices) {
      if (wordOf.apply(choice).equalsIgnoreCase(text.strip())) {
        if (!wordOf.apply(choice).equals(text)) {
          report(
              Severity.WARNING,
              MeshCode.READ_DIFFERENTLY,
              place,
              said(attribute, text) + ", but Ogre knows only `" + wordOf.apply(choice) + "`",
              "");
        }
        return Optional.of(choice);
      }
    }
    List<String> known = choices.stream().map(wordOf).toList();
    String hint = Spelling.hint(text, known);
    report(
        Severity.ERROR,
        MeshCode.BAD_VALUE,
        place,
        said(attribute, text) + ", which is not allowed there",
        hint.isEmpty()
            ? "it takes "
                + String.join(", ", known.subList(0, Math.min(6, known.size())))
                + (known.size() > 6 ? " and more" : "")
            : hint);
    return Optional.empty();
  }

  /** Splits a value at white space. */
  static List<String> words(@Nullable String text) {
    var words = new ArrayList<String>();
    for (var tokens = new StringTokenizer(text == null ? "" : text); tokens.hasMoreTokens(); ) {
      words.add(tokens.nextToken());
    }
    return words;
  }

  static String shown(String text) {
    return text.length() > LONGEST_SHOWN ? text.substring(0, LONGEST_SHOWN) + "..." : text;
  }

  private static String said(String attribute, String text) {
    return "`" + attribute + "` is \"" + shown(text) + "\"";
  }
}
