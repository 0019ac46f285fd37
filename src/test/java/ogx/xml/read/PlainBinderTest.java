package ogx.xml.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.charset.Charset;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.schema.mesh.Mesh;
import ogx.schema.skeleton.Skeleton;
import ogx.xml.dialect.NameSpelling;
import org.junit.jupiter.api.Test;

/** {@link Documents#read} holds the result to JAXB's; this shows which outlines are taken. */
class PlainBinderTest {
  private static final Set<String> CHOICES = Set.of("levelofdetail", "ogx:edges");
  private static final Set<String> ROWS = Set.of("vertex", "position", "normal", "poseref");

  @Test
  void allOfAMeshButItsChoicesIsPlain() {
    Mesh mesh = bind(everything("mesh", Binding.MESH, CHOICES), Mesh.class).orElseThrow();

    assertEquals("ogx:name-charset", mesh.getNameCharset());
    assertEquals("use32bitindexes", mesh.getSubmeshes().getSubmesh().get(0).getUse32Bitindexes());
    assertEquals("index", mesh.getExtremes().getSubmeshExtremes().get(0).getIndex());
  }

  @Test
  void allOfASkeletonIsPlain() {
    Skeleton skeleton =
        bind(everything("skeleton", Binding.SKELETON, Set.of()), Skeleton.class).orElseThrow();

    assertEquals(
        "skeletonName", skeleton.getAnimationlinks().getAnimationlink().get(0).getSkeletonName());
  }

  @Test
  void aChoiceIsLeftToJaxb() {
    assertTrue(bind(everything("mesh", Binding.MESH, Set.of()), Mesh.class).isEmpty());
  }

  private static <T> Optional<T> bind(OutlineElement root, Class<T> type) {
    var diagnostics = new Diagnostics();
    Charset names = NameSpelling.ofDeclared(UTF_8);
    return PlainBinder.bind(
        root,
        type,
        new BoundDocument(root.place, 0, names, new AttributeValues(diagnostics), diagnostics));
  }

  /** Returns an outline with every name of the schema, each attribute holding its own name. */
  private static OutlineElement everything(String root, Binding<?> binding, Set<String> leftOut) {
    return fill(new OutlineElement(root, Place.of("a.xml"), null), binding.vocabulary(), leftOut);
  }

  private static OutlineElement fill(
      OutlineElement element, XmlVocabulary.Type type, Set<String> leftOut) {
    type.attributes.forEach(name -> element.attributes.put(name, name));
    type.children.forEach(
        (name, child) -> {
          if (!leftOut.contains(name) && !ROWS.contains(name)) {
            element.children.add(
                fill(new OutlineElement(name, element.place, element), child, leftOut));
          }
        });
    return element;
  }
}
