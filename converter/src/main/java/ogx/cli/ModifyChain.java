package ogx.cli;

import static ogx.cli.ModifyValues.requireRange;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import ogx.cli.ModifyValues.Columns;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.files.asset.Asset;
import ogx.mesh.Bounds;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.meshopt.VertexCache;
import ogx.modify.Model;
import ogx.modify.Modifier;
import ogx.modify.Modifiers;
import ogx.skeleton.Skeleton;
import ogx.transform.Buffers;
import ogx.transform.Extremes;
import ogx.transform.Keys;
import ogx.transform.Merge;
import ogx.transform.Normals;
import ogx.transform.Packing;
import ogx.transform.Remove;
import ogx.transform.Tangents;
import ogx.transform.Weights;
import ogx.transform.Weld;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParseResult;

/** Turns the options of {@code ogx modify} into one modifier, in the order that its help lists. */
final class ModifyChain {
  /** Makes the OLD of {@code --rename-material} stand for one submesh. */
  private static final String ONE_SUB_MESH = "submesh:";

  private final ModifyOptions options;
  private final ParseResult parsed;
  private Modifier chain = Modifier.NONE;

  /** Checks every value, and throws an {@link IllegalArgumentException} for a bad one. */
  ModifyChain(ModifyOptions options, ParseResult parsed) {
    this.options = options;
    this.parsed = parsed;
    options.removedAttributes.forEach(ModifyValues::columns);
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
        Stream.of(
                options.materials,
                options.setMaterials,
                options.subMeshes,
                options.bones,
                options.animations)
            .flatMap(renames -> renames.values().stream());
    if (Stream.concat(newNames, Stream.ofNullable(options.skeletonLink))
        .anyMatch(name -> name.isEmpty() || name.contains("\n") || name.contains("\r"))) {
      throw new IllegalArgumentException("a new name cannot be empty or hold a line break");
    }
  }

  /**
   * Returns the whole chain.
   *
   * @param merged what {@code --merge} names
   * @param animated what {@code --copy-animations} names
   */
  Modifier build(List<Mesh> merged, List<Skeleton> animated, StorageOptions storage) {
    Modifier link =
        options.skeletonLink == null ? Modifier.NONE : Modifiers.linkSkeleton(options.skeletonLink);
    add(link);
    for (Mesh other : merged) {
      Mesh relinked =
          link.apply(Model.of(other), Place.of(""), new Diagnostics())
              .flatMap(Model::mesh)
              .orElse(other);
      addMesh((mesh, place, diagnostics) -> Merge.meshes(mesh, relinked, place, diagnostics));
    }
    animated.forEach(source -> add(Modifiers.copyAnimations(source)));
    if (options.unpack) {
      add(Modifier.mapMesh(Packing::unpack));
      add(Modifier.mapMesh(mesh -> mesh.withStorage(mesh.storage().withShadowBuffers(false))));
    }
    addEdits();
    add(
        options.centre
            ? Modifiers.transform(model -> ModifyValues.transform(parsed, model.mesh()))
            : Modifiers.transform(ModifyValues.transform(parsed, Optional.empty())));
    addReshaping();
    addFinish(storage);
    return chain;
  }

  /** Names and indices all mean what they did before the first removal or rename. */
  private void addEdits() {
    var renamed = new HashMap<String, String>();
    var bySubMesh = new HashMap<>(options.setMaterials);
    options.materials.forEach(
        (old, name) -> {
          if (old.startsWith(ONE_SUB_MESH)) {
            bySubMesh.put(old.substring(ONE_SUB_MESH.length()), name);
          } else {
            renamed.put(old, name);
          }
        });
    add(Modifiers.renameMaterials(renamed));
    add(Modifiers.setMaterials(bySubMesh));
    add(Modifiers.renameSubMeshes(options.subMeshes));
    add(
        Modifiers.removeSubMeshes(
            options.removedSubMeshes.stream()
                .map(name -> options.subMeshes.getOrDefault(name, name))
                .toList()));
    add(Modifiers.removeAnimations(options.removedAnimations));
    add(Modifiers.renameAnimations(options.animations));
    add(Modifiers.renameBones(options.bones));
    // Higher sets go first, so that removing one does not renumber another that is to go.
    options.removedAttributes.stream()
        .map(ModifyValues::columns)
        .distinct()
        .sorted(Comparator.comparingInt(Columns::set).reversed())
        .forEachOrdered(
            columns ->
                add(
                    columns.set() < 0
                        ? Modifiers.removeAttribute(columns.semantic())
                        : Modifiers.removeAttribute(columns.semantic(), columns.set())));
  }

