package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.light.DirectionalLight;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Exports levels that Blender wrote, and has the real engines load them. */
class ExportLevelsTest {
  private static final Path CASES = Path.of("testdata/cases/levels");
  private static final Path LEVEL = CASES.resolve("level.glb");
  private static final Path YARD = Path.of("testdata/levels");

  @TempDir Path out;

  private Cli.Result export(Path scene, String... flags) {
    return Cli.ok(
        Stream.concat(Stream.of("export", scene, "--out-dir", out), Stream.of(flags)).toArray());
  }

  private Mesh mesh(String name) throws IOException {
    return AssetFiles.readMesh(out.resolve(name), new Diagnostics()).orElseThrow();
  }

  private int triangles(String name) throws IOException {
    return mesh(name).subMeshes().stream().mapToInt(part -> part.indices().size() / 3).sum();
  }

  private List<String> binaries() throws IOException {
    return new Media(out)
        .snapshot().keySet().stream()
            .map(Path::toString)
            .filter(name -> name.matches(".*\\.(mesh|skeleton)"))
            .toList();
  }

  private static void assertAt(Vector3d expected, Vector3d actual, String what) {
    assertEquals(0, expected.distance(actual), 2e-3, what + " is at " + actual);
  }

  @ParameterizedTest
  @ValueSource(strings = {"level.glb", "level.fbx"})
  void theLevelHasItsLightCameraPropertiesLevelsAndCollider(String file) throws Exception {
    String said = export(CASES.resolve(file), "--per-node", "--units", "m").err();
    LoadedScene level = LoadedScene.atRest(out.resolve("level.scene"));

    assertEquals(45, level.get("Lamp", "outer").asDouble(), 1e-3);
    assertAt(new Vector3d(0, 5, 0), level.vector("Lamp", "position"), "Lamp");
    assertAt(new Vector3d(0, -1, 0), level.vector("Lamp", "direction"), "Lamp's aim");
    assertAt(new Vector3d(9, 5, 9), level.vector("Cam", "position"), "Cam");
    assertEquals(0.3996, level.get("Cam", "fov").asDouble(), 1e-4);
    assertEquals("1", level.get("PlayerStart", "team").toString());
    assertEquals("50", level.get("Crate", "health").toString());
    assertEquals("yes", level.get("Crate", "breakable").asText());
    assertEquals(
        "[\"Rock_LOD1.mesh\",\"Rock_LOD2.mesh\"]", level.get("Rock_LOD0", "levels").toString());
    assertFalse(level.json().has("Rock_LOD1"));
    assertTrue(level.get("UCX_Crate_00", "mesh").isMissingNode());
    assertEquals("UCX_Crate_00.mesh", level.get("UCX_Crate_00", "collider_mesh").asText());
    assertTrue(said.contains("[detail-levels]") && said.contains("[collider]"), said);
    assertEquals(
        List.of(
            "Crate.mesh",
            "Rock_LOD0.mesh",
            "Rock_LOD1.mesh",
            "Rock_LOD2.mesh",
            "UCX_Crate_00.mesh"),
        binaries());
    Cli.ok("check", out, "--strict");
  }

  @Test
  void doorsShareAMeshAndEachHasItsOwnKeys() throws Exception {
    export(CASES.resolve("doors.glb"), "--node-animation");
    LoadedScene shut = LoadedScene.atRest(out.resolve("doors.scene"));
    LoadedScene open = LoadedScene.at(out.resolve("doors.scene"), 0.5, "unused");

    assertEquals(List.of("Door.mesh", "Wall.mesh"), binaries());
    assertEquals(
        "[\"Door.001Action\",\"Door.002Action\",\"DoorAction\"]",
        open.json().get("animations").toString());
    for (String door : List.of("Door", "Door.001", "Door.002")) {
      assertAt(shut.vector(door, "position"), open.vector(door, "position"), door);
      assertTrue(shut.vector(door, "x").distance(open.vector(door, "x")) > 0.1, door);
    }
  }

