package ogx.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.io.FileNames;
import ogx.io.Sha256;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.Statement;
import ogx.material.script.ScriptFiles;
import ogx.resource.Mention;
import ogx.resource.References;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.scene.dotscene.SceneDocument;
import org.jspecify.annotations.Nullable;

/** What an output folder holds before a run, and which of it the run may write anew. */
final class FolderContents {
  /**
   * A material as a script of the folder defines it. File names are in lower case, and {@code
   * a.material.json} counts as {@code a.material}.
   */
  record Defined(String script, Material material) {}

  private static final Pattern SUFFIX = Pattern.compile("_(?:[2-9]|[1-9]\\d+)((?:\\.\\w+)?)$");

  private final Resources folder;
  private final @Nullable References references;
  private final Set<String> runFiles = new HashSet<>();
  private final Map<String, Resource> files = new TreeMap<>();
  private final Map<String, List<Defined>> materialsByScript = new HashMap<>();
  private final Map<String, List<Defined>> materialsByName = new TreeMap<>();
  private final Map<String, List<Defined>> materialsByImage = new HashMap<>();
  private final Map<String, Set<String>> meshesByScene = new HashMap<>();
  private final Map<String, Boolean> freeMaterials = new HashMap<>();
  private final Map<String, Boolean> freeImages = new HashMap<>();
  private final Map<String, Map<ByteBuffer, String>> imagesByBaseAndDigest = new HashMap<>();
  private final Map<String, Map<Material, String>> materialsByBaseAndLook = new HashMap<>();
  private final Map<String, List<String>> filesByBase;
  private final Map<String, List<String>> materialsByBase;
  private @Nullable Set<String> placedMeshes;
  private @Nullable Map<String, List<String>> meshesByUser;

  /** The stems are the names of the scenes of this run. */
  FolderContents(Resources folder, @Nullable References references, List<String> stems) {
    this.folder = folder;
    this.references = references;
    for (Resource file : folder.all()) {
      files.putIfAbsent(lower(file.name()), file);
      if (FileNames.ending(file.path()).equals("material") || ScriptFiles.isJson(file.name())) {
        for (Material material : materialsIn(file)) {
          index(new Defined(lower(file.name()).replaceFirst("\\.json$", ""), material));
        }
      }
    }
    filesByBase = byBase(files.keySet());
    materialsByBase = byBase(materialsByName.keySet());
    for (String stem : stems) {
      runFiles.add(lower(stem + ".scene"));
      joinRun(stem + ".mesh");
      meshesPlacedBy(stem).forEach(this::joinRun);
    }
  }

  static FolderContents empty() {
    return new FolderContents(Resources.of(List.of()), null, List.of());
  }

  private List<Material> materialsIn(Resource script) {
    try {
      return MaterialScript.resolve(script, folder, UTF_8, new Diagnostics()).materials();
    } catch (IOException e) {
      // What it defines is unknown. The references list it as unread, so nothing is given up.
      return List.of();
    }
  }

  private void index(Defined defined) {
    add(materialsByScript, defined.script, defined);
    add(materialsByName, defined.material.name(), defined);
    imagesOf(defined.material).forEach(image -> add(materialsByImage, image, defined));
  }

  /** Notes that the run writes a mesh, and with it its XML and any script of its name. */
  void joinRun(String mesh) {
    runFiles.addAll(
        List.of(lower(mesh), lower(mesh) + ".xml", scriptOf(mesh), scriptOf(mesh) + ".json"));
  }

  Collection<String> fileNames() {
    return files.keySet();
  }

  Collection<String> materialNames() {
    return materialsByName.keySet();
  }

  /** Returns a file's name as it is spelt in the folder. */
  String spelling(String file) {
    return Objects.requireNonNull(files.get(lower(file))).name();
  }

  List<Defined> materialsOf(String script) {
    return materialsByScript.getOrDefault(lower(script), List.of());
  }

  /** Returns the meshes that the {@code .scene} of a name places, with their levels. */
  Set<String> meshesPlacedBy(String stem) {
    return meshesByScene.computeIfAbsent(lower(stem + ".scene"), this::readScene);
  }

  private Set<String> readScene(String name) {
    Resource file = files.get(name);
    try {
      return (file == null
              ? Optional.<SceneDocument>empty()
              : SceneDocument.read(file, UTF_8, new Diagnostics()))
          .stream()
              .flatMap(scene -> scene.mentions().stream())
              .filter(
                  mention ->
                      mention.kind() == Mention.Kind.MESH
                          && files.containsKey(lower(mention.name())))
              .map(mention -> lower(mention.name()))
              .distinct()
              .flatMap(mesh -> Stream.concat(Stream.of(mesh), levelsOf(mesh).stream()))
              .collect(Collectors.toSet());
    } catch (IOException e) {
      return Set.of();
    }
  }

  /** Returns the meshes of the folder that are a mesh's manual levels of detail. */
  private List<String> levelsOf(String mesh) {
    if (meshesByUser == null) {
      meshesByUser = new HashMap<>();
      for (Mention use :
          references == null ? List.<Mention>of() : references.all(Mention.Kind.MESH)) {
        if (!use.isDefinition() && files.containsKey(lower(use.name()))) {
          add(meshesByUser, lower(FileNames.baseName(use.place().file())), lower(use.name()));
        }
      }
    }
    return meshesByUser.getOrDefault(mesh, List.of());
  }

