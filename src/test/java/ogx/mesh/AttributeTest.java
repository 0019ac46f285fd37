package ogx.mesh;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class AttributeTest {
  @Test
  void aPackedNormalIsTheWordThatOgreStores() {
    Attribute up = Attribute.of(Semantic.NORMAL, 0, ElementType.INT_10_10_10_2_NORM, 0, 0, 1, 1);

    assertEquals(0x5FF00000, up.bytes().getInt());
  }

  @Test
  void coloursAreRedGreenBlueAlphaWhateverTheirByteOrder() {
    assertEquals(
        0x33FF0000,
        Attribute.of(Semantic.DIFFUSE, 0, ElementType.COLOUR_ARGB, 1, 0, 0, 0.2f).bytes().getInt());
    assertEquals(
        0x330000FF,
        Attribute.of(Semantic.DIFFUSE, 0, ElementType.COLOUR_ABGR, 1, 0, 0, 0.2f).bytes().getInt());
  }

  @Test
  void halvesAreIeeeBinary16() {
    Attribute halves =
        Attribute.of(Semantic.TEXCOORD, 0, ElementType.HALF4, 1, -2, 65504, 0x1p-24f);

    assertEquals(0x0001_7BFF_C000_3C00L, halves.bytes().getLong());
    assertArrayEquals(new float[] {1, -2, 65504, 0x1p-24f}, halves.toFloats());
  }

  @Test
  void aStripIsWoundAlikeThroughout() {
    assertArrayEquals(
        new int[] {0, 1, 2, 2, 1, 3}, Operation.TRIANGLE_STRIP.triangles(Indices.NONE, 4));
  }
}
