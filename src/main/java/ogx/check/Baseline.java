package ogx.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.check.lint.Findings;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.FileCode;
import ogx.io.Names;
import ogx.io.Nearness;

/**
 * The findings that a project has accepted for now. An entry is a file, a code and the name that
 * the finding is about, with no line and no wording, so that it outlasts edits and releases.
 *
 * <pre>{@code
 * Files.writeString(file, Baseline.of(file, checker.checkAll()).toString());
 * List<Diagnostic> fresh = Baseline.read(file, diagnostics).orElseThrow().newAmong(checker.checkAll());
 * }</pre>
 */
public final class Baseline {
  private static final String SIGNATURE = "# ogx baseline ";
  private static final String HEADER = SIGNATURE + "1";
  private static final Pattern LINE =
      Pattern.compile("(?:\\./)?([^`]+): ([a-z0-9-]+)(?: `([^`]*)`)?(?: x([1-9]\\d{0,11}))?");

  private record Entry(String path, String code, String name) {
    @Override
    public String toString() {
      return (path.startsWith("#") || path.startsWith(" ") ? "./" : "")
          + path
          + ": "
          + code
          + (name.isEmpty() ? "" : " `" + name + "`");
    }
  }

  private final Path file;
  private final Path folder;
  private final Map<Entry, Long> counts =
      new TreeMap<>(
          Comparator.comparing(Entry::path).thenComparing(Entry::code).thenComparing(Entry::name));
  private final Map<Entry, Integer> lines = new HashMap<>();

  private Baseline(Path file) {
    this.file = file;
    this.folder = Nearness.absolute(file).resolveSibling("");
  }

  /** Records errors and warnings, with their paths relative to the file that will hold them. */
  public static Baseline of(Path file, List<Diagnostic> findings) {
    var baseline = new Baseline(file);
    findings.stream()
        .filter(finding -> finding.severity() != Severity.NOTE)
        .forEach(
            finding -> baseline.counts.merge(baseline.entry(finding), finding.count(), Long::sum));
    return baseline;
  }

  /** Reads a baseline. The result is empty if an error was reported. */
  public static Optional<Baseline> read(Path file, Diagnostics diagnostics) throws IOException {
    List<String> text = lines(file);
    Place place = Place.of(file.toString());
    if (text.isEmpty() || !text.get(0).equals(HEADER)) {
      boolean newer = !text.isEmpty() && text.get(0).startsWith(SIGNATURE);
      diagnostics.error(
          newer ? FileCode.UNSUPPORTED_VERSION : FileCode.UNKNOWN_FORMAT,
          place.atLine(1, 1),
          newer
              ? "this baseline is of a later release of ogx"
              : "this is no baseline, which is UTF-8 and starts with `" + HEADER + "`",
          newer ? "" : "write one with `ogx check --write-baseline`");
      return Optional.empty();
    }
    long errors = diagnostics.errorCount();
    var baseline = new Baseline(file);
    for (int index = 0; index < text.size(); index++) {
      String line = text.get(index);
      Matcher parts = LINE.matcher(line);
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      } else if (!parts.matches()) {
        diagnostics.error(
            FileCode.MALFORMED,
            place.atLine(index + 1, 1),
            "this line is no entry of a baseline",
            "an entry reads: media/a.material: missing-texture `wood.png`");
        continue;
      }
      var entry =
          new Entry(parts.group(1), parts.group(2), parts.group(3) == null ? "" : parts.group(3));
      baseline.counts.merge(
          entry, parts.group(4) == null ? 1 : Long.parseLong(parts.group(4)), Long::sum);
      baseline.lines.putIfAbsent(entry, index + 1);
    }
    return Optional.of(baseline).filter(unused -> diagnostics.errorCount() == errors);
  }

  /** Returns whether writing a baseline to a file would destroy nothing but another baseline. */
  public static boolean mayReplace(Path file) throws IOException {
    return !Files.isRegularFile(file)
        || lines(file).stream().limit(1).allMatch(first -> first.startsWith(SIGNATURE));
  }

  private static List<String> lines(Path file) throws IOException {
    String text = new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", "");
    return text.strip().isEmpty() ? List.of() : text.lines().map(String::strip).toList();
  }

  /** Returns how many findings it accepts. */
  public long size() {
    return counts.values().stream().mapToLong(Long::longValue).sum();
  }

  /**
   * Returns the findings that it does not accept. Of more than it has counted, those are the last.
   */
  public List<Diagnostic> newAmong(List<Diagnostic> findings) {
    var left = new HashMap<>(counts);
    var fresh = new ArrayList<Diagnostic>();
    for (Diagnostic finding : findings) {
      if (finding.severity() == Severity.NOTE
          || left.merge(entry(finding), -finding.count(), Long::sum) < 0) {
        fresh.add(finding);
      }
    }
    return fresh;
  }

  /**
   * Returns a note for each entry that is found less often now.
   *
   * @param checked tells by its absolute path whether a file was checked. The entries of another
   *     count as fixed only if the file is gone.
   */
  public List<Diagnostic> fixedAmong(List<Diagnostic> findings, Predicate<Path> checked) {
    Map<Entry, Long> now = of(file, findings).counts;
    Diagnostics notes = Diagnostics.unfolded();
    counts.forEach(
        (entry, count) -> {
          long left = now.getOrDefault(entry, 0L);
          if (left < count && pathOf(entry).filter(checked.or(Files::notExists)).isPresent()) {
            notes.report(
                Severity.NOTE,
                CheckCode.BASELINE_FIXED,
                Place.of(file.toString()).atLine(lines.getOrDefault(entry, 0), 0),
                (left == 0 ? "fixed" : (count - left) + " of " + count + " fixed") + ": " + entry,
                "");
          }
        });
    return notes.all();
  }

  /** A name that had to be escaped no longer says which file it is. */
  private Optional<Path> pathOf(Entry entry) {
    try {
      return Optional.of(folder.resolve(entry.path).normalize())
          .filter(unused -> !entry.path.contains("\\x"));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  private Entry entry(Diagnostic finding) {
    Path path = Nearness.absolute(folder.getFileSystem().getPath(finding.place().file()));
    boolean sameRoot = String.valueOf(path.getRoot()).equals(String.valueOf(folder.getRoot()));
    String relative = (sameRoot ? folder.relativize(path) : path).toString();
    return new Entry(
        Names.printable(relative.replace(folder.getFileSystem().getSeparator(), "/"))
            .replace("`", "\\x60"),
        finding.code(),
        Names.printable(Findings.subject(finding)));
  }

  /** Returns the text of its file: one sorted line for each entry. */
  @Override
  public String toString() {
    var text =
        new StringBuilder(HEADER)
            .append("\n# Findings that `ogx check` accepts. Remove a line when it is fixed.\n");
    counts.forEach(
        (entry, count) -> text.append(entry).append(count > 1 ? " x" + count : "").append('\n'));
    return text.toString();
  }
}
