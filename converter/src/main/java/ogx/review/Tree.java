package ogx.review;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.io.FileIndex;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.material.Statement;
import ogx.material.script.Limits;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;

/** One side of a comparison: the files in which its skeletons, imports and images are found. */
public final class Tree {
  private final Refusal.Work<List<Entry>, IOException> listing;
  private final List<Path> resources;
  private final XmlOptions options;
  private final Map<String, List<Entry>> byName = new HashMap<>();
  private final Map<Entry, List<Material>> materials = new HashMap<>();
  private @Nullable List<Entry> all;
  private @Nullable Map<List<String>, List<Definition>> definitions;

  /** A material, program or other top-level block, as resolved, and the script that holds it. */
  record Definition(Entry script, Statement object) {}

  /** The files are listed only when one is looked for. */
  public Tree(
      Refusal.Work<List<Entry>, IOException> listing, List<Path> resources, XmlOptions options) {
    this.listing = listing;
    this.resources = resources;
    this.options = options;
  }

  /** Lists a folder at any depth. */
  public static List<Entry> under(Path folder) throws IOException {
    return FileIndex.under(folder).stream()
        .map(
            file ->
                Entry.of(folder.relativize(file).toString().replace(File.separatorChar, '/'), file))
        .toList();
  }

  /** Lists the folder that holds a file. */
  public static List<Entry> beside(Path file) throws IOException {
    try (Stream<Path> files = Files.list(file.resolveSibling(""))) {
      return files
          .filter(Files::isRegularFile)
          .sorted()
          .map(other -> Entry.of(other.toString(), other))
          .toList();
    }
  }

  private synchronized List<Entry> all() throws IOException {
    if (all == null) {
      var entries = new ArrayList<>(listing.run());
      for (Path folder : resources) {
        entries.addAll(under(folder));
      }
      entries.forEach(
          entry ->
              byName
                  .computeIfAbsent(Entry.key(entry.path()), unused -> new ArrayList<>())
                  .add(entry));
      all = entries;
    }
    return all;
  }

  /** Finds a file by name alone, as Ogre does. Of several, the nearest to the user wins. */
  public Optional<Entry> find(String name, Entry user) throws IOException {
    return all().isEmpty()
        ? Optional.empty()
        : byName.getOrDefault(Entry.key(name), List.of()).stream().min(nearest(user));
  }

  private static Comparator<Entry> nearest(Entry user) {
    char[] folder =
        user.path().substring(0, user.path().lastIndexOf('/') + 1).concat("\0").toCharArray();
    return Comparator.<Entry>comparingInt(
            entry -> -Arrays.mismatch(folder, entry.path().toCharArray()))
        .thenComparingInt(entry -> entry.path().length());
  }

  public Optional<Asset> asset(Entry entry, Diagnostics diagnostics) throws IOException {
    try (Source source = entry.content().run()) {
      return Asset.read(source, options, diagnostics);
    }
  }

  /** Returns a mesh's skeleton, if it can be found and read. */
  public Optional<Skeleton> skeleton(Mesh mesh, Entry user) throws IOException {
    if (mesh.skeletonLink().isEmpty()) {
      return Optional.empty();
    }
    String link = mesh.skeletonLink().get();
    Optional<Entry> binary = find(link, user);
    Optional<Entry> xml = find(link + ".xml", user);
    Optional<Entry> found =
        Entry.key(user.path()).endsWith(".xml") ? xml.or(() -> binary) : binary.or(() -> xml);
    return found.isEmpty()
        ? Optional.empty()
        : asset(found.get(), new Diagnostics()).flatMap(Asset::skeleton);
  }

  MaterialScript script(Entry entry, Diagnostics diagnostics) throws IOException {
    return MaterialScript.resolve(
        text(entry),
        name -> {
          Optional<Entry> found = find(name, entry);
          return found.isEmpty() ? Optional.empty() : Optional.of(text(found.get()));
        },
        diagnostics);
  }

  private ScriptText text(Entry entry) throws IOException {
    try (Source source = entry.content().run()) {
      return new ScriptText(
          source.name(),
          Limits.read(source.name(), source.stream(), options.encoding().orElse(UTF_8)));
    }
  }

  /** Returns the blocks of all scripts that have this one's keyword and name. */
  synchronized List<Definition> definitionsLike(Statement object) throws IOException {
    if (definitions == null) {
      var found = new HashMap<List<String>, List<Definition>>();
      for (Entry script : all().stream().filter(Entry::isScript).toList()) {
        // A script that cannot be read is reported when it is compared itself.
        var ignored = new Diagnostics();
        for (Statement defined :
            Refusal.attempt(ignored, () -> script(script, new Diagnostics()).objects())
                .orElse(List.of())) {
          found
              .computeIfAbsent(identity(defined), unused -> new ArrayList<>())
              .add(new Definition(script, defined));
        }
      }
      definitions = found;
    }
    return definitions.getOrDefault(identity(object), List.of());
  }

  static List<String> identity(Statement object) {
    return List.of(object.keyword(), object.name());
  }

  /** Returns a material from the nearest script that defines it. */
  public synchronized Optional<Material> material(String name, Entry user) throws IOException {
    for (Entry script : all().stream().filter(Entry::isScript).sorted(nearest(user)).toList()) {
      if (!materials.containsKey(script)) {
        materials.put(script, script(script, new Diagnostics()).materials());
      }
      Optional<Material> found =
          materials.getOrDefault(script, List.of()).stream()
              .filter(material -> material.name().equals(name))
              .findFirst();
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }
}
