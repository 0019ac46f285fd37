package ogx.input.assimp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import ogx.io.Refusal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ColladaRepairTest {
  @Test
  void clipsThatShareAnAnimationMayNotMultiplyItsChannelsPastTheLimit(@TempDir Path folder)
      throws IOException {
    String animation = "<animation id='a'>" + "<channel/>".repeat(1001) + "</animation>";
    String clip = "<animation_clip><instance_animation url='#a'/></animation_clip>";
    Path file =
        Files.writeString(
            folder.resolve("a.dae"), "<COLLADA>" + animation + clip.repeat(1000) + "</COLLADA>");

    Refusal refusal =
        assertThrows(Refusal.class, () -> ColladaRepair.rewrite(file, folder.resolve("b.dae")));

    assertEquals("its clips and morphs have more than 1000000 channels", refusal.getMessage());
  }
}
