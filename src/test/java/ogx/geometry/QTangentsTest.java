package ogx.geometry;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Random;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;

class QTangentsTest {
  @Test
  void aDecodedFrameIsWithinATwentiethOfADegreeAndKeepsItsHandedness() {
    var random = new Random(1);
    for (int i = 0; i < 20_000; i++) {
      // Every fourth is a half turn, whose w is zero and could not carry a sign.
      var turn =
          new Quaterniond(
                  random.nextGaussian(),
                  random.nextGaussian(),
                  random.nextGaussian(),
                  i % 4 == 0 ? 0 : random.nextGaussian())
              .normalize();
      Vector3d normal = turn.transform(new Vector3d(1, 0, 0));
      Vector3d tangent = turn.transform(new Vector3d(0, 1, 0));
      float[] normals = new float[3];
      float[] tangents = {0, 0, 0, random.nextBoolean() ? 1 : -1};
      Vectors.write(normal, normals, 0);
      Vectors.write(tangent, tangents, 0);

      float[] packed = QTangents.encode(Column.of(3, normals), Column.of(4, tangents));
      QTangents.Frames frames = QTangents.decode(packed);

      assertEquals(tangents[3], Math.signum(packed[3]));
      assertEquals(
          1, Math.abs(turn.dot(new Quaterniond(packed[0], packed[1], packed[2], packed[3]))), 1e-4);
      assertTrue(normal.angle(new Vector3d(frames.normals())) < Math.toRadians(0.05));
      assertTrue(tangent.angle(new Vector3d(frames.tangents())) < Math.toRadians(0.05));
    }
  }
}
