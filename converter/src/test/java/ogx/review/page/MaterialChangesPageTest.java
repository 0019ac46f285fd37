package ogx.review.page;

import static ogx.review.page.Props.diff;
import static ogx.review.page.Props.image;
import static ogx.review.page.Props.material;
import static ogx.review.page.Props.mesh;
import static ogx.review.page.Props.paint;
import static ogx.review.page.Props.square;
import static ogx.review.page.Props.unit;
import static ogx.review.page.Props.view;
import static ogx.review.page.Props.write;
import static ogx.review.page.Shot.BLUE;
import static ogx.review.page.Shot.GREEN;
import static ogx.review.page.Shot.RED;
import static ogx.review.page.Shot.YELLOW;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.cli.Cli;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changes of materials, images and scenes show on the models, in one page for two folders. */
class MaterialChangesPageTest {
  private static final String MARKUP = "</script><img/src=x><b>";

  @TempDir static Path folder;
  private static Path page;

  @BeforeAll
  static void compareTwoFolders() throws IOException {
    for (boolean old : List.of(true, false)) {
      Path side = folder.resolve(old ? "monday" : "friday");
      write(
          side.resolve("ship.mesh"),
          mesh(
              square("Hull", 0, 0, 0, 10),
              square("Flag", 9, 11, 0, 2),
              square("Sail", 0, 11, 0, 4)));
      write(
          side.resolve("a.material"),
          paint("Flag", old ? "1 0 0" : "0 1 0")
              + paint("Hull", "0 0 1")
              + material("Sail", unit("texture cloth.png"))
              + paint("Spare", old ? "1 1 0" : "1 0 0")
              + (old ? paint("Rope", "0 1 0") : ""));
      image(side.resolve("cloth.png"), old ? 0xFFFF00 : 0xFF0000);
      image(side.resolve("loose.png"), old ? 0x00FF00 : 0x0000FF);
      write(side.resolve("rope.mesh"), mesh(square("Rope", 0, 0, 0, 1)));
      Mesh oar = mesh(square(old ? "Hull" : MARKUP, 0, 0, 0, 1));
      write(side.resolve("oar.mesh"), old ? oar : oar.withSkeletonLink("oar.skeleton"));
      write(
          side.resolve("port.scene"),
          """
          <scene formatVersion="1.1"><nodes>
          <node name="Ship"><entity meshFile="ship.mesh"/></node>
          <node name="Buoy"><position x="%d" y="0" z="0"/><entity meshFile="oar.mesh" material="Hull"/></node>
          </nodes></scene>
          """
              .formatted(old ? 14 : 16));
    }
    page = diff(folder.resolve("monday"), folder.resolve("friday"));
  }

  @Test
  void aMaterialShowsOnThePartsThatUseItOrOnASample() throws IOException {
    try (Tab tab = Tab.open(page)) {
      Shot flag = tab.choose("Flag: diffuse").assertText("#captions", "ship.mesh").shot();
      flag.right().assertLacks(RED).assertHas(100, BLUE);
      Rectangle old = flag.left().box(RED);
      assertEquals(old.getCenterX(), flag.right().box(GREEN).getCenterX(), 3);
      assertEquals(flag.left().middle().x, old.getCenterX(), 10, "it is framed on the flag");
      assertTrue(old.width > flag.left().image().getWidth() / 4, old::toString);

      Shot sample = tab.choose("Spare: diffuse").assertText("#captions", "a sample shape").shot();
      sample.left().assertHas(5000, YELLOW);
      sample.right().assertHas(5000, RED);

      Shot sail = tab.choose("cloth.png").press("j").shot();
      sail.left().assertHas(3000, YELLOW);
      sail.right().assertHas(3000, RED).assertLacks(YELLOW);
      tab.await("$('#pictures').innerText.split('64 × 64').length === 3");
      Shot images = tab.shotOf("#pictures");
      images.left().assertHas(5000, YELLOW);
      images.right().assertHas(5000, RED);

      tab.choose("loose.png").await("$('#pictures').innerText.split('64 × 64').length === 3");
      tab.shotOf("#pictures").left().assertHas(30_000, GREEN);

      Shot buoy = tab.choose("node Buoy").shot();
      assertTrue(buoy.left().centreOf(BLUE).x + 30 < buoy.right().centreOf(BLUE).x);
    }
  }

