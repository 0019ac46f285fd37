package ogx.export.vertex;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import ogx.appearance.ColourSpace;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.export.surface.MaterialVariant;
import ogx.export.surface.MaterialVariants;
import ogx.geometry.Column;
import ogx.geometry.Polygons;
import ogx.geometry.Triangulation;
import ogx.geometry.Vectors;
import ogx.io.Floats;
import ogx.io.IntList;
import ogx.mesh.Operation;
import ogx.scene.ReturnMarks;
import ogx.scene.SceneMesh;
import ogx.scene.UvSet;
import org.joml.Vector3d;

/** A part's faces, cut into triangles and sorted by the submesh that will draw them. */
final class Faces {
  private static final List<Operation> BY_SIZE =
      List.of(Operation.POINT_LIST, Operation.LINE_LIST, Operation.TRIANGLE_LIST);

  /** What all the faces of one submesh have in common. */
  record Kind(MaterialVariant surface, Operation operation, Optional<ReturnMarks.Origin> origin) {}

  final PlacedInstance part;
  final List<UvSet> uvSets;
  final Column positions;
  final ColourSpace colourSpace;
  final boolean mirrored;

  /** Three corners for each triangle, wound as they are exported. */
  final int[] triangles;

  /** By material id. Triangles list places in {@link #triangles}; points and lines list corners. */
  final Map<Kind, IntList> rows = new LinkedHashMap<>();

  private final SceneMesh mesh;

  Faces(PlacedInstance part, MaterialVariants surfaces, Report report) {
    this.part = part;
    mesh = part.instance().mesh();
    uvSets = surfaces.uvSetsOf(part);
    positions = positions();
    colourSpace = surfaces.colourSpace();
    mirrored =
        (part.transform().determinant3x3() < 0) != (part.baked() != null && part.baked().mirrors());
    var polygons = new Polygons(mesh.controlPoints, mesh.faceStarts, mesh.corners);
    triangles =
        Triangulation.of(
            polygons,
            face ->
                report.warning(
                    ExportCode.TANGLED_POLYGON,
                    "a huge polygon of `"
                        + part.name()
                        + "` touches or crosses itself, and is cut as a fan",
                    "triangulate it in the authoring tool"));
    for (int first = 0; mirrored && first < triangles.length; first += 3) {
      int second = triangles[first + 1];
      triangles[first + 1] = triangles[first + 2];
      triangles[first + 2] = second;
    }
    sort(report)
        .forEach(
            (key, listed) -> {
              Operation operation = BY_SIZE.get(key % 3);
              if (operation.equals(Operation.POINT_LIST) && !surfaces.drawsPoints()) {
                report.warning(
                    ExportCode.NOT_EXPRESSIBLE,
                    "the points of `"
                        + part.name()
                        + "` are left out, as jMonkeyEngine loads no model that has any",
                    "");
                return;
              }
              boolean hasNormals =
                  operation.drawsTriangles()
                      || (mesh.normals != null && hasNormal(mesh.normals.indices(), listed));
              rows.merge(
                  new Kind(
                      surfaces.of(part, key / 3, uvSets, hasNormals),
                      operation,
                      ReturnMarks.originOf(mesh)),
                  listed,
                  Faces::joined);
            });
  }

  private static boolean hasNormal(int[] normalIndices, IntList corners) {
    return normalIndices[corners.get(0)] >= 0;
  }

  private static IntList joined(IntList first, IntList second) {
    first.addAll(second);
    return first;
  }

  private Column positions() {
    double[] points = part.baked() == null ? mesh.controlPoints : part.baked().controlPoints();
    float[] values = new float[points.length];
    var point = new Vector3d();
    for (int at = 0; at < points.length; at += 3) {
      Vectors.write(
          Vectors.tidy(
              part.transform()
                  .transformPosition(points[at], points[at + 1], points[at + 2], point)),
          values,
          at);
    }
    return new Column(3, values, mesh.corners);
  }

  /** Returns the rows under three times the material id, plus 0 for points, 1 for lines or 2. */
  private Map<Integer, IntList> sort(Report report) {
    var sorted = new TreeMap<Integer, IntList>();
    int materialCount = part.instance().materials().size();
    boolean allFinite = Floats.areFinite(positions.values());
    int lastKey = -1;
    var listed = new IntList();
    int row = 0;
    for (int face = 0; face < mesh.faceCount(); face++) {
      int first = mesh.faceStarts[face];
      int end = mesh.faceStarts[face + 1];
      int firstRow = row;
      while (row < triangles.length && triangles[row] < end) {
        row += 3;
      }
      if (!allFinite && !isFinite(first, end)) {
        report.warning(
            ExportCode.NOT_FINITE,
            "a face of `" + part.name() + "` has a position that is not finite, and is left out",
            "");
      } else if (end > first) {
        int id = mesh.materialIds == null ? 0 : mesh.materialIds[face];
        int key =
            3 * (id < 0 || id > materialCount ? materialCount : id) + Math.min(end - first - 1, 2);
        if (key != lastKey) {
          listed = sorted.computeIfAbsent(key, unused -> new IntList());
          lastKey = key;
        }
        boolean polygon = end - first > 2;
        for (int item = polygon ? firstRow : first; item < (polygon ? row : end); item++) {
          listed.add(item);
        }
      }
    }
    return sorted;
  }

  private boolean isFinite(int first, int end) {
    return Floats.areFinite(
        new Column(3, positions.values(), Arrays.copyOfRange(mesh.corners, first, end)).flatten());
  }
}
