package ogx.transform;

import static ogx.transform.Figures.PLACE;
import static ogx.transform.Figures.codes;
import static ogx.transform.Figures.floats;
import static ogx.transform.Figures.values;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Random;
import ogx.diagnostic.Diagnostics;
import ogx.geometry.DoublePrecision;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class TransformTest {
  private static final Vec3 UP = new Vec3(0, 1, 0);
  private static final Vec3 EVEN = new Vec3(1.2f, 1.2f, 1.2f);
  private static final Vec3 UNEVEN = new Vec3(1.5f, 1, .5f);

  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void stepsApplyInOrderAndQuarterTurnsAreExact() {
    assertEquals(
        new Vec3(10, 4, -2),
        moved(Transform.IDENTITY.scaled(2).rotated(UP, 90).translated(4, 0, 0), new Vec3(1, 2, 3)));
    assertEquals(
        new Vec3(1, 3, -2), moved(Transform.IDENTITY.reoriented("x,z,-y"), new Vec3(1, 2, 3)));
    assertEquals(
        new Vec3(-1, 3, 2), moved(Transform.IDENTITY.reoriented("-XZY"), new Vec3(1, 2, 3)));
  }

  @Test
  void refusesWhatWouldFlattenAMesh() {
    assertThrows(IllegalArgumentException.class, () -> Transform.IDENTITY.scaled(1, 0, 1));
    assertThrows(IllegalArgumentException.class, () -> Transform.IDENTITY.scaled(Double.NaN));
    assertThrows(IllegalArgumentException.class, () -> Transform.IDENTITY.reoriented("x,x,y"));
    assertThrows(IllegalArgumentException.class, () -> Transform.IDENTITY.rotated(Vec3.ZERO, 5));
  }

  @Test
  void aTransformAndItsInverseRestoreEverything() {
    Mesh there =
        Transform.IDENTITY
            .scaled(-2, 2, 2)
            .rotated(UP, 90)
            .translated(1, 2, 3)
            .apply(Figures.tubes(), PLACE, diagnostics);
    Mesh back =
        Transform.IDENTITY
            .translated(-1, -2, -3)
            .rotated(UP, -90)
            .scaled(-.5, .5, .5)
            .apply(there, PLACE, diagnostics);

    Figures.assertDrawsTheSame(Figures.tubes(), back);
    assertEquals(Figures.tubes().bounds(), back.bounds());
    assertEquals(List.of(new Vec3(1, 8, 5)), there.subMeshes().get(1).extremes());
    assertEquals(20, there.lod().orElseThrow().levels().get(0).value());
    // An offset turns and grows but does not move; a morph key does all three.
    assertArrayEquals(new float[] {0, 0, .5f}, there.poses().get(1).offsets().toFloats());
    assertArrayEquals(
        new float[] {0, 0, 1}, there.poses().get(1).normals().orElseThrow().toFloats());
    assertEquals(
        there.geometries().get(1).attributes().get(0),
        ((VertexAnimation.MorphTrack) there.animations().get(1).tracks().get(0))
            .keys()
            .get(0)
            .positions());
  }

  @Test
  void mirroredFacesStillFaceTheWayOfTheirNormals() {
    Mesh tubes = Figures.tubes();
    SubMesh fan =
        tubes
            .subMeshes()
            .get(3)
            .withOperation(Operation.TRIANGLE_FAN)
            .withIndices(Indices.of(0, 5, 6, 1));
    Mesh mesh =
        Transform.IDENTITY
            .scaled(1, 1, -1)
            .apply(
                tubes.withLod(null).withSubMeshes(Merge.concat(tubes.subMeshes(), List.of(fan))),
                PLACE,
                diagnostics);

    for (SubMesh subMesh : mesh.subMeshes()) {
      List<Attribute> columns = mesh.geometryOf(subMesh).attributes();
      int[] corners = mesh.trianglesOf(subMesh);
      for (int at = corners[0] == corners[1] ? 3 : 0; at < corners.length; at += 3) {
        Vector3d a = VertexVectors.read(columns.get(0), corners[at], new Vector3d());
        Vector3d face =
            VertexVectors.read(columns.get(0), corners[at + 1], new Vector3d())
                .sub(a)
                .cross(VertexVectors.read(columns.get(0), corners[at + 2], new Vector3d()).sub(a));
        assertTrue(
            face.dot(VertexVectors.read(columns.get(1), corners[at], a)) > 0,
            subMesh.operation() + " " + at);
      }
    }
  }

  @Test
  void anUnevenScaleKeepsNormalsAcrossAndTangentsAlongTheSurface() {
    Mesh slope =
        Figures.mesh(
            new int[3],
            floats(Semantic.POSITION, 3, 0, 0, 0),
            floats(Semantic.NORMAL, 3, .6f, .8f, 0),
            floats(Semantic.TANGENT, 4, .8f, -.6f, 0, 1));

    Mesh mesh = Transform.IDENTITY.scaled(-9, 16, 1).apply(slope, PLACE, diagnostics);

    assertArrayEquals(new float[] {-.8f, .6f, 0}, values(mesh, Semantic.NORMAL), 1e-6f);
    assertArrayEquals(new float[] {-.6f, -.8f, 0, -1}, values(mesh, Semantic.TANGENT), 1e-6f);
  }

  @Test
  void boundsKeepTheRoomLeftForAnimation() {
    Mesh padded = Figures.roof().withBounds(new Bounds(new Vec3(-1, 0, 0), new Vec3(1, 3, 1), 4));

    Mesh mesh = Transform.IDENTITY.scaled(2).reoriented("y,-x,z").apply(padded, PLACE, diagnostics);

    assertEquals(new Bounds(new Vec3(0, -2, 0), new Vec3(6, 2, 2), 8), mesh.bounds());
  }

  @Test
  void centresTheBoxAfterEarlierSteps() {
    Mesh mesh =
        Transform.IDENTITY
            .scaled(2)
            .centred(Figures.roof())
            .apply(Figures.roof(), PLACE, diagnostics);

    assertEquals(new Vec3(-2, -1, -1), mesh.bounds().min());
    assertEquals(new Vec3(2, 1, 1), mesh.bounds().max());
  }

  @Test
  void halfFloatsBecomeFloatsOnlyIfTheyWouldOverflow() {
    Mesh half =
        Figures.mesh(new int[3], Attribute.of(Semantic.POSITION, 0, ElementType.HALF3, 1000, 0, 0));

    assertEquals(
        ElementType.HALF3,
        Transform.IDENTITY
            .scaled(2)
            .apply(half, PLACE, diagnostics)
            .geometries()
            .get(0)
            .attributes()
            .get(0)
            .type());
    assertArrayEquals(
        new float[] {100_000, 0, 0},
        values(Transform.IDENTITY.scaled(100).apply(half, PLACE, diagnostics), Semantic.POSITION));
    assertEquals(List.of("type-widened"), codes(diagnostics));
  }

  @Test
  void warnsWhenPosesShrinkBelowWhatOgreLoads() {
    Transform.IDENTITY.scaled(.003).apply(Figures.tubes(), PLACE, diagnostics);

    assertEquals(List.of("pose-too-small"), codes(diagnostics));
    assertTrue(diagnostics.all().get(0).message().startsWith("1 pose"));
  }

  @Test
  void warnsOfManualLevelsAndOfTangentsInAUvSet() {
    Mesh old =
        Figures.mesh(
            new int[3],
            floats(Semantic.POSITION, 3, 1, 0, 0),
            floats(Semantic.NORMAL, 3, 0, 0, 1),
            floats(Semantic.TEXCOORD, 3, 1, 0, 0));

    Transform.IDENTITY
        .rotated(UP, 10)
        .apply(
            old.withLod(new Lod("pixel_count", List.of(new Lod.Manual(5, "far.mesh")))),
            PLACE,
            diagnostics);

    assertEquals(List.of("not-transformed"), codes(diagnostics));
    assertEquals(2, diagnostics.all().size());
  }

  @Test
  void aTransformedSkeletonMovesATransformedPointAsTheOriginalDid() {
    var random = new Random(7);
    for (int round = 0; round < 40; round++) {
      var axis =
          new Vec3(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
      Transform any =
          Transform.IDENTITY
              .scaled(round % 2 == 0 ? 3 : -.5)
              .rotated(axis, random.nextInt(360))
              .translated(1, -2, 3);
      assertPosesAlike(any, Figures.chain(EVEN));
    }
    for (String axes : List.of("x,z,-y", "-x,y,z", "z,x,y", "y,x,z")) {
      assertPosesAlike(
          Transform.IDENTITY.reoriented(axes).scaled(2).translated(0, 5, 0), Figures.chain(UNEVEN));
    }
    assertEquals(List.of(), codes(diagnostics));
  }

  @Test
  void onlyRootsTurnSoAttachmentsStillFit() {
    Skeleton old = Figures.chain(EVEN);

    Skeleton turned = Transform.IDENTITY.rotated(UP, 180).apply(old, PLACE, diagnostics);

    assertEquals(old.bones().subList(1, 3), turned.bones().subList(1, 3));
  }

  @Test
  void anUnevenScaleKeepsTheBindPoseAndSaysThatAnimationsChange() {
    Transform squash = Transform.IDENTITY.rotated(UP, 30).scaled(1, .5, -2);

    Skeleton squashed = squash.apply(Figures.chain(EVEN), PLACE, diagnostics);

    Vec3 tip = DoublePrecision.vec3(world(Figures.chain(EVEN), 2, false).position());
    assertEquals(
        0,
        moved(squash, tip).distance(DoublePrecision.vec3(world(squashed, 2, false).position())),
        1e-5);
    assertEquals(List.of("inexact-skinning"), codes(diagnostics));
  }

  @Test
  void unevenKeysCannotFollowAnOddTurn() {
    Transform.IDENTITY.rotated(UP, 30).apply(Figures.chain(UNEVEN), PLACE, diagnostics);

    assertEquals(List.of("inexact-skinning"), codes(diagnostics));
  }

  private void assertPosesAlike(Transform transform, Skeleton old) {
    Skeleton changed = transform.apply(old, PLACE, diagnostics);
    var point = new Vec3(.5f, 2, -1);
    for (int bone = 0; bone < 3; bone++) {
      assertEquals(
          0,
          moved(transform, skinned(old, bone, point))
              .distance(skinned(changed, bone, moved(transform, point))),
          1e-4,
          transform.toString());
    }
  }

  private Vec3 moved(Transform transform, Vec3 point) {
    float[] moved =
        values(
            transform.apply(
                Figures.mesh(
                    new int[3], floats(Semantic.POSITION, 3, point.x(), point.y(), point.z())),
                PLACE,
                diagnostics),
            Semantic.POSITION);
    return new Vec3(moved[0], moved[1], moved[2]);
  }

  private record Frame(Vector3d position, Quaterniond rotation, Vector3d scale) {}

  /** Ogre's skinning, which scales along the mesh's axes before it turns. */
  private static Vec3 skinned(Skeleton skeleton, int bone, Vec3 point) {
    Frame bind = world(skeleton, bone, false);
    Frame posed = world(skeleton, bone, true);
    Vector3d scaled =
        DoublePrecision.vector(point).sub(bind.position()).mul(posed.scale()).div(bind.scale());
    return DoublePrecision.vec3(
        posed.rotation().mul(bind.rotation().invert()).transform(scaled).add(posed.position()));
  }

  private static Frame world(Skeleton skeleton, int handle, boolean posed) {
    if (handle == Bone.NO_PARENT) {
      return new Frame(new Vector3d(), new Quaterniond(), new Vector3d(1));
    }
    Bone bone = skeleton.bones().get(handle);
    Keyframe key = skeleton.animations().get(0).tracks().get(handle).keys().get(posed ? 1 : 0);
    Frame parent = world(skeleton, bone.parent(), posed);
    return new Frame(
        parent
            .rotation()
            .transform(
                DoublePrecision.vector(bone.position())
                    .add(DoublePrecision.vector(key.translation()))
                    .mul(parent.scale()))
            .add(parent.position()),
        parent
            .rotation()
            .mul(DoublePrecision.quaternion(bone.rotation()))
            .mul(DoublePrecision.quaternion(key.rotation())),
        parent
            .scale()
            .mul(DoublePrecision.vector(bone.scale()))
            .mul(DoublePrecision.vector(key.scale())));
  }
}
