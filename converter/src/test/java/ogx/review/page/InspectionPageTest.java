package ogx.review.page;

import static ogx.review.page.Props.COLOURS;
import static ogx.review.page.Props.cube;
import static ogx.review.page.Props.facingAway;
import static ogx.review.page.Props.mesh;
import static ogx.review.page.Props.square;
import static ogx.review.page.Props.view;
import static ogx.review.page.Props.write;
import static ogx.review.page.Shot.BLUE;
import static ogx.review.page.Shot.CHOSEN;
import static ogx.review.page.Shot.GREEN;
import static ogx.review.page.Shot.MODEL;
import static ogx.review.page.Shot.RED;
import static ogx.review.page.Shot.YELLOW;
import static ogx.review.page.Shot.near;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMeshName;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A white house with a red sign in front, a green door at the back and a blue picture inside. */
class InspectionPageTest {
  @TempDir static Path folder;
  private static Path house;

  @BeforeAll
  static void writeTheHouse() throws IOException {
    write(folder.resolve("a.material"), COLOURS);
    Mesh mesh =
        mesh(
                cube("White", 2),
                square("Red", 0.5f, 0.5f, 2.1f, 1),
                facingAway(square("Green", -0.5f, -2, -2.1f, 1)),
                square("Blue", -0.5f, -0.5f, -1.5f, 1))
            .withSubMeshNames(
                List.of(
                    new SubMeshName(0, "Walls"),
                    new SubMeshName(1, "Sign"),
                    new SubMeshName(2, "Door"),
                    new SubMeshName(3, "Picture")));
    house = view(write(folder.resolve("house.mesh"), mesh));
  }

  @Test
  void aClickNamesThePartAndTheNearestVertex() throws IOException {
    try (Tab tab = Tab.open(house)) {
      tab.assertText(".totals", "4 submeshes, 20 vertices, 18 triangles");
      Rectangle sign = tab.press("1").shot().box(RED);

      tab.clickAt(new Point(sign.x + 5, sign.y + 5))
          .assertText(
              "#facts",
              "Mesh house.mesh",
              "Submesh 1, Sign",
              "Material Red",
              "2 triangles, 4 vertices",
              "Triangle 1",
              "Vertex 3",
              "Position 0.5 1.5 2.1");
      tab.clickAt(new Point(3, 100));
      assertEquals("", tab.text("#facts"));
    }
  }

  @Test
  void aSubMeshIsShownFromWhereItCanBeSeenAndCanBeHiddenOrShownAlone() throws IOException {
    try (Tab tab = Tab.open(house)) {
      Shot first = tab.shot().assertLacks(GREEN).assertLacks(BLUE);
      tab.choose("Door").shot().assertHas(8000, near(0x00FF00, 90)).assertHas(200, CHOSEN);
      tab.choose("Picture").shot().assertHas(8000, near(0x0000FF, 90));

      tab.choose("house.mesh").click("#reset").toggle("Walls", "Hide");
      tab.shot().assertHas(500, BLUE).assertHas(500, RED);
      Shot alone = tab.toggle("Sign", "Alone").shot();
      assertEquals(alone.box(MODEL).width, alone.box(RED).width, 3);
      assertEquals(0, tab.click("#reset").shot().differences(first));
    }
  }

  @Test
  void choosingLinesAgainAndAgainDoesNotMoveTheCamera() throws IOException {
    try (Tab tab = Tab.open(house)) {
      Shot first = tab.choose("Sign").shot();
      for (int round = 0; round < 3; round++) {
        tab.choose("Walls").choose("Sign");
      }
      assertEquals(0, tab.shot().differences(first));
    }
  }

  @Test
  void zoomGoesTowardsThePointerAndThroughWalls() throws IOException {
    try (Tab tab = Tab.open(house)) {
      Shot far = tab.press("1").shot();
      Point sign = far.centreOf(RED);
      Shot near = tab.zoomAt(sign, 2).shot();
      assertEquals(0, sign.distance(near.centreOf(RED)), 4);
      assertTrue(near.count(RED) > 1.5 * far.count(RED));

      tab.press("1").zoomAt(far.middle(), 12).shot().assertHas(5000, BLUE);
      // A camera that only nears its target would stop in the middle of the room.
      tab.zoomAt(far.middle(), 60).shot().assertLacks(MODEL);
      tab.assertText("#reset", "Reset view").click("#reset").shot().assertHas(500, RED);
    }
  }

