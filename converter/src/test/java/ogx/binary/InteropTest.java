package ogx.binary;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.jme3.anim.AnimComposer;
import com.jme3.anim.SkinningControl;
import com.jme3.asset.DesktopAssetManager;
import com.jme3.asset.plugins.FileLocator;
import com.jme3.scene.Node;
import com.jme3.scene.VertexBuffer;
import java.io.IOException;
import java.nio.FloatBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.cli.Cli;
import ogx.cli.Programs;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Our files beside those of Ogre's own tools, and in jMonkeyEngine. */
class InteropTest {
  private static final Path CRATE = Path.of("testdata/crate.mesh.xml").toAbsolutePath();

  @TempDir Path folder;
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void weCompileToTheBytesThatOgreXmlConverterWrites() throws Exception {
    Programs.run(folder, Programs.require("OgreXMLConverter"), "-q", CRATE, "theirs.mesh");

    assertArrayEquals(
        Files.readAllBytes(folder.resolve("theirs.mesh")), Cli.ok("convert", CRATE, "-").bytes());
  }

  @ParameterizedTest
  @CsvSource({
    "1.10, 1.100, little",
    "1.10, 1.100, big",
    "1.8, 1.8, little",
    "1.7, 1.41, big",
    "1.4, 1.40, little",
    "1.0, 1.30, little"
  })
  void eachVersionAndItsEdgeListsAreWhatOgreMeshUpgraderWrites(
      String release, String version, String endian) throws Exception {
    Cli.ok("convert", CRATE, folder.resolve("crate.mesh"));
    Programs.run(
        folder,
        Programs.require("OgreMeshUpgrader"),
        "-r",
        "-V",
        release,
        "-E",
        endian,
        "crate.mesh",
        "theirs.mesh");
    AssetFiles.write(crate().withFreshEdgeLists(), folder.resolve("edges.mesh"), diagnostics);

    byte[] ours =
        Cli.ok(
                "convert",
                folder.resolve("edges.mesh"),
                "-",
                "--to",
                "binary",
                "--format-version",
                version,
                "--endian",
                endian)
            .bytes();

    assertEquals(
        AssetFiles.readMesh(folder.resolve("theirs.mesh"), diagnostics).orElseThrow(),
        Binaries.read(ours));
    assertEquals(Files.size(folder.resolve("theirs.mesh")), ours.length);
  }

  @Test
  void ogreXmlConverterIgnoresOurExtensions() throws Exception {
    Mesh extended = crate().withFreshEdgeLists().withBounds(new Bounds(Vec3.ZERO, Vec3.ONE, 2));
    AssetFiles.write(extended, folder.resolve("a.mesh.xml"), diagnostics);

    Programs.run(folder, Programs.require("OgreXMLConverter"), "-q", "a.mesh.xml");

    assertEquals(crate(), AssetFiles.readMesh(folder.resolve("a.mesh"), diagnostics).orElseThrow());
  }

  @Test
  void jMonkeyEngineLoadsASkinnedMesh() throws IOException {
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int vertex = 0; vertex < 24; vertex++) {
      weights.add(vertex, 0, 0.25f);
      weights.add(vertex, 1, 0.75f);
    }
    Mesh mesh = crate().withFreshEdgeLists().withSkeletonLink("crate.skeleton");
    AssetFiles.write(
        mesh.withSubMeshes(List.of(mesh.subMeshes().get(0).withWeights(weights.build()))),
        folder.resolve("crate.mesh.xml"),
        diagnostics);
    var turn = new Quat(0, 0.6f, 0, 0.8f);
    var keys =
        List.of(
            new Keyframe(0, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE),
            new Keyframe(2, Vec3.ONE, turn, Vec3.ONE));
    Skeleton skeleton =
        Skeleton.of(
            List.of(
                new Bone("base", Bone.NO_PARENT, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE),
                new Bone("lid", 0, new Vec3(0, 1, 0), turn, Vec3.ONE)));
    AssetFiles.write(
        skeleton.withAnimations(
            List.of(new Animation("open", 2, Optional.empty(), List.of(new Track(1, keys))))),
        folder.resolve("crate.skeleton.xml"),
        diagnostics);
    Files.writeString(folder.resolve("crate.material"), "material Crate\n{\n}\n");
    var assets = new DesktopAssetManager(true);
    assets.registerLocator(folder.toString(), FileLocator.class);

    Node model = (Node) assets.loadModel("crate.mesh.xml");

    com.jme3.scene.Mesh loaded = ((com.jme3.scene.Geometry) model.getChild(0)).getMesh();
    assertEquals(12, loaded.getTriangleCount());
    assertEquals(
        FloatBuffer.wrap(crate().geometries().get(0).positions()),
        loaded.getFloatBuffer(VertexBuffer.Type.Position).rewind());
    assertEquals(0.75f, loaded.getFloatBuffer(VertexBuffer.Type.BoneWeight).get(1));
    assertEquals(
        0.6f,
        model
            .getControl(SkinningControl.class)
            .getArmature()
            .getJoint("lid")
            .getLocalRotation()
            .getY(),
        1e-6);
    assertEquals(Set.of("open"), model.getControl(AnimComposer.class).getAnimClipsNames());
  }

  private Mesh crate() throws IOException {
    return AssetFiles.readMesh(CRATE, diagnostics).orElseThrow();
  }
}
