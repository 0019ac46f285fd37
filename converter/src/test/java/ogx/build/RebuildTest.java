package ogx.build;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import ogx.cli.Cli;
import ogx.diagnostic.Diagnostics;
import ogx.export.ExportOptions;
import ogx.export.OutputOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Changes each kind of input, and sees exactly the right scenes exported again. */
class RebuildTest {
  private static final String SLAB =
      """
      {"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
       "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
       "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
       "bufferViews": [{"buffer": 0, "byteLength": 36}],
       "buffers": [{"uri": "data/slab.bin", "byteLength": 36}]}
      """;

  @TempDir Path scratch;
  private Game game;

  @BeforeEach
  void start() throws IOException {
    game = new Game(Files.createDirectory(scratch.resolve("game")));
    game.write("ogx.toml", Game.ONE_TABLE);
  }

  /** Also expects the bytes of a clean build, and that one more build has nothing to do. */
  private void expectExported(String... scenes) throws IOException {
    Cli.Result result = game.run("build");
    assertEquals(List.of(scenes), Game.named("exported", result), result.err());
    game.assertAsCleanBuild(scratch);
    assertEquals(List.of(), Game.named("exported", game.run("build")));
  }

  @Test
  void aSceneItsLibraryAndItsImage() throws IOException {
    game.prop("art/barrel", "Oak", "map_Kd wood.png");
    game.prop("art/crate", "Pine", "map_Kd wood.png");
    game.prop("art/rock", "Stone", "Kd 0.5 0.5 0.5");
    game.image("art/wood.png", 1);
    expectExported("barrel.obj", "crate.obj", "rock.obj");

    game.append("art/crate.obj", "v 0 0 1\nf 1/1 2/2 4/3\n");
    expectExported("crate.obj");
    game.append("art/rock.mtl", "Ke 1 0 0\n");
    expectExported("rock.obj");
    game.image("art/wood.png", 2);
    expectExported("barrel.obj", "crate.obj");
    game.write("art/notes.txt", "no scene reads this");
    expectExported();
  }

  @Test
  void contentCountsAndNotTheDate() throws IOException {
    game.prop("art/crate", "Pine", "Kd 0.1 0 0");
    expectExported("crate.obj");
    Path library = game.file("art/crate.mtl");

    Files.setLastModifiedTime(library, FileTime.fromMillis(1_000_000));
    expectExported();

    // The same size and date, as `cp -p` of another version may leave it.
    game.write("art/crate.mtl", "newmtl Pine\nKd 0.2 0 0\n");
    Files.setLastModifiedTime(library, FileTime.fromMillis(1_000_000));
    expectExported("crate.obj");
  }

  @Test
  void theBufferOfAGltf() throws IOException {
    game.prop("art/crate", "Pine", "");
    game.write("art/slab.gltf", SLAB);
    slabBuffer(1);
    expectExported("crate.obj", "slab.gltf");

    slabBuffer(2);
    expectExported("slab.gltf");
  }

