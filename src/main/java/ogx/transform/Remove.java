package ogx.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import ogx.mesh.remap.BoundsMargins;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.skeleton.Animation;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Skeleton;
import org.joml.Matrix3d;

/**
 * Removes parts of a mesh or skeleton, and whatever belonged only to them.
 *
 * <pre>{@code
 * Remove.subMeshes(mesh, List.of("collision"), place, diagnostics);
 * }</pre>
 */
public final class Remove {
  private Remove() {}

  /**
   * Removes submeshes with their names, poses, tracks and the shared vertices that only they drew.
   *
   * @param names the name or else the index of each
   */
  public static Optional<Mesh> subMeshes(
      Mesh mesh, List<String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var doomed = new BitSet();
          names.forEach(name -> doomed.set(NameLookup.subMesh(mesh, name, place)));
          if (doomed.isEmpty()) {
            return mesh;
          } else if (doomed.cardinality() == mesh.subMeshes().size()) {
            throw new Refusal(ModifyCode.NOTHING_LEFT, place, "that would remove every submesh");
          }
          var sets = new ArrayList<VertexSet>();
          for (VertexSet set : VertexSets.of(mesh)) {
            List<SubMeshLevels> kept =
                set.parts().stream().filter(part -> !doomed.get(part.index())).toList();
            if (kept.size() == set.parts().size()) {
              sets.add(set);
            } else if (!kept.isEmpty()) {
              sets.add(set.withParts(kept).pruned());
            }
          }
          Mesh rest = VertexSets.assemble(mesh, sets);
          return rest.withBounds(BoundsMargins.refitted(mesh, rest, new Matrix3d()));
        });
  }

  /** Removes every set of an attribute. Normals also leave the poses and morph keys. */
  public static Optional<Mesh> attribute(
      Mesh mesh, Semantic semantic, Place place, Diagnostics diagnostics) {
    return attributes(mesh, semantic, -1, place, diagnostics);
  }

  /** Removes one set of an attribute. Later sets move down, because Ogre allows no gap. */
  public static Optional<Mesh> attribute(
      Mesh mesh, Semantic semantic, int set, Place place, Diagnostics diagnostics) {
    return attributes(
        mesh, semantic, Objects.checkIndex(set, Integer.MAX_VALUE), place, diagnostics);
  }

  /** Removes skeletal animations, unless one that stays is based on them. */
  public static Optional<Skeleton> animations(
      Skeleton skeleton, List<String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () ->
            skeleton.withAnimations(
                without(skeleton.animations(), names, Animation::name, Animation::base, place)));
  }

  /** Removes morph and pose animations, unless one that stays is based on them. Poses stay. */
  public static Optional<Mesh> animations(
      Mesh mesh, List<String> names, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () ->
            mesh.withAnimations(
                without(
                    mesh.animations(),
                    names,
                    VertexAnimation::name,
                    VertexAnimation::base,
                    place)));
  }

  /**
   * Removes the triangles without area from triangle lists, at every level of detail, and notes how
   * many. A flat triangle that a pose, morph or bone may open stays, and so do all vertices.
   */
  public static Mesh degenerateTriangles(Mesh mesh, Place place, Diagnostics diagnostics) {
    return DegenerateRemoval.apply(mesh, place, diagnostics);
  }

  /** Removes the levels of detail and their edge lists. */
  public static Mesh lod(Mesh mesh) {
    return mesh.withLod(null)
        .withEdgeLists(mesh.edgeLists().stream().filter(list -> list.level() == 0).toList());
  }

  private static <T> List<T> without(
      List<T> animations,
      List<String> names,
      Function<T, String> nameOf,
      Function<T, Optional<BaseKey>> baseOf,
      Place place) {
    List<String> present = animations.stream().map(nameOf).toList();
    for (String name : names) {
      if (!present.contains(name)) {
        throw NameLookup.missing("animation", name, present, place);
      }
    }
    List<T> kept =
        animations.stream().filter(animation -> !names.contains(nameOf.apply(animation))).toList();
    for (T animation : kept) {
      Optional<String> base =
          baseOf.apply(animation).map(BaseKey::animation).filter(names::contains);
      if (base.isPresent()) {
        throw new Refusal(
            ModifyCode.NOTHING_LEFT,
            place,
            "`"
                + nameOf.apply(animation)
                + "` is based on `"
                + base.get()
                + "`, and would be left without it",
            "remove both");
      }
    }
    return kept;
  }

  /** A negative set stands for all. */
  private static Optional<Mesh> attributes(
      Mesh mesh, Semantic semantic, int set, Place place, Diagnostics diagnostics) {
    Predicate<Attribute> doomed =
        column -> column.semantic() == semantic && (set < 0 || column.set() == set);
    List<Attribute> columns =
        mesh.geometries().stream().flatMap(geometry -> geometry.attributes().stream()).toList();
    return Refusal.attempt(
        diagnostics,
        () -> {
          if (columns.stream().noneMatch(doomed)) {
            throw NameLookup.missing(
                "attribute",
                label(semantic, set),
                columns.stream()
                    .map(
                        column ->
                            label(
                                column.semantic(),
                                column.semantic() == Semantic.TEXCOORD ? column.set() : -1))
                    .toList(),
                place);
          } else if (semantic == Semantic.POSITION && set <= 0) {
            throw new Refusal(ModifyCode.NOTHING_LEFT, place, "a mesh cannot do without positions");
          }
          return VertexSets.map(mesh, vertices -> without(vertices, semantic, set, doomed));
        });
  }

  private static VertexSet without(
      VertexSet vertices, Semantic semantic, int set, Predicate<Attribute> doomed) {
    if (vertices.geometry().attributes().stream().noneMatch(doomed)) {
      return vertices;
    }
    var buffers = new ArrayList<List<Attribute>>();
    for (List<Attribute> buffer : vertices.geometry().buffers()) {
      buffers.add(
          buffer.stream()
              .filter(doomed.negate())
              .map(
                  column ->
                      column.semantic() == semantic && column.set() > set
                          ? column.withSet(column.set() - 1)
                          : column)
              .toList());
    }
    VertexSet rest = vertices.withGeometry(Geometry.ofBuffers(buffers));
    return semantic != Semantic.NORMAL || set > 0
        ? rest
        : rest.mapDeformations(
            pose ->
                new Pose(
                    pose.name(), pose.target(), pose.vertices(), pose.offsets(), Optional.empty()),
            key -> new VertexAnimation.MorphKey(key.time(), key.positions(), Optional.empty()));
  }

  private static String label(Semantic semantic, int set) {
    return semantic.name().toLowerCase(Locale.ROOT) + (set < 0 ? "" : set);
  }
}
