package ogx.build.init;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import ogx.check.Checker;
import ogx.check.lint.FileLint;
import ogx.diagnostic.Diagnostics;
import ogx.export.Exporter;
import ogx.io.FileNames;
import ogx.resource.Resource;
import ogx.resource.Resources;
import org.tomlj.Toml;

/** A first {@code ogx.toml} for a folder, from the scenes and assets that are in it. */
public final class FirstSettings {
  /**
   * At the top of a project, these hold what other programs made, such as compiled {@code .obj}.
   */
  private static final Set<String> MADE = Set.of("build", "node_modules", "obj", "target");

  /** Assimp's rarer endings, such as {@code .ac} and {@code .raw}, mostly mean something else. */
  private static final Set<String> USUAL =
      Set.of("3ds", "ase", "dae", "fbx", "glb", "gltf", "obj", "ply", "stl", "zae");

  private final String output;
  private final List<Path> scenes;
  private final Set<String> resources;

  private FirstSettings(String output, List<Path> scenes, Set<String> resources) {
    this.output = output;
    this.scenes = scenes;
    this.resources = resources;
  }

  /**
   * Looks through a folder.
   *
   * @param output where builds will write, from that folder
   */
  public static FirstSettings of(Path folder, Path output) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new NotDirectoryException(folder.toString());
    }
    List<Path> all =
        Resources.open(List.of(folder), new Diagnostics()).named().stream()
            .map(Resource::relative)
            .toList();
    Set<String> made =
        all.stream()
            .filter(file -> file.endsWith("CMakeCache.txt") && file.getNameCount() > 1)
            .map(FirstSettings::top)
            .collect(Collectors.toSet());
    List<Path> files =
        all.stream()
            .filter(file -> !MADE.contains(top(file)) && !made.contains(top(file)))
            .toList();
    List<Path> scenes = pick(files, name -> USUAL.contains(FileNames.ending(Path.of(name))));
    if (scenes.isEmpty()) {
      // Beside an FBX or a GLB, a .blend file is only what that was made from.
      scenes =
          pick(
              files,
              name ->
                  Exporter.isScene(name) && name.matches("(?is).*\\.(blend|\\w*3d|md\\w+|lwo|x)"));
    }
    return new FirstSettings(slashed(output), scenes, resourcesOf(files, scenes, output));
  }

  private static Set<String> resourcesOf(List<Path> files, List<Path> scenes, Path output) {
    var resources = new TreeSet<String>();
    pick(files, "resources.cfg"::equalsIgnoreCase).stream()
        .min(Comparator.comparingInt(Path::getNameCount))
        .ifPresent(list -> resources.add(slashed(list)));
    if (resources.isEmpty()) {
      Set<String> art = scenes.stream().map(FirstSettings::top).collect(Collectors.toSet());
      pick(files, name -> Checker.reads(name) && !FileLint.isImage(name))
          .forEach(asset -> resources.add(top(asset)));
      pick(files, FileLint::isImage).stream()
          .map(FirstSettings::top)
          .filter(name -> !art.contains(name) && name.matches("(?i)tex(tures?)?|maps|media|assets"))
          .forEach(resources::add);
    }
    if (resources.contains(".")) {
      return Set.of(".");
    } else if (!scenes.isEmpty() && resources.stream().noneMatch(output.normalize()::startsWith)) {
      resources.add(slashed(output));
    }
    return resources;
  }

  private static List<Path> pick(List<Path> files, Predicate<String> wanted) {
    return files.stream().filter(file -> wanted.test(String.valueOf(file.getFileName()))).toList();
  }

  private static String top(Path file) {
    return file.getNameCount() > 1 ? file.getName(0).toString() : ".";
  }

  private static String slashed(Path path) {
    return path.toString().replace('\\', '/');
  }

  public int sceneCount() {
    return scenes.size();
  }

  /** Returns the file's text, with a table for each folder at the top that holds scenes. */
  @Override
  public String toString() {
    var text =
        new StringBuilder(
            "# `ogx build` runs the exports, and `ogx check` checks the resources.\n");
    text.append("version = 1\n")
        .append("resources = ")
        .append(list(resources))
        .append("\n# target = \"ogre14\"\n");
    Map<String, Set<String>> patterns = new TreeMap<>();
    for (Path scene : scenes) {
      String start = top(scene).equals(".") ? "" : top(scene) + "/**/";
      patterns
          .computeIfAbsent(top(scene), unused -> new TreeSet<>())
          // A folder whose name looks like a pattern can only be named whole.
          .add(
              top(scene).matches(".*[\\[{].*")
                  ? top(scene)
                  : start + "*." + FileNames.ending(scene));
    }
    patterns.values().forEach(some -> text.append(table(some)));
    if (patterns.isEmpty()) {
      text.append(table(List.of("art/**/*.fbx")).replaceAll("(?m)^(?=.)", "# "));
    }
    return text.append("# Any option of `ogx export` can follow under its flag's name, such as:\n")
        .append("# units = \"m\"\n# per-node = true\n")
        .toString();
  }

  private String table(Collection<String> patterns) {
    return "\n[[export]]\nscenes = " + list(patterns) + "\nout-dir = " + quoted(output) + "\n";
  }

  private static String list(Collection<String> texts) {
    return texts.stream().map(FirstSettings::quoted).collect(Collectors.joining(", ", "[", "]"));
  }

  private static String quoted(String text) {
    return "\"" + Toml.tomlEscape(text) + "\"";
  }
}
