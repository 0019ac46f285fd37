package ogx.output.base;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ogx.io.FileNames.baseName;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.InterchangeCode;
import ogx.files.asset.Asset;
import ogx.io.FileIndex;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import ogx.xml.XmlOptions;

/**
 * Finds what a mesh refers to, as Ogre does: by file name alone, beside the mesh and then at any
 * depth under some folders. What is missing or unreadable is a warning, as the mesh still has a
 * use.
 */
public final class Companions {
  private static final String HINT = "name the folder that holds it with --resources";

  private final Path source;
  private final XmlOptions options;
  private final Diagnostics diagnostics;

  /** By name in lower case, the nearest first. */
  private final Map<String, List<Path>> files = new HashMap<>();

  private final Set<Path> scripts = new LinkedHashSet<>();
  private final Map<Path, List<Material>> resolved = new HashMap<>();
  private final Map<String, Optional<Material>> materials = new HashMap<>();

  /**
   * Lists the files near a mesh. None is read until it is needed.
   *
   * @param options whose encoding holds for skeletons and scripts
   */
  public Companions(Path source, List<Path> resources, XmlOptions options, Diagnostics diagnostics)
      throws IOException {
    this.options = options;
    this.source = source;
    this.diagnostics = diagnostics;
    var all = new ArrayList<>(FileIndex.beside(source));
    for (Path folder : resources) {
      all.addAll(FileIndex.under(folder));
    }
    all.forEach(
        file -> files.computeIfAbsent(key(file.toString()), unused -> new ArrayList<>()).add(file));
    // Of two scripts that define a material, the one named as the mesh is most likely its own.
    find(meshName() + ".material").ifPresent(scripts::add);
    all.stream()
        .filter(file -> key(file.toString()).endsWith(".material") && Files.isRegularFile(file))
        .forEach(scripts::add);
  }

  /** Returns the mesh's skeleton, with the animations that it borrows as its own. */
  public Optional<Skeleton> skeleton(Mesh mesh) throws IOException {
    Optional<Skeleton> found =
        mesh.skeletonLink().isEmpty() ? Optional.empty() : readSkeleton(mesh.skeletonLink().get());
    if (found.isEmpty()) {
      return found;
    }
    Skeleton skeleton = found.get();
    var animations = new LinkedHashMap<String, Animation>();
    skeleton.animations().forEach(animation -> animations.putIfAbsent(animation.name(), animation));
    for (AnimationLink link : skeleton.links()) {
      for (Animation animation :
          readSkeleton(link.skeletonFile()).map(Skeleton::animations).orElse(List.of())) {
        animations.putIfAbsent(
            animation.name(), borrowed(animation, link.scale(), skeleton.bones().size()));
      }
    }
    return Optional.of(
        skeleton.withAnimations(List.copyOf(animations.values())).withLinks(List.of()));
  }

  private Optional<Skeleton> readSkeleton(String link) throws IOException {
    // Someone who works on the XML of a mesh has the XML of its skeleton too.
    List<String> names =
        key(source.toString()).endsWith(".xml")
            ? List.of(link + ".xml", link)
            : List.of(link, link + ".xml");
    Optional<Path> file = find(names.get(0)).or(() -> find(names.get(1)));
    if (file.isEmpty()) {
      notFound("skeleton", link);
      return Optional.empty();
    }
    var problems = new Diagnostics();
    Optional<Skeleton> skeleton =
        Asset.read(file.get(), options, problems).flatMap(Asset::skeleton);
    if (skeleton.isEmpty()) {
      unusable(
          file.get(),
          problems.all().stream()
              .filter(problem -> problem.severity() == Severity.ERROR)
              .map(Diagnostic::message)
              .findFirst()
              .orElse("it is no skeleton"));
    }
    return skeleton;
  }

