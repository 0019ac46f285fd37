package ogx.binary;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.EdgeList;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;

/** Each test decompiles a binary, edits the text, compiles it, and reads the new binary. */
class HandEditTest {
  private static final Bounds PADDED = new Bounds(new Vec3(-5, -5, -5), new Vec3(5, 5, 5), 9);

  /** A tetrahedron that lacks its slanted face, with bounds and an edge list that are its own. */
  private static Mesh openTetrahedron() {
    Attribute uvs = Attribute.of(Semantic.TEXCOORD, 0, ElementType.HALF2, new float[8]);
    Attribute corners =
        Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1);
    Mesh mesh =
        Mesh.of(
                List.of(
                    SubMesh.of(
                        "A", Geometry.of(uvs, corners), Indices.of(0, 2, 1, 0, 1, 3, 0, 3, 2))))
            .withFreshEdgeLists();
    EdgeList built = mesh.edgeLists().get(0);
    return mesh.withBounds(PADDED)
        .withEdgeLists(List.of(new EdgeList(0, false, false, built.triangles(), List.of())));
  }

  private static Object edited(Object model, String from, String to) {
    String xml = Documents.write(Binaries.read(Binaries.write(model)));
    assertTrue(xml.contains(from), xml);
    return Binaries.read(
        Binaries.write(Documents.read(xml.replace(from, to)).model().orElseThrow()));
  }

  @Test
  void aMovedVertexGetsFreshBoundsAndEdgeLists() {
    Mesh mesh = (Mesh) edited(openTetrahedron(), "x=\"1\" y=\"0\"", "x=\"30\" y=\"0\"");

    assertEquals(30, mesh.geometries().get(0).positions()[3]);
    assertEquals(new Bounds(Vec3.ZERO, new Vec3(30, 1, 1), 30), mesh.bounds());
    assertEquals(-30, mesh.edgeLists().get(0).triangles().get(0).c());
    assertEquals(6, mesh.edgeLists().get(0).groups().get(0).edges().size());
  }

  @Test
  void anAddedFaceClosesTheEdgeListAndKeepsTheBounds() {
    for (Mesh before : List.of(openTetrahedron(), openTetrahedron().withFreshEdgeLists())) {
      Mesh mesh = (Mesh) edited(before, "</faces>", "<face v1=\"1\" v2=\"2\" v3=\"3\"/></faces>");

      assertFalse(before.edgeLists().get(0).closed());
      assertTrue(mesh.edgeLists().get(0).closed());
      assertEquals(4, mesh.edgeLists().get(0).triangles().size());
      assertEquals(PADDED, mesh.bounds());
    }
  }

  @Test
  void aRenamedMaterialKeepsEverythingElse() {
    Mesh before = openTetrahedron();

    assertEquals(
        before.withSubMeshes(List.of(before.subMeshes().get(0).withMaterial("B"))),
        edited(before, "\"A\"", "\"B\""));
  }

  @Test
  void aRemovedAttributeOutdatesTheLayout() {
    String xml =
        Documents.write(openTetrahedron())
            .replace("texture_coords=\"1\"", "")
            .replaceAll("<texcoord.*", "");

    assertEquals("10 note stale-extension", Documents.read(xml).findings());
    assertEquals(1, Documents.read(xml).mesh().geometries().get(0).attributes().size());
  }

  @Test
  void aChangedFaceOfOneLevelLeavesTheLevelThatSharedIt() {
    Indices shared = Indices.of(0, 1, 2, 1, 2, 3);
    Mesh before =
        openTetrahedron()
            .withEdgeLists(List.of())
            .withLod(
                new Lod(
                    "distance_box",
                    List.of(
                        new Lod.Generated(1, List.of(new Lod.Faces(shared, 0, 6, 0))),
                        new Lod.Generated(2, List.of(new Lod.Faces(shared, 3, 3, 1))))));

    Mesh mesh =
        (Mesh)
            edited(
                before, "numfaces=\"1\">\n        <face v1=\"1\"", "numfaces=\"1\"><face v1=\"0\"");

    List<Lod.Level> levels = mesh.lod().orElseThrow().levels();
    assertEquals(shared, ((Lod.Generated) levels.get(0)).faces().get(0).indices());
    assertArrayEquals(
        new int[] {0, 2, 3}, ((Lod.Generated) levels.get(1)).faces().get(0).indices().toArray());
  }

  @Test
  void aChangedAngleWinsOverTheStoredQuaternion() {
    // Too long a quaternion for an angle and axis to say.
    Skeleton before =
        Skeleton.of(
            List.of(
                new Bone("arm", Bone.NO_PARENT, Vec3.ZERO, new Quat(0, 0, 0.8f, 0.8f), Vec3.ONE)));

    Skeleton skeleton =
        (Skeleton)
            edited(before, "angle=\"1.5707964\" ogx:quaternion", "angle=\"1\" ogx:quaternion");

    assertEquals(
        new Quat(0, 0, (float) Math.sin(0.5), (float) Math.cos(0.5)),
        skeleton.bones().get(0).rotation());
  }
}
