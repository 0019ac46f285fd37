package ogx.cli.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeSet;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Place;
import ogx.io.Names;

/** The source lines that findings point at. Each file is read once, and only as far as needed. */
final class Excerpts {
  /** How much of a long line is shown on each side of the caret. */
  private static final int REACH = 70;

  private final Map<Place, String> lines = new HashMap<>();

  Excerpts(List<Diagnostic> findings) {
    var wanted = new HashMap<String, TreeSet<Integer>>();
    findings.stream()
        .map(Diagnostic::place)
        .filter(place -> place.line() > 0)
        .forEach(
            place ->
                wanted.computeIfAbsent(place.file(), unused -> new TreeSet<>()).add(place.line()));
    wanted.forEach(this::read);
  }

  private void read(String file, SortedSet<Integer> wanted) {
    // A pipe has been read already, and opening it again would wait for ever.
    try (BufferedReader in =
        Files.isRegularFile(Path.of(file))
            ? Files.newBufferedReader(Path.of(file), ISO_8859_1)
            : new BufferedReader(Reader.nullReader())) {
      String line = in.readLine();
      // Lines cannot be told apart byte by byte in UTF-16.
      for (int number = 1;
          line != null && line.indexOf('\0') < 0 && number <= wanted.last();
          number++, line = in.readLine()) {
        if (wanted.contains(number)) {
          lines.put(
              Place.of(file).atLine(number, 0),
              Names.decode(line.getBytes(ISO_8859_1)).replace("\uFEFF", ""));
        }
      }
    } catch (IOException | InvalidPathException e) {
      wanted.forEach(number -> lines.remove(Place.of(file).atLine(number, 0)));
    }
  }

  /** Returns the line with a caret under the column, or nothing if there is no such line. */
  String show(Place place) {
    String line = lines.get(place.atLine(place.line(), 0));
    if (line == null) {
      return "";
    }
    int column = Math.min(Math.max(0, place.column() - 1), line.length());
    String before =
        column > REACH ? "..." + line.substring(column - REACH, column) : line.substring(0, column);
    String after =
        line.length() - column > REACH
            ? line.substring(column, column + REACH) + "..."
            : line.substring(column);
    String number = Integer.toString(place.line());
    return "  "
        + number
        + " | "
        + shown(before + after).stripTrailing()
        + "\n  "
        + " ".repeat(number.length())
        + " | "
        + " ".repeat(width(shown(before)))
        + "^\n";
  }

  private static String shown(String text) {
    return Names.printable(text.replace("\t", "    "));
  }

  /** Terminals give two cells to the characters of East Asian scripts. */
  private static int width(String text) {
    return text.codePoints()
        .map(c -> (c >= 0x2E80 && c <= 0xD7A3) || (c >= 0xFF01 && c <= 0xFF60) ? 2 : 1)
        .sum();
  }
}
