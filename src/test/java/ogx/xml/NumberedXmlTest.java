package ogx.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.mesh.BoneWeights;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;

/** Edits of whole lines in one small document. Its text also pins the stored format. */
class NumberedXmlTest {
  private static final String XML =
      """
      <mesh xmlns:ogx="urn:ogx" ogx:next-submesh="2" ogx:next-pose="2"><submeshes>
      <submesh ogx:number="0" material="Skin"><faces count="2">
      <face v1="0" v2="1" v3="2"/>
      <face v1="3" v2="2" v3="1"/>
      </faces><geometry vertexcount="4" ogx:next-vertex="4"><vertexbuffer positions="true">
      <vertex ogx:number="0"><position x="0" y="0" z="0"/></vertex>
      <vertex ogx:number="1"><position x="1" y="0" z="0"/></vertex>
      <vertex ogx:number="2"><position x="2" y="1" z="0"/></vertex>
      <vertex ogx:number="3"><position x="3" y="1" z="0"/></vertex>
      </vertexbuffer><vertexbuffer texture_coords="1">
      <vertex ogx:number="0"><texcoord u="0" v="0"/></vertex>
      <vertex ogx:number="1"><texcoord u="1" v="0"/></vertex>
      <vertex ogx:number="2"><texcoord u="2" v="0"/></vertex>
      <vertex ogx:number="3"><texcoord u="3" v="0"/></vertex>
      </vertexbuffer></geometry><boneassignments>
      <vertexboneassignment vertexindex="0" boneindex="10" weight="1"/>
      <vertexboneassignment vertexindex="3" boneindex="13" weight="1"/>
      </boneassignments></submesh>
      <submesh ogx:number="1" material="Steel"><faces><face v1="0" v2="0" v3="0"/></faces>\
      <geometry vertexcount="1" ogx:next-vertex="1"><vertexbuffer positions="true">\
      <vertex ogx:number="0"><position x="9" y="9" z="9"/></vertex></vertexbuffer></geometry></submesh>
      </submeshes><levelofdetail><lodgenerated value="10">
      <lodfacelist submeshindex="0"><face v1="1" v2="2" v3="3"/></lodfacelist>
      <lodfacelist submeshindex="1"/>
      </lodgenerated></levelofdetail><submeshnames>
      <submeshname name="Body" index="0"/>
      <submeshname name="Knife" index="1"/>
      </submeshnames><poses>
      <pose ogx:number="0" target="submesh" index="1" name="Bent"/>
      <pose ogx:number="1" target="submesh" index="1" name="Long"><poseoffset index="0" x="1" y="0" z="0"/></pose>
      </poses><animations><animation name="Stab" length="1"><tracks>
      <track target="submesh" index="1" type="pose"><keyframes><keyframe time="0">\
      <poseref poseindex="0"/><poseref poseindex="1" influence="0.5"/></keyframe></keyframes></track>
      <track target="submesh" index="0" type="morph"><keyframes><keyframe time="0">
      <position ogx:number="0" x="10" y="0" z="0"/>
      <position ogx:number="1" x="11" y="0" z="0"/>
      <position ogx:number="2" x="12" y="0" z="0"/>
      <position ogx:number="3" x="13" y="0" z="0"/>
      </keyframe></keyframes></track></tracks></animation></animations></mesh>
      """;

  private static final String NEW_VERTEX = "<vertex><position x=\"7\" y=\"0\" z=\"0\"/></vertex>";
  private static final String NEW_UV = "<vertex><texcoord u=\"7\" v=\"0\"/></vertex>";

  private final String[] lines = ("\n" + XML).split("\n");

  @Test
  void uneditedItSaysWhatPlainXmlSays() {
    assertEquals("", read().findings());
    assertEquals(Documents.read(plain()).mesh(), read().mesh());
  }

