package ogx.export.vertex;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.Report;
import ogx.geometry.Column;
import ogx.geometry.MikkTangents;
import ogx.geometry.Polygons;
import ogx.geometry.Smoothing;
import ogx.geometry.Vectors;
import ogx.scene.Deformation;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import ogx.scene.UvSet;
import org.joml.Matrix3d;
import org.joml.Matrix3dc;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A part's attributes in the mesh's space, with a row for each corner of its faces. */
final class Corners {
  final Column positions;
  final Column normals;
  final List<Column> uvs;
  final @Nullable Column colours;

  private final PlacedInstance part;
  private final SceneMesh mesh;
  private final Faces faces;
  private final VertexStyle style;
  private final Report report;
  private final Map<Integer, Column> tangentsBySet = new HashMap<>();

  Corners(Faces faces, VertexStyle style, Report report) {
    this.part = faces.part;
    this.mesh = part.instance().mesh();
    this.faces = faces;
    this.style = style;
    this.report = report;
    positions = faces.positions;
    normals = normals();
    uvs = faces.uvSets.stream().map(UvSet::layer).map(this::uvs).toList();
    colours = mesh.colours == null ? null : colours(mesh.colours);
  }

  /** Returns a multiple of the inverse transpose, which exists even where a scale is zero. */
  static Matrix3d normalMatrix(Matrix4dc transform) {
    return transform.cofactor3x3(new Matrix3d()).scale(transform.determinant3x3() < 0 ? -1 : 1);
  }

  /** Returns a row for each of {@link Faces#triangles}. Stored tangents serve any UV set. */
  Column tangents(int uvSet) {
    return tangentsBySet.computeIfAbsent(
        uvSet,
        set -> {
          Layer stored = style.keepsTangents() ? mesh.tangents : null;
          return stored == null ? generated(set) : completed(stored, set);
        });
  }

  private Column normals() {
    Layer stored = mesh.normals;
    Deformation baked = part.baked();
    Matrix3dc matrix = normalMatrix(part.transform());
    if (stored != null && baked == null) {
      Column turned = directions(stored, matrix);
      if (isComplete(turned)) {
        return turned;
      }
    }
    var polygons = new Polygons(mesh.controlPoints, mesh.faceStarts, mesh.corners);
    Smoothing smoothing =
        mesh.smoothingGroups != null
            ? Smoothing.byGroups(polygons, mesh.smoothingGroups)
            : mesh.hardEdges != null
                ? Smoothing.byHardEdges(polygons, mesh.hardEdges)
                : Smoothing.byAngle(polygons, style.smoothAngle());
    Column local = smoothing.normals(polygons);
    if (stored != null) {
      local = filled(directions(stored, new Matrix3d()), local);
    }
    double[] values = new double[local.values().length];
    float[] floats = local.values();
    Arrays.setAll(values, i -> floats[i]);
    var layer = new Layer(3, values, local.indices());
    // A transform that flattens the part leaves the faces at its rim no direction but their old
    // one.
    return filled(directions(baked == null ? layer : baked.normals(layer), matrix), local);
  }

  private Column generated(int uvSet) {
    int[] triangles = faces.triangles;
    if (uvSet >= uvs.size()) {
      report.warning(
          ExportCode.TANGENTS_WITHOUT_UVS,
          "`" + part.name() + "` has no UVs, so its tangents point anywhere along its surface",
          "unwrap it");
      return MikkTangents.generate(
          positions.select(triangles),
          normals.select(triangles),
          new Column(2, new float[2], new int[triangles.length]));
    }
    // From the coordinates as they are exported, with V turned back up the image.
    float[] upright = uvs.get(uvSet).values().clone();
    for (int v = 1; style.flipsV() && v < upright.length; v += 2) {
      upright[v] = -upright[v];
    }
    return MikkTangents.generate(
        positions.select(triangles),
        normals.select(triangles),
        new Column(2, upright, uvs.get(uvSet).indices()).select(triangles));
  }

