package ogx.transform;

import static ogx.transform.Figures.PLACE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.skeleton.Animation;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.Test;

class RenameTest {
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void twoMaterialsCanSwap() {
    Mesh mesh =
        Rename.materials(
                Figures.tubes(), Map.of("skin", "metal", "metal", "skin"), PLACE, diagnostics)
            .orElseThrow();

    assertEquals(
        List.of("metal", "cloth", "metal", "skin", "skin"),
        mesh.subMeshes().stream().map(SubMesh::material).toList());
  }

  @Test
  void aSubMeshIsFoundByNameOrIndex() {
    Mesh mesh =
        Rename.subMeshes(
                Figures.tubes(), Map.of("rim", "lip", "0", "heel", "1", "leg"), PLACE, diagnostics)
            .orElseThrow();

    assertEquals(
        List.of(
            new SubMeshName(4, "lip"),
            new SubMeshName(0, "heel"),
            new SubMeshName(3, "pipe"),
            new SubMeshName(1, "leg")),
        mesh.subMeshNames());
  }

  @Test
  void anAdditiveAnimationFollowsItsBase() {
    Skeleton chain = Figures.chain(Vec3.ONE);
    var nod = new Animation("nod", 1, Optional.of(new BaseKey("bend", 0)), List.of());

    Skeleton renamed =
        Rename.animations(
                chain.withAnimations(Merge.concat(chain.animations(), List.of(nod))),
                Map.of("bend", "idle"),
                PLACE,
                diagnostics)
            .orElseThrow();

    assertEquals("idle", renamed.animations().get(0).name());
    assertEquals(Optional.of(new BaseKey("idle", 0)), renamed.animations().get(1).base());
  }

  @Test
  void aTypoGetsAHint() {
    assertEquals(
        Optional.empty(),
        Rename.animations(Figures.tubes(), Map.of("tlak", "speak"), PLACE, diagnostics));
    assertEquals(List.of("no-such-name"), Figures.codes(diagnostics));
    assertEquals("did you mean `talk`?", diagnostics.all().get(0).hint());
  }

  @Test
  void twoBonesCannotHaveOneName() {
    assertEquals(
        Optional.empty(),
        Rename.bones(Figures.chain(Vec3.ONE), Map.of("bone0", "bone2"), PLACE, diagnostics));
    assertEquals(List.of("name-taken"), Figures.codes(diagnostics));
  }
}
