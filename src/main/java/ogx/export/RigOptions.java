package ogx.export;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import ogx.io.Nearness;
import ogx.skeleton.Skeleton;
import org.jspecify.annotations.Nullable;

/**
 * The {@link ExportOptions} that concern a character's skeleton and animations.
 *
 * <pre>{@code
 * RigOptions rig = RigOptions.defaults()
 *     .withAnimationFiles(List.of(Path.of("walk.fbx"), Path.of("run.fbx")))
 *     .withRootMotion(RigOptions.RootMotion.REMOVE);
 * var exporter = Exporter.of(ExportOptions.defaults().withRig(rig));
 * }</pre>
 */
public final class RigOptions {
  /** What becomes of the travel of a character's root. */
  public enum RootMotion {
    /** It stays in the animations. */
    KEEP,
    /** Its horizontal part is taken out, so that the game can move the character. */
    REMOVE;

    /** Returns the word that {@code --root-motion} takes. */
    @Override
    public String toString() {
      return this == KEEP ? "keep" : "remove";
    }
  }

  /**
   * An animation that is cut from a take.
   *
   * @param take the take's name, or an empty one for the scene's only take
   * @param first a frame on the timeline of the take's file
   * @param last likewise, and included
   */
  public record Cut(String name, String take, int first, int last) {
    /** Checks that it has a name, and that its frames are in order. */
    public Cut {
      if (name.isEmpty() || last < first) {
        throw new IllegalArgumentException("a clip needs a name, and cannot end before it starts");
      }
    }
  }

  /** Changed only on a copy that nobody else has yet. */
  private static final class Values {
    List<Path> animationFiles = List.of();
    Optional<Path> skeletonFile = Optional.empty();
    Optional<Skeleton> skeleton = Optional.empty();
    List<Cut> cuts = List.of();
    Map<String, String> renames = Map.of();
    boolean dropsPrefix;
    RootMotion rootMotion = RootMotion.KEEP;
    boolean attachments;

    Values copy() {
      var copy = new Values();
      copy.animationFiles = animationFiles;
      copy.skeletonFile = skeletonFile;
      copy.skeleton = skeleton;
      copy.cuts = cuts;
      copy.renames = renames;
      copy.dropsPrefix = dropsPrefix;
      copy.rootMotion = rootMotion;
      copy.attachments = attachments;
      return copy;
    }

    List<?> asList() {
      return List.of(
          animationFiles,
          skeletonFile,
          skeleton,
          cuts,
          renames,
          dropsPrefix,
          rootMotion,
          attachments);
    }
  }

  private final Values values;

  private RigOptions(Values values) {
    this.values = values;
  }

  /** Returns the options that leave each scene's skeleton and takes as they are. */
  public static RigOptions defaults() {
    return new RigOptions(new Values());
  }

  /** Returns the files whose takes are added to each scene's, by the names of their bones. */
  public List<Path> animationFiles() {
    return values.animationFiles;
  }

  /** Returns a copy with another {@link #animationFiles()}. */
  public RigOptions withAnimationFiles(List<Path> animationFiles) {
    return with(copy -> copy.animationFiles = List.copyOf(animationFiles));
  }

  /**
   * Returns scenes without the animation files that were only found among them, unless nothing else
   * was.
   *
   * @param named the scenes that were asked for one by one, and so stay
   */
  public List<Path> withoutClips(List<Path> scenes, List<Path> named) {
    Set<Path> clips = animationFiles().stream().map(Nearness::absolute).collect(Collectors.toSet());
    Set<Path> singles = Set.copyOf(named);
    List<Path> rest =
        scenes.stream()
            .filter(scene -> singles.contains(scene) || !clips.contains(Nearness.absolute(scene)))
            .toList();
    return rest.isEmpty() ? scenes : rest;
  }

  /** Returns the skeleton that meshes are bound to, in place of one made from each scene. */
  public Optional<Skeleton> skeleton() {
    return values.skeleton;
  }

  /** Returns the file of {@link #skeleton()}. Meshes link to its name, less any {@code .xml}. */
  public Optional<Path> skeletonFile() {
    return values.skeletonFile;
  }

  /** Returns a copy with another {@link #skeletonFile()} and {@link #skeleton()}. */
  public RigOptions withSkeleton(Path file, Skeleton skeleton) {
    return with(
        copy -> {
          copy.skeletonFile = Optional.of(file);
          copy.skeleton = Optional.of(skeleton);
        });
  }

  /** Returns the animations that replace the takes that they are cut from. */
  public List<Cut> cuts() {
    return values.cuts;
  }

  /** Returns a copy with another {@link #cuts()}. */
  public RigOptions withCuts(List<Cut> cuts) {
    return with(copy -> copy.cuts = List.copyOf(cuts));
  }

  /** Returns new names for animations, by their old ones. */
  public Map<String, String> renames() {
    return values.renames;
  }

  /** Returns a copy with another {@link #renames()}. */
  public RigOptions withRenames(Map<String, String> renames) {
    return with(copy -> copy.renames = Collections.unmodifiableMap(new LinkedHashMap<>(renames)));
  }

  /** Returns whether a take such as Blender's {@code Rig|Walk} becomes {@code Walk}. */
  public boolean dropsPrefix() {
    return values.dropsPrefix;
  }

  /** Returns a copy with another {@link #dropsPrefix()}. */
  public RigOptions withDropsPrefix(boolean dropsPrefix) {
    return with(copy -> copy.dropsPrefix = dropsPrefix);
  }

  /** Returns what becomes of the root's travel; by default it is kept. */
  public RootMotion rootMotion() {
    return values.rootMotion;
  }

  /** Returns a copy with another {@link #rootMotion()}. */
  public RigOptions withRootMotion(RootMotion rootMotion) {
    return with(copy -> copy.rootMotion = rootMotion);
  }

  /**
   * Returns whether an object that is only parented to a bone becomes a mesh in that bone's space.
   */
  public boolean attachments() {
    return values.attachments;
  }

  /** Returns a copy with another {@link #attachments()}. */
  public RigOptions withAttachments(boolean attachments) {
    return with(copy -> copy.attachments = attachments);
  }

  /** Returns the name by which meshes link to {@link #skeleton()}. */
  Optional<String> skeletonLink() {
    return skeletonFile()
        .map(file -> String.valueOf(file.getFileName()).replaceFirst("(?i)\\.xml$", ""));
  }

  private RigOptions with(Consumer<Values> change) {
    Values copy = values.copy();
    change.accept(copy);
    return new RigOptions(copy);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof RigOptions that && values.asList().equals(that.values.asList());
  }

  @Override
  public int hashCode() {
    return values.asList().hashCode();
  }

  @Override
  public String toString() {
    return "RigOptions" + values.asList();
  }
}
