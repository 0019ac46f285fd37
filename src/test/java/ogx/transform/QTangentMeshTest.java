package ogx.transform;

import static ogx.transform.Figures.PLACE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.Test;

/** A v1 mesh holds a qtangent in the place of its normal, where it must not pass for one. */
class QTangentMeshTest {
  private static final Vec3 Y = new Vec3(0, 1, 0);

  private final Diagnostics diagnostics = new Diagnostics();

  /** A triangle that faces +Z and has U along +X, but whose qtangents say what is given. */
  private Mesh triangle(float[] normal, float[] tangent) {
    Mesh plain =
        Figures.mesh(
            new int[] {0, 1, 2},
            Figures.floats(Semantic.POSITION, 3, 0, 0, 0, 1, 0, 0, 0, 1, 0),
            Figures.floats(Semantic.NORMAL, 3, normal).select(new int[3]),
            Figures.floats(Semantic.TANGENT, 4, tangent).select(new int[3]),
            Figures.floats(Semantic.TEXCOORD, 2, 0, 1, 1, 1, 0, 0));
    return Packing.qTangents(plain, PLACE, diagnostics);
  }

  private Mesh triangle() {
    return triangle(of(0, 0, 1), of(1, 0, 0, 1));
  }

  private static float[] of(float... values) {
    return values;
  }

  private static float[] first(Mesh mesh, Semantic semantic) {
    return mesh.geometries().get(0).find(semantic).orElseThrow().select(new int[1]).toFloats();
  }

  private void assertPackedFrame(float[] normal, float[] tangent, Mesh mesh) {
    assertEquals(
        triangle().geometries().get(0).attributes().stream().map(Attribute::type).toList(),
        mesh.geometries().get(0).attributes().stream().map(Attribute::type).toList());
    assertArrayEquals(normal, first(Packing.unpack(mesh), Semantic.NORMAL), 1e-3f);
    assertArrayEquals(tangent, first(Packing.unpack(mesh), Semantic.TANGENT), 1e-3f);
  }

  @Test
  void aTurnTakesNormalAndTangentAlong() {
    Mesh turned = Transform.IDENTITY.rotated(Y, 90).apply(triangle(), PLACE, diagnostics);

    assertPackedFrame(of(1, 0, 0), of(0, 0, -1, 1), turned);
  }

  @Test
  void aMirrorReversesTheHandedness() {
    Mesh mirrored = Transform.IDENTITY.scaled(-1, 1, 1).apply(triangle(), PLACE, diagnostics);

    assertPackedFrame(of(0, 0, 1), of(-1, 0, 0, -1), mirrored);
  }

  @Test
  void newNormalsGoIntoTheQTangents() {
    Mesh askew = triangle(of(0, .6f, .8f), of(1, 0, 0, -1));

    assertPackedFrame(of(0, 0, 1), of(1, 0, 0, -1), Normals.recompute(askew));
  }

  @Test
  void newTangentsGoIntoTheQTangents() {
    Mesh askew = triangle(of(0, 0, 1), of(0, 1, 0, -1));
    Optional<Mesh> mended = Tangents.defaults().apply(askew, PLACE, diagnostics);

    assertPackedFrame(of(0, 0, 1), of(1, 0, 0, 1), mended.orElseThrow());
  }

  @Test
  void packedNormalsAreMadeOfWhatTheQTangentsStandFor() {
    Mesh packed = Normals.pack(triangle(), PLACE, diagnostics);

    assertArrayEquals(of(0, 0, 1, 1), first(packed, Semantic.NORMAL), 1e-2f);
    assertArrayEquals(of(1, 0, 0, 1), first(packed, Semantic.TANGENT), 1e-2f);
  }

  @Test
  void anotherBindPoseTurnsQTangentsAndPlainNormalsOfTheSameType() {
    Attribute plain = Attribute.of(Semantic.NORMAL, 0, ElementType.SHORT4_NORM, 0, 0, 1, 0);
    Mesh notPacked =
        Figures.mesh(
            new int[] {0, 1, 2},
            triangle().geometries().get(0).attributes().get(0),
            plain.select(new int[3]));

    assertPackedFrame(of(1, 0, 0), of(0, 0, -1, 1), onTurnedArm(triangle()));
    assertArrayEquals(of(1, 0, 0, 0), first(onTurnedArm(notPacked), Semantic.NORMAL), 1e-3f);
  }

  private Mesh onTurnedArm(Mesh mesh) {
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int vertex = 0; vertex < 3; vertex++) {
      weights.add(vertex, 0, 1);
    }
    Mesh skinned =
        mesh.withSubMeshes(List.of(mesh.subMeshes().get(0).withWeights(weights.build())));
    Skeleton turned = arm(Figures.turn(Math.PI / 2, 0, 1, 0));
    return Rebind.onto(skinned, arm(Quat.IDENTITY), turned, PLACE, diagnostics).orElseThrow();
  }

  private static Skeleton arm(Quat rotation) {
    return Skeleton.of(
        List.of(
            new Bone("arm", Bone.NO_PARENT, Vec3.ZERO, rotation, Vec3.ONE),
            new Bone("hand", 0, new Vec3(1, 0, 0), Quat.IDENTITY, Vec3.ONE)));
  }
}
