package ogx.check.lint;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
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
import ogx.resource.Resource;
import ogx.resource.Resources;

/** Files that Ogre would load together, with all that their scripts define. */
public final class ResourceGroup {
  /** A material, and the script that defines it. */
  record Definition(Path script, Resolved material) {}

  private final Resources resources;
  private final GroupFiles files;
  private final ScriptFiles reader;
  private final Map<Resource, LoadedScript> scripts = new LinkedHashMap<>();
  private final Map<String, List<Definition>> materials = new LinkedHashMap<>();
  private final Map<String, Set<String>> others = new LinkedHashMap<>();

  private ResourceGroup(Resources resources, Charset charset) {
    this.resources = resources;
    this.files = new GroupFiles(resources);
    this.reader = new ScriptFiles(resources, charset);
  }

  /**
   * Reads the scripts. Of two materials with one name the later is at fault, so those that are only
   * looked up come first.
   */
  public static ResourceGroup read(Resources resources, Charset charset) {
    var named = new HashSet<>(resources.named());
    var seen = new HashSet<Path>();
    var group = new ResourceGroup(resources, charset);
    resources.all().stream()
        .filter(file -> ScriptFiles.isScript(file.name()))
        .filter(file -> file.file().map(path -> seen.add(Nearness.identity(path))).orElse(true))
        .sorted(Comparator.comparing(named::contains))
        .forEach(group::add);
    return group;
  }

  private void add(Resource file) {
    LoadedScript script = LoadedScript.read(file, reader, Severity.ERROR);
    scripts.put(file, script);
    for (Resolved object : script.resolution().objects()) {
      if (object.keyword().equals("material")) {
        materials
            .computeIfAbsent(object.name(), unused -> new ArrayList<>())
            .add(new Definition(file.path(), object));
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

  public Resources resources() {
    return resources;
  }

  public GroupFiles files() {
    return files;
  }

  public Collection<LoadedScript> scripts() {
    return scripts.values();
  }

  public Optional<LoadedScript> script(Resource file) {
    return Optional.ofNullable(scripts.get(file));
  }

  List<Definition> definitions(String material) {
    return materials.getOrDefault(material, List.of());
  }

  /** Returns the names of a kind: material, program, sampler or shared_params. */
  Set<String> names(String family) {
    return family.equals("material") ? materials.keySet() : others.getOrDefault(family, Set.of());
  }
}
