package ogx.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.RandomNextMeshes;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.next.QTangentColumns;
import ogx.transform.MeshVersions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class V2RoundTripTest {
  private static final Place PLACE = Place.of("a.mesh");
  private static final Path WORM = Path.of("testdata/next/worm.mesh");

  @ParameterizedTest
  @EnumSource(names = {"V2_1", "V2_1_R1", "V2_1_R0", "V2_1_LEGACY"})
  void generatedMeshesKeepEveryByteThroughXml(MeshVersion version) {
    var random = new Random(21);
    for (int i = 0; i < 150; i++) {
      Mesh mesh = RandomNextMeshes.mesh(random, version);
      byte[] file = Binaries.write(mesh);
      Mesh read = (Mesh) Binaries.read(file);

      assertEquals(version, read.storage().version());
      assertEquals(mesh.storage().byteOrder(), read.storage().byteOrder());
      assertArrayEquals(file, Binaries.throughXml(file), "mesh " + i);
      if (version.isV2()) {
        assertEquals(mesh.storage().shadowBuffers(), read.storage().shadowBuffers());
        for (int part = 0; part < mesh.subMeshes().size(); part++) {
          assertArrayEquals(
              mesh.geometries().get(part).positions(), read.geometries().get(part).positions());
        }
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"V2_1", "V2_1_LEGACY"})
  void aByteChangedAnywhereIsRefusedOrElseComesBackThroughXml(MeshVersion version) {
    var random = new Random(22);
    int kept = 0;
    for (int i = 0; i < 500; i++) {
      byte[] file = Binaries.write(RandomNextMeshes.mesh(random, version));
      file[random.nextInt(file.length)] ^= (byte) (1 << random.nextInt(8));
      var diagnostics = new Diagnostics();
      Optional<Object> read = Binaries.read(file, diagnostics);

      assertEquals(read.isEmpty(), diagnostics.hasErrors());
      if (read.isPresent() && diagnostics.all().isEmpty()) {
        byte[] again = Binaries.write(read.get());
        assertEquals(read.get(), Binaries.read(again), "file " + i);
        kept += Arrays.equals(file, Binaries.throughXml(file)) ? 1 : 0;
      }
    }
    // Most bytes are vertex data. The rest are counts, which refuse, and lengths, which are mended.
    assertTrue(kept > 250, kept + " kept");
  }

  @Test
  void aSkinnedMeshKeepsEachVertexsBonesAndWeightsToV2AndBack() {
    var random = new Random(23);
    for (int i = 0; i < 150; i++) {
      Mesh v1 = RandomNextMeshes.skinned(random);
      Mesh v2 = stored(v1, MeshVersion.V2_1);
      Mesh back = stored(v2, MeshVersion.V1_100);

      assertEquals(skinOfCorners(v1), skinOfCorners(v2));
      assertEquals(skinOfCorners(v1), skinOfCorners(back));
    }
  }

  private static Mesh stored(Mesh mesh, MeshVersion version) {
    return (Mesh)
        Binaries.read(
            Binaries.write(MeshVersions.convert(mesh, version, PLACE, new Diagnostics())));
  }

  /** Goes by what is drawn, since shared vertices get new numbers. */
  private static List<Map<Integer, Float>> skinOfCorners(Mesh mesh) {
    var corners = new ArrayList<Map<Integer, Float>>();
    for (SubMesh subMesh : mesh.subMeshes()) {
      BoneWeights weights = mesh.weightsOf(subMesh);
      for (int vertex : mesh.trianglesOf(subMesh)) {
        corners.add(
            IntStream.range(0, weights.size())
                .filter(row -> weights.vertex(row) == vertex)
                .boxed()
                .collect(Collectors.toMap(weights::bone, weights::weight)));
      }
    }
    return corners;
  }

  @Test
  void qTangentsNeedNoKeptBytes() {
    var random = new Random(24);
    float[] packed = new float[4 * 20_000];
    for (int at = 0; at < packed.length; at += 4) {
      double[] turn = random.doubles(4, -1, 1).toArray();
      double length = Math.sqrt(Arrays.stream(turn).map(part -> part * part).sum());
      for (int i = 0; i < 4; i++) {
        packed[at + i] = (float) (turn[i] / length);
      }
      packed[at + 3] =
          Math.copySign(Math.max(Math.abs(packed[at + 3]), 1f / 32767), packed[at + 3]);
    }
    Attribute stored = Attribute.of(Semantic.NORMAL, 0, ElementType.SHORT4_NORM, packed);

    assertEquals(stored, QTangentColumns.pack(QTangentColumns.unpacked(Geometry.of(stored))));
  }

  @Test
  void theEnginesFileComesBackFromXmlThatAnEarlierRunWrote() throws IOException {
    byte[] engines = Files.readAllBytes(WORM);

    assertArrayEquals(engines, Binaries.throughXml(engines));
    assertArrayEquals(engines, compiled(wormXml()));
  }

  @Test
  void anEditedPositionWinsOverTheHalfFloatTheShadowBufferAndTheHash() throws IOException {
    byte[] engines = Files.readAllBytes(WORM);
    byte[] edited =
        compiled(wormXml().replaceFirst("<position x=\"40\"", "<position x=\"1234.1\""));

    // The nearest half float is 1234, or 0x64D2: once in each pass.
    assertEquals(0, occurrences(engines, "d264b05c"));
    assertEquals(2, occurrences(edited, "d264b05c"));
    assertNotEquals(hash(engines), hash(edited));
    Mesh mesh = (Mesh) Binaries.read(edited);
    assertEquals(1234, mesh.bounds().max().x());
    assertEquals(
        List.of(), mesh.storage().quirks().stream().filter(q -> !q.startsWith("box")).toList());
  }

  @Test
  void anEditedNormalAndBoneWinOverTheQTangentAndTheBlendIndices() throws IOException {
    String xml =
        wormXml()
            .replaceFirst("<normal [^>]*>", "<normal x=\"0\" y=\"0\" z=\"1\"/>")
            .replaceFirst("<tangent [^>]*>", "<tangent x=\"0\" y=\"1\" z=\"0\" w=\"-1\"/>")
            .replaceFirst("boneindex=\"3\"", "boneindex=\"0\"");

    SubMesh hat = ((Mesh) Binaries.read(compiled(xml))).subMeshes().get(0);

    Geometry vertices = hat.geometry().orElseThrow().select(new int[] {0});
    assertArrayEquals(
        new float[] {0, 0, 1}, vertices.find(Semantic.NORMAL).orElseThrow().toFloats(), 1e-4f);
    assertArrayEquals(
        new float[] {0, 1, 0, -1}, vertices.find(Semantic.TANGENT).orElseThrow().toFloats(), 1e-4f);
    assertEquals(List.of(0, 3), List.of(hat.weights().bone(0), hat.weights().bone(1)));
  }

  @Test
  void keptBytesThatAreDamagedOrDeletedCostNoContent() throws IOException {
    Mesh whole = (Mesh) Binaries.read(Files.readAllBytes(WORM));
    for (String xml :
        List.of(
            wormXml().replaceAll("<ogx:quirk [^>]*>", ""),
            wormXml().replaceAll("(bytes.0=.{30})....", "$1////"),
            wormXml().replaceAll("(bytes.0=.{30})....", "$1!"))) {
      assertEquals(whole.subMeshes(), ((Mesh) Binaries.read(compiled(xml))).subMeshes());
    }
  }

  private static String wormXml() throws IOException {
    return Files.readString(Path.of(WORM + ".xml"));
  }

  private static byte[] compiled(String xml) {
    return Binaries.write(Binaries.read(xml.getBytes(UTF_8)));
  }

  private static int occurrences(byte[] file, String hex) {
    return HexFormat.of().formatHex(file).split(hex, -1).length - 1;
  }

  private static String hash(byte[] file) {
    return HexFormat.of().formatHex(file, file.length - 16, file.length);
  }
}
