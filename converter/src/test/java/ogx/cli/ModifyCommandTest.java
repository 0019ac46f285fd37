package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.files.asset.Asset;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import org.joml.Vector3d;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ModifyCommandTest {
  @TempDir Path folder;
  private Path mesh;
  private Path skeleton;

  @BeforeEach
  void writeASkinnedModel() {
    mesh = folder.resolve("tubes.mesh");
    skeleton = folder.resolve("tubes.skeleton");
    Cli.ok("convert", "testdata/modify/tubes.mesh.xml", mesh);
    Cli.ok("convert", "testdata/modify/tubes.skeleton.xml", skeleton);
  }

  @Test
  void theEnginePosesATransformedModelAsTheOriginalTransformed() throws Exception {
    Path out = folder.resolve("out/tubes.mesh");
    Cli.ok("modify", mesh, out, "--scale", "-2,2,2", "--rotate", "y,30", "--translate", "0,1,0");

    for (String animation : List.of("bend", "talk", "slide")) {
      List<Vector3d> before = posed(mesh, animation);
      List<Vector3d> after = posed(out, animation);
      assertEquals(80, after.size());
      for (int i = 0; i < before.size(); i++) {
        assertEquals(
            0,
            before.get(i).mul(-2, 2, 2).rotateY(Math.PI / 6).add(0, 1, 0).distance(after.get(i)),
            1e-4,
            animation);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--centre --swap-axes x,z,-y",
        "--merge-submeshes --weld",
        "--remove-submesh foot --remove-attribute normals,uv0",
        "--smooth-angle 30 --tangents --optimise",
        "--lod 5:50 --limit-weights 1 --extremes 4",
        "--normals --pack-normals --reorganise --bounds --no-edge-lists",
        "--weld-distance 0.1 --lod none --remove-animation talk"
      })
  void theEngineLoadsTheResult(String operations) throws Exception {
    Mesh before = mesh(mesh);
    Cli.ok(Stream.concat(Stream.of("modify", mesh), Stream.of(operations.split(" "))).toArray());

    assertNotEquals(before, mesh(mesh));
    Cli.Result loaded = Programs.run(folder, Programs.engine(), mesh);
    assertEquals(0, loaded.status(), loaded.out());
  }

  @Test
  void transformsApplyInTheOrderTyped() throws IOException {
    Cli.ok(
        "modify",
        mesh,
        "--translate",
        "1,0,0",
        "--scale",
        "2",
        "--translate",
        "0,0,5",
        "--scale",
        "3");

    assertEquals(new Vec3(0, 0, 9), mesh(mesh).bounds().min());
  }

  @Test
  void aCopyBesideTheOriginalGetsASkeletonOfItsOwn() throws IOException {
    Skeleton before = skeleton(skeleton);

    Cli.ok("modify", mesh, folder.resolve("big.mesh.xml"), "--scale", "2");
    Cli.ok("modify", mesh, folder.resolve("big.mesh.xml"), "--scale", "4");

    assertEquals(before, skeleton(skeleton));
    assertEquals(Optional.of("big.skeleton"), mesh(folder.resolve("big.mesh.xml")).skeletonLink());
    assertEquals(4, height(folder.resolve("big.skeleton.xml")));
  }

  @Test
  void aSharedSkeletonChangesOnlyWithAllItsMeshesAndThenOnce() throws IOException {
    Path twin = Files.copy(mesh, folder.resolve("twin.mesh"));

    assertRefused("shared-skeleton", "modify", mesh, "--scale", "2");
    assertRefused("shared-skeleton", "modify", skeleton, "--scale", "2");
    Cli.ok("modify", folder, "--in-place", "--scale", "2");
    assertEquals(2, height(skeleton));

    Cli.ok("modify", twin, "--scale", "2", "--skeleton-link", "twin.skeleton");
    assertEquals(2, height(skeleton));
    assertEquals(4, height(folder.resolve("twin.skeleton")));
  }

  @Test
  void borrowedAnimationsChangeToo() throws IOException {
    Path moves = Files.copy(skeleton, folder.resolve("moves.skeleton"));
    Asset.of(skeleton(skeleton).withLinks(List.of(new AnimationLink("moves.skeleton", 1))), "")
        .write(skeleton, XmlOptions.defaults(), new Diagnostics());

    Cli.ok("modify", mesh, "--scale", "3");

    assertEquals(3, height(moves));
  }

  @Test
  void anUnrelatedSkeletonIsNotReplaced() throws IOException {
    Files.copy(skeleton, folder.resolve("big.skeleton"));

    assertRefused("output-clash", "modify", mesh, folder.resolve("big.mesh"), "--scale", "2");
  }

  @Test
  void aSkeletonThatCannotBeWrittenLeavesTheMeshAsItWas() throws IOException {
    Files.createDirectory(folder.resolve("own.skeleton"));

    assertRefused(
        "cannot-write", "modify", mesh, "--scale", "2", "--skeleton-link", "own.skeleton");
  }

  @Test
  void aSkeletonElsewhereMustBeNamedOrLeftOut() throws IOException {
    Path moved =
        Files.move(
            skeleton, Files.createDirectory(folder.resolve("rigs")).resolve("TUBES.skeleton"));

    assertRefused("skeleton-not-found", "modify", mesh, "--scale", "2");
    Cli.ok("modify", mesh, "--scale", "2", "--alone");
    Cli.ok("modify", mesh, "--scale", "5", "--resources", moved.getParent());
    assertEquals(5, height(moved));
  }

  @Test
  void aLinkCannotLeadOutOfTheOutputFolder() {
    Cli.ok("modify", mesh, "--skeleton-link", "../tubes.skeleton");

    assertEquals(
        "wrote "
            + folder.resolve("out/a.mesh")
            + "\nwrote "
            + folder.resolve("out/tubes.skeleton")
            + "\n",
        Cli.ok("modify", mesh, folder.resolve("out/a.mesh"), "--scale", "2").out());
  }

  @Test
  void namesAreSoughtInTheMeshAndItsSkeleton() throws IOException {
    assertRefused("no-such-name", "modify", mesh, "--rename-bone", "bone9=hip", "--scale", "2");
    Cli.ok(
        "modify",
        mesh,
        "--rename-bone",
        "bone0=hip",
        "--rename-animation",
        "bend=bow",
        "--rename-animation",
        "talk=say",
        "--rename-material",
        "skin=hide",
        "--rename-submesh",
        "1=leg");

    assertEquals(
        List.of("hip", "bow"),
        List.of(
            skeleton(skeleton).bones().get(0).name(),
            skeleton(skeleton).animations().get(0).name()));
    assertEquals(
        List.of("say", "hide", "leg"),
        List.of(
            mesh(mesh).animations().get(0).name(),
            mesh(mesh).subMeshes().get(0).material(),
            mesh(mesh).nameOf(1).orElseThrow()));
  }

  @Test
  void saysWhatElseChanged() throws IOException {
    Path xml =
        Files.writeString(
            folder.resolve("a.mesh.xml"),
            Files.readString(Path.of("testdata/modify/tubes.mesh.xml")) + "<!-- note -->");

    assertEquals("unchanged " + xml + "\n", Cli.ok("modify", xml, "--limit-weights", "4").out());
    assertTrue(
        Cli.ok("modify", xml, "--weld", "--format-version", "1.8")
            .err()
            .contains("comments-dropped"));
    assertTrue(Cli.ok("modify", xml, "--pack-normals").err().contains("version-raised"));
  }

  @Test
  void worksInAPipe() throws IOException {
    Cli.Result result =
        Cli.runWith(Files.readAllBytes(mesh), Map.of(), "modify", "-", "--merge", mesh);

    assertEquals(
        10, mesh(Files.write(folder.resolve("piped.mesh"), result.bytes())).subMeshes().size());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "--alone",
        "--scale=0",
        "--scale=0,5",
        "--rotate=90",
        "--swap-axes=x,y",
        "--lod=20:50,10:25",
        "--limit-weights=0",
        "--remove-attribute=shine",
        "--rename-bone=a="
      })
  void aBadValueIsAUsageError(String option) {
    assertEquals(2, Cli.run("modify", mesh, option).status());
  }

  private void assertRefused(String code, Object... args) throws IOException {
    Map<Path, ByteBuffer> before = contents();
    Cli.Result result = Cli.run(args);
    assertTrue(result.status() == 1 && result.err().contains("[" + code + "]"), result.err());
    assertEquals(before, contents());
  }

  private Map<Path, ByteBuffer> contents() throws IOException {
    var contents = new TreeMap<Path, ByteBuffer>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(file, ByteBuffer.wrap(Files.readAllBytes(file)));
      }
    }
    return contents;
  }

  private List<Vector3d> posed(Path file, String animation) throws Exception {
    Cli.Result result =
        Programs.run(
            folder,
            Programs.engine(),
            file,
            "--obj",
            "posed.obj",
            "--animation",
            animation,
            "--time",
            "0.7");
    assertEquals(0, result.status(), result.out());
    return Files.readAllLines(folder.resolve("posed.obj")).stream()
        .filter(line -> line.startsWith("v "))
        .map(
            line ->
                new Vector3d(
                    Stream.of(line.split(" ")).skip(1).mapToDouble(Double::parseDouble).toArray()))
        .toList();
  }

  /** The second bone lies 1 above its parent until the skeleton is scaled. */
  private static float height(Path skeleton) throws IOException {
    return skeleton(skeleton).bones().get(1).position().y();
  }

  private static Mesh mesh(Path file) throws IOException {
    return AssetFiles.readMesh(file, new Diagnostics()).orElseThrow();
  }

  private static Skeleton skeleton(Path file) throws IOException {
    return AssetFiles.readSkeleton(file, new Diagnostics()).orElseThrow();
  }
}
