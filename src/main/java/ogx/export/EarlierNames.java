package ogx.export;

import static ogx.export.FolderContents.byBase;
import static ogx.export.FolderContents.lookOf;
import static ogx.export.FolderContents.lower;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ogx.material.Material;

/**
 * Chooses the names in the output folder that one scene may have again.
 *
 * <p>A name whose content is already right comes first, so that a second export changes no byte.
 * Next comes one of the scene's own, unless a file that the run leaves alone relies on it. A name
 * with a suffix counts only while the plain one is in the folder: {@code Rock_2} may be another
 * rock.
 */
final class EarlierNames {
  private final FolderContents folder;
  private final String stem;
  private final Set<String> given;
  private final Map<String, List<String>> ownMeshes;
  private final Map<String, Material> ownMaterials = new HashMap<>();
  private Map<String, List<String>> materialsByBase = Map.of();
  private Map<String, List<String>> imagesByBase = Map.of();

  /** The given names are those of the folder that the run has handed out, and are added to. */
  EarlierNames(FolderContents folder, String stem, Set<String> given) {
    this.folder = folder;
    this.stem = stem;
    this.given = given;
    this.ownMeshes = byBase(folder.meshesPlacedBy(stem));
  }

  /** Returns the earlier file of one of several meshes. */
  Optional<String> mesh(String file) {
    if (!folder.fileNames().contains(lower(file))) {
      return Optional.empty();
    }
    // Without its .scene, a script still shows that the scene was exported here.
    boolean exportedBefore = folder.hasScriptOf(stem + ".mesh");
    boolean own = file.equalsIgnoreCase(stem + ".mesh") || (exportedBefore && folder.isStray(file));
    return takeFile(
        Stream.concat(
            ownMeshes.getOrDefault(lower(file), List.of()).stream(),
            Stream.of(lower(file)).filter(unused -> own)));
  }

  /** Learns the scene's own materials and images. Call it once its meshes have their names. */
  void ownScriptsOf(Collection<String> meshes) {
    meshes.forEach(folder::joinRun);
    Stream.concat(Stream.of(stem + ".mesh"), meshes.stream())
        .flatMap(mesh -> folder.materialsOf(FolderContents.scriptOf(mesh)).stream())
        .forEach(own -> ownMaterials.putIfAbsent(own.material().name(), own.material()));
    materialsByBase = byBase(ownMaterials.keySet());
    imagesByBase = byBase(ownMaterials.values().stream().flatMap(folder::imagesOf).toList());
  }

  Optional<String> image(String file, ByteBuffer digest, boolean mayReplace) {
    if (!folder.fileNames().contains(lower(file))) {
      return Optional.empty();
    }
    List<String> own = imagesByBase.getOrDefault(lower(file), List.of());
    return takeFile(
            own.stream()
                .filter(
                    name ->
                        isOpen("file", name) && folder.digestOf(name).equals(Optional.of(digest))))
        .or(() -> takeFile(folder.imageLike(file, digest).stream()))
        .or(() -> takeFile(own.stream().filter(name -> mayReplace && folder.isFreeImage(name))));
  }

  /** A material that is {@code kept} is not written, so it may look otherwise than the scene's. */
  Optional<String> material(String name, Material material, boolean kept) {
    if (!folder.materialNames().contains(name)) {
      return Optional.empty();
    }
    Material look = lookOf(material);
    List<String> own = materialsByBase.getOrDefault(name, List.of());
    return take(
            "material",
            own.stream()
                .filter(
                    other ->
                        isOpen("material", other)
                            && look.equals(
                                lookOf(Objects.requireNonNull(ownMaterials.get(other))))))
        .or(() -> take("material", folder.materialLike(name, look).stream()))
        .or(
            () ->
                take(
                    "material", own.stream().filter(other -> kept || folder.isFreeMaterial(other))))
        .or(() -> Optional.of(name).filter(unused -> kept && own.isEmpty()));
  }

  /** Returns whether another script than the scene's own defines a material already. */
  boolean isDefinedElsewhere(String material) {
    return folder.materialNames().contains(material) && !ownMaterials.containsKey(material);
  }

  private Optional<String> takeFile(Stream<String> candidates) {
    return take("file", candidates).map(folder::spelling);
  }

  private Optional<String> take(String kind, Stream<String> candidates) {
    Optional<String> first = candidates.filter(name -> isOpen(kind, name)).findFirst();
    first.ifPresent(name -> given.add(kind + " " + name));
    return first;
  }

  private boolean isOpen(String kind, String name) {
    return !given.contains(kind + " " + name);
  }
}
