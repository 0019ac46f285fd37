package ogx.scene.dotscene;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.resource.Mention;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneDocumentTest {
  private static final String SCENE =
      """
      \uFEFF<scene formatVersion="1.1">
      <!-- <entity meshFile="no.mesh"/> -->
      <nodes><node><node><entity name='meshFile="x"' meshFile = 'caf\u00E9 &amp; bar.mesh'>
      <subentities><subentity index="0" materialName="Wood"/></subentities></entity></node>
      <unknown/><position x="0" y="0" z="0"/></node></nodes>
      <environment><skyBox material="Sky"/></environment></scene>
      """
          .replace("\n", "\r\n");

  private final Diagnostics diagnostics = new Diagnostics();

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void eachNameHasTheSpanOfItsAttribute(String charset) {
    byte[] bytes = SCENE.getBytes(Charset.forName(charset));
    SceneDocument scene = SceneDocument.read("a.scene", bytes, UTF_8, diagnostics).orElseThrow();
    String text = scene.source().text();

    assertEquals(
        List.of("caf\u00E9 & bar.mesh", "Wood", "Sky"),
        scene.mentions().stream().map(Mention::name).toList());
    assertEquals(
        List.of("'caf\u00E9 &amp; bar.mesh'", "\"Wood\"", "\"Sky\""),
        scene.mentions().stream()
            .map(mention -> mention.span().orElseThrow())
            .map(span -> text.substring(span.start(), span.end()))
            .toList());
    assertEquals(4, scene.mentions().get(1).place().line());
    assertArrayEquals(bytes, Names.encode(text, scene.charset()));
  }

  @Test
  void nodesMayNestDeeply() {
    String text =
        "<scene><nodes>%s<entity meshFile='a.mesh'/>%s</nodes></scene>"
            .formatted("<node>".repeat(500), "</node>".repeat(500));

    assertEquals(
        1,
        SceneDocument.read("a.scene", text.getBytes(UTF_8), UTF_8, diagnostics)
            .orElseThrow(() -> new AssertionError(diagnostics))
            .mentions()
            .size());
  }

  @Test
  void brokenXmlIsAnErrorAtItsLine() {
    byte[] bytes = "<scene>\n<nodes>\n</scene>".getBytes(UTF_8);

    assertTrue(SceneDocument.read("a.scene", bytes, UTF_8, diagnostics).isEmpty());
    assertEquals("xml-syntax", diagnostics.all().get(0).code());
    assertEquals(3, diagnostics.all().get(0).place().line());
  }
}
