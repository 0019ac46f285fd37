package ogx.scene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextCursorTest {
  @TempDir Path folder;

  @Test
  void decimalsOfAnyLengthReadAsTheJdkReadsThem() throws IOException {
    var random = new Random(7);
    List<String> numbers =
        Stream.generate(
                () ->
                    BigDecimal.valueOf(random.nextLong() >> random.nextInt(64), random.nextInt(22)))
            .limit(5000)
            .map(number -> random.nextInt(4) == 0 ? number.toString() : number.toPlainString())
            .toList();
    var words =
        new TextCursor(
            Files.writeString(folder.resolve("a"), String.join(" ", numbers)),
            UTF_8,
            new Diagnostics());

    for (String number : numbers) {
      assertEquals(Double.parseDouble(number), words.number(), number);
    }
  }
}
