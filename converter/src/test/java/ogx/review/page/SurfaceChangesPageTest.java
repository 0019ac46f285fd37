package ogx.review.page;

import static ogx.review.page.Props.COLOURS;
import static ogx.review.page.Props.cube;
import static ogx.review.page.Props.diff;
import static ogx.review.page.Props.mesh;
import static ogx.review.page.Props.normals;
import static ogx.review.page.Props.onBone;
import static ogx.review.page.Props.positions;
import static ogx.review.page.Props.square;
import static ogx.review.page.Props.uvs;
import static ogx.review.page.Props.with;
import static ogx.review.page.Props.write;
import static ogx.review.page.Shot.BLUE;
import static ogx.review.page.Shot.CHOSEN;
import static ogx.review.page.Shot.MODEL;
import static ogx.review.page.Shot.RED;
import static ogx.review.page.Shot.hueOf;
import static ogx.review.page.Shot.near;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.Color;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each change of a mesh shows itself. */
class SurfaceChangesPageTest {
  @TempDir Path folder;

  private Path page(Mesh old, Mesh now) throws IOException {
    write(folder.resolve("a.material"), COLOURS);
    return diff(write(folder.resolve("a.mesh"), old), write(folder.resolve("b.mesh"), now));
  }

  private static Mesh named(Mesh mesh, String... names) {
    return mesh.withSubMeshNames(
        IntStream.range(0, names.length).mapToObj(at -> new SubMeshName(at, names[at])).toList());
  }

  @Test
  void eachKindOfChangeHasItsHighlightAndItsKeyInTheLegend() throws IOException {
    SubMesh[] old = new SubMesh[7];
    Arrays.setAll(old, at -> onBone(square("Red", 3 * at, 0, 0, 1), 0));
    SubMesh[] now = old.clone();
    now[0] = with(old[0], uvs(0, 0, 1, 2, 1, 2, 0, 0, 0));
    now[1] = with(old[1], normals(0, 0.6f, 0.8f));
    now[2] = onBone(old[2], 1);
    now[3] = old[3].withMaterial("Blue");
    now[4] = old[4].withIndices(Indices.of(0, 2, 1, 0, 2, 3));
    now[5] = old[5].withIndices(Indices.of(0, 1, 2));
    old[6] = old[6].withIndices(Indices.of(0, 1, 2));
    String[] names = {"A", "B", "C", "D", "E", "F", "G"};

    try (Tab tab = Tab.open(page(named(mesh(old), names), named(mesh(now), names)))) {
      tab.choose("A: UV").assertText("#legend", "UVs changed");
      tab.shot().left().assertHas(1500, hueOf(0x19D3DA));
      tab.choose("B: normals").shot().right().assertHas(1500, hueOf(0xFF7AD9));
      tab.choose("C: bone weights").shot().right().assertHas(1500, hueOf(0xC6E83A));

      Shot dressed = tab.choose("D: material").shot();
      dressed.left().assertHas(1500, RED).assertHas(100, CHOSEN);
      dressed.right().assertHas(1500, BLUE).assertLacks(RED);

      tab.choose("E: winding").shot().right().assertHas(700, hueOf(0xA46BFF));
      Shot removed = tab.choose("F: 1 triangle removed").shot();
      removed.left().assertHas(700, hueOf(0xFF3B57));
      removed.right().assertLacks(hueOf(0xFF3B57));

      Shot added = tab.choose("G: 1 triangle added").shot();
      added.left().assertLacks(hueOf(0x2FD66B));
      Point triangle = added.right().centreOf(hueOf(0x2FD66B));
      assertTrue(
          hueOf(0x2FD66B).test(added.right().at(new Point(triangle.x - 10, triangle.y - 10))),
          "the added triangle is the upper left half of its square");
      tab.click("#highlight").shot().right().assertHas(1500, RED).assertLacks(hueOf(0x2FD66B));
    }
  }

