package ogx.export;

import static ogx.scene.SceneNode.NO_PARENT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.geometry.Column;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.scene.Axes;
import ogx.scene.Layer;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class GeometryTest {
  private final Stage stage = new Stage();

  private static Geometry vertices(Export export) {
    return export.mesh().geometries().get(0);
  }

  private static float[] row(Geometry geometry, Semantic semantic, int vertex) {
    return geometry.find(semantic).orElseThrow().select(new int[] {vertex}).toFloats();
  }

  private static Geometry exportCase(String name) throws IOException {
    return vertices(
        Exporter.of(ExportOptions.defaults())
            .export(Path.of("testdata/cases", name), new Diagnostics())
            .orElseThrow());
  }

  @Test
  void smoothingGroupsRoundTheWallAndKeepTheRampsEdge() throws IOException {
    Geometry geometry = exportCase("smoothing-groups.fbx");
    var seen = new TreeSet<String>();
    for (int vertex = 0; vertex < geometry.vertexCount(); vertex++) {
      float[] position = row(geometry, Semantic.POSITION, vertex);
      float[] normal = row(geometry, Semantic.NORMAL, vertex);
      if (position[1] == 0) {
        seen.add(
            "x="
                + position[0]
                + ": "
                + Math.round(1000 * normal[0])
                + " "
                + Math.round(1000 * normal[1])
                + " "
                + Math.round(1000 * normal[2]));
      }
    }
    assertEquals(
        List.of("x=0.0: 707 707 0", "x=1.0: -124 992 0", "x=1.0: 0 1000 0"), List.copyOf(seen));
  }

  @Test
  void aMirrorSeamSplitsItsVertices() throws IOException {
    Geometry geometry = exportCase("mirrored-uv.fbx");

    assertEquals(8, geometry.vertexCount());
    for (int vertex = 0; vertex < 8; vertex++) {
      float side = vertex < 4 ? -1 : 1;
      assertArrayEquals(new float[] {side, 0, 0, side}, row(geometry, Semantic.TANGENT, vertex));
    }
  }

  @Test
  void aMirroredObjectStillFacesOutAndItsNormalsUseTheInverseTranspose() {
    SceneMesh mesh = Stage.square(0);
    mesh.normals = new Layer(3, new double[] {1, 0, 1}, new int[4]);
    stage.add("mirrored", NO_PARENT, new Matrix4d().scale(-0.75, 1, 1), Stage.rigid(mesh));
    Export export = stage.export();

    assertArrayEquals(
        new float[] {0, 0, 0, -0.75f, 1, 0, -0.75f, 0, 0},
        Arrays.copyOf(vertices(export).positions(), 9));
    assertArrayEquals(new float[] {-0.8f, 0, 0.6f}, row(vertices(export), Semantic.NORMAL, 0));
    assertArrayEquals(new float[] {0, 1}, row(vertices(export), Semantic.TEXCOORD, 0));
  }

  @Test
  void axesAndUnitsAreConverted() {
    stage.with(Stage.square()).axes = Axes.Z_UP;
    stage.options = stage.options.withMetresPerUnit(0.01).withScale(2);
    assertArrayEquals(new float[] {2, 0, -2}, row(vertices(stage.export()), Semantic.POSITION, 2));
    stage.assertSaid("unknown-units", "stay");

    stage.metresPerUnit = 0.0254;
    stage.options = stage.options.withAxes(ExportOptions.Axes.KEEP);
    assertArrayEquals(
        new float[] {5.08f, 5.08f, 0}, row(vertices(stage.export()), Semantic.POSITION, 2));
  }

  @Test
  void aMissingOrZeroNormalIsMade() {
    SceneMesh mesh = Stage.square();
    mesh.normals =
        new Layer(3, new double[] {0, 2, 0, 0, 0, 0}, new int[] {0, 1, Layer.MISSING, 0});

    assertArrayEquals(
        new float[] {0, 1, 0, 0, 0, 1, 0, 0, 1, 0, 1, 0},
        vertices(stage.with(mesh).export()).find(Semantic.NORMAL).orElseThrow().toFloats());
  }

  @Test
  void storedTangentsAreKeptUnlessToldOtherwise() {
    SceneMesh mesh = Stage.square(0);
    mesh.tangents = new Layer(3, new double[] {0, 1, 0}, new int[4]);
    mesh.binormals = new Layer(3, new double[] {1, 0, 0}, new int[4]);
    stage.with(mesh);
    assertArrayEquals(
        new float[] {0, 1, 0, -1}, row(vertices(stage.export()), Semantic.TANGENT, 0));

    stage.options = ExportOptions.defaults().withRegenerateTangents(true).withBinormals(true);
    assertArrayEquals(new float[] {1, 0, 0, 1}, row(vertices(stage.export()), Semantic.TANGENT, 0));
    assertArrayEquals(new float[] {0, 1, 0}, row(vertices(stage.export()), Semantic.BINORMAL, 0));

    stage.options = ExportOptions.defaults().withTangents(ExportOptions.Tangents.NEVER);
    assertFalse(vertices(stage.export()).find(Semantic.TANGENT).isPresent());
  }

  @Test
  void aQTangentTakesTheNormalsPlace() {
    stage.with(Stage.square()).options = stage.options.withQtangents(true);

    assertEquals(
        List.of(ElementType.FLOAT3, ElementType.SHORT4_NORM),
        vertices(stage.export()).attributes().stream().map(Attribute::type).toList());
    stage.assertSaid("tangents-without-uvs", "`object0`");
    assertThrows(
        IllegalArgumentException.class, () -> Exporter.of(stage.options.withBinormals(true)));
  }

  @Test
  void objectsShareASubmeshAndAnUnusedMaterialMakesNone() {
    var used = new SceneMaterial("used");
    SceneMesh second = Stage.square(0);
    second.materialIds = new int[] {1};
    Mesh mesh =
        stage
            .with(Stage.square(), used)
            .with(second, new SceneMaterial("unused"), used)
            .with(Stage.square())
            .export()
            .mesh();

    assertEquals(
        List.of("used", "stage_default"),
        mesh.subMeshes().stream().map(SubMesh::material).toList());
    assertEquals("used", mesh.nameOf(0).orElseThrow());
    assertEquals(8, mesh.geometries().get(0).vertexCount());
  }

  @Test
  void indicesAreWideOnlyPastSixteenBits() {
    for (int count : new int[] {65_536, 65_537}) {
      double[] points = IntStream.range(0, 3 * count).asDoubleStream().toArray();
      SubMesh cloud =
          new Stage()
              .with(
                  new SceneMesh(
                      "cloud", points, Column.sequence(count + 1), Column.sequence(count)))
              .export()
              .mesh()
              .subMeshes()
              .get(0);

      assertEquals(Operation.POINT_LIST, cloud.operation());
      assertEquals(count > 65_536, cloud.indices().is32Bit());
    }
  }

  @Test
  void aFaceAtNaNIsLeftOutAndAnEmptySceneRefused() {
    var mesh =
        new SceneMesh(
            "lines",
            new double[] {0, 0, 0, 1, 0, 0, Double.NaN, 0, 0},
            new int[] {0, 2, 5},
            new int[] {0, 1, 0, 1, 2});
    assertEquals(
        List.of(Operation.LINE_LIST),
        stage.with(mesh).export().mesh().subMeshes().stream().map(SubMesh::operation).toList());
    stage.assertSaid("not-finite", "left out");

    stage.nodes.clear();
    assertFalse(stage.attempt().isPresent());
    stage.assertSaid("no-geometry", "no faces");
  }

  @Test
  void aHugeScribbleIsSaidToBeTangled() {
    int count = 10_001;
    stage
        .with(
            new SceneMesh(
                "scribble",
                new Random(1).doubles(3 * count).toArray(),
                new int[] {0, count},
                Column.sequence(count)))
        .export();

    stage.assertSaid("tangled-polygon", "crosses itself");
  }

  @Test
  void instancesShareAMeshThatTheSceneFilePlaces() {
    SceneMesh mesh = Stage.square();
    stage.options = stage.options.withPerNode(true);
    stage.add("group", NO_PARENT, new Matrix4d().translate(10, 0, 0).scale(2));
    stage.add("../tile", 0, new Matrix4d().translate(14, 0, 0).scale(2), Stage.rigid(mesh));
    stage.add("turned", NO_PARENT, new Matrix4d().rotateY(1).scale(1, 2, 3), Stage.rigid(mesh));
    stage.add("mirrored", NO_PARENT, new Matrix4d().scale(-1, 1, 1), Stage.rigid(mesh));
    stage.add("lamp", NO_PARENT, new Matrix4d());
    Export export = stage.export();
    String scene = export.dotScene().orElseThrow().replaceAll("\\s+", " ");

    assertEquals(List.of("_._tile.mesh", "mirrored.mesh"), List.copyOf(export.meshes().keySet()));
    assertTrue(
        scene.contains("<node name=\"../tile\"> <position x=\"2\" y=\"0\" z=\"0\"/>"), scene);
    assertTrue(
        scene.contains(
            "<scale x=\"1\" y=\"2\" z=\"3\"/> <entity name=\"turned\" meshFile=\"_._tile.mesh\"/>"),
        scene);
    assertTrue(scene.contains("<node name=\"lamp\">"));
    assertEquals(-1, export.meshes().get("mirrored.mesh").bounds().min().x());
  }
}
