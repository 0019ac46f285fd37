package ogx.scene.ply;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ogx.scene.Reading.assertValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import ogx.scene.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlyReaderTest {
  private static final String XYZ = "property float x\nproperty float y\nproperty float z\n";
  private static final String SQUARE = "0 0 0\n1 0 0\n0 1 0\n1 1 0\n";
  private static final String FACES = "element face 2\nproperty list uchar int vertex_indices\n";

  @TempDir Path folder;

  private Reading read(String header, String body) {
    return Reading.of(
        new PlyReader(),
        folder.resolve("a.ply"),
        "ply\nformat ascii 1.0\n" + header + "end_header\n" + body);
  }

  private Reading square(String header, String body) {
    return read("element vertex 4\n" + XYZ + header, SQUARE + body);
  }

  @Test
  void verticesWithoutFacesAreColouredPoints() {
    Reading reading =
        read(
            "element vertex 2\n"
                + XYZ
                + "property uchar red\nproperty uchar green\nproperty uchar blue\n",
            "0 0 0 0 0 0\n1 2 3 255 51 0\n");

    assertArrayEquals(new int[] {0, 1, 2}, reading.mesh().faceStarts);
    assertValue(reading.mesh().colours, 1, 1, 0.2, 0, 1);
  }

  @Test
  void facesMayCarryUvsColoursAndTheNumberOfTheirTexture() {
    Reading reading =
        square(
            "comment TextureFile oak.png\ncomment TextureFile red pine.png\n"
                + FACES
                + "property list uchar float texcoord\nproperty int texnumber\nproperty float red\nproperty float green\nproperty float blue\n",
            "3 0 1 2 6 0 0 1 0 0 1 0 1 1 1\n3 2 1 3 6 .5 .25 1 0 1 1 1 1 .5 0\n");

    assertEquals(List.of(), reading.codes());
    assertValue(reading.mesh().uvSets.get(0).layer(), 3, 0.5, 0.25);
    assertValue(reading.mesh().colours, 3, 1, 0.5, 0, 1);
    assertArrayEquals(new int[] {0, 1}, reading.mesh().materialIds);
    assertEquals("red pine.png", reading.instances().get(0).materials().get(1).maps.get(0).path);
  }

  @Test
  void stripsKeepTheirWindingAndEdgesAreLines() {
    assertArrayEquals(
        new int[] {0, 1, 2, 2, 1, 3, 3, 2, 0},
        square(
                "element tristrips 1\nproperty list int int vertex_indices\n",
                "8 0 1 2 3 -1 3 2 0\n")
            .mesh()
            .corners);
    assertArrayEquals(
        new int[] {0, 3},
        square("element edge 1\nproperty int vertex1\nproperty int vertex2\n", "0 3\n")
            .mesh()
            .corners);
  }

  @Test
  void whatIsNotReadIsNamed() {
    Reading reading = square(FACES + "property float quality\n", "3 0 1 2 7\n3 2 1 3 7\n");

    assertEquals("each `face` loses its `quality`", reading.only("scene-data-dropped").message());
    square("propety float quality\n", "").only("scene-data-dropped");
    square(FACES, "3 0 1 2\n3 2 1 3\n3 0 1 3\n").only("scene-data-dropped");
  }

  @Test
  void mistakesAreRefusedWithTheirPlace() {
    square(FACES, "3 0 1 2\n3 2 1 4\n").only("index-out-of-range");
    square(FACES, "3 0 1 2\n").only("truncated");
    assertEquals(14, square(FACES, "3 0 1\n3 2 1 3\n").only("malformed").place().line());
    read("element vertex 2000000000\n" + XYZ, "0 0 0\n").only("truncated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"big", "little"})
  void binaryFilesComeInEitherByteOrder(String order) {
    String header =
        "ply\r\nformat binary_"
            + order
            + "_endian 1.0\r\nelement vertex 3\r\nproperty double x\r\nproperty int16 y\r\n"
            + "property char z\r\nelement face 1\r\nproperty list uint8 uint vertex_index\r\nend_header\r\n";
    ByteBuffer file =
        ByteBuffer.allocate(header.length() + 46)
            .order(order.equals("big") ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN)
            .put(header.getBytes(UTF_8));
    for (int vertex = 0; vertex < 3; vertex++) {
      file.putDouble(vertex / 2.0).putShort((short) (300 * vertex)).put((byte) -vertex);
    }
    file.put((byte) 3).putInt(2).putInt(1).putInt(0);

    Reading.of(new PlyReader(), folder.resolve("a.ply"), file.array())
        .assertCorner("a", 0, 1, 600, -2);
    Reading.assertSurvivesDamage(new PlyReader(), folder.resolve("a.ply"), file.array(), 200);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void binaryDataMayBeginWithTheByteOfALineFeed(String lineEnd) {
    String header =
        "ply\nformat binary_little_endian 1.0\nelement vertex 1\n" + XYZ + "end_header\n";
    byte[] text = header.replace("\n", lineEnd).getBytes(UTF_8);
    float x = Float.intBitsToFloat(0x3F80000A);
    ByteBuffer file = ByteBuffer.allocate(text.length + 12).order(ByteOrder.LITTLE_ENDIAN);
    file.put(text).putFloat(x).putFloat(2).putFloat(3);

    Reading reading = Reading.of(new PlyReader(), folder.resolve("a.ply"), file.array());

    assertEquals(List.of(), reading.codes());
    assertArrayEquals(new double[] {x, 2, 3}, reading.mesh().controlPoints);
  }
}
