package ogx.xml;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import javax.xml.XMLConstants;
import javax.xml.validation.SchemaFactory;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.RandomMeshes;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.skeleton.RandomSkeletons;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;
import org.xml.sax.SAXException;
import org.xmlunit.builder.DiffBuilder;
import org.xmlunit.builder.Input;
import org.xmlunit.diff.Diff;
import org.xmlunit.validation.JAXPValidator;
import org.xmlunit.validation.Languages;
import org.xmlunit.validation.ValidationResult;
import org.xmlunit.validation.Validator;

class XmlRoundTripTest {
  private static final Path CRATE = Path.of("testdata/crate.mesh.xml");

  @Test
  void generatedModelsComeBackExactlyAndTheirXmlIsValid() throws SAXException {
    Validator meshes = validator("mesh");
    Validator skeletons = validator("skeleton");
    var random = new Random(7);
    for (int i = 0; i < 400; i++) {
      Object model = i % 4 == 0 ? RandomSkeletons.skeleton(random) : RandomMeshes.mesh(random);
      String xml = i % 4 == 1 ? EditedXml.numbered((Mesh) model) : Documents.write(model);
      Documents.Read back = Documents.read(xml);

      assertEquals("", back.diagnostics().toString());
      assertEquals(model, back.model().orElseThrow());
      ValidationResult result =
          (model instanceof Mesh ? meshes : skeletons)
              .validateInstance(Input.fromString(xml).build());
      assertTrue(result.isValid(), () -> result.getProblems().toString());
    }
  }

  private static Validator validator(String root) throws SAXException {
    var validator = new JAXPValidator(Languages.W3C_XML_SCHEMA_NS_URI);
    validator.setSchema(
        SchemaFactory.newInstance(XMLConstants.W3C_XML_SCHEMA_NS_URI)
            .newSchema(Path.of("schema/src/main/resources/ogx/schema", root + ".xsd").toFile()));
    return validator;
  }

  @Test
  void anOrdinaryMeshIsWrittenAsItWasTypedWithNoExtension() throws IOException {
    String written = Documents.write(crate());

    Diff diff =
        DiffBuilder.compare(Files.readString(CRATE))
            .withTest(written)
            .ignoreComments()
            .ignoreWhitespace()
            .build();
    assertFalse(diff.hasDifferences(), diff::toString);
    assertFalse(written.contains("ogx"));
  }

  @Test
  void anEdgeListThatCanBeRebuiltIsOneAttribute() throws IOException {
    String written = Documents.write(crate().withFreshEdgeLists());

    assertEquals(
        Documents.write(crate())
            .replace("<mesh>", "<mesh xmlns:ogx=\"urn:ogx\" ogx:edge-lists=\"true\">"),
        written);
  }

  @Test
  void plainXmlHasNoExtensionAndListsWhatItLoses() throws IOException {
    Mesh mesh =
        crate().withFreshEdgeLists().withStorage(crate().storage().withVersion(MeshVersion.V1_40));
    var diagnostics = new Diagnostics();

    String plain =
        new String(
            Documents.write(mesh, XmlOptions.defaults().withPlain(true), diagnostics), UTF_8);

    assertEquals(crate(), Documents.read(plain).mesh());
    assertEquals(
        List.of("plain-loss", "plain-loss"),
        diagnostics.all().stream().map(found -> found.code()).toList());
    assertTrue(
        diagnostics.toString().contains("version 1.40")
            && diagnostics.toString().contains("edge lists"));
    var random = new Random(8);
    for (int i = 0; i < 100; i++) {
      String xml =
          new String(
              Documents.write(
                  RandomMeshes.mesh(random),
                  XmlOptions.defaults().withPlain(true),
                  new Diagnostics()),
              UTF_8);
      assertFalse(xml.contains("ogx:"));
      assertTrue(
          Documents.read(xml).model().isPresent(),
          () -> Documents.read(xml).diagnostics().toString());
    }
  }

  @Test
  void everyBitPatternOfEveryTypeSurvives() {
    var random = new Random(9);
    for (ElementType type : ElementType.values()) {
      Attribute.Builder uvs = Attribute.builder(Semantic.TEXCOORD, 0, type, 300);
      for (int vertex = 0; vertex < 300; vertex++) {
        ByteBuffer cell = ByteBuffer.allocate(32).order(ByteOrder.LITTLE_ENDIAN);
        random.nextBytes(cell.array());
        for (int i = 0; i < 4 && type.size() / type.components() == Double.BYTES; i++) {
          cell.putDouble(
              Double.BYTES * i, Math.scalb(random.nextGaussian(), random.nextInt(600) - 300));
        }
        uvs.setBytes(vertex, cell.array(), 0);
      }
      Mesh mesh = meshOf("A", uvs.build(300));

      assertEquals(mesh, Documents.read(Documents.write(mesh)).mesh(), type.toString());
    }
  }

  @Test
  void allColourLevelsSurviveOgresTruncationToo() {
    for (int level = 0; level < 256; level++) {
      Mesh mesh =
          meshOf(
              "A",
              Attribute.of(Semantic.DIFFUSE, 0, ElementType.UBYTE4_NORM, level / 255f, 0, 0, 1));
      String xml = Documents.write(mesh);

      assertEquals(mesh, Documents.read(xml).mesh());
      assertEquals(
          level, (int) (255 * Float.parseFloat(xml.replaceAll("(?s).*value=\"(\\S+) .*", "$1"))));
    }
  }

  @Test
  void namesInAnotherCharsetAreTextWhenItIsNamedAndEscapesOtherwise() {
    Charset gbk = Charset.forName("GBK");
    Mesh mesh =
        meshOf(
            Names.decode("箱子".getBytes(gbk)),
            Attribute.of(Semantic.NORMAL, 0, ElementType.FLOAT3, 0, 0, 1));

    byte[] named =
        Documents.write(mesh, XmlOptions.defaults().withEncoding(gbk), new Diagnostics());

    assertTrue(new String(named, gbk).contains("material=\"箱子\""));
    assertEquals(mesh, Documents.read(named, null).mesh());
    assertEquals(mesh, Documents.read(named, gbk).mesh());
    assertTrue(Documents.write(mesh).contains("material=\"\\xCF\\xE4\\xD7\\xD3\""));
    assertEquals(mesh, Documents.read(Documents.write(mesh)).mesh());
  }

  @Test
  void indicesThatNoLevelDrawsAreSaidToBeDropped() throws IOException {
    var window = new Lod.Faces(Indices.of(0, 1, 2, 1, 2, 3), 0, 3, 0);
    var diagnostics = new Diagnostics();

    Documents.write(
        crate().withLod(new Lod("pixel_count", List.of(new Lod.Generated(1, List.of(window))))),
        XmlOptions.defaults(),
        diagnostics);

    assertEquals("ignored-data", diagnostics.all().get(0).code());
  }

  private static Mesh meshOf(String material, Attribute column) {
    Attribute positions =
        Attribute.of(Semantic.POSITION, 0, ElementType.FLOAT3, new float[3 * column.vertexCount()]);
    return Mesh.of(List.of(SubMesh.of(material, Geometry.of(positions, column), Indices.NONE)));
  }

  private static Mesh crate() throws IOException {
    return MeshXml.read(CRATE, new Diagnostics()).orElseThrow();
  }
}
