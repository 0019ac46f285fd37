package ogx.xml.read;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.UnaryOperator;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.RandomMeshes;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.RandomSkeletons;
import org.junit.jupiter.api.Test;

/** {@link Documents#read} compares the two paths' models and diagnostics. */
class TunedPathTest {
  private static final List<UnaryOperator<String>> LAYOUTS =
      List.of(
          xml -> xml.replace("\n", "\r\n"),
          xml -> xml.replace("\n", "\r"),
          xml -> xml.replace("  ", "\t").replace("/>", " />"),
          xml -> xml.replaceAll(">\\s+<", "><"),
          xml -> xml.replaceAll(" (x=\"[^\"]*\") (y=\"[^\"]*\")", " $2 $1"),
          xml -> xml.replaceAll("=\"([-\\d. ]+)\"", " = '$1'"),
          xml -> xml.replace("<vertex>", "<!-- <vertex> --><vertex>"),
          xml -> xml.replaceAll("(<face [^>]*)/>", "$1></face>"),
          xml -> xml.replaceAll("( v2=)", "\n$1"));

  @Test
  void everyLayoutGivesTheSameModel() {
    var random = new Random(3);
    for (int i = 0; i < 180; i++) {
      Object model = i % 4 == 0 ? RandomSkeletons.skeleton(random) : RandomMeshes.mesh(random);
      assertEquals(
          model,
          Documents.read(LAYOUTS.get(i % LAYOUTS.size()).apply(Documents.write(model)))
              .model()
              .orElseThrow());
    }
  }

  @Test
  void aChangedCharacterGivesTheSameDiagnosticsAtTheSamePlaces() {
    var random = new Random(4);
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      var xml =
          new StringBuilder(
              LAYOUTS
                  .get(i % LAYOUTS.size())
                  .apply(
                      Documents.write(
                          i % 4 == 0
                              ? RandomSkeletons.skeleton(random)
                              : RandomMeshes.mesh(random))));
      xml.setCharAt(random.nextInt(xml.length()), "09-.,e x\"<>&".charAt(random.nextInt(12)));
      refused += Documents.read(xml.toString()).model().isEmpty() ? 1 : 0;
    }
    assertTrue(refused > 300, "most changes are errors");
  }

  @Test
  void aRunLongerThanTheBufferKeepsItsLines() {
    var random = new Random(5);
    float[] positions = new float[3 * 5000];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = (float) random.nextGaussian();
    }
    int[] corners = random.ints(3 * 9000, 0, 5000).toArray();
    Geometry geometry =
        Geometry.of(Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, positions));
    Mesh mesh = Mesh.of(List.of(SubMesh.of("A", geometry, Indices.of(corners))));
    assertEquals(mesh, Documents.read(Documents.write(mesh)).mesh());

    String face = "<face v1=\"%d\" v2=\"%d\"";
    int second = corners[3 * 8000 + 1];
    String xml =
        Documents.write(mesh)
            .replace(face.formatted(corners[3 * 8000], second), face.formatted(5000, second));

    // Five lines come before the first face.
    assertEquals("8006 error index-out-of-range", Documents.read(xml).findings());
  }

  @Test
  void plainNumbersRoundAsStrtodAndACastDo() {
    var random = new Random(6);
    var numbers = new PlainNumbers();
    int taken = 0;
    for (int i = 0; i < 100_000; i++) {
      float near = Math.scalb(random.nextFloat(), random.nextInt(80) - 40);
      // Half of them lie at or beside a tie between two floats.
      double exact = i % 2 == 0 ? near + Math.ulp(near) / 2.0 : near * (1 + random.nextDouble());
      String text = new BigDecimal(exact).round(new MathContext(1 + random.nextInt(22))).toString();
      if (numbers.real((text + '"').getBytes(StandardCharsets.US_ASCII), 0) == text.length()) {
        assertEquals((float) Double.parseDouble(text), numbers.value, text);
        taken++;
      }
    }
    assertTrue(taken > 75_000, "the tuned path takes most numbers");
  }
}
