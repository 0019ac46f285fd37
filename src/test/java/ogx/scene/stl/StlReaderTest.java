package ogx.scene.stl;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static ogx.scene.Reading.assertValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import ogx.scene.Reading;
import ogx.scene.SceneMesh;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StlReaderTest {
  private static final String FACET =
      "facet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex %s\nvertex %s\nendloop\nendfacet\n";
  private static final String TILE =
      "solid floor tile\n"
          + FACET.formatted("1 0 0", "1 1 0")
          + FACET.formatted("1 1 0", "0 1 0")
          + "endsolid\n";

  @TempDir Path folder;

  private Reading read(byte[] bytes) {
    return Reading.of(new StlReader(), folder.resolve("a.stl"), bytes);
  }

  private Reading read(String text) {
    return read(text.getBytes(UTF_8));
  }

  /** Returns a binary file with a triangle for each value of the spare bytes. */
  private static byte[] binary(String title, int stated, int... spare) {
    ByteBuffer out = ByteBuffer.allocate(84 + 50 * spare.length).order(ByteOrder.LITTLE_ENDIAN);
    out.put(title.getBytes(ISO_8859_1)).position(80).putInt(stated);
    for (int facet = 0; facet < spare.length; facet++) {
      for (float value : new float[] {0, 0, 1, 0, 0, facet, 2, 0, facet, 0, 2, facet}) {
        out.putFloat(value);
      }
      out.putShort((short) spare[facet]);
    }
    return out.array();
  }

  @Test
  void facetsShareTheirPointsAndZeroNormalsAreNone() {
    Reading reading = read(TILE);

    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3}, reading.mesh().corners);
    assertNull(reading.mesh().normals);
    assertEquals(List.of(), reading.instances().get(0).materials());
    reading.assertCorner("floor tile", 2, 1, 1, 0);
  }

  @Test
  void textIsReadAsPeopleSaveIt() {
    for (byte[] saved :
        List.of(
            TILE.toUpperCase(Locale.ROOT).replace("\n", "\r\n\r\n").getBytes(UTF_8),
            ("\uFEFF\n" + TILE).getBytes(UTF_8),
            TILE.getBytes(UTF_16))) {
      assertArrayEquals(read(TILE).mesh().controlPoints, read(saved).mesh().controlPoints);
    }
  }

  @Test
  void eachSolidIsANode() {
    assertEquals(2, read(TILE + "solid empty\nendsolid\n" + TILE).scene().nodes().size());
  }

  @Test
  void textThatIsCutShortIsReported() {
    read("").only("truncated");
    read(TILE.replace("endsolid\n", "")).only("scene-data-guessed");
    read(TILE.substring(0, TILE.indexOf("endloop"))).only("truncated");
    assertEquals(5, read(TILE.replace("1 0 0", "1 x 0")).only("malformed").place().line());
  }

  @Test
  void aBinaryFileMayBeginWithSolidAndHaveATail() {
    Reading reading = read(binary("solid part", 2, 0, 0, 0));

    assertEquals(184, reading.only("scene-data-dropped").place().byteOffset());
    assertEquals(2, reading.mesh().faceCount());
    assertValue(reading.mesh().normals, 4, 0, 0, 1);
  }

  @Test
  void aCountOfZeroMeansAllAndOneTooHighIsAnError() {
    assertEquals(2, read(binary("", 0, 0, 0)).mesh().faceCount());
    read(binary("", -1, 0, 0)).only("truncated");
  }

  @Test
  void bothCustomsOfColourAreRead() {
    assertValue(read(binary("", 2, 0xFC00, 0x801F)).mesh().colours, 0, 1, 0, 0);
    SceneMesh magics = read(binary("COLOR=\0\u00ff\0\u00ff", 2, 0x001F, 0x8000)).mesh();
    assertValue(magics.colours, 0, 1, 0, 0);
    assertValue(magics.colours, 3, 0, 1, 0);
    assertEquals(
        new Vector3d(0, 1, 0), read(binary("COLOR=\0\u00ff\0\u00ff", 2, 0, 0)).material().diffuse);
  }

  @Test
  void damageIsRefusedOrHarmless() {
    Reading.assertSurvivesDamage(
        new StlReader(), folder.resolve("a.stl"), TILE.getBytes(UTF_8), 200);
    Reading.assertSurvivesDamage(
        new StlReader(), folder.resolve("a.stl"), binary("", 2, 0, 0), 200);
  }

  @Test
  void aNameThatEndsInABackslashEndsWithItsLine() {
    Reading reading = read(TILE.replace("floor tile", "C:\\parts\\"));

    assertEquals("C:\\parts\\", reading.mesh().name);
    assertEquals(2, reading.mesh().faceCount());
  }
}