  /**
   * Returns whether a mesh is there that neither a {@code .scene} nor a script of its name claims.
   */
  boolean isStray(String mesh) {
    if (!files.containsKey(lower(mesh)) || hasScriptOf(mesh)) {
      return false;
    } else if (placedMeshes == null) {
      placedMeshes =
          files.keySet().stream()
              .filter(SceneDocument::isScene)
              .flatMap(scene -> meshesByScene.computeIfAbsent(scene, this::readScene).stream())
              .collect(Collectors.toSet());
    }
    return !placedMeshes.contains(lower(mesh));
  }

  boolean hasScriptOf(String mesh) {
    return files.containsKey(scriptOf(mesh)) || files.containsKey(scriptOf(mesh) + ".json");
  }

  /** Returns an image of this name, with or without a suffix, that has the given digest. */
  Optional<String> imageLike(String name, ByteBuffer digest) {
    Map<ByteBuffer, String> byDigest =
        imagesByBaseAndDigest.computeIfAbsent(
            lower(name),
            base -> {
              var found = new HashMap<ByteBuffer, String>();
              for (String file : filesByBase.getOrDefault(base, List.of())) {
                digestOf(file).ifPresent(own -> found.putIfAbsent(own, file));
              }
              return found;
            });
    return Optional.ofNullable(byDigest.get(digest));
  }

  /** What cannot be read equals nothing. */
  Optional<ByteBuffer> digestOf(String file) {
    try {
      Resource there = files.get(file);
      return there == null
          ? Optional.empty()
          : Optional.of(digest(ByteBuffer.wrap(there.readAllBytes())));
    } catch (IOException e) {
      return Optional.empty();
    }
  }

  /** Returns a material of this name, with or without a suffix, that has the given look. */
  Optional<String> materialLike(String name, Material look) {
    Map<Material, String> byLook =
        materialsByBaseAndLook.computeIfAbsent(
            name,
            base -> {
              var found = new HashMap<Material, String>();
              for (String other : materialsByBase.getOrDefault(base, List.of())) {
                Material first = materialsByName.getOrDefault(other, List.of()).get(0).material;
                found.putIfAbsent(lookOf(first), other);
              }
              return found;
            });
    return Optional.ofNullable(byLook.get(look));
  }

  /** Returns whether only files of this run define and use a material. */
  boolean isFreeMaterial(String name) {
    return freeMaterials.computeIfAbsent(
        name,
        unused ->
            materialsByName.getOrDefault(name, List.of()).stream()
                    .map(Defined::script)
                    .allMatch(runFiles::contains)
                && isUsedInRunAlone(Mention.Kind.MATERIAL, name));
  }

  /** Returns whether only files of this run show an image. */
  boolean isFreeImage(String file) {
    return freeImages.computeIfAbsent(
        file,
        unused ->
            materialsByImage.getOrDefault(file, List.of()).stream()
                    .allMatch(user -> isFreeMaterial(user.material.name()))
                && isUsedInRunAlone(Mention.Kind.TEXTURE, spelling(file)));
  }

  private boolean isUsedInRunAlone(Mention.Kind kind, String name) {
    References known =
        Objects.requireNonNull(references, "an empty folder has no names to ask for");
    return Stream.concat(
            known.uses(kind, name).stream().map(Mention::place),
            known.unread(kind).stream().map(Diagnostic::place))
        .allMatch(place -> runFiles.contains(lower(FileNames.baseName(place.file()))));
  }

  /** Returns the names, in lower case, of the files of the folder that a material mentions. */
  Stream<String> imagesOf(Material material) {
    return argumentsIn(material.block())
        .map(FolderContents::lower)
        .filter(word -> !folder.findAll(word).isEmpty())
        .distinct();
  }

  private static Stream<String> argumentsIn(Statement statement) {
    return statement.isBlock()
        ? statement.children().stream().flatMap(FolderContents::argumentsIn)
        : statement.arguments().stream();
  }

  /** Returns what two materials share if they differ in name and spelling alone. */
  static Material lookOf(Material material) {
    return Material.of(material.withName("look").block().normalised());
  }

  /** Lists each name under itself and under what it was before it got a suffix, lowest first. */
  static Map<String, List<String>> byBase(Collection<String> names) {
    var byBase = new HashMap<String, List<String>>();
    names.stream()
        .distinct()
        .sorted(Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
        .forEachOrdered(
            name ->
                Stream.of(name, SUFFIX.matcher(name).replaceFirst("$1"))
                    .distinct()
                    .forEach(base -> add(byBase, base, name)));
    return byBase;
  }

  static ByteBuffer digest(ByteBuffer content) {
    MessageDigest digest = Sha256.start();
    digest.update(content.duplicate());
    return ByteBuffer.wrap(digest.digest());
  }

  static String scriptOf(String mesh) {
    return lower(mesh).replaceFirst("\\.mesh$", ".material");
  }

  static String lower(String name) {
    return name.toLowerCase(Locale.ROOT);
  }

  private static <T> void add(Map<String, List<T>> lists, String key, T item) {
    lists.computeIfAbsent(key, unused -> new ArrayList<>()).add(item);
  }
}
