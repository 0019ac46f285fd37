package ogx.binary;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.RandomMeshes;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.RandomSkeletons;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class BinaryRoundTripTest {
  @Test
  void generatedModelsComeBackExactly() {
    var random = new Random(10);
    for (int i = 0; i < 400; i++) {
      Object model = i % 4 == 0 ? RandomSkeletons.skeleton(random) : RandomMeshes.mesh(random);

      assertEquals(model, Binaries.read(Binaries.write(model)));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"V1_30", "V1_40", "V1_41", "V1_8"})
  void anOlderVersionSaysWhatItLosesAndThenKeepsEveryByteThroughXml(MeshVersion version) {
    var random = new Random(11);
    for (int i = 0; i < 100; i++) {
      Mesh mesh = RandomMeshes.mesh(random);
      var diagnostics = new Diagnostics();
      byte[] old =
          Binaries.write(mesh.withStorage(mesh.storage().withVersion(version)), diagnostics);
      Mesh back = (Mesh) Binaries.read(old);

      assertEquals(version, back.storage().version());
      boolean lost =
          !back.poses().equals(mesh.poses())
              || !back.animations().equals(mesh.animations())
              || back.lod().isPresent() != mesh.lod().isPresent();
      assertTrue(
          !lost
              || diagnostics.all().stream().anyMatch(found -> found.code().equals("version-loss")));
      assertArrayEquals(old, Binaries.throughXml(old));
    }
  }

  @Test
  void skeletonVersion110DropsBaseKeysAndTheBlendModeWithAWarning() {
    var random = new Random(12);
    for (int i = 0; i < 50; i++) {
      Skeleton skeleton = RandomSkeletons.skeleton(random);
      Skeleton old = skeleton.withStorage(skeleton.storage().withVersion(SkeletonVersion.V1_10));
      var diagnostics = new Diagnostics();

      assertEquals(
          Binaries.read(Binaries.write(old, diagnostics)).equals(old), diagnostics.all().isEmpty());
    }
  }

  @Test
  void unusualStorageKeepsEveryByteThroughXml() {
    Mesh mesh =
        RandomMeshes.mesh(new Random(1))
            .withLod(
                new Lod(
                    "distance_sphere", List.of(new Lod.Manual((float) Math.sqrt(2), "far.mesh"))))
            .withEdgeLists(List.of());
    Skeleton skeleton = RandomSkeletons.skeleton(new Random(1));
    Skeleton four = skeleton.withBones(skeleton.bones().subList(0, 4)).withAnimations(List.of());
    Mesh old = mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_40));
    for (String quirk :
        List.of(
            "no-operations",
            "skeletal-flag",
            "lod-squares=40000000",
            "chunk-order=5000,4000,6000,7000,a000,9000,8000,c000,d000,e000",
            "bone-scales",
            "bone-order=3,1,2,0")) {
      boolean ofBones = quirk.startsWith("bone");
      byte[] unusual =
          Binaries.write(
              ofBones
                  ? four.withStorage(four.storage().withQuirks(List.of(quirk)))
                  : old.withStorage(old.storage().withQuirks(List.of(quirk))));

      assertFalse(Arrays.equals(Binaries.write(ofBones ? four : old), unusual), quirk);
      assertArrayEquals(unusual, Binaries.throughXml(unusual), quirk);
    }
  }

  @Test
  void version110HasAttributesInRunsAndVUpsideDown() {
    ByteBuffer file = ByteBuffer.allocate(200).order(ByteOrder.LITTLE_ENDIAN);
    file.putShort((short) 0x1000).put("[MeshSerializer_v1.10]\n".getBytes(US_ASCII));
    file.putShort((short) 0x3000).putInt(0).put((byte) 0);
    file.putShort((short) 0x5000).putInt(0).putInt(1).putFloat(1).putFloat(2).putFloat(3);
    file.putShort((short) 0x5200).putInt(0).putInt(0xFF0000FF);
    file.putShort((short) 0x5300).putInt(0).putShort((short) 2).putFloat(0.5f).putFloat(0.25f);

    Mesh mesh = (Mesh) Binaries.read(Arrays.copyOf(file.array(), file.position()));

    assertArrayEquals(
        new float[] {1, 0, 0, 1},
        mesh.geometries().get(0).find(Semantic.DIFFUSE).orElseThrow().toFloats());
    assertArrayEquals(
        new float[] {0.5f, 0.75f},
        mesh.geometries().get(0).find(Semantic.TEXCOORD).orElseThrow().toFloats());
    assertEquals(
        MeshVersion.V1_100, ((Mesh) Binaries.read(Binaries.write(mesh))).storage().version());
  }

  @Test
  void aVersionWithoutQTangentsGetsTheNormalAndTangentThatTheyStandFor() {
    // No turn at all leaves the normal along X and the tangent along Y.
    Geometry vertex =
        Geometry.of(
            Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0),
            Attribute.of(Semantic.NORMAL, 0, ElementType.SHORT4_NORM, 0, 0, 0, 1));
    Mesh mesh = Mesh.of(List.of(SubMesh.of("m", vertex, Indices.of(0, 0, 0))));
    Mesh old = mesh.withStorage(mesh.storage().withVersion(MeshVersion.V1_8));

    Geometry back =
        ((Mesh) Binaries.read(Binaries.write(old, new Diagnostics()))).geometries().get(0);

    assertArrayEquals(
        new float[] {1, 0, 0}, back.find(Semantic.NORMAL).orElseThrow().toFloats(), 1e-6f);
    assertArrayEquals(
        new float[] {0, 1, 0, 1}, back.find(Semantic.TANGENT).orElseThrow().toFloats(), 1e-6f);
  }
}
