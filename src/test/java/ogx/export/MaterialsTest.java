package ogx.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Pass;
import ogx.material.Target;
import ogx.material.TextureUnit;
import ogx.material.UvTransform;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import ogx.scene.TextureMap.Slot;
import org.joml.Matrix3x2d;
import org.joml.Vector2d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MaterialsTest {
  private final Stage stage = new Stage();
  private final SceneMaterial wood = new SceneMaterial("wood");
  private final Diagnostics diagnostics = new Diagnostics();
  @TempDir Path folder;

  private TextureMap map(Slot slot, String path, int channel) {
    var map = new TextureMap(slot, path);
    map.uvChannel = channel;
    wood.maps.add(map);
    return map;
  }

  private static List<Pass> passes(Export export) {
    return export.materials().materials().stream()
        .map(material -> material.techniques().get(0).passes().get(0))
        .toList();
  }

  private static List<Integer> sets(Pass pass) {
    return pass.textureUnits().stream().map(TextureUnit::texCoordSet).toList();
  }

  private Export exportCase(String name) throws IOException {
    return Exporter.of(ExportOptions.defaults())
        .export(Path.of("testdata/cases", name), diagnostics)
        .orElseThrow();
  }

  private void write(String path, int content) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.write(folder.resolve(path), new byte[] {(byte) content});
  }

  private static ByteBuffer bytes(int content) {
    return ByteBuffer.wrap(new byte[] {(byte) content});
  }

  @Test
  void aDecalOnMapChannelTwoUsesTheSecondSet() throws IOException {
    Export export = exportCase("second-uv-set.fbx");

    assertTrue(export.mesh().geometries().get(0).find(Semantic.TEXCOORD, 1).isPresent());
    assertEquals("decal.png", passes(export).get(0).textureUnits().get(0).texture().orElseThrow());
    assertEquals(List.of(1), sets(passes(export).get(0)));
    assertEquals("missing-texture", diagnostics.all().get(0).code());
  }

  @Test
  void clashingNamesKeepTheirOwnColours() throws IOException {
    Export export = exportCase("clashing-material-names.fbx");

    assertEquals(
        List.of("Material_#1", "Material_#1_2", "Old_Wood", "Old_Wood_2"),
        export.mesh().subMeshes().stream().map(SubMesh::material).toList());
    assertEquals(
        List.of(Colour.of(1, 0, 0), Colour.of(0, 1, 0), Colour.of(0, 0, 1), Colour.of(1, 1, 0)),
        passes(export).stream().map(Pass::diffuse).toList());
    assertEquals(4, diagnostics.all().size());
  }

  @Test
  void oneMaterialIsRightOnMeshesWhoseSetsDiffer() {
    map(Slot.DIFFUSE, "a.png", 0);
    map(Slot.LIGHT, "b.png", 2);
    Export export =
        stage
            .with(Stage.square(2, 0), wood)
            .with(Stage.square(0, 1, 2), wood)
            .with(Stage.square(0), wood)
            .export();

    assertEquals(
        List.of(List.of(0, 1), List.of(0, 2), List.of(0, 0)),
        passes(export).stream().map(MaterialsTest::sets).toList());
    assertEquals(
        List.of("wood", "wood_2", "wood_3"),
        export.mesh().subMeshes().stream().map(SubMesh::material).toList());
    stage.assertSaid("uv-set-fallback", "map channel 3, which `object2` lacks");
  }

  @Test
  void aNinthUvSetThatAMapUsesIsKept() {
    map(Slot.DIFFUSE, "a.png", 8);

    assertEquals(
        List.of(7),
        sets(
            passes(stage.with(Stage.square(IntStream.range(0, 9).toArray()), wood).export())
                .get(0)));
    stage.assertSaid("uv-sets-dropped", "9 UV sets");
  }

  @Test
  void aMapsTransformReachesTheSameTexelWithVFlipped() {
    TextureMap map = map(Slot.DIFFUSE, "a.png", 0);
    map.wrapV = TextureMap.Wrap.MIRROR;
    stage.with(Stage.square(0), wood);
    for (double angle : new double[] {0, 0.4}) {
      map.transform = new Matrix3x2d().translate(0.1, 0.2).rotate(angle).scale(3, -2);
      TextureUnit unit = passes(stage.export()).get(0).textureUnits().get(0);
      UvTransform ours = unit.transform();
      Vector2d texel = map.transform.transformPosition(new Vector2d(0.3, 0.9));

      assertEquals(texel.x, ours.uu() * 0.3 + ours.uv() * 0.1 + ours.uOffset(), 1e-6);
      assertEquals(1 - texel.y, ours.vu() * 0.3 + ours.vv() * 0.1 + ours.vOffset(), 1e-6);
      assertEquals(TextureUnit.AddressMode.MIRROR, unit.addressModeV());
    }
  }

  @Test
  void glassBlendsAndLeavesAreCutOut() {
    wood.opacity = 0.25;
    wood.twoSided = true;
    wood.unsupported.add("reflection map sky.png");
    Pass glass = passes(stage.with(Stage.square(), wood).export()).get(0);
    assertEquals(
        List.of(0.25f, Blend.ALPHA_BLEND, false, Pass.Culling.NONE),
        List.of(glass.diffuse().alpha(), glass.blend(), glass.depthWrite(), glass.culling()));
    stage.assertSaid("not-expressible", "sky.png");

    wood.alpha = SceneMaterial.Alpha.MASK;
    Pass leaf = passes(stage.export()).get(0);
    assertEquals(
        List.of(128, Blend.REPLACE), List.of(leaf.alphaRejection().reference(), leaf.blend()));
  }

  @Test
  void eachTargetGetsTheFormOfNormalMapThatItLoads() {
    map(Slot.NORMAL, "bumps.png", 0);
    wood.metalRoughness = true;
    wood.roughness = 0.25;
    stage.with(Stage.square(0), wood);
    Map<Target, String> forms =
        Map.of(
            Target.DEFAULT,
            "lighting_stage normal_map bumps.png",
            Target.OGRE_14,
            "normal_map tangent_space",
            Target.OGRE_1_7,
            "colour_op_ex source1",
            Target.JME,
            "diffuse 0.8");
    forms.forEach(
        (target, form) -> {
          stage.options = stage.options.withTarget(target);
          String script = stage.export().materials().toString();
          assertTrue(script.contains(form), script);
          assertEquals(
              target == Target.OGRE_14,
              script.contains("metal_roughness") && script.contains("specular 0.25 0 0"));
        });
  }

  @Test
  void imagesAreFoundByTheTailOfTheirPathInAnyCaseAndTwoOfOneNameStayTwo() throws IOException {
    write("scene/oak/wood.png", 1);
    write("scene/pine/WOOD.PNG", 2);
    write("library/deep/down/glow.tga", 3);
    map(Slot.DIFFUSE, "C:\\maps\\oak\\wood.png", 0);
    map(Slot.LIGHT, "C:\\maps\\Pine\\wood.png", 0);
    map(Slot.EMISSIVE, "/home/artist/glow.tga", 0);
    map(Slot.SPECULAR, "..\\..\\shine.jpg", 0).embedded = new byte[] {4};
    stage.file = folder.resolve("scene/stage.fbx");
    stage.options = stage.options.withResources(List.of(folder.resolve("library")));

    assertEquals(
        Map.of(
            "wood.png",
            bytes(1),
            "wood_2.png",
            bytes(2),
            "glow.tga",
            bytes(3),
            "shine.jpg",
            bytes(4)),
        stage.with(Stage.square(0), wood).export().images());
  }

  @Test
  void onlyImagesAreCopied() throws IOException {
    write("notes.txt", 1);
    Files.createSymbolicLink(folder.resolve("link.png"), folder.resolve("notes.txt"));
    map(Slot.DIFFUSE, "notes.txt", 0);
    map(Slot.LIGHT, "link.png", 0);
    map(Slot.EMISSIVE, "extra.material", 0).embedded = new byte[] {1};
    stage.file = folder.resolve("stage.fbx");
    Export export = stage.with(Stage.square(0), wood).export();

    assertTrue(export.images().isEmpty());
    assertFalse(export.materials().toString().contains("texture"));
    stage.assertSaid("not-an-image", "notes.txt");
  }
}
