package ogx.transform;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.ModifyCode;
import ogx.geometry.Column;
import ogx.geometry.Vectors;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Semantic;
import ogx.mesh.next.NextTypes;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.BoundsMargins;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import org.joml.Vector3d;

/**
 * Makes the vertices of an Ogre-Next mesh smaller, or gives them floats again.
 *
 * <pre>{@code
 * Optional<Mesh> small = Packing.pack(mesh, Set.of(Part.UVS, Part.QTANGENTS), place, diagnostics);
 * }</pre>
 */
public final class Packing {
  /** What can be packed. */
  public enum Part {
    /** Positions as half floats. */
    POSITIONS,
    /** UVs as half floats. */
    UVS,
    /** Each normal and tangent as one quaternion, which also stands for the binormal. */
    QTANGENTS,
    /** A second, welded copy of the positions for shadow maps. */
    SHADOWS
  }

  /** A vertex that moves by this part of the mesh's size moves by a pixel on a full screen. */
  private static final double VISIBLE_PART_OF_MESH = 1e-3;

  /** In a large mesh of small faces, the faces show a move long before the whole does. */
  private static final double VISIBLE_PART_OF_EDGE = 0.1;

  /** The width in pixels of the texture by which a move of a UV is judged. */
  private static final int TEXTURE_SIZE = 1024;

  private Packing() {}

  /**
   * Packs some parts, and warns if half floats move a vertex or a texture visibly. The result is
   * empty, after an error, if the mesh is not in one of Ogre-Next's {@linkplain MeshVersions
   * versions}.
   */
  public static Optional<Mesh> pack(
      Mesh mesh, Set<Part> parts, Place place, Diagnostics diagnostics) {
    MeshVersion version = mesh.storage().version();
    if (parts.isEmpty()) {
      return Optional.of(mesh);
    } else if (!version.isOgreNext() || version == MeshVersion.V2_1_R0) {
      diagnostics.error(
          FileCode.UNSUPPORTED_VERSION,
          place,
          "version " + version + " cannot hold all of Ogre-Next's packing",
          "add --format-version 2.1");
      return Optional.empty();
    }
    Mesh packed = parts.contains(Part.POSITIONS) ? halfPositions(mesh, place, diagnostics) : mesh;
    packed = parts.contains(Part.UVS) ? halfUvs(packed, place, diagnostics) : packed;
    packed = parts.contains(Part.QTANGENTS) ? qTangents(packed, place, diagnostics) : packed;
    MeshStorage storage = packed.storage();
    // Without the quirks, shadow-only buffers that the file had are made anew.
    return Optional.of(
        parts.contains(Part.SHADOWS)
            ? packed.withStorage(storage.withShadowBuffers(true).withQuirks(List.of()))
            : packed);
  }

  /**
   * Stores positions as half floats, and warns if that moves a vertex visibly. Positions beyond the
   * range of half floats stay as they are.
   */
  static Mesh halfPositions(Mesh mesh, Place place, Diagnostics diagnostics) {
    Bounds exact = Bounds.around(mesh);
    double size = exact.min().distance(exact.max());
    Mesh packed =
        VertexSets.map(
            mesh,
            set -> {
              Attribute old = set.geometry().find(Semantic.POSITION).orElse(null);
              if (old == null || !fitsHalves(set, old, place, diagnostics)) {
                return set;
              }
              Attribute halves = NextTypes.converted(old, ElementType.HALF3);
              double moved = largestMove(old, halves);
              if (moved
                  > Math.min(VISIBLE_PART_OF_MESH * size, VISIBLE_PART_OF_EDGE * medianEdge(set))) {
                diagnostics.warning(
                    ModifyCode.VISIBLE_ROUNDING,
                    place,
                    String.format(
                        Locale.ROOT,
                        "half floats move a vertex of %s by %.3g units, which may show",
                        set.label(),
                        moved),
                    "keep its positions as floats, or move the mesh nearer to its origin");
              }
              return set.withGeometry(set.geometry().with(halves));
            });
    Bounds fitted = Bounds.around(packed);
    return packed.withBounds(
        mesh.bounds().equals(exact) ? fitted : BoundsMargins.union(mesh.bounds(), fitted));
  }

  /** Stores UV sets of two or four floats as half floats, and warns if a texture moves visibly. */
  static Mesh halfUvs(Mesh mesh, Place place, Diagnostics diagnostics) {
    return VertexSets.map(
        mesh,
        set -> {
          Geometry geometry = set.geometry();
          for (Attribute old : set.geometry().attributes()) {
            boolean pair = old.type() == ElementType.FLOAT2;
            if (old.semantic() == Semantic.TEXCOORD
                && (pair || old.type() == ElementType.FLOAT4)
                && fitsHalves(set, old, place, diagnostics)) {
              Attribute halves =
                  NextTypes.converted(old, pair ? ElementType.HALF2 : ElementType.HALF4);
              warnOfTexels(set, old, largestMove(old, halves) * TEXTURE_SIZE, place, diagnostics);
              geometry = geometry.with(halves);
            }
          }
          return set.withGeometry(geometry);
        });
  }

