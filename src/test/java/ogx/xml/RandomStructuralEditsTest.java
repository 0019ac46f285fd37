package ogx.xml;

import static ogx.xml.EditedXml.arrange;
import static ogx.xml.EditedXml.below;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.geometry.Column;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.mesh.RandomMeshes;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.transform.Remove;
import ogx.xml.read.Documents;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;

/** Makes each edit twice: in numbered XML, and in the model as {@code modify} would. */
class RandomStructuralEditsTest {
  private final Random random = new Random(17);
  private EditedXml xml;

  @Test
  void deletingASubMeshIsWhatModifyDoes() {
    int deleted = 0;
    for (int i = 0; i < 200; i++) {
      Mesh mesh = RandomMeshes.mesh(random);
      for (int at = 0; at < mesh.subMeshes().size() && mesh.subMeshes().size() > 1; at++) {
        xml = new EditedXml(EditedXml.numbered(mesh));
        EditedXml.delete(xml.all("submeshes/submesh").get(at));
        Mesh expected = without(mesh, List.of(at));
        Mesh read = Documents.read(xml.toString()).mesh();

        assertSame(expected, read, "mesh " + i + ", submesh " + at);
        assertEquals(expected.bounds(), read.bounds());
        deleted++;
      }
    }
    assertTrue(deleted > 200);
  }

  @Test
  void referencesFollowAnyMixOfEdits() {
    for (int i = 0; i < 400; i++) {
      Mesh mesh = RandomMeshes.mesh(random);
      xml = new EditedXml(EditedXml.numbered(mesh));
      Mesh expected = editSubMeshes(editPoses(VertexSets.map(mesh, this::editVertices)));
      Mesh read = Documents.read(xml.toString()).mesh();

      assertSame(normal(expected), normal(read), "mesh " + i);
      assertTrue(read.bounds().radius() >= Bounds.around(read).radius());
    }
  }

  @Test
  void wrongNumbersGiveErrorsOrAValidMesh() {
    var number = Pattern.compile(" (ogx:number|ogx:next-\\w+|ogx:users|\\w*index)=\"\\d+\"");
    int refused = 0;
    for (int i = 0; i < 600; i++) {
      String text =
          number
              .matcher(EditedXml.numbered(RandomMeshes.mesh(random)))
              .replaceAll(
                  found ->
                      random.nextInt(40) > 0
                          ? found.group()
                          : random.nextBoolean() ? "" : " $1=\"" + random.nextInt(9) + '"');
      Documents.Read read = Documents.read(text);
      if (read.model().isEmpty()) {
        assertTrue(read.diagnostics().hasErrors());
        refused++;
      } else {
        assertEquals(read.mesh(), Documents.read(Documents.write(read.mesh())).mesh());
      }
    }
    assertTrue(refused > 100 && refused < 500, refused + " refused");
  }

  private static void assertSame(Mesh expected, Mesh read, String which) {
    assertEquals(Documents.write(expected), Documents.write(read), which);
    assertEquals(expected, read, which);
  }

  /** Orders weights and offsets by vertex, and leaves out the bounds. */
  private static Mesh normal(Mesh mesh) {
    Mesh sorted = VertexSets.map(mesh, set -> set.select(Column.sequence(set.vertexCount())));
    return sorted.withBounds(Bounds.around(sorted));
  }

  /** Deletes, moves and pastes vertices. Faces that used a deleted one get another. */
  private VertexSet editVertices(VertexSet set) {
    List<Integer> sources = some(set.vertexCount(), 1);
    for (int copies = random.nextInt(3); copies > 0; copies--) {
      sources.add(random.nextInt(sources.size() + 1), sources.get(random.nextInt(sources.size())));
    }
    int[] positions =
        IntStream.range(0, set.vertexCount())
            .map(old -> Math.max(0, sources.indexOf(old)))
            .toArray();
    int index = set.shared() ? -1 : set.parts().get(0).index();
    List<Element> buffers =
        set.shared()
            ? xml.all("sharedgeometry/vertexbuffer")
            : below(xml.all("submeshes/submesh").get(index), "geometry/vertexbuffer");
    arrange(below(buffers.get(0), "vertex"), sources);
    buffers.stream().skip(1).forEach(buffer -> maybeArrange(below(buffer, "vertex"), sources));
    for (Element track : xml.all("animations/animation/tracks/track")) {
      if (track.getAttribute("index").equals(set.shared() ? "" : "" + index)) {
        for (Element key : below(track, "keyframes/keyframe")) {
          maybeArrange(below(key, "position"), sources);
          maybeArrange(below(key, "normal"), sources);
        }
      }
    }
    set.parts().forEach(part -> mendFaces(part.index(), sources, positions));
    return set.mapParts(part -> part.mapBuffers(indices -> Column.gather(positions, indices)))
        .select(sources.stream().mapToInt(Integer::intValue).toArray());
  }

