package ogx.resource;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.io.IoReasons;
import ogx.io.Nearest;
import ogx.io.Refusal;
import ogx.resource.Mention.Kind;

/**
 * Who defines and who uses each name in a project, and which files could not be asked. A file is
 * read once, when a question first concerns a kind of name that it may hold. It is thread-safe.
 *
 * <pre>{@code
 * References references = Project.of(resources).references();
 * List<Mention> uses = references.uses(Mention.Kind.MATERIAL, "Wood");
 * boolean complete = references.unread(Mention.Kind.MATERIAL).isEmpty();
 * }</pre>
 */
public final class References {
  /** Knows the formats. It is called from several threads. */
  public interface Reader {
    /** Returns whether a file is of a format in which names of a kind can stand. */
    boolean mayMention(Resource file, Kind kind);

    /** Returns what a file mentions, and reports an error if that may not be all. */
    List<Mention> read(Resource file, Diagnostics diagnostics) throws IOException;
  }

  private record Reading(List<Mention> mentions, List<Diagnostic> errors) {}

  /** All that is known about one kind of name. */
  private static final class Table {
    final Set<Mention> mentions = new LinkedHashSet<>();
    final Map<String, List<Mention>> definitions = new LinkedHashMap<>();
    final Map<String, List<Mention>> uses = new LinkedHashMap<>();
    final Map<Resource, List<Mention>> usesByTarget = new HashMap<>();
    final Map<String, Nearest<Mention>> namesakes = new ConcurrentHashMap<>();
    final List<Diagnostic> unread = new ArrayList<>();
  }

  private final Resources resources;
  private final Reader reader;
  private final Map<Resource, Reading> readings = new ConcurrentHashMap<>();
  private final Map<Kind, Table> tables = new EnumMap<>(Kind.class);
  private final Map<String, Resource> byPath = new ConcurrentHashMap<>();

  private References(Resources resources, Reader reader) {
    this.resources = resources;
    this.reader = reader;
  }

  /** Returns the references among all the files of some resources, as a reader finds them. */
  public static References of(Resources resources, Reader reader) {
    return new References(resources, reader);
  }

  /** Returns every definition and use of a kind, in the order of the files. */
  public List<Mention> all(Kind kind) {
    return List.copyOf(table(kind).mentions);
  }

  /** Returns where a name is defined. A texture, mesh or skeleton is defined by being a file. */
  public List<Mention> definitions(Kind kind, String name) {
    if (!kind.isFile()) {
      return List.copyOf(table(kind).definitions.getOrDefault(name, List.of()));
    }
    var files = new ArrayList<>(resources.findAll(name));
    if (isAsset(kind)) {
      files.addAll(resources.findAll(name + ".xml"));
    }
    return files.stream().map(file -> definition(kind, name, file)).toList();
  }

  /** Returns where a name is used with just this spelling. */
  public List<Mention> uses(Kind kind, String name) {
    return List.copyOf(table(kind).uses.getOrDefault(name, List.of()));
  }

  /** Returns the uses that find one file, however they spell it, and none that find a namesake. */
  public List<Mention> usesOf(Kind kind, Resource file) {
    return List.copyOf(table(kind).usesByTarget.getOrDefault(file, List.of()));
  }

  /** Returns the definition that a use means, which of several is the nearest. */
  public Optional<Mention> definitionOf(Mention use) {
    if (use.kind().isFile()) {
      return target(use).map(file -> definition(use.kind(), use.name(), file));
    }
    Resource from = fileOf(use);
    return table(use.kind())
        .namesakes
        .computeIfAbsent(
            use.name(),
            name ->
                new Nearest<>(
                    definitions(use.kind(), name),
                    found -> fileOf(found).path(),
                    found -> fileOf(found).group()))
        .to(from.path(), from.group())
        .stream()
        .findFirst();
  }

  /** Returns the file that a mention stands in. */
  public Resource fileOf(Mention mention) {
    // A script may import one that lies outside the resources.
    return byPath.computeIfAbsent(mention.place().file(), path -> Resource.of(Path.of(path)));
  }

  /**
   * Returns the first problem of each file, zip or folder that may hold names of a kind and could
   * not be read whole. While there is one, the other answers may lack something.
   */
  public List<Diagnostic> unread(Kind kind) {
    return List.copyOf(table(kind).unread);
  }

  private Mention definition(Kind kind, String name, Resource file) {
    byPath.putIfAbsent(file.toString(), file);
    return Mention.definition(kind, name, Place.of(file.toString()));
  }

  private Optional<Resource> target(Mention use) {
    return isAsset(use.kind())
        ? resources.findAsset(use.name(), fileOf(use))
        : resources.find(use.name(), fileOf(use));
  }

  private static boolean isAsset(Kind kind) {
    return kind == Kind.MESH || kind == Kind.SKELETON;
  }

  private synchronized Table table(Kind kind) {
    if (tables.isEmpty()) {
      resources.all().forEach(file -> byPath.put(file.toString(), file));
    }
    return tables.computeIfAbsent(kind, this::gather);
  }

  private Table gather(Kind kind) {
    var table = new Table();
    table.unread.addAll(resources.unread());
    for (Reading reading :
        resources.all().parallelStream()
            .filter(file -> reader.mayMention(file, kind))
            .map(this::reading)
            .toList()) {
      reading.errors.stream().findFirst().ifPresent(table.unread::add);
      for (Mention mention : reading.mentions) {
        // A line of a base is met again through each script that imports it.
        if (mention.kind() == kind && table.mentions.add(mention)) {
          add(mention.isDefinition() ? table.definitions : table.uses, mention.name(), mention);
          if (kind.isFile() && !mention.isDefinition()) {
            target(mention).ifPresent(file -> add(table.usesByTarget, file, mention));
          }
        }
      }
    }
    return table;
  }

  private static <K> void add(Map<K, List<Mention>> lists, K key, Mention mention) {
    lists.computeIfAbsent(key, unused -> new ArrayList<>()).add(mention);
  }

  private Reading reading(Resource file) {
    Reading known = readings.get(file);
    if (known != null) {
      return known;
    }
    var diagnostics = new Diagnostics();
    List<Mention> mentions = List.of();
    try {
      mentions = reader.read(file, diagnostics);
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
    } catch (IOException e) {
      diagnostics.error(
          FileCode.CANNOT_READ, Place.of(file.toString()), "cannot read it: " + IoReasons.of(e));
    }
    var reading =
        new Reading(
            mentions,
            diagnostics.all().stream()
                .filter(found -> found.severity() == Severity.ERROR)
                .toList());
    readings.put(file, reading);
    return reading;
  }
}
