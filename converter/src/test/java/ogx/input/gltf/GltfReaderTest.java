package ogx.input.gltf;

import static java.nio.charset.StandardCharsets.UTF_8;
import static ogx.input.gltf.GltfSource.BYTE;
import static ogx.input.gltf.GltfSource.FLOAT;
import static ogx.input.gltf.GltfSource.UNSIGNED_BYTE;
import static ogx.input.gltf.GltfSource.UNSIGNED_SHORT;
import static ogx.scene.Reading.assertShows;
import static ogx.scene.Reading.assertValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import ogx.input.assimp.AssimpReader;
import ogx.scene.Reading;
import ogx.scene.SceneMaterial;
import ogx.scene.SceneMesh;
import ogx.scene.TextureMap;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GltfReaderTest {
  private static final String STRIP = "'mode':5,'attributes':{'POSITION':0}";

  @TempDir Path folder;
  private final GltfSource source = new GltfSource();

  private Reading readFile(String json) {
    return Reading.of(new GltfReader(), folder.resolve("a.gltf"), json);
  }

  private Reading read(String rest) {
    return readFile(source.embedded(rest));
  }

  private static String shown(String primitive) {
    return "'nodes':[{'name':'n','mesh':0}],'meshes':[{'primitives':[{" + primitive + "}]}]";
  }

  private SceneMaterial material(String json) {
    return read(shown(STRIP + ",'material':0")
            + ",'materials':[{"
            + json
            + "}],'textures':[{'source':0,'sampler':0},{'source':1}],'samplers':[{'wrapS':33071,'wrapT':33648}],'images':[{'uri':'old%20oak+1.png'},{'uri':'data:image/jpeg;base64,AQID'}]")
        .material();
  }

  private String animation(String path, String interpolation, int output) {
    return ",'animations':[{'name':'Go','channels':[{'sampler':0,'target':{'node':0,'path':'"
        + path
        + "'}}],'samplers':[{'input':"
        + source.add("SCALAR", FLOAT, 0, 2)
        + ",'output':"
        + output
        + ",'interpolation':'"
        + interpolation
        + "'}]}]";
  }

  @Test
  void everyPrimitiveModeGivesTheSpecificationsFaces() {
    int[][] corners = {
      {0, 1, 2, 3},
      {0, 1, 2, 3},
      {0, 1, 1, 2, 2, 3, 3, 0},
      {0, 1, 1, 2, 2, 3},
      {0, 1, 2},
      {0, 1, 2, 1, 3, 2},
      {1, 2, 0, 2, 3, 0}
    };
    int[] faces = {4, 2, 4, 3, 1, 2, 2};
    for (int mode = 0; mode < faces.length; mode++) {
      SceneMesh mesh = read(shown("'attributes':{'POSITION':0},'mode':" + mode)).mesh();

      assertArrayEquals(corners[mode], mesh.corners);
      assertEquals(faces[mode], mesh.faceCount());
    }
  }

  @Test
  void quantisedStridedAndSparseAccessorsAreDecoded() {
    int uvs =
        source.accessor(
            "'type':'VEC2','componentType':5121,'normalized':true,'count':4,'byteOffset':1,'bufferView':"
                + source.view(
                    "'byteStride':4,",
                    UNSIGNED_BYTE,
                    9,
                    0,
                    0,
                    9,
                    9,
                    255,
                    51,
                    9,
                    9,
                    0,
                    0,
                    9,
                    9,
                    0,
                    0));
    int normals = source.add("VEC3", BYTE, 0, 0, 127, 0, -128, 0, 0, 0, 127, 0, 0, 127);
    int positions =
        source.accessor(
            "'type':'VEC3','componentType':5123,'count':4,'sparse':{'count':1,'indices':{'componentType':5121,'bufferView':"
                + source.view("", UNSIGNED_BYTE, 1)
                + "},'values':{'bufferView':"
                + source.view("", UNSIGNED_SHORT, 7, 8, 40000)
                + "}}");
    Reading reading =
        read(
            shown(
                "'mode':5,'attributes':{'POSITION':"
                    + positions
                    + ",'NORMAL':"
                    + normals
                    + ",'TEXCOORD_1':"
                    + uvs
                    + "}"));

    reading.assertCorner("n", 1, 7, 8, 40000);
    assertValue(reading.mesh().normals, 1, 0, -1, 0);
    assertValue(reading.mesh().uvSets.get(0).layer(), 1, 1, 0.8);
    assertEquals(1, reading.mesh().uvSets.get(0).channel());
  }

  @Test
  void textureTransformsWorkFromTheTopLeft() {
    TextureMap map =
        material(
                "'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'extensions':{'KHR_texture_transform':{'offset':[0,1],'rotation':1.5707963,'scale':[0.5,0.5],'texCoord':1}}}}")
            .maps
            .get(0);

    // The extension's own example, which shows the image's lower left quarter.
    assertShows(map, 0, 1, 0, 0);
    assertShows(map, 1, 1, 0, 0.5);
    assertShows(map, 0, 0, 0.5, 0);
    assertEquals(
        List.of("old oak+1.png", 1, TextureMap.Wrap.CLAMP, TextureMap.Wrap.MIRROR),
        List.of(map.path, map.uvChannel, map.wrapU, map.wrapV));
  }

  @Test
  void readsAlphaModesShadingModelsAndEmbeddedImages() {
    SceneMaterial leaf =
        material(
            "'alphaMode':'MASK','alphaCutoff':0.25,'doubleSided':true,'normalTexture':{'index':1}");
    SceneMaterial glossy =
        material(
            "'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[1,0,0,0.5]}}");

    assertEquals(
        List.of(SceneMaterial.Alpha.MASK, 0.25, true, "a_1.jpg"),
        List.of(leaf.alpha, leaf.alphaCutoff, leaf.twoSided, leaf.maps.get(0).path));
    assertArrayEquals(new byte[] {1, 2, 3}, leaf.maps.get(0).embedded);
    assertEquals(
        List.of(new Vector3d(1, 0, 0), 0.5, SceneMaterial.Alpha.OPAQUE),
        List.of(glossy.diffuse, glossy.opacity, glossy.alpha));
    assertFalse(glossy.metalRoughness);
    assertTrue(material("'extensions':{'KHR_materials_unlit':{}}").unlit);
  }

  @Test
  void eachInterpolationFollowsTheSpecification() {
    int rise = source.add("VEC3", FLOAT, 0, 0, 0, 0, 0, 8);
    Reading steps = read(shown(STRIP) + animation("translation", "STEP", rise));

    steps.assertCornerAt(1.9, "n", 0, 0, 0, 0);
    assertArrayEquals(new double[] {2}, steps.scene().takes().get(0).stepTimes());
    read(shown(STRIP) + animation("translation", "LINEAR", rise))
        .assertCornerAt(0.5, "n", 0, 0, 0, 2);
    // Halfway: the mean of the values, and 2 s × (leaving 6 - arriving 2) / 8.
    read(shown(STRIP)
            + animation(
                "translation",
                "CUBICSPLINE",
                source.add("VEC3", FLOAT, 9, 9, 9, 0, 0, 0, 0, 0, 6, 0, 0, 2, 0, 0, 8, 9, 9, 9)))
        .assertCornerAt(1, "n", 0, 0, 0, 5);
    // A third of a quarter turn, whose end is stored negated.
    read(shown(STRIP)
            + animation(
                "rotation",
                "LINEAR",
                source.add("VEC4", FLOAT, 0, 0, 0, 1, 0, 0, -0.70711, -0.70711)))
        .assertCornerAt(2 / 3.0, "n", 1, 0.866, 0.5, 0);
  }

  /** A square whose last vertex has a morph target, and half its weight on a joint that moved. */
  private String character() {
    int joints = source.add("VEC4", UNSIGNED_BYTE, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0);
    int weights = source.add("VEC4", FLOAT, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0.5, 0.5, 0, 0);
    int binds =
        source.add(
            "MAT4", FLOAT, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0,
            0, 0, 1, 0, 0, -1, 0, 1);
    int target = source.add("VEC3", FLOAT, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4);
    return "'nodes':[{'name':'n','mesh':0,'skin':0,'translation':[9,9,9]},{'translation':[2,1,0]},{'children':[1]}],'skins':[{'joints':[2,1],'inverseBindMatrices':"
        + binds
        + "}],"
        + "'meshes':[{'weights':[0.25],'extras':{'targetNames':['Smile']},'primitives':[{'mode':5,'attributes':{'POSITION':0,'JOINTS_0':"
        + joints
        + ",'WEIGHTS_0':"
        + weights
        + "},'targets':[{'POSITION':"
        + target
        + "}]}]}]"
        + animation("weights", "LINEAR", source.add("SCALAR", FLOAT, 0, 1));
  }

  @Test
  void aNodeHasTheExtrasOfItsMeshAndThoseOfTheSceneAreSaidToBeLost() {
    Reading reading =
        read(
            "'scenes':[{'nodes':[0],'extras':{'music':'a'}}],"
                + "'nodes':[{'name':'n','mesh':0,'extras':{'mass':2}}],"
                + "'meshes':[{'extras':{'mass':1,'sound':'wood','targetNames':[]},'primitives':[{"
                + STRIP
                + "}]}]");

    assertEquals(
        Map.of("mass", 2, "sound", "wood"), reading.scene().nodes().get(0).details().properties);
    assertTrue(reading.only("scene-data-dropped").message().contains("scene itself"));
  }

  @Test
  void aSkinIgnoresItsOwnNodeAndMorphsComeFirst() {
    Reading reading =
        Reading.of(new GltfReader(), folder.resolve("a.glb"), source.glb(character()));

    reading.assertCorner("n", 4, 2, 1, 1);
    reading.assertCornerAt(1.5, "n", 4, 2, 1, 3);
    assertEquals("Smile", reading.mesh().blendChannels.get(0).name());
  }

  @Test
  void assimpPosesTheSameCharacterAlike() {
    Reading reading =
        Reading.of(
            new AssimpReader(),
            folder.resolve("a.glb"),
            source.glb(character() + ",'scene':0,'scenes':[{'nodes':[0,2]}]"));

    reading.assertCornerAt(1.5, "n", 5, 2, 1, 3);
  }

  @Test
  void onlyTheDefaultSceneIsReadAndGpuInstancesAreCopies() {
    String copies = "'extensions':{'EXT_mesh_gpu_instancing':{'attributes':{'TRANSLATION':0}}}";
    Reading reading =
        read(
            "'scene':1,'scenes':[{'nodes':[0]},{'nodes':[1]}],'nodes':[{'mesh':0},{'mesh':0,'children':[],"
                + copies
                + "}],'meshes':[{'primitives':[{"
                + STRIP
                + "}]}]");

    assertEquals(
        List.of(0.0, 1.0, 0.0, 1.0),
        reading.instances().stream().map(copy -> copy.geometric().m30()).toList());
    reading.only("scene-data-dropped");
  }

  @Test
  void buffersComeFromLocalFilesOnly() throws IOException {
    Files.write(folder.resolve("my data.bin"), source.buffer());

    readFile(source.json("my%20data.bin", shown(STRIP))).assertCorner("n", 4, 1, 1, 0);
    readFile(source.json("gone.bin", shown(STRIP))).only("cannot-read");
    readFile(source.json("https://example.invalid/a.bin", shown(STRIP))).only("remote-reference");
  }

  @Test
  void aRequiredExtensionIsNamedAndRefusedUnlessItOnlyShades() {
    Reading packed = read(shown(STRIP) + ",'extensionsRequired':['ACME_packing']");

    assertTrue(packed.only("unsupported-extension").message().contains("ACME_packing"));
    assertTrue(packed.result().isEmpty());
    assertEquals(
        2, read(shown(STRIP) + ",'extensionsRequired':['KHR_materials_sheen']").mesh().faceCount());
  }

  @Test
  void harmlessBreachesOfTheSchemaAreRead() {
    int empty =
        source.accessor(
            "'type':'SCALAR','componentType':5123,'count':0,'bufferView':0,'max':[NaN]");
    Reading reading =
        read(
            "'nodes':[{'name':'n','mesh':0,'rotation':[0,0,1.0000001,0],'children':[]}],'images':[{'uri':'a.webp','mimeType':'image/webp'}],'materials':[{'emissiveFactor':[2,0,0]}],"
                + "'meshes':[{'primitives':[{"
                + STRIP
                + ",'material':0},{"
                + STRIP
                + ",'indices':"
                + empty
                + "}]}]");

    assertEquals("", reading.diagnostics().toString());
    reading.assertCorner("n", 1, -1, 0, 0);
    assertEquals(2, reading.material().emissive.x());
  }

  @Test
  void anAnimationPointerIsDropped() {
    Reading reading = read(shown(STRIP) + animation("pointer", "LINEAR", 0));

    assertEquals(List.of(), reading.scene().takes());
    reading.only("scene-data-dropped");
  }

  @Test
  void dracoGoesThroughAssimp() throws IOException {
    SceneMesh mesh = readFile(Files.readString(Path.of("testdata/scenes/draco.gltf"))).mesh();

    assertEquals(2, mesh.faceCount());
    assertEquals(3, Arrays.stream(mesh.controlPoints).max().orElseThrow(), 1e-3);
  }

  @Test
  void badFilesAreRefused() {
    assertEquals(2, readFile("{\n,}").only("malformed").place().line());
    assertTrue(
        read(shown("'mode':9,'attributes':{'POSITION':0}"))
            .only("malformed")
            .message()
            .contains("mode"));
    read("'nodes':[{'children':[1]},{'children':[0]}]").only("malformed");
    read("'nodes':[{'mesh':3}]").only("index-out-of-range");
    read(shown(
            "'attributes':{'POSITION':"
                + source.accessor("'type':'VEC3','componentType':5126,'count':5,'bufferView':0")
                + "}"))
        .only("truncated");
    read(shown(
            "'attributes':{'POSITION':"
                + source.accessor("'type':'VEC3','componentType':5126,'count':99999999")
                + "}"))
        .only("limit-exceeded");
    readFile("{\"asset\":{\"version\":\"3.0\"}}").only("unsupported-version");
  }

  @Test
  void binaryVersion1GoesThroughAssimp() {
    byte[] json =
        ("{'asset':{'version':'1.0'},'extensionsUsed':['KHR_binary_glTF'],'scene':'s','scenes':{'s':{'nodes':['n']}},'nodes':{'n':{'meshes':['m'],'translation':[0,0,5]}},"
                + "'meshes':{'m':{'primitives':[{'mode':4,'attributes':{'POSITION':'a'}}]}},'accessors':{'a':{'bufferView':'v','byteOffset':0,'componentType':5126,'count':3,'type':'VEC3'}},"
                + "'images':{'i':{'extensions':{'KHR_binary_glTF':{'bufferView':'cut'}}}},"
                + "'bufferViews':{'cut':{'buffer':'binary_glTF','byteOffset':36,'byteLength':99},'v':{'buffer':'binary_glTF','byteOffset':0,'byteLength':36}},'buffers':{'binary_glTF':{'uri':'data:,'}}}")
            .replace('\'', '"')
            .getBytes(UTF_8);
    ByteBuffer file = ByteBuffer.allocate(20 + json.length + 48).order(ByteOrder.LITTLE_ENDIAN);
    file.put("glTF".getBytes(UTF_8))
        .putInt(1)
        .putInt(file.capacity())
        .putInt(json.length)
        .putInt(0)
        .put(json)
        .put(source.buffer());

    Reading reading = Reading.of(new GltfReader(), folder.resolve("a.glb"), file.array());

    reading.assertCorner("n", 1, 1, 0, 5);
    reading.only("scene-data-dropped");
  }

  @Test
  void damageIsReported() {
    Reading.assertSurvivesDamage(
        new GltfReader(), folder.resolve("a.glb"), source.glb(character()), 300);
  }
}