  private void slabBuffer(float side) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(36).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asFloatBuffer().put(new float[] {0, 0, 0, side, 0, 0, 0, side, 0});
    Files.write(game.write("art/data/slab.bin", ""), bytes.array());
  }

  @Test
  void aFileThatWasMissingOrThatANearerOneReplaces() throws IOException {
    game.write("ogx.toml", "resources = [\"library\", \"media\"]\n" + Game.ONE_TABLE);
    game.write("library/deep/readme.txt", "");
    game.prop("art/crate", "Pine", "map_Kd C:/Users/artist/Wood.png");
    game.prop("art/rock", "Stone", "Kd 0.5 0.5 0.5");
    game.delete("art/rock.mtl");
    expectExported("crate.obj", "rock.obj");

    game.write("art/ROCK.MTL", "newmtl Stone\nKd 1 0 0\n");
    expectExported("rock.obj");
    game.image("library/deep/wood.png", 1);
    expectExported("crate.obj");
    game.image("art/textures/wood.png", 2);
    expectExported("crate.obj");
    game.image("art/wood.png", 3);
    expectExported("crate.obj");
    game.image("library/deep/wood.png", 4);
    expectExported();

    // The copy in media is among the resources, and must not stand in for its source.
    game.delete("art/wood.png");
    game.delete("art/textures/wood.png");
    game.delete("library/deep/wood.png");
    expectExported("crate.obj");
  }

  @Test
  void anImageWhoseOldCopyIsCommittedInANewClone() throws IOException {
    game.write("ogx.toml", "resources = [\"media\", \"library\"]\n" + Game.ONE_TABLE);
    game.prop("art/crate", "Pine", "map_Kd C:/Users/artist/wood.png");
    game.prop("art/rock", "Stone", "map_Kd C:/Users/artist/stone.png");
    game.image("art/textures/wood.png", 1);
    game.image("library/deep/stone.png", 1);
    expectExported("crate.obj", "rock.obj");
    game.delete(".ogx/ogx.toml.state");
    game.image("art/textures/wood.png", 2);
    game.image("library/deep/stone.png", 2);

    assertEquals("2 files out of date; run `ogx build`\n", game.run("build", "--check").out());
    expectExported("crate.obj", "rock.obj");

    // An image that lies nowhere else is the artist's own.
    game.image("media/moss.png", 3);
    game.prop("art/rock", "Stone", "map_Kd moss.png");
    assertEquals("", game.build().err());
  }

  @Test
  void anImageInAZip() throws IOException {
    game.write("ogx.toml", Game.ONE_TABLE + "resources = \"pack.zip\"\n");
    game.prop("art/crate", "Pine", "map_Kd wood.png");
    game.prop("art/rock", "Stone", "");
    zipWood(1);
    expectExported("crate.obj", "rock.obj");

    zipWood(2);
    expectExported("crate.obj");
  }

  private void zipWood(int colour) throws IOException {
    game.image("loose.png", colour);
    try (var zip = new ZipOutputStream(Files.newOutputStream(game.file("pack.zip")))) {
      zip.putNextEntry(new ZipEntry("maps/wood.png"));
      Files.copy(game.file("loose.png"), zip);
    }
  }

  @Test
  void aClipThatIsNamedAfterItsCharacter() throws IOException {
    game.prop("art/crate", "Pine", "");
    game.copy("cases/characters/hero.fbx", "art/hero.fbx");
    expectExported("crate.obj", "hero.fbx");

    game.copy("cases/characters/hero@walk.fbx", "art/hero@walk.fbx");
    expectExported("hero.fbx", "hero@walk.fbx");
    assertTrue(Files.readString(game.file("media/hero.skeleton.xml")).contains("\"walk\""));
    game.append("art/hero@walk.fbx", "\n; saved again\n");
    expectExported("hero.fbx", "hero@walk.fbx");
    game.delete("art/hero.fbx");
    expectExported("hero@walk.fbx");
  }

  @Test
  void aFolderOfClipsAndASkeletonThatAnEarlierTableWrites() throws IOException {
    game.copy("characters/knight.fbx", "art/knight.fbx");
    game.copy("characters/plate.fbx", "art/plate.fbx");
    game.copy("characters/clips/metres.fbx", "clips/walk.fbx");
    game.prop("art/crate", "Pine", "");
    game.write(
        "ogx.toml",
        """
        [[export]]
        scenes = "art/knight.fbx"
        out-dir = "media"
        animations = "clips"
        [[export]]
        scenes = "art/plate.fbx"
        out-dir = "media"
        skeleton = "media/knight.skeleton"
        [[export]]
        scenes = "art/*.obj"
        out-dir = "media"
        """);
    expectExported("knight.fbx", "plate.fbx", "crate.obj");

    game.copy("characters/clips/other-axes.fbx", "clips/run.fbx");
    expectExported("knight.fbx", "plate.fbx");
    game.copy("characters/clips/metres.fbx", "clips/run.fbx");
    assertEquals("knight.fbx", Game.named("exported", game.build()).get(0));
    game.append("art/crate.obj", "f 3/3 2/2 1/1\n");
    expectExported("crate.obj");
  }

  @Test
  void theSettingsOfOneTableOrOfAll() throws IOException {
    game.prop("art/crate", "Pine", "");
    game.prop("more/rock", "Stone", "");
    game.append("ogx.toml", "[[export]]\nscenes = \"more\"\nout-dir = \"media/rocks\"\n");
    expectExported("crate.obj", "rock.obj");

    game.append("ogx.toml", "scale = 2\n");
    expectExported("rock.obj");
    game.append("ogx.toml", "# a comment\n[fmt]\nall-kinds = true\n");
    expectExported();
    game.write("ogx.toml", "target = \"ogre1.8\"\n" + Files.readString(game.file("ogx.toml")));
    expectExported("crate.obj", "rock.obj");
  }

  @Test
  void anotherReleaseOfOgx() throws IOException {
    game.prop("art/crate", "Pine", "");
    game.prop("art/rock", "Stone", "");
    var settings = game.file("ogx.toml");
    List<ExportJob> jobs =
        List.of(ExportJob.of(List.of("art"), game.file("media"), ExportOptions.defaults()));
    var diagnostics = new Diagnostics();
    assertEquals(2, new Build(settings, "1.1.0").run(jobs, diagnostics).exported().size());
    assertEquals(2, new Build(settings, "1.1.0").run(jobs, diagnostics).upToDate());

    var later = new Build(settings, "1.2.0");
    assertTrue(later.unchanged().isEmpty());
    BuildReport report = later.run(jobs, diagnostics);
    assertEquals(2, report.exported().size());
    assertEquals(List.of(), report.written());
    assertEquals(List.of(), diagnostics.all());
  }

  @Test
  void aBuildWithJobsFromElsewhereSaysNothingOfTheSettings() throws IOException {
    game.prop("art/crate", "Pine", "");
    ExportOptions doubled = ExportOptions.defaults().withScale(2);
    Build.of(game.file("ogx.toml"))
        .run(List.of(ExportJob.of(List.of("art"), game.file("media"), doubled)), new Diagnostics());

    assertTrue(Build.of(game.file("ogx.toml")).unchanged().isEmpty());
    expectExported("crate.obj");
  }

  @Test
  void optionsThatHoldCodeNeverCountAsUnchanged() throws IOException {
    game.prop("art/crate", "Pine", "");
    OutputOptions output =
        OutputOptions.defaults().withOptimiser((mesh, place, diagnostics) -> Optional.of(mesh));
    ExportOptions options = ExportOptions.defaults().withOutput(output);
    List<ExportJob> jobs = List.of(ExportJob.of(List.of("art"), game.file("media"), options));

    for (int round = 0; round < 2; round++) {
      assertEquals(
          1, Build.of(game.file("ogx.toml")).run(jobs, new Diagnostics()).exported().size());
    }
  }

  @Test
  void aScenesLevelsFollowItsNameAndGiveWayToOtherScenes() throws IOException {
    String levels = "o A_LOD0\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\no A_LOD1\nf 3 2 1\n";
    game.write("art/b/rock.obj", levels);
    expectExported("rock.obj");
    game.write("art/c/rock_LOD1.obj", "v 0 0 0\nv 1 0 0\nv 0 2 0\nf 1 2 3\n");
    expectExported("rock.obj", "rock_LOD1.obj");

    game.prop("art/a/rock", "Stone", "");
    game.build();
    game.assertAsCleanBuild(scratch);
  }

  @Test
  void anOutputThatIsDeletedOrDamaged() throws IOException {
    game.prop("art/barrel", "Oak", "map_Kd wood.png");
    game.prop("art/crate", "Pine", "map_Kd wood.png");
    game.image("art/wood.png", 1);
    expectExported("barrel.obj", "crate.obj");

    game.delete("media/crate.mesh");
    expectExported("crate.obj");
    game.write("media/wood.png", "");
    expectExported("barrel.obj");
    game.write("media/crate.material", "// mine\n");
    expectExported("crate.obj");
    assertEquals("// mine\n", Files.readString(game.file("media/crate.material~")));
  }

  @Test
  void aSceneWhoseNamesAnotherHasTakenOrGivenUp() throws IOException {
    game.prop("art/b", "Paint", "Kd 1 0 0");
    game.prop("art/c", "Paint", "Kd 0 1 0");
    game.prop("art/d", "Paint", "Kd 1 0 0");
    game.prop("art/e", "Other", "Kd 1 0 0");
    expectExported("b.obj", "c.obj", "d.obj", "e.obj");

    // Paint_2 gets another colour, and no name moves.
    game.prop("art/c", "Paint", "Kd 0 0 1");
    expectExported("c.obj");
    // The red Paint is now defined by a, and only used by b.
    game.prop("art/a", "Paint", "Kd 1 0 0");
    expectExported("a.obj", "b.obj");
    game.prop("art/a", "Paint", "Kd 1 1 1");
    expectExported("a.obj", "b.obj", "c.obj", "d.obj");
    assertTrue(Files.readString(game.file("media/c.material")).contains("material Paint_3"));
  }

  @Test
  void anySequenceOfChangesEndsAsACleanBuildOrAnExportDoes() throws IOException {
    var random = new Random(20);
    for (int step = 0; step < 30; step++) {
      for (int change = step == 0 ? -6 : random.nextInt(2); change < 2; change++) {
        String folder = "art/" + "xyz".charAt(random.nextInt(3)) + "/";
        String prop = folder + List.of("a", "b", "a_2").get(random.nextInt(3));
        game.image(folder + "wood.png", random.nextInt(2));
        if (random.nextInt(4) == 0) {
          Files.deleteIfExists(game.file(prop + ".obj"));
        } else {
          game.prop(
              prop,
              List.of("Paint", "Paint", "Paint_2").get(random.nextInt(3)),
              List.of("map_Kd wood.png", "Kd 1 0 0", "Kd 0 1 0").get(random.nextInt(3)));
        }
      }
      game.build();
      var plain = new Game(scratch.resolve("plain" + step));
      Cli.ok("export", game.file("art"), "--out-dir", plain.file("media"));
      assertEquals(plain.output(), game.output(), "step " + step);
    }
  }
}
