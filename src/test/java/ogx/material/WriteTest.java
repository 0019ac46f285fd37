package ogx.material;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import ogx.material.naming.MaterialNames;
import ogx.material.script.TokenSpelling;
import org.junit.jupiter.api.Test;

class WriteTest {
  @Test
  void aMaterialIsWrittenOnePropertyALine() {
    Pass pass =
        Pass.empty()
            .plus(TextureUnit.of("old wood.png").withTexCoordSet(1))
            .withDiffuse(Colour.WHITE)
            .withDiffuse(new Colour(1, 0.5f, 0, 0.25f))
            .withBlend(Blend.ALPHA_BLEND);

    assertEquals(
        """
        material Crate
        {
            technique
            {
                pass
                {
                    diffuse 1 0.5 0 0.25
                    scene_blend alpha_blend

                    texture_unit
                    {
                        texture "old wood.png"
                        tex_coord_set 1
                    }
                }
            }
        }
        """,
        MaterialScript.of(List.of(Material.of("Crate", pass))).toString());
  }

  @Test
  void whatIsSetIsReadBack() {
    var shear = new UvTransform(1, 2, 3, 4, 5, 6);
    TextureUnit unit =
        TextureUnit.of("a.png")
            .withAddressMode(TextureUnit.AddressMode.CLAMP, TextureUnit.AddressMode.MIRROR)
            .withColourOp(TextureUnit.ColourOp.ADD)
            .withTransform(shear);
    var blend = new Blend(Blend.Factor.SRC_ALPHA, Blend.Factor.ONE);
    Pass written =
        Pass.empty()
            .withSpecular(Colour.WHITE, 8)
            .withVertexColour(Pass.Term.SPECULAR)
            .withBlend(blend)
            .withAlphaRejection(Pass.Comparison.GREATER, 127)
            .withCulling(Pass.Culling.NONE)
            .withLighting(false)
            .plus(unit);

    Pass pass = Scripts.firstPass(Scripts.last(Material.of("M", written).toString()));
    TextureUnit read = pass.textureUnits().get(0);

    assertEquals(
        List.of(
            Colour.WHITE,
            8f,
            true,
            false,
            blend,
            new Pass.AlphaRejection(Pass.Comparison.GREATER, 127),
            Pass.Culling.NONE,
            false),
        List.of(
            pass.specular(),
            pass.shininess(),
            pass.tracksVertexColour(Pass.Term.SPECULAR),
            pass.tracksVertexColour(Pass.Term.DIFFUSE),
            pass.blend(),
            pass.alphaRejection(),
            pass.culling(),
            pass.lighting()));
    assertEquals(
        List.of(
            TextureUnit.AddressMode.CLAMP,
            TextureUnit.AddressMode.MIRROR,
            TextureUnit.ColourOp.ADD,
            shear),
        List.of(read.addressModeU(), read.addressModeV(), read.colourOp(), read.transform()));
  }

  @Test
  void scalingDividesAboutTheCentreAndScrollingComesAfter() {
    // u' = (u - 0.5) / 0.25 + 0.5 + 0.5, and v' = (v - 0.5) / 2 + 0.5.
    assertEquals(
        new UvTransform(4, 0, -1, 0, 0.5f, 0.25f),
        TextureUnit.of("a.png").withScale(0.25f, 2).withScroll(0.5f, 0).transform());
  }

  @Test
  void noNameBreaksOutOfItsToken() {
    var random = new Random(2);
    String alphabet = "{}:\"\\$/* \t\r\n#aé";
    for (int round = 0; round < 3000; round++) {
      String name =
          random
              .ints(1 + random.nextInt(5), 0, alphabet.length())
              .mapToObj(at -> alphabet.substring(at, at + 1))
              .collect(Collectors.joining());
      if (TokenSpelling.canSpell(name)) {
        Material material = Material.of(name, Pass.empty().plus(TextureUnit.of(name)));
        assertEquals(material, Scripts.last(material.toString()));
      } else {
        assertThrows(IllegalArgumentException.class, () -> TextureUnit.of(name));
      }
      assertTrue(TokenSpelling.isBare(MaterialNames.clean(name)), name);
    }
  }
}
