package ogx.cli;

import static ogx.cli.ModifyValues.requireRange;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.cli.ModifyValues.Columns;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.mesh.Bounds;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.meshopt.LevelsOfDetail;
import ogx.meshopt.VertexCache;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.transform.Buffers;
import ogx.transform.Extremes;
import ogx.transform.Keys;
import ogx.transform.Merge;
import ogx.transform.Normals;
import ogx.transform.Remove;
import ogx.transform.Rename;
import ogx.transform.Tangents;
import ogx.transform.Transform;
import ogx.transform.Weights;
import ogx.transform.Weld;
import picocli.CommandLine.ParseResult;

/**
 * Applies the options of {@code ogx modify} to models. After an error, the result means nothing.
 */
final class Modification {
  /** A changed mesh, and the transform that its skeleton needs. */
  record Changed(Mesh mesh, Transform transform) {}

  final NameTally names = new NameTally();
  private final ModifyOptions options;
  private final ParseResult parsed;
  private final List<Columns> removedColumns;

  /** Checks every value, and throws an {@link IllegalArgumentException} for a bad one. */
  Modification(ModifyOptions options, ParseResult parsed) {
    this.options = options;
    this.parsed = parsed;
    // Higher sets go first, so that removing one does not renumber another that is to go.
    removedColumns =
        options.removedAttributes.stream()
            .map(ModifyValues::columns)
            .distinct()
            .sorted(Comparator.comparingInt(Columns::set).reversed())
            .toList();
    ModifyValues.transform(parsed, Optional.empty());
    if (options.lodStrategy != null && (options.lod == null || !options.lod.contains(":"))) {
      throw new IllegalArgumentException("--lod-strategy needs --lod with a list of levels");
    }
    ModifyValues.levels(
        Objects.requireNonNullElse(options.lod, "none"), strategy(MeshVersion.V1_100));
    requireRange("--limit-weights", options.mostWeights, 1, Skeleton.MAX_BONES);
    requireRange("--weld-distance", options.weldDistance, 0, 1e12);
    requireRange("--smooth-angle", options.smoothAngle, 0, 180);
    requireRange("--tangent-uv", options.tangentUv, 0, 255);
    requireRange("--extremes", options.extremes, 0, Extremes.MAX_POINTS);
    requireRange("--key-tolerance", options.keyTolerance, 0, 1);
    Stream<String> newNames =
        Stream.of(options.materials, options.subMeshes, options.bones, options.animations)
            .flatMap(renames -> renames.values().stream());
    if (Stream.concat(newNames, Stream.ofNullable(options.skeletonLink))
        .anyMatch(name -> name.isEmpty() || name.contains("\n") || name.contains("\r"))) {
      throw new IllegalArgumentException("a new name cannot be empty or hold a line break");
    }
    names.expect("submesh", options.removedSubMeshes);
    names.expect("submesh", options.subMeshes.keySet());
    names.expect("attribute", removedColumns.stream().map(Columns::toString).toList());
    names.expect("material", options.materials.keySet());
    names.expect("bone", options.bones.keySet());
    names.expect("animation", options.removedAnimations);
    names.expect("animation", options.animations.keySet());
  }

  /** Returns whether anything but a transform may change a skeleton. */
  boolean editsSkeletons() {
    return !options.bones.isEmpty()
        || !options.animations.isEmpty()
        || !options.removedAnimations.isEmpty()
        || keyTolerance().isPresent();
  }

  /** Returns the transform for a skeleton that no mesh brought. */
  Transform transform() {
    return ModifyValues.transform(parsed, Optional.empty());
  }

  Changed apply(Mesh original, List<Mesh> merged, Place place, Diagnostics diagnostics) {
    Mesh mesh = relinked(original);
    for (Mesh other : merged) {
      mesh = Merge.meshes(mesh, relinked(other), place, diagnostics).orElse(mesh);
    }
    mesh = edit(mesh, place, diagnostics);
    Transform transform = ModifyValues.transform(parsed, Optional.of(mesh));
    mesh = reshape(transform.apply(mesh, place, diagnostics), place, diagnostics);
    return new Changed(finish(mesh, place, diagnostics), transform);
  }

  /** Changes a skeleton and those that it borrows animations from. */
  List<Skeleton> apply(
      List<Skeleton> family, Transform transform, Place place, Diagnostics diagnostics) {
    var edited = new ArrayList<Skeleton>();
    for (Skeleton old : family) {
      Skeleton skeleton =
          Remove.animations(
                  old,
                  names.present(
                      "animation",
                      options.removedAnimations,
                      old.animations().stream().map(Animation::name)),
                  place,
                  diagnostics)
              .orElse(old);
      skeleton =
          Rename.animations(
                  skeleton,
                  names.present(
                      "animation",
                      options.animations,
                      skeleton.animations().stream().map(Animation::name)),
                  place,
                  diagnostics)
              .orElse(old);
      skeleton =
          Rename.bones(
                  skeleton,
                  names.present("bone", options.bones, old.bones().stream().map(Bone::name)),
                  place,
                  diagnostics)
              .orElse(old);
      edited.add(
          keyTolerance().isPresent() ? Keys.reduce(skeleton, keyTolerance().get()) : skeleton);
    }
    return transform.apply(edited, place, diagnostics);
  }

  private Mesh relinked(Mesh mesh) {
    boolean skinned =
        mesh.skeletonLink().isPresent()
            || mesh.subMeshes().stream().anyMatch(subMesh -> mesh.weightsOf(subMesh).size() > 0);
    if (options.skeletonLink != null) {
      names.expect("mesh with bone weights to link to", List.of(options.skeletonLink));
      if (!names
          .present(
              "mesh with bone weights to link to",
              List.of(options.skeletonLink),
              Stream.of(options.skeletonLink).filter(unused -> skinned))
          .isEmpty()) {
        return mesh.withSkeletonLink(options.skeletonLink);
      }
    }
    return mesh;
  }

