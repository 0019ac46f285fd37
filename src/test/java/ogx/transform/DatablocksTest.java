package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.material.Imports;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import org.junit.jupiter.api.Test;

class DatablocksTest {
  private final Diagnostics diagnostics = Diagnostics.unfolded();

  /** Converts one pass, whose first line is line 2. The JSON comes back without spaces. */
  private String convert(String pass) throws IOException {
    var text = new ScriptText("a.material", "material M { technique { pass {\n" + pass + "} } }");
    MaterialScript script = MaterialScript.resolve(text, Imports.none(), diagnostics);
    return Datablocks.of(script, diagnostics).toString().replaceAll("[\\s\"]", "");
  }

  private List<Integer> lostLines() {
    diagnostics.all().forEach(found -> assertEquals("no-counterpart", found.code()));
    return diagnostics.all().stream().map(found -> found.place().line()).toList();
  }

  @Test
  void aLitPassBecomesPbsWithLinearColoursAndAWrappingSampler() throws IOException {
    String json =
        convert(
            """
            ambient 0.5 0.5 0.5
            diffuse 0.5 0.5 0.5
            specular 1 1 1 30
            texture_unit { texture wood.png
            tex_coord_set 1
            }
            """);

    // sRGB's 0.5 is 0.214 of the light, and an exponent of 30 is a roughness of (2 / 32)^(1/4).
    assertEquals(
        "{samplers:{wrap:{u:wrap,v:wrap}},pbs:{M:{"
            + "diffuse:{texture:wood.png,sampler:wrap,uv:1,value:[0.214041,0.214041,0.214041]},"
            + "fresnel:{value:0.04},roughness:{value:0.5}}}}",
        json);
    assertEquals(List.of(), lostLines());
  }

  @Test
  void depthBlendingAndFilteringBecomeStates() throws IOException {
    String json =
        convert(
            """
            lighting off
            scene_blend dest_colour src_colour
            depth_func always_pass
            depth_bias 2 1
            cull_hardware anticlockwise
            texture_unit { texture fire.png
            tex_address_mode clamp
            filtering none
            }
            """);

    for (String part :
        List.of(
            "{min:point,mag:point,mip:none}",
            "{depth_function:always,depth_bias_constant:2,depth_bias_slope_scale:1,cull_mode:anticlockwise}",
            "{src_blend_factor:dst_colour,dst_blend_factor:src_colour}",
            "unlit:{M:{diffuse_map0:{texture:fire.png")) {
      assertTrue(json.contains(part), part + " in " + json);
    }
    assertEquals(List.of(), lostLines());
  }

  @Test
  void aTiledMapBecomesADetailSinceTheMainMapHasNoTransform() throws IOException {
    String json = convert("texture_unit { texture grass.png\n scale 0.25 0.25\n }\n");

    // Ogre scales about the image's centre: u' = 4 (u - 0.5) + 0.5.
    assertTrue(json.contains("offset:[-1.5,-1.5],scale:[4,4],mode:Multiply"), json);
    assertEquals(List.of(), lostLines());
  }

  @Test
  void whatHasNoCounterpartIsListedByLine() throws IOException {
    String json =
        convert(
            """
            ambient 0.2 0.2 0.2
            max_lights 8
            fog_override true
            texture_unit { texture water.png
            scroll_anim 0.1 0
            rotate 30
            }
            texture_unit { texture sky.dds cubic
            env_map cubic_reflection
            }
            }
            pass { scene_blend add
            """);

    assertEquals(List.of(2, 4, 6, 7, 9, 13), lostLines());
    assertTrue(json.contains("water.png") && !json.contains("sky.dds"), json);
  }
}
