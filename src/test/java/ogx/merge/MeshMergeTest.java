package ogx.merge;

import static ogx.merge.RibbonMerges.RIBBON;
import static ogx.merge.RibbonMerges.add;
import static ogx.merge.RibbonMerges.all;
import static ogx.merge.RibbonMerges.assertBothApply;
import static ogx.merge.RibbonMerges.assertConflict;
import static ogx.merge.RibbonMerges.assertMeans;
import static ogx.merge.RibbonMerges.copy;
import static ogx.merge.RibbonMerges.cut;
import static ogx.merge.RibbonMerges.lift;
import static ogx.merge.RibbonMerges.merge;
import static ogx.merge.RibbonMerges.part;
import static ogx.merge.RibbonMerges.ribbon;
import static ogx.merge.RibbonMerges.set;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.ElementType;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import org.junit.jupiter.api.Test;

class MeshMergeTest {
  @Test
  void whatNeitherSideChangedIsStoredAsItWas() {
    UnaryOperator<Mesh> paint = part(old -> old.withMaterial("Rust"));
    UnaryOperator<Mesh> reversed =
        mesh ->
            VertexSets.map(
                mesh, set -> set.reordered(IntStream.range(0, 12).map(at -> 11 - at).toArray()));

    Merged<Mesh> merged = merge(RIBBON, paint, all(lift(3, 2), reversed));

    assertEquals(all(paint, lift(3, 2)).apply(RIBBON), merged.value());
    assertEquals(
        List.of("they changed the order of vertices, and the merge keeps ours"), merged.warnings());
  }

  @Test
  void anEditTooSmallForADiffIsKeptButNeverConflicts() {
    assertEquals(
        all(lift(3, 1e-6f), lift(4, 1)).apply(RIBBON).subMeshes(),
        merge(RIBBON, lift(4, 1), lift(3, 1e-6f)).value().subMeshes());
    assertEquals(lift(3, 1).apply(RIBBON), merge(RIBBON, lift(3, 1e-6f), lift(3, 1)).value());
  }

  @Test
  void trianglesChangeInSeparateRegions() {
    assertBothApply(RIBBON, cut(0), cut(11));
    assertBothApply(RIBBON, cut(3), cut(4));
    assertBothApply(RIBBON, add(0, 1, 3), cut(11));
    assertBothApply(RIBBON, all(copy(0), lift(12, 1), add(0, 1, 12)), lift(9, 1));
    assertEquals(
        11,
        merge(RIBBON, lift(9, 1), all(cut(0), mesh -> VertexSets.map(mesh, VertexSet::pruned)))
            .value()
            .geometries()
            .get(0)
            .vertexCount());
  }

  @Test
  void theSameChangeOnBothSidesIsMadeOnce() {
    UnaryOperator<Mesh> fin = all(copy(0), lift(12, 1), add(0, 1, 12));

    assertEquals(
        all(fin, lift(9, 1), lift(7, 1)).apply(RIBBON),
        merge(RIBBON, all(fin, lift(9, 1)), all(fin, lift(7, 1))).value());
  }

  @Test
  void aVertexSplitByOneSideMovesWholeWithTheOther() {
    // Triangle 2 gets its own copy of vertex 2, with another UV.
    UnaryOperator<Mesh> seam =
        all(
            copy(2),
            set(Semantic.TEXCOORD, 25, 1),
            part(
                old -> {
                  int[] corners = old.indices().toArray();
                  corners[6] = 12;
                  return old.withIndices(Indices.of(corners));
                }));

    assertBothApply(RIBBON, lift(2, 1), seam);
  }

  @Test
  void conflictsAreNamedInTheWordsOfADiff() {
    assertConflict(
        "Hull: 1 vertex moved, by each side in another way", RIBBON, lift(3, 1), lift(3, 2));
    assertConflict(
        "Hull: 1 triangle removed (ours), but 1 vertex moved (theirs)", RIBBON, cut(0), lift(1, 1));
    assertConflict(
        "Hull: 1 triangle added (ours), but 1 triangle removed (theirs)",
        RIBBON,
        add(0, 1, 3),
        cut(0));
    assertEquals(
        List.of("vertex 3: ours (1, 1, 0) -> (1, 1, 1), theirs (1, 1, 0) -> (1, 1, 2)"),
        merge(RIBBON, lift(3, 1), lift(3, 2)).conflicts().get(0).details());
  }

  @Test
  void aNewColumnMergesWithRemovedTrianglesButNotWithNewVertices() {
    UnaryOperator<Mesh> colour =
        part(
            old -> {
              float[] white = new float[48];
              Arrays.fill(white, 1);
              return old.withGeometry(
                  old.geometry()
                      .orElseThrow()
                      .with(Attribute.of(Semantic.DIFFUSE, 0, ElementType.UBYTE4_NORM, white)));
            });

    assertBothApply(RIBBON, colour, cut(0));
    assertConflict(
        "Hull: vertex colours added (ours), but 1 triangle added (theirs)",
        RIBBON,
        colour,
        all(copy(0), lift(12, 1), add(0, 1, 12)));
  }

  @Test
  void aStripBecomesAListOnlyIfItsTrianglesChange() {
    Mesh strip =
        part(old -> old.withOperation(Operation.TRIANGLE_STRIP).withIndices(Indices.NONE))
            .apply(RIBBON);

    assertEquals(
        all(lift(1, 1), lift(9, 1)).apply(strip), merge(strip, lift(1, 1), lift(9, 1)).value());
    assertMeans(
        all(lift(1, 1), cut(11)).apply(RIBBON),
        merge(strip, lift(1, 1), unused -> cut(11).apply(RIBBON)).value());
  }

