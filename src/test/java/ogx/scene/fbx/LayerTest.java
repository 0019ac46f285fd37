package ogx.scene.fbx;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.scene.Layer;
import ogx.scene.SceneMesh;
import ogx.scene.UvSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class LayerTest {
  /** The square's five edges, by a corner that each leaves. Corners 2 and 3 share edge 0. */
  private static final String EDGES = Fbx.array("Edges", "2,0,1,5,4");

  private record Kind(
      String element,
      String values,
      String indices,
      int components,
      Function<SceneMesh, Layer> layer) {}

  private record Mapping(String name, int itemCount, int[] itemOfCorner) {}

  static Stream<Arguments> everyMode() {
    var kinds =
        List.of(
            new Kind("Normal", "Normals", "NormalsIndex", 3, mesh -> mesh.normals),
            new Kind("Tangent", "Tangents", "TangentsIndex", 3, mesh -> mesh.tangents),
            new Kind("Binormal", "Binormals", "BinormalsIndex", 3, mesh -> mesh.binormals),
            new Kind("UV", "UV", "UVIndex", 2, mesh -> mesh.uvSets.get(0).layer()),
            new Kind("Color", "Colors", "ColorIndex", 4, mesh -> mesh.colours));
    var mappings =
        List.of(
            new Mapping("ByPolygonVertex", 6, new int[] {0, 1, 2, 3, 4, 5}),
            new Mapping("ByVertice", 4, new int[] {0, 1, 2, 0, 2, 3}),
            new Mapping("ByControlPoint", 4, new int[] {0, 1, 2, 0, 2, 3}),
            new Mapping("ByPolygon", 2, new int[] {0, 0, 0, 1, 1, 1}),
            new Mapping("ByEdge", 5, new int[] {1, 2, 0, 0, 4, 3}),
            new Mapping("AllSame", 1, new int[] {0, 0, 0, 0, 0, 0}));
    return kinds.stream()
        .flatMap(
            kind ->
                mappings.stream()
                    .flatMap(
                        mapping ->
                            Stream.of("Direct", "Index", "IndexToDirect")
                                .map(reference -> Arguments.of(kind, mapping, reference))));
  }

  private static String layer(String element, String mapping, String reference, String body) {
    return "LayerElement"
        + element
        + ": 0 { MappingInformationType: \""
        + mapping
        + "\" ReferenceInformationType: \""
        + reference
        + "\"\n"
        + body
        + "}\n";
  }

  private static String list(IntStream values) {
    return values.mapToObj(String::valueOf).collect(Collectors.joining(","));
  }

  private static SceneMesh mesh(String layers) {
    return Fbx.instance(Fbx.clean(Fbx.square(layers, ""))).mesh();
  }

  @ParameterizedTest
  @MethodSource("everyMode")
  void eachCornerGetsItsValue(Kind kind, Mapping mapping, String reference) {
    // The numbers count up, and an index sends item i to value 7 - i.
    boolean direct = reference.equals("Direct");
    String values =
        Fbx.array(
            kind.values,
            list(IntStream.range(0, kind.components * (direct ? mapping.itemCount : 8))));
    String indices =
        direct
            ? ""
            : Fbx.array(
                kind.indices, list(IntStream.range(0, mapping.itemCount).map(item -> 7 - item)));

    Layer layer =
        kind.layer.apply(
            mesh(EDGES + layer(kind.element, mapping.name, reference, values + indices)));

    for (int corner = 0; corner < 6; corner++) {
      int value = direct ? mapping.itemOfCorner[corner] : 7 - mapping.itemOfCorner[corner];
      assertEquals(kind.components * value + 1, layer.get(corner, 1));
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ByPolygon, IndexToDirect, '3,1', 3, 1",
    "ByPolygon, Index, '3,1', 3, 1",
    "ByPolygon, Direct, '', 0, 1",
    "AllSame, IndexToDirect, '2', 2, 2",
    "ByPolygonVertex, IndexToDirect, '1,1,1,0,0,0', 1, 0",
    "ByVertice, IndexToDirect, '4,0,0,0', 4, 4",
    "ByEdge, IndexToDirect, '5,6,0,0,0', 6, 5"
  })
  void eachFaceGetsItsMaterial(
      String mapping, String reference, String ids, int first, int second) {
    assertArrayEquals(
        new int[] {first, second},
        mesh(EDGES + layer("Material", mapping, reference, Fbx.array("Materials", ids)))
            .materialIds);
  }

  @Test
  void smoothingByPolygonKeepsAll32Groups() {
    assertArrayEquals(
        new int[] {5, 1 << 31},
        mesh(layer("Smoothing", "ByPolygon", "Direct", Fbx.array("Smoothing", "5,2147483648")))
            .smoothingGroups);
    assertArrayEquals(
        new int[] {8, 4},
        mesh(layer(
                "Smoothing",
                "ByPolygon",
                "IndexToDirect",
                Fbx.array("Smoothing", "4,8") + Fbx.array("SmoothingIndex", "1,0")))
            .smoothingGroups);
    assertArrayEquals(
        new int[] {2, 2},
        mesh(layer("Smoothing", "AllSame", "Direct", Fbx.array("Smoothing", "2"))).smoothingGroups);
  }

  @ParameterizedTest
  @CsvSource({"'2,0,1,5,4', '0,1,1,1,1'", "'', '1,1,0,1,1'", "'0,1,2,0,1,2,2,3,3,0', '1,0,1,1,1'"})
  void aHardEdgeIsHardFromBothSides(String edges, String smooth) {
    // Edges by corner, edges left implicit, and edges as old Blender's pairs of control points.
    SceneMesh mesh =
        mesh(
            Fbx.array("Edges", edges)
                + layer("Smoothing", "ByEdge", "Direct", Fbx.array("Smoothing", smooth)));

    assertEquals("{2, 3}", mesh.hardEdges.toString());
  }

  @Test
  void anIndexOfMinusOneLeavesACornerUnmapped() {
    SceneMesh mesh =
        mesh(
            layer(
                "UV",
                "ByPolygonVertex",
                "IndexToDirect",
                Fbx.array("UV", "0,0") + Fbx.array("UVIndex", "0,0,0,-1,-1,-1")));

    assertArrayEquals(new int[] {0, 0, 0, -1, -1, -1}, mesh.uvSets.get(0).layer().indices());
  }

  @Test
  void aShortOrUnknownLayerIsReported() {
    var fbx =
        new Fbx(
            Fbx.square(
                layer("Normal", "ByVertice", "Direct", Fbx.array("Normals", "0,0,1"))
                    + layer("Color", "Sideways", "Direct", Fbx.array("Colors", "1,1,1,1")),
                ""));

    SceneMesh mesh = Fbx.instance(fbx.scene.orElseThrow()).mesh();
    assertEquals(List.of("fbx-bad-layer", "fbx-bad-layer"), fbx.codes());
    assertArrayEquals(new int[] {0, -1, -1, 0, -1, -1}, mesh.normals.indices());
    assertNull(mesh.colours);
  }

  @Test
  void uvSetsGoByTheirNumbersAndRepeatsAreDropped() {
    String set = layer("UV", "AllSame", "Direct", "Name: \"NAME\"\n" + Fbx.array("UV", "0,0"));

    SceneMesh mesh =
        mesh(
            set.replace(": 0 {", ": 1 {").replace("NAME", "light")
                + set.replace("NAME", "base")
                + set.replace(": 0 {", ": 2 {").replace("NAME", "base"));

    assertEquals(List.of("base", "light"), mesh.uvSets.stream().map(UvSet::name).toList());
  }

  @Test
  void aStoredTangentSignBecomesTheFourthComponent() {
    SceneMesh mesh =
        mesh(
            layer(
                "Tangent",
                "AllSame",
                "Direct",
                Fbx.array("Tangents", "1,0,0") + Fbx.array("TangentsW", "-1")));

    assertArrayEquals(Fbx.numbers("1 0 0 -1"), mesh.tangents.values());
  }
}