  private static Animation borrowed(Animation animation, float scale, int boneCount) {
    var tracks = new ArrayList<Track>();
    for (Track track : animation.tracks()) {
      if (track.bone() < boneCount) {
        tracks.add(
            new Track(
                track.bone(),
                track.keys().stream()
                    .map(
                        key ->
                            new Keyframe(
                                key.time(),
                                scaled(key.translation(), 0, scale),
                                key.rotation(),
                                scaled(key.scale(), 1, scale)))
                    .toList()));
      }
    }
    return new Animation(animation.name(), animation.length(), animation.base(), tracks);
  }

  private static Vec3 scaled(Vec3 value, float rest, float scale) {
    return new Vec3(
        rest + (value.x() - rest) * scale,
        rest + (value.y() - rest) * scale,
        rest + (value.z() - rest) * scale);
  }

  /** Returns a material, resolved, from the first script that defines it. */
  public Optional<Material> material(String name) throws IOException {
    if (!materials.containsKey(name)) {
      materials.put(name, name.isEmpty() ? Optional.empty() : search(name));
    }
    return materials.getOrDefault(name, Optional.empty());
  }

  private Optional<Material> search(String name) throws IOException {
    for (Path script : scripts) {
      List<Material> defined = resolved.get(script);
      if (defined == null) {
        ScriptText text = text(script);
        // Resolving is the slow part, and a script must spell a name, unless it needs escapes.
        if (!text.text().contains(name) && name.indexOf('"') < 0) {
          continue;
        }
        // A script's own faults are for `check`: most concern other materials, and Ogre goes on
        // too.
        defined = MaterialScript.resolve(text, this::imported, new Diagnostics()).materials();
        resolved.put(script, defined);
      }
      Optional<Material> found =
          defined.stream().filter(material -> material.name().equals(name)).findFirst();
      if (found.isPresent()) {
        return found;
      }
    }
    if (!List.of("BaseWhite", "BaseWhiteNoLighting").contains(name)) {
      notFound("material", name);
    }
    return Optional.empty();
  }

  private Optional<ScriptText> imported(String name) throws IOException {
    Optional<Path> file = find(name);
    return file.isEmpty() ? Optional.empty() : Optional.of(text(file.get()));
  }

  private ScriptText text(Path script) throws IOException {
    return ScriptText.decode(
        script.toString(), Files.readAllBytes(script), options.encoding().orElse(UTF_8));
  }

  /** Returns the file of a texture. */
  public Optional<Path> image(String name) {
    Optional<Path> file = find(name);
    if (file.isEmpty()) {
      notFound("image", name);
    }
    return file;
  }

  /** Prefers the exact letter case, but takes any, as Ogre does on Windows. */
  private Optional<Path> find(String name) {
    List<Path> found =
        files.getOrDefault(key(name), List.of()).stream().filter(Files::isRegularFile).toList();
    return found.stream()
        .filter(file -> baseName(file.toString()).equals(baseName(name)))
        .findFirst()
        .or(() -> found.stream().findFirst());
  }

  private static String key(String path) {
    return baseName(path).toLowerCase(Locale.ROOT);
  }

  /** Returns the mesh's file name without its endings. */
  public String meshName() {
    return baseName(source.toString()).replaceFirst("(?i)\\.[^.]*(\\.xml)?$", "");
  }

  public Place place() {
    return Place.of(source.toString());
  }

  /** Says that the output differs from what the engine would show. */
  public void lost(String message) {
    diagnostics.warning(InterchangeCode.LOST_IN_CONVERSION, place(), message);
  }

  /** Says that the format has no place for something. */
  public void leftOut(String message) {
    diagnostics.note(InterchangeCode.LOST_IN_CONVERSION, place(), message);
  }

  public void unusable(Path file, String reason) {
    diagnostics.warning(
        InterchangeCode.COMPANION_UNUSABLE, place(), file + " is left out: " + reason);
  }

  private void notFound(String kind, String name) {
    diagnostics.warning(
        InterchangeCode.COMPANION_NOT_FOUND,
        place(),
        "the " + kind + " `" + name + "` was not found, and is left out",
        HINT);
  }
}
