package ogx.binary;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files put together field by field, as Ogre-Next's serializer lays them out. */
class V2LayoutTest {
  private static final String R2 = "2.1 R2";

  // Vertex elements: a type and a semantic.
  private static final byte[] POSITION = bytes(2, 1);
  private static final byte[] WEIGHT = bytes(0, 2);
  private static final byte[] INDICES = bytes(9, 3);

  private static final byte[] TRIANGLE = join(3, false, (short) 0, (short) 1, (short) 2);
  private static final byte[] CORNERS = vertices(3, POSITION, 0f, 0f, 0f, 1f, 0f, 0f, 0f, 1f, 0f);

  @Test
  void aLevelsOwnVerticesFollowThoseOfTheFullMesh() {
    byte[] far = vertices(3, POSITION, 0f, 0f, 0f, 5f, 0f, 0f, 0f, 5f, 0f);
    byte[] file =
        file(
            R2,
            subMesh(bytes(0), level(TRIANGLE, CORNERS), level(join(0), far)),
            chunk(0x8000, "distance_sphere", (short) 2, 0f, 30f));

    Mesh mesh = kept(file);

    Lod.Generated level = (Lod.Generated) mesh.lod().orElseThrow().levels().get(0);
    assertEquals(30, level.value());
    assertEquals(Indices.of(3, 4, 5), level.faces().get(0).indices());
    assertEquals(5, mesh.geometries().get(0).positions()[3 * 4]);
  }

  @Test
  void submeshesMayHaveFewerLevelsThanOthersAndLevelsNoValue() {
    byte[] coarser = level(TRIANGLE, chunk(0x4340, bytes(0)));
    byte[] full = level(TRIANGLE, CORNERS);

    Mesh mesh = kept(file(R2, subMesh(bytes(0), full, coarser), subMesh(bytes(0), full)));

    Lod.Generated level = (Lod.Generated) mesh.lod().orElseThrow().levels().get(0);
    assertEquals(Float.POSITIVE_INFINITY, level.value());
    assertEquals(Indices.of(0, 1, 2), level.faces().get(1).indices());
  }

  @Test
  void numbersOfPixelsAreStoredNegated() {
    byte[] levels =
        subMesh(bytes(0), level(TRIANGLE, CORNERS), level(TRIANGLE, chunk(0x4340, bytes(0))));

    Mesh mesh =
        kept(file(R2, levels, chunk(0x8000, "pixel_count", (short) 2, -Float.MAX_VALUE, -400f)));

    assertEquals(400, mesh.lod().orElseThrow().levels().get(0).value());
  }

  @Test
  void blendIndicesGoThroughTheBoneMapAndASecondSetCounts() {
    byte[] elements = join(POSITION, WEIGHT, INDICES, bytes(0, 10), bytes(9, 11));
    byte[] vertex =
        vertices(1, elements, 0f, 0f, 0f, 0.75f, bytes(1, 9, 9, 9), 0.25f, bytes(0, 0, 0, 0));

    Mesh mesh =
        kept(file(R2, subMesh(join(bytes(2), (short) 40, (short) 7), level(join(0), vertex))));

    BoneWeights.Builder expected = BoneWeights.builder();
    expected.add(0, 7, 0.75f);
    expected.add(0, 40, 0.25f);
    assertEquals(expected.build(), mesh.subMeshes().get(0).weights());
  }

  @ParameterizedTest
  @ValueSource(strings = {"2.1 R1", "2.1"})
  void beforeR2BlendIndicesAreBoneHandles(String version) {
    byte[] vertex =
        vertices(1, join(POSITION, WEIGHT, INDICES), 0f, 0f, 0f, 1f, bytes(12, 0, 0, 0));

    Mesh mesh = kept(file(version, subMesh(bytes(), level(join(0), vertex))));

    assertEquals(12, mesh.subMeshes().get(0).weights().bone(0));
  }

  @Test
  void types35And36AreHalfFloatsAndANormalOfShortsIsAQTangent() {
    // A quarter turn about Z takes X to Y and Y to -X. Its w is negative, so it is mirrored.
    byte[] qTangent = join((short) 0, (short) 0, (short) -23170, (short) -23170);
    byte[] one = join((short) 0x3C00);
    byte[] vertex =
        vertices(1, bytes(36, 1, 32, 4, 35, 7), one, one, one, one, qTangent, one, (short) 0x3800);

    Geometry read = kept(file(R2, subMesh(bytes(0), level(join(0), vertex)))).geometries().get(0);

    assertArrayEquals(new float[] {1, 1, 1}, values(read, Semantic.POSITION));
    assertArrayEquals(new float[] {0, 1, 0}, values(read, Semantic.NORMAL), 1e-4f);
    assertArrayEquals(new float[] {-1, 0, 0, -1}, values(read, Semantic.TANGENT), 1e-4f);
    assertArrayEquals(new float[] {1, 0.5f}, values(read, Semantic.TEXCOORD));
  }