  /** Gives stored tangents their handedness, and generates those that the file leaves out. */
  private Column completed(Layer stored, int uvSet) {
    Matrix3dc linear = part.transform().get3x3(new Matrix3d());
    Deformation baked = part.baked();
    Column along = directions(baked == null ? stored : baked.tangents(stored), linear);
    Layer storedAcross = mesh.binormals;
    Column across =
        storedAcross == null
            ? null
            : directions(baked == null ? storedAcross : baked.tangents(storedAcross), linear);
    Column made = null;
    float[] values = new float[4 * faces.triangles.length];
    var tangent = new Vector3d();
    var other = new Vector3d();
    var binormal = new Vector3d();
    for (int row = 0; row < faces.triangles.length; row++) {
      int corner = faces.triangles[row];
      Vectors.read(along, corner, tangent);
      double sign =
          across == null
              ? 0
              : Vectors.read(normals, corner, other)
                  .cross(tangent)
                  .dot(Vectors.read(across, corner, binormal));
      if (sign == 0 && stored.components() > 3) {
        sign = stored.get(corner, 3) * (faces.mirrored ? -1 : 1);
      }
      boolean missing = tangent.lengthSquared() == 0;
      if (missing || !(Math.abs(sign) > 0)) {
        made = made != null ? made : generated(uvSet);
        sign = made.get(row, 3);
        tangent.set(missing ? Vectors.read(made, row, other) : tangent);
      }
      Vectors.write(tangent, values, 4 * row);
      values[4 * row + 3] = sign < 0 ? -1 : 1;
    }
    return Column.of(4, values);
  }

  private Column colours(Layer layer) {
    Column column = column(layer, 4, 1, "colours");
    float[] values = column.values();
    for (int at = 0; mesh.colourSpace != faces.colourSpace && at < values.length; at++) {
      if (at % 4 < 3) {
        values[at] = (float) mesh.colourSpace.to(faces.colourSpace, values[at]);
      }
    }
    return column;
  }

  private Column uvs(Layer layer) {
    Column column = column(layer, 2, 0, "UVs");
    for (int value = 0; style.flipsV() && 2 * value < column.values().length; value++) {
      int at = value * layer.components() + 1;
      float flipped = (float) (1 - (at < layer.values().length ? layer.values()[at] : 0));
      column.values()[2 * value + 1] = Float.isFinite(flipped) ? flipped : 1;
    }
    return column;
  }

  /**
   * Rounds a layer to floats. What it lacks, a component or a corner's whole value, is the filler.
   */
  private Column column(Layer layer, int width, float filler, String what) {
    int count = layer.values().length / layer.components();
    float[] values = new float[(count + 1) * width];
    Arrays.fill(values, filler);
    boolean finite = true;
    for (int value = 0; value < count; value++) {
      for (int component = 0; component < Math.min(width, layer.components()); component++) {
        float number = (float) layer.values()[value * layer.components() + component];
        finite &= Float.isFinite(number);
        values[value * width + component] = Float.isFinite(number) ? number + 0f : 0;
      }
    }
    if (!finite) {
      report.warning(
          ExportCode.NOT_FINITE,
          "some " + what + " of `" + part.name() + "` are not finite, and become 0",
          "");
    }
    return new Column(width, values, indices(layer, count));
  }

  /** Returns unit vectors, or zero where the layer has none. */
  private static Column directions(Layer layer, Matrix3dc matrix) {
    int count = layer.values().length / layer.components();
    float[] values = new float[3 * (count + 1)];
    var direction = new Vector3d();
    for (int value = 0, at = 0; value < count; value++, at += layer.components()) {
      direction.set(layer.values()[at], layer.values()[at + 1], layer.values()[at + 2]).mul(matrix);
      Vectors.write(Vectors.tidy(Vectors.unitOrZero(direction)), values, 3 * value);
    }
    return new Column(3, values, indices(layer, count));
  }

  private static int[] indices(Layer layer, int missing) {
    int[] indices = layer.indices();
    for (int corner = 0; corner < indices.length; corner++) {
      if (indices[corner] == Layer.MISSING) {
        return Arrays.stream(indices)
            .map(index -> index == Layer.MISSING ? missing : index)
            .toArray();
      }
    }
    return indices;
  }

  private static boolean isComplete(Column directions) {
    for (int row = 0; row < directions.rowCount(); row++) {
      if (isZero(directions, row)) {
        return false;
      }
    }
    return true;
  }

  private static boolean isZero(Column directions, int row) {
    return directions.get(row, 0) == 0
        && directions.get(row, 1) == 0
        && directions.get(row, 2) == 0;
  }

  /** Returns the first column, with its zero rows taken from the second. */
  private static Column filled(Column first, Column second) {
    if (isComplete(first)) {
      return first;
    }
    int offset = first.values().length;
    float[] values = Arrays.copyOf(first.values(), offset + second.values().length);
    System.arraycopy(second.values(), 0, values, offset, second.values().length);
    int[] indices = new int[first.rowCount()];
    Arrays.setAll(
        indices,
        row -> isZero(first, row) ? offset / 3 + second.indices()[row] : first.indices()[row]);
    return new Column(3, values, indices);
  }
}
