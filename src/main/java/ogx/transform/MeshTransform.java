package ogx.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.geometry.DoublePrecision;
import ogx.geometry.Vectors;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.next.NextLevels;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.BoundsMargins;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import org.joml.Matrix3dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;

/** Applies an affine map to everything in a mesh that has a place or a direction. */
final class MeshTransform {
  /** Ogre's Pose::addVertex skips a shorter offset. */
  private static final double SHORTEST_OFFSET = 0.001;

  private final Affine map;
  private final Matrix3dc alongSurface;
  private final Matrix3dc acrossSurface;
  private final Place place;
  private final Diagnostics diagnostics;

  MeshTransform(Affine map, Place place, Diagnostics diagnostics) {
    this.map = map;
    this.place = place;
    this.diagnostics = diagnostics;
    alongSurface = map.uniform ? map.orthogonal : map.linear;
    acrossSurface = map.uniform ? map.orthogonal : Affine.inverseTranspose(map.linear);
  }

  Mesh apply(Mesh mesh) {
    Mesh moved = VertexSets.map(mesh, this::apply);
    long lost = loadedOffsets(mesh) - loadedOffsets(moved);
    if (lost > 0) {
      diagnostics.warning(
          ModifyCode.POSE_TOO_SMALL,
          place,
          lost + " pose offsets become shorter than 0.001, and Ogre ignores those",
          "the file keeps them; to keep them in the engine, scale the scene node instead");
    }
    return moved
        .withBounds(BoundsMargins.refitted(mesh, moved, map.linear))
        .withLod(moved.lod().map(this::apply).orElse(null));
  }

  private static long loadedOffsets(Mesh mesh) {
    var offset = new Vector3d();
    return mesh.poses().stream()
        .map(Pose::offsets)
        .mapToLong(
            column ->
                IntStream.range(0, column.vertexCount())
                    .filter(
                        row -> VertexVectors.read(column, row, offset).length() >= SHORTEST_OFFSET)
                    .count())
        .sum();
  }

  private VertexSet apply(VertexSet set) {
    return map.turns() ? QTangentColumns.whileUnpacked(set, this::moved) : moved(set);
  }

  private VertexSet moved(VertexSet set) {
    Geometry geometry = set.geometry();
    for (Attribute column : set.geometry().attributes()) {
      geometry = geometry.with(apply(column, set));
    }
    return set.withGeometry(geometry)
        .mapParts(part -> withExtremes(map.mirrors() ? flipped(part, set.vertexCount()) : part))
        .mapDeformations(
            pose ->
                new Pose(
                    pose.name(),
                    pose.target(),
                    pose.vertices(),
                    mapped(pose.offsets(), pose.offsets().type(), map.linear::transform),
                    pose.normals().map(normals -> turned(normals, acrossSurface))),
            key ->
                new MorphKey(
                    key.time(),
                    mapped(key.positions(), key.positions().type(), map::point),
                    key.normals().map(normals -> turned(normals, acrossSurface))));
  }

  private Attribute apply(Attribute column, VertexSet set) {
    if (map.turns()
        && column.semantic() == Semantic.TEXCOORD
        && looksLikeTangents(column, set.geometry())) {
      diagnostics.warning(
          ModifyCode.NOT_TRANSFORMED,
          place,
          column
              + " of "
              + set.label()
              + " seems to hold tangents, but texture coordinates do not turn",
          "if it does, remove it and generate tangents anew");
    }
    return switch (column.semantic()) {
      case POSITION -> positions(column, set);
      case NORMAL -> turned(column, acrossSurface);
      case TANGENT, BINORMAL -> turned(column, alongSurface);
      default -> column;
    };
  }

