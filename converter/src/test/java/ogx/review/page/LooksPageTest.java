package ogx.review.page;

import static ogx.review.page.Props.image;
import static ogx.review.page.Props.material;
import static ogx.review.page.Props.mesh;
import static ogx.review.page.Props.square;
import static ogx.review.page.Props.unit;
import static ogx.review.page.Props.uvs;
import static ogx.review.page.Props.view;
import static ogx.review.page.Props.with;
import static ogx.review.page.Props.write;
import static ogx.review.page.Shot.near;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ogx.cli.Cli;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The page's colours are the engine's. */
class LooksPageTest {
  private static final Path SWATCHES = Path.of("../shared/cases/looks");
  private static final Map<String, String> LIGHTS =
      Map.of("ambient", "ambient", "sun", "headlight", "dark", "none");

  @TempDir Path folder;

  /** The same table judges renders of the real engines. */
  @ParameterizedTest
  @CsvSource({"default, fixed", "ogre-next, next"})
  void theSwatchesShowTheirExpectedColours(String target, String engine) throws IOException {
    assumeTrue(Files.isDirectory(SWATCHES), "the swatches are not beside this checkout");
    var byScene = new LinkedHashMap<String, List<String[]>>();
    for (String line : Files.readAllLines(SWATCHES.resolve("EXPECTED.tsv"))) {
      String[] row = line.split("\t");
      if (row.length == 8 && (row[6].equals("all") || row[6].contains(engine))) {
        byScene.computeIfAbsent(row[0], unused -> new ArrayList<>()).add(row);
      }
    }
    Path media = folder.resolve("media");
    for (String scene : byScene.keySet()) {
      Cli.ok(
          "export", SWATCHES.resolve(scene), "--target", target, "--out-dir", media.resolve(scene));
    }

    var misses = new ArrayList<String>();
    try (Tab tab = Tab.open(view(media))) {
      tab.set("#backdrop", "#668099");
      // Every swatch is the same square, so each is framed alike.
      Rectangle square =
          tab.choose("/base-factor.mesh").press("1").shot().box(near(0x668099, 5).negate());
      for (Map.Entry<String, List<String[]>> swatch : byScene.entrySet()) {
        tab.choose("/" + swatch.getKey().replaceFirst("\\..*", ".mesh")).press("1");
        var shots = new HashMap<String, Shot>();
        for (String[] row : swatch.getValue()) {
          if (!shots.containsKey(row[1])) {
            shots.put(row[1], tab.set("#light", LIGHTS.get(row[1])).shot());
          }
          Color seen =
              shots
                  .get(row[1])
                  .at(at(square, Double.parseDouble(row[2]), Double.parseDouble(row[3])));
          int wanted =
              Arrays.stream(row[4].split(" "))
                  .mapToInt(Integer::parseInt)
                  .reduce(0, (rgb, level) -> rgb << 8 | level);
          if (!near(wanted, Integer.parseInt(row[5])).test(seen)) {
            misses.add(String.join(" ", row) + ": " + seen);
          }
        }
      }
    }
    assertTrue(byScene.size() >= 15);
    assertEquals(List.of(), misses);
  }

  private static Point at(Rectangle box, double right, double down) {
    return new Point((int) (box.x + right * box.width), (int) (box.y + down * box.height));
  }

  @Test
  void scriptsAsPeopleWriteThemLookAsTheirArithmeticSays() throws IOException {
    image(folder.resolve("halves.png"), 0xFF0000, 0x0000FF);
    image(folder.resolve("shade.png"), 0xFFFFFF, 0x808080);
    String blend = "scene_blend alpha_blend";
    String script =
        material("Plain")
            + material("Glass", "ambient 1 0 0", "diffuse 1 0 0 0.5", blend)
            + material(
                "Faded",
                blend,
                unit("texture halves.png", "alpha_op_ex source1 src_manual src_current 0.25"))
            + material("Tinted", "ambient 1 0.5 0", "scene_blend modulate")
            + material("Fire", "ambient 0.4 0.2 0", "scene_blend add")
            + material(
                "Mapped", unit("texture halves.png"), unit("texture shade.png", "tex_coord_set 1"))
            + material("Painted", "ambient vertexcolour");
    write(folder.resolve("a.material"), script);
    // The backdrop is 40 80 C0. Each is sampled at the left, where the mirrored second set is grey.
    var expected = new LinkedHashMap<String, Integer>();
    expected.put("Plain", 0xFFFFFF);
    expected.put("Glass", 0xA04060);
    expected.put("Faded", 0x706090);
    expected.put("Tinted", 0x404000);
    expected.put("Fire", 0xA6B3C0);
    expected.put("Mapped", 0x800000);
    expected.put("Painted", 0xFF8000);
    Attribute orange =
        Attribute.of(Semantic.DIFFUSE, 0, ElementType.COLOUR_ARGB, 1, 0.5f, 0, 1)
            .select(new int[4]);
    var squares = new ArrayList<SubMesh>();
    for (String name : expected.keySet()) {
      SubMesh square = square(name, squares.size(), 0, 0, 1);
      squares.add(with(with(square, uvs(1, 1, 1, 0, 1, 0, 0, 1, 0)), orange));
    }

    try (Tab tab =
        Tab.open(view(write(folder.resolve("a.mesh"), mesh(squares.toArray(SubMesh[]::new)))))) {
      Shot studio = tab.press("1").set("#backdrop", "#4080c0").shot();
      Rectangle row = studio.box(near(0x4080C0, 5).negate());
      assertTrue(near(0xFFFFFF, 2).test(studio.at(at(row, 0.03, 0.5))), "white is white");
      Shot shot = tab.set("#light", "ambient").shot();
      for (int index = 0; index < squares.size(); index++) {
        String name = squares.get(index).material();
        Color seen = shot.at(at(row, (index + 0.25) / squares.size(), 0.5));
        assertTrue(near(expected.get(name), 3).test(seen), name + " is " + seen);
      }
    }
  }
}