  @Test
  void theKeyboardAndTheMouseOrbitZoomAndPan() throws IOException {
    try (Tab tab = Tab.open(house)) {
      Shot front = tab.press("1").shot();
      Point sign = front.centreOf(RED);

      assertTrue(tab.press("ArrowRight").shot().centreOf(RED).x < sign.x - 5);
      assertTrue(tab.press("1").press("ArrowUp").shot().centreOf(RED).y > sign.y + 5);
      assertTrue(tab.press("1").press("-").shot().count(RED) < 0.8 * front.count(RED));
      assertEquals(0, tab.press("+").shot().differences(front));
      Shot panned = tab.pressWithShift("ArrowLeft").shot();
      assertTrue(panned.centreOf(RED).x > sign.x + 10);
      assertEquals(front.count(RED), panned.count(RED), front.count(RED) / 20.0);

      var aside = new Point(sign.x + 40, sign.y);
      tab.press("1").mouse("mousePressed", "canvas", sign).mouse("mouseMoved", "canvas", aside);
      assertTrue(tab.mouse("mouseReleased", "canvas", aside).shot().centreOf(RED).x > sign.x + 5);
      assertEquals("", tab.text("#facts"), "a drag is no click");
    }
  }

  @Test
  void eachSwitchChangesThePictureOrIsDisabled() throws IOException {
    try (Tab tab = Tab.open(house)) {
      Shot first = tab.toggle("Walls", "Hide").shot();
      for (String id : List.of("#wireframe", "#normals", "#backs", "#bounds")) {
        assertTrue(tab.click(id).shot().differences(first) > 5, id);
        assertEquals(0, tab.click(id).shot().differences(first), id);
      }
      assertTrue(tab.set("#surface", "0").shot().differences(first) > 500);
      tab.set("#surface", "plain").shot().assertLacks(RED);
      for (String id :
          List.of("#skeleton", "#names", "#level", "#highlight", "#animation", "#play", "#time")) {
        assertTrue(tab.is(id, ":disabled"), id);
      }
    }
  }

  @Test
  void aFolderListsItsMeshesScenesAndScriptsWithTheirFindings(@TempDir Path root)
      throws IOException {
    Path media = root.resolve("media");
    write(media.resolve("scripts/a.material"), COLOURS);
    write(media.resolve("far.mesh"), mesh(square("Green", 0, 0, 0, 1)));
    var half = new Lod.Generated(10, List.of(Lod.Faces.of(Indices.of(0, 1, 2))));
    Mesh tile = mesh(square("Red", 0, 0, 0, 1));
    write(media.resolve("tile.mesh"), tile.withLod(new Lod(Lod.DEFAULT_STRATEGY, List.of(half))));
    write(
        media.resolve("tree.mesh"),
        tile.withLod(new Lod(Lod.DEFAULT_STRATEGY, List.of(new Lod.Manual(50, "far.mesh")))));
    write(media.resolve("typo.mesh"), mesh(square("Rde", 0, 0, 0, 1)));
    Files.copy(Path.of("testdata/next/worm.mesh"), media.resolve("v2.mesh"));
    write(
        media.resolve("yard.scene"),
        """
        <scene formatVersion="1.1"><nodes><node name="Left"><entity meshFile="tile.mesh"/>
        <node name="Right"><position x="2" y="0" z="0"/><scale x="2" y="2" z="2"/>
        <entity meshFile="tile.mesh" material="Blue"/><entity meshFile="gone.mesh"/>
        </node></node></nodes></scene>
        """);

    try (Tab tab = Tab.open(view(media))) {
      int full = tab.choose("tile.mesh").press("1").shot().count(RED);
      assertEquals(full / 2.0, tab.set("#level", 1).shot().count(RED), full / 20.0);
      tab.assertText("#level", "LOD 1, from 10").assertText(".totals", "1 triangle");
      tab.choose("tree.mesh").set("#level", 1).shot().assertHas(5000, GREEN).assertLacks(RED);

      tab.choose("typo.mesh").assertText(".findings", "ogx check", "`Rde`");
      tab.choose("v2.mesh").shot().assertHas(2000, MODEL);

      Shot yard = tab.choose("yard.scene").press("1").shot();
      assertEquals(4, yard.count(BLUE) / (double) yard.count(RED), 0.2);
      assertTrue(yard.box(RED).getMaxX() < yard.box(BLUE).x);
      tab.assertText(".note", "gone.mesh was not found");
      tab.toggle("Right", "Hide").shot().assertLacks(BLUE);

      tab.choose("scripts/a.material").shot().assertHas(500, YELLOW).assertHas(500, BLUE);
      tab.choose("Green").assertText("#captions", "far.mesh").shot().assertHas(5000, GREEN);
    }
  }
}
