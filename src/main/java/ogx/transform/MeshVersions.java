package ogx.transform;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Plural;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.next.BlendColumns;
import ogx.mesh.next.NextLevels;
import ogx.mesh.next.NextTypes;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * Moves a mesh between Ogre 1.x's format and Ogre-Next's, and says what the other cannot hold.
 *
 * <pre>{@code
 * Mesh v2 = MeshVersions.convert(mesh, MeshVersion.V2_1, Place.of("hero.mesh"), diagnostics);
 * }</pre>
 */
public final class MeshVersions {
  /** A v2 file counts a submesh's levels in a byte, and the full mesh is one of them. */
  private static final int MOST_LEVELS = 254;

  private static final String KEEP_AS_V1 =
      "keep this mesh as v1 (--format-version 1.100), which Ogre-Next imports as it loads";

  private final Place place;
  private final Diagnostics diagnostics;

  private MeshVersions(Place place, Diagnostics diagnostics) {
    this.place = place;
    this.diagnostics = diagnostics;
  }

  /**
   * Returns the mesh in another version. Towards v2, each submesh gets vertices of its own. Towards
   * v1, half floats become floats. What remains, such as a vertex with five weights or a type that
   * Ogre 1.7 lacks, is fitted and reported when the binary is written.
   */
  public static Mesh convert(Mesh mesh, MeshVersion version, Place place, Diagnostics diagnostics) {
    var conversion = new MeshVersions(place, diagnostics);
    Mesh fitted =
        mesh.storage().version().isOgreNext() && !version.isOgreNext()
            ? conversion.withoutPacking(mesh, version)
            : mesh;
    if (version.isV2() && !mesh.storage().version().isV2()) {
      fitted = fitted.withLod(fitted.lod().map(conversion::withV2Strategy).orElse(null));
    }
    fitted = fitted.withStorage(fitted.storage().withVersion(version));
    return version.isV2() ? conversion.asV2(fitted) : fitted;
  }

  private Mesh withoutPacking(Mesh mesh, MeshVersion version) {
    if (mesh.storage().qTangents()
        || mesh.geometries().stream()
            .flatMap(geometry -> geometry.attributes().stream())
            .anyMatch(
                column ->
                    NextTypes.isHalf(column.type()) || QTangentColumns.holdsQTangents(column))) {
      diagnostics.note(
          MeshCode.VERSION_LOSS,
          place,
          "half floats and qtangents become floats, which every reader of " + version + " knows");
    }
    if (mesh.storage().shadowBuffers()) {
      diagnostics.note(
          MeshCode.VERSION_LOSS,
          place,
          "version " + version + " has no shadow-only buffers; shadows use the normal ones");
    }
    return Packing.unpack(mesh);
  }

  private Mesh asV2(Mesh mesh) {
    Mesh plain = withGeneratedLevels(withoutExtras(withoutDeformations(mesh)));
    if (plain.sharedGeometry().isEmpty()
        && plain.geometries().stream().noneMatch(MeshVersions::isPacked)) {
      return plain;
    }
    boolean qTangents =
        plain.geometries().stream()
            .flatMap(geometry -> geometry.attributes().stream())
            .anyMatch(QTangentColumns::holdsQTangents);
    var sets = new ArrayList<VertexSet>();
    for (VertexSet set : VertexSets.of(plain)) {
      sets.addAll(unshared(unpacked(set)));
    }
    return VertexSets.assemble(plain, sets)
        .withStorage(plain.storage().withQTangents(qTangents || plain.storage().qTangents()));
  }

  private Mesh withoutDeformations(Mesh mesh) {
    if (!mesh.poses().isEmpty()) {
      lose("poses", mesh.poses().size(), KEEP_AS_V1);
    }
    if (!mesh.animations().isEmpty()) {
      lose("morph and pose animations", mesh.animations().size(), KEEP_AS_V1);
    }
    return mesh.withPoses(List.of()).withAnimations(List.of());
  }