  @Test
  void submeshesAreAddedAndReorderedAndTheirNamesFollow() {
    Mesh two =
        Mesh.of(List.of(ribbon("A", 0), ribbon("B", 5)))
            .withSubMeshNames(List.of(new SubMeshName(1, "Deck")));
    Mesh theirs =
        Mesh.of(List.of(ribbon("B2", 5), ribbon("A", 0), ribbon("C", 9)))
            .withSubMeshNames(List.of(new SubMeshName(0, "Deck"), new SubMeshName(2, "Mast")));

    Mesh merged = merge(two, lift(0, 1), unused -> theirs).value();

    assertEquals(
        lift(0, 1)
            .apply(
                Mesh.of(List.of(ribbon("A", 0), ribbon("B2", 5), ribbon("C", 9)))
                    .withSubMeshNames(
                        List.of(new SubMeshName(1, "Deck"), new SubMeshName(2, "Mast")))),
        merged);
  }

  @Test
  void oneSideMayShareItsVertices() {
    UnaryOperator<Mesh> share =
        mesh ->
            part(old -> old.withGeometry(null))
                .apply(mesh.withSharedGeometry(mesh.geometries().get(0)));
    UnaryOperator<Mesh> paint = part(old -> old.withMaterial("Rust"));

    assertEquals(all(share, paint).apply(RIBBON), merge(RIBBON, share, paint).value());
    assertBothApply(RIBBON, lift(1, 1), all(lift(9, 1), share));
  }

  private static UnaryOperator<Mesh> level(int... corners) {
    return mesh ->
        mesh.withLod(
            new Lod(
                Lod.DEFAULT_STRATEGY,
                List.of(new Lod.Generated(10, List.of(Lod.Faces.of(Indices.of(corners)))))));
  }

  @Test
  void levelsMergeUnlessTheyWereMadeForOtherTriangles() {
    UnaryOperator<Mesh> coarse = level(0, 1, 4, 4, 1, 5, 4, 5, 10, 10, 5, 11);

    assertBothApply(RIBBON, coarse, lift(4, 1));
    assertBothApply(coarse.apply(RIBBON), cut(0), cut(11));
    assertFalse(merge(RIBBON, coarse, cut(11)).isClean());
    assertConflict(
        "Hull, LOD 1: 4 triangles removed and 1 added, by each side in another way",
        coarse.apply(RIBBON),
        level(0, 1, 10),
        level(0, 1, 11));
  }

  private static UnaryOperator<Mesh> play(int pose) {
    return mesh ->
        mesh.withAnimations(
            List.of(
                new VertexAnimation(
                    "Talk",
                    1,
                    Optional.empty(),
                    List.of(
                        new PoseTrack(
                            1, List.of(new PoseKey(0, List.of(new PoseRef(pose, 1)))))))));
  }

  @Test
  void keysFollowTheirPosesAndAPoseThatCameIntoUseCannotGo() {
    Pose frown = Pose.of("Frown", 1, new int[] {0}, new float[] {0, 0, 1});
    Pose smile = Pose.of("Smile", 1, new int[] {11}, new float[] {0, 0, 2});
    Mesh face = RIBBON.withPoses(List.of(frown, smile));
    UnaryOperator<Mesh> onlySmile = mesh -> mesh.withPoses(List.of(smile));

    assertEquals(all(onlySmile, play(0)).apply(face), merge(face, onlySmile, play(1)).value());
    assertEquals(
        "[pose Frown: pose removed (ours), but pose influences changed in Talk (theirs)]",
        merge(face, onlySmile, play(0)).conflicts().toString());
    assertEquals(play(0).apply(face), merge(face, play(0), onlySmile).value());
    assertFalse(merge(RIBBON, cut(0), unused -> face).isClean());
  }

  private static UnaryOperator<Mesh> weigh(IntUnaryOperator boneOfVertex) {
    BoneWeights.Builder weights = BoneWeights.builder();
    IntStream.range(0, 12)
        .forEach(vertex -> weights.add(vertex, boneOfVertex.applyAsInt(vertex), 1));
    return part(old -> old.withWeights(weights.build()));
  }

  @Test
  void aWeightOnABoneThatTheOtherSideRenumberedIsAConflict() {
    assertConflict(
        "Hull: bones renumbered (ours), but bone weights changed (theirs)",
        weigh(vertex -> vertex / 6).apply(RIBBON),
        weigh(vertex -> 2 * (vertex / 6)),
        weigh(vertex -> vertex / 5 == 0 ? 0 : 1));
  }

  @Test
  void boundsKeepTheRoomThatOneSideGaveThem() {
    UnaryOperator<Mesh> pad =
        mesh -> mesh.withBounds(new Bounds(new Vec3(-1, -1, -1), new Vec3(6, 2, 1), 7));

    assertEquals(new Vec3(6, 2, 4), merge(RIBBON, lift(0, 3), pad).value().bounds().max());
    assertEquals(new Vec3(6, 2, 4), merge(RIBBON, pad, lift(0, 3)).value().bounds().max());
    Mesh loose = RIBBON.withBounds(new Bounds(RIBBON.bounds().min(), RIBBON.bounds().max(), 9));
    UnaryOperator<Mesh> refit = mesh -> lift(0, 3).apply(RIBBON);
    assertEquals(new Vec3(6, 2, 4), merge(loose, refit, pad).value().bounds().max());
    assertEquals(new Vec3(6, 2, 4), merge(loose, pad, refit).value().bounds().max());
  }
}
