package ogx.export;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Set;
import ogx.mesh.Lod;
import ogx.scene.Instance;
import ogx.scene.NodeDetails;
import ogx.scene.SceneLight;
import ogx.scene.SceneMesh;
import ogx.scene.SceneNode;
import ogx.scene.Skin;
import org.joml.Matrix4d;
import org.junit.jupiter.api.Test;

class LevelsTest {
  private static final int TOP = SceneNode.NO_PARENT;

  private final Stage stage = new Stage();

  private int add(String name, int parent, double x, SceneMesh mesh) {
    return stage.add(name, parent, new Matrix4d().translate(x, 0, 0), Stage.rigid(mesh));
  }

  private NodeDetails details(int node) {
    return stage.nodes.get(node).details();
  }

  private Export perNode(LevelOptions level) {
    stage.options = stage.options.withPerNode(true).withLevel(level);
    return stage.export();
  }

  private String document(LevelOptions level) {
    return perNode(level).dotScene().orElseThrow().replaceAll("\\s+", " ");
  }

  @Test
  void levelsThatStandSideBySideAreStacked() {
    add("Rock", TOP, 0, Stage.tetrahedron());
    add("Rock_lod1", TOP, 5, Stage.square());

    Export export = stage.export();

    assertEquals(1, export.meshes().get("stage_LOD1.mesh").bounds().max().x());
    stage.assertSaid("detail-levels", "`Rock_lod1` lies apart from `Rock`");
  }

  @Test
  void equallyNamedLevelsBelongToTheModelBesideThem() {
    for (int x : new int[] {0, 50}) {
      int prop = stage.add("Prop", TOP, new Matrix4d());
      add("Mesh_LOD1", prop, x, Stage.tetrahedron());
      add("Mesh_LOD0", prop, x, Stage.tetrahedron());
    }

    Export export = perNode(LevelOptions.defaults().withLodDistances(List.of(7.0)));

    assertEquals(
        List.of(new Lod.Manual(7, "Mesh_LOD1_2.mesh")),
        export.meshes().get("Mesh_LOD0_2.mesh").lod().orElseThrow().levels());
    assertFalse(stage.diagnostics.toString().contains("lies apart"));
  }

  @Test
  void aLodGroupGivesItsDistancesInTheOutputsUnits() {
    int group = stage.add("Group", TOP, new Matrix4d());
    details(group).lodGroup = new NodeDetails.LodGroup(new double[] {40}, false);
    add("Trunk", stage.add("near", group, new Matrix4d()), 0, Stage.tetrahedron());
    add("Crown", 1, 0, Stage.tetrahedron());
    add("Billboard", group, 0, Stage.square());
    stage.options = stage.options.withScale(0.5);

    Export export = perNode(LevelOptions.defaults());

    assertEquals(
        List.of(new Lod.Manual(20, "Trunk_LOD1.mesh")), export.mesh().lod().orElseThrow().levels());
    assertEquals(8 * 3, export.mesh().subMeshes().get(0).indices().size());
    assertEquals(
        Set.of("Trunk.mesh", "Crown.mesh"),
        perNode(LevelOptions.defaults().withConventions(false)).meshes().keySet());
    stage.assertSaid("objects-left-out", "1 object of coarser levels");
  }

  @Test
  void aBoneWithPropertiesIsStillNoNode() {
    int hips = stage.add("hips", TOP, new Matrix4d());
    details(stage.add("hips_end", hips, new Matrix4d())).properties.put("IsNull", false);
    var pull =
        new Skin.Cluster(hips, new Matrix4d(), new int[] {0, 1, 2, 3}, new double[] {1, 1, 1, 1});
    stage.add(
        "Body",
        TOP,
        new Matrix4d(),
        new Instance(
            Stage.square(),
            new Matrix4d(),
            List.of(),
            new Skin(List.of(pull), false),
            new double[0]));

    assertFalse(document(LevelOptions.defaults().withJoinedCharacters(true)).contains("hips"));
    stage.assertSaid("objects-left-out", "properties of 1 bone");
  }

