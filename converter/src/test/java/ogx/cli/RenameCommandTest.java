package ogx.cli;

import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.TextureAlias;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenameCommandTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void open() {
    media = new Media(folder);
  }

  private Cli.Result rename(String kind, String from, String to) {
    return Cli.run("rename", kind, from, to, folder, "--write");
  }

  @ParameterizedTest
  @CsvSource({
    "material, a.material, material Old { }|material Heir : Old { }",
    "material, a.material, material Old { }|material M { set $m Old|technique { shadow_caster_material $m } }",
    "font, a.fontdef, Old|{|type image|}"
  })
  void aNameThatNeedsQuotesIsRefusedWhereOgreTakesNone(String kind, String file, String lines)
      throws IOException {
    String script = lines.replace('|', '\n');
    media.text(file, script);

    assertEquals(1, rename(kind, "Old", "Brand New").status());
    assertEquals(script, media.read(file));
    assertEquals(0, rename(kind, "Old", "New").status());
    assertEquals(script.replace("Old", "New"), media.read(file));
  }

  /** Writes a project in which each kind of name stands wherever it can. */
  private static void project(Media media, Map<String, String> renamed) throws IOException {
    String wood = renamed.getOrDefault("material", "Wood");
    String image = renamed.getOrDefault("texture", "wood.png");
    String far = renamed.getOrDefault("mesh", "far.mesh");
    String bones = renamed.getOrDefault("skeleton", "rig.skeleton");
    String program = renamed.getOrDefault("program", "Sway");
    media.text("images/" + image, "an image");
    media.text("a.program", "vertex_program " + program + " glsl\n{\n  source a.vert\n}\n");
    media.text(
        "a.material",
        ("// Wood, caf\uDCE9\n"
                + material(
                    '"' + wood + '"',
                    "vertex_program_ref "
                        + program
                        + " { }; texture_unit { texture images/"
                        + image
                        + " }")
                + "abstract material Base { technique { shadow_caster_material $caster } }\n"
                + "material Lit : Base { set $caster \""
                + wood
                + "\" }\n")
            .replace("\n", "\r\n"));
    media.text(
        "b.material", "import " + wood + " from a.material\nmaterial Old : " + wood + " { }");
    media.text("a.particle", "particle_system Wood\n{\n\tmaterial " + wood + "\n}\n");
    media.text(
        "a.scene",
        "<scene><nodes><node name='Wood'><entity meshFile='"
            + far
            + "' material=\""
            + wood
            + "\"/></node></nodes></scene>");
    Skeleton skeleton = Media.bone(1);
    media.skeleton(bones, skeleton);
    media.skeleton(bones + ".xml", skeleton);
    for (String form : List.of("", ".xml")) {
      media.skeleton(
          "lent.skeleton" + form, skeleton.withLinks(List.of(new AnimationLink(bones, 2))));
      media.mesh(far + form, triangles(wood));
    }
    Mesh plain = triangles("Other", wood);
    Mesh mesh =
        plain
            .withSubMeshes(
                List.of(
                    plain
                        .subMeshes()
                        .get(0)
                        .withTextureAliases(List.of(new TextureAlias("wood.png", image))),
                    plain.subMeshes().get(1)))
            .withSkeletonLink(bones)
            .withLod(new Lod(Lod.DEFAULT_STRATEGY, List.of(new Lod.Manual(10, far))));
    media.mesh("near.mesh", mesh);
    media.mesh("near.mesh.xml", mesh);
    media.mesh(
        "old.mesh",
        mesh.withStorage(
            MeshStorage.DEFAULT
                .withVersion(MeshVersion.V1_41)
                .withByteOrder(ByteOrder.BIG_ENDIAN)));
  }

  @ParameterizedTest
  @CsvSource({
    "material, Wood, Polished/Oak",
    "texture, wood.png, o.png",
    "mesh, far.mesh, distant.mesh",
    "skeleton, rig.skeleton, hero_rig.skeleton",
    "program, Sway, Wind"
  })
  void theProjectIsAsIfItHadBeenWrittenWithTheNewName(
      String kind, String from, String to, @TempDir Path other) throws IOException {
    project(media, Map.of());
    var expected = new Media(other);
    project(expected, Map.of(kind, to));

    assertEquals("", rename(kind, from, to).err());

    assertEquals(expected.snapshot(), media.snapshot());
  }

  @Test
  void withoutWriteItOnlyPrintsThePlan() throws IOException {
    Path script = media.text("a.material", material("Wood", ""));
    Path mesh = media.mesh("a.mesh.xml", triangles("Wood"));
    Map<Path, String> before = media.snapshot();

    List<String> plan = Cli.ok("rename", "material", "Wood", "Oak", folder).out().lines().toList();

    assertEquals(script + ":1:10: rename `Wood` to `Oak`", plan.get(0));
    assertTrue(
        plan.get(1).startsWith(mesh + ":") && plan.get(1).endsWith("use `Oak` instead of `Wood`"));
    assertEquals("this would change 2 files; add --write to do so", plan.get(2));
    assertEquals(before, media.snapshot());
  }

  @ParameterizedTest
  @CsvSource({
    "material, Wood, Old, name-taken",
    "material, Wood, Base, name-taken",
    "material, Wood, BaseWhite, name-taken",
    "skeleton, rig.skeleton, LENT.skeleton, name-taken",
    "material, Wod, Oak, no-such-name",
    "texture, wood.png, ../oak.png, unfit-name",
    "texture, wood.png, wood.jpg, unfit-name",
    "material, Wood, Old Wood, held-back"
  })
  void aNameThatCannotBeHadChangesNothing(String kind, String from, String to, String code)
      throws IOException {
    project(media, Map.of());
    Map<Path, String> before = media.snapshot();

    Cli.Result result = rename(kind, from, to);

    assertEquals(1, result.status());
    assertTrue(result.err().contains("[" + code + "]"), result.err());
    assertEquals(before, media.snapshot());
  }

  @Test
  void aUseInAZipOrAnUnreadFileOrOneThatWasNotNamedHoldsItBack() throws IOException {
    Map<Path, String> before = media.copyCase("dedupe-zip").snapshot();
    assertTrue(rename("material", "Other", "New").err().contains("inside a zip"));
    assertEquals(before, media.snapshot());

    Path mesh = media.mesh("a/a.mesh", triangles("Panel"));
    assertTrue(
        Cli.run("rename", "material", "Panel", "New", mesh, "--write")
            .err()
            .contains("was not named"));

    media.text("c.mesh", "version https://git-lfs.github.com/spec/v1\n");
    assertTrue(rename("material", "Panel", "New").err().contains("Git LFS pointer"));
    assertTrue(media.read("a/a.material").contains("Panel"));
  }

  @Test
  void aFolderChoosesOneOfTwoImagesAndOnlyItsUsesFollow() throws IOException {
    String script = media.copyCase("dedupe-other-image").read("a/a.material");

    assertEquals("", rename("texture", "b/wood.png", "b/pine.png").err());

    assertEquals(script, media.read("a/a.material"));
    assertTrue(media.read("b/b.material").contains("texture pine.png"));
    assertTrue(
        Files.exists(folder.resolve("a/wood.png")) && Files.exists(folder.resolve("b/pine.png")));
  }

  @Test
  void aFrameOfAnAnimatedTextureCannotBeRenamedAlone() throws IOException {
    media.text("a.material", material("M", "texture_unit { anim_texture f.png 1 2 }"));
    media.text("f_0.png", "");

    assertTrue(rename("texture", "f_0.png", "g.png").err().contains("derives the name"));
    assertFalse(Files.exists(folder.resolve("g.png")));
  }

  @Test
  void anAbstractBaseIsRenamedWithItsHeirs() throws IOException {
    media.text("a.material", "abstract material A { }\nmaterial B : A { }\n");

    assertEquals("", rename("material", "A", "Root").err());

    assertEquals("abstract material Root { }\nmaterial B : Root { }\n", media.read("a.material"));
  }

  @Test
  void usesThatFindNothingCanBePointedAtANameThatExists() throws IOException {
    media.text("a.material", material("M", "texture_unit { texture a.tga }"));
    media.text("a.png", "");

    assertTrue(rename("texture", "a.tga", "a.png").err().contains("only its uses change"));

    assertEquals(material("M", "texture_unit { texture a.png }"), media.read("a.material"));
  }
}
