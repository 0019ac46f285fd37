package ogx.output.glb;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import ogx.appearance.Colours;
import ogx.cli.Cli;
import ogx.diagnostic.Diagnostics;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.image.Images;
import ogx.image.Pixels;
import ogx.material.Colour;
import ogx.material.MaterialScript;
import ogx.material.Pass;
import ogx.output.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaterialRoundTripTest {
  private static final ObjectMapper JSON = new ObjectMapper();

  @TempDir private Path folder;
  private final ObjectNode gltf = JSON.createObjectNode();
  private byte[] glb;

  /** Adds a material, and a triangle with UVs that uses it. */
  private ObjectNode material() {
    int index = gltf.withArray("/materials").size();
    ObjectNode primitive =
        gltf.withObject("/meshes/0").withArray("primitives").addObject().put("material", index);
    primitive.putObject("attributes").put("POSITION", 0).put("TEXCOORD_0", 1);
    return gltf.withArray("/materials").addObject().put("name", "m" + index);
  }

  private ObjectNode texture(int... pixels) {
    int index = gltf.withArray("/images").size();
    gltf.withArray("/images")
        .addObject()
        .put(
            "uri",
            "data:image/png;base64,"
                + Base64.getEncoder().encodeToString(Pixels.of(pixels.length, pixels).png()));
    gltf.withArray("/textures").addObject().put("source", index);
    return JSON.createObjectNode().put("index", index);
  }

  private JsonNode thereAndBack(String target) throws IOException {
    ByteBuffer data =
        ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN).putFloat(12, 1).putFloat(28, 1);
    gltf.setAll(
        (ObjectNode)
            JSON.readTree(
                """
            {"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
             "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                           {"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC2"}],
             "bufferViews": [{"buffer": 0, "byteLength": 36}],
             "buffers": [{"byteLength": 36, "uri": "data:application/gltf-buffer;base64,%s"}]}
            """
                    .formatted(Base64.getEncoder().encodeToString(data.array()))));
    Path source = Files.writeString(folder.resolve("a.gltf"), gltf.toString());
    Cli.ok("export", source, "--out-dir", folder.resolve("out"), "--target", target);
    return toGlb(folder.resolve("out/a.mesh"));
  }

  private JsonNode toGlb(Path mesh) throws IOException {
    assertEquals("", Cli.ok("convert", mesh, folder.resolve("back.glb")).err());
    glb = Files.readAllBytes(folder.resolve("back.glb"));
    return JSON.readTree(glb, 20, jsonLength());
  }

  private int jsonLength() {
    return ByteBuffer.wrap(glb).order(ByteOrder.LITTLE_ENDIAN).getInt(12);
  }

  private Pixels pixels(JsonNode file, String texture) throws IOException {
    JsonNode image =
        file.at("/images/" + file.at("/textures/" + file.at(texture + "/index") + "/source"));
    JsonNode view = file.at("/bufferViews/" + image.get("bufferView"));
    int start = 28 + jsonLength() + view.get("byteOffset").asInt();
    return Images.decode(
        "", Arrays.copyOfRange(glb, start, start + view.get("byteLength").asInt()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"default", "ogre14", "ogre1.7"})
  void aGltfKeepsItsFactorsWithinOnePercent(String target) throws IOException {
    var random = new Random(13);
    double[] edges = {0, 0.03, 0.2, 0.5, 0.97, 1};
    ObjectNode paint = texture(0x80FF8000);
    for (int i = 0; i < 72; i++) {
      ObjectNode material = material().put("alphaMode", i % 2 == 0 ? "BLEND" : "MASK");
      material.put("alphaCutoff", 0.4 + 0.6 * random.nextDouble());
      ObjectNode pbr = material.putObject("pbrMetallicRoughness");
      pbr.put("metallicFactor", edges[i % 6]).put("roughnessFactor", edges[i / 6 % 6]);
      random.doubles(4).forEach(pbr.putArray("baseColorFactor")::add);
      random.doubles(3).forEach(material.putArray("emissiveFactor")::add);
      if (i >= 36) {
        pbr.set("baseColorTexture", paint);
      }
    }

    JsonNode back = thereAndBack(target).get("materials");

    String pbr = "/pbrMetallicRoughness/";
    for (int i = 0; i < 72; i++) {
      JsonNode before = gltf.at("/materials/" + i);
      JsonNode after = back.get(i);
      assertEquals(before.get("alphaMode"), after.get("alphaMode"));
      assertFalse(after.has("emissiveTexture"));
      for (String factor :
          List.of(
              pbr + "metallicFactor",
              pbr + "roughnessFactor",
              pbr + "baseColorFactor/0",
              pbr + "baseColorFactor/1",
              pbr + "baseColorFactor/2",
              pbr + "baseColorFactor/3",
              "/emissiveFactor/0",
              "/emissiveFactor/1",
              "/emissiveFactor/2",
              i % 2 == 0 ? pbr + "metallicFactor" : "/alphaCutoff")) {
        double wanted = before.at(factor).asDouble();
        assertEquals(wanted, after.at(factor).asDouble(-1), 0.01 * wanted, i + factor);
      }
    }
  }

  @Test
  void mapsComeBackInTheirRoles() throws IOException {
    ObjectNode material = material();
    material
        .withObject("/pbrMetallicRoughness")
        .put("metallicFactor", 0.5)
        .set("metallicRoughnessTexture", texture(0xFF112233));
    material.set("occlusionTexture", texture(0xFF00FFFF).put("strength", 0.5));
    material.set("normalTexture", texture(0xFF8080FF));

    JsonNode back = thereAndBack("default");

    assertEquals(0.5, back.at("/materials/0/pbrMetallicRoughness/metallicFactor").asDouble());
    assertEquals(
        0xFF112233,
        pixels(back, "/materials/0/pbrMetallicRoughness/metallicRoughnessTexture").at(0, 0));
    assertEquals(0xFF808080, pixels(back, "/materials/0/occlusionTexture").at(0, 0));
    assertEquals(0xFF8080FF, pixels(back, "/materials/0/normalTexture").at(0, 0));
    assertTrue(back.at("/materials/0/pbrMetallicRoughness/baseColorTexture").isMissingNode());
  }

  @Test
  void anUnlitColourStaysUnlit() throws IOException {
    ObjectNode material = material();
    material.withObject("/extensions/KHR_materials_unlit");
    material.withArray("/pbrMetallicRoughness/baseColorFactor").add(0.25).add(1).add(0).add(1);

    JsonNode back = thereAndBack("default").at("/materials/0");

    assertTrue(back.get("extensions").has("KHR_materials_unlit"));
    assertEquals(0.25, back.at("/pbrMetallicRoughness/baseColorFactor/0").asDouble(), 1e-5);
  }

  @Test
  void ourOwnOpacityAndSpecularUnitsAreNoOcclusion() throws IOException {
    Files.write(folder.resolve("red.png"), Pixels.of(1, 0xFFFF0000).png());
    Files.write(folder.resolve("veil.png"), Pixels.of(2, 0xFF404040, 0xFFFFFFFF).png());
    Files.writeString(
        folder.resolve("a.mtl"), "newmtl m\nmap_Kd red.png\nmap_d veil.png\nmap_Ks veil.png\n");
    Path obj =
        Files.writeString(
            folder.resolve("a.obj"),
            "mtllib a.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nusemtl m\nf 1/1 2/1 3/1\n");
    Cli.ok("export", obj, "--out-dir", folder.resolve("out"));

    JsonNode back = toGlb(folder.resolve("out/a.mesh"));

    Pixels colour = pixels(back, "/materials/0/pbrMetallicRoughness/baseColorTexture");
    assertEquals(List.of(0x40FF0000, 0xFFFF0000), List.of(colour.at(0, 0), colour.at(1, 0)));
    assertTrue(
        back.at("/materials/0/extensions/KHR_materials_specular").has("specularColorTexture"));
    assertFalse(back.at("/materials/0").has("occlusionTexture"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "specular 0.75 0.75 0.5 20",
        "specular 0.2 0.3 0.4 0",
        "specular 0 0 0 1",
        "specular 1 1 1 128\ntexture_unit\n{\ntexture a.png\n}",
        ""
      })
  void anOgreMaterialKeepsItsColours(String rest) throws IOException {
    var shop = new Workshop(folder);
    shop.putImage("a.png");
    shop.put(
        "a.material",
        "material M\n{\ntechnique\n{\npass\n{\nambient 0.1 0.2 0.3\ndiffuse 0.9 0.5 0.02 0.6\nemissive 0.3 0 0.15\nscene_blend alpha_blend\n"
            + rest
            + "\n}\n}\n}\n");
    var diagnostics = new Diagnostics();
    Pass before =
        MaterialScript.read(folder.resolve("a.material"), diagnostics)
            .orElseThrow()
            .materials()
            .get(0)
            .techniques()
            .get(0)
            .passes()
            .get(0);

    Path file = shop.convert(Workshop.mesh(Workshop.triangle("M")), "a.glb");
    Pass after =
        Exporter.of(ExportOptions.defaults())
            .export(file, diagnostics)
            .orElseThrow()
            .materials()
            .materials()
            .get(0)
            .techniques()
            .get(0)
            .passes()
            .get(0);

    assertAlike(before.ambient(), after.ambient());
    assertAlike(before.diffuse(), after.diffuse());
    assertAlike(before.specular(), after.specular());
    assertAlike(before.emissive(), after.emissive());
    if (!Colours.isBlack(before.specular())) {
      assertEquals(before.shininess(), after.shininess());
    }
    assertEquals(before.textureUnits().size(), after.textureUnits().size());
    assertEquals(List.of(), diagnostics.all());
  }

  private static void assertAlike(Colour wanted, Colour got) {
    assertEquals(wanted.red(), got.red(), 1e-5);
    assertEquals(wanted.green(), got.green(), 1e-5);
    assertEquals(wanted.blue(), got.blue(), 1e-5);
    assertEquals(wanted.alpha(), got.alpha(), 1e-5);
  }
}
