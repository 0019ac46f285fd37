package ogx.check.lint;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.CheckCode;
import ogx.io.FileNames;
import ogx.io.Nearest;
import ogx.io.Nearness;
import ogx.material.naming.MaterialNames;
import ogx.material.script.LoadedScript;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptMentions;
import ogx.material.script.ScriptNode;
import ogx.material.script.ScriptVocabulary;
import ogx.material.script.Textures;
import ogx.resource.Mention;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** Files that Ogre would load together, with all that their scripts define. It is thread-safe. */
public final class ResourceGroup {
  /**
   * A top-level block, and the script that has it.
   *
   * @param family the kind of block, where programs of all stages are one, since they share names
   */
  record Definition(Resource script, Resolved block, String family, String name, Place place) {
    static Definition of(Resource script, Resolved block) {
      String kind = ScriptVocabulary.kind(block.node());
      boolean nameOnly = !kind.equals(block.keyword()) && List.of("font", "overlay").contains(kind);
      return new Definition(
          script,
          block,
          kind.endsWith("_program") ? "program" : kind,
          nameOnly ? block.keyword() : block.name(),
          nameOnly ? block.node().keyword().place() : block.place());
    }
  }

  private final Resources resources;
  private final GroupFiles files;
  private final ScriptFiles reader;
  private final DatablockIndex datablocks;
  private final Set<Resource> named;
  private final Map<Resource, LoadedScript> scripts = new LinkedHashMap<>();
  private final Map<String, LoadedScript> scriptsByPath = new HashMap<>();
  private final Map<String, Map<String, List<Definition>>> definitions = new HashMap<>();

  /** The first definition of each family, name and group. */
  private final Map<List<String>, Definition> firsts = new HashMap<>();

  /** The delegates of each unified program that has the source of at least one. */
  private final Set<String> backedDelegates = new HashSet<>();

  private final Set<String> elements = new HashSet<>();
  private final Set<String> usedTextures = new HashSet<>();
  private final Set<String> colourTextures = new HashSet<>();
  private final Set<List<String>> materialsByScript = new HashSet<>();
  private final Map<String, Suggestions> suggestions = new ConcurrentHashMap<>();
  private final Map<List<String>, Nearest<Definition>> nearest = new ConcurrentHashMap<>();

  /**
   * Reads the scripts. Of two definitions of one name the later is at fault, so those that are only
   * looked up come first.
   */
  public ResourceGroup(Resources resources, Charset charset) {
    this.resources = resources;
    this.files = new GroupFiles(resources);
    this.reader = new ScriptFiles(resources, charset);
    this.datablocks = new DatablockIndex(resources, charset);
    this.named = new HashSet<>(resources.named());
    var seen = new HashSet<Path>();
    resources.all().stream()
        .filter(file -> ScriptFiles.isAnyScript(file.name()))
        .filter(file -> file.file().map(path -> seen.add(Nearness.identity(path))).orElse(true))
        .sorted(Comparator.comparing(named::contains))
        .toList()
        .parallelStream()
        .map(file -> LoadedScript.read(file, reader, Severity.ERROR))
        .toList()
        .forEach(this::add);
    definitions.getOrDefault("program", Map.of()).values().stream()
        .flatMap(List::stream)
        .forEach(this::addDelegates);
  }

  private void add(LoadedScript script) {
    scripts.put(script.file(), script);
    scriptsByPath.put(script.file().toString(), script);
    for (Resolved object : script.resolution().objects()) {
      Definition definition = Definition.of(script.file(), object);
      definitions
          .computeIfAbsent(definition.family, unused -> new LinkedHashMap<>())
          .computeIfAbsent(definition.name, unused -> new ArrayList<>())
          .add(definition);
      firsts.putIfAbsent(key(definition), definition);
      if (definition.family.equals("material")) {
        materialsByScript.add(
            List.of(Nearness.absolute(script.file().path()).toString(), definition.name));
        object.blocks("technique").stream()
            .flatMap(technique -> technique.blocks("pass").stream())
            .flatMap(pass -> pass.blocks("texture_unit").stream())
            .flatMap(unit -> Textures.source(unit).stream())
            .filter(texture -> !loadsAsAlpha(texture))
            .forEach(texture -> colourTextures.add(texture.name()));
      }
    }
    script.resolution().tree().nodes().forEach(this::addElements);
    if (isNamed(script.file())) {
      ScriptMentions.inEffect(script.resolution(), files::has).stream()
          .filter(mention -> mention.kind() == Mention.Kind.TEXTURE)
          .forEach(mention -> usedTextures.add(FileNames.baseName(mention.name())));
    }
  }

  private void addElements(ScriptNode node) {
    ScriptVocabulary.elementName(node).ifPresent(elements::add);
    node.children().forEach(this::addElements);
  }

