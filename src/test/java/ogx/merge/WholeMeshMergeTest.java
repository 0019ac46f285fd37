package ogx.merge;

import static ogx.merge.RibbonMerges.RIBBON;
import static ogx.merge.RibbonMerges.all;
import static ogx.merge.RibbonMerges.assertBothApply;
import static ogx.merge.RibbonMerges.assertConflict;
import static ogx.merge.RibbonMerges.assertMeans;
import static ogx.merge.RibbonMerges.lift;
import static ogx.merge.RibbonMerges.merge;
import static ogx.merge.RibbonMerges.part;
import static ogx.merge.RibbonMerges.ribbon;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import org.junit.jupiter.api.Test;

/** One side changes the mesh as a whole, by moving it or by changing its order. */
class WholeMeshMergeTest {
  private static final UnaryOperator<Mesh> DOUBLE = positions(2, 0);
  private static final UnaryOperator<Mesh> SHIFT = positions(1, 8);
  private static final UnaryOperator<Mesh> ADD_DECK =
      mesh -> mesh.withSubMeshes(List.of(mesh.subMeshes().get(0), ribbon("Wood", 3))).refreshed();

  private static UnaryOperator<Mesh> positions(float factor, float offset) {
    return part(
        old -> {
          Geometry geometry = old.geometry().orElseThrow();
          float[] values = geometry.positions();
          for (int at = 0; at < values.length; at++) {
            values[at] = factor * values[at] + offset;
          }
          return old.withGeometry(
              geometry.with(Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, values)));
        });
  }

  private static UnaryOperator<Mesh> swapIndices(int count, int first, int second) {
    return part(
        old -> {
          int[] indices = old.indices().toArray();
          for (int at = 0; at < count; at++) {
            indices[first + at] = old.indices().get(second + at);
            indices[second + at] = old.indices().get(first + at);
          }
          return old.withIndices(Indices.of(indices));
        });
  }

  @Test
  void aNewSubMeshWouldStayInTheOldUnits() {
    assertCannotFollow(
        "submesh 1 (Wood): whole mesh scaled by 2 (ours), but submesh added (theirs)",
        RIBBON,
        DOUBLE,
        ADD_DECK);
  }

  @Test
  void aNewSubMeshFitsIfItsSideMadeTheSameChangeOfUnits() {
    Merged<Mesh> merged = merge(RIBBON, DOUBLE, all(DOUBLE, ADD_DECK));

    assertEquals(List.of(), merged.conflicts());
    assertMeans(all(DOUBLE, ADD_DECK).apply(RIBBON), merged.value());
  }

  @Test
  void aNewPoseFollowsAMoveButNoScale() {
    UnaryOperator<Mesh> smile =
        mesh -> mesh.withPoses(List.of(Pose.of("Smile", 1, new int[] {11}, new float[] {0, 0, 2})));

    assertBothApply(RIBBON, SHIFT, smile);
    assertCannotFollow(
        "pose Smile: whole of Hull transformed (ours), but pose added (theirs)",
        RIBBON,
        DOUBLE,
        smile);
  }

  @Test
  void aNewMorphAnimationWouldJumpBackToTheOldPlace() {
    Attribute rest =
        RIBBON.subMeshes().get(0).geometry().orElseThrow().find(Semantic.POSITION).orElseThrow();
    var track =
        new VertexAnimation.MorphTrack(
            1, List.of(new VertexAnimation.MorphKey(0, rest, Optional.empty())));
    var wave = new VertexAnimation("Wave", 1, Optional.empty(), List.of(track));

    assertCannotFollow(
        "Wave: whole of Hull transformed (ours), but animation added (theirs)",
        RIBBON,
        SHIFT,
        mesh -> mesh.withAnimations(List.of(wave)));
  }

  @Test
  void theirOrderOfSubMeshesOrFacesIsNotDroppedInSilence() {
    UnaryOperator<Mesh> swap =
        mesh -> mesh.withSubMeshes(List.of(mesh.subMeshes().get(1), mesh.subMeshes().get(0)));
    Mesh two = ADD_DECK.apply(RIBBON).withSubMeshNames(List.of());

    assertEquals(
        List.of("they changed the order of submeshes, and the merge keeps ours"),
        merge(two, lift(3, 1), swap).warnings());
    assertEquals(
        List.of("they changed the order of faces, and the merge keeps ours"),
        merge(RIBBON, lift(3, 1), swapIndices(3, 0, 27)).warnings());
  }

  @Test
  void aFlippedTriangleIsCalledThat() {
    assertConflict(
        "Hull: 1 triangle flipped (ours), but 1 vertex moved (theirs)",
        RIBBON,
        swapIndices(1, 0, 1),
        lift(0, 1));
  }

  /** The move itself is in no conflict, so it stays even if the side that added something wins. */
  private static void assertCannotFollow(
      String words, Mesh base, UnaryOperator<Mesh> move, UnaryOperator<Mesh> add) {
    assertEquals("[" + words + "]", merge(base, move, add).conflicts().toString());
    assertMeans(move.apply(base), merge(base, move, add).value());
    assertEquals(1, merge(base, add, move).conflicts().size());
    assertMeans(add.apply(move.apply(base)), merge(base, add, move).value());
  }
}
