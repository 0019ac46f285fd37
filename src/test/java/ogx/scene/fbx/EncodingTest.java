package ogx.scene.fbx;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import ogx.diagnostic.Place;
import ogx.scene.Scene;
import ogx.scene.SceneMesh;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EncodingTest {
  /** The ids differ only in bits that a double lacks. */
  private static final String TEXT =
      Fbx.file(
          Fbx.object(
                  "Model",
                  9007199254740992L,
                  "Würfel::1",
                  "Mesh",
                  Fbx.properties("Lcl Translation=1.5,2,3"))
              + Fbx.object("Geometry", 9007199254740993L, "", "Mesh", Fbx.SQUARE),
          "9007199254740993 9007199254740992");

  private static void assertIsTheSquare(Fbx fbx) {
    assertEquals("", fbx.diagnostics.toString());
    Scene scene = fbx.scene.orElseThrow();
    SceneMesh mesh = Fbx.instance(scene).mesh();
    assertEquals(1.5, Fbx.node(scene, "Würfel::1").world().m30());
    assertArrayEquals(Fbx.numbers("0 0 0 1 0 0 1 1 0 0 1 0"), mesh.controlPoints);
    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3}, mesh.corners);
    assertArrayEquals(new int[] {0, 3, 6}, mesh.faceStarts);
  }

  @ParameterizedTest
  @CsvSource({"false,7400,false", "false,7500,true", "true,7400,true", "true,7700,false"})
  void readsEachBinaryLayout(boolean bigEndian, int version, boolean deflate) {
    assertIsTheSquare(
        new Fbx(BinaryFbx.of(TEXT, bigEndian ? BIG_ENDIAN : LITTLE_ENDIAN, version, deflate)));
  }

  @Test
  void readsTextHoweverItWasSaved() {
    String commented = TEXT.replace("\n", " ; a \"comment {\n");
    for (String text :
        List.of(
            TEXT,
            "\uFEFF" + TEXT,
            commented.replace("\n", "\r\n"),
            commented.replace("\n", "\r"),
            TEXT.replace(",", "\n ,"))) {
      assertIsTheSquare(new Fbx(text));
    }
    assertIsTheSquare(new Fbx(TEXT.getBytes(UTF_16)));
    assertIsTheSquare(new Fbx(("\uFEFF" + TEXT).getBytes(UTF_16LE)));
  }

  @Test
  void parsesNumbersExactlyAsTheJdkDoes() {
    var random = new Random(1);
    String[] words = new String[3000];
    Arrays.setAll(
        words,
        i ->
            String.format(
                Locale.ROOT,
                "%." + random.nextInt(20) + "feg".charAt(i % 3),
                random.nextGaussian() * Math.pow(10, random.nextInt(40) - 20)));

    FbxRecord root =
        new TextParser(("A: " + String.join(",", words)).getBytes(UTF_8), 0, Place.of("a"), UTF_8)
            .parse();

    assertArrayEquals(
        Arrays.stream(words).mapToDouble(Double::parseDouble).toArray(),
        root.child("A").doubles(),
        0);
  }

  @Test
  void numbersThatAreNotFiniteBecomeZeroWithAWarning() {
    var fbx = new Fbx(TEXT.replace("0,0,0, 1,0,0,", "-1.#IND,nan,-inf, 1,1.#INF,-nan(ind),"));

    assertEquals(List.of("fbx-not-finite"), fbx.codes());
    assertArrayEquals(
        Fbx.numbers("0 0 0 1 0 0 1 1 0 0 1 0"),
        Fbx.instance(fbx.scene.orElseThrow()).mesh().controlPoints);
  }

  @Test
  void aBadNumberIsLocated() {
    var fbx = new Fbx("Objects: {\n  Vertices: 1,2x,3\n}");

    assertTrue(
        fbx.diagnostics
            .toString()
            .endsWith(":2:15: error: expected a number, but found `2x` [malformed]"),
        fbx.diagnostics.toString());
  }

  @Test
  void refusesWhatItCannotRead() {
    assertEquals(List.of("unknown-format"), new Fbx("").codes());
    assertEquals(
        List.of("unknown-format"), new Fbx("version https://git-lfs.github.com/spec/v1\n").codes());
    assertEquals(List.of("unsupported-version"), new Fbx(TEXT.replace("7400", "5000")).codes());
    assertEquals(List.of("limit-exceeded"), new Fbx("A: {".repeat(100)).codes());
    assertEquals(
        List.of("limit-exceeded"), new Fbx(Fbx.square("Layer: 0\n".repeat(513), "")).codes());
    assertEquals(List.of("truncated"), new Fbx(TEXT.substring(0, TEXT.length() - 2)).codes());
    assertEquals(List.of("index-out-of-range"), new Fbx(TEXT.replace("0,2,-4", "0,2,-5")).codes());
  }

  @Test
  void everyCutOfABinaryFileIsRefused() {
    byte[] whole = BinaryFbx.of(TEXT, LITTLE_ENDIAN, 7400, true);
    for (int length = 18; length < whole.length; length++) {
      assertEquals(List.of("truncated"), new Fbx(Arrays.copyOf(whole, length)).codes());
    }
  }

  @Test
  void aChangedByteGivesASceneOrALocatedError() {
    var random = new Random(2);
    for (byte[] whole :
        List.of(BinaryFbx.of(TEXT, LITTLE_ENDIAN, 7500, true), TEXT.getBytes(UTF_8))) {
      for (int at = 0; at < whole.length; at++) {
        byte[] changed = whole.clone();
        changed[at] = (byte) random.nextInt();
        var fbx = new Fbx(changed);
        assertEquals(fbx.scene.isEmpty(), fbx.diagnostics.hasErrors());
      }
    }
  }
}
