package ogx.refactor.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import ogx.diagnostic.Severity;
import ogx.io.Nearness;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.LoadedScript;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptNode;
import ogx.material.script.Token;
import ogx.project.Project;
import ogx.resource.Mention;
import ogx.resource.Resource;

/** A project's scripts with their syntax, for what the references do not hold. */
public final class ProjectScripts {
  private ProjectScripts() {}

  /** Reads scripts of every kind. One that links give several names comes once. */
  public static List<LoadedScript> read(Project project) {
    var files = new ScriptFiles(project.resources(), UTF_8);
    return files(project, ScriptFiles::isAnyScript).parallelStream()
        .map(file -> LoadedScript.read(file, files, Severity.WARNING))
        .toList();
  }

  /** Reads Ogre-Next's materials. The references tell of the files that cannot be read. */
  public static Map<Resource, HlmsFile> readJson(Project project) {
    var read = new LinkedHashMap<Resource, HlmsFile>();
    for (Resource file : files(project, ScriptFiles::isJson)) {
      HlmsFile.readIfSound(file, UTF_8).ifPresent(json -> read.put(file, json));
    }
    return read;
  }

  private static List<Resource> files(Project project, Predicate<String> byName) {
    var seen = new HashSet<Path>();
    return project.resources().all().stream()
        .filter(file -> byName.test(file.name()))
        .filter(file -> seen.add(Nearness.identity(file.path())))
        .toList();
  }

  /**
   * Returns where an abstract material or program of a name is defined and inherited. Ogre makes no
   * resource of one, so it is not among the references.
   */
  public static List<Mention> abstractMentions(
      List<LoadedScript> scripts, Mention.Kind kind, String name) {
    var mentions = new LinkedHashSet<Mention>();
    for (LoadedScript script : scripts) {
      for (ScriptNode node : script.resolution().tree().nodes()) {
        if (isAbstract(node, kind, name)) {
          Token token = node.values().get(0);
          mentions.add(
              Mention.definition(kind, name, token.place()).withSpan(token.start(), token.end()));
        }
      }
      script.resolution().references().entrySet().stream()
          .filter(reference -> isAbstract(reference.getValue(), kind, name))
          .map(reference -> use(kind, reference.getKey()))
          .forEach(mentions::add);
    }
    return List.copyOf(mentions);
  }

  private static boolean isAbstract(ScriptNode node, Mention.Kind kind, String name) {
    return node.isAbstract()
        && !node.values().isEmpty()
        && node.name().equals(name)
        && node.keyword().value().endsWith(kind.word());
  }

  public static Mention use(Mention.Kind kind, Token token) {
    return Mention.use(kind, token.value(), token.place()).withSpan(token.start(), token.end());
  }
}
