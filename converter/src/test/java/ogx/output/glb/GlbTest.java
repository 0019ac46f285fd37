package ogx.output.glb;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.output.Workshop;
import ogx.scene.SceneMesh;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GlbTest {
  private Workshop shop;

  @BeforeEach
  void open(@TempDir Path folder) {
    shop = new Workshop(folder);
  }

  private JsonNode withPass(String pass, Geometry geometry) throws IOException {
    shop.put(
        "a.material",
        "material Wood\n{\ntechnique\n{\npass\n{\n" + pass.replace(";", "\n") + "\n}\n}\n}\n");
    return shop.json(Workshop.mesh(Workshop.triangle("Wood").withGeometry(geometry)));
  }

  @Test
  void aMaterialKeepsItsColourAlphaAndSidesAndEmbedsItsImage() throws IOException {
    shop.putImage("media/deep/WOOD.png");

    JsonNode gltf =
        withPass(
            "diffuse 1 0.5 0 0.25; scene_blend alpha_blend; cull_hardware none; texture_unit; {; texture wood.png; tex_address_mode clamp; scale 0.5 0.25; }",
            Workshop.TRIANGLE);

    JsonNode material = gltf.at("/materials/0");
    assertEquals(List.of(), shop.codes());
    assertEquals(
        "[1,0.21404114,0,0.25]", material.at("/pbrMetallicRoughness/baseColorFactor").toString());
    assertEquals("BLEND", material.get("alphaMode").asText());
    assertTrue(material.get("doubleSided").asBoolean());
    // Ogre's scale is the image's size, about its centre.
    assertEquals(
        "{\"offset\":[-0.5,-1.5],\"rotation\":0,\"scale\":[2,4]}",
        material
            .at("/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform")
            .toString());
    assertEquals(33071, gltf.at("/samplers/0/wrapS").asInt());
    assertEquals("image/png", gltf.at("/images/0/mimeType").asText());
  }

  @Test
  void sparseUvSetsAreRenumberedInTheMeshAndTheMaterialTogether() throws IOException {
    shop.putImage("a.png");
    Geometry geometry =
        Workshop.TRIANGLE.with(
            Attribute.of(Semantic.TEXCOORD, 3, ElementType.FLOAT2, new float[6]));

    JsonNode gltf =
        withPass(
            "texture_unit; {; texture a.png; }; texture_unit; {; texture a.png; tex_coord_set 3; }; rtshader_system; {; lighting_stage normal_map a.png; }",
            geometry);

    assertTrue(gltf.at("/meshes/0/primitives/0/attributes").has("TEXCOORD_1"));
    assertEquals(1, gltf.at("/materials/0/occlusionTexture/texCoord").asInt());
    assertTrue(gltf.at("/materials/0").has("normalTexture"));
    // Occlusion is linear, so it needs an image of its own.
    assertEquals(2, gltf.get("images").size());
  }

  @Test
  void vertexColoursShowOnlyWhereOgreWouldShowThem() throws IOException {
    Geometry coloured =
        Workshop.TRIANGLE.with(
            Attribute.of(Semantic.DIFFUSE, 0, ElementType.COLOUR_ARGB, new float[12]));

    assertTrue(
        withPass("diffuse vertexcolour", coloured)
            .at("/meshes/0/primitives/0/attributes")
            .has("COLOR_0"));
    assertTrue(
        withPass("diffuse 1 0 0", coloured)
            .at("/meshes/0/primitives/0/attributes")
            .has("_DIFFUSE_0"));
  }

  @Test
  void whatIsMissingOrUnreadableIsAWarning() throws IOException {
    shop.put("broken.png", "not an image");

    JsonNode gltf =
        withPass(
            "texture_unit; {; texture broken.png; }; texture_unit; {; texture ../../absent.png; }",
            Workshop.TRIANGLE);

    assertEquals(List.of("companion-not-found", "companion-unusable"), shop.codes());
    assertFalse(gltf.has("images"));
  }

  @Test
  void aStripBecomesTrianglesAndANormalWithoutLengthIsReplaced() throws IOException {
    Geometry quad =
        Geometry.of(
            Attribute.of(
                Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0),
            Attribute.of(
                Semantic.NORMAL, 0, ElementType.FLOAT3, 0, 0, 2, 0, 0, 1, 0, 0, 1, 0, 0, 0));

    SceneMesh mesh =
        shop.scene(
                Workshop.mesh(
                    SubMesh.of("", quad, Indices.NONE).withOperation(Operation.TRIANGLE_STRIP)))
            .nodes()
            .get(0)
            .instances()
            .get(0)
            .mesh();

    assertEquals(2, mesh.faceCount());
    assertArrayEquals(new double[] {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 1, 0}, mesh.normals.values());
    assertEquals(List.of("lost-in-conversion"), shop.codes());
  }

  @Test
  void index65535NeedsThirtyTwoBits() throws IOException {
    Geometry many =
        Geometry.of(Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, new float[3 * 65536]));

    JsonNode gltf = shop.json(Workshop.mesh(SubMesh.of("", many, Indices.of(0, 1, 65535))));

    assertEquals(
        5125,
        gltf.get("accessors")
            .get(gltf.at("/meshes/0/primitives/0/indices").asInt())
            .get("componentType")
            .asInt());
  }

  @Test
  void aMeshThatDrawsNothingLeavesNoFile() throws IOException {
    assertFalse(Files.exists(shop.convert(Workshop.mesh(), "a.glb")));
    assertEquals(List.of("nothing-to-convert"), shop.codes());
  }
}
