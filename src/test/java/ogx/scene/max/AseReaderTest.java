package ogx.scene.max;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static ogx.scene.Reading.assertShows;
import static ogx.scene.Reading.assertValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.file.Path;
import java.util.List;
import ogx.scene.Reading;
import ogx.scene.SceneMesh;
import ogx.scene.TextureMap;
import ogx.scene.UvSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AseReaderTest {
  private static final String HEADER =
      "*3DSMAX_ASCIIEXPORT 200\n*SCENE {\n*SCENE_LASTFRAME 30\n*SCENE_FRAMESPEED 30\n*SCENE_TICKSPERFRAME 160\n}\n";

  /** Two triangles of a unit square at z = 0. */
  private static final String SQUARE =
      """
      *MESH_VERTEX_LIST {
        *MESH_VERTEX 0 0.0 0.0 0.0
        *MESH_VERTEX 1 1.0 0.0 0.0
        *MESH_VERTEX 2 1.0 1.0 0.0
        *MESH_VERTEX 3 0.0 1.0 0.0
      }
      *MESH_FACE_LIST {
        *MESH_FACE 0: A: 0 B: 1 C: 2 AB: 1 BC: 1 CA: 0 *MESH_SMOOTHING 1,3,32 *MESH_MTLID 0
        *MESH_FACE 1: A: 0 B: 2 C: 3 AB: 0 BC: 1 CA: 1 *MESH_SMOOTHING  *MESH_MTLID 5
      }
      """;

  private static final String CHANNELS =
      """
      *MESH_TVERTLIST { *MESH_TVERT 0 0.25 0.5 0 }
      *MESH_TFACELIST { *MESH_TFACE 0 0 0 0 *MESH_TFACE 1 0 0 0 }
      *MESH_MAPPINGCHANNEL 3 {
        *MESH_TVERTLIST { *MESH_TVERT 0 0 0 0 *MESH_TVERT 1 0.75 1 0 }
        *MESH_TFACELIST { *MESH_TFACE 0 0 1 0 *MESH_TFACE 1 0 0 0 }
      }
      *MESH_CVERTLIST { *MESH_VERTCOL 0 1 0.5 0 }
      *MESH_CFACELIST { *MESH_CFACE 0 0 0 0 *MESH_CFACE 1 0 0 0 }
      """;

  @TempDir Path folder;

  private Reading read(String text) {
    return Reading.of(new AseReader(), folder.resolve("a.ase"), HEADER + text);
  }

  private static String object(String inObject, String inMesh) {
    return "*GEOMOBJECT {\n*NODE_NAME \"Tile\"\n"
        + inObject
        + "\n*MESH {\n"
        + SQUARE
        + inMesh
        + "}\n}\n";
  }

  private static String placed(String x, String y, String z, String origin) {
    return "*NODE_TM { *TM_ROW0 "
        + x
        + " *TM_ROW1 "
        + y
        + " *TM_ROW2 "
        + z
        + " *TM_ROW3 "
        + origin
        + " }\n";
  }

  private static String normals(String face, String second) {
    return "*MESH_NORMALS { *MESH_FACENORMAL 0 "
        + face
        + " *MESH_VERTEXNORMAL 2 "
        + face
        + " *MESH_VERTEXNORMAL 0 "
        + face
        + " *MESH_VERTEXNORMAL 1 "
        + second
        + " }\n";
  }

  private Reading withMaterial(String material) {
    return read(
        "*MATERIAL_LIST { *MATERIAL 0 {\n"
            + material
            + "\n} }\n"
            + object("*MATERIAL_REF 0", CHANNELS));
  }

  private static String animated(String tracks) {
    return object("*TM_ANIMATION { *NODE_NAME \"Tile\" " + tracks + " }", "");
  }

  @Test
  void readsSmoothingGroupsChannelsAndColours() {
    SceneMesh mesh = read(object("", CHANNELS)).mesh();

    assertArrayEquals(new int[] {0x80000005, 0}, mesh.smoothingGroups);
    assertEquals(List.of(0, 2), mesh.uvSets.stream().map(UvSet::channel).toList());
    assertValue(mesh.uvSets.get(0).layer(), 1, 0.25, 0.5);
    assertValue(mesh.uvSets.get(1).layer(), 1, 0.75, 1);
    assertValue(mesh.colours, 5, 1, 0.5, 0);
  }

  @Test
  void utf16WithDecimalCommasReadsTheSame() {
    String text = "\uFEFF" + (HEADER + object("", "")).replace('.', ',').replace("\n", "\r\n");

    Reading.of(new AseReader(), folder.resolve("a.ase"), text.getBytes(UTF_16LE))
        .assertCorner("Tile", 2, 1, 1, 0);
  }

  @Test
  void verticesStayInTheWorldWhileTheNodeKeepsItsPivotAndParent() {
    Reading reading =
        read(
            "*GROUP \"G\" { *HELPEROBJECT { *NODE_NAME \"G\" "
                + placed("0 2 0", "-2 0 0", "0 0 2", "1 2 3")
                + "}\n"
                + object("*NODE_PARENT \"G\" " + placed("1 0 0", "0 1 0", "0 0 1", "5 0 0"), "")
                + "}");

    reading.assertCorner("Tile", 2, 1, 1, 0);
    assertEquals(0, reading.scene().nodes().get(1).parent());
    assertEquals(5, reading.scene().nodes().get(1).world().m30(), 1e-9);
  }

  @Test
  void storedNormalsOfAMirroredObjectAreTurnedAndMatchedByVertex() {
    SceneMesh mesh =
        read(object(placed("1 0 0", "0 1 0", "0 0 -1", "0 0 0"), normals("0 0 -1", "0.6 0 -0.8")))
            .mesh();

    assertValue(mesh.normals, 0, 0, 0, 1);
    assertValue(mesh.normals, 1, 0.6, 0, 0.8);
  }

  @Test
  void normalsInWorldSpaceAreRecognisedAndThoseInNeitherSpaceDropped() {
    String tipped = placed("1 0 0", "0 0 1", "0 -1 0", "0 0 0");
    Reading neither = read(object(tipped, normals("1 0 0", "1 0 0")));

    assertValue(read(object(tipped, normals("0 0 1", "0 0 1"))).mesh().normals, 0, 0, 0, 1);
    assertNull(neither.mesh().normals);
    neither.only("scene-data-dropped");
  }

  @Test
  void materialIdsWrapRoundTheSubMaterials() {
    Reading reading =
        withMaterial(
            "*MATERIAL_CLASS \"Multi/Sub-Object\" *NUMSUBMTLS 3 *SUBMATERIAL 0 { *MATERIAL_NAME \"a\" } *SUBMATERIAL 1 { *MATERIAL_NAME \"b\" } *SUBMATERIAL 2 { *MATERIAL_NAME \"c\" }");

    assertEquals(
        List.of("a", "c"),
        reading.instances().get(0).materials().stream().map(material -> material.name).toList());
    assertArrayEquals(new int[] {0, 1}, reading.mesh().materialIds);
  }

  @Test
  void aShellGivesItsBakedSideOnTheLastChannel() {
    String wood = "*MAP_DIFFUSE { *BITMAP \"C:\\maps\\wood.png\" }";
    Reading reading =
        withMaterial(
            "*MATERIAL_CLASS \"Shell Material\" *SUBMATERIAL 0 { "
                + wood
                + " } *SUBMATERIAL 1 { *MATERIAL_NAME \"baked\" "
                + wood
                + " *MAP_SELFILLUM { *BITMAP \"light.tga\" } }");

    assertEquals("baked", reading.material().name);
    assertEquals(
        List.of(0, 2), reading.material().maps.stream().map(map -> map.uvChannel).toList());
    assertEquals("C:\\maps\\wood.png", reading.material().maps.get(0).path);
  }

  @Test
  void mapsTileAndTurnAboutTheirCentre() {
    TextureMap tiled =
        withMaterial("*MAP_DIFFUSE { *BITMAP \"a\" *UVW_U_TILING 2 *UVW_V_OFFSET 0.25 }")
            .material()
            .maps
            .get(0);
    TextureMap turned =
        withMaterial("*MAP_DIFFUSE { *BITMAP \"a\" *UVW_ANGLE 1.5708 }").material().maps.get(0);

    assertShows(tiled, 1, 0.75, 1.5, 0.5);
    assertShows(turned, 1, 0.5, 0.5, 1);
  }

  @Test
  void onlyANormalBumpIsANormalMap() {
    assertEquals(
        TextureMap.Slot.NORMAL,
        withMaterial("*MAP_BUMP { *MAP_CLASS \"Normal Bump\" *MAP_GENERIC { *BITMAP \"n.png\" } }")
            .material()
            .maps
            .get(0)
            .slot);
    assertEquals(
        List.of("bump map h.png"),
        withMaterial("*MAP_BUMP { *BITMAP \"h.png\" }").material().unsupported);
  }

  @Test
  void rotationSamplesAddUpClockwise() {
    Reading reading =
        read(
            animated(
                "*CONTROL_ROT_TRACK { *CONTROL_ROT_SAMPLE 0 0 0 0 0 *CONTROL_ROT_SAMPLE 2400 0 0 1 1.5708 *CONTROL_ROT_SAMPLE 4800 1 0 0 1.5708 }"));

    reading.assertCornerAt(0.5, "Tile", 1, 0, -1, 0);
    reading.assertCornerAt(1, "Tile", 1, 0, 0, 1);
  }

  @Test
  void aGapBetweenSamplesStandsStill() {
    Reading reading =
        read(
            animated(
                "*CONTROL_POS_TRACK { *CONTROL_POS_SAMPLE 0 0 0 0 *CONTROL_POS_SAMPLE 4640 0 0 4 *CONTROL_POS_SAMPLE 4800 0 0 8 }"));

    reading.assertCornerAt(0.5, "Tile", 0, 0, 0, 0);
    reading.assertCornerAt(28.5 / 30, "Tile", 0, 0, 0, 2);
  }

  @Test
  void bezierKeysAreSaidToBeApproximated() {
    Reading reading =
        read(
            animated(
                "*CONTROL_POS_BEZIER { *CONTROL_BEZIER_POS_KEY 0 0 0 0 0 0 0 0 0 0 0 *CONTROL_BEZIER_POS_KEY 4800 0 0 8 0 0 0 0 0 0 0 }"));

    reading.assertCornerAt(1, "Tile", 0, 0, 0, 8);
    reading.only("animation-approximated");
  }

  @Test
  void badFilesAreRefused() {
    assertEquals(
        18, read(object("", "").replace("C: 2", "C: 4")).only("index-out-of-range").place().line());
    read("*GEOMOBJECT {\n*MESH {\n").only("truncated");
    read("{".repeat(200)).only("limit-exceeded");
    Reading.of(new AseReader(), folder.resolve("a.ase"), "ASEF").only("unknown-format");
  }

  @Test
  void damageIsReported() {
    String text =
        HEADER
            + animated(
                "*CONTROL_ROT_TRACK { *CONTROL_ROT_SAMPLE 0 0 0 1 1 *CONTROL_ROT_SAMPLE 160 0 0 1 1 }")
            + object(
                placed("1 0 0", "0 1 0", "0 0 1", "0 0 0"), CHANNELS + normals("0 0 1", "0 0 1"));

    Reading.assertSurvivesDamage(
        new AseReader(), folder.resolve("a.ase"), text.getBytes(UTF_8), 1000);
  }
}
