package ogx.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import ogx.appearance.ColourSpace;
import ogx.image.Images;
import ogx.image.Pixels;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.Target;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.mesh.Semantic;
import ogx.scene.Layer;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import org.joml.Matrix3x2d;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Linear 0.214 is displayed as 0.5, which is level 128; and linear 0.5 as 0.735, or level 188. */
class AppearanceExportTest {
  private static final double HALF = 0.214041;

  private final Stage stage = new Stage();
  private final SceneMaterial hull = new SceneMaterial("hull");
  private final SceneMesh square = Stage.square(0);
  private Export export;

  @BeforeEach
  void describeAsGltfDoes() {
    hull.space = ColourSpace.LINEAR;
    hull.diffuse = new Vector3d(1);
    hull.tintsDiffuseMap = true;
    hull.metalRoughness = true;
    square.colourSpace = ColourSpace.LINEAR;
    stage.with(square, hull);
  }

  private TextureMap map(Slot slot, String name, int... pixels) {
    var map = new TextureMap(slot, name);
    map.embedded = Pixels.of(pixels.length, pixels).png();
    hull.maps.add(map);
    return map;
  }

  private void paint(double... rgba) {
    square.colours = new Layer(4, rgba, new int[4]);
  }

  private Pass pass(Target target) {
    stage.options = stage.options.withTarget(target);
    export = stage.export();
    return export.materials().materials().get(0).techniques().get(0).passes().get(0);
  }

  private String script(Target target) {
    pass(target);
    return export.materials().toString().replaceAll("\\s+", " ");
  }

  private int pixel(String name, int x) throws IOException {
    ByteBuffer content = export.images().get(name);
    byte[] bytes = new byte[content.remaining()];
    content.get(bytes);
    return Images.decode(name, bytes).at(x, 0);
  }

  private float[] vertices(Semantic semantic) {
    return export.mesh().geometries().get(0).find(semantic).orElseThrow().toFloats();
  }

  private static List<String> names(Pass pass) {
    return pass.textureUnits().stream().map(TextureUnit::name).toList();
  }

  @Test
  void linearColoursAreWrittenAsDisplayedAndAlphaStays() {
    hull.diffuse = new Vector3d(HALF, 1, 0);
    hull.opacity = HALF;
    assertEquals(new Colour(0.5f, 1, 0, 0.214041f), pass(Target.DEFAULT).diffuse());

    paint(HALF, 1, 0, 0.2);
    pass(Target.DEFAULT);
    assertArrayEquals(
        new float[] {0.5f, 1, 0, 0.2f}, Arrays.copyOf(vertices(Semantic.DIFFUSE), 4), 0.003f);
  }

  @Test
  void occlusionBecomesAGreyImageOfItsRedAndItsStrength() throws IOException {
    map(Slot.OCCLUSION, "packed.png", 0xFF00FF40, 0xFFFF0000).strength = 0.5;

    assertEquals(List.of("light"), names(pass(Target.DEFAULT)));
    assertEquals(0xFFBCBCBC, pixel("packed_occlusion.png", 0));
    assertEquals(0xFFFFFFFF, pixel("packed_occlusion.png", 1));
  }

  @Test
  void aGlowIsAddedOverTheTextureAndItsTintIsBaked() throws IOException {
    map(Slot.DIFFUSE, "paint.png", 0xFF000000);
    hull.emissive = new Vector3d(HALF, 0, 1);
    assertTrue(script(Target.DEFAULT).contains("colour_op_ex add src_manual src_current 0.5 0 1"));
    assertEquals(Colour.BLACK, pass(Target.DEFAULT).emissive());

    map(Slot.EMISSIVE, "lamp.png", 0xFFFFFF40);
    assertEquals(List.of("diffuse", "emissive"), names(pass(Target.DEFAULT)));
    assertEquals(0x0040, pixel("lamp_emissive.png", 0) & 0xFFFF);
    assertEquals(127.5, Pixels.red(pixel("lamp_emissive.png", 0)), 0.5);
  }

  @Test
  void maxsSelfIlluminationShinesThroughTheTexture() {
    hull.space = ColourSpace.DISPLAY;
    hull.selfIllumination = 0.25;
    map(Slot.DIFFUSE, "paint.png", 0xFF000000);

    assertEquals(List.of("diffuse"), names(pass(Target.DEFAULT)));
    assertEquals(Colour.of(0.25f, 0.25f, 0.25f), pass(Target.DEFAULT).emissive());
  }

  @Test
  void aGreyOpacityMapGetsAnImageOfItsOwn() throws IOException {
    byte[] grey = map(Slot.DIFFUSE, "grey.png", 0xFF404040).embedded;
    map(Slot.OPACITY, "grey.png", 0).embedded = grey;

    assertEquals(Blend.ALPHA_BLEND, pass(Target.DEFAULT).blend());
    assertEquals(Set.of("grey.png", "grey_opacity.png"), export.images().keySet());
    assertEquals(0x40FFFFFF, pixel("grey_opacity.png", 0));
  }

