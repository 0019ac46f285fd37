package ogx.material.script;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.io.SourceText;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected lines are what Ogre 14's own serializer writes back after compiling the first. */
class PartialLinesTest {
  @ParameterizedTest
  @CsvSource({
    "pass, depth_bias 2 [2], 2",
    "pass, depth_bias 2 3 4, ''",
    "pass, diffuse vertexcolour 7, vertexcolour",
    "pass, diffuse 1 0 0 x, ''",
    "pass, specular vertexcolour 5 7, vertexcolour 7",
    "pass, iteration 3 x, 3",
    "pass, iteration 3 per_light x, 3",
    "pass, iteration 3 per_light point x, 3 per_light point",
    "pass, fog_override true x, true",
    "texture_unit, texture a.png 3d x, a.png 3d",
    "texture_unit, anim_texture a.png 2 3 x, a.png 2 3",
    "texture_unit, tex_address_mode clamp mirror x, clamp mirror",
    "texture_unit, colour_op_ex add src_texture src_current x, add src_texture src_current",
  })
  void aLineCountsAsFarAsOgreAppliesIt(String block, String line, String applied)
      throws IOException {
    var source = new SourceText("a.material", "abstract " + block + " A { " + line + " }");
    Resolution script =
        Resolver.resolve(source, name -> Optional.empty(), Severity.ERROR, new Diagnostics());

    assertEquals(
        applied,
        script.blocks().get(0).children().stream()
            .map(property -> String.join(" ", property.words()))
            .findFirst()
            .orElse(""));
  }
}
