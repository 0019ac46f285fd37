package ogx.scene.collada;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static ogx.scene.Reading.assertValue;
import static ogx.scene.collada.Dae.POINTS;
import static ogx.scene.collada.Dae.SHOW;
import static ogx.scene.collada.Dae.TRIANGLE;
import static ogx.scene.collada.Dae.geometry;
import static ogx.scene.collada.Dae.input;
import static ogx.scene.collada.Dae.names;
import static ogx.scene.collada.Dae.scene;
import static ogx.scene.collada.Dae.source;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import ogx.scene.Axes;
import ogx.scene.Reading;
import ogx.scene.Take;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ColladaReaderTest {
  private static final Path FLAG = Path.of("testdata/scenes/flag.dae");

  @TempDir Path folder;

  private Reading faces(String faces) {
    return Dae.read(folder, geometry(faces), scene("<node name='n'>" + SHOW + "</node>"));
  }

  @Test
  void axesUnitsSkinMorphAndClipsAreKept() throws IOException {
    Reading reading =
        Reading.of(new ColladaReader(), folder.resolve("a.dae"), Files.readString(FLAG));

    assertEquals(List.of(), reading.codes());
    assertEquals(Axes.Z_UP, reading.scene().axes());
    assertEquals(0.01, reading.scene().metresPerUnit());
    assertEquals(
        List.of("Wave", "Gust"), reading.scene().takes().stream().map(Take::name).toList());
    assertEquals(new Vector3d(1, 0.5, 0), reading.material().diffuse);
    assertEquals("red oak.png", reading.material().maps.get(0).path);
    Take gust = reading.scene().takes().get(1);
    assertEquals(0.5, gust.length());
    assertArrayEquals(
        new double[] {0.5},
        gust.sampler().apply(0).blendWeightsOf(reading.instances().get(1)),
        1e-6);
    reading.assertCorner("Flag", 2, 0, 0, 2);
    reading.assertCornerAt(1, "Flag", 2, 2, 0, 2);
    reading.assertCornerAt(1, "Flag", 1, 1, 0, 0);
    reading.assertCorner("Sail", 2, 0, 1, 2);
    reading.assertCornerAt(2, "Sail", 2, 0, 4, 2);
  }

  @ParameterizedTest
  @CsvSource({
    "tristrips, <p>0 1 2 3</p>, 012213",
    "trifans, <p>0 1 3 2</p>, 013032",
    "linestrips, <p>0 1 3</p>, 0113",
    "lines, <p>0 1 2 3</p>, 0123",
    "polygons, <p>0 1 3 2</p><p>0 1 2</p>, 0132012",
    "polylist, <vcount>4 3</vcount><p>0 1 3 2 0 1 2</p>, 0132012"
  })
  void everyKindOfFaceListIsRead(String tag, String body, String corners) {
    Reading reading = faces("<" + tag + ">" + POINTS + body + "</" + tag + ">");

    assertArrayEquals(corners.chars().map(digit -> digit - '0').toArray(), reading.mesh().corners);
  }

  @Test
  void listsOfOneMeshMayDifferInTheirInputs() {
    Reading reading =
        faces(
            source("c", 3, "1 0 0 0 1 0")
                + TRIANGLE
                + "<triangles><input semantic='COLOR' source='#c' offset='1'/>"
                + POINTS
                + "<p>2 0 1 0 3 1</p></triangles>");

    assertArrayEquals(new int[] {-1, -1, -1, 0, 0, 1}, reading.mesh().colours.indices());
    assertValue(reading.mesh().colours, 5, 0, 1, 0, 1);
    assertArrayEquals(new int[] {0, 1}, reading.mesh().materialIds);
  }

  @ParameterizedTest
  @CsvSource({
    "<translate>0 0 5</translate><rotate>0 0 1 90</rotate><scale>1 2 1</scale>, -2, 0, 5",
    "<matrix>1 0 0 7 0 1 0 8 0 0 1 9 0 0 0 1</matrix><rotate>0 0 0 0</rotate>, 7, 9, 9",
    "<skew>45 0 1 0 1 0 0</skew>, 1, 1, 0",
    "<lookat>0 -3 0 0 0 0 0 0 1</lookat>, 0, -3, 1"
  })
  void theStepsOfATransformApplyFromLastToFirst(String steps, double x, double y, double z) {
    Dae.read(folder, geometry(TRIANGLE), scene("<node name='n'>" + steps + SHOW + "</node>"))
        .assertCorner("n", 2, x, y, z);
  }

  @Test
  void instancedNodesShareTheirMesh() {
    Reading reading =
        Dae.read(
            folder,
            geometry(TRIANGLE),
            "<library_nodes><node id='part'>" + SHOW + "</node></library_nodes>",
            scene("<node><instance_node url='#part'/></node>".repeat(2)));

    assertSame(reading.instances().get(0).mesh(), reading.instances().get(1).mesh());
  }

  @Test
  void eachCharacterFindsItsOwnJoints() {
    String skin =
        "<library_controllers><controller id='c'><skin source='#g'>"
            + names("j", "hip")
            + source("b", 16, "1 0 0 0 0 1 0 0 0 0 1 0 0 0 0 1")
            + source("w", 1, "1")
            + "<joints>"
            + input("JOINT", "j")
            + input("INV_BIND_MATRIX", "b")
            + "</joints><vertex_weights>"
            + input("JOINT", "j")
            + input("WEIGHT", "w")
            + "<vcount>1 1 1 1</vcount><v>0 0 0 0 0 0 0 0</v></vertex_weights></skin></controller></library_controllers>";
    String character =
        "<node id='hip%1$s' sid='hip'><translate>%1$s 0 0</translate></node>"
            + "<node name='body%1$s'><instance_controller url='#c'><skeleton>#hip%1$s</skeleton></instance_controller></node>";
    Reading reading =
        Dae.read(
            folder,
            geometry(TRIANGLE),
            skin,
            scene(character.formatted(3) + character.formatted(5)));

    reading.assertCorner("body3", 0, 3, 0, 0);
    reading.assertCorner("body5", 0, 5, 0, 0);
  }

  @Test
  void whatExportersForgetToEscapeIsReadWithAWarning() {
    Reading reading =
        Dae.read(
            folder, geometry(TRIANGLE), scene("<node name=\"<Nuts & Bolts>\">" + SHOW + "</node>"));

    assertEquals(3, reading.only("scene-data-guessed").place().line());
    reading.assertCorner("<Nuts & Bolts>", 1, 1, 0, 0);
  }

  @Test
  void namesFollowTheMarkOrTheDeclaration() {
    String text = Dae.document(geometry(TRIANGLE), scene("<node name='Tür'>" + SHOW + "</node>"));
    for (byte[] saved :
        List.of(
            text.getBytes(UTF_16),
            ("\uFEFF\n<?xml version='1.0'?>" + text).getBytes(UTF_8),
            ("<?xml version='1.0' encoding='ISO-8859-1'?>" + text).getBytes(ISO_8859_1))) {
      Reading.of(new ColladaReader(), folder.resolve("a.dae"), saved)
          .assertCorner("Tür", 1, 1, 0, 0);
    }
  }

  @Test
  void aZaeHoldsItsSceneAndImages() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes)) {
      zip.putNextEntry(new ZipEntry("models/flag.dae"));
      zip.write(Files.readAllBytes(FLAG));
      zip.putNextEntry(new ZipEntry("images/red oak.png"));
      zip.write(new byte[] {1, 2});
    }
    Reading reading = Reading.of(new ColladaReader(), folder.resolve("a.zae"), bytes.toByteArray());

    assertArrayEquals(new byte[] {1, 2}, reading.material().maps.get(0).embedded);
  }

  @Test
  void mistakesAreRefusedWithTheirLine() {
    assertEquals(
        2, faces(TRIANGLE.replace("0 1 2", "0 1 4")).only("index-out-of-range").place().line());
    assertEquals(3, faces(TRIANGLE.replace("0 1 2", "0\n1 x")).only("malformed").place().line());
    assertEquals(2, faces("<triangles>").only("malformed").place().line());
    Dae.read(folder, scene("<node id='a'><instance_node url='#a'/></node>")).only("malformed");
    Dae.read(folder, scene("<node><instance_geometry url='other.dae#g'/></node>"))
        .only("scene-data-dropped");
  }

  @Test
  void instancesMayNotMultiplyWithoutEnd() {
    String doubling =
        IntStream.range(0, 40)
            .mapToObj(
                i ->
                    "<node id='n"
                        + i
                        + "'>"
                        + ("<instance_node url='#n" + (i + 1) + "'/>").repeat(2)
                        + "</node>")
            .collect(Collectors.joining());

    Dae.read(folder, scene(doubling + "<node id='n40'/>")).only("limit-exceeded");
    Dae.read(folder, scene("<node>".repeat(2000) + "</node>".repeat(2000))).only("limit-exceeded");
    assertEquals(
        991,
        Dae.read(folder, scene("<node>".repeat(990) + "</node>".repeat(990)))
            .scene()
            .nodes()
            .size());
  }

  @Test
  void damageIsRefusedOrHarmless() throws IOException {
    Reading.assertSurvivesDamage(
        new ColladaReader(), folder.resolve("a.dae"), Files.readAllBytes(FLAG), 300);
  }

  @Test
  void aZaeMayHoldUtf8NamesWithoutSayingSo() throws IOException {
    var bytes = new ByteArrayOutputStream();
    try (var zip = new ZipOutputStream(bytes, StandardCharsets.ISO_8859_1)) {
      zip.putNextEntry(new ZipEntry("flag.dae"));
      String scene = Files.readString(FLAG).replace("red%20oak", "ch%C3%AAne");
      zip.write(scene.getBytes(StandardCharsets.UTF_8));
      zip.putNextEntry(new ZipEntry("ch\u00c3\u00aane.png"));
      zip.write(new byte[] {1, 2});
    }
    Reading reading = Reading.of(new ColladaReader(), folder.resolve("a.zae"), bytes.toByteArray());

    assertArrayEquals(new byte[] {1, 2}, reading.material().maps.get(0).embedded);
  }
}