  /**
   * Stores each normal and tangent as one qtangent, which also stands for the binormal. A v2 mesh
   * goes on showing normals and tangents, rounded as they will be stored.
   */
  static Mesh qTangents(Mesh mesh, Place place, Diagnostics diagnostics) {
    boolean v2 = mesh.storage().version().isV2();
    Mesh packed =
        VertexSets.map(
            mesh,
            set -> {
              Geometry geometry = QTangentColumns.unpacked(set.geometry());
              if (!QTangentColumns.canPack(geometry)) {
                diagnostics.warning(
                    ModifyCode.ATTRIBUTE_NEEDED,
                    place,
                    set.label() + " lacks normals or tangents, so it gets no qtangents",
                    "add them with --normals and --tangents");
                return set;
              }
              geometry =
                  geometry
                      .with(QTangentColumns.pack(geometry))
                      .without(Semantic.TANGENT, 0)
                      .without(Semantic.BINORMAL, 0);
              return set.withGeometry(v2 ? QTangentColumns.unpacked(geometry) : geometry);
            });
    boolean any = packed.geometries().stream().anyMatch(QTangentColumns::canPack);
    return packed.withStorage(mesh.storage().withQTangents(any));
  }

  /**
   * Turns half floats into floats, and qtangents into normals and tangents. No vertex moves, and
   * {@linkplain MeshStorage#withShadowBuffers shadow-only buffers} stay. In a v2 mesh, colours
   * become RGBA bytes, which every renderer reads alike.
   */
  public static Mesh unpack(Mesh mesh) {
    return VertexSets.map(
            mesh,
            set -> {
              Geometry geometry = QTangentColumns.unpacked(set.geometry());
              for (Attribute stored : set.geometry().attributes()) {
                if (NextTypes.isHalf(stored.type())) {
                  int components = NextTypes.withoutPadding(stored).type().components();
                  geometry =
                      geometry.with(NextTypes.converted(stored, ElementType.floats(components)));
                } else if (NextTypes.isPackedColour(stored.type())
                    && mesh.storage().version().isV2()) {
                  geometry = geometry.with(NextTypes.converted(stored, ElementType.UBYTE4_NORM));
                }
              }
              return set.withGeometry(geometry);
            })
        .withStorage(mesh.storage().withQTangents(false));
  }

  private static boolean fitsHalves(
      VertexSet set, Attribute column, Place place, Diagnostics diagnostics) {
    for (float value : column.toFloats()) {
      if (!ElementType.HALF1.holds(0, value)) {
        diagnostics.warning(
            ModifyCode.VISIBLE_ROUNDING,
            place,
            "half floats end at 65504, so " + set.label() + " keeps its " + column);
        return false;
      }
    }
    return true;
  }

  private static void warnOfTexels(
      VertexSet set, Attribute uvs, double texels, Place place, Diagnostics diagnostics) {
    if (texels > 1) {
      diagnostics.warning(
          ModifyCode.VISIBLE_ROUNDING,
          place,
          String.format(
              Locale.ROOT,
              "half floats move UV set %d of %s by %.1f pixels of a texture %d wide",
              uvs.set(),
              set.label(),
              texels,
              TEXTURE_SIZE),
          "keep its UVs as floats; those far from 0 lose the most");
    }
  }

  /** Returns the largest change of one component. */
  private static double largestMove(Attribute old, Attribute halves) {
    float[] before = old.toFloats(halves.type().components());
    float[] after = halves.toFloats();
    double largest = 0;
    for (int i = 0; i < after.length; i++) {
      double move = Math.abs(after[i] - before[i]);
      largest = move > largest ? move : largest;
    }
    return largest;
  }

  /** Returns the median length of the triangles' first edges, or infinity if there are none. */
  private static double medianEdge(VertexSet set) {
    Column positions = Column.of(3, set.geometry().positions());
    int[] corners = set.triangles();
    var from = new Vector3d();
    var to = new Vector3d();
    double[] lengths =
        IntStream.range(0, corners.length / 3)
            .mapToDouble(
                face ->
                    Vectors.read(positions, corners[3 * face], from)
                        .distance(Vectors.read(positions, corners[3 * face + 1], to)))
            .filter(length -> length > 0)
            .sorted()
            .toArray();
    return lengths.length == 0 ? Double.POSITIVE_INFINITY : lengths[lengths.length / 2];
  }
}
