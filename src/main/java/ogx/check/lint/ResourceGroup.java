package ogx.check.lint;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Severity;
import ogx.io.Nearness;
import ogx.material.script.LoadedScript;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptFiles;

/** Files that Ogre would load together, with all that their scripts define. */
public final class ResourceGroup {
  /** A material, and the script that defines it. */
  record Definition(Path script, Resolved material) {}

  private final GroupFiles files;
  private final ScriptFiles reader;
  private final Map<Path, LoadedScript> scripts = new LinkedHashMap<>();
  private final Map<String, List<Definition>> materials = new LinkedHashMap<>();
  private final Map<String, Set<String>> others = new LinkedHashMap<>();

  private ResourceGroup(List<Path> files, Charset charset) {
    this.files = new GroupFiles(files);
    this.reader = new ScriptFiles(files, charset);
  }

  /** Reads the scripts among some files. Of two materials with one name, the later is at fault. */
  public static ResourceGroup read(List<Path> files, Charset charset) {
    var seen = new HashSet<Path>();
    var group = new ResourceGroup(files, charset);
    files.stream()
        .filter(file -> ScriptFiles.isScript(file.toString()) && seen.add(Nearness.identity(file)))
        .forEach(group::add);
    return group;
  }

  private void add(Path path) {
    LoadedScript script = LoadedScript.read(path, reader, Severity.ERROR);
    scripts.put(Nearness.identity(path), script);
    for (Resolved object : script.resolution().objects()) {
      if (object.keyword().equals("material")) {
        materials
            .computeIfAbsent(object.name(), unused -> new ArrayList<>())
            .add(new Definition(path, object));
      } else {
        others
            .computeIfAbsent(family(object.keyword()), unused -> new LinkedHashSet<>())
            .add(object.name());
      }
    }
  }

  /** Programs of all stages share their names. */
  private static String family(String keyword) {
    return keyword.endsWith("_program") ? "program" : keyword;
  }

  public GroupFiles files() {
    return files;
  }

  public Collection<LoadedScript> scripts() {
    return scripts.values();
  }

  public Optional<LoadedScript> script(Path path) {
    return Optional.ofNullable(scripts.get(Nearness.identity(path)));
  }

  List<Definition> definitions(String material) {
    return materials.getOrDefault(material, List.of());
  }

  /** Returns the names of a kind: material, program, sampler or shared_params. */
  Set<String> names(String family) {
    return family.equals("material") ? materials.keySet() : others.getOrDefault(family, Set.of());
  }
}
