package ogx.meshopt;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.cli.Cli;
import ogx.cli.Programs;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.files.asset.Asset;
import ogx.mesh.Attribute;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.xml.XmlOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MeshoptTest {
  private static final Place PLACE = Place.of("hills");

  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void levelsHaveTheirShareAndNoCrackBetweenSubMeshes() {
    Mesh mesh =
        LevelsOfDetail.of("distance_box")
            .withLevel(10, .5)
            .withLevel(20, .125)
            .apply(Hills.mesh().withFreshEdgeLists(), PLACE, diagnostics)
            .orElseThrow();

    assertEquals(512, SurfaceError.triangleCount(mesh, 1), 4);
    assertEquals(128, SurfaceError.triangleCount(mesh, 2), 4);
    assertEquals(3, mesh.edgeLists().size());
    assertEquals(border(mesh, 0), border(mesh, 1));
    assertTrue(border(mesh, 0).size() < Hills.CELLS, "the border is simplified too");
  }

  @Test
  void levelsLieCloserToTheSurfaceThanTheUpgradersAtTheSameCount(@TempDir Path folder)
      throws Exception {
    Programs.require("OgreMeshUpgrader");
    Asset.of(Hills.mesh(), "")
        .write(folder.resolve("hills.mesh"), XmlOptions.defaults(), diagnostics);
    Mesh theirs = LodComparison.upgraded(folder.resolve("hills.mesh"), folder, 1, 70);

    assertTrue(
        SurfaceError.of(LodComparison.atTheCountsOf(theirs), 1).mean()
            < SurfaceError.of(theirs, 1).mean());
  }

  @Test
  void automaticLevelsStayWithinAFewPixels() {
    Mesh mesh = LevelsOfDetail.automatic().apply(Hills.mesh(), PLACE, diagnostics).orElseThrow();

    // The farthest level starts where the mesh is 83 pixels across.
    assertTrue(SurfaceError.of(mesh, mesh.lod().orElseThrow().levels().size()).worst() < 3 / 83.0);
  }

  @Test
  void aMeshThatCannotShrinkSaysSo() {
    SubMesh hill = Hills.mesh().subMeshes().get(0);
    SubMesh leaf = hill.withIndices(Indices.of(0, 1, 17));

    Mesh mesh =
        LevelsOfDetail.of("distance_box")
            .withLevel(1, .01)
            .apply(Mesh.of(Collections.nCopies(9, leaf)), PLACE, diagnostics)
            .orElseThrow();

    assertEquals(9, SurfaceError.triangleCount(mesh, 1));
    assertEquals("lod-target-missed", diagnostics.all().get(0).code());
  }

  @Test
  void cacheOrderShadesFewerVerticesAndDrawsTheSame() {
    Mesh mesh = VertexCache.optimise(Hills.mesh(), PLACE, diagnostics).orElseThrow();

    // A shuffled quad shades its four vertices for two triangles.
    assertEquals(2, VertexCache.missRatio(Hills.mesh()), .15);
    assertTrue(VertexCache.missRatio(mesh) < .75);
    assertEquals(triangles(Hills.mesh()), triangles(mesh));
  }

  @Test
  void withoutTheNativeLibraryThereIsOneClearError(@TempDir Path folder) throws Exception {
    String classPath =
        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
            .filter(jar -> !jar.contains("natives"))
            .collect(Collectors.joining(File.pathSeparator));

    Cli.Result result =
        Programs.run(
            Path.of(""),
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "--enable-native-access=ALL-UNNAMED",
            "-cp",
            classPath,
            "ogx.cli.Main",
            "modify",
            "testdata/modify/tubes.mesh.xml",
            folder.resolve("a.mesh"),
            "--optimise");

    assertEquals(1, result.status());
    assertTrue(
        result.err().lines().count() == 2 && result.err().contains("meshopt-unavailable"),
        result.err());
  }

  private static Set<Float> border(Mesh mesh, int subMesh) {
    float[] positions = mesh.geometries().get(subMesh).positions();
    int[] indices =
        ((Lod.Generated) mesh.lod().orElseThrow().levels().get(1))
            .faces()
            .get(subMesh)
            .indices()
            .toArray();
    return Arrays.stream(indices)
        .filter(v -> positions[3 * v] == Hills.CELLS)
        .mapToObj(v -> positions[3 * v + 1])
        .collect(Collectors.toSet());
  }

  private static Set<Attribute> triangles(Mesh mesh) {
    SubMesh subMesh = mesh.subMeshes().get(0);
    int[] corners = mesh.trianglesOf(subMesh);
    return IntStream.range(0, corners.length / 3)
        .mapToObj(
            i ->
                mesh.geometryOf(subMesh)
                    .attributes()
                    .get(0)
                    .select(Arrays.copyOfRange(corners, 3 * i, 3 * i + 3)))
        .collect(Collectors.toSet());
  }
}
