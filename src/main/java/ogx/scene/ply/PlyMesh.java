package ogx.scene.ply;

import java.util.Arrays;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.geometry.Polygons;
import ogx.io.DoubleList;
import ogx.io.Floats;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import ogx.scene.SharedPoints;
import ogx.scene.UvSet;
import ogx.scene.ply.PlyElement.Property;

/** Makes a mesh of a file's tables, under the names that the common programs give them. */
final class PlyMesh {
  private static final String[] INDICES = {"vertex_indices", "vertex_index"};
  private static final String[] NORMALS = {"nx ny nz", "normal_x normal_y normal_z"};

  private final PlyFile ply;
  private final Diagnostics diagnostics;
  private final PlyElement vertices;
  private final PlyElement faces;
  private final IntList faceStarts = new IntList();
  private final IntList cornerVertices = new IntList();

  /** The row of {@link #faces} that each face came from, or {@link Layer#MISSING}. */
  private final IntList faceRows = new IntList();

  PlyMesh(PlyFile ply, Diagnostics diagnostics) {
    this.ply = ply;
    this.diagnostics = diagnostics;
    vertices = ply.element("vertex");
    faces = ply.element("face");
    faceStarts.add(0);
  }

  SceneMesh build(String name) {
    double[] positions = vertices.rows("x y z").orElse(new double[0]);
    if (positions.length == 0 && vertices.count > 0) {
      throw new Refusal(FileCode.MALFORMED, vertices.place, "the vertices lack `x`, `y` or `z`");
    }
    addFaces();
    int[] byVertex = cornerVertices.toArray();
    var shared = new SharedPoints(positions, new long[vertices.count]);
    var mesh =
        new SceneMesh(
            name,
            shared.gather(positions),
            faceStarts.toArray(),
            Arrays.stream(byVertex).map(shared::pointOf).toArray());
    int[] byFace =
        Arrays.stream(new Polygons(mesh.controlPoints, mesh.faceStarts, mesh.corners).cornerFaces())
            .map(faceRows::get)
            .toArray();
    mesh.normals =
        vertices
            .rows(NORMALS)
            .map(values -> Layer.ofDirections(values, byVertex))
            .or(() -> faces.rows(NORMALS).map(values -> Layer.ofDirections(values, byFace)))
            .orElse(null);
    mesh.colours = colours(vertices, byVertex).or(() -> colours(faces, byFace)).orElse(null);
    faces
        .list("texcoord")
        .map(uvs -> cornerUvs(mesh, uvs))
        .or(
            () ->
                vertices
                    .rows("s t", "u v", "texture_u texture_v", "texture_s texture_t", "tx ty")
                    .map(values -> new Layer(2, values, byVertex)))
        .ifPresent(layer -> mesh.uvSets.add(new UvSet("", 0, layer)));
    mesh.materialIds =
        faces
            .rows("texnumber", "material_index")
            .map(
                ids ->
                    Arrays.stream(faceRows.toArray())
                        .map(row -> row < 0 ? 0 : (int) ids[row])
                        .toArray())
            .orElse(null);
    return mesh;
  }

  /** Takes polygons and strips; failing those edges; and failing those the vertices as points. */
  private void addFaces() {
    faces.list(INDICES).ifPresent(this::addPolygons);
    PlyElement strips = ply.element("tristrips");
    strips.list(INDICES).ifPresent(list -> addStrips(strips, list));
    if (faceRows.size() == 0) {
      PlyElement edges = ply.element("edge");
      double[] ends = edges.rows("vertex1 vertex2").orElse(new double[0]);
      for (int i = 0; i < ends.length; i += 2) {
        addFace(edges, i / 2, ends[i], ends[i + 1]);
      }
    }
    if (faceRows.size() == 0) {
      for (int vertex = 0; vertex < vertices.count; vertex++) {
        addFace(vertices, vertex, vertex);
      }
    }
  }

  private void addPolygons(Property list) {
    double[] indices = list.values.toArray();
    for (int row = 0; row < faces.count; row++) {
      if (list.starts.get(row + 1) > list.starts.get(row)) {
        addFace(
            faces,
            row,
            Arrays.copyOfRange(indices, list.starts.get(row), list.starts.get(row + 1)));
      }
    }
  }

  /** An index of -1 begins a new strip. */
  private void addStrips(PlyElement strips, Property list) {
    DoubleList indices = list.values;
    for (int row = 0; row < strips.count; row++) {
      int length = 0;
      for (int at = list.starts.get(row); at < list.starts.get(row + 1); at++) {
        length = indices.get(at) == -1 ? 0 : length + 1;
        if (length >= 3) {
          int odd = length % 2;
          addFace(
              strips, row, indices.get(at - 1 - odd), indices.get(at - 2 + odd), indices.get(at));
        }
      }
    }
  }

  private void addFace(PlyElement table, int row, double... corners) {
    for (double vertex : corners) {
      if (vertex < 0 || vertex >= vertices.count || vertex != Math.rint(vertex)) {
        throw new Refusal(
            FileCode.INDEX_OUT_OF_RANGE,
            table.place,
            "%s %s uses vertex %s, but there are only %s"
                .formatted(table.name, row, Floats.format((float) vertex), vertices.count),
            "both are numbered from 0");
      }
      cornerVertices.add((int) vertex);
    }
    faceStarts.add(cornerVertices.size());
    faceRows.add(table == faces ? row : Layer.MISSING);
  }

  private static Optional<Layer> colours(PlyElement table, int[] indices) {
    if (table.count == 0) {
      return Optional.empty();
    }
    return table
        .channels("red green blue", "diffuse_red diffuse_green diffuse_blue", "r g b")
        .map(
            rgb -> {
              double[] alpha = table.channels("alpha", "diffuse_alpha", "a").orElse(null);
              double[] rgba = new double[4 * table.count];
              Arrays.setAll(
                  rgba, i -> i % 4 < 3 ? rgb[i / 4 * 3 + i % 4] : alpha == null ? 1 : alpha[i / 4]);
              return new Layer(4, rgba, indices);
            });
  }

  /** Reads the UVs that a face lists for its own corners, so that seams stay sharp. */
  private Layer cornerUvs(SceneMesh mesh, Property uvs) {
    var values = new DoubleList();
    int[] indices = new int[mesh.corners.length];
    Arrays.fill(indices, Layer.MISSING);
    for (int face = 0; face < mesh.faceCount(); face++) {
      int row = faceRows.get(face);
      int at = row < 0 ? 0 : uvs.starts.get(row);
      int length = row < 0 ? 0 : uvs.starts.get(row + 1) - at;
      if (length == 2 * (mesh.faceStarts[face + 1] - mesh.faceStarts[face])) {
        for (int corner = mesh.faceStarts[face]; corner < mesh.faceStarts[face + 1]; corner++) {
          indices[corner] = values.size() / 2;
          values.add(uvs.values.get(at++));
          values.add(uvs.values.get(at++));
        }
      } else if (length > 0) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            faces.place,
            "a face's `texcoord` is dropped, as it does not hold two numbers for each corner");
      }
    }
    return new Layer(2, values.toArray(), indices);
  }
}