  @Test
  void aColourImageWithoutAlphaThatIsLinkedToOpacityIsOpaque() {
    byte[] red = map(Slot.DIFFUSE, "red.png", 0xFFFF0000).embedded;
    map(Slot.OPACITY, "red.png", 0).embedded = red;

    assertEquals(Blend.REPLACE, pass(Target.DEFAULT).blend());
  }

  @Test
  void ogre14GetsFactorsInItsMapAndWhiteAmbient() throws IOException {
    hull.diffuse = new Vector3d(HALF);
    hull.roughness = 0.5;
    hull.metalness = 0;
    map(Slot.METAL_ROUGHNESS, "mr.png", 0xFF00C8FF);

    assertTrue(script(Target.OGRE_14).contains("metal_roughness texture mr_metal_roughness.png"));
    assertEquals(0xFF006400, pixel("mr_metal_roughness.png", 0));
    assertEquals(Colour.WHITE, pass(Target.OGRE_14).ambient());
  }

  @Test
  void ogre14GetsTheBaseColourOnceBesideVertexColours() {
    hull.diffuse = new Vector3d(HALF);
    paint(1, 0, 0, 1);

    assertTrue(script(Target.OGRE_14).contains("modulate src_manual src_current 0.5 0.5 0.5"));
    assertEquals(Colour.WHITE, pass(Target.OGRE_14).diffuse());
  }

  @Test
  void aBlackSurfaceGlowsInOgre14() {
    hull.diffuse = new Vector3d();
    hull.emissive = new Vector3d(1, 0, 0);

    String script = script(Target.OGRE_14);
    assertTrue(script.contains("add src_manual src_current 1 0 0"), script);
    assertTrue(script.contains("texturing_stage late_add_blend"), script);
  }

  @Test
  void aNormalMapsTransformMovesIntoTheUvsAndTheColourMapKeepsTheRest() {
    map(Slot.NORMAL, "bumps.png", 0xFF8080FF).transform = new Matrix3x2d().scale(2, 1);
    map(Slot.DIFFUSE, "paint.png", 0xFFFF0000).transform = new Matrix3x2d().scale(8, 1);

    for (Target target : List.of(Target.DEFAULT, Target.OGRE_14)) {
      assertEquals(
          new UvTransform(4, 0, 0, 0, 1, 0), pass(target).textureUnits().get(0).transform());
      assertArrayEquals(new float[] {0, 1, 2, 1, 2, 0, 0, 0}, vertices(Semantic.TEXCOORD));
      assertEquals(List.of(), stage.diagnostics.all());
    }
    map(Slot.METAL_ROUGHNESS, "mr.png", 0xFFFFFFFF);
    pass(Target.OGRE_14);
    stage.assertSaid("not-expressible", "the transform of `bumps.png`");
  }

  @Test
  void aNormalMapsScaleIsBaked() throws IOException {
    map(Slot.NORMAL, "bumps.png", 0xFFDA80DA).strength = 0;

    assertTrue(script(Target.DEFAULT).contains("normal_map bumps_normal.png"));
    assertEquals(0xFF8080FF, pixel("bumps_normal.png", 0));
  }

  @Test
  void jmeGetsColourAndOpacityInItsVertices() {
    hull.diffuse = new Vector3d(HALF, 1, 1);
    hull.opacity = 0.5;
    paint(1, HALF, 1, 0.8);

    assertEquals(List.of(), pass(Target.JME).textureUnits());
    assertArrayEquals(
        new float[] {0.5f, 0.5f, 1, 0.4f}, Arrays.copyOf(vertices(Semantic.DIFFUSE), 4), 0.003f);
  }

  @Test
  void jmeGetsAMasksCutoffInItsImage() throws IOException {
    hull.alpha = SceneMaterial.Alpha.MASK;
    hull.alphaCutoff = 0.25;
    hull.opacity = 0.5;
    map(Slot.DIFFUSE, "leaf.png", 0x7F00FF00, 0x8000FF00);

    assertEquals(Colour.WHITE, pass(Target.JME).diffuse());
    assertEquals(
        List.of(0x0000FF00, 0xFF00FF00),
        List.of(pixel("leaf_mask.png", 0), pixel("leaf_mask.png", 1)));
  }

  @Test
  void anImageThatCannotBeConvertedIsAWarning() {
    map(Slot.DIFFUSE, "paint.png", 0).embedded = "\253KTX 20\273\r\n\32\n".getBytes(ISO_8859_1);

    assertTrue(script(Target.DEFAULT).contains("texture paint.ktx2"));
    stage.assertSaid("image-not-converted", "cannot load `paint.ktx2`");
  }

  @Test
  void anEmbeddedImageWithoutANameIsNamedForItsMaterialAndRole() {
    map(Slot.DIFFUSE, "7.png", 0xFFFF0000).nameless = true;
    map(Slot.OCCLUSION, "8.png", 0xFFFF0000).nameless = true;

    assertFalse(script(Target.DEFAULT).contains("7"));
    assertEquals(Set.of("hull_diffuse.png", "hull_occlusion.png"), export.images().keySet());
  }

  @Test
  void qtangentsNeedAShader() {
    stage.options = stage.options.withQtangents(true);
    stage.export();
    stage.assertSaid("not-expressible", "no shader of Ogre 1.x reads qtangents");
  }
}
