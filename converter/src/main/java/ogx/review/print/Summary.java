package ogx.review.print;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import ogx.diagnostic.Place;
import ogx.diff.Change;
import ogx.diff.Change.Kind;
import ogx.diff.report.Phrases;
import ogx.io.FileNames;
import ogx.review.FileChange;

/** The lines of a review, grouped as a person reads them. */
final class Summary {
  /** The most lines of one group; {@code --verbose} shows all. */
  static final int SHORT = 40;

  private static final int MOST_ALIKE = 3;
  private static final Set<String> SHADERS =
      Set.of(
          "glsl", "glsles", "hlsl", "cg", "metal", "vert", "frag", "geom", "comp", "vs", "fs", "ps",
          "vp", "fp", "asm", "any");

  /** One line, what follows from it, and the items behind it. */
  record Line(Kind kind, String text, List<String> effects, List<String> details) {}

  /** A file, or many files, with its lines. */
  record Group(String title, List<Line> lines) {
    List<Line> shown(boolean verbose) {
      if (verbose || lines.size() <= SHORT) {
        return lines;
      }
      var shown = new ArrayList<>(lines.subList(0, SHORT - 1));
      String rest =
          "and " + Phrases.count(lines.size() - shown.size()) + " more; --verbose lists them";
      shown.add(new Line(Kind.CHANGED, rest, List.of(), List.of()));
      return shown;
    }
  }

  private record Told(FileChange file, Change change) {}

  /** The files with changes of their own, by path. */
  final Map<FileChange, Group> files = new LinkedHashMap<>();

  /** The changes that many files share. */
  final List<Group> repeated = new ArrayList<>();

  /** The files that ogx does not read, as one group or none. */
  final List<Group> unknown = new ArrayList<>();

  /** The changes of order and storage alone. */
  final List<Group> harmless = new ArrayList<>();

  private final Map<List<Object>, Integer> frequency = new HashMap<>();

  Summary(List<FileChange> all) {
    var alike = new LinkedHashMap<List<Object>, List<Told>>();
    List<FileChange> known = all.stream().filter(FileChange::isKnown).toList();
    for (FileChange file : known) {
      for (Change change : file.changes()) {
        alike.computeIfAbsent(key(change), unused -> new ArrayList<>()).add(new Told(file, change));
        frequency.merge(sort(change), 1, Integer::sum);
      }
    }
    alike.values().removeIf(told -> told.stream().map(Told::file).distinct().count() <= MOST_ALIKE);
    for (FileChange file : known) {
      List<Change> own =
          file.changes().stream().filter(change -> !alike.containsKey(key(change))).toList();
      var group =
          new Group(file.toString(), own.stream().map(change -> line(file, change)).toList());
      if (!own.stream().allMatch(Change::isStorageOnly)) {
        files.put(file, group);
      } else if (!own.isEmpty()) {
        harmless.add(group);
      }
    }
    alike
        .values()
        .forEach(
            told -> (told.get(0).change().isStorageOnly() ? harmless : repeated).add(fold(told)));
    listUnknown(all);
  }

  /** A change with effects is a cause, and equals no other. */
  private static List<Object> key(Change change) {
    return change.effects().isEmpty()
        ? List.of(change.kind(), change.description())
        : List.of(change);
  }

  private static List<Object> sort(Change change) {
    return List.of(change.kind(), change.about().property());
  }

  /** Returns the files that cannot be read, then those with the rarest sort of change. */
  List<Group> filesByInterest() {
    var rarity = new HashMap<FileChange, Integer>();
    for (FileChange file : files.keySet()) {
      int least =
          file.changes().stream()
              .filter(change -> !change.isStorageOnly())
              .mapToInt(change -> frequency.getOrDefault(sort(change), 0))
              .min()
              .orElse(0);
      rarity.put(file, file.isComplete() ? least : 0);
    }
    return files.entrySet().stream()
        .sorted(Comparator.comparing(entry -> rarity.getOrDefault(entry.getKey(), 0)))
        .map(Map.Entry::getValue)
        .toList();
  }

