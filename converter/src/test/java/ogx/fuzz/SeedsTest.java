package ogx.fuzz;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Keeps the fuzz targets in working order, without fuzzing. */
class SeedsTest {
  @ParameterizedTest
  @EnumSource
  void everyTargetHasSeedsThatKeepItsPromises(FuzzTarget target, @TempDir Path folder)
      throws IOException {
    List<byte[]> seeds = Seeds.of(target);

    assertFalse(seeds.isEmpty());
    seeds.forEach(seed -> assertDoesNotThrow(() -> target.run(seed, folder)));
  }
}
