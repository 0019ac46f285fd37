package ogx.scene.obj;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static ogx.scene.Reading.assertValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import ogx.scene.Layer;
import ogx.scene.Reading;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjReaderTest {
  private static final String SQUARE = "v 0 0 0\nv 1.5 0 0\nv 1.5 1 0\nv 0 1 0\n";
  private static final String QUAD =
      SQUARE + "vt 0.25 0.75\nvn 0 0 1\no Tür\nf 1/1/1 2/1/1 3/1/1 4/1/1\n";

  @TempDir Path folder;

  private Reading read(String text) {
    return read(text.getBytes(UTF_8));
  }

  private Reading read(byte[] bytes) {
    return Reading.of(new ObjReader(), folder.resolve("model.obj"), bytes);
  }

  /** UTF-16 comes as one block, which one thread reads from start to end. */
  @Test
  void aFileOfManyBlocksReadsAsItDoesInOnePiece() {
    var random = new Random(1);
    var text = new StringBuilder(SQUARE);
    List<String> rare =
        List.of(
            "usemtl a",
            "g b",
            "s 1",
            "# c",
            "",
            "f -1 -2 -3",
            "v 0 0 0 1 0 0",
            "vt nan 0",
            "what",
            "f 1/999999 2 3",
            "f 1 \\\n2 3",
            "V 1 2 3");
    for (int line = 0; line < 200_000; line++) {
      text.append(
          switch (random.nextInt(4000) == 0 ? -1 : line / 50 % 3) {
            case 0 -> "v " + line + " 0.5 " + random.nextInt(99);
            case 1 -> "vt 0." + line + " 1";
            case 2 -> "f 1/1 2/2 " + (3 + random.nextInt(line / 4)) + "/3";
            default -> rare.get(random.nextInt(rare.size()));
          });
      text.append(line % 2 == 0 ? "\n" : "\r\n");
    }

    Reading blocks = read(text.toString());
    Reading whole = read(text.toString().getBytes(StandardCharsets.UTF_16));

    assertEquals(whole.diagnostics().toString(), blocks.diagnostics().toString());
    assertEquals(names(whole), names(blocks));
    for (int part = 0; part < whole.instances().size(); part++) {
      SceneMesh expected = whole.instances().get(part).mesh();
      SceneMesh actual = blocks.instances().get(part).mesh();
      assertArrayEquals(expected.controlPoints, actual.controlPoints);
      assertArrayEquals(expected.faceStarts, actual.faceStarts);
      assertArrayEquals(expected.corners, actual.corners);
      assertArrayEquals(expected.materialIds, actual.materialIds);
      assertArrayEquals(expected.colours.values(), actual.colours.values());
      assertArrayEquals(
          expected.uvSets.get(0).layer().indices(), actual.uvSets.get(0).layer().indices());
    }
  }

  @Test
  void uvsThatAreNumberedAsThePositionsFollowThemIntoEachObject() {
    Reading reading =
        read(SQUARE + "vt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\no a\nf 1/1 2/2 3/3\no b\nf 4/4 3/3 1/1\n");

    Layer uvs = reading.instances().get(1).mesh().uvSets.get(0).layer();
    Reading.assertValue(uvs, 0, 0, 1);
    Reading.assertValue(uvs, 1, 1, 1);
    Reading.assertValue(uvs, 2, 0, 0);
  }

  private static List<String> names(Reading reading) {
    return reading.scene().nodes().stream().map(SceneNode::name).toList();
  }

  @Test
  void aFileReadsTheSameHoweverItWasSaved() {
    List<byte[]> forms =
        List.of(
            QUAD.getBytes(UTF_8),
            ("\uFEFF" + QUAD).getBytes(UTF_8),
            ("\uFEFF" + QUAD).getBytes(UTF_16LE),
            ("\uFEFF" + QUAD).getBytes(UTF_16BE),
            QUAD.replace("\n", "\r\n").getBytes(UTF_8),
            QUAD.replace("\n", "\r").getBytes(UTF_8),
            QUAD.replace("\n", " # note\n\n\t").getBytes(UTF_8),
            QUAD.replace('.', ',').strip().getBytes(UTF_8),
            QUAD.replace("1.5", "+15E-1").replace("f ", "F ").getBytes(UTF_8),
            QUAD.replace(" 3/", "\\\r\n3/").replace("v 0 1", "v 0 \\\n 1").getBytes(UTF_8),
            QUAD.replace("4/1/1", "-1/-1/-1").getBytes(UTF_8));
    for (byte[] form : forms) {
      Reading reading = read(form);

      assertEquals(List.of(), reading.codes());
      assertArrayEquals(new int[] {0, 4}, reading.mesh().faceStarts);
      reading.assertCorner("Tür", 2, 1.5, 1, 0);
      reading.assertCorner("Tür", 3, 0, 1, 0);
      assertValue(reading.mesh().uvSets.get(0).layer(), 3, 0.25, 0.75);
      assertValue(reading.mesh().normals, 3, 0, 0, 1);
    }
  }

  @Test
  void aLongFileReadsAsAWholeHoweverItWasSaved() {
    int count = 30_000;
    String text =
        IntStream.range(0, count).mapToObj(x -> "v " + x + " \\ \n1 \\\n2\n").collect(joining())
            + "o Tür\nf"
            + IntStream.rangeClosed(1, count).mapToObj(point -> " " + point).collect(joining());
    double[] points =
        IntStream.range(0, 3 * count).mapToDouble(i -> i % 3 == 0 ? i / 3 : i % 3).toArray();
    for (byte[] form :
        List.of(
            text.getBytes(UTF_8),
            text.replace("\n", "\r\n").getBytes(UTF_8),
            text.replace("\n", "\r").getBytes(UTF_8),
            ("\uFEFF" + text).getBytes(UTF_16LE))) {
      Reading reading = read(form);

      assertEquals(List.of("Tür"), names(reading));
      assertArrayEquals(points, reading.mesh().controlPoints);
      assertArrayEquals(IntStream.range(0, count).toArray(), reading.mesh().corners);
    }
    assertEquals(
        3 * count + 3, read(text + "\nv 1 2 x\n").diagnostics().all().get(0).place().line());
  }

  @Test
  void cornersMayLackAUvOrANormal() {
    SceneMesh mesh = read(SQUARE + "vt 1\nvn 0 0 1\nf 1//1 2/1 3/ 4//\n").mesh();

    assertArrayEquals(
        new int[] {0, Layer.MISSING, Layer.MISSING, Layer.MISSING}, mesh.normals.indices());
    assertArrayEquals(
        new int[] {Layer.MISSING, 0, Layer.MISSING, Layer.MISSING},
        mesh.uvSets.get(0).layer().indices());
  }

  @Test
  void objectsBecomeNodesAndGroupsDoWhereThereAreNoObjects() {
    assertEquals(
        List.of("a", "b"), names(read(SQUARE + "o a\ng x\nf 1 2 3\ng y\nf 1 2 3\no b\nf 1 3 4\n")));
    assertEquals(
        List.of("model", "x", "y"),
        names(read(SQUARE + "s off\nf 1 2 3\ng x\nf 1 2 3\ng y\nf 1 3 4\ng x\nf 1 3 4\n")));
  }

  @Test
  void groupsThatAreSmoothedTogetherStayOneMesh() {
    Reading reading = read(SQUARE + "s 1\ng x\nf 1 2 3\ng y\nf 1 3 4\n");

    assertEquals(List.of("x"), names(reading));
    assertEquals(4, reading.mesh().controlPointCount());
  }

  @Test
  void smoothingGroupsAreNumbersAndNotMasks() {
    // As masks 1 and 3 share a bit, and 1 and 33 would if they were folded into 32.
    int[] masks =
        read(SQUARE + "s 1\nf 1 2 3\ns 3\nf 1 3 4\ns 33\nf 1 2 4\ns off\nf 2 3 4\ns 1\nf 2 3 4\n")
            .mesh()
            .smoothingGroups;

    assertEquals(0, masks[0] & masks[1] | masks[0] & masks[2] | masks[1] & masks[2] | masks[3]);
    assertNotEquals(0, masks[0] & masks[4]);
    assertNull(read(QUAD).mesh().smoothingGroups);
  }

  @Test
  void polylinesAreCutIntoLinesAndBareVerticesArePoints() {
    SceneMesh mesh = read(SQUARE + "l 1 2 3\np 4 1\n").mesh();

    assertArrayEquals(new int[] {0, 2, 4, 5, 6}, mesh.faceStarts);
    assertArrayEquals(new int[] {0, 1, 1, 2, 3, 0}, mesh.corners);
    assertArrayEquals(new int[] {0, 1, 2, 3, 4}, read(SQUARE).mesh().faceStarts);
  }

  @Test
  void coloursComeFromVerticesOrFromZBrushComments() {
    Layer some = read("v 0 0 0\nv 1 0 0 1 0.5 0\nv 0 1 0\nf 1 2 3").mesh().colours;
    Layer bytes = read("v 0 0 0\nv 1 0 0 255 51 0\nv 0 1 0\nf 1 2 3").mesh().colours;

    assertValue(some, 0, 1, 1, 1, 1);
    assertValue(some, 1, 1, 0.5, 0, 1);
    assertValue(bytes, 0, 1, 1, 1, 1);
    assertValue(bytes, 1, 1, 0.2, 0, 1);
    assertValue(bytes, 2, 1, 1, 1, 1);
    assertValue(read(SQUARE + "#MRGB ff000000ff33ff00\nf 1 2 3").mesh().colours, 1, 0.2, 1, 0, 1);
  }

  @Test
  void errorsNameTheirLine() {
    assertEquals(6, read(SQUARE + "\nf 1 2 5\n").only("index-out-of-range").place().line());
    assertEquals(5, read(SQUARE + "f 0 1 2\n").only("index-out-of-range").place().line());
    assertEquals(5, read("v 0 nan 0\n").only("malformed").place().column());
    read("v 0 0").only("truncated");
  }

  @Test
  void whatIsDroppedOrGuessedIsSaid() {
    read(QUAD + "curv 0 1 1 2\n").only("scene-data-dropped");
    read(QUAD + "f 1/9 2/9 3/9\n").only("scene-data-dropped");
    read(QUAD + "vn -1.#IND00 0 1\n").only("scene-data-guessed");
  }

  @Test
  void damageIsReported() {
    Reading.assertSurvivesDamage(
        new ObjReader(),
        folder.resolve("a.obj"),
        (QUAD + "s 2\ng a\nusemtl b\nl 1 -2 3\n").getBytes(UTF_8),
        500);
  }
}
