package ogx.modify;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.mesh.next.NextLevels;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.transform.AnimatedBounds;
import ogx.transform.AnimationCopy;
import ogx.transform.Keys;
import ogx.transform.Remove;
import ogx.transform.Rename;
import ogx.transform.Transform;

/**
 * The modifiers that take names, or that change a mesh and its skeletons together. Of several
 * models each may lack a name, but a name that none of them has is an error.
 */
public final class Modifiers {
  private Modifiers() {}

  /** Scales, turns or moves the mesh and its skeletons. */
  public static Modifier transform(Transform transform) {
    return transform(model -> transform);
  }

  /** Applies a transform that depends on the model, as one that centres it does. */
  public static Modifier transform(Function<Model, Transform> choice) {
    return (model, context) -> {
      Transform transform = choice.apply(model);
      if (transform.isIdentity()) {
        return model;
      }
      context.movesSkeletons = true;
      Place place = context.place();
      return context.changeSkeletons(
          Modifier.mapMesh(mesh -> transform.apply(mesh, place, context.diagnostics()))
              .apply(model, context),
          transform,
          skeletons -> transform.apply(skeletons, place, context.diagnostics()));
    };
  }

  /**
   * Links a mesh that has bone weights, or a link already, to another skeleton. A {@link
   * Modification} that finds both skeletons also renumbers the weights, as {@link
   * ogx.transform.Rebind} does.
   */
  public static Modifier linkSkeleton(String name) {
    return inMesh(
        "mesh with bone weights to link to",
        List.of(name),
        mesh -> isSkinned(mesh) ? Stream.of(name) : Stream.empty(),
        present -> Modifier.mapMesh(mesh -> mesh.withSkeletonLink(name)));
  }

  /** Renames materials all at once, so that names can swap. */
  public static Modifier renameMaterials(Map<String, String> names) {
    return renameInMesh(
        "material",
        names,
        mesh -> mesh.subMeshes().stream().map(SubMesh::material),
        Rename::materials);
  }

  /** Gives submeshes, each known by its name or index, another material. */
  public static Modifier setMaterials(Map<String, String> bySubMesh) {
    return renameInMesh(
        "submesh", bySubMesh, Modifiers::subMeshNames, Rename::materialsOfSubMeshes);
  }

  /** Renames submeshes. An old name may be an index. */
  public static Modifier renameSubMeshes(Map<String, String> names) {
    return renameInMesh("submesh", names, Modifiers::subMeshNames, Rename::subMeshes);
  }

  /** Removes submeshes, each known by its name or index. */
  public static Modifier removeSubMeshes(List<String> names) {
    return inMesh(
        "submesh",
        names,
        Modifiers::subMeshNames,
        present ->
            Modifier.ofMesh(
                (mesh, place, diagnostics) -> Remove.subMeshes(mesh, present, place, diagnostics)));
  }

  /** Removes every set of a vertex attribute. */
  public static Modifier removeAttribute(Semantic semantic) {
    return inMesh(
        "attribute",
        List.of(word(semantic)),
        Modifiers::attributeNames,
        present ->
            Modifier.ofMesh(
                (mesh, place, diagnostics) ->
                    Remove.attribute(mesh, semantic, place, diagnostics)));
  }

  /** Removes one set of a vertex attribute. Later sets move down. */
  public static Modifier removeAttribute(Semantic semantic, int set) {
    return inMesh(
        "attribute",
        List.of(word(semantic) + set),
        Modifiers::attributeNames,
        present ->
            Modifier.ofMesh(
                (mesh, place, diagnostics) ->
                    Remove.attribute(mesh, semantic, set, place, diagnostics)));
  }

  /** Renames bones in each skeleton. A mesh knows them by number, and so stays as it is. */
  public static Modifier renameBones(Map<String, String> names) {
    return renameInSkeletons(
        "bone", names, skeleton -> skeleton.bones().stream().map(Bone::name), Rename::bones);
  }

  /** Renames animations, in the mesh and in its skeletons. */
  public static Modifier renameAnimations(Map<String, String> names) {
    return renameInMesh("animation", names, Modifiers::animationsOfMesh, Rename::animations)
        .andThen(
            renameInSkeletons(
                "animation", names, Modifiers::animationsOfSkeleton, Rename::animations));
  }

  /** Removes animations, from the mesh and from its skeletons. */
  public static Modifier removeAnimations(List<String> names) {
    List<String> doomed = List.copyOf(names);
    Modifier fromMesh =
        inMesh(
            "animation",
            doomed,
            Modifiers::animationsOfMesh,
            present ->
                Modifier.ofMesh(
                    (mesh, place, diagnostics) ->
                        Remove.animations(mesh, present, place, diagnostics)));
    return fromMesh.andThen(
        inSkeletons(
            "animation",
            doomed,
            Modifiers::animationsOfSkeleton,
            (skeleton, place, diagnostics) ->
                Remove.animations(
                    skeleton,
                    animationsOfSkeleton(skeleton).filter(doomed::contains).toList(),
                    place,
                    diagnostics)));
  }

  /** Copies all animations of another skeleton into the model's own, matching bones by name. */
  public static Modifier copyAnimations(Skeleton source) {
    var operation = new Object();
    return (model, context) -> {
      // Every skeleton is tallied under the empty name, so it is an error only if no input has one.
      Stream<String> found = model.skeletons().stream().map(skeleton -> "");
      context.names.present("skeleton to copy animations into", List.of(""), found);
      return context.changeSkeletons(
          model,
          operation,
          skeletons -> {
            var changed = new ArrayList<>(skeletons);
            AnimationCopy.of(source, skeletons.get(0), context.place(), context.diagnostics())
                .ifPresent(own -> changed.set(0, own));
            return changed;
          });
    };
  }