  @Test
  void aFileOfCollidersAloneKeepsItsName() {
    add("UCX_Wall_01", TOP, 0, Stage.tetrahedron());

    assertEquals(Set.of("stage.mesh"), stage.export().meshes().keySet());
  }

  @Test
  void hiddenObjectsHideWhatIsBelowThem() {
    int group = stage.add("Attic", TOP, new Matrix4d());
    details(group).visibility = NodeDetails.Visibility.HIDDEN_WITH_CHILDREN;
    details(add("Lamp", group, 0, Stage.square())).light = new SceneLight(SceneLight.Shape.POINT);

    stage.export();
    stage.assertSaid("hidden-objects-drawn", "1 hidden object");
    String document = document(LevelOptions.defaults());

    assertTrue(document.contains("meshFile=\"Lamp.mesh\" visible=\"false\""), document);
    assertTrue(document.contains("name=\"Lamp_light\" type=\"point\" visible=\"false\""), document);
  }

  @Test
  void onlyAPropertyThatNamesAGroupJoinsOne() {
    SceneMesh shared = Stage.square();
    details(add("Fern", TOP, 0, shared)).properties.put("static", "Foliage");
    details(add("Wall", TOP, 1, Stage.square())).properties.put("static", "true");
    add("Copy", TOP, 2, shared);

    String document = document(LevelOptions.defaults().withInstanced(true));

    assertTrue(
        document.contains("name=\"Fern\" meshFile=\"Fern.mesh\" static=\"Foliage\"/>"), document);
    assertTrue(document.contains("meshFile=\"Wall.mesh\"/>"), document);
    assertTrue(
        document.contains("name=\"Copy\" meshFile=\"Fern.mesh\" instanced=\"Fern.mesh\"/>"),
        document);
  }

  @Test
  void anyTextSurvivesAsAProperty() {
    details(add("Sign", TOP, 0, Stage.square())).properties.put("a\"b", "one\ntwo\u0001<");

    String document = document(LevelOptions.defaults());

    assertTrue(
        document.contains("name=\"a&quot;b\" type=\"str\" data=\"one&#10;two\\x01&lt;\""),
        document);
  }

  @Test
  void anObjectSavedAtNoSizeCanStillGrow() {
    stage.add("Pop", TOP, new Matrix4d().scale(0), Stage.rigid(Stage.tetrahedron()));
    stage.animate("grow", time -> List.of(new Matrix4d().scale(2 * time)));

    String document = document(LevelOptions.defaults().withNodeAnimation(true));

    assertEquals(1, stage.export().mesh().bounds().max().y());
    assertTrue(document.contains("<scale x=\"2\" y=\"2\" z=\"2\"/> <animations>"), document);
    assertEquals(2, document.split("<keyframe ").length - 1);
  }

  @Test
  void aSteadySpinNeedsFewKeysAndItsRiderNone() {
    add("Rider", add("Wheel", TOP, 0, Stage.square()), 3, Stage.square());
    stage.animate(
        "spin",
        time ->
            List.of(
                new Matrix4d().rotateZ(2 * Math.PI * time),
                new Matrix4d().rotateZ(2 * Math.PI * time).translate(3, 0, 0)));

    String document = document(LevelOptions.defaults().withNodeAnimation(true));

    assertEquals(4, document.split("<keyframe ").length - 1);
    assertTrue(document.contains("<animation name=\"spin\""), document);
    assertTrue(stage.export().skeleton().isEmpty());
  }

  @Test
  void motionThatNodesCannotHoldIsReported() {
    int lamp = stage.add("Lamp", TOP, new Matrix4d());
    details(lamp).light = new SceneLight(SceneLight.Shape.POINT);
    add("Fan", TOP, 0, Stage.square());
    stage.animate(
        "blow",
        time ->
            List.of(
                new Matrix4d().translate(time, 0, 0),
                new Matrix4d().scale(1 + time, 1, 1).rotateZ(time)));

    perNode(LevelOptions.defaults());
    stage.assertSaid("objects-left-out", "1 light or camera");
    perNode(LevelOptions.defaults().withNodeAnimation(true));
    stage.assertSaid("inexact-motion", "`Fan` shears");
  }
}
