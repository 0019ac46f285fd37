package ogx.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.binary.MeshBinary;
import ogx.binary.SkeletonBinary;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.export.ExportOptions;
import ogx.export.Exporter;
import ogx.material.MaterialScript;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.xml.MeshXml;
import ogx.xml.SkeletonXml;
import ogx.xml.XmlOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetFilesTest {
  private static final Geometry TRIANGLE =
      Geometry.of(
          Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, 0, 1, 0));
  private static final Mesh MESH = Mesh.of(List.of(SubMesh.of("A", TRIANGLE, Indices.of(0, 1, 2))));
  private static final String POINTER =
      "version https://git-lfs.github.com/spec/v1\noid sha256:" + "0".repeat(64) + "\nsize 9\n";

  @TempDir Path folder;

  private interface Work {
    void run(Path file, Diagnostics diagnostics) throws IOException;
  }

  @Test
  void writersRefuseWhatReadersRefuse() throws IOException {
    assertRefused(
        "index-out-of-range", Mesh.of(List.of(SubMesh.of("A", TRIANGLE, Indices.of(0, 1, 999)))));
    assertRefused("no-positions", Mesh.of(List.of(SubMesh.of("A", Indices.NONE))));
    assertRefused(
        "index-out-of-range",
        MESH.withPoses(List.of(Pose.of("p", 1, new int[] {3}, new float[3]))));
    assertRefused(
        "index-out-of-range",
        MESH.withPoses(List.of(Pose.of("p", 2, new int[] {0}, new float[3]))));
    assertRefused(
        "too-many-bones",
        Skeleton.of(IntStream.range(0, 300).mapToObj(i -> bone("b" + i, -1)).toList()));
    assertRefused("duplicate-item", Skeleton.of(List.of(bone("a", -1), bone("a", 0))));
    assertRefused("bad-hierarchy", Skeleton.of(List.of(bone("a", 1), bone("b", 0))));
  }

  @Test
  void streamsReadAsFilesDo() throws IOException {
    var diagnostics = new Diagnostics();
    Skeleton skeleton = Skeleton.of(List.of(bone("a", -1)));
    for (String form : List.of("", ".xml")) {
      AssetFiles.write(MESH, folder.resolve("m" + form), diagnostics);
      AssetFiles.write(skeleton, folder.resolve("s" + form), diagnostics);
      assertEquals(Optional.of(MESH), AssetFiles.readMesh(open("m" + form), "m", diagnostics));
      assertEquals(
          Optional.of(skeleton), AssetFiles.readSkeleton(open("s" + form), "s", diagnostics));
    }
    XmlOptions xml = XmlOptions.defaults();
    assertEquals(Optional.of(MESH), MeshBinary.read(open("m"), "m", diagnostics));
    assertEquals(Optional.of(MESH), MeshXml.read(open("m.xml"), "m", xml, diagnostics));
    assertEquals(Optional.of(skeleton), SkeletonBinary.read(open("s"), "s", diagnostics));
    assertEquals(Optional.of(skeleton), SkeletonXml.read(open("s.xml"), "s", xml, diagnostics));
  }

  @Test
  void everyReaderNamesAGitLfsPointer() throws IOException {
    Exporter exporter = Exporter.of(ExportOptions.defaults());
    Map<String, Work> readers =
        Map.of(
            "any.mesh", AssetFiles::readMesh,
            "a.mesh", MeshBinary::read,
            "a.skeleton", SkeletonBinary::read,
            "a.mesh.xml", MeshXml::read,
            "a.skeleton.xml", SkeletonXml::read,
            "a.material", MaterialScript::read,
            "a.obj", exporter::export,
            "a.fbx", exporter::export,
            "a.glb", exporter::export,
            "a.dae", exporter::export);
    for (Map.Entry<String, Work> reader : readers.entrySet()) {
      var diagnostics = new Diagnostics();
      reader
          .getValue()
          .run(Files.writeString(folder.resolve(reader.getKey()), POINTER), diagnostics);
      assertTrue(
          diagnostics.toString().contains("error: this is a Git LFS pointer"),
          reader.getKey() + diagnostics);
    }
  }

  private InputStream open(String name) throws IOException {
    return new ByteArrayInputStream(Files.readAllBytes(folder.resolve(name)));
  }

  private static Bone bone(String name, int parent) {
    return new Bone(name, parent, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE);
  }

  private void assertRefused(String code, Mesh mesh) throws IOException {
    assertWriteRefused(code, (file, diagnostics) -> AssetFiles.write(mesh, file, diagnostics));
  }

  private void assertRefused(String code, Skeleton skeleton) throws IOException {
    assertWriteRefused(code, (file, diagnostics) -> AssetFiles.write(skeleton, file, diagnostics));
  }

  private void assertWriteRefused(String code, Work writer) throws IOException {
    for (String name : List.of("a", "a.xml")) {
      var diagnostics = new Diagnostics();
      writer.run(folder.resolve(name), diagnostics);
      assertEquals(List.of(code), diagnostics.all().stream().map(Diagnostic::code).toList());
      assertEquals(0, folder.toFile().list().length);
    }
  }
}