  @Test
  void damageIsNamedAndLocated() {
    byte[] skinned =
        vertices(1, join(POSITION, WEIGHT, INDICES), 0f, 0f, 0f, 1f, bytes(1, 0, 0, 0));

    assertRefused(
        "index-out-of-range", "blend index 1", join(bytes(1), (short) 0), join(0), skinned);
    assertRefused(
        "index-out-of-range", "vertex 2", bytes(0), TRIANGLE, vertices(1, POSITION, 0f, 0f, 0f));
    assertRefused("malformed", "not before it", bytes(0), TRIANGLE, chunk(0x4340, bytes(0)));
    assertRefused("malformed", "type 5", bytes(0), join(0), vertices(1, bytes(5, 1), (short) 0));
    assertRefused(
        "malformed", "8 bytes a vertex", bytes(0), join(0), vertices(1, POSITION, 0f, 0f));
    assertRefused("truncated", "2000000000 indices", bytes(0), join(2_000_000_000), CORNERS);
    assertRefused(
        "truncated", "2000000000 vertices", bytes(0), join(0), chunk(0x4330, 2_000_000_000));
  }

  @Test
  void aFileCutAnywhereIsRefused() {
    byte[] whole = file(R2, subMesh(bytes(0), level(TRIANGLE, CORNERS)));
    for (int length = 0; length < whole.length; length++) {
      assertTrue(
          Binaries.read(Arrays.copyOf(whole, length), new Diagnostics()).isEmpty(), "" + length);
    }
  }

  private static void assertRefused(String code, String words, byte[] boneMap, byte[]... level) {
    var diagnostics = new Diagnostics();

    assertTrue(Binaries.read(file(R2, subMesh(boneMap, level(level))), diagnostics).isEmpty());
    Diagnostic error = diagnostics.all().get(0);
    assertEquals(code, error.code(), error.toString());
    assertTrue(error.message().contains(words), error.toString());
    assertTrue(error.place().byteOffset() > 0, error.toString());
  }

  /** Reads a file, which must also come back through XML with every byte. */
  private static Mesh kept(byte[] file) {
    assertArrayEquals(file, Binaries.throughXml(file));
    return (Mesh) Binaries.read(file);
  }

  private static float[] values(Geometry geometry, Semantic semantic) {
    return geometry.find(semantic).orElseThrow().toFloats();
  }

  private static byte[] file(String version, byte[]... chunks) {
    byte[] start =
        version.equals("2.1") ? join(false, "distance_sphere") : join("distance_sphere", bytes(1));
    byte[] bounds = chunk(0x9000, 0f, 0f, 0f, 9f, 9f, 9f, 16f);
    return join(
        (short) 0x1000,
        "[MeshSerializer_v" + version + "]",
        chunk(0x3000, start, join((Object[]) chunks), bounds, chunk(0xA000)));
  }

  private static byte[] subMesh(byte[] boneMap, byte[]... levels) {
    return chunk(0x4000, "A", boneMap, bytes(levels.length), join((Object[]) levels));
  }

  private static byte[] level(byte[]... parts) {
    return chunk(0x4300, (Object[]) parts);
  }

  private static byte[] vertices(int count, byte[] elements, Object... values) {
    byte[] data = join(values);
    return chunk(
        0x4330,
        count,
        bytes(1),
        chunk(0x4331, bytes(elements.length / 2), elements),
        chunk(0x4332, bytes(0, data.length / count), data));
  }

  private static byte[] chunk(int id, Object... fields) {
    byte[] content = join(fields);
    return join((short) id, 6 + content.length, content);
  }

  private static byte[] bytes(int... values) {
    byte[] bytes = new byte[values.length];
    for (int i = 0; i < values.length; i++) {
      bytes[i] = (byte) values[i];
    }
    return bytes;
  }

  private static byte[] join(Object... fields) {
    ByteBuffer out = ByteBuffer.allocate(2000).order(ByteOrder.LITTLE_ENDIAN);
    for (Object field : fields) {
      if (field instanceof Short number) {
        out.putShort(number);
      } else if (field instanceof Integer number) {
        out.putInt(number);
      } else if (field instanceof Float number) {
        out.putFloat(number);
      } else if (field instanceof Boolean flag) {
        out.put((byte) (flag ? 1 : 0));
      } else {
        out.put(field instanceof String text ? (text + "\n").getBytes(US_ASCII) : (byte[]) field);
      }
    }
    return Arrays.copyOf(out.array(), out.position());
  }
}
