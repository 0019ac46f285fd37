package ogx.refactor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.diagnostic.code.RefactorCode;
import ogx.files.asset.AssetKind;
import ogx.image.ImageFormat;
import ogx.io.Names;
import ogx.io.Spelling;
import ogx.material.hlms.Datablock;
import ogx.material.hlms.HlmsFile;
import ogx.material.hlms.JsonItem;
import ogx.material.script.LoadedScript;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptNode;
import ogx.project.Project;
import ogx.refactor.edit.ProjectScripts;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.dotscene.SceneDocument;

/**
 * Answers where a name is used in a project, and what nothing uses. A file that cannot be read is
 * reported as an error, since the answer may then be incomplete.
 *
 * <pre>{@code
 * Usage usage = Usage.of(project).withSources(Resources.open(List.of(Path.of("src")), diagnostics));
 * usage.unused(diagnostics).forEach(System.out::println);
 * }</pre>
 */
public final class Usage {
  private static final List<Kind> OBJECTS =
      Stream.of(Kind.values()).filter(kind -> !kind.isFile()).toList();

  /** Something that nothing names. */
  public static final class Unused {
    private final Mention definition;
    private final long bytes;

    private Unused(Mention definition, long bytes) {
      this.definition = definition;
      this.bytes = bytes;
    }

    /** Returns its kind, name and place. */
    public Mention definition() {
      return definition;
    }

    /** Returns the size of its file, or of its block in a script. */
    public long bytes() {
      return bytes;
    }

    @Override
    public String toString() {
      return definition.place() + ": " + definition.kind().word() + " `" + definition.name() + "`";
    }
  }

  private final Project project;
  private final References references;
  private final Optional<Resources> sources;

  private Usage(Project project, Optional<Resources> sources) {
    this.project = project;
    this.references = project.references();
    this.sources = sources;
  }

  public static Usage of(Project project) {
    return new Usage(project, Optional.empty());
  }

  /**
   * Returns a usage that also counts each name that stands in some text files, such as a game's
   * code. Code is what loads most meshes, so only then can a mesh be called unused.
   */
  public Usage withSources(Resources sources) {
    return new Usage(project, Optional.of(sources));
  }

  /** Returns the definitions and then the uses of a name, of whatever kind. None is an error. */
  public List<Mention> find(String name, Diagnostics diagnostics) {
    var mentions = new LinkedHashSet<Mention>();
    List<LoadedScript> scripts = ProjectScripts.read(project);
    for (Kind kind : OBJECTS) {
      mentions.addAll(references.definitions(kind, name));
      mentions.addAll(references.uses(kind, name));
      mentions.addAll(ProjectScripts.abstractMentions(scripts, kind, name));
    }
    Kind kind = kindOfFile(name);
    List<Resource> files = RenamePlanner.files(references, kind, name);
    for (Resource file : files) {
      mentions.add(definition(file));
      mentions.addAll(references.usesOf(kind, file));
    }
    if (files.isEmpty()) {
      List.of(Kind.TEXTURE, Kind.SKELETON, Kind.MESH, Kind.FILE)
          .forEach(any -> mentions.addAll(references.uses(any, name)));
    }
    reportUnread(List.of(Kind.MATERIAL, kind), diagnostics);
    if (mentions.isEmpty()) {
      diagnostics.error(
          ModifyCode.NO_SUCH_NAME,
          RenamePlanner.NOWHERE,
          "nothing here defines or uses `" + name + "`",
          Spelling.hint(
              name, RenamePlanner.knownNames(project, kind == Kind.FILE ? Kind.MATERIAL : kind)));
    }
    return mentions.stream().sorted(Comparator.comparing(found -> !found.isDefinition())).toList();
  }

