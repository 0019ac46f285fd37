package ogx.output.glb;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.output.Workshop;
import ogx.scene.Deformation;
import ogx.scene.Scene;
import ogx.scene.SceneNode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reads each GLB back, and checks where the triangle's corner at (1, 0, 0) goes. */
class GlbMotionTest {
  private Workshop shop;

  @BeforeEach
  void open(@TempDir Path folder) {
    shop = new Workshop(folder);
  }

  private static void assertCornerAt(Scene scene, double time, double... expected) {
    int node = scene.nodes().stream().map(SceneNode::name).toList().indexOf("a");
    double[] points =
        Deformation.of(
                scene.nodes().get(node).instances().get(0),
                node,
                scene.takes().get(0).sampler().apply(time))
            .controlPoints();
    assertArrayEquals(expected, Arrays.copyOfRange(points, 3, 6), 3e-4);
  }

  /** An arm at (2, 0, 0), by way of its root's uneven scale. */
  private static String skeleton(String rest) {
    return """
        <skeleton><bones>
          <bone id="0" name="arm"><position x="1" y="0" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation></bone>
          <bone id="1" name="root"><position x="0" y="0" z="0"/><rotation angle="0"><axis x="1" y="0" z="0"/></rotation><scale x="2" y="3" z="4"/></bone>
        </bones><bonehierarchy><boneparent bone="arm" parent="root"/></bonehierarchy>
        """
        + rest
        + "</skeleton>";
  }

  private static String animation(String base, String... keys) {
    return "<animations><animation name='wave' length='2'>"
        + base
        + "<tracks><track bone='arm'><keyframes>"
        + String.join("", keys)
        + "</keyframes></track></tracks></animation></animations>";
  }

  private static String key(double time, double y, double degrees) {
    return "<keyframe time='"
        + time
        + "'><translate x='0' y='"
        + y
        + "' z='0'/><rotate angle='"
        + Math.toRadians(degrees)
        + "'><axis x='0' y='0' z='1'/></rotate></keyframe>";
  }

  private Scene skinned(String skeleton) throws IOException {
    shop.put("a.skeleton.xml", skeleton);
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int row = 0; row < 6; row++) {
      weights.add(row / 2, 0, 0.3f);
    }
    return shop.scene(
        Workshop.mesh(Workshop.triangle("").withWeights(weights.build()))
            .withSkeletonLink("a.skeleton"));
  }

  @Test
  void aBoneTurnsAsOgreBlendsItAndHoldsToTheEnd() throws IOException {
    Scene scene = skinned(skeleton(animation("", key(1, 0, 120), key(0, 0, 0))));

    // A quarter of the way along the chord, the half angle is that of (0.875, sin 60° / 4).
    double angle = 2 * Math.atan2(Math.sqrt(0.75) / 4, 0.875);
    assertEquals(2, scene.takes().get(0).length());
    assertCornerAt(scene, 0.25, 2 - Math.cos(angle), -Math.sin(angle), 0);
    assertCornerAt(scene, 2, 2.5, -Math.sqrt(0.75), 0);
  }

  @Test
  void twoKeysAtOneTimeStayAJump() throws IOException {
    Scene scene = skinned(skeleton(animation("", key(0, 0, 0), key(1, 0, 0), key(1, 1, 0))));

    assertCornerAt(scene, 0.999, 1, 0, 0);
    assertCornerAt(scene, 1.001, 1, 3, 0);
  }

  @Test
  void aBaseKeyIsSubtracted() throws IOException {
    Scene scene =
        skinned(
            skeleton(
                animation(
                    "<baseinfo baseanimationname='' basekeyframetime='0'/>",
                    key(0, 5, 30),
                    key(2, 6, 120))));

    assertCornerAt(scene, 2, 2, 2, 0);
  }

  @Test
  void linkedAnimationsComeAlongAtTheirScale() throws IOException {
    shop.put("media/moves.skeleton.xml", skeleton(animation("", key(0, 1, 0))));

    assertCornerAt(
        skinned(
            skeleton(
                "<animationlinks><animationlink skeletonName='moves.skeleton' scale='2'/></animationlinks>")),
        1,
        1,
        6,
        0);
  }

  @Test
  void ofFiveEqualWeightsTheFirstIsDroppedAsInTheEngine() throws IOException {
    shop.put("a.skeleton.xml", skeleton(animation("", key(0, 1, 0))));
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int bone : new int[] {1, 0, 0, 0, 0}) {
      weights.add(1, bone, 0.5f);
    }

    assertCornerAt(
        shop.scene(
            Workshop.mesh(Workshop.triangle("").withWeights(weights.build()))
                .withSkeletonLink("a.skeleton")),
        0,
        1,
        3,
        0);
  }

  @Test
  void posesBecomeNamedTargetsWithAnimatedWeights() throws IOException {
    var track =
        new VertexAnimation.PoseTrack(
            1, List.of(new PoseKey(0, List.of()), new PoseKey(1, List.of(new PoseRef(0, 0.5f)))));
    Mesh mesh =
        Workshop.mesh(Workshop.triangle(""))
            .withPoses(List.of(Pose.of("smile", 1, new int[] {1}, new float[] {0, 0, 8})))
            .withAnimations(
                List.of(new VertexAnimation("talk", 1, Optional.empty(), List.of(track))));

    assertCornerAt(shop.scene(mesh), 0.5, 1, 0, 2);
    assertEquals("smile", shop.json(mesh).at("/meshes/0/extras/targetNames/0").asText());
  }

  @Test
  void morphKeysBlendIntoEachOther() throws IOException {
    var track = new VertexAnimation.MorphTrack(1, List.of(morph(0, 3), morph(1, 5), morph(2, 9)));

    assertCornerAt(
        shop.scene(
            Workshop.mesh(Workshop.triangle(""))
                .withAnimations(
                    List.of(new VertexAnimation("grow", 2, Optional.empty(), List.of(track))))),
        1.5,
        7,
        0,
        0);
  }

  private static MorphKey morph(float time, float x) {
    return new MorphKey(
        time,
        Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, 0, 0, 0, x, 0, 0, 0, 1, 0),
        Optional.empty());
  }
}
