package ogx.xml;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.io.Names;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.SubMeshName;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshXmlTest {
  private static final String TRIANGLE =
      """
      <?xml version="1.0"?>
      <mesh>
        <submeshes>
          <submesh material="A" usesharedvertices="false" operationtype="triangle_list">
            <faces count="1"><face v1="0" v2="1" v3="2"/></faces>
            <geometry vertexcount="3">
              <vertexbuffer positions="true">
                <vertex><position x="0" y="0" z="0"/></vertex>
                <vertex><position x="1" y="0" z="0"/></vertex>
                <vertex><position x="0" y="7" z="0"/></vertex>
              </vertexbuffer>
            </geometry>
          </submesh>
        </submeshes>
      </mesh>
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      positions="true" | positions="true" texture_coords=""
      positions="true" | positions="true" texture_coords="False" texture_coord_dimensions_0=""
      positions="true" | positions="1.0" normals="None" tangents="" tangent_dimensions="0"
      triangle_list    | ' '
      count="1"        | count=""
      count="1"        | count="many"
      vertexcount="3"  | vertexcount=""
      vertexcount="3"  | vertexcount="-1"
      """)
  void anEmptyOrOddValueWhoseMeaningIsClearIsRead(String usual, String odd) {
    assertEquals(
        Documents.read(TRIANGLE).mesh(), Documents.read(TRIANGLE.replace(usual, odd)).mesh());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      y="7"                 | ``                             | 10 error missing-value
      y="7"                 | Y="7"                          | 10 error unknown-attribute
      y="7"                 | y="1 2"                        | 10 error bad-number
      y="7"                 | y=""                           | 10 error bad-number
      y="7"                 | y="1e50"                       | 10 error value-out-of-range
      y="7"                 | y="7" author="me"              | 10 warning unknown-attribute
      y="7"                 | y="-1.#IND"                    | 10 warning bad-number
      y="7"                 | y="7                           | 10 error xml-syntax
      <position x="0" y="7" | <positon x="0" y="7"           | 10 error unknown-element
      <position x="0" y="7" | <normal x="0" y="7"            | 10 warning ignored-data, 10 error missing-value
      v3="2"                | v3="-1"                        | 5 error value-out-of-range
      v3="2"                | v3="4294967298"                | 5 error value-out-of-range
      v3="2"                | v3="1.5"                       | 5 error bad-number
      v3="2"                | ``                             | 5 error missing-value
      </faces>              | oops</faces>                   | 5 warning ignored-data
      </faces>              | </faces><faces/>               | 5 warning ignored-data
      </faces>              | </faces><editor><a/></editor>  | 5 warning unknown-element
      triangle_list         | trianglelist                   | 4 error bad-value
      positions="true"      | positions="ture"               | 7 error bad-value
      positions="true"      | normals="false"                | 8 warning ignored-data, 7 error no-positions
      usesharedvertices="false" | usesharedvertices="true"   | 6 warning ignored-data, 4 error no-positions
      vertexcount="3"       | vertexcount="999999999"        | 6 warning stale-count
      vertexcount="3"       | count="3"                      | 6 warning unknown-attribute, 6 warning read-differently
      material="A"          | material="A&B"                 | 4 warning read-differently
      material="A"          | material="A&#10;"              | 4 error bad-value
      </geometry>           | <vertexbuffer normals="true"/></geometry> | 12 error vertex-count-mismatch
      </geometry>           | </geometry><boneassignments><vertexboneassignment vertexindex="3" boneindex="0" weight="1"/></boneassignments> | 12 error index-out-of-range
      </mesh>               | <poses><pose target="mesh"/></poses></mesh> | 15 error index-out-of-range
      </mesh>               | <animations><animation name="a" length="1"/><animation name="a" length="1"/></animations></mesh> | 15 error duplicate-item
      </mesh>               | </mesh><mesh/>                 | 15 error xml-syntax
      <mesh>                | <mash>                         | 2 error unknown-format
      """,
      quoteCharacter = '`')
  void aMistakeIsReportedOnceAtItsLine(String right, String typed, String findings) {
    Documents.Read read = Documents.read(TRIANGLE.replace(right, typed));

    assertEquals(findings, read.findings(), read.diagnostics()::toString);
    assertEquals(!findings.contains("error"), read.model().isPresent());
  }

  @Test
  void manyMistakesComeInOneRun() {
    Documents.Read read =
        Documents.read(
            TRIANGLE
                .replace("x=\"1\"", "x=\"1,5\"")
                .replace("y=\"7\"", "yy=\"7\"")
                .replace("v3=\"2\"", "v3=\"3\""));

    assertEquals(
        "9 error bad-number, 10 error unknown-attribute, 5 error index-out-of-range",
        read.findings());
  }

  @Test
  void filesAsPeopleSaveThemGiveTheSameMesh() {
    Mesh clean = Documents.read(TRIANGLE).mesh();
    for (String saved :
        List.of(
            "\uFEFF" + TRIANGLE,
            "\n\n  " + TRIANGLE,
            TRIANGLE.replace("\n", "\r\n"),
            TRIANGLE.replace("true", "True"),
            TRIANGLE.replace("\"7\"", "\" +7.0E0 \""),
            TRIANGLE.replace("v3=\"2\"", "v3=\"2.0\""),
            TRIANGLE.replace(
                "<mesh>",
                "<!DOCTYPE mesh SYSTEM \"ogremeshxml.dtd\"><mesh xmlns=\"urn:any\"><!-- R&D --><?pi?>"))) {
      assertEquals("", Documents.read(saved).findings());
      assertEquals(clean, Documents.read(saved).mesh());
    }
    assertEquals(clean, Documents.read(TRIANGLE.getBytes(UTF_16), null).mesh());
    // Notepad's "Unicode" keeps the old declaration.
    assertEquals(
        clean,
        Documents.read(
                ("\uFEFF" + TRIANGLE.replace("?>", " encoding=\"UTF-8\"?>")).getBytes(UTF_16LE),
                null)
            .mesh());
  }

  @Test
  void anUndeclaredCharsetIsNeverGuessed() {
    byte[] latin = TRIANGLE.replace("\"A\"", "\"Tür\"").getBytes(ISO_8859_1);

    assertEquals("4 error bad-encoding", Documents.read(latin, null).findings());
    assertArrayEquals(
        "Tür".getBytes(ISO_8859_1),
        Names.encode(Documents.read(latin, ISO_8859_1).mesh().subMeshes().get(0).material()));
  }

  @Test
  void oldExportersSpellingsAreRead() {
    Mesh mesh =
        Documents.read(
                TRIANGLE.replace(
                    "</mesh>",
                    """
        <submeshnames><submesh name="Hull" index="0"/></submeshnames>
        <levelofdetail numlevels="2" manual="true"><lodmanual fromdepthsquared="2500" meshname="far.mesh"/></levelofdetail></mesh>
        """))
            .mesh();

    assertEquals(List.of(new SubMeshName(0, "Hull")), mesh.subMeshNames());
    assertEquals(
        new Lod("distance_sphere", List.of(new Lod.Manual(50, "far.mesh"))),
        mesh.lod().orElseThrow());
  }

  @Test
  void aStripHasOneIndexInEachLaterFace() {
    Mesh mesh =
        Documents.read(
                TRIANGLE
                    .replace("triangle_list", "triangle_strip")
                    .replace("</faces>", "<face v1=\"1\" v2=\"0\" v3=\"0\"/></faces>"))
            .mesh();

    assertEquals(Operation.TRIANGLE_STRIP, mesh.subMeshes().get(0).operation());
    assertArrayEquals(new int[] {0, 1, 2, 1}, mesh.subMeshes().get(0).indices().toArray());
  }

  @Test
  void neitherADtdNorAnExternalEntityIsLoaded(@TempDir Path folder) throws IOException {
    Path dtd =
        Files.writeString(
            folder.resolve("a.dtd"), "<!ATTLIST submesh use32bitindexes CDATA \"true\">");
    Path text = Files.writeString(folder.resolve("a.txt"), "private");

    Mesh mesh =
        Documents.read(
                TRIANGLE.replace("<mesh>", "<!DOCTYPE mesh SYSTEM \"" + dtd.toUri() + "\"><mesh>"))
            .mesh();
    Documents.Read entity =
        Documents.read(
            TRIANGLE.replace(
                "<mesh>",
                "<!DOCTYPE mesh [<!ENTITY e SYSTEM \"" + text.toUri() + "\">]><mesh>&e;"));

    assertFalse(mesh.subMeshes().get(0).indices().is32Bit());
    assertEquals("2 error xml-syntax", entity.findings());
    assertFalse(entity.diagnostics().toString().contains("private"));
  }

  @Test
  void deepNestingAndHugeValuesAreRefused() {
    assertTrue(
        Documents.read("<mesh>" + "<unheard>".repeat(1000))
            .findings()
            .endsWith("error limit-exceeded"));
    assertEquals(
        "4 error limit-exceeded",
        Documents.read(TRIANGLE.replace("\"A\"", '"' + "A".repeat(200_000) + '"')).findings());
  }
}