  private void addDelegates(Definition program) {
    List<String> names = program.block.properties("delegate").stream().map(Resolved::name).toList();
    if (names.stream()
        .flatMap(name -> definition("program", name, program.script).stream())
        .flatMap(delegate -> delegate.block.properties("source").stream())
        .anyMatch(source -> files.has(source.name()))) {
      backedDelegates.addAll(names);
    }
  }

  /** Returns whether a unified program can choose a delegate with a source in this one's place. */
  boolean hasStandIn(String program) {
    return backedDelegates.contains(program);
  }

  /** Returns whether any overlay or template has an element of a name. */
  boolean hasElement(String name) {
    return elements.contains(name);
  }

  /** Materials, programs, fonts and compositors may repeat in another group; the rest may not. */
  private static List<String> key(Definition definition) {
    boolean grouped =
        List.of("material", "program", "font", "compositor").contains(definition.family);
    return List.of(definition.family, definition.name, grouped ? definition.script.group() : "");
  }

  public Resources resources() {
    return resources;
  }

  DatablockIndex datablocks() {
    return datablocks;
  }

  GroupFiles files() {
    return files;
  }

  public Collection<LoadedScript> scripts() {
    return scripts.values();
  }

  /** Returns a script, which need not be among the resources. */
  LoadedScript script(Resource file) {
    LoadedScript known = scripts.get(file);
    return known != null ? known : LoadedScript.read(file, reader, Severity.ERROR);
  }

  boolean isNamed(Resource file) {
    return named.contains(file);
  }

  Optional<LoadedScript> scriptAt(Place place) {
    return Optional.ofNullable(scriptsByPath.get(place.file()));
  }

  /** Returns whether a script that is being checked uses a texture of this name. */
  boolean usesTexture(String fileName) {
    return usedTextures.contains(fileName) || datablocks.usesTexture(fileName);
  }

  /** Returns whether any material loads a texture of this name with its colours. */
  boolean loadsAsColour(String texture) {
    return colourTextures.contains(texture);
  }

  /** Returns whether a {@code texture} line loads grey levels as alpha. */
  static boolean loadsAsAlpha(Resolved texture) {
    return texture.words().lastIndexOf("PF_A8") > 0 || texture.words().lastIndexOf("alpha") > 0;
  }

  boolean defines(Path script, String material) {
    return materialsByScript.contains(List.of(Nearness.absolute(script).toString(), material));
  }

  /** Returns the definition that Ogre meets first of those that clash with this one. */
  Definition first(Definition definition) {
    return firsts.getOrDefault(key(definition), definition);
  }

  /** Returns the definition that a file means by a name, which of several is the nearest. */
  Optional<Definition> definition(String family, String name, Resource from) {
    return Optional.ofNullable(definitions.getOrDefault(family, Map.of()).get(name))
        .map(
            all ->
                all.size() == 1
                    ? all.get(0)
                    : nearest
                        .computeIfAbsent(
                            List.of(family, name),
                            unused ->
                                new Nearest<>(
                                    all, one -> one.script.path(), one -> one.script.group()))
                        .to(from.path(), from.group())
                        .get(0));
  }

  private Set<String> namesOf(String family) {
    var names = new LinkedHashSet<>(definitions.getOrDefault(family, Map.of()).keySet());
    names.addAll(family.equals("material") ? datablocks.names() : Set.of());
    return names;
  }

  /**
   * Returns the definition of a name, or reports that there is none. In scripts, names that start
   * with {@code Ogre/} are defined by the scripts that ship with the engine.
   *
   * @param user what has the name, such as {@code " of submesh 2"}, or an empty string
   */
  Optional<Definition> require(
      String family,
      String name,
      String user,
      Resource from,
      Place place,
      Diagnostics diagnostics) {
    Optional<Definition> found = definition(family, name, from);
    boolean material = family.equals("material");
    boolean shipped = user.isEmpty() && name.startsWith("Ogre/");
    boolean datablock = material && datablocks.names().contains(name);
    if (found.isEmpty() && !datablock && !shipped && !MaterialNames.isBuiltIn(name)) {
      Code code = material ? CheckCode.UNDEFINED_MATERIAL : CheckCode.UNDEFINED_REFERENCE;
      diagnostics.report(
          material || family.equals("font") ? Severity.ERROR : Severity.WARNING,
          code,
          place,
          "no script defines the " + family + " `" + name + "`" + user,
          suggestions
              .computeIfAbsent(family, unused -> new Suggestions(namesOf(family)))
              .closest(name)
              .map(close -> "did you mean `" + close + "`?")
              .orElse("define it, or name the folder of its script with --resources"));
    }
    return found;
  }
}