  /** Returns what the named files hold and nothing names, kind by kind. */
  public List<Unused> unused(Diagnostics diagnostics) throws IOException {
    var unused = new ArrayList<Unused>();
    Set<Resource> named = new HashSet<>(project.resources().named());
    Map<Place, Integer> sizes = blockSizes();
    for (Kind kind : List.of(Kind.MATERIAL, Kind.PROGRAM)) {
      for (Mention mention : references.all(kind)) {
        if (mention.isDefinition()
            && named.contains(references.fileOf(mention))
            && references.uses(kind, mention.name()).isEmpty()) {
          unused.add(new Unused(mention, sizes.getOrDefault(mention.place(), 0)));
        }
      }
    }
    for (Resource file : project.resources().named()) {
      Mention definition = definition(file);
      Kind kind = definition.kind();
      if (kind != Kind.FILE
          && (kind != Kind.MESH || sources.isPresent())
          && !isUsed(definition, file)) {
        unused.add(new Unused(definition, file.size()));
      }
    }
    if (sources.isPresent()) {
      removeThoseIn(sources.get(), unused);
    }
    reportUnread(List.of(Kind.MATERIAL, Kind.SKELETON), diagnostics);
    unused.sort(Comparator.comparing(found -> found.definition.kind()));
    return unused;
  }

  /** The XML of a mesh or skeleton and the binary beside it are one asset. */
  private boolean isUsed(Mention definition, Resource file) {
    Kind kind = definition.kind();
    if (!references.usesOf(kind, file).isEmpty()) {
      return true;
    }
    String other = definition.name().equals(file.name()) ? file.name() + ".xml" : definition.name();
    return kind != Kind.TEXTURE
        && project
            .resources()
            .find(other, file)
            .filter(twin -> !references.usesOf(kind, twin).isEmpty())
            .isPresent();
  }

  private Map<Place, Integer> blockSizes() {
    var sizes = new HashMap<Place, Integer>();
    for (LoadedScript script : ProjectScripts.read(project)) {
      String text = script.resolution().tree().source().text();
      for (ScriptNode node : script.resolution().tree().nodes()) {
        if (node.isBlock() && !node.values().isEmpty()) {
          String block = text.substring(node.first().start(), node.last().end());
          sizes.put(node.values().get(0).place(), Names.encode(block).length);
        }
      }
    }
    for (HlmsFile json : ProjectScripts.readJson(project).values()) {
      for (Datablock datablock : json.datablocks()) {
        JsonItem.Extent at = datablock.written().at();
        String block = json.source().text().substring(at.keyStart(), at.end());
        sizes.put(datablock.place(), Names.encode(block).length);
      }
    }
    return sizes;
  }

  private static void removeThoseIn(Resources sources, List<Unused> unused) throws IOException {
    var search = new SourceSearch(unused.stream().map(Unused::definition).toList());
    for (Resource file : sources.named()) {
      // The references cover these, and a definition must not count as its own use.
      if (!ScriptFiles.isScriptOrJson(file.name())
          && !SceneDocument.isScene(file.name())
          && kindOfFile(file.name()) == Kind.FILE) {
        search.search(file);
      }
    }
    unused.removeIf(found -> search.hasFound(found.definition.name()));
  }

  private void reportUnread(List<Kind> kinds, Diagnostics diagnostics) {
    var problems = new LinkedHashSet<Diagnostic>();
    kinds.forEach(kind -> problems.addAll(references.unread(kind)));
    for (Diagnostic problem : problems) {
      diagnostics.error(
          RefactorCode.USES_UNKNOWN,
          problem.place(),
          "what this names is not counted, since it cannot be read: " + problem.message());
    }
  }

  private static Mention definition(Resource file) {
    return Mention.definition(
        kindOfFile(file.name()), RenamePlanner.linkName(file.name()), Place.of(file.toString()));
  }

  private static Kind kindOfFile(String name) {
    return AssetKind.byName(name)
        .map(asset -> asset.isMesh() ? Kind.MESH : Kind.SKELETON)
        .orElse(ImageFormat.ofName(name).isPresent() ? Kind.TEXTURE : Kind.FILE);
  }
}