  private Mesh withoutExtras(Mesh mesh) {
    int aliases = mesh.subMeshes().stream().mapToInt(part -> part.textureAliases().size()).sum();
    if (aliases > 0) {
      lose("texture aliases", aliases, "give each submesh a material that names its textures");
    }
    if (!mesh.edgeLists().isEmpty()) {
      diagnostics.note(
          MeshCode.VERSION_LOSS,
          place,
          "the edge lists are dropped, since Ogre-Next has no stencil shadows");
    }
    if (mesh.subMeshes().stream().anyMatch(part -> !part.extremes().isEmpty())) {
      diagnostics.note(
          MeshCode.VERSION_LOSS, place, "the extremes are dropped, since a v2 mesh has none");
    }
    return mesh.withEdgeLists(List.of())
        .withSubMeshes(
            mesh.subMeshes().stream()
                .map(part -> part.withTextureAliases(List.of()).withExtremes(List.of()))
                .toList());
  }

  private Mesh withGeneratedLevels(Mesh mesh) {
    Lod lod = mesh.lod().orElse(null);
    if (lod == null) {
      return mesh;
    }
    List<Lod.Level> generated =
        lod.levels().stream().filter(Lod.Generated.class::isInstance).toList();
    if (generated.size() < lod.levels().size()) {
      lose(
          "levels of detail that are other mesh files",
          lod.levels().size() - generated.size(),
          "generate levels with `ogx modify --lod`");
    }
    if (generated.size() > MOST_LEVELS) {
      lose("more than " + MOST_LEVELS + " levels of detail", generated.size() - MOST_LEVELS, "");
    }
    List<Lod.Level> kept = generated.stream().limit(MOST_LEVELS).map(MeshVersions::alone).toList();
    return mesh.withLod(kept.isEmpty() ? null : new Lod(lod.strategy(), kept));
  }

  /** Ogre-Next does not know the names that Ogre 1.7 and 1.8 gave these strategies. */
  private Lod withV2Strategy(Lod lod) {
    if (NextLevels.countsPixels(lod.strategy())) {
      diagnostics.warning(MeshCode.VERSION_LOSS, place, NextLevels.ONE_STRATEGY, NextLevels.HINT);
    }
    return switch (lod.strategy()) {
      case "Distance" -> new Lod("distance_box", lod.levels());
      case "PixelCount" -> new Lod("pixel_count", lod.levels());
      default -> lod;
    };
  }

  /** Returns a level that shares no index buffer with another. */
  private static Lod.Level alone(Lod.Level level) {
    return new Lod.Generated(
        level.value(),
        ((Lod.Generated) level).faces().stream().map(own -> Lod.Faces.of(own.indices())).toList());
  }

  private static boolean isPacked(Geometry geometry) {
    return BlendColumns.areIn(geometry)
        || geometry.attributes().stream().anyMatch(QTangentColumns::holdsQTangents);
  }

  /** The model of a v2 mesh has bone assignments, normals and tangents, however it is stored. */
  private VertexSet unpacked(VertexSet set) {
    Geometry geometry = set.geometry();
    BoneWeights weights = set.weights();
    if (BlendColumns.areIn(geometry)) {
      if (weights.size() == 0) {
        weights =
            BlendColumns.assignments(
                geometry,
                List.of(),
                index ->
                    diagnostics.warning(
                        MeshCode.IGNORED_DATA,
                        place,
                        set.label() + " has the blend index " + index + ", which is no bone"));
      }
      for (Attribute column : set.geometry().attributes()) {
        if (BlendColumns.isBlend(column.semantic())) {
          geometry = geometry.without(column.semantic(), column.set());
        }
      }
    }
    return set.withGeometry(QTangentColumns.unpacked(geometry)).withWeights(weights);
  }

  /** Gives each submesh the shared vertices that it draws. A lone submesh takes them all. */
  private static List<VertexSet> unshared(VertexSet set) {
    if (!set.shared()) {
      return List.of(set);
    }
    return set.parts().stream()
        .map(
            part ->
                new VertexSet(
                    false, set.geometry(), set.weights(), List.of(part), List.of(), List.of()))
        .map(own -> set.parts().size() > 1 ? own.pruned() : own)
        .toList();
  }

  private void lose(String what, int count, String hint) {
    diagnostics.warning(
        MeshCode.VERSION_LOSS,
        place,
        "a v2 mesh cannot hold " + what + ", so " + Plural.count(count, "is", "are") + " dropped",
        hint);
  }
}