  private void addReshaping() {
    if (options.mergeSubMeshes) {
      addMesh(
          (mesh, place, diagnostics) ->
              Optional.of(Merge.subMeshesByMaterial(mesh, place, diagnostics)));
    }
    addIfGiven(options.mostWeights, Weights::limit);
    addIfGiven(options.weldDistance, Weld::vertices);
    if (options.dropDegenerate) {
      addMesh(
          (mesh, place, diagnostics) ->
              Optional.of(Remove.degenerateTriangles(mesh, place, diagnostics)));
    }
    addIf(options.normals && options.smoothAngle == null, Normals::recompute);
    addIfGiven(options.smoothAngle, Normals::recompute);
    if (options.tangents || options.tangentUv != null) {
      addMesh(
          Tangents.defaults().withUvSet(Objects.requireNonNullElse(options.tangentUv, 0))::apply);
    }
    addIf(options.weld || options.weldDistance != null, Weld::vertices);
    String lod = options.lod;
    if (lod != null) {
      addMesh(
          (mesh, place, diagnostics) ->
              ModifyValues.levels(lod, strategy(mesh.storage().version()))
                  .map(levels -> levels.apply(mesh, place, diagnostics))
                  .orElseGet(() -> Optional.of(Remove.lod(mesh))));
    }
    if (options.optimise) {
      addMesh(VertexCache::optimise);
    }
  }

  private void addFinish(StorageOptions storage) {
    if (options.packNormals) {
      addMesh((mesh, place, diagnostics) -> Optional.of(Normals.pack(mesh, place, diagnostics)));
    }
    if ((options.packNormals || options.lod != null) && storage.version == null) {
      add(Modifiers.raiseVersionIfNeeded());
    }
    addIf(options.reorganise, Buffers::reorganise);
    addIfGiven(options.extremes, Extremes::generate);
    addIfGiven(
        options.edgeLists,
        (mesh, wanted) -> wanted ? mesh.withFreshEdgeLists() : mesh.withEdgeLists(List.of()));
    addIf(options.bounds, mesh -> mesh.withBounds(Bounds.around(mesh)));
    if (options.reduceKeys || options.keyTolerance != null) {
      add(
          Modifiers.reduceKeys(
              Objects.requireNonNullElse(options.keyTolerance, Keys.DEFAULT_TOLERANCE)));
    }
    if (options.animatedBounds) {
      add(Modifiers.fitAnimatedBounds());
    }
    if (storage.isGiven()) {
      addMesh(
          (mesh, place, diagnostics) ->
              storage.apply(Asset.of(mesh, place.file()), diagnostics).mesh());
      add(
          Modifier.ofSkeletons(
              (skeleton, place, diagnostics) ->
                  storage.apply(Asset.of(skeleton, place.file()), diagnostics).skeleton()));
    }
    addMesh(
        (mesh, place, diagnostics) ->
            Packing.pack(mesh, Set.copyOf(options.packed), place, diagnostics));
  }

  private void add(Modifier next) {
    chain = chain.andThen(next);
  }

  private void addMesh(Modifier.Step<Mesh> step) {
    add(Modifier.ofMesh(step));
  }

  private void addIf(boolean wanted, UnaryOperator<Mesh> change) {
    if (wanted) {
      add(Modifier.mapMesh(change));
    }
  }

  private <T> void addIfGiven(@Nullable T value, BiFunction<Mesh, T, Mesh> change) {
    if (value != null) {
      add(Modifier.mapMesh(mesh -> change.apply(mesh, value)));
    }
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