  /** Drops the keys that interpolation restores, as {@link Keys} does, in mesh and skeletons. */
  public static Modifier reduceKeys(double tolerance) {
    return Modifier.mapMesh(mesh -> Keys.reduce(mesh, tolerance))
        .andThen(
            Modifier.ofSkeletons(
                (skeleton, place, diagnostics) -> Optional.of(Keys.reduce(skeleton, tolerance))));
  }

  /** Fits the bounds to every pose and animation, as {@link AnimatedBounds} does. */
  public static Modifier fitAnimatedBounds() {
    return (model, context) -> {
      Optional<Skeleton> own = model.skeletons().stream().findFirst();
      Optional<String> lacking =
          model.mesh().flatMap(Mesh::skeletonLink).filter(link -> own.isEmpty());
      if (lacking.isPresent()) {
        context
            .diagnostics()
            .error(
                ModifyCode.SKELETON_NOT_FOUND,
                context.place(),
                "the bounds depend on the skeleton `" + lacking.get() + "`, which was not read",
                "name its folder with --resources, and leave out --alone");
        return model;
      }
      return Modifier.mapMesh(mesh -> AnimatedBounds.fit(mesh, own)).apply(model, context);
    };
  }

  /** Moves a mesh to version 1.100, with a note, if its own cannot hold its normals or levels. */
  public static Modifier raiseVersionIfNeeded() {
    return Modifier.ofMesh(
        (mesh, place, diagnostics) -> {
          MeshVersion version = mesh.storage().version();
          boolean packed =
              attributes(mesh)
                  .anyMatch(column -> column.type().equals(ElementType.INT_10_10_10_2_NORM));
          boolean byPixels =
              mesh.lod().filter(lod -> NextLevels.countsPixels(lod.strategy())).isPresent();
          if (byPixels && version.isV2()) {
            diagnostics.warning(
                MeshCode.VERSION_LOSS, place, NextLevels.ONE_STRATEGY, NextLevels.HINT);
          }
          if (!(packed && version.isBefore(MeshVersion.V1_100))
              && !(byPixels && version.isBefore(MeshVersion.V1_41))) {
            return Optional.of(mesh);
          }
          diagnostics.note(
              ModifyCode.VERSION_RAISED,
              place,
              "version " + version + " cannot hold what was asked for, so 1.100 is written");
          return Optional.of(mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_100)));
        });
  }

  private interface Renaming<T> {
    Optional<T> apply(T value, Map<String, String> names, Place place, Diagnostics diagnostics);
  }

  /** Runs the modifier for those of the wanted names that the mesh has, if it has any. */
  private static Modifier inMesh(
      String kind,
      Collection<String> names,
      Function<Mesh, Stream<String>> own,
      Function<List<String>, Modifier> modifier) {
    List<String> wanted = List.copyOf(names);
    return (model, context) -> {
      List<String> present =
          context.names.present(kind, wanted, model.mesh().stream().flatMap(own));
      return present.isEmpty() ? model : modifier.apply(present).apply(model, context);
    };
  }

  private static Modifier inSkeletons(
      String kind,
      Collection<String> wanted,
      Function<Skeleton, Stream<String>> own,
      Modifier.Step<Skeleton> step) {
    Modifier tally =
        (model, context) -> {
          context.names.present(kind, wanted, model.skeletons().stream().flatMap(own));
          return model;
        };
    return wanted.isEmpty() ? Modifier.NONE : tally.andThen(Modifier.ofSkeletons(step));
  }

  private static Modifier renameInMesh(
      String kind,
      Map<String, String> given,
      Function<Mesh, Stream<String>> own,
      Renaming<Mesh> rename) {
    var names = new TreeMap<>(given);
    return inMesh(kind, names.keySet(), own, present -> Modifier.ofMesh(step(names, own, rename)));
  }

  private static Modifier renameInSkeletons(
      String kind,
      Map<String, String> given,
      Function<Skeleton, Stream<String>> own,
      Renaming<Skeleton> rename) {
    var names = new TreeMap<>(given);
    return inSkeletons(kind, names.keySet(), own, step(names, own, rename));
  }

  private static <T> Modifier.Step<T> step(
      Map<String, String> names, Function<T, Stream<String>> own, Renaming<T> rename) {
    return (value, place, diagnostics) -> {
      var present = new TreeMap<>(names);
      present.keySet().retainAll(own.apply(value).collect(Collectors.toSet()));
      return rename.apply(value, present, place, diagnostics);
    };
  }

  private static boolean isSkinned(Mesh mesh) {
    return mesh.skeletonLink().isPresent()
        || mesh.subMeshes().stream().anyMatch(subMesh -> mesh.weightsOf(subMesh).size() > 0);
  }

  private static Stream<String> subMeshNames(Mesh mesh) {
    return Stream.concat(
        mesh.subMeshNames().stream().map(SubMeshName::name),
        IntStream.range(0, mesh.subMeshes().size()).mapToObj(Integer::toString));
  }

  private static Stream<String> animationsOfMesh(Mesh mesh) {
    return mesh.animations().stream().map(VertexAnimation::name);
  }

  private static Stream<String> animationsOfSkeleton(Skeleton skeleton) {
    return skeleton.animations().stream().map(Animation::name);
  }

  private static Stream<Attribute> attributes(Mesh mesh) {
    return mesh.geometries().stream().flatMap(geometry -> geometry.attributes().stream());
  }

  private static Stream<String> attributeNames(Mesh mesh) {
    return attributes(mesh)
        .flatMap(
            column -> Stream.of(word(column.semantic()), word(column.semantic()) + column.set()));
  }

  private static String word(Semantic semantic) {
    return semantic.name().toLowerCase(Locale.ROOT);
  }
}
