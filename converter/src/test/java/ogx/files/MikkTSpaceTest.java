package ogx.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import ogx.diagnostic.Diagnostics;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import org.joml.Vector3d;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.BufferUtils;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Judges exported tangents by meshoptimizer's MikkTSpace mode. */
class MikkTSpaceTest {
  private static final int MIKKTSPACE = 1;
  private static final int SIDE = 25;

  /** A rippled sheet whose texture is warped, and perhaps mirrored about its middle. */
  private static String sheet(boolean mirrored) {
    var obj = new StringBuilder("s 1\n");
    for (int i = 0; i < SIDE * SIDE; i++) {
      double x = (i % SIDE - SIDE / 2) / 6.0;
      double y = Math.floorDiv(i, SIDE) / 6.0;
      obj.append(
          String.format(
              Locale.ROOT,
              "v %f %f %f\nvt %f %f\n",
              x,
              y,
              Math.sin(2 * x + 1) * Math.cos(3 * y),
              (mirrored ? Math.abs(x) : x) + 0.2 * y * y,
              y + 0.1 * x * x));
    }
    for (int i = 1; i < SIDE * (SIDE - 1); i++) {
      if (i % SIDE != 0) {
        obj.append(
            "f "
                + i
                + "/"
                + i
                + " "
                + (i + 1)
                + "/"
                + (i + 1)
                + " "
                + (i + SIDE + 1)
                + "/"
                + (i + SIDE + 1)
                + " "
                + (i + SIDE)
                + "/"
                + (i + SIDE)
                + "\n");
      }
    }
    return obj.toString();
  }

  private static FloatBuffer buffer(Geometry geometry, Semantic semantic) {
    float[] values = geometry.find(semantic).orElseThrow().toFloats();
    return BufferUtils.createFloatBuffer(values.length).put(values).flip();
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void tangentsAreWithinATenthOfADegreeWithEqualSigns(boolean mirrored, @TempDir Path folder)
      throws IOException {
    Path scene = Files.writeString(folder.resolve("sheet.obj"), sheet(mirrored));
    ExportOptions options =
        ExportOptions.defaults().withTangents(ExportOptions.Tangents.ALWAYS).withFlipV(false);
    Mesh mesh = Exporter.of(options).export(scene, new Diagnostics()).orElseThrow().mesh();
    Geometry corners = mesh.geometries().get(0).select(mesh.subMeshes().get(0).indices().toArray());
    int count = corners.vertexCount();
    FloatBuffer theirs = BufferUtils.createFloatBuffer(4 * count);
    MeshOptimizer.meshopt_generateTangents(
        theirs,
        null,
        count,
        buffer(corners, Semantic.POSITION),
        count,
        12,
        buffer(corners, Semantic.NORMAL),
        12,
        buffer(corners, Semantic.TEXCOORD),
        8,
        MIKKTSPACE);

    Attribute ours = corners.find(Semantic.TANGENT).orElseThrow();
    for (int corner = 0; corner < count; corner++) {
      double angle =
          new Vector3d(ours.get(corner, 0), ours.get(corner, 1), ours.get(corner, 2))
              .angle(
                  new Vector3d(
                      theirs.get(4 * corner),
                      theirs.get(4 * corner + 1),
                      theirs.get(4 * corner + 2)));
      assertTrue(
          Math.toDegrees(angle) < 0.1, "corner " + corner + " is off by " + Math.toDegrees(angle));
      assertEquals(theirs.get(4 * corner + 3), ours.get(corner, 3));
    }
    assertEquals(SIDE * SIDE + (mirrored ? SIDE : 0), mesh.geometries().get(0).vertexCount());
  }
}
