package ogx.scene.fbx;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MaterialTest {
  /** Reads material 3 of the square. */
  private static SceneMaterial material(String properties, String objects, String... links) {
    String[] all = Stream.concat(Stream.of("3 1"), Stream.of(links)).toArray(String[]::new);
    return Fbx.instance(
            Fbx.clean(
                Fbx.square("", Fbx.object("Material", 3, "M", "", properties) + objects, all)))
        .materials()
        .get(0);
  }

  private static String texture(int id, String file, String... properties) {
    return Fbx.object(
        "Texture", id, "T" + id, "", "FileName: \"" + file + "\"\n" + Fbx.properties(properties));
  }

  private static List<String> maps(SceneMaterial material) {
    return material.maps.stream().map(map -> map.slot + " " + map.path + " " + map.blend).toList();
  }

  @Test
  void coloursAreMultipliedByTheirFactors() {
    SceneMaterial material =
        material(
            Fbx.properties(
                "DiffuseColor=1,0.5,0",
                "DiffuseFactor=0.5",
                "SpecularColor=1,1,1",
                "SpecularFactor=0.25",
                "ShininessExponent=12"),
            "");

    assertArrayEquals(Fbx.numbers("0.5 0.25 0"), Fbx.xyz(material.diffuse));
    assertArrayEquals(Fbx.numbers("0.25 0.25 0.25"), Fbx.xyz(material.specular));
    assertEquals(12, material.shininess);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Opacity=0.25|0.25",
        "TransparencyFactor=1|1",
        "TransparencyFactor=0.25|0.75",
        "TransparencyFactor=1;TransparentColor=0.5,0.5,0.5|0.5",
        "TransparencyFactor=0.25;TransparentColor=1,1,1|0.75"
      })
  void findsOpacityWhereEachToolKeepsIt(String properties, double opacity) {
    assertEquals(opacity, material(Fbx.properties(properties.split(";", -1)), "").opacity);
  }

  @ParameterizedTest
  @CsvSource({
    "3dsMax|Parameters|, base_color, metalness, roughness, base_color_map",
    "3dsMax|Parameters|, base_color, base_metalness, specular_roughness, base_color_map",
    "3dsMax|main|, baseColor, metalness, roughness, baseColorMap",
    "Maya|, baseColor, metalness, specularRoughness, baseColor",
    "Maya|, base_color, metallic, roughness, TEX_color_map"
  })
  void readsPhysicalOpenPbrGltfStandardSurfaceAndStingray(
      String prefix, String colour, String metal, String rough, String map) {
    SceneMaterial material =
        material(
            Fbx.properties(
                prefix + colour + "=1,0,0", prefix + metal + "=0.75", prefix + rough + "=0.25"),
            texture(4, "a.png"),
            "4 3 " + prefix + map,
            "4 3 DiffuseColor");

    assertArrayEquals(Fbx.numbers("1 0 0"), Fbx.xyz(material.diffuse));
    assertTrue(material.metalRoughness);
    assertEquals(0.75, material.metalness);
    assertEquals(0.25, material.roughness);
    assertEquals(List.of("DIFFUSE a.png MULTIPLY"), maps(material));
  }

  @Test
  void mapsThatAreSwitchedOffAreSkippedAndThoseWithoutASlotAreListed() {
    SceneMaterial material =
        material(
            Fbx.properties("3dsMax|P|base_color_map_on=0", "Maya|use_normal_map=0"),
            texture(4, "a.png"),
            "4 3 3dsMax|P|base_color_map",
            "4 3 Maya|TEX_normal_map",
            "4 3 Bump");

    assertEquals(List.of(), maps(material));
    assertEquals(List.of("Bump map a.png"), material.unsupported);
  }

  @Test
  void followsMaxsNormalBumpAndOslNodesToTheirImage() {
    SceneMaterial material =
        material(
            "",
            texture(4, "")
                + texture(5, "", "3dsMax|OSLBitmap|Filename=\"n.png\"", "3dsMax|OSLBitmap|UVSet=3"),
            "4 3 3dsMax|P|bump_map",
            "5 4 3dsMax|P|normal_map");

    assertEquals(List.of("NORMAL n.png MULTIPLY"), maps(material));
    assertEquals("UVChannel_3", material.maps.get(0).uvSetName);
  }

  @Test
  void layersGoFromTheBottomUp() {
    SceneMaterial material =
        material(
            "",
            Fbx.object("LayeredTexture", 4, "L", "", "BlendModes: 5,1,4")
                + texture(5, "a.png")
                + texture(6, "b.png")
                + texture(7, "c.png"),
            "4 3 DiffuseColor",
            "5 4",
            "6 4",
            "7 4");

    assertEquals(
        List.of("DIFFUSE a.png MULTIPLY", "DIFFUSE b.png ADD", "DIFFUSE c.png OVER"),
        maps(material));
  }

  @Test
  void aLoopOfLayersEnds() {
    SceneMaterial material =
        material("", Fbx.object("LayeredTexture", 4, "L", "", ""), "4 3 DiffuseColor", "4 4");

    assertEquals(List.of("maps that form a loop or are more than 256"), material.unsupported);
  }

  @Test
  void placementScalesThenTurnsThenShifts() {
    TextureMap map =
        material(
                "",
                texture(
                    4,
                    "a.png",
                    "Scaling=2,3,1",
                    "Rotation=0,0,90",
                    "Translation=10,20,0",
                    "WrapModeV=1"),
                "4 3 DiffuseColor")
            .maps
            .get(0);

    assertEquals(new Vector2d(7, 22), map.transform.transformPosition(new Vector2d(1, 1)));
    assertEquals(
        List.of(TextureMap.Wrap.REPEAT, TextureMap.Wrap.CLAMP), List.of(map.wrapU, map.wrapV));
  }

  @Test
  void anImageEmbeddedOnceServesEveryTextureThatNamesIt() {
    String video =
        Fbx.object("Video", 5, "V", "Clip", "Filename: \"a.png\"\nContent: ,\n\"aGVs\", \"bG8=\"");

    assertEquals(
        "hello",
        new String(
            material("", texture(4, "a.png") + video, "4 3 DiffuseColor").maps.get(0).embedded,
            US_ASCII));
  }
}
