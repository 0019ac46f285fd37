package ogx.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.binary.MeshBinary;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The commands on Ogre-Next's meshes. The worm is the engine's own file. */
class OgreNextTest {
  private static final String TUBES = "testdata/modify/tubes.mesh.xml";

  @TempDir Path folder;
  private Path worm;
  private Path crate;
  private Path out;

  @BeforeEach
  void writeTheInputs() throws IOException {
    worm = Files.copy(Path.of("testdata/next/worm.mesh"), folder.resolve("worm.mesh"));
    crate = folder.resolve("crate.mesh");
    Cli.ok("convert", "testdata/crate.mesh.xml", crate);
    out = folder.resolve("out.mesh");
  }

  private static Mesh read(Path file) throws IOException {
    return MeshBinary.read(file, new Diagnostics()).orElseThrow();
  }

  private static ElementType typeOf(Mesh mesh, Semantic semantic) {
    return mesh.geometries().get(0).find(semantic).orElseThrow().type();
  }

  private static void assertSays(String text, String... phrases) {
    for (String phrase : phrases) {
      assertTrue(text.contains(phrase), phrase + " is not in:\n" + text);
    }
  }

  private Cli.Result tool(String flags, Object... files) {
    var words = new ArrayList<Object>(List.of("--as", "OgreMeshTool"));
    words.addAll(List.of(flags.split(" ")));
    words.addAll(List.of("-log", folder.resolve("tool.log")));
    words.addAll(List.of(files));
    return Cli.run(words.toArray());
  }

  @Test
  void convertingToV2SaysWhatIsLostAndThatPosesNeedV1() throws IOException {
    String said = Cli.ok("convert", TUBES, out, "--format-version", "2.1").err();

    assertSays(said, "poses, so 2 are dropped", "keep this mesh as v1", "edge lists", "extremes");
    assertSays(Files.readString(out, ISO_8859_1).substring(0, 30), "[MeshSerializer_v2.1 R2]");
    assertEquals(2, read(out).lod().orElseThrow().levels().size());
  }

  @Test
  void aMeshAndItsConversionDifferOnlyInStorage() throws IOException {
    Mesh tubes = AssetFiles.readMesh(Path.of(TUBES), new Diagnostics()).orElseThrow();
    Path v1 = folder.resolve("v1.mesh");
    AssetFiles.write(tubes.withPoses(List.of()).withAnimations(List.of()), v1, new Diagnostics());
    Cli.ok("convert", v1, out, "--format-version", "2.1");

    assertSays(Cli.ok("diff", v1, out).out(), "the surface is the same", "1.100 -> 2.1");
    assertSays(Cli.ok("diff", out, v1).out(), "the surface is the same");
  }

  @Test
  void convertingBackGivesFloatsThatOgre1Knows() throws IOException {
    assertSays(Cli.ok("convert", worm, out, "--format-version", "1.8").err(), "become floats");

    assertEquals(ElementType.FLOAT3, typeOf(read(out), Semantic.POSITION));
    assertSays(Cli.ok("diff", worm, out).out(), "the surface is the same", "shadow-only buffers");
  }

  @Test
  void aFoldersBinariesAreConvertedUnlessTheirXmlIsThere() throws IOException {
    Path from = Files.createDirectory(folder.resolve("from"));
    Files.copy(crate, from.resolve("a.mesh"));
    Files.copy(crate, from.resolve("b.mesh"));
    Files.copy(Path.of(TUBES), from.resolve("b.mesh.xml"));

    Cli.ok("convert", from, "--out-dir", folder, "--to", "binary", "--format-version", "2.1");

    assertEquals(MeshVersion.V2_1, read(folder.resolve("a.mesh")).storage().version());
    assertEquals(5, read(folder.resolve("b.mesh")).subMeshes().size());
  }

  @Test
  void modifyPacksAndUnpacks() throws IOException {
    Cli.ok("modify", worm, out, "--unpack");
    Mesh plain = read(out);
    Cli.ok("modify", out, "--in-place", "--pack", "positions,uvs,qtangents,shadows");

    assertEquals(ElementType.FLOAT3, typeOf(plain, Semantic.POSITION));
    assertFalse(plain.storage().qTangents() || plain.storage().shadowBuffers());
    assertEquals(read(worm).subMeshes(), read(out).subMeshes());
    assertTrue(read(out).storage().qTangents() && read(out).storage().shadowBuffers());
  }

  @Test
  void packingAV1MeshNeedsTheVersion() throws IOException {
    Cli.Result refused = Cli.run("modify", crate, out, "--pack", "positions");

    assertEquals(1, refused.status());
    assertSays(refused.err(), "unsupported-version", "--format-version 2.1");
    Cli.ok("modify", crate, out, "--pack", "positions", "--format-version", "2.1");
    assertEquals(ElementType.HALF3, typeOf(read(out), Semantic.POSITION));
  }

  @Test
  void otherChangesKeepThePacking() throws IOException {
    Cli.ok("modify", worm, out, "--scale", "2", "--rename-material", "Felt=Wool", "--alone");

    Mesh mesh = read(out);
    assertEquals(80, mesh.geometries().get(0).positions()[0]);
    assertTrue(mesh.storage().qTangents() && mesh.storage().shadowBuffers());
    assertEquals(read(worm).subMeshes().get(1).weights(), mesh.subMeshes().get(1).weights());
  }

  @Test
  void mergeJoinsTwoEditsOfAV2MeshAndKeepsItsPacking() throws IOException {
    Path ours = folder.resolve("ours.mesh");
    Path theirs = folder.resolve("theirs.mesh");
    Cli.ok("modify", worm, ours, "--rename-material", "Felt=Wool");
    Cli.ok("modify", worm, theirs, "--scale", "2", "--alone");

    Cli.ok("merge", worm, ours, theirs, "--out", out);

    assertEquals("Wool", read(out).subMeshes().get(0).material());
    assertEquals(80, read(out).geometries().get(0).positions()[0]);
    assertTrue(read(out).storage().qTangents() && read(out).storage().shadowBuffers());
  }