  @Test
  void itNamesWhatItComparesBreaksAndLacks() throws IOException {
    try (Tab tab = Tab.open(page)) {
      tab.assertText("h1", "monday → friday");
      assertEquals(tab.text(".line"), tab.text("[aria-current]"), "it opens on the first change");
      tab.assertText("#broken", "This change breaks", "`Rope`", "rope.mesh", "oar.skeleton");

      tab.choose("oar.mesh")
          .assertText(
              ".caption.after",
              "The skeleton oar.skeleton was not found",
              "The material " + MARKUP + " was not found");
      assertFalse(tab.text(".caption.before").contains("not found"));
      tab.choose("material Rope removed").assertText(".caption.after", "Rope was not found");
      tab.shot().left().assertHas(3000, GREEN);

      tab.assertText("#files", "material Hull → " + MARKUP);
      assertEquals(0, tab.run("return document.querySelectorAll('img[src=x]').length").asInt());
    }
  }

  @Test
  void noFolderOfTheAuthorsAppears() throws IOException {
    Path script = folder.resolve("friday/a.material");
    for (Path shared :
        List.of(
            page,
            view(folder.resolve("friday")),
            diff(folder.resolve("monday/a.material"), script))) {
      assertFalse(Files.readString(shared).contains(folder.getFileName().toString()));
    }
  }

  @Test
  void onAPhoneTheListLiesUnderTheStageAndNothingScrollsSideways() throws IOException {
    try (Tab tab = Tab.openOnPhone(page)) {
      tab.choose("material Rope removed").assertText("pre", "ambient");
      tab.run("$('pre').append('x'.repeat(300))");
      Rectangle stage = tab.placeOf("#stage");
      Rectangle list = tab.placeOf("aside");

      assertEquals(390, stage.width);
      assertEquals(390, list.width);
      assertTrue(stage.height > 300 && list.y >= stage.getMaxY() && list.height > 200);
      assertEquals("", tab.text("#light"));
      tab.click("#more").assertText("#toolbar", "Wireframe");
      assertEquals(
          "",
          tab.run(
                  "return ['html', '#files', 'pre', '#toolbar']"
                      + ".filter((it) => $(it).scrollWidth > $(it).clientWidth).join()")
              .asText());
    }
  }

  @Test
  void theOldSideIsNotBlamedForLackingWhatOnlyTheNewMeshUses(@TempDir Path root)
      throws IOException {
    SubMesh box = square("Wood", 0, 0, 0, 1);
    write(root.resolve("old/crate.mesh"), mesh(box));
    write(root.resolve("new/crate.mesh"), mesh(box, square("Iron", 1, 0, 0, 1)));
    write(root.resolve("old/a.material"), paint("Wood", "1 0 0"));
    write(root.resolve("new/a.material"), paint("Wood", "0 1 0") + paint("Iron", "0 0 1"));

    Cli.Result result =
        Cli.run("diff", root.resolve("old"), root.resolve("new"), "--html", root.resolve("a.html"));

    assertEquals("", result.err());
  }

  @Test
  void twoScriptsInOneFolderEachKeepTheirOwnMaterials(@TempDir Path both) throws IOException {
    write(both.resolve("crate.mesh"), mesh(square("Wood", 0, 0, 0, 1)));
    Path old = write(both.resolve("a.material"), paint("Wood", "1 0 0"));
    Path now = write(both.resolve("b.material"), paint("Wood", "0 1 0"));

    try (Tab tab = Tab.open(diff(old, now))) {
      Shot shot = tab.assertText("h1", "a.material → b.material").shot();
      shot.left().assertHas(5000, RED);
      shot.right().assertHas(5000, GREEN);
    }
  }
}