  private static Group fold(List<Told> told) {
    List<FileChange> files = told.stream().map(Told::file).distinct().toList();
    Change first = told.get(0).change();
    boolean oneSubject =
        told.stream().allMatch(each -> each.change().subject().equals(first.subject()));
    List<String> details =
        told.stream()
            .map(each -> each.file() + (oneSubject ? "" : ": " + each.change().subject()))
            .toList();
    return new Group(
        files.get(0)
            + ", "
            + files.get(1)
            + " and "
            + Phrases.count(files.size() - 2)
            + " more files",
        List.of(
            new Line(
                first.kind(),
                oneSubject ? words(first) : first.description(),
                List.of(),
                details)));
  }

  /** Shaders come first, since they change what is drawn. */
  private void listUnknown(List<FileChange> all) {
    List<Line> lines =
        all.stream()
            .filter(file -> !file.isKnown())
            .sorted(Comparator.comparing(file -> !isShader(file.path())))
            .flatMap(
                file ->
                    file.changes().stream()
                        .map(
                            change ->
                                new Line(
                                    change.kind(),
                                    file + ": " + change.description(),
                                    List.of(),
                                    List.of())))
            .toList();
    if (!lines.isEmpty()) {
      unknown.add(new Group("Files that ogx does not read", lines));
    }
  }

  private static boolean isShader(String path) {
    return SHADERS.contains(path.substring(path.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
  }

  private static String words(Change change) {
    return (change.subject().isEmpty() ? "" : change.subject() + ": ") + change.description();
  }

  private static Line line(FileChange file, Change change) {
    List<Change> effects = change.effects();
    List<String> each =
        effects.stream().map(effect -> elsewhere(file, effect) + words(effect)).toList();
    var details = new ArrayList<>(effects.size() > 1 ? each : List.<String>of());
    details.addAll(change.details());
    List<String> follows =
        effects.isEmpty()
            ? List.of()
            : List.of(effects.size() == 1 ? "and so " + each.get(0) : heirs(change));
    return new Line(change.kind(), words(change) + place(file, change), follows, details);
  }

  private static String elsewhere(FileChange file, Change effect) {
    return effect
        .about()
        .file()
        .filter(path -> !path.equals(file.path()))
        .map(path -> path + ": ")
        .orElse("");
  }

  /** Returns {@code and so in 15 materials that inherit it}. */
  private static String heirs(Change cause) {
    var heirs =
        cause.effects().stream()
            .flatMap(effect -> effect.about().declaration().stream())
            .distinct()
            .toList();
    if (heirs.size() == 1 && heirs.equals(cause.about().declaration().stream().toList())) {
      return "and so in " + Phrases.count(cause.effects().size(), "line") + " of it";
    }
    boolean materials = heirs.stream().allMatch(heir -> heir.keyword().equals("material"));
    boolean shared =
        cause.about().declaration().stream()
            .allMatch(it -> List.of("sampler", "macroblock", "blendblock").contains(it.keyword()));
    String verb = shared ? "use" : "inherit";
    return "and so in "
        + Phrases.count(heirs.size(), materials ? "material" : "definition")
        + " that "
        + verb
        + (heirs.size() == 1 ? "s it" : " it");
  }

  /** Returns {@code (line 7)}, with a file's name if the line was inherited from there. */
  private static String place(FileChange file, Change change) {
    Change placed = change.parts().isEmpty() ? change : change.parts().get(0);
    boolean isNew = placed.about().newPlace().isPresent();
    Place place = placed.about().newPlace().or(placed.about()::oldPlace).orElse(Place.of(""));
    if (place.line() == 0) {
      return "";
    }
    boolean own =
        (isNew ? file.newFile() : file.oldFile())
            .filter(it -> it.toString().equals(place.file()))
            .isPresent();
    return " ("
        + (change.parts().isEmpty() ? "" : "from ")
        + (isNew ? "" : "old ")
        + "line "
        + place.line()
        + (own ? "" : " of " + FileNames.baseName(place.file()))
        + ")";
  }
}