  @Test
  void theChosenChangeStandsOutAndShowsThroughWhatCoversIt() throws IOException {
    SubMesh hull = cube("White", 1);
    SubMesh cargo = square("White", -0.8f, -0.8f, 0, 1.6f);
    SubMesh sign = square("White", 0.1f, 0.1f, 1.1f, 0.8f);
    Attribute stretched = uvs(0, 0, 2, 2, 2, 2, 0, 0, 0);
    Mesh old = named(mesh(hull, cargo, sign), "Hull", "Cargo", "Sign");
    Mesh now =
        old.withSubMeshes(List.of(hull, with(cargo, normals(0, 1, 0)), with(sign, stretched)));
    Predicate<Color> pink = colour -> colour.getRed() > colour.getGreen() + 50;
    Predicate<Color> fullTeal = hueOf(0x19D3DA).and(colour -> colour.getRed() < 40);

    try (Tab tab = Tab.open(page(old, now))) {
      tab.choose("Cargo").press("r").press("1");
      Shot covered = tab.shot().right().assertHas(1500, pink).assertLacks(fullTeal);
      covered.assertHas(200, near(0xFFFFFF, 3));

      tab.choose("Sign").press("r").press("1");
      tab.shot().right().assertHas(1000, fullTeal).assertLacks(pink);
      // The other change is still there, but faint.
      tab.choose("Cargo").assertText("#legend", "UVs changed", "normals changed");
    }
  }

  @Test
  void theHeatMapHasOnlyTheColoursOfItsLegend() throws IOException {
    SubMesh flat = square("Green", 0, 0, 0, 1);
    SubMesh bent = with(flat, positions(0, 0, 0, 1, 0, 0, 1, 1, 0.25f, 0, 1, 0));

    try (Tab tab = Tab.open(page(mesh(flat), mesh(bent)))) {
      tab.assertText("[aria-current]", "1 of 4 vertices moved").assertText("#legend", "0.25");
      Shot ramp = tab.shotOf("#legend .ramp");
      List<Predicate<Color>> legend =
          IntStream.range(0, ramp.image().getWidth())
              .mapToObj(x -> near(ramp.at(new Point(x, 5)).getRGB(), 6))
              .toList();
      Shot old = tab.press("1").shot().left();
      Rectangle square = old.box(MODEL);
      square.grow(-8, -8);

      old.within(square)
          .assertLacks(colour -> legend.stream().noneMatch(stop -> stop.test(colour)))
          .assertHas(100, near(0x3F7CFF, 25))
          .assertHas(100, near(0xFFE14D, 15));
      Color moved = old.at(new Point(square.x + square.width, square.y));
      assertTrue(near(0xFF5A00, 40).test(moved), moved::toString);
    }
  }

  @Test
  void overlaidShowsAnOldModelThatLiesInsideTheNew() throws IOException {
    try (Tab tab = Tab.open(page(mesh(cube("Blue", 1)), mesh(cube("Blue", 2))))) {
      Shot shot = tab.click("#overlay").press("1").shot();
      tab.assertText("#captions", "with the old as a ghost").assertText("#legend", "old");

      Rectangle ghost = shot.box(colour -> colour.getRed() > 60);
      assertTrue(shot.box(MODEL).contains(ghost));
      assertTrue(ghost.width > 50 && ghost.width < shot.box(MODEL).width / 2, ghost::toString);
    }
  }

  @Test
  void changesOfALevelAndOfTheBoundsShowThose() throws IOException {
    Mesh plain = mesh(square("Blue", 0, 0, 0, 1));
    Function<Indices, Mesh> withLevel =
        faces ->
            plain.withLod(
                new Lod(
                    Lod.DEFAULT_STRATEGY,
                    List.of(new Lod.Generated(10, List.of(Lod.Faces.of(faces))))));
    Mesh now =
        withLevel
            .apply(Indices.of(0, 1, 2))
            .withBounds(new Bounds(new Vec3(-1, -1, -1), new Vec3(2, 2, 1), 3));

    try (Tab tab = Tab.open(page(withLevel.apply(Indices.of(0, 1, 2, 0, 2, 3)), now))) {
      tab.choose("LOD 1").shot().left().assertHas(700, hueOf(0xFF3B57));
      tab.assertText(".caption.after", "1 triangle");
      Shot bounds = tab.choose("bounds").shot();
      assertTrue(
          bounds.right().box(hueOf(0xFFB52E)).width > 2 * bounds.right().box(BLUE).width,
          "the new box is three times as wide as the square");
    }
  }
}
