package ogx.output.base;

import static ogx.io.FileNames.baseName;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.InterchangeCode;
import ogx.image.Images;
import ogx.image.Pixels;
import ogx.material.Material;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;

/**
 * What one mesh refers to in its project. What is missing or unreadable is a warning, as the mesh
 * still has a use.
 */
public final class Companions {
  private static final String HINT = "name the folder that holds it with --resources";

  private final Resource source;
  private final Project project;
  private final Diagnostics diagnostics;
  private final Map<String, Optional<Material>> materials = new HashMap<>();
  private final Map<String, Boolean> differingNames;

  /** The map, which a whole run shares, remembers whether the files of a name differ. */
  public Companions(
      Resource source,
      Project project,
      Map<String, Boolean> differingNames,
      Diagnostics diagnostics) {
    this.differingNames = differingNames;
    this.source = source;
    this.project = project;
    this.diagnostics = diagnostics;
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
    Optional<Resource> file = project.resources().findAsset(link, source);
    if (file.isEmpty()) {
      notFound("skeleton", link);
      return Optional.empty();
    }
    var problems = new Diagnostics();
    Optional<Skeleton> skeleton = project.skeleton(file.get(), problems);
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

  /** Returns a material, resolved. */
  public Optional<Material> material(String name) {
    return materials.computeIfAbsent(name, this::search);
  }

  private Optional<Material> search(String name) {
    Optional<Material> found = project.material(name, source);
    if (found.isEmpty() && !List.of("", "BaseWhite", "BaseWhiteNoLighting").contains(name)) {
      notFound("material", name);
    }
    return found;
  }

  /** Returns the file of one of a material's textures. */
  public Optional<Resource> image(String name, String material) {
    Optional<Resource> file =
        project.resources().find(name, project.scriptOf(material, source).orElse(source));
    if (file.isEmpty()) {
      notFound("image", name);
    }
    return file;
  }

  /** Decodes an image, or reports why it cannot. */
  public Optional<Pixels> pixels(Resource image) {
    try {
      return Optional.of(Images.decode(image.name(), Images.bytesOf(image)));
    } catch (IOException e) {
      unusable(image, String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  /** Returns whether the project has a different file of the same name. */
  public boolean hasNamesake(Resource file) throws IOException {
    List<Resource> all = project.resources().findAll(file.name());
    Boolean differ = differingNames.get(file.name());
    if (differ == null) {
      differ = false;
      for (int i = 1; i < all.size() && !differ; i++) {
        differ = differ(all.get(0), all.get(i));
      }
      differingNames.put(file.name(), differ);
    }
    return differ || (!all.isEmpty() && differ(all.get(0), file));
  }

  private static boolean differ(Resource one, Resource other) throws IOException {
    return !one.equals(other) && !Arrays.equals(one.readAllBytes(), other.readAllBytes());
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

  public void unusable(Resource file, String reason) {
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
