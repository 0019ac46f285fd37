package ogx.binary;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.cli.Cli;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small meshes that would cost much, and damaged ones that must still settle. */
class MeshLimitsTest {
  private static final Indices MANY_FACES = Indices.of(new int[30_000]);
  private static final Pose EMPTY_POSE =
      new Pose("p", 1, Indices.NONE, points(0), Optional.empty());

  @Test
  void levelsOfDetailMayShareABufferButNotWithoutBound() {
    assertEquals(sharing(20), Binaries.read(Binaries.write(sharing(20))));
    assertRefused("levels of detail draw 30000000 indices", binary(sharing(1000)));
  }

  @Test
  void emptyLevelsInXmlMayNotRepeatTheFacesWithoutBound() {
    String levels =
        "<levelofdetail>" + "<lodgenerated value=\"1\"/>".repeat(1000) + "</levelofdetail></mesh>";
    String xml = Documents.write(mesh(3, MANY_FACES)).replace("</mesh>", levels);

    assertRefused("levels of detail draw 30000000 indices", Documents.read(xml).diagnostics());
  }

  @Test
  void bothFormsRefuseMorePosesThanAKeyCanNumber() {
    assertRefused("at most 65535 poses", binary(posed(65_536)));

    // The poses come last in a binary, so one more is a copy of its tail.
    byte[] full = Binaries.write(posed(65_535));
    int poseLength = Binaries.write(posed(2)).length - Binaries.write(posed(1)).length;
    byte[] over = Arrays.copyOf(full, full.length + poseLength);
    System.arraycopy(full, full.length - poseLength, over, full.length, poseLength);
    var diagnostics = new Diagnostics();
    Binaries.read(over, diagnostics);
    assertRefused("at most 65535 poses", diagnostics);

    String xml = Documents.write(posed(1));
    String pose = xml.substring(xml.indexOf("<pose "), xml.indexOf("</poses>"));
    assertRefused(
        "at most 65535 poses",
        Documents.read(xml.replace(pose, pose.repeat(65_536))).diagnostics());
  }

  private static Mesh posed(int poseCount) {
    return mesh(3, Indices.NONE).withPoses(Collections.nCopies(poseCount, EMPTY_POSE));
  }

  @Test
  void theElementsOfAllVertexBuffersCountTogether() {
    String buffer =
        "<vertexbuffer texture_coords=\"1\"><vertex><texcoord u=\"0\" v=\"0\"/></vertex></vertexbuffer>";
    String xml =
        Documents.write(mesh(1, Indices.NONE))
            .replace("</geometry>", buffer.repeat(256) + "</geometry>");

    assertRefused("at most 256 elements", Documents.read(xml).diagnostics());
  }

  @Test
  void glbRefusesVeryManyPosesOverVeryManyVertices(@TempDir Path folder) throws IOException {
    Mesh mesh =
        mesh(50_001, Indices.of(0, 1, 2)).withPoses(Collections.nCopies(10_000, EMPTY_POSE));
    Path file = Files.write(folder.resolve("a.mesh"), Binaries.write(mesh));

    String report = Cli.run("convert", file, folder.resolve("a.glb")).err();

    assertTrue(report.contains("10000 poses are more than 500000000 [limit-exceeded]"), report);
  }

  @Test
  void aMeshWhoseSharedWeightsWereAllDroppedReadsBackEqual() {
    BoneWeights.Builder stray = BoneWeights.builder();
    stray.add(7, 0, 1);
    Mesh damaged =
        mesh(3, Indices.NONE)
            .withSharedGeometry(Geometry.of(points(3)))
            .withSharedWeights(stray.build());

    Object read = Binaries.read(Binaries.write(damaged));

    assertEquals(read, Binaries.read(Binaries.write(read)));
  }

  private static Mesh sharing(int levelCount) {
    var levels = new ArrayList<Lod.Level>();
    IntStream.range(0, levelCount)
        .forEach(
            level ->
                levels.add(
                    new Lod.Generated(
                        level + 1,
                        List.of(
                            new Lod.Faces(MANY_FACES, 0, MANY_FACES.size(), Math.min(level, 1))))));
    return mesh(3, MANY_FACES).withLod(new Lod(Lod.DEFAULT_STRATEGY, levels));
  }

  private static Mesh mesh(int vertexCount, Indices faces) {
    return Mesh.of(List.of(SubMesh.of("A", Geometry.of(points(vertexCount)), faces)));
  }

  private static Attribute points(int count) {
    return Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, new float[3 * count]);
  }

  private static Diagnostics binary(Mesh mesh) {
    var diagnostics = new Diagnostics();
    Binaries.write(mesh, diagnostics);
    return diagnostics;
  }

  private static void assertRefused(String words, Diagnostics diagnostics) {
    assertTrue(diagnostics.hasErrors());
    Diagnostic last = diagnostics.all().get(diagnostics.all().size() - 1);
    assertEquals("limit-exceeded", last.code());
    assertTrue(last.message().contains(words), last::toString);
  }
}
