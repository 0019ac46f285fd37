package ogx.material.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.resource.Mention;
import ogx.resource.Resource;
import ogx.resource.Resources;
import org.junit.jupiter.api.Test;

class ScriptMentionsTest {
  private final Diagnostics diagnostics = new Diagnostics();

  /** Describes each mention by the text of its span, or by its name in brackets if it has none. */
  private List<String> mentions(String name, String text, String... beside) {
    var files = new ArrayList<Resource>();
    files.add(Resource.of(Path.of(name), Path.of(name), () -> text.getBytes(UTF_8)));
    for (String other : beside) {
      files.add(Resource.of(Path.of(other), Path.of(other), () -> new byte[0]));
    }
    return ScriptMentions.read(files.get(0), Resources.of(files), UTF_8, diagnostics).stream()
        .map(mention -> describe(mention, text))
        .toList();
  }

  private static String describe(Mention mention, String text) {
    return (mention.isDefinition() ? "+" : "")
        + mention.kind().word()
        + " "
        + mention
            .span()
            .map(span -> text.substring(span.start(), span.end()))
            .orElse("(" + mention.name() + ")");
  }

  @Test
  void namesAreFoundThroughVariablesAliasesAndBases() {
    assertEquals(
        List.of(
            "texture idle.png",
            "+material A",
            "texture b.png",
            "texture a.png",
            "+material \"B c\"",
            "file \"base.material\"",
            "material A"),
        mentions(
            "a.material",
            """
            import * from "base.material"
            abstract pass P { texture_unit { texture $t }
              texture_unit U { texture idle.png } }
            material A { set $t "a.png 2d"
              set_texture_alias U b.png
              technique { pass : P { } } }
            material "B c" : A { }
            """,
            "base.material"));
    assertFalse(diagnostics.hasErrors());
  }

  @Test
  void framesAndFacesHaveNoSpan() {
    assertEquals(
        List.of("texture (f_0.png)", "texture (f_1.png)", "texture one.dds"),
        mentions(
            "a.material",
            """
            abstract pass P { texture_unit { anim_texture f.png 2 1 }
              texture_unit { texture one.dds cubic } }
            """));
  }

  @Test
  void everyKindOfScriptIsRead() {
    assertEquals(
        List.of("+particle_system S", "material Smoke", "texture ramp.png"),
        mentions(
            "a.particle",
            "particle_system S { material Smoke\n affector ColourImage { image ramp.png } }"));
    assertEquals(
        List.of("+overlay Old", "material Hud", "font Sans"),
        mentions(
            "a.overlay",
            "Old { container Panel(P) { material Hud\n element TextArea(T) { font_name Sans } } }"));
    assertEquals(
        List.of("+font Old", "texture old.png", "+font Sans", "file sans.ttf"),
        mentions(
            "a.fontdef",
            "Old { type image\n source old.png }\nfont Sans { type truetype\n source sans.ttf }"));
    assertEquals(
        List.of("+compositor C", "material Blur"),
        mentions(
            "a.compositor",
            """
            compositor C { technique { texture rt 8 8 PF_R8G8B8
              target_output { pass render_quad { material Blur } } } }
            """));
    assertEquals(
        List.of("+program V", "file v.vert", "+program U", "program V"),
        mentions(
            "a.program",
            "vertex_program V glsl { source v.vert }\nvertex_program U unified { delegate V }"));
    assertEquals("", diagnostics.toString());
  }

  @Test
  void aScriptThatIsCutShortIsNotWhole() {
    assertEquals(
        List.of("+particle_system S", "material M"),
        mentions("a.particle", "particle_system S { material M"));
    assertTrue(diagnostics.hasErrors());
  }
}