  @Test
  void whatBelongedToADeletedVertexGoesWithANote() {
    delete(3, 6);

    assertEquals(
        "5 note renumbered, 10 note owner-deleted, 16 note owner-deleted, 31 note owner-deleted",
        read().findings());
    Mesh mesh = read().mesh();
    assertArrayEquals(new int[] {2, 1, 0}, mesh.subMeshes().get(0).indices().toArray());
    assertArrayEquals(new int[] {0, 1, 2}, level(mesh, 0));
    assertEquals(List.of("2:13"), weights(mesh));
    assertEquals(List.of(11f, 12f, 13f), morphed(mesh));
  }

  @Test
  void eachFaceThatStillUsesADeletedVertexIsAnError() {
    delete(9);

    assertTrue(read().findings().contains("4 error deleted-vertex"), read().findings());
    assertTrue(read().findings().contains("21 error deleted-vertex"), read().findings());
    assertTrue(read().model().isEmpty());
  }

  @Test
  void aNumberThatNeverWasIsAnErrorAndNoDeletion() {
    delete(3, 6);
    lines[17] = lines[17].replace("vertexindex=\"3\"", "vertexindex=\"33\"");

    assertTrue(read().findings().contains("17 error index-out-of-range"), read().findings());
  }

  @Test
  void aNewVertexGetsTheNextNumberWhereverItStands() {
    lines[6] = NEW_VERTEX + lines[6];
    lines[14] += NEW_UV;
    lines[3] = "<face v1=\"4\" v2=\"0\" v3=\"1\"/>";

    Mesh mesh = read().mesh();
    assertArrayEquals(new int[] {0, 1, 2, 4, 3, 2}, mesh.subMeshes().get(0).indices().toArray());
    assertEquals(7, mesh.geometries().get(0).attributes().get(1).get(0, 0));
    assertEquals(List.of(7f, 10f, 11f, 12f, 13f), morphed(mesh));
    assertEquals("5 note renumbered, 31 warning missing-value", read().findings());
  }

  @Test
  void aNewVertexDoesNotInheritFromTheDeletedLastOne() {
    delete(4);
    lines[21] = "<lodfacelist submeshindex=\"0\"/>";
    lines[9] = NEW_VERTEX;
    lines[14] = NEW_UV;

    assertEquals(List.of("0:10"), weights(read().mesh()));
    assertEquals(List.of(10f, 11f, 12f, 7f), morphed(read().mesh()));
  }

  @Test
  void buffersMustAgreeOnTheirVertices() {
    String vertex = lines[6];
    lines[6] += NEW_VERTEX;
    assertTrue(read().findings().contains("10 error vertex-count-mismatch"), read().findings());
    lines[6] = vertex;
    lines[11] += NEW_UV;
    assertEquals("10 error vertex-count-mismatch", read().findings());
    delete(11);
    assertEquals("10 error vertex-count-mismatch", read().findings());
  }

  @Test
  void aPastedVertexIsANewOneWithTheWeightsAndMotionOfItsOriginal() {
    lines[7] += lines[6];

    assertEquals("5 note renumbered, 7 warning duplicate-number", read().findings());
    assertTrue(read().diagnostics().toString().contains("this copy is vertex 4"));
    assertEquals(List.of("0:10", "4:13", "2:10"), weights(read().mesh()));
    assertEquals(List.of(10f, 11f, 10f, 12f, 13f), morphed(read().mesh()));
  }

  @Test
  void aPastedSubMeshHasTheLevelsOfItsOriginalButNotTheName() {
    String body = String.join("", List.of(lines).subList(2, 19));
    lines[19] = body + lines[19];

    Mesh mesh = read().mesh();
    assertEquals(
        List.of(new SubMeshName(0, "Body"), new SubMeshName(2, "Knife")), mesh.subMeshNames());
    assertArrayEquals(new int[] {1, 2, 3}, level(mesh, 1));
    assertEquals(3, mesh.poses().get(0).target());
    assertEquals("1 note renumbered, 19 warning duplicate-number", read().findings());
  }

  @Test
  void aSubMeshFromAnotherFileDoesNotTakeTheLevelsOfItsNamesake() {
    lines[19] += lines[19].replace("<submesh ogx:number=\"1\"", "<submesh ogx:number=\"0\"");

    assertArrayEquals(new int[] {0, 0, 0}, level(read().mesh(), 2));
    assertTrue(read().findings().endsWith("20 warning missing-value"), read().findings());
  }

