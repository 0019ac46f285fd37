package ogx.cli;

import static ogx.cli.Media.TRIANGLE;
import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void open() {
    media = new Media(folder);
  }

  private Cli.Result check(Object... options) {
    return Cli.run(Stream.concat(Stream.of("check", folder), Stream.of(options)).toArray());
  }

  private List<String> codes(Object... options) {
    return Pattern.compile("\\[([a-z-]+)]\n")
        .matcher(check(options).err())
        .results()
        .map(found -> found.group(1))
        .toList();
  }

  private void assertSays(String words) {
    assertTrue(check().err().contains(words), check().err());
  }

  /** Writes a square PNG, whatever the name's ending. */
  static Path image(Path folder, String name, int side) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    ImageIO.write(new BufferedImage(side, side, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
    return file;
  }

  private static Mesh plain(Geometry geometry, int... indices) {
    return Mesh.of(List.of(SubMesh.of("BaseWhite", geometry, Indices.of(indices))));
  }

  private static Skeleton bones(int count, float x) {
    return Skeleton.of(
        IntStream.range(0, count)
            .mapToObj(
                handle ->
                    new Bone(
                        "b" + handle,
                        Bone.NO_PARENT,
                        new Vec3(x, 0, 0),
                        Quat.IDENTITY,
                        new Vec3(1, 1, 1)))
            .toList());
  }

  @Test
  void aSoundFolderHasNoFindings() throws IOException {
    media.text(
        "materials/a.material",
        material(
            "M",
            "texture_unit { texture a.png }; texture_unit { texture MadeInCode }; texture_unit { texture sky.jpg cubic; env_map cubic_reflection; tex_coord_set 3 }; texture_unit { anim_texture fire.png 2 1 }; texture_unit { content_type shadow; tex_coord_set 2 }"));
    for (String name :
        List.of(
            "a.png",
            "sky_fr.jpg",
            "sky_bk.jpg",
            "sky_lf.jpg",
            "sky_rt.jpg",
            "sky_up.jpg",
            "sky_dn.jpg",
            "fire_0.png")) {
      image(folder, "textures/" + name, 1);
    }
    try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("pack.zip")))) {
      zip.putNextEntry(new ZipEntry("fire_1.png"));
      zip.write(Files.readAllBytes(folder.resolve("textures/a.png")));
    }
    media.mesh("models/a.mesh", triangles("M"));

    Cli.Result result = check("--strict", "--target", "default");

    assertEquals("2 files checked: no problems\n", result.err() + result.out());
    assertEquals(0, result.status());
  }

  @Test
  void textShowsTheSourceLineAndACaret() throws IOException {
    Path script = media.text("a.material", material("M", "\tdifuse 1 0 0"));

    Cli.Result result = check();

    assertEquals(
        script
            + ":4:2: error: Ogre knows no property `difuse` in a `pass`, and skips it [unknown-property]\n  4 |     difuse 1 0 0\n    |     ^\n  hint: did you mean `diffuse`?\n",
        result.err());
    assertEquals(1, result.status());
  }

  @Test
  void theMissingSkeletonOfAMeshThatCompilesIsNamed() {
    Path binary = folder.resolve("a.mesh");
    Cli.ok("convert", "testdata/cases/missing-skeleton.mesh.xml", binary);

    for (Object file : List.of(binary, "testdata/cases/missing-skeleton.mesh.xml")) {
      Cli.Result result = Cli.run("check", file);
      assertEquals(1, result.status());
      assertTrue(
          result.err().contains("`not-here.skeleton` is not found")
              && result.err().contains("missing-skeleton"),
          result.err());
    }
  }

  @Test
  void brokenReferencesAreFound() throws IOException {
    media.text(
        "a.material",
        material(
            "Stone",
            "texture_unit { texture Wall.png }; texture_unit { texture flor.png }; fragment_program_ref Glow { }"));
    media.text("b.material", material("Stone", ""));
    image(folder, "wall.PNG", 1);
    image(folder, "floor.png", 1);
    media.mesh(
        "c.mesh",
        triangles("Stoen")
            .withLod(new Lod(Lod.DEFAULT_STRATEGY, List.of(new Lod.Manual(10, "far.mesh")))));

    assertEquals(
        List.of(
            "case-mismatch",
            "missing-texture",
            "undefined-reference",
            "duplicate-material",
            "undefined-material",
            "missing-lod-mesh"),
        codes());
    assertSays("`Wall.png` is spelled `wall.PNG`");
    assertSays("did you mean `floor.png`?");
    assertSays("did you mean `Stone`?");
  }

  @Test
  void aSingleFileIsCheckedAgainstItsNeighboursAndTheResources() throws IOException {
    media.text("models/near.material", material("Near", "not_checked 1"));
    media.text("elsewhere/deep/far.material", material("Far", ""));
    Path mesh = media.mesh("models/a.mesh", triangles("Near", "Far"));

    assertEquals(1, Cli.run("check", mesh).status());
    assertEquals("", Cli.ok("check", mesh, "--resources", folder.resolve("elsewhere")).err());
  }

  @Test
  void texturesMayBeNamedAndACompositorIsNotHeldToAMaterialsRules() throws IOException {
    Path script =
        media.text(
            "a/a.material",
            material("M", "texture_unit { texture a.png }")
                + "compositor C { technique { texture rt 64 64 PF_R8G8B8\ntarget_output { pass render_quad { material M } } } }");

    assertEquals(
        "1 file checked: no problems\n",
        Cli.ok("check", script, image(folder, "b/a.png", 1)).out());
  }

  @Test
  void aMeshMustHaveWhatItsMaterialSamples() throws IOException {
    media.text(
        "a.material",
        material(
                "M",
                "rtshader_system { lighting_stage normal_map a.png }; texture_unit { texture a.png; tex_coord_set 1 }")
            + material(
                "Shaded",
                "vertex_program_ref Ogre/Any { }; texture_unit { texture a.png; tex_coord_set 1 }"));
    image(folder, "a.png", 1);
    media.mesh("a.mesh.xml", triangles("M", "Shaded"));

    assertEquals(List.of("missing-tangents", "missing-uv-set"), codes());
    assertSays("uses tex_coord_set 1, but submesh 0 has only set 0");
  }

  @Test
  void faultyWeightsAreNamedByVertex() throws IOException {
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int bone = 0; bone < 5; bone++) {
      weights.add(1, bone, 0.2f);
    }
    weights.add(2, 7, 0.5f);
    media.mesh(
        "a.mesh",
        Mesh.of(
                List.of(
                    SubMesh.of("BaseWhite", TRIANGLE, Indices.of(0, 1, 2))
                        .withWeights(weights.build())))
            .withSkeletonLink("a.skeleton"));
    media.skeleton("a.skeleton", bones(5, 0));

    assertEquals(
        List.of("bone-out-of-range", "too-many-weights", "unweighted-vertices", "weight-sum"),
        codes());
    assertSays("bones up to 7 at vertex 2 of submesh 0, but `a.skeleton` has only 5");
    assertSays("more than 4 weights at vertex 1 of");
    assertSays("no bone weight at vertex 0 of");
    assertSays("vertex 2 come to 0.5");
  }

  @Test
  void faultyNumbersAreFound() throws IOException {
    media.mesh(
        "a.mesh",
        plain(
            TRIANGLE.with(
                Attribute.of(
                    Semantic.NORMAL, 0, ElementType.FLOAT3, 0, 0, 1, 0, 0, 0, Float.NaN, 0, 0)),
            0,
            1,
            2));
    media.mesh(
        "b.mesh",
        plain(
            Geometry.of(
                Attribute.of(
                    Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 1, 1, 2, 2, 2, 0, 1, 0)),
            0,
            1,
            3,
            0,
            1,
            2,
            3,
            3,
            1));
    media.mesh(
        "c.mesh",
        plain(TRIANGLE, 0, 1, 2)
            .withBounds(new Bounds(new Vec3(0, 0, 0), new Vec3(1, 0.5f, 0), 1)));
    media.skeleton("d.skeleton", bones(1, Float.POSITIVE_INFINITY));

    assertEquals(
        List.of(
            "not-a-number",
            "zero-normal",
            "degenerate-triangle",
            "bounds-too-small",
            "not-a-number"),
        codes());
    assertSays("triangles 1, 2 of submesh 0");
    assertSays("bounds miss vertex 2");
  }

  @Test
  void aTargetIsHeldToWhatItLoads() throws IOException {
    media.text("a.material", material("M", "rtshader_system { lighting_stage metal_roughness }"));
    media.mesh(
        "a.mesh",
        plain(
            TRIANGLE.with(Attribute.of(Semantic.TEXCOORD, 0, ElementType.HALF2, 0, 0, 1, 0, 0, 1)),
            0,
            1,
            2));
    String code = "unsupported-by-target";

    assertEquals(List.of(), codes());
    assertEquals(List.of(), codes("--target", "ogre14"));
    assertEquals(List.of(code, code), codes("--target", "default"));
    assertEquals(List.of(code, code, code), codes("--target", "ogre1.8"));
    assertEquals(List.of(code), codes("--target", "jme"));
  }

  @Test
  void strictAndIgnoreDecideTheStatus() throws IOException {
    media.mesh("a.mesh", plain(TRIANGLE, 0, 1, 1));

    assertEquals(0, check().status());
    assertEquals(1, check("--strict").status());
    assertEquals(0, check("--strict", "--ignore", "degenerate-triangle").status());
    assertEquals(2, check("--ignore", "degenerate").status());
  }

  @Test
  void machinesGetJsonSarifAndAnnotationsInWhichRepeatsAreCounted() throws IOException {
    Path script =
        media.text(
            "a, b.material",
            material("M", "texture_unit { texture 50%.png }; texture_unit { texture 50%.png }"));
    String message = "the texture `50%.png` is not found";
    String hint = "add the file, or name its folder with --resources";

    assertEquals(
        "{\"file\":\""
            + script
            + "\",\"line\":4,\"column\":24,\"offset\":null,\"severity\":\"error\",\"code\":\"missing-texture\",\"message\":\""
            + message
            + "\",\"hint\":\""
            + hint
            + "\",\"count\":2}\n",
        check("--json").out());
    assertEquals(
        "::error file="
            + folder
            + "/a%2C b.material,line=4,col=24,title=missing-texture::"
            + message.replace("%", "%25")
            + " (and 1 more like it); "
            + hint
            + "\n",
        check("--github").out());
    String sarif = check("--sarif").out();
    assertTrue(
        sarif.contains("\"version\":\"2.1.0\",\"runs\":[{\"tool\":{\"driver\":{\"name\":\"ogx\""),
        sarif);
    assertTrue(
        sarif.contains("a,%20b.material\"},\"region\":{\"startLine\":4,\"startColumn\":24}"),
        sarif);
  }

  @Test
  void oneBadFileStopsNothing() throws IOException {
    media.text("a.mesh", "junk");
    media.mesh("b.mesh", triangles("Gone"));

    assertEquals(List.of("unknown-format", "undefined-material"), codes());
  }
}