  @Test
  void mergeBringsAnEditOfAV1MeshIntoOurV2One() throws IOException {
    Path ours = folder.resolve("ours.mesh");
    Path theirs = folder.resolve("theirs.mesh");
    Cli.ok("modify", crate, theirs, "--rename-material", "submesh:0=Wool");
    Cli.ok("modify", crate, ours, "--format-version", "2.1", "--pack", "shadows");

    Cli.ok("merge", crate, ours, theirs, "--out", out);

    assertEquals("Wool", read(out).subMeshes().get(0).material());
    assertEquals(MeshVersion.V2_1, read(out).storage().version());
    assertTrue(read(out).storage().shadowBuffers());
  }

  @Test
  void infoAndGitsTextFormNameThePacking() {
    assertSays(Cli.ok("info", worm, "--json").out(), "\"2.1\"", "qtangents", "shadow_buffers");
    assertSays(Cli.ok("diff", "--text-form", worm).out(), "format 2.1", "qtangents");
  }

  @Test
  void checkSaysWhichEngineLoadsWhat() throws IOException {
    Geometry vertices = read(crate).geometries().get(0);
    int[] all = new int[vertices.vertexCount()];
    Geometry odd =
        vertices
            .with(
                Attribute.of(Semantic.DIFFUSE, 0, ElementType.COLOUR_ARGB, 1, 0, 0, 1).select(all))
            .with(Attribute.of(Semantic.TEXCOORD, 0, ElementType.HALF2, 0, 0).select(all));
    Mesh mesh =
        Mesh.of(
                List.of(
                    SubMesh.of("A", odd, Indices.of(0, 1, 2)),
                    SubMesh.of("A", Geometry.of(), Indices.NONE)))
            .withLod(new Lod("pixel_count", List.of(new Lod.Manual(100, "worm.mesh"))));
    AssetFiles.write(mesh, out, new Diagnostics());

    assertSays(
        findings(out, "ogre-next"),
        "(half2)",
        "red and blue",
        "no vertices",
        "other mesh files",
        "by pixels");
    assertFalse(findings(worm, "ogre-next").contains("unsupported-by-target"));
    assertSays(findings(worm, "ogre14"), "Ogre 14 does not read format 2.1");
  }

  private static String findings(Path file, String target) {
    Cli.Result result = Cli.run("check", file, "--target", target);
    return result.out() + result.err();
  }

  @Test
  void theToolNamesItselfAsBlender2ogreExpects() {
    String help = Cli.run("--as", "OgreMeshTool").out();

    assertTrue(help.matches("(?s)OgreMeshTool [^ ]+ \\(2\\.\\d+\\.\\d+\\) [^ ]+.*"), help);
    assertFalse(help.contains("OgreXMLConverter"));
  }

  @Test
  void normalsThatOgreNextCannotKeepPackedAreSaidToBecomeFloats() throws IOException {
    tool("-v1", crate);

    assertSays(Cli.ok("modify", crate, "--pack-normals").err(), "so it becomes floats");
  }

  @Test
  void theToolPacksNothingIntoXml() throws IOException {
    Path xml = folder.resolve("out.mesh.xml");

    tool("-t -ts 4 -O puqs", crate, xml);

    assertSays(Files.readString(xml), "<tangent ");
    assertFalse(Files.readString(xml).contains("half"));
  }

  @Test
  void theToolTakesBlender2ogresCommandLine() throws IOException {
    Path xml = Files.copy(Path.of(TUBES), folder.resolve("out.mesh.xml"));

    Cli.Result result = tool("-e -t -ts 4 -O puqs -o -v2", xml);

    assertEquals(0, result.status(), result.err());
    Mesh mesh = read(out);
    assertEquals(MeshVersion.V2_1, mesh.storage().version());
    assertTrue(mesh.storage().qTangents() && mesh.storage().shadowBuffers());
    assertEquals(ElementType.HALF2, typeOf(mesh, Semantic.TEXCOORD));
  }

  @Test
  void theToolKeepsTheKindUnlessToldAndWritesV1InOgreNextsSpelling() throws IOException {
    tool("-U -O S", worm, out);
    assertEquals(MeshVersion.V2_1, read(out).storage().version());
    assertEquals(ElementType.FLOAT3, typeOf(read(out), Semantic.POSITION));
    assertFalse(read(out).storage().shadowBuffers());

    tool("-O ps", crate, out);
    assertEquals(MeshVersion.V2_1_LEGACY, read(out).storage().version());
    assertEquals(ElementType.HALF4, typeOf(read(out), Semantic.POSITION));
    assertTrue(read(out).storage().shadowBuffers() && !read(out).edgeLists().isEmpty());

    tool("-v1 -V 1.10 -e", worm, out);
    assertEquals(MeshVersion.V1_100, read(out).storage().version());
    assertEquals(List.of(), read(out).edgeLists());

    tool("-b", worm, folder.resolve("worm.mesh.xml"));
    assertSays(Files.readString(folder.resolve("worm.mesh.xml")), "<tangent ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"-v1 -v2", "-v2 -V 1.8", "-O x", "-V 1.10 -O p", "-i"})
  void theToolRefusesWhatItCannotDoAndLeavesTheFile(String flags) throws IOException {
    assertEquals(1, tool(flags, worm).status());
    assertEquals(-1, Files.mismatch(worm, Path.of("testdata/next/worm.mesh")));
  }
}
