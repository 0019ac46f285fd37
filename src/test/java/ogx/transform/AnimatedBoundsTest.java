package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import ogx.export.Engine;
import ogx.geometry.DoublePrecision;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

/**
 * Holds the bounds against {@link Engine}, which skins every vertex and shares no code with them.
 */
class AnimatedBoundsTest {
  private static final int BONES = 4;
  private static final int VERTICES = 300;

  @Test
  void theBoundsHoldEveryMomentAndLittleMore() {
    for (int seed = 0; seed < 20; seed++) {
      var random = new Random(seed);
      Optional<Skeleton> skeleton = Optional.of(flailing(random));
      Mesh mesh = cloud(random);

      Bounds bounds = AnimatedBounds.fit(mesh, skeleton).bounds();

      var seen = new ArrayList<>(Engine.pose(mesh, skeleton, "", 0));
      seen.add(new Vector3d(seen.get(0)).add(0, 0, 3));
      for (int step = 0; step <= 400; step++) {
        seen.addAll(Engine.pose(mesh, skeleton, "flail", step / 400.0));
      }
      // The pose alone, at the strength that the animation gives it.
      seen.addAll(Engine.pose(mesh, Optional.empty(), "flail", 1));
      var min = new Vector3d(Double.MAX_VALUE);
      var max = new Vector3d(-Double.MAX_VALUE);
      seen.forEach(
          point -> {
            min.min(point);
            max.max(point);
          });
      for (Vector3d spare :
          List.of(
              min.sub(DoublePrecision.vector(bounds.min())),
              DoublePrecision.vector(bounds.max()).sub(max))) {
        for (int axis = 0; axis < 3; axis++) {
          assertTrue(
              spare.get(axis) > -1e-5 && spare.get(axis) < 0.01, "seed " + seed + ": " + spare);
        }
      }
      assertEquals(
          seen.stream().mapToDouble(Vector3d::length).max().orElseThrow() + 0.005,
          bounds.radius(),
          0.00501);
    }
  }

  /** Returns a chain whose few keys turn each bone far, so that its arcs reach well past them. */
  private static Skeleton flailing(Random random) {
    var bones = new ArrayList<Bone>();
    var tracks = new ArrayList<Track>();
    for (int bone = 0; bone < BONES; bone++) {
      bones.add(new Bone("b" + bone, bone - 1, new Vec3(0, 1, 0), turn(random), Vec3.ONE));
      var keys = new ArrayList<Keyframe>();
      for (float time : new float[] {0, 0.1f * (1 + random.nextInt(9)), 1}) {
        keys.add(
            new Keyframe(
                time,
                new Vec3(random.nextFloat(), 0, 0),
                turn(random),
                new Vec3(1, 0.5f + random.nextFloat(), 1)));
      }
      tracks.add(new Track(bone, keys));
    }
    return Skeleton.of(bones)
        .withAnimations(List.of(new Animation("flail", 1, Optional.empty(), tracks)));
  }

  private static Quat turn(Random random) {
    return DoublePrecision.quat(
        new Quaterniond()
            .rotateXYZ(2 * random.nextDouble(), 2 * random.nextDouble(), 2 * random.nextDouble()));
  }

  private static Mesh cloud(Random random) {
    float[] positions = new float[3 * VERTICES];
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int vertex = 0; vertex < VERTICES; vertex++) {
      for (int axis = 0; axis < 3; axis++) {
        positions[3 * vertex + axis] = (axis == 1 ? BONES : 1) * random.nextFloat();
      }
      float share = random.nextFloat();
      weights.add(vertex, vertex % BONES, share);
      weights.add(vertex, (vertex + 1) % BONES, 1 - share);
    }
    var geometry = Geometry.of(Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, positions));
    var swell =
        new PoseTrack(
            1, List.of(new PoseKey(0, List.of()), new PoseKey(1, List.of(new PoseRef(0, 1.5f)))));
    return Mesh.of(
            List.of(SubMesh.of("", geometry, Indices.of(0, 1, 2)).withWeights(weights.build())))
        .withPoses(List.of(Pose.of("spike", 1, new int[] {0}, new float[] {0, 0, 3})))
        .withAnimations(List.of(new VertexAnimation("flail", 1, Optional.empty(), List.of(swell))));
  }
}
