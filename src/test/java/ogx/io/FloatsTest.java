package ogx.io;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FloatsTest {
  @ParameterizedTest
  @CsvSource({
    "1,1",
    "-0.0,-0",
    "0.1,0.1",
    "100,100",
    "16777216,16777216",
    "0.00001,0.00001",
    "1.5e-7,1.5e-7",
    "3e20,3e20",
    "0.33333334,0.33333334",
    "-Infinity,-Infinity",
    "NaN,NaN"
  })
  void printsTheShortestForm(float value, String text) {
    assertEquals(text, Floats.format(value));
  }

  @Test
  void theTunedPathPrintsWhatSchubfachDoes() {
    var random = new Random(1);
    for (int i = 0; i < 300_000; i++) {
      // Any mantissa, a power of two, a short decimal, and a number with few bits, which can tie.
      float value =
          switch (i % 4) {
            case 0 -> Math.scalb(1 + random.nextFloat(), random.nextInt(40) - 16);
            case 1 -> Math.scalb(1f, random.nextInt(40) - 16);
            case 2 -> (float) (random.nextInt(2_000_000) / Math.pow(10, random.nextInt(10)));
            default -> -Math.scalb((float) random.nextInt(1 << 16), -random.nextInt(24));
          };
      assertEquals(Floats.general(value), Floats.format(value));
    }
  }

  @Test
  void everyFloatReadsBackDirectlyAndThroughADouble() {
    var random = new Random(2);
    for (int i = 0; i < 50_000; i++) {
      float value = i == 0 ? 7.038531e-26f : Float.intBitsToFloat(random.nextInt());
      if (!Float.isNaN(value)) {
        assertEquals(value, Float.parseFloat(Floats.format(value)));
        assertEquals(value, (float) Double.parseDouble(Floats.format(value)));
      }
    }
  }
}
