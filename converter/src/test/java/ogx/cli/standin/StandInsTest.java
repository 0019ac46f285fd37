package ogx.cli.standin;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.cli.Cli;
import ogx.cli.Programs;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.files.asset.Asset;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.meshopt.Hills;
import ogx.meshopt.VertexCache;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import ogx.xml.XmlOptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each flag, beside Ogre 1.12's own tool where that has the flag and means the same by it. */
class StandInsTest {
  private static final String CONVERTER = "OgreXMLConverter";
  private static final String UPGRADER = "OgreMeshUpgrader";

  @TempDir Path folder;

  @BeforeEach
  void writeTheInputs() throws IOException {
    Asset.of(Hills.mesh(), "")
        .write(
            folder.resolve("a.mesh.xml"), XmlOptions.defaults().withPlain(true), new Diagnostics());
    write(
        "a.mesh",
        Tool.mapColours(Hills.mesh(), column -> Tool.as(ElementType.COLOUR, column))
            .withBounds(new Bounds(Vec3.ZERO, Vec3.ONE, 2)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-byte",
        "-byte -q",
        "-byte -E little",
        "-byte -x 5",
        "-byte -merge 0,1",
        "-byte -merge 0"
      })
  void theConverterWritesWhatOgresDoes(String flags) throws Exception {
    assertEquals(real(CONVERTER, flags + " a.mesh.xml"), ours(CONVERTER, flags + " a.mesh.xml"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-o", "-o -E big", "-E native"})
  void theConverterDropsTheKeysThatOgresDrops(String flags) throws Exception {
    List<Keyframe> keys =
        IntStream.range(0, 9)
            .mapToObj(i -> new Keyframe(i, new Vec3(i / 7, 0, 0), Quat.IDENTITY, Vec3.ONE))
            .toList();
    List<Bone> bones =
        Stream.of("a", "b")
            .map(name -> new Bone(name, -1, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE))
            .toList();
    Skeleton skeleton =
        Skeleton.of(bones)
            .withAnimations(
                List.of(
                    new Animation(
                        "go",
                        8,
                        Optional.empty(),
                        List.of(new Track(0, keys), new Track(1, keys.subList(0, 2))))));
    Asset.of(skeleton, "")
        .write(folder.resolve("a.skeleton.xml"), XmlOptions.defaults(), new Diagnostics());

    Programs.run(
        folder, words(Programs.require(CONVERTER) + " " + flags + " a.skeleton.xml real.skeleton"));
    assertEquals(0, run(CONVERTER, flags + " a.skeleton.xml").status());

    assertArrayEquals(
        Files.readAllBytes(folder.resolve("real.skeleton")),
        Files.readAllBytes(folder.resolve("a.skeleton")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "-e -srcgl -byte",
        "-e -srcgl -gl -r",
        "-e -srcgl -d3d",
        "-e -srcgl -gl -b",
        "-e -srcgl -gl -E big",
        "-e -srcgl -gl -V 1.10",
        "-e -srcgl -gl -V 1.8",
        "-e -srcgl -gl -V 1.7",
        "-e -srcgl -gl -V 1.4",
        "-e -srcgl -gl -V 1.0"
      })
  void theUpgraderWritesWhatOgresDoes(String flags) throws Exception {
    assertEquals(real(UPGRADER, flags + " a.mesh"), ours(UPGRADER, flags + " a.mesh"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"-t", "-t -ts 3 -tm", "-t -ts 4 -tr", "-t -td tangent", "-t -td uvw"})
  void tangentsAgreeWithOgres(String flags) throws Exception {
    List<Attribute> theirs =
        real(UPGRADER, "-e -srcgl -gl " + flags + " a.mesh").geometries().get(0).attributes();
    List<Attribute> ours =
        ours(UPGRADER, "-e -srcgl -gl " + flags + " a.mesh").geometries().get(0).attributes();

    assertEquals(theirs.toString(), ours.toString());
    // With -ts 4, Ogre 1.12 also appends copies of vertices that need no split.
    float[] tangents = ours.get(5).toFloats();
    assertArrayEquals(Arrays.copyOf(theirs.get(5).toFloats(), tangents.length), tangents, .05f);
  }

  @ParameterizedTest
  @ValueSource(strings = {"-l 2", "-l 2 -d 30.5 -p 30", "-l 2 -f 150"})
  void levelsOfDetailLieWhereOgresDoAndAreAsCoarse(String flags) throws Exception {
    Lod theirs = real(UPGRADER, "-e -srcgl -gl " + flags + " a.mesh").lod().orElseThrow();
    Lod ours = ours(UPGRADER, flags + " a.mesh").lod().orElseThrow();

    assertEquals(theirs.strategy(), ours.strategy());
    for (int level = 0; level < 2; level++) {
      assertEquals(theirs.levels().get(level).value(), ours.levels().get(level).value());
      assertEquals(1, indexCount(ours, level) / indexCount(theirs, level), .15);
    }
  }

  @Test
  void srcd3dTakesAnUnstatedOrderForArgbAlthoughOgre112IgnoresIt() throws Exception {
    Function<Mesh, float[]> colour =
        mesh ->
            Arrays.copyOf(
                mesh.geometries().get(0).find(Semantic.DIFFUSE).orElseThrow().toFloats(), 4);

    assertArrayEquals(
        new float[] {1, 0, 0, 1}, colour.apply(real(UPGRADER, "-e -srcd3d -gl a.mesh")));
    assertArrayEquals(
        new float[] {0, 0, 1, 1}, colour.apply(ours(UPGRADER, "-e -srcd3d -gl a.mesh")));
  }

  @Test
  void autogenUsesOgresPixelCounts() throws Exception {
    Lod theirs = real(UPGRADER, "-e -srcgl -gl -autogen a.mesh").lod().orElseThrow();
    Lod ours = ours(UPGRADER, "-autogen a.mesh").lod().orElseThrow();

    assertEquals(theirs.strategy(), ours.strategy());
    assertEquals(
        theirs.levels().get(theirs.levels().size() - 1).value(),
        ours.levels().get(ours.levels().size() - 1).value());
  }

  @Test
  void whereTheReleasesDifferOgre14Wins() throws Exception {
    assertEquals(
        real(UPGRADER, "-srcgl -gl a.mesh").edgeLists(), ours(UPGRADER, "-el a.mesh").edgeLists());
    assertTrue(run(UPGRADER, "ours.mesh").err().contains("as-in-ogre-14"));
    assertEquals(List.of(), read("ours.mesh").edgeLists());
    assertEquals(ours(CONVERTER, "a.mesh.xml"), ours(CONVERTER, "-d3d a.mesh.xml"));
    assertEquals(ours(CONVERTER, "a.mesh.xml"), ours(CONVERTER, "-gl a.mesh.xml"));
    assertEquals(
        ElementType.INT_10_10_10_2_NORM,
        ours(UPGRADER, "-pack a.mesh")
            .geometries()
            .get(0)
            .find(Semantic.NORMAL)
            .orElseThrow()
            .type());
    assertTrue(VertexCache.missRatio(ours(UPGRADER, "-optvtxcache a.mesh")) < .75);
    assertEquals(1, run(UPGRADER, "-i a.mesh").status());
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-h", "-v", "none.mesh", "-zz a.mesh b.mesh", "a.mesh b.xml c.xml"})
  void exitCodesAreOgres(String line) throws Exception {
    assertEquals(
        Programs.run(folder, words(Programs.require(CONVERTER) + " " + line)).status(),
        run(CONVERTER, line).status());
    if (line.isEmpty() || line.contains("none") || line.contains("zz")) {
      assertEquals(
          Programs.run(folder, words(Programs.require(UPGRADER) + " " + line)).status(),
          run(UPGRADER, line).status());
    }
  }

  @Test
  void takesTheEmptyUvCountThatBlender2ogreWrites() throws IOException {
    Files.copy(Path.of("testdata/cases/empty-uv-count.mesh.xml"), folder.resolve("hat.mesh.xml"));

    Mesh hat = ours(CONVERTER, "hat.mesh.xml");

    assertEquals(3, hat.subMeshes().get(0).indices().size());
    assertEquals(Optional.empty(), hat.geometries().get(0).find(Semantic.TEXCOORD));
  }

  @Test
  void answersWhatBlender2ogreAsks() throws IOException {
    assertTrue(run(CONVERTER, "").out().contains(CONVERTER));
    assertTrue(
        run(CONVERTER, "-v").out().matches("OgreXMLConverter \\S+ \\(14\\.\\d+\\.\\d+\\) \\S+\n"));
    assertTrue(
        Stream.of(UPGRADER, "-el", "-optvtxcache", "-pack", "-log")
            .allMatch(run(UPGRADER, "").out()::contains));

    assertEquals("", run(CONVERTER, "-q -byte a.mesh.xml").out());
    assertTrue(Files.readString(folder.resolve("tool.log")).contains("a.mesh"));
    assertEquals(0, run(UPGRADER, "-l 3 -d 300 -p 40 -el -optvtxcache -pack a.mesh").status());
    assertEquals(0, run(CONVERTER, "a.mesh").status());
    assertEquals(3, read("a.mesh.xml").lod().orElseThrow().levels().size());
  }

  @ParameterizedTest
  @ValueSource(strings = {CONVERTER, UPGRADER})
  void theScriptFindsTheLauncherThroughALink(String tool) throws Exception {
    Path script =
        Files.copy(
            Path.of("bin/stand-ins", tool),
            Files.createDirectories(folder.resolve("my bin/stand-ins")).resolve(tool),
            StandardCopyOption.COPY_ATTRIBUTES);
    assertTrue(
        Files.writeString(folder.resolve("my bin/ogx"), "#!/bin/sh\nprintf '%s|' \"$@\"\n")
            .toFile()
            .setExecutable(true));
    Path link = Files.createSymbolicLink(folder.resolve(tool), folder.relativize(script));

    assertEquals("--as|" + tool + "|a b|", Programs.run(Path.of(""), link, "a b").out());
  }

  private static double indexCount(Lod lod, int level) {
    return ((Lod.Generated) lod.levels().get(level))
        .faces().stream().mapToInt(Lod.Faces::count).sum();
  }

  private Mesh real(String tool, String line) throws Exception {
    Cli.Result result =
        Programs.run(folder, words(Programs.require(tool) + " " + line + " real.mesh"));
    assertEquals(0, result.status(), result.out() + result.err());
    return read("real.mesh");
  }

  private Mesh ours(String tool, String line) throws IOException {
    Cli.Result result = run(tool, line + " ours.mesh");
    assertEquals(0, result.status(), result.err());
    return read("ours.mesh");
  }

  private Cli.Result run(String tool, String line) {
    return Cli.run(
        Stream.of(words("--as " + tool + (line.isEmpty() ? "" : " -log tool.log " + line)))
            .map(
                word ->
                    word.toString().matches("[a-z]+\\..*") ? folder.resolve(word.toString()) : word)
            .toArray());
  }

  private static Object[] words(String line) {
    return line.strip().split(" +");
  }

  private Mesh read(String name) throws IOException {
    Mesh mesh = AssetFiles.readMesh(folder.resolve(name), new Diagnostics()).orElseThrow();
    return mesh.withStorage(mesh.storage().withQuirks(List.of()));
  }

  private void write(String name, Mesh mesh) throws IOException {
    Asset.of(mesh, name).write(folder.resolve(name), XmlOptions.defaults(), new Diagnostics());
  }
}
