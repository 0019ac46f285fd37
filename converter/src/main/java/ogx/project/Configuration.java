package ogx.project;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Nearness;
import ogx.io.Spelling;
import ogx.material.Target;
import ogx.project.toml.CheckSettings;
import ogx.project.toml.TomlSection;
import ogx.resource.Resources;

/**
 * What a project's {@code ogx.toml} says.
 *
 * <pre>{@code
 * Configuration configuration = Configuration.read(Path.of("ogx.toml"), diagnostics).orElseThrow();
 * Resources media = Resources.open(configuration.resources(), diagnostics);
 * List<Diagnostic> findings = configuration.applyTo(Checker.of(media)).checkAll();
 * }</pre>
 */
public final class Configuration {
  private static final String FILE_NAME = "ogx.toml";
  private static final long VERSION = 1;

  private Optional<Path> file = Optional.empty();
  private List<Path> resources = List.of();
  private Optional<Target> target = Optional.empty();
  private Optional<Charset> encoding = Optional.empty();
  private CheckSettings check = CheckSettings.NONE;
  private boolean editorConfig;
  private boolean allKinds;

  private Configuration() {}

  /** Returns what holds for a project that has no such file. */
  public static Configuration none() {
    return new Configuration();
  }

  /** Returns the {@code ogx.toml} in a folder or nearest above it, by a path from that folder. */
  public static Optional<Path> find(Path folder) {
    Path steps = folder;
    for (Path above = Nearness.absolute(folder); above != null; above = above.getParent()) {
      if (Files.isRegularFile(above.resolve(FILE_NAME))) {
        return Optional.of(steps.resolve(FILE_NAME).normalize());
      }
      steps = steps.resolve("..");
    }
    return Optional.empty();
  }

  /** Reads a file. The result is empty if an error was reported. */
  public static Optional<Configuration> read(Path file, Diagnostics diagnostics)
      throws IOException {
    long errors = diagnostics.errorCount();
    TomlSection top = TomlSection.read(file, diagnostics).orElse(null);
    if (top == null) {
      return Optional.empty();
    } else if (top.count("version").orElse(VERSION) > VERSION) {
      top.error(
          "version",
          "this file is for a later release of ogx",
          "this one reads version " + VERSION);
      return Optional.empty();
    }
    var read = new Configuration();
    read.file = Optional.of(file);
    read.resources = locations(top, diagnostics);
    read.target = top.choice("target", List.of(Target.values()), Target::toString);
    read.encoding = top.text("encoding").flatMap(name -> charset(name, top));
    read.check = CheckSettings.read(top.section("check"));
    TomlSection fmt = top.section("fmt");
    read.editorConfig = fmt.flag("editorconfig").orElse(false);
    read.allKinds = fmt.flag("all-kinds").orElse(false);
    fmt.finish();
    top.finish("export");
    return Optional.of(read).filter(unused -> diagnostics.errorCount() == errors);
  }

  /** A place that is missing is only a warning, since an export may be about to make it. */
  private static List<Path> locations(TomlSection top, Diagnostics diagnostics) {
    var locations = new ArrayList<Path>();
    for (Path path : top.paths("resources")) {
      if (Files.exists(path) && Resources.isLocation(path)) {
        locations.add(path);
      } else {
        diagnostics.warning(
            CheckCode.BAD_CONFIGURATION,
            top.placeOf("resources"),
            "there is no folder, zip or resources.cfg `" + path + "`",
            "a path starts at the folder of this file");
      }
    }
    return List.copyOf(locations);
  }

  private static Optional<Charset> charset(String name, TomlSection top) {
    try {
      return Optional.of(Charset.forName(name));
    } catch (IllegalArgumentException e) {
      top.error(
          "encoding",
          "there is no encoding `" + name + "`",
          Spelling.hint(name, Charset.availableCharsets().keySet()));
      return Optional.empty();
    }
  }

  /** Returns the file that was read. */
  public Optional<Path> file() {
    return file;
  }

  /** Returns the folders, zips and {@code resources.cfg} files in which names are looked up. */
  public List<Path> resources() {
    return resources;
  }

  public Optional<Target> target() {
    return target;
  }

  public Optional<Charset> encoding() {
    return encoding;
  }

  /** Returns the file of the findings that are accepted. */
  public Optional<Path> baseline() {
    return check.baseline();
  }

  /** Returns whether a warning fails a check too. */
  public boolean isStrict() {
    return check.strict();
  }

  /** Returns whether files are laid out as {@code .editorconfig} says. */
  public boolean followsEditorConfig() {
    return editorConfig;
  }

  /** Returns whether a folder's particles, overlays, compositors, fonts and scenes are laid out. */
  public boolean formatsAllKinds() {
    return allKinds;
  }

  /** Returns a checker with the target, the rules and the budgets of this project. */
  public Checker applyTo(Checker checker) {
    return check.applyTo(target.map(checker::withTarget).orElse(checker));
  }
}
