package ogx.scene.max;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ogx.scene.Reading.assertShows;
import static ogx.scene.Reading.assertValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import ogx.scene.Reading;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ThreeDsReaderTest {
  private static final int NO_PARENT = 0xFFFF;
  private static final byte[] UNMOVED = floats(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);
  private static final byte[] OAK =
      chunk(
          0xAFFF,
          chunk(0xA000, "oak"),
          chunk(0xA020, chunk(0x11, new byte[] {-1, 51, 0})),
          chunk(0xA050, chunk(0x30, 25)),
          chunk(0xA200, chunk(0xA300, "OAK.PNG"), chunk(0xA351, 0x10), chunk(0xA354, floats(2))));

  @TempDir Path folder;

  /** Integers are written as 16 bits, and strings with a closing zero. */
  private static byte[] join(Object... parts) {
    ByteBuffer out = ByteBuffer.allocate(4096).order(ByteOrder.LITTLE_ENDIAN);
    for (Object part : parts) {
      if (part instanceof Integer number) {
        out.putShort(number.shortValue());
      } else {
        out.put(part instanceof byte[] bytes ? bytes : (part + "\0").getBytes(UTF_8));
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }

  private static byte[] chunk(int id, Object... parts) {
    return join(id, join(parts).length + 6, 0, join(parts));
  }

  private static byte[] floats(double... values) {
    ByteBuffer out = ByteBuffer.allocate(4 * values.length).order(ByteOrder.LITTLE_ENDIAN);
    Arrays.stream(values).forEach(value -> out.putFloat((float) value));
    return out.array();
  }

  /** A track with a key every 15 frames. */
  private static byte[] track(int id, byte[]... keys) {
    byte[] body = join(new byte[10], keys.length, 0);
    for (int key = 0; key < keys.length; key++) {
      body = join(body, 15 * key, 0, 0, keys[key]);
    }
    return chunk(id, body);
  }

  private static byte[] node(int id, String object, int parent, Object... parts) {
    return chunk(0xB002, chunk(0xB030, id), chunk(0xB010, object, 0, 0, parent), join(parts));
  }

  /** A unit square of two triangles, split along their shared edge. */
  private static byte[] file(byte[] matrix, Object... nodes) {
    byte[] faces =
        chunk(
            0x4120,
            2,
            0,
            1,
            2,
            0,
            3,
            4,
            5,
            0,
            chunk(0x4130, "oak", 1, 1),
            chunk(0x4150, 1, 0, 3, 0));
    byte[] mesh =
        chunk(
            0x4100,
            chunk(0x4110, 6, floats(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0)),
            chunk(0x4140, 6, floats(0, 0, 0, 0, 0, 0, 0.5, 1, 0, 0, 0, 0)),
            chunk(0x4160, matrix),
            faces);
    return chunk(
        0x4D4D,
        chunk(0x3D3D, chunk(0x0100, floats(1)), chunk(0x4000, "Tile", mesh), OAK),
        chunk(0xB000, chunk(0xB008, 0, 0, 30, 0), join(nodes)));
  }

  private Reading read(byte[] file) {
    return Reading.of(new ThreeDsReader(), folder.resolve("a.3ds"), file);
  }

  @Test
  void verticesSplitAtAUvSeamAreOneControlPoint() {
    Reading reading = read(file(UNMOVED));

    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3}, reading.mesh().corners);
    assertValue(reading.mesh().uvSets.get(0).layer(), 3, 0.5, 1);
    assertArrayEquals(new int[] {1, 3}, reading.mesh().smoothingGroups);
    assertEquals(0.0254, reading.scene().metresPerUnit());
  }

  @Test
  void aMaterialMayFollowItsObjectAndCoverSomeFaces() {
    Reading reading = read(file(UNMOVED));
    SceneMaterial oak = reading.material();

    assertArrayEquals(new int[] {1, 0}, reading.mesh().materialIds);
    assertEquals(new Vector3d(1, 0.2, 0), oak.diffuse);
    assertEquals(0.75, oak.opacity);
    assertEquals(TextureMap.Wrap.CLAMP, oak.maps.get(0).wrapU);
    assertShows(oak.maps.get(0), 1, 1, 1.5, 1);
  }

  @Test
  void instancesShareTheMeshAndFollowPivotsAndParentsThatComeLater() {
    byte[] original = node(0, "Tile", NO_PARENT, track(0xB020, floats(0, 0, 0)));
    byte[] copy =
        node(
            1,
            "Tile",
            7,
            chunk(0xB011, "copy"),
            chunk(0xB013, floats(1, 0, 0)),
            track(0xB022, floats(2, 2, 2)));
    Reading reading =
        read(
            file(
                UNMOVED,
                original,
                copy,
                node(7, "$$$DUMMY", NO_PARENT, track(0xB020, floats(0, 0, 5)))));

    assertSame(reading.mesh(), reading.instances().get(1).mesh());
    reading.assertCorner("Tile.copy", 2, 0, 2, 5);
  }

  @Test
  void aMirroredObjectStaysPutWhetherOrNotItsKeysMirrorToo() {
    byte[] mirror = floats(-1, 0, 0, 0, 1, 0, 0, 0, 1, 3, 0, 0);
    for (int scale : new int[] {1, -1}) {
      read(file(
              mirror,
              node(
                  0,
                  "Tile",
                  NO_PARENT,
                  track(0xB020, floats(3, 0, 0)),
                  track(0xB022, floats(scale, 1, 1)))))
          .assertCorner("Tile", 2, 1, 1, 0);
    }
  }

  @Test
  void aTurnOfThreeQuartersGoesTheLongWay() {
    Reading reading =
        read(
            file(
                UNMOVED,
                node(
                    0,
                    "Tile",
                    NO_PARENT,
                    track(0xB021, floats(0, 0, 0, 1), floats(1.5 * Math.PI, 0, 0, 1)))));

    reading.assertCornerAt(1 / 6.0, "Tile", 1, 0, -1, 0);
  }

  @Test
  void positionsFollowACatmullRomSplineByDefault() {
    // From 0 to 8 with slopes 8 and 0, a Hermite spline is at 4 + (8 - 0) / 8 halfway.
    read(file(
            UNMOVED,
            node(
                0,
                "Tile",
                NO_PARENT,
                track(0xB020, floats(0, 0, 0), floats(0, 0, 8), floats(0, 0, 0)))))
        .assertCornerAt(0.25, "Tile", 0, 0, 0, 5);
  }

  @Test
  void aCamerasChildTurnsWithItsTargetAndRoll() {
    byte[] camera =
        chunk(
            0xB003,
            chunk(0xB030, 1),
            chunk(0xB010, "Cam", 0, 0, NO_PARENT),
            track(0xB020, floats(0, 0, 0)),
            track(0xB024, floats(-90)));
    byte[] target =
        chunk(
            0xB004,
            chunk(0xB030, 2),
            chunk(0xB010, "Cam", 0, 0, NO_PARENT),
            track(0xB020, floats(9, 0, 0)));

    // As in Max's ASE export of a rolled camera, a negative roll lifts its right side.
    read(file(UNMOVED, node(0, "Tile", 1, track(0xB020, floats(0, 0, -2))), camera, target))
        .assertCorner("Tile", 1, 2, 0, 1);
  }

  @Test
  void badFilesAreRefused() {
    assertEquals(0, read(Arrays.copyOf(file(UNMOVED), 99)).only("truncated").place().byteOffset());
    read(file(UNMOVED, node(0, "Tile", 1), node(1, "Tile", 0))).only("malformed");
    read("solid cube".getBytes(UTF_8)).only("unknown-format");
  }

  @Test
  void damageIsReported() {
    byte[] moving =
        node(
            0,
            "Tile",
            NO_PARENT,
            track(0xB020, floats(0, 0, 0), floats(0, 0, 8)),
            track(0xB021, floats(0, 0, 0, 1), floats(1, 0, 0, 1)));

    Reading.assertSurvivesDamage(
        new ThreeDsReader(), folder.resolve("a.3ds"), file(UNMOVED, moving), 2000);
  }
}
