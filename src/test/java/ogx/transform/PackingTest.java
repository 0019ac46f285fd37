package ogx.transform;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.Test;

class PackingTest {
  private static final Place PLACE = Place.of("a.mesh");

  private final Diagnostics diagnostics = new Diagnostics();

  /** A right triangle with sides of 1 at some x, facing +Z, whose UVs start at some u. */
  private static Mesh triangle(float x, float u, Attribute... more) {
    Geometry geometry =
        Geometry.of(
            Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, x, 0, 0, x + 1, 0, 0, x, 1, 0),
            same(Semantic.NORMAL, 0, 0, 1),
            Attribute.of(Semantic.TEXCOORD, 0, ElementType.FLOAT2, u, 0, u + 1, 0, u, 1));
    for (Attribute column : more) {
      geometry = geometry.with(column);
    }
    return Mesh.of(List.of(SubMesh.of("A", geometry, Indices.of(0, 1, 2))))
        .withStorage(MeshStorage.DEFAULT.withVersion(MeshVersion.V2_1));
  }

  private static Attribute same(Semantic semantic, float... value) {
    return Attribute.of(semantic, 0, ElementType.floats(value.length), value).select(new int[3]);
  }

  private static Attribute column(Mesh mesh, Semantic semantic) {
    return mesh.geometries().get(0).find(semantic).orElseThrow();
  }

  private List<String> codes() {
    return diagnostics.all().stream().map(finding -> finding.code()).toList();
  }

  @Test
  void halfFloatsNearTheOriginAreSilentAndUnpackToTheSameValues() {
    Mesh packed =
        Packing.halfUvs(
            Packing.halfPositions(triangle(0.1f, 0.1f), PLACE, diagnostics), PLACE, diagnostics);

    assertEquals(List.of(), codes());
    // The half float nearest to 0.1 is 1638 / 2^14.
    assertEquals(1638f / 16384, column(packed, Semantic.POSITION).get(0, 0));
    assertEquals(1638f / 16384, packed.bounds().min().x());
    assertEquals(ElementType.HALF2, column(packed, Semantic.TEXCOORD).type());
    Attribute floats = column(Packing.unpack(packed), Semantic.POSITION);
    assertEquals(ElementType.FLOAT3, floats.type());
    assertArrayEquals(column(packed, Semantic.POSITION).toFloats(), floats.toFloats());
  }

  @Test
  void aSmallMeshFarFromItsOriginIsWarnedOf() {
    // Half floats from 512 to 1024 are 0.5 apart.
    Packing.halfPositions(triangle(1000.2f, 0), PLACE, diagnostics);

    assertEquals(List.of("visible-rounding"), codes());
    assertTrue(diagnostics.toString().contains("by 0.200 units"), diagnostics.toString());
  }

  @Test
  void halfPositionsThatAreMovedFarAwayBecomeFloats() {
    Mesh packed = Packing.halfPositions(triangle(0.25f, 0), PLACE, diagnostics);

    Mesh moved = Transform.IDENTITY.translated(5000, 0, 0).apply(packed, PLACE, diagnostics);

    assertEquals(5000.25f, column(moved, Semantic.POSITION).get(0, 0));
    assertEquals(List.of("type-widened"), codes());
  }

  @Test
  void uvsThatTileOftenAreWarnedOf() {
    Packing.halfUvs(triangle(0, 100.02f), PLACE, diagnostics);

    assertTrue(diagnostics.toString().contains("by 20.5 pixels"), diagnostics.toString());
  }

  @Test
  void positionsBeyondHalfFloatsStayFloats() {
    Mesh far = triangle(70000, 0);

    assertEquals(far, Packing.halfPositions(far, PLACE, diagnostics));
    assertEquals(List.of("visible-rounding"), codes());
  }

  @Test
  void aMirroredBinormalBecomesTheSignOfTheQTangent() {
    // Z × X is +Y, so a binormal of -Y is mirrored.
    Mesh mirrored =
        triangle(0, 0, same(Semantic.TANGENT, 1, 0, 0), same(Semantic.BINORMAL, 0, -1, 0));

    Mesh packed = Packing.qTangents(mirrored, PLACE, diagnostics);

    assertTrue(packed.storage().qTangents());
    assertArrayEquals(
        same(Semantic.TANGENT, 1, 0, 0, -1).toFloats(),
        column(packed, Semantic.TANGENT).toFloats(),
        1e-4f);
    assertTrue(packed.geometries().get(0).find(Semantic.BINORMAL).isEmpty());
    assertFalse(Packing.unpack(packed).storage().qTangents());
  }

  @Test
  void verticesWithoutTangentsKeepTheirNormals() {
    Mesh plain = triangle(0, 0);

    assertEquals(plain.geometries(), Packing.qTangents(plain, PLACE, diagnostics).geometries());
    assertEquals(List.of("attribute-needed"), codes());
  }
}
