package ogx.scene.fbx;

import static ogx.scene.fbx.Fbx.SECOND;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import ogx.scene.Take;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AnimationTest {
  private static final int LINEAR = 0x4;
  private static final int USER = 0x408;

  /** Curve 13, whose keys all share flags and data. */
  private static String curve(String seconds, String values, int flags, int[] data, String extra) {
    return Fbx.object(
        "AnimationCurve",
        13,
        "",
        "",
        Fbx.array(
                "KeyTime",
                Arrays.stream(Fbx.numbers(seconds))
                    .mapToObj(time -> String.valueOf((long) (time * SECOND)))
                    .collect(Collectors.joining(",")))
            + Fbx.array("KeyValueFloat", values)
            + Fbx.array("KeyAttrFlags", String.valueOf(flags))
            + Fbx.array("KeyAttrDataFloat", data[0] + "," + data[1] + "," + data[2] + ",0")
            + Fbx.array("KeyAttrRefCount", "99")
            + extra);
  }

  private static int bits(double value) {
    return Float.floatToIntBits((float) value);
  }

  /** A take over some seconds in which the curve drives X of a property of the only node. */
  private static String animated(
      int start, int stop, String property, String curve, String... saved) {
    return Fbx.file(
        Fbx.model(1, "A", saved)
            + Fbx.object(
                "AnimationStack",
                10,
                "Walk",
                "",
                Fbx.properties("LocalStart=" + start * SECOND, "LocalStop=" + stop * SECOND))
            + Fbx.object("AnimationLayer", 11, "", "", "")
            + Fbx.object("AnimationCurveNode", 12, "", "", "")
            + curve,
        "11 10",
        "12 11",
        "12 1 " + property,
        "13 12 d|X");
  }

  private static Take moving(int start, int stop, String curve) {
    return Fbx.clean(animated(start, stop, "Lcl Translation", curve)).takes().get(0);
  }

  private static double x(Take take, double time) {
    return take.sampler().apply(time).worlds().get(0).m30();
  }

  @Test
  void timeCountsFromTheTakesStart() {
    Take take = moving(1, 3, curve("0 2 4", "0,10,30", LINEAR, new int[3], ""));

    assertEquals("Walk", take.name());
    assertEquals(2, take.length());
    assertArrayEquals(new double[] {1}, take.keyTimes());
    assertEquals(5, x(take, 0));
    assertEquals(20, x(take, 2));
  }

  @Test
  void aTakeWithoutARangeSpansItsKeys() {
    assertEquals(3, moving(0, 0, curve("1 4", "0,1", LINEAR, new int[3], "")).length());
  }

  @ParameterizedTest
  @CsvSource({"0x2, 0, 1", "0x102, 10, 0"})
  void constantKeysJump(int flags, double between, double jump) {
    Take take = moving(0, 1, curve("0 1", "0,10", flags, new int[3], ""));

    assertArrayEquals(
        new double[] {0, between, 10}, new double[] {x(take, 0), x(take, 0.5), x(take, 1)});
    assertArrayEquals(new double[] {jump}, take.stepTimes());
  }

  @Test
  void userTangentsMakeAHermiteCurve() {
    // t³ has the slopes 0 and 12 at 0 and 2.
    assertEquals(
        1.5 * 1.5 * 1.5,
        x(moving(0, 2, curve("0 2", "0,8", USER, new int[] {0, bits(12), 0}, "")), 1.5),
        1e-12);
  }

  @Test
  void weightsStretchTheHandlesInTime() {
    // Handles at times 0.8 and 0.9 put the Bézier's middle at (3 × 0.8 + 3 × 0.9 + 1) / 8.
    Take take =
        moving(
            0,
            1,
            curve("0 1", "0,10", USER | 0x3000000, new int[] {0, 0, (1000 << 16) | 8000}, ""));

    assertEquals(5, x(take, 0.7625), 1e-9);
  }

  @ParameterizedTest
  @CsvSource({
    // Keys (0, 0), (1, 1), (3, 21): the chords are 1 and 10, and the slope across is 7.
    "0x108, 0, 1, 5.5",
    "0x2108, 0, 1, 7",
    "0x6108, 0, 0, 3",
    "0x208, 0, 1, 5.5",
    "0x208, 1, 0, 0"
  })
  void automaticAndTcbTangentsComeFromTheNeighbours(
      int flags, double tension, double first, double second) {
    Take take = moving(0, 3, curve("0 1 3", "0,1,21", flags, new int[] {bits(tension), 0, 0}, ""));

    // Half way along, a Hermite span is its mean plus an eighth of the difference of its slopes.
    assertEquals(0.5 + (first - second) / 8, x(take, 0.5), 1e-12);
  }

  @ParameterizedTest
  @CsvSource({
    "C, -1, 0, 10",
    "K, -1, -12.5, 22.5",
    "R, -1, 7.5, 2.5",
    "M, -1, 7.5, 2.5",
    "A, -1, -12.5, 22.5",
    "A, 1, -10, 20",
    "M, 1, 10, 0"
  })
  void extrapolatesOnBothSides(String mode, int repeats, double before, double after) {
    String how = "-Extrapolation: { Type: " + mode + " Repetition: " + repeats + " }\n";
    Take take = moving(0, 5, curve("2 3", "0,10", LINEAR, new int[3], "Pre" + how + "Post" + how));

    assertEquals(before, x(take, 0.75), 1e-9);
    assertEquals(after, x(take, 4.25), 1e-9);
  }

  @Test
  void aRepeatingCurveListsItsRestartsAsSteps() {
    Take take =
        moving(
            0,
            3,
            curve(
                "0 1",
                "0,10",
                LINEAR,
                new int[3],
                "Post-Extrapolation: { Type: R Repetition: -1 }"));

    assertArrayEquals(Fbx.numbers("1 2 3"), take.stepTimes());
  }

  @Test
  void aPivotCanBeAnimated() {
    Take take =
        Fbx.clean(
                animated(
                    0,
                    1,
                    "RotationPivot",
                    curve("0 1", "0,3", LINEAR, new int[3], ""),
                    "Lcl Rotation=0,0,180"))
            .takes()
            .get(0);

    assertEquals(6, x(take, 1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Lcl Translation|2,0,0|4,0,0|BlendMode=0|5 0 0",
            "Lcl Translation|2,0,0|4,0,0|BlendMode=1|5 0 0",
            "Lcl Translation|2,0,0|4,0,0|BlendMode=2|4 0 0",
        "Lcl Scaling|2,1,1|9,1,1|BlendMode=0|6 0 0",
            "Lcl Scaling|2,1,1|9,1,1|ScaleAccumulationMode=1|6.5 0 0",
            "Lcl Scaling|4,1,1|9,1,1|BlendMode=2|6 0 0",
        "Lcl Rotation|90,0,0|0,0,120|BlendMode=0|0.5 0 0.8660254",
            "Lcl Rotation|90,0,0|0,0,120|RotationAccumulationMode=1|0.5 0.8660254 0",
            "Lcl Rotation|0,0,60|0,0,120|BlendMode=2|0 1 0"
      })
  void aLayerAtHalfWeightCombinesByItsMode(
      String property, String base, String upper, String mode, String expected) {
    String objects =
        Fbx.model(1, "A")
            + Fbx.object("AnimationStack", 10, "", "", "")
            + Fbx.object("AnimationLayer", 11, "", "", "")
            + Fbx.object("AnimationLayer", 12, "", "", Fbx.properties("Weight=50", mode))
            + fixed(13, base)
            + fixed(14, upper);
    Take take =
        Fbx.clean(
                Fbx.file(
                    objects,
                    "11 10",
                    "12 10",
                    "13 11",
                    "14 12",
                    "13 1 " + property,
                    "14 1 " + property))
            .takes()
            .get(0);

    assertArrayEquals(
        Fbx.numbers(expected),
        Fbx.xyz(take.sampler().apply(0).worlds().get(0).transformPosition(new Vector3d(1, 0, 0))),
        1e-7);
  }

  private static String fixed(int id, String values) {
    String[] parts = values.split(",", -1);
    return Fbx.object(
        "AnimationCurveNode",
        id,
        "",
        "",
        Fbx.properties("d|X=" + parts[0], "d|Y=" + parts[1], "d|Z=" + parts[2]));
  }

  @Test
  void aCurveEndsBeforeAKeyThatIsOutOfOrder() {
    var fbx =
        new Fbx(
            animated(0, 2, "Lcl Translation", curve("0 2 1", "0,10,99", LINEAR, new int[3], "")));

    assertEquals(List.of("fbx-bad-curve"), fbx.codes());
    assertEquals(5, x(fbx.scene.orElseThrow().takes().get(0), 1));
  }
}
