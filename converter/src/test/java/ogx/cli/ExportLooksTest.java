package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Geometry;
import com.jme3.scene.Spatial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.image.Images;
import ogx.image.Pixels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportLooksTest {
  private static final Path CASES = Path.of("testdata/cases");

  @TempDir Path out;

  private Pixels image(String name) throws IOException {
    return Images.decode(name, Files.readAllBytes(out.resolve(name)));
  }

  private List<Geometry> loadInJme(String model) {
    var assets = new DesktopAssetManager(true);
    assets.registerLocator(out.toString(), FileLocator.class);
    var found = new ArrayList<Geometry>();
    Spatial root = assets.loadModel(model);
    root.depthFirstTraversal(
        spatial -> {
          if (spatial instanceof Geometry geometry) {
            found.add(geometry);
          }
        });
    return found;
  }

  @Test
  void aWebpImageBecomesAPng() throws IOException {
    Cli.Result result = Cli.ok("export", CASES.resolve("webp-image.glb"), "--out-dir", out);

    assertFalse(result.err().contains("warning"), result.err());
    assertTrue(
        Files.readString(out.resolve("webp-image.material"))
            .contains("texture colour_tex_diffuse.png"));
    assertEquals(
        "image/png",
        Images.forWeb("", Files.readAllBytes(out.resolve("colour_tex_diffuse.png"))).mediaType());
    // As libwebp decodes it, but for rounding.
    int pixel = image("colour_tex_diffuse.png").at(0, 0);
    assertEquals(200, Pixels.red(pixel), 1);
    assertEquals(100, Pixels.green(pixel), 1);
    assertEquals(43, Pixels.blue(pixel), 1);
  }

  @Test
  void aMetalFactorOfZeroIsInTheMapThatOgre14Gets() throws IOException {
    Cli.ok(
        "export", CASES.resolve("metal-factor-zero.gltf"), "--out-dir", out, "--target", "ogre14");

    Matcher map =
        Pattern.compile("metal_roughness texture (\\S+)")
            .matcher(Files.readString(out.resolve("metal-factor-zero.material")));
    assertTrue(map.find());
    assertEquals(0, Pixels.blue(image(map.group(1)).at(0, 0)));
    assertTrue(Pixels.green(image(map.group(1)).at(0, 0)) > 0);
  }

  @Test
  void jmeLoadsAModelThatHadPoints() {
    Cli.Result result =
        Cli.ok(
            "export", CASES.resolve("points-and-quad.gltf"), "--out-dir", out, "--target", "jme");

    assertTrue(
        result.err().matches("(?s).*warning: the points of .* are left out.*"), result.err());
    assertEquals(
        List.of(2),
        loadInJme("points-and-quad.mesh.xml").stream().map(Geometry::getTriangleCount).toList());
  }

  @Test
  void jmeFindsTheMaterialsOfEachMeshOfAScene() {
    Cli.ok(
        "export",
        "testdata/worm.fbx",
        "testdata/crate.fbx",
        "--out-dir",
        out,
        "--target",
        "jme",
        "--per-node",
        "--static");

    for (String scene : List.of("worm.scene", "crate.scene")) {
      List<Geometry> parts = loadInJme(scene);
      assertFalse(parts.isEmpty());
      parts.forEach(
          part -> assertEquals("Phong Lighting", part.getMaterial().getMaterialDef().getName()));
    }
    assertEquals(0, Cli.run("check", out, "--target", "jme", "--strict").status());
  }

  @Test
  void dracoCompressionChangesNeitherColoursNorTheNamesOfImages(@TempDir Path in)
      throws IOException {
    var json = new ObjectMapper();
    var gltf = (ObjectNode) json.readTree(Files.readString(Path.of("testdata/scenes/draco.gltf")));
    gltf.withObject("/meshes/0/primitives/0").put("material", 0);
    String black = Base64.getEncoder().encodeToString(Pixels.of(1, 0xFF000000).png());
    gltf.setAll(
        (ObjectNode)
            json.readTree(
                """
            {"images": [{"uri": "data:image/png;base64,%s"}], "textures": [{"source": 0}],
             "materials": [{"name": "hull", "occlusionTexture": {"index": 0, "strength": 0.5},
               "pbrMetallicRoughness": {"baseColorFactor": [0.214041, 1, 1, 1]}}]}
            """
                    .formatted(black)));

    Cli.ok("export", Files.writeString(in.resolve("a.gltf"), gltf.toString()), "--out-dir", out);

    assertTrue(Files.readString(out.resolve("a.material")).contains("diffuse 0.5 1 1"));
    assertEquals(0xFFBCBCBC, image("hull_occlusion.png").at(0, 0));
  }
}
