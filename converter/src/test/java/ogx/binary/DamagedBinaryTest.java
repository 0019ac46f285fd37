package ogx.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.RandomMeshes;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.RandomSkeletons;
import ogx.skeleton.Skeleton;
import ogx.xml.MeshXml;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DamagedBinaryTest {
  private static final int MESH_START = "..[MeshSerializer_v1.100]\n".length();

  @Test
  void aMeshCutAtAnyByteIsAnErrorWithAnOffset() {
    var random = new Random(13);
    for (int i = 0; i < 6; i++) {
      byte[] whole = Binaries.write(RandomMeshes.mesh(random));
      for (int length = 2; length < whole.length; length++) {
        Diagnostic error = refusal(Arrays.copyOf(whole, length));

        assertEquals("truncated", error.code(), error::toString);
        assertTrue(error.place().byteOffset() >= 0 && error.place().byteOffset() <= length);
      }
    }
  }

  @Test
  void aSkeletonCutInsideAChunkIsAnError() {
    var random = new Random(14);
    for (int i = 0; i < 6; i++) {
      Skeleton skeleton = RandomSkeletons.skeleton(random);
      byte[] whole = Binaries.write(skeleton);
      long parents = skeleton.bones().stream().filter(bone -> bone.parent() >= 0).count();
      int accepted = 0;
      for (int length = 2; length < whole.length; length++) {
        accepted +=
            Binaries.read(Arrays.copyOf(whole, length), new Diagnostics()).isPresent() ? 1 : 0;
      }

      // No chunk encloses the file, so a cut before each top-level chunk leaves a valid one.
      assertEquals(
          1
              + skeleton.bones().size()
              + parents
              + skeleton.animations().size()
              + skeleton.links().size(),
          accepted);
    }
  }

  @Test
  void aHugeIndexFarIntoALongListIsRefusedAtItsOffset() {
    Geometry geometry =
        Geometry.of(Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, new float[3 * 70_000]));
    int[] corners = new Random(15).ints(90_000, 0, 70_000).toArray();
    Mesh mesh = Mesh.of(List.of(SubMesh.of("A", geometry, Indices.of(corners))));
    byte[] bytes = Binaries.write(mesh);
    var stored = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int offset = MESH_START + 7 + 6 + "A\n".length() + 1 + 4 + 1 + 4 * 80_000;
    assertEquals(corners[80_000], stored.getInt(offset));
    assertEquals(mesh.subMeshes(), ((Mesh) Binaries.read(bytes)).subMeshes());

    stored.putInt(offset, -1);

    assertEquals("an index is 4294967295", refusal(bytes).message());
    assertEquals(offset, refusal(bytes).place().byteOffset());
  }

  @Test
  void aCountLargerThanTheFileIsRefusedAtItsOffset() throws IOException {
    byte[] bytes = Binaries.write(crate());
    int indexCount = MESH_START + 7 + 6 + "Crate\n".length() + 1;
    ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).putInt(indexCount, 2_000_000_000);

    assertEquals(
        "a: byte 46: error: 2000000000 indices need 4000000000 bytes, but only "
            + (bytes.length - 50)
            + " are left [truncated]",
        refusal(bytes).toString().lines().findFirst().orElseThrow());
  }

  @Test
  void wrongChunkLengthsAreReadAsTheEngineReadsThem() throws IOException {
    byte[] bytes = Binaries.write(crate());
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(MESH_START + 2, 99_999)
        .putInt(MESH_START + 9, 6);

    assertEquals(crate(), Binaries.read(bytes));
  }

  @ParameterizedTest
  @CsvSource({
    "[MeshSerializer_v1.00], version 1.00 mesh",
    "[MeshSerializer_v2.1 R3], Ogre-Next",
    "[Serializer_v1.00], version 1.00 skeleton"
  })
  void aVersionThatIsNotReadIsNamed(String header, String name) {
    Diagnostic error = refusal(("\0\20" + header + "\n").getBytes(ISO_8859_1));

    assertEquals("unsupported-version", error.code());
    assertTrue(error.message().contains(name), error::toString);
  }

  @Test
  void aChangedByteGivesAnErrorOrAModelThatCanBeWritten() {
    var random = new Random(15);
    var codes = new TreeSet<String>();
    for (int i = 0; i < 3000; i++) {
      byte[] bytes =
          Binaries.write(i % 4 == 0 ? RandomSkeletons.skeleton(random) : RandomMeshes.mesh(random));
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
      var diagnostics = new Diagnostics();
      Optional<Object> model = Binaries.read(bytes, diagnostics);
      model.ifPresent(Binaries::write);
      model.ifPresent(Documents::write);

      assertEquals(model.isEmpty(), diagnostics.hasErrors());
      diagnostics.all().forEach(found -> codes.add(found.code()));
    }
    assertTrue(
        codes.containsAll(List.of("malformed", "truncated", "index-out-of-range")),
        codes::toString);
  }

  private static Diagnostic refusal(byte[] bytes) {
    var diagnostics = new Diagnostics();
    assertTrue(Binaries.read(bytes, diagnostics).isEmpty(), "read " + bytes.length + " bytes");
    return diagnostics.all().get(diagnostics.all().size() - 1);
  }

  private static Mesh crate() throws IOException {
    return MeshXml.read(Path.of("testdata/crate.mesh.xml"), new Diagnostics()).orElseThrow();
  }
}