  /** Names and indices all mean what they did before the first removal or rename. */
  private Mesh edit(Mesh old, Place place, Diagnostics diagnostics) {
    List<String> subMeshes =
        Stream.concat(
                old.subMeshNames().stream().map(SubMeshName::name),
                IntStream.range(0, old.subMeshes().size()).mapToObj(Integer::toString))
            .toList();
    Map<String, String> renamed = names.present("submesh", options.subMeshes, subMeshes.stream());
    List<String> removed =
        names.present("submesh", options.removedSubMeshes, subMeshes.stream()).stream()
            .map(name -> renamed.getOrDefault(name, name))
            .toList();
    Mesh mesh = Rename.subMeshes(old, renamed, place, diagnostics).orElse(old);
    mesh =
        Rename.materials(
                mesh,
                names.present(
                    "material", options.materials, old.subMeshes().stream().map(SubMesh::material)),
                place,
                diagnostics)
            .orElse(old);
    mesh = Remove.subMeshes(mesh, removed, place, diagnostics).orElse(old);
    mesh =
        Remove.animations(
                mesh,
                names.present(
                    "animation",
                    options.removedAnimations,
                    old.animations().stream().map(VertexAnimation::name)),
                place,
                diagnostics)
            .orElse(old);
    mesh =
        Rename.animations(
                mesh,
                names.present(
                    "animation",
                    options.animations,
                    mesh.animations().stream().map(VertexAnimation::name)),
                place,
                diagnostics)
            .orElse(old);
    for (Columns columns : removedColumns) {
      Stream<String> present =
          mesh.geometries().stream()
              .flatMap(geometry -> geometry.attributes().stream())
              .flatMap(
                  column ->
                      Stream.of(-1, column.set())
                          .map(set -> new Columns(column.semantic(), set).toString()));
      if (!names.present("attribute", List.of(columns.toString()), present).isEmpty()) {
        mesh =
            (columns.set() < 0
                    ? Remove.attribute(mesh, columns.semantic(), place, diagnostics)
                    : Remove.attribute(mesh, columns.semantic(), columns.set(), place, diagnostics))
                .orElse(old);
      }
    }
    return mesh;
  }

  private Mesh reshape(Mesh old, Place place, Diagnostics diagnostics) {
    Mesh mesh = options.mergeSubMeshes ? Merge.subMeshesByMaterial(old, place, diagnostics) : old;
    if (options.mostWeights != null) {
      mesh = Weights.limit(mesh, options.mostWeights);
    }
    if (options.weldDistance != null) {
      mesh = Weld.vertices(mesh, options.weldDistance);
    }
    if (options.normals || options.smoothAngle != null) {
      mesh =
          options.smoothAngle == null
              ? Normals.recompute(mesh)
              : Normals.recompute(mesh, options.smoothAngle);
    }
    if (options.tangents || options.tangentUv != null) {
      mesh =
          Tangents.defaults()
              .withUvSet(Objects.requireNonNullElse(options.tangentUv, 0))
              .apply(mesh, place, diagnostics)
              .orElse(old);
    }
    if (options.weld || options.weldDistance != null) {
      mesh = Weld.vertices(mesh);
    }
    if (options.lod != null) {
      Optional<LevelsOfDetail> levels =
          ModifyValues.levels(options.lod, strategy(mesh.storage().version()));
      mesh =
          levels.isEmpty()
              ? Remove.lod(mesh)
              : levels.get().apply(mesh, place, diagnostics).orElse(old);
    }
    return options.optimise ? VertexCache.optimise(mesh, place, diagnostics).orElse(old) : mesh;
  }

  private Mesh finish(Mesh old, Place place, Diagnostics diagnostics) {
    Mesh mesh = options.packNormals ? Normals.pack(old, place, diagnostics) : old;
    boolean needsNewest =
        options.packNormals
            ? !mesh.equals(old)
            : options.lod != null
                && old.storage().version().isBefore(MeshVersion.V1_41)
                && old.lod().filter(lod -> lod.strategy().contains("pixel")).isPresent();
    if (needsNewest
        && old.storage().version() != MeshVersion.V1_100
        && !parsed.hasMatchedOption("--format-version")) {
      diagnostics.note(
          ModifyCode.VERSION_RAISED,
          place,
          "version "
              + old.storage().version()
              + " cannot hold what was asked for, so 1.100 is written");
      mesh = mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_100));
    }
    if (options.reorganise) {
      mesh = Buffers.reorganise(mesh);
    }
    if (options.extremes != null) {
      mesh = Extremes.generate(mesh, options.extremes);
    }
    if (options.edgeLists != null) {
      mesh = options.edgeLists ? mesh.withFreshEdgeLists() : mesh.withEdgeLists(List.of());
    }
    if (options.bounds) {
      mesh = mesh.withBounds(Bounds.around(mesh));
    }
    return keyTolerance().isPresent() ? Keys.reduce(mesh, keyTolerance().get()) : mesh;
  }

  private Optional<Double> keyTolerance() {
    return Optional.ofNullable(options.keyTolerance)
        .or(() -> Optional.of(Keys.DEFAULT_TOLERANCE).filter(unused -> options.reduceKeys));
  }

  /** Versions 1.41 and 1.8 can measure distance only to the box. */
  private String strategy(MeshVersion version) {
    return Objects.requireNonNullElse(
        options.lodStrategy,
        version == MeshVersion.V1_41 || version == MeshVersion.V1_8
            ? "distance_box"
            : Lod.DEFAULT_STRATEGY);
  }
}