  /** Ogre before 1.4 had no tangent semantic, and its tools put unit tangents in a UV set. */
  private static boolean looksLikeTangents(Attribute column, Geometry geometry) {
    Attribute normals = geometry.find(Semantic.NORMAL).orElse(null);
    if (normals == null || column.type().components() < 3) {
      return false;
    }
    var vector = new Vector3d();
    var normal = new Vector3d();
    int alike = 0;
    for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
      boolean unit = Math.abs(VertexVectors.read(column, vertex, vector).length() - 1) < 0.01;
      alike +=
          unit && Math.abs(vector.dot(VertexVectors.read(normals, vertex, normal))) < 0.5 ? 1 : 0;
    }
    return alike > 0.8 * geometry.vertexCount();
  }

  private Attribute positions(Attribute column, VertexSet set) {
    ElementType type = column.type();
    boolean fits =
        switch (type) {
          case FLOAT3, FLOAT4, DOUBLE3, DOUBLE4 -> true;
          case HALF3, HALF4 ->
              !losesDetail(column)
                  && IntStream.range(0, column.vertexCount())
                      .allMatch(
                          vertex ->
                              halfHolds(
                                  map.point(VertexVectors.read(column, vertex, new Vector3d())),
                                  VertexVectors.read(column, vertex, new Vector3d())));
          default -> false;
        };
    if (!fits) {
      type = ElementType.floats(Math.max(3, type.components()));
      diagnostics.note(
          ModifyCode.TYPE_WIDENED,
          place,
          column + " of " + set.label() + " is now stored as floats");
    }
    return mapped(column, type, map::point);
  }

  /** Half floats have the same few digits everywhere, so a mesh far from its origin gets coarse. */
  private boolean losesDetail(Attribute positions) {
    return remoteness(positions, map::point)
        > 2 * Math.max(1, remoteness(positions, point -> point));
  }

  /** Returns how far some points lie from the origin, in sizes of their box. */
  private static double remoteness(Attribute positions, UnaryOperator<Vector3d> move) {
    var min = new Vector3d(Double.POSITIVE_INFINITY);
    var max = new Vector3d(Double.NEGATIVE_INFINITY);
    for (int vertex = 0; vertex < positions.vertexCount(); vertex++) {
      Vector3d point = move.apply(VertexVectors.read(positions, vertex, new Vector3d()));
      min.min(point);
      max.max(point);
    }
    return Math.max(min.length(), max.length()) / min.distance(max);
  }

  /** A half float must neither overflow nor sink among the subnormals, where it loses digits. */
  private static boolean halfHolds(Vector3dc moved, Vector3dc old) {
    return ElementType.HALF3.holds(0, moved.length())
        && moved.length() >= Math.min(0x1p-14, old.length() / 2);
  }

  /** Turns directions, and keeps their lengths. A mirror also reverses a tangent's handedness. */
  private Attribute turned(Attribute column, Matrix3dc matrix) {
    if (!map.turns()) {
      return column;
    }
    ElementType type = column.type().components() < 3 ? ElementType.FLOAT3 : column.type();
    return mapped(
        column,
        type,
        direction -> {
          double length = direction.length();
          matrix.transform(direction);
          return map.uniform ? direction : Vectors.unitOrZero(direction).mul(length);
        });
  }

  private Attribute mapped(Attribute column, ElementType type, UnaryOperator<Vector3d> change) {
    int count = column.vertexCount();
    Attribute.Builder result = Attribute.builder(column.semantic(), column.set(), type, count);
    double fourth = column.semantic() == Semantic.TANGENT && map.mirrors() ? -1 : 1;
    var value = new Vector3d();
    for (int vertex = 0; vertex < count; vertex++) {
      Vector3d changed = change.apply(VertexVectors.read(column, vertex, value));
      for (int axis = 0; axis < 3; axis++) {
        result.set(vertex, axis, changed.get(axis) + 0.0);
      }
      if (type.components() == 4) {
        result.set(vertex, 3, fourth * column.getDouble(vertex, 3));
      }
    }
    return result.build(count);
  }

  private SubMeshLevels withExtremes(SubMeshLevels part) {
    SubMesh subMesh = part.subMesh();
    return part.withSubMesh(
        subMesh.withExtremes(
            subMesh.extremes().stream()
                .map(point -> DoublePrecision.vec3(map.point(DoublePrecision.vector(point))))
                .toList()));
  }

  /** Reverses the winding, which a mirror would otherwise turn inside out. */
  private SubMeshLevels flipped(SubMeshLevels part, int vertexCount) {
    SubMeshLevels indexed = part.indexed(vertexCount);
    Operation operation = part.subMesh().operation();
    return switch (operation.toString()) {
      case "triangle_list" ->
          indexed.hasAlignedTriangles()
              ? indexed.mapBuffers(indices -> reversed(indices, 3))
              : indexed.mapEachLevel(indices -> reversed(indices, 3));
      case "triangle_list_adj" -> indexed.mapEachLevel(indices -> reversed(indices, 6));
      case "triangle_fan" ->
          indexed.mapEachLevel(indices -> reversed(indices, Math.max(1, indices.length)));
      case "triangle_strip" -> indexed.mapEachLevel(MeshTransform::shifted);
      default -> {
        if (!operation.toString().startsWith("point") && !operation.toString().startsWith("line")) {
          diagnostics.warning(
              ModifyCode.NOT_TRANSFORMED,
              place,
              "submesh "
                  + part.index()
                  + " is a "
                  + operation
                  + ", whose winding stays as it is although the mesh is mirrored");
        }
        yield part;
      }
    };
  }

  /** Reverses each primitive of so many corners, but for its first. */
  private static int[] reversed(int[] indices, int corners) {
    int[] reversed = indices.clone();
    for (int at = 0; at < indices.length - indices.length % corners; at++) {
      reversed[at] = indices[at - at % corners + (corners - at % corners) % corners];
    }
    return reversed;
  }

  /** A strip's winding alternates, so one empty triangle more or less at its start reverses it. */
  private static int[] shifted(int[] strip) {
    return strip.length > 3 && strip[0] == strip[1]
        ? Arrays.copyOfRange(strip, 1, strip.length)
        : IntStream.concat(Arrays.stream(strip).limit(1), Arrays.stream(strip)).toArray();
  }

  private Lod apply(Lod lod) {
    // Pixel counts need no change: they already follow the size on the screen.
    double factor = NextLevels.countsPixels(lod.strategy()) ? 1 : map.scale;
    var levels = new ArrayList<Lod.Level>();
    for (Lod.Level level : lod.levels()) {
      float value = (float) (level.value() * factor);
      if (level instanceof Lod.Manual manual) {
        diagnostics.warning(
            ModifyCode.NOT_TRANSFORMED,
            place,
            "level " + (levels.size() + 1) + " is another file, `" + manual.meshFile() + "`",
            "give that file the same transform");
        levels.add(new Lod.Manual(value, manual.meshFile()));
      } else {
        levels.add(new Lod.Generated(value, ((Lod.Generated) level).faces()));
      }
    }
    return new Lod(lod.strategy(), levels);
  }
}