  @Test
  void aDeletedSubMeshTakesItsNameLevelsPosesAndTracks() {
    delete(19);

    assertEquals(
        "1 note renumbered, 25 note owner-deleted, 22 note owner-deleted, 27 note owner-deleted,"
            + " 28 note owner-deleted, 30 note owner-deleted",
        read().findings());
    assertEquals(List.of(), read().mesh().poses());
    assertEquals(Optional.of("Body"), read().mesh().nameOf(0));
  }

  @Test
  void keysForgetADeletedPose() {
    delete(27);

    var track = (PoseTrack) read().mesh().animations().get(0).tracks().get(0);
    assertEquals(List.of(new PoseRef(0, 0.5f)), track.keys().get(0).poses());
  }

  @Test
  void aNumberedSubMeshPastedIntoPlainXmlTakesNothingFromTheOthers() {
    String pasted = lines[19].replace("<submesh ogx:number=\"1\"", "<submesh ogx:number=\"0\"");
    Documents.Read read = Documents.read(plain().replace("</submeshes>", pasted + "</submeshes>"));

    assertEquals(Optional.of("Body"), read.mesh().nameOf(0));
    assertTrue(read.findings().startsWith("1 warning ignored-data"), read.findings());
  }

  @Test
  void numbersMayBeLargeOrWrong() {
    assertEquals(
        read().mesh(),
        Documents.read(XML.replaceAll("(number|v\\d|vertexindex)=\"3\"", "$1=\"1000000000\""))
            .mesh());
    lines[8] = lines[8].replace("number=\"2\"", "number=\"two\"");
    assertTrue(read().findings().startsWith("8 error bad-number"), read().findings());
  }

  @Test
  void copiesCannotMultiplyTheFile() {
    lines[6] = lines[6].repeat(2100);
    lines[16] = lines[16].repeat(2100);

    assertTrue(read().findings().endsWith("16 error limit-exceeded"), read().findings());
  }

  @Test
  void plainXmlSaysWhenIndicesSeemToHaveShifted() {
    delete(19);
    assertTrue(Documents.read(plain()).findings().endsWith("24 warning shifted-indices"));
    delete(24, 25);
    assertTrue(Documents.read(plain()).findings().endsWith("22 warning shifted-indices"));
    delete(6, 11);
    String said = Documents.read(plain()).diagnostics().toString();
    assertTrue(said.contains("vertex shifts the indices") && said.contains("--numbered"), said);
  }

  @Test
  void plainXmlHasNoNumbers() {
    XmlOptions both = XmlOptions.defaults().withNumbered(true).withPlain(true);
    byte[] written = Documents.write(read().mesh(), both, new Diagnostics());

    assertFalse(new String(written, UTF_8).contains("ogx"));
  }

  private void delete(int... numbers) {
    for (int line : numbers) {
      lines[line] = "";
    }
  }

  private String text() {
    return String.join("\n", lines).substring(1);
  }

  private String plain() {
    return text().replaceAll(" ogx:[-a-z]+=\"\\d+\"", "");
  }

  private Documents.Read read() {
    return Documents.read(text());
  }

  private static int[] level(Mesh mesh, int subMesh) {
    var level = (Lod.Generated) mesh.lod().orElseThrow().levels().get(0);
    return level.faces().get(subMesh).indices().toArray();
  }

  private static List<String> weights(Mesh mesh) {
    BoneWeights weights = mesh.subMeshes().get(0).weights();
    return IntStream.range(0, weights.size())
        .mapToObj(row -> weights.vertex(row) + ":" + weights.bone(row))
        .toList();
  }

  private static List<Float> morphed(Mesh mesh) {
    var key = ((MorphTrack) mesh.animations().get(0).tracks().get(1)).keys().get(0);
    return IntStream.range(0, key.positions().vertexCount())
        .mapToObj(vertex -> key.positions().get(vertex, 0))
        .toList();
  }
}
