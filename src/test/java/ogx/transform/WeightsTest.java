package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import ogx.mesh.BoneWeights;
import ogx.mesh.Mesh;
import org.junit.jupiter.api.Test;

class WeightsTest {
  @Test
  void theHeaviestStayAndSumToOne() {
    BoneWeights.Builder old = BoneWeights.builder();
    // Bone 7 is listed twice, which makes it the second heaviest.
    old.add(0, 7, .125f);
    old.add(0, 8, .1875f);
    old.add(0, 9, .375f);
    old.add(0, 7, .125f);
    Mesh roof = Figures.roof();

    BoneWeights limited =
        Weights.limit(
                roof.withSubMeshes(List.of(roof.subMeshes().get(0).withWeights(old.build()))), 2)
            .subMeshes()
            .get(0)
            .weights();

    BoneWeights.Builder expected = BoneWeights.builder();
    expected.add(0, 7, .4f);
    expected.add(0, 9, .6f);
    assertEquals(expected.build(), limited);
  }

  @Test
  void aMeshWithinTheLimitIsUnchanged() {
    assertEquals(Figures.tubes(), Weights.limit(Figures.tubes(), 2));
  }
}