  @Test
  void coinsNeedNoBonesAndTheErrorSaysSo() throws Exception {
    Cli.Result refused =
        Cli.run("export", CASES.resolve("coins.glb"), "--per-node", "--out-dir", out);
    assertTrue(refused.err().contains("--node-animation"), refused.err());

    export(CASES.resolve("coins.glb"), "--node-animation");

    assertEquals(1, binaries().size());
    assertEquals(
        260, LoadedScene.atRest(out.resolve("coins.scene")).json().get("animations").size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"yard.glb", "yard.fbx"})
  void everyNodeLightCameraAndKeyIsWhereBlenderHasIt(String file) throws Exception {
    export(YARD.resolve(file), "--node-animation", "--join-characters", "--units", "m");
    List<String[]> rows =
        Files.readAllLines(YARD.resolve("yard.tsv")).stream().map(row -> row.split("\t")).toList();
    // Blender's FBX is in centimetres, by a scale of 100 on each object.
    double nodeScale = file.endsWith("fbx") ? 100 : 1;

    for (int frame : new int[] {0, 5, 12, 19}) {
      LoadedScene yard =
          LoadedScene.at(out.resolve("yard.scene"), frame == 0 ? -1 : frame / 24.0, "unused");
      for (String[] row : rows.stream().filter(each -> each[0].equals("" + frame)).toList()) {
        double[] numbers =
            Arrays.stream(row[2].split(" ")).mapToDouble(Double::parseDouble).toArray();
        var origin = new Vector3d(numbers);
        String what = row[1] + " at frame " + frame;
        assertAt(origin, yard.vector(row[1], "position"), what);
        if (yard.json().get(row[1]).has("direction")) {
          assertAt(
              new Vector3d(origin).sub(numbers[9], numbers[10], numbers[11]),
              yard.vector(row[1], "direction"),
              what);
        } else if (!row[1].equals("Crate.002")) { // Its mirror is in its mesh.
          Vector3d axis =
              yard.vector(row[1], "x").sub(yard.vector(row[1], "position")).div(nodeScale);
          assertAt(new Vector3d(numbers[3], numbers[4], numbers[5]), axis.add(origin), what);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"yard.glb", "yard.fbx"})
  void theYardLooksTheSameFromEitherFormat(String file) throws Exception {
    export(YARD.resolve(file), "--node-animation", "--join-characters", "--units", "cm");
    LoadedScene yard = LoadedScene.atRest(out.resolve("yard.scene"));

    assertEquals("<fragile> & \"old\"", yard.get("Crate", "label").asText());
    assertEquals("1 0.5 0.25", yard.get("Crate", "tint").asText());
    assertEquals(2.5, yard.get("Crate", "mass").doubleValue());
    assertEquals(1200, yard.get("Rock_LOD0.001", "distance").asDouble(), 1e-3);
    assertEquals("box", yard.get("UBX_Crate_00", "collider").asText());
    assertEquals(30, yard.get("Searchlight", "inner").asDouble(), 1e-3);
    // In Blender, 100 W make a white surface fully bright at sqrt(100 / 4π²) m.
    assertEquals(2 * Math.PI / 1000, yard.vector("Bulb", "attenuation").y, 1e-6);
    assertAt(new Vector3d(1, 0.735, 0.537), yard.vector("Bulb", "colour"), "Bulb's colour");
    assertEquals(2 * Math.atan(18.0 / 35 * 9 / 16), yard.get("Eye", "fov").asDouble(), 1e-4);
    assertEquals(50, yard.get("Eye", "near").asDouble(), 1e-3);
    assertEquals(900, yard.get("Plan", "ortho_height").asDouble(), 1e-2);
    assertEquals("Guard.mesh", yard.get("Body", "mesh").asText());
    assertEquals(24, triangles("Guard.mesh"));
    assertFalse(yard.json().has("Head") || yard.json().has("hips"));
    assertEquals(
        3,
        AssetFiles.readSkeleton(out.resolve("yard.skeleton"), new Diagnostics())
            .orElseThrow()
            .bones()
            .size());
  }

  @Test
  void staticGeometryTakesWhatNeverMoves() throws Exception {
    String said =
        export(YARD.resolve("yard.glb"), "--node-animation", "--static-geometry", "Ground").err();
    LoadedScene yard = LoadedScene.at(out.resolve("yard.scene"), -1, "Ground");

    assertTrue(
        said.contains("static geometry `Ground` before loading the scene [entity-group]"), said);
    assertTrue(yard.get("Floor", "mesh").isMissingNode());
    for (String plain : List.of("Lift", "Coin", "Body", "Rock_LOD0")) {
      assertTrue(yard.get(plain, "mesh").isTextual(), plain);
    }
  }

  @Test
  void oneMeshHasLevelsAndACollisionMeshBesideIt() throws Exception {
    String said = export(LEVEL, "--lod-distances", "20,60", "--edge-lists", "--optimise").err();

    assertEquals(
        List.of("level.mesh", "level_LOD1.mesh", "level_LOD2.mesh", "level_collision.mesh"),
        binaries());
    assertEquals(
        List.of(new Lod.Manual(20, "level_LOD1.mesh"), new Lod.Manual(60, "level_LOD2.mesh")),
        mesh("level.mesh").lod().orElseThrow().levels());
    assertEquals(12, triangles("level_collision.mesh"));
    assertTrue(triangles("level.mesh") > triangles("level_LOD1.mesh"));
    assertFalse(mesh("level_LOD1.mesh").edgeLists().isEmpty());
    assertTrue(said.contains("1 light, 1 camera, 2 objects' custom properties"), said);
    assertEquals(0, Programs.run(out, Programs.engine(), "level.mesh").status());
    int apart =
        triangles("level.mesh") + triangles("level_LOD1.mesh") + triangles("level_LOD2.mesh") + 12;

    export(LEVEL, "--no-conventions", "--name", "all");

    // The five crates are in each of the three levels.
    assertEquals(apart - 2 * 5 * 12, triangles("all.mesh"));
  }

  @Test
  void generatedLevelsGoToMeshesThatHaveNone() throws IOException {
    export(YARD.resolve("yard.glb"), "--node-animation", "--lod", "30:50");

    assertTrue(mesh("Floor.mesh").lod().orElseThrow().levels().get(0) instanceof Lod.Generated);
    assertTrue(mesh("Rock_LOD0.mesh").lod().orElseThrow().levels().get(0) instanceof Lod.Manual);
    assertTrue(mesh("Rock_LOD1.mesh").lod().isEmpty() && mesh("UBX_Crate_00.mesh").lod().isEmpty());
  }

  @Test
  void aModelsNameChoosesItsLevelsAndColliderToo() throws IOException {
    String said =
        export(
                LEVEL,
                "--per-node",
                "--include",
                "Crate",
                "--include",
                "R?ck",
                "--exclude",
                "*LOD2",
                "--exclude",
                "Tree")
            .err();

    assertEquals(
        List.of("Crate.mesh", "Rock_LOD0.mesh", "Rock_LOD1.mesh", "UCX_Crate_00.mesh"), binaries());
    assertTrue(said.contains("8 objects are left out by name [objects-left-out]"), said);
    assertTrue(said.contains("`Tree` matches no object [no-such-object]"), said);
  }

  @Test
  void lightsAloneMakeAScene() throws Exception {
    export(LEVEL, "--per-node", "--include", "Lamp");

    assertEquals(List.of(), binaries());
    assertEquals(2, LoadedScene.atRest(out.resolve("level.scene")).get("Lamp", "light").asInt());
    assertEquals(1, Cli.run("export", LEVEL, "--include", "Lamp", "--out-dir", out).status());
  }

  @Test
  void twoLevelsInOneFolderKeepTheirOwnFilesWhenExportedAgain() throws IOException {
    export(LEVEL, "--per-node");
    export(YARD.resolve("yard.glb"), "--node-animation");
    var before = new Media(out).snapshot();

    export(YARD.resolve("yard.glb"), "--node-animation");
    export(LEVEL, "--per-node");

    assertEquals(before, new Media(out).snapshot());
    assertTrue(Cli.ok("refs", "UCX_Crate_00.mesh", out).out().contains("level.scene"));
  }

  @Test
  void aTakeForEachOfManyObjectsCostsOnlyWhatItMoves(@TempDir Path work) throws IOException {
    // 260 takes among 6,000 nodes are past the limit if each one samples them all.
    byte[] glb = Files.readAllBytes(CASES.resolve("coins.glb"));
    int length = ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
    var json = (ObjectNode) new ObjectMapper().readTree(glb, 20, length);
    Files.write(work.resolve("coins.bin"), Arrays.copyOfRange(glb, 28 + length, glb.length));
    ((ObjectNode) json.get("buffers").get(0)).put("uri", "coins.bin");
    json.remove(List.of("scene", "scenes"));
    while (json.get("nodes").size() < 6000) {
      json.withArray("nodes").addObject();
    }

    String summary =
        export(Files.writeString(work.resolve("mint.gltf"), json.toString()), "--node-animation")
            .out();

    assertTrue(summary.contains("260 animations"), summary);
  }

  @Test
  void jMonkeyEngineLoadsLightsPropertiesAndLevels() {
    export(YARD.resolve("yard.glb"), "--per-node", "--static", "--target", "jme");
    var assets = new DesktopAssetManager(true);
    assets.registerLocator(out.toString(), FileLocator.class);
    Node yard = (Node) assets.loadModel("yard.scene");

    assertEquals(50, yard.getChild("Crate").<Integer>getUserData("health"));
    Vector3f sun = ((DirectionalLight) yard.getLocalLightList().get(0)).getDirection();
    assertAt(new Vector3d(-0.436, -0.754, -0.490), new Vector3d(sun.x, sun.y, sun.z), "the sun");
    var rocks =
        new ArrayList<>(((Node) yard.getChild("Rock_LOD0")).descendantMatches(Geometry.class));
    assertEquals(320, rocks.get(0).getMesh().getTriangleCount(0));
    assertEquals(20, rocks.get(0).getMesh().getTriangleCount(2));
  }
}
