package ogx.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Change;
import ogx.diff.Diff;
import ogx.diff.Tolerances;
import ogx.io.FileNames;
import ogx.material.MaterialScript;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptNode;
import ogx.material.script.SyntaxTree;
import ogx.project.Project;
import ogx.review.git.TreeEntry;
import org.jspecify.annotations.Nullable;

/**
 * Compares the changed scripts together with all that import them, which may inherit the change.
 */
final class ScriptChanges {
  private final Set<FilePair> compared = new LinkedHashSet<>();
  private final Map<String, List<Change>> byPath = new HashMap<>();
  private final Map<FilePair, Diagnostics> unread = new HashMap<>();

  ScriptChanges(List<FilePair> files, Project before, Project after, Tolerances tolerances) {
    List<FilePair> scripts =
        files.stream().filter(file -> file.kind() == FilePair.Content.SCRIPT).toList();
    scripts.stream().filter(file -> !file.isUntouched()).forEach(compared::add);
    if (!compared.isEmpty()) {
      addImporters(scripts, after);
    }
    var old = new HashMap<String, MaterialScript>();
    var now = new HashMap<String, MaterialScript>();
    for (FilePair file : compared) {
      var problems = new Diagnostics();
      Optional<MaterialScript> from = read(before, file.before(), problems);
      Optional<MaterialScript> to = read(after, file.after(), problems);
      if (problems.hasErrors()) {
        unread.put(file, problems);
      } else {
        from.ifPresent(script -> old.put(file.path(), script));
        to.ifPresent(script -> now.put(file.path(), script));
      }
    }
    for (Change change : Diff.ofScripts(old, now, tolerances).causes()) {
      byPath
          .computeIfAbsent(change.about().file().orElseThrow(), unused -> new ArrayList<>())
          .add(change);
    }
  }

  /** A script's mistakes are compared like its other lines. Only one that gave no text fails. */
  private static Optional<MaterialScript> read(
      Project side, @Nullable TreeEntry entry, Diagnostics problems) {
    if (entry == null) {
      return Optional.empty();
    }
    var mistakes = new Diagnostics();
    Optional<MaterialScript> script =
        FileComparison.guard(entry, problems, () -> side.script(entry.file(), mistakes));
    if (script.isPresent() && script.get().source().isEmpty()) {
      mistakes.all().forEach(problems::add);
    }
    return script;
  }

  private void addImporters(List<FilePair> scripts, Project after) {
    var files = new ScriptFiles(after.resources(), after.options().encoding().orElse(UTF_8));
    var importers = new HashMap<String, List<FilePair>>();
    for (FilePair script : scripts.stream().filter(FilePair::isUntouched).toList()) {
      var ignored = new Diagnostics();
      List<ScriptNode> nodes =
          FileComparison.guard(
                  script.latest(),
                  ignored,
                  () -> SyntaxTree.parse(files.read(script.latest().file()), ignored).nodes())
              .orElse(List.of());
      nodes.stream()
          .filter(node -> node.keyword().is("import") && node.values().size() > 2)
          .forEach(
              node ->
                  importers
                      .computeIfAbsent(
                          key(node.values().get(2).value()), unused -> new ArrayList<>())
                      .add(script));
    }
    for (var next = new ArrayDeque<>(compared); !next.isEmpty(); ) {
      FilePair imported = next.remove();
      Stream.of(imported.before(), imported.after())
          .filter(Objects::nonNull)
          .flatMap(entry -> importers.getOrDefault(key(entry.path()), List.of()).stream())
          .filter(compared::add)
          .forEach(next::add);
    }
  }

  private static String key(String path) {
    return FileNames.baseName(path).toLowerCase(Locale.ROOT);
  }

  /** Returns whether a script that nobody touched has a change that no edit explains. */
  boolean affects(FilePair file) {
    return byPath.containsKey(file.path()) && compared.contains(file);
  }

  /** Returns a script's changes, and reports why it could not be read, if so. */
  List<Change> of(FilePair file, Diagnostics diagnostics) {
    if (unread.containsKey(file)) {
      unread.get(file).all().forEach(diagnostics::add);
      return List.of();
    }
    var changes = new ArrayList<>(byPath.getOrDefault(file.path(), List.of()));
    if (changes.isEmpty() && (file.before() == null || file.after() == null)) {
      // It holds nothing that no other script had, so to Ogre the project is the same.
      Change whole = FileComparison.whole(file, "script");
      changes.add(
          Change.of(
              Change.Kind.STORAGE,
              whole.about(),
              whole.description() + ", with no definition of its own"));
    }
    return changes;
  }
}
