package ogx.geometry;

import earcut4j.Earcut;
import java.util.Arrays;
import java.util.function.IntConsumer;
import ogx.io.IntList;
import org.joml.Vector3d;

/** Cuts polygons into triangles of the same winding, with no new points. */
public final class Triangulation {
  /** Ear clipping makes better triangles and forgives more, but takes quadratic time. */
  private static final int SWEPT_FROM = 512;

  private static final int CLIPPED_UP_TO = 2_000;

  private final Polygons polygons;
  private final IntConsumer tangled;
  private final IntList triangles = new IntList();

  private Triangulation(Polygons polygons, IntConsumer tangled) {
    this.polygons = polygons;
    this.tangled = tangled;
  }

  /**
   * Returns three corners for each triangle, in the order of the faces. Points and lines give none.
   * A convex polygon becomes a fan from its first corner, as in the authoring tools.
   *
   * @param tangled is told of each face that became a fan because it is huge and crosses itself
   */
  public static int[] of(Polygons polygons, IntConsumer tangled) {
    var triangulation = new Triangulation(polygons, tangled);
    for (int face = 0; face < polygons.faceCount(); face++) {
      triangulation.addFace(face);
    }
    return triangulation.triangles.toArray();
  }

  /**
   * Returns three corners for each triangle of one polygon with holes. The time may be quadratic.
   *
   * @param rings the outline as the first face, and the holes as the others, in either winding
   */
  public static int[] withHoles(Polygons rings) {
    if (rings.faceCount() == 0) {
      return new int[0];
    }
    double[] flat = new Triangulation(rings, face -> {}).flatten(0, 0, rings.corners().length);
    int[] holes = Arrays.copyOfRange(rings.faceStarts(), 1, rings.faceCount());
    return Earcut.earcut(flat, holes, 2).stream().mapToInt(Integer::intValue).toArray();
  }

  private void addFace(int face) {
    int first = polygons.faceStarts()[face];
    int count = polygons.faceStarts()[face + 1] - first;
    if (count == 4) {
      addFan(first, 4, foldsAlong(first, 0) && !foldsAlong(first, 1) ? 1 : 0);
    } else if (count < 4) {
      addFan(first, count, 0);
    } else {
      double[] outline = flatten(face, first, count);
      if (!Arrays.stream(outline).allMatch(Double::isFinite)
          || isConvex(outline)
          || !addConcave(face, first, outline)) {
        addFan(first, count, 0);
      }
    }
  }

  /** Whether a quad's halves on either side of one diagonal face apart, or one has no area. */
  private boolean foldsAlong(int first, int hub) {
    Vector3d diagonal = polygons.edge(first + hub, first + hub + 2, new Vector3d());
    Vector3d before = polygons.edge(first + hub, first + hub + 1, new Vector3d()).cross(diagonal);
    return before.dot(
            diagonal.cross(polygons.edge(first + hub, first + (hub + 3) % 4, new Vector3d())))
        <= 0;
  }

  private void addFan(int first, int count, int hub) {
    for (int i = hub + 1; i < hub + count - 1; i++) {
      triangles.add(first + hub);
      triangles.add(first + i);
      triangles.add(i + 1 < count ? first + i + 1 : first);
    }
  }

  /** Returns x and y for each corner, counter-clockwise, by dropping the normal's largest axis. */
  private double[] flatten(int face, int first, int count) {
    Vector3d normal = polygons.normal(face, new Vector3d());
    int axis = normal.maxComponent();
    int across = (axis + (normal.get(axis) < 0 ? 2 : 1)) % 3;
    double[] outline = new double[2 * count];
    var offset = new Vector3d();
    for (int i = 0; i < count; i++) {
      polygons.edge(first, first + i, offset);
      outline[2 * i] = offset.get(across);
      outline[2 * i + 1] = offset.get(3 - axis - across);
    }
    return outline;
  }

  /** Whether the outline turns left at every corner, and goes round only once. */
  private static boolean isConvex(double[] outline) {
    int count = outline.length / 2;
    for (int i = 0; i < count; i++) {
      boolean fansOut = i == 0 || i == count - 1 || turn(outline, 0, i, i + 1) > 0;
      if (!fansOut || !(turn(outline, i, (i + 1) % count, (i + 2) % count) > 0)) {
        return false;
      }
    }
    return true;
  }

  /** Returns twice the signed area of a triangle of the outline. */
  static double turn(double[] outline, int a, int b, int c) {
    return (outline[2 * b] - outline[2 * a]) * (outline[2 * c + 1] - outline[2 * a + 1])
        - (outline[2 * b + 1] - outline[2 * a + 1]) * (outline[2 * c] - outline[2 * a]);
  }

  private boolean addConcave(int face, int first, double[] outline) {
    int count = outline.length / 2;
    int[] corners = count < SWEPT_FROM ? null : Sweep.triangulate(outline).orElse(null);
    if (corners == null && count > CLIPPED_UP_TO) {
      tangled.accept(face);
      return false;
    }
    if (corners == null) {
      corners = Earcut.earcut(outline).stream().mapToInt(Integer::intValue).toArray();
    }
    for (int corner : corners) {
      triangles.add(first + corner);
    }
    return corners.length > 0;
  }
}
