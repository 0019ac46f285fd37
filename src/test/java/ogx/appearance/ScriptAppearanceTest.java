package ogx.appearance;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.appearance.ImageLayer.Role;
import ogx.diagnostic.Diagnostics;
import ogx.material.Colour;
import ogx.material.MaterialScript;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScriptAppearanceTest {
  private final List<String> losses = new ArrayList<>();
  @TempDir private Path folder;

  private Appearance<String> read(String pass) throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("a.material"),
            "material M { technique { pass {\n" + pass.replace(';', '\n') + "\n} } }\n");
    return ScriptAppearance.of(
        MaterialScript.read(file, new Diagnostics()).orElseThrow().materials().get(0),
        List.of(),
        losses::add);
  }

  private static List<Role> roles(Appearance<String> look) {
    return look.layers().stream().map(ImageLayer::role).toList();
  }

  @Test
  void everyUnitKeepsItsUvSetAndWhatItDoes() throws IOException {
    Appearance<String> look =
        read(
            """
            texture_unit { texture wall.png }
            texture_unit { texture sign.png; colour_op alpha_blend; tex_coord_set 2 }
            texture_unit { texture baked.png; colour_op_ex modulate_x2 src_texture src_current; tex_coord_set 1 }
            texture_unit { anim_texture fire.png 8 2; colour_op add }
            """);

    assertEquals(List.of(Role.COLOUR, Role.DECAL, Role.LIGHT, Role.EMISSIVE), roles(look));
    assertEquals(
        List.of(0, 2, 1, 0), look.layers().stream().map(layer -> layer.mapping().set()).toList());
    assertEquals(Colour.of(2, 2, 2), look.layers().get(2).tint());
    assertEquals("fire_0.png", look.layers().get(3).image());
    assertEquals(List.of(), losses);
  }

  @Test
  void thePassesEmissiveColourShinesThroughItsTexture() throws IOException {
    Appearance<String> look = read("emissive 0.5 0 0; texture_unit { texture a.png }");

    assertEquals(Colour.BLACK, look.emissive());
    assertEquals(Colour.of(0.5f, 0, 0), look.layer(Role.EMISSIVE).orElseThrow().tint());
  }

  @Test
  void aManualAlphaMakesAnUntexturedPassTransparent() throws IOException {
    Appearance<String> look =
        read(
            "diffuse 1 0 0 0.5; scene_blend alpha_blend; texture_unit { alpha_op_ex source1 src_manual src_current 0.25 }");

    assertEquals(new Colour(1, 0, 0, 0.25f), look.base());
    assertEquals(Transparency.BLENDED, look.transparency());
    assertEquals(List.of(), losses);
  }

  @Test
  void withoutLightingThePassesColoursCountForNothing() throws IOException {
    Appearance<String> look =
        read("lighting off; diffuse 1 0 0; emissive 0 1 0; scene_blend modulate");

    assertEquals(List.of(Colour.WHITE, Colour.BLACK), List.of(look.base(), look.emissive()));
    assertTrue(look.vertexColours());
    assertEquals(Transparency.Mode.MULTIPLY, look.transparency().mode());
  }

  @Test
  void aUnitThatReplacesIsUnlit() throws IOException {
    assertFalse(read("diffuse 1 0 0; texture_unit { texture a.png; colour_op replace }").isLit());
  }

  @Test
  void anOrdinaryHighlightIsNotTakenForMetal() throws IOException {
    assertEquals(
        new Lighting.Phong(new Colour(0.5f, 0.5f, 0.5f, 0), 12.5f),
        read("specular 0.5 0.5 0.5 0 12.5").lighting());
    assertEquals(
        new Lighting.Phong(new Colour(0, 0, 0, 0), 128), read("specular 0 0 0 0 128").lighting());
  }

  @Test
  void whatCannotBeHeldIsSaid() throws IOException {
    assertEquals(List.of(), roles(read("texture_unit { texture sky.png; env_map spherical }")));
    assertEquals(List.of("the texture unit `sky.png` of the material `M` is left out"), losses);
  }
}