  /** A person may edit a parallel list too, in any order, or leave it alone. */
  private void maybeArrange(List<Element> rows, List<Integer> sources) {
    if (!rows.isEmpty() && random.nextBoolean()) {
      var order = new ArrayList<>(sources);
      Collections.shuffle(order, random);
      arrange(rows, order);
    }
  }

  private void mendFaces(int subMesh, List<Integer> sources, int[] positions) {
    var lists = new ArrayList<>(below(xml.all("submeshes/submesh").get(subMesh), "faces"));
    xml.all("levelofdetail/lodgenerated/lodfacelist").stream()
        .filter(list -> list.getAttribute("submeshindex").equals("" + subMesh))
        .forEach(lists::add);
    var elements = new ArrayList<>(lists);
    lists.forEach(list -> elements.addAll(below(list, "face")));
    for (Element element : elements) {
      for (String name : List.of("v1", "v2", "v3", "ogx:tail")) {
        if (element.hasAttribute(name)) {
          element.setAttribute(
              name,
              Arrays.stream(element.getAttribute(name).split(" "))
                  .map(old -> "" + sources.get(positions[Integer.parseInt(old)]))
                  .collect(Collectors.joining(" ")));
        }
      }
    }
  }

  private Mesh editPoses(Mesh mesh) {
    List<Integer> kept = some(mesh.poses().size(), 0);
    arrange(xml.all("poses/pose"), kept);
    if (kept.isEmpty() && random.nextBoolean()) {
      xml.all("poses").forEach(EditedXml::delete);
    }
    var animations = new ArrayList<VertexAnimation>();
    for (VertexAnimation old : mesh.animations()) {
      var tracks = new ArrayList<>(old.tracks());
      tracks.replaceAll(track -> track instanceof PoseTrack poses ? keeping(poses, kept) : track);
      animations.add(new VertexAnimation(old.name(), old.length(), old.base(), tracks));
    }
    return mesh.withPoses(kept.stream().map(mesh.poses()::get).toList()).withAnimations(animations);
  }

  private static PoseTrack keeping(PoseTrack track, List<Integer> kept) {
    var keys = new ArrayList<PoseKey>();
    for (PoseKey key : track.keys()) {
      keys.add(
          new PoseKey(
              key.time(),
              key.poses().stream()
                  .filter(ref -> kept.contains(ref.pose()))
                  .map(ref -> new PoseRef(kept.indexOf(ref.pose()), ref.influence()))
                  .toList()));
    }
    return new PoseTrack(track.target(), keys);
  }

  private Mesh editSubMeshes(Mesh mesh) {
    int count = mesh.subMeshes().size();
    List<Integer> kept = some(count, 1);
    arrange(xml.all("submeshes/submesh"), kept);
    List<Integer> left = kept.stream().sorted().toList();
    Mesh rest =
        without(mesh, IntStream.range(0, count).filter(at -> !kept.contains(at)).boxed().toList());
    // Parts are put in the order of their first origin, and names follow the second.
    return VertexSets.map(
        rest,
        set ->
            set.mapParts(
                part ->
                    new SubMeshLevels(
                        List.of(count + kept.indexOf(left.get(part.index())), part.index()),
                        part.subMesh(),
                        part.levels())));
  }

  private static Mesh without(Mesh mesh, List<Integer> subMeshes) {
    List<String> indices = subMeshes.stream().map(String::valueOf).toList();
    return Remove.subMeshes(mesh, indices, Place.of("mesh"), new Diagnostics()).orElseThrow();
  }

  /** Returns most of the numbers below a count, often in another order. */
  private List<Integer> some(int count, int least) {
    var all = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    for (int deletions = random.nextInt(3); deletions > 0 && all.size() > least; deletions--) {
      all.remove(random.nextInt(all.size()));
    }
    if (random.nextBoolean()) {
      Collections.shuffle(all, random);
    }
    return all;
  }
}
