package ogx.build;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.PatternSyntaxException;
import ogx.build.state.Disk;
import ogx.build.state.Stamps;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.BuildCode;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.FileCode;
import ogx.export.Exporter;
import ogx.io.FileNames;

/** Finds the scenes that a job's patterns stand for, in an order that no file system affects. */
final class ScenePatterns {
  private final ExportJob job;
  private final Disk disk;
  private final Diagnostics diagnostics;
  private final Set<String> scenes = new LinkedHashSet<>();
  private final Map<String, Boolean> sceneEndings = new HashMap<>();
  private final List<Path> singles = new ArrayList<>();

  ScenePatterns(ExportJob job, Disk disk, Diagnostics diagnostics) {
    this.job = job;
    this.disk = disk;
    this.diagnostics = diagnostics;
    for (String written : job.patterns) {
      try {
        apply(written);
      } catch (PatternSyntaxException | InvalidPathException e) {
        String reason =
            e instanceof PatternSyntaxException glob ? ": " + glob.getDescription() : "";
        diagnostics.error(
            CheckCode.BAD_CONFIGURATION, job.place, "`" + written + "` is no pattern" + reason);
      }
    }
  }

  List<Path> scenes() {
    return scenes.stream().map(disk::path).toList();
  }

  /** Returns those that were named one by one. */
  List<Path> singles() {
    return singles;
  }

  private void apply(String written) {
    boolean excludes = written.startsWith("!");
    String pattern = written.substring(excludes ? 1 : 0).replace('\\', '/');
    int wild = firstWildcard(pattern);
    // A name such as `crate [old].fbx` means that file.
    boolean literal = wild < 0 || (!pattern.matches(".*[*?].*") && exists(keyOf(pattern)));
    int split = literal ? pattern.length() : pattern.lastIndexOf('/', wild) + 1;
    String start = keyOf(pattern.substring(0, split));
    List<String> found = find(start, pattern.substring(split));
    if (excludes) {
      found.forEach(scenes::remove);
    } else if (!exists(start)) {
      // Going on would remove the output of every scene on a drive that is only not mounted.
      diagnostics.error(
          FileCode.CANNOT_READ,
          job.place,
          "there is no file or folder `" + disk.path(start) + "`",
          "a path starts at the folder of ogx.toml");
    } else if (!disk.unreadableIn(start).isEmpty()) {
      diagnostics.error(
          FileCode.CANNOT_READ,
          job.place,
          "cannot list the folder `" + disk.path(disk.unreadableIn(start).get(0)) + "`",
          "make it readable, or name only the folders beside it");
    } else if (found.isEmpty()) {
      diagnostics.warning(
          BuildCode.NO_SCENES,
          job.place,
          "`" + written + "` matches no scene",
          "`*` stays within a folder, and `**/` reaches those below it");
    } else {
      scenes.addAll(found);
      if (found.equals(List.of(start))) {
        singles.add(disk.path(start));
      }
    }
  }

  private String keyOf(String path) {
    return disk.key(disk.path("").resolve(Path.of(path).normalize()));
  }

  private boolean exists(String key) {
    return Stamps.isFile(disk.stamp(key)) || Stamps.isFolder(disk.stamp(key));
  }

  private static int firstWildcard(String pattern) {
    for (int at = 0; at < pattern.length(); at++) {
      if ("*?[{".indexOf(pattern.charAt(at)) >= 0) {
        return at;
      }
    }
    return -1;
  }

  /** Letter case is ignored on every system, so that a project builds alike on all of them. */
  private List<String> find(String start, String glob) {
    if (glob.isEmpty() && Stamps.isFile(disk.stamp(start))) {
      return List.of(start);
    }
    String files = glob.isEmpty() || glob.endsWith("/") ? glob + "**" : glob;
    PathMatcher matcher = FileNames.glob(lower(files));
    int depth = files.contains("**") ? Integer.MAX_VALUE : files.split("/", -1).length;
    int skipped = Disk.child(start, "").length();
    return disk.walk(start, depth).stream()
        .filter(this::isScene)
        .filter(key -> matcher.matches(Path.of(lower(key.substring(skipped)))))
        .toList();
  }

  /** Asking for an ending that is no scene's searches the class path, so each is asked once. */
  private boolean isScene(String key) {
    String name = FileNames.baseName(key);
    return sceneEndings.computeIfAbsent(
        name.substring(Math.max(0, name.lastIndexOf('.'))), Exporter::isScene);
  }

  private static String lower(String text) {
    return text.toLowerCase(Locale.ROOT);
  }
}
