package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.diff.Change;
import ogx.diff.subject.Subject;
import ogx.io.Names;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import ogx.output.json.Json;

/**
 * Turns the subject of a change into what the page highlights and plays. A mark has a style, and
 * says what it covers: a submesh, some of its faces or vertices, a material or a scene's node.
 */
final class ChangeMarks {
  private final Optional<Mesh> oldMesh;
  private final Optional<Mesh> newMesh;
  private final ObjectNode line;
  private final ArrayNode before;
  private final ArrayNode after;

  /** Starts the marks of a line. The meshes are the two versions of its file, if that is one. */
  ChangeMarks(ObjectNode line, Optional<Mesh> oldMesh, Optional<Mesh> newMesh) {
    this.line = line;
    this.oldMesh = oldMesh;
    this.newMesh = newMesh;
    ObjectNode marks = line.putObject("marks");
    before = marks.putArray("before");
    after = marks.putArray("after");
  }

  /** Returns a change and all that it sums up. */
  static Stream<Change> withParts(Change change) {
    return Stream.concat(
        Stream.of(change), change.parts().stream().flatMap(ChangeMarks::withParts));
  }

  static ObjectNode onMaterial(String name) {
    return mark("look").put("material", Names.printable(name));
  }

  private static ObjectNode mark(String style) {
    return Json.object().put("style", style);
  }

  void addMaterial(String name) {
    before.add(onMaterial(name));
    after.add(onMaterial(name));
  }

  /** Marks the innermost node or entity of a scene that a change lies in. */
  void addNode(Change change) {
    List<String> blocks = change.about().blocks();
    blocks.stream()
        .filter(block -> block.startsWith("node ") || block.startsWith("entity "))
        .reduce((outer, inner) -> inner)
        .ifPresent(
            block -> {
              boolean whole =
                  change.about().property().isEmpty()
                      && block.equals(blocks.get(blocks.size() - 1));
              ObjectNode mark =
                  mark(whole ? styleOfWhole(change, "part") : "part")
                      .put("node", Names.printable(block.substring(block.indexOf(' ') + 1)));
              before.add(mark);
              after.add(mark);
            });
  }

  /** Marks a change of a mesh or skeleton. */
  void add(Change change) {
    List<Change> all = withParts(change).toList();
    all.forEach(this::addSurface);
    all.stream()
        .flatMap(each -> each.about().bone().stream())
        .distinct()
        .forEach(bone -> line.withArrayProperty("bones").add(Names.printable(bone)));
    all.stream()
        .flatMap(each -> each.about().level().stream())
        .findFirst()
        .ifPresent(level -> line.put("level", level));
    all.stream()
        .flatMap(each -> each.about().pose().stream())
        .findFirst()
        .ifPresent(pose -> line.put("pose", Names.printable(pose)));
    all.stream()
        .flatMap(each -> each.about().animation().stream())
        .findFirst()
        .ifPresent(animation -> addTimes(animation, all));
  }

  private void addTimes(String animation, List<Change> all) {
    line.put("animation", Names.printable(animation));
    List<Change> own =
        all.stream().filter(each -> each.about().animation().orElse("").equals(animation)).toList();
    List<Subject.Times> spans = own.stream().flatMap(it -> it.about().times().stream()).toList();
    if (!spans.isEmpty()) {
      float from = spans.stream().map(Subject.Times::from).min(Comparator.naturalOrder()).get();
      float to = spans.stream().map(Subject.Times::to).max(Comparator.naturalOrder()).get();
      line.putArray("span").add(from).add(to);
      line.put("time", own.get(0).measures().getOrDefault("time", (double) from).floatValue());
    }
  }

  private void addSurface(Change change) {
    Subject about = change.about();
    if (oldMesh.isEmpty() || newMesh.isEmpty()) {
      return;
    } else if (about.subMesh().isPresent()) {
      addSubMesh(change, about.subMesh().get());
    } else if (about.vertices().isPresent()) {
      Subject.Rows rows = about.vertices().get();
      addDeformed(about, oldMesh.get(), rows.before(), before);
      addDeformed(about, newMesh.get(), rows.after(), after);
    } else if (about.pose().isPresent() && about.property().isEmpty()) {
      boolean added = change.kind() == Change.Kind.ADDED;
      for (Pose pose : (added ? newMesh : oldMesh).get().poses()) {
        if (pose.name().equals(about.pose().get())) {
          (added ? after : before)
              .add(
                  onRows(styleOfWhole(change, "changed"), pose.vertices())
                      .put("target", pose.target()));
        }
      }
    }
  }

  private void addSubMesh(Change change, Subject.Part part) {
    Subject about = change.about();
    ObjectNode old = mark(styleOf(change));
    ObjectNode now = mark(styleOf(change));
    if (about.faces().isPresent()) {
      boolean removed = change.kind() == Change.Kind.REMOVED;
      (removed ? before : after)
          .add(
              old.put("part", removed ? part.oldIndex() : part.newIndex())
                  .put("level", about.level().orElse(0))
                  .put("faces", PageArrays.ints(about.faces().get().toArray())));
      return;
    } else if (about.vertices().isPresent()) {
      Subject.Rows rows = about.vertices().get();
      old = onRows(styleOf(change), rows.before());
      now = onRows(styleOf(change), rows.after());
      if (about.property().orElse("").equals("position")) {
        byte[] distances = PageArrays.floats(distances(part, rows));
        old.put("style", "moved").put("distances", distances);
        now.put("style", "moved").put("distances", distances);
      }
    }
    if (part.oldIndex() >= 0) {
      before.add(old.put("part", part.oldIndex()));
    }
    if (part.newIndex() >= 0) {
      after.add(now.put("part", part.newIndex()));
    }
  }

  private static ObjectNode onRows(String style, Indices rows) {
    return mark(style).put("rows", PageArrays.ints(rows.toArray()));
  }

  private static String styleOf(Change change) {
    String property = change.about().property().orElse("");
    return switch (property.replaceFirst("\\d+$", "")) {
      case "", "faces" -> styleOfWhole(change, "changed");
      case "winding" -> "flipped";
      case "uv" -> "uv";
      case "normal", "tangent", "binormal" -> "normal";
      case "weights", "blend-weights", "blend-indices" -> "weights";
      case "material", "texture-aliases", "diffuse", "name" -> "part";
      default -> "changed";
    };
  }

  private static String styleOfWhole(Change change, String otherwise) {
    return switch (change.kind()) {
      case ADDED -> "added";
      case REMOVED -> "removed";
      case CHANGED, STORAGE -> otherwise;
    };
  }

  private float[] distances(Subject.Part part, Subject.Rows rows) {
    float[] from = positions(oldMesh.orElseThrow(), part.oldIndex());
    float[] to = positions(newMesh.orElseThrow(), part.newIndex());
    float[] distances = new float[rows.before().size()];
    for (int pair = 0; pair < distances.length; pair++) {
      double squared = 0;
      for (int axis = 0; axis < 3; axis++) {
        double step =
            to[3 * rows.after().get(pair) + axis] - from[3 * rows.before().get(pair) + axis];
        squared += step * step;
      }
      distances[pair] = (float) Math.sqrt(squared);
    }
    return distances;
  }

  private static float[] positions(Mesh mesh, int subMesh) {
    Geometry geometry = mesh.geometryOf(mesh.subMeshes().get(subMesh));
    return geometry.find(Semantic.POSITION).orElseThrow().toFloats(3);
  }

  /** The subject names no submesh, so the rows go to the one vertex set that can be meant. */
  private static void addDeformed(Subject about, Mesh mesh, Indices rows, ArrayNode marks) {
    IntStream posed =
        mesh.poses().stream()
            .filter(pose -> about.pose().filter(pose.name()::equals).isPresent())
            .mapToInt(Pose::target);
    IntStream morphed =
        mesh.animations().stream()
            .filter(animation -> about.animation().filter(animation.name()::equals).isPresent())
            .flatMap(animation -> animation.tracks().stream())
            .mapToInt(VertexAnimation.Track::target);
    IntStream.concat(posed, morphed)
        .filter(target -> liesInRegion(about, mesh.geometryOfTarget(target), rows))
        .findFirst()
        .ifPresent(target -> marks.add(onRows("changed", rows).put("target", target)));
  }

  private static boolean liesInRegion(Subject about, Optional<Geometry> geometry, Indices rows) {
    var column = geometry.flatMap(found -> found.find(Semantic.POSITION)).orElse(null);
    var box = about.region().orElse(null);
    if (column == null || box == null || rows.max() >= column.vertexCount()) {
      return false;
    }
    float[] points = column.select(rows.toArray()).toFloats(3);
    float[] least = {box.min().x(), box.min().y(), box.min().z()};
    float[] most = {box.max().x(), box.max().y(), box.max().z()};
    return IntStream.range(0, points.length)
        .allMatch(at -> points[at] >= least[at % 3] && points[at] <= most[at % 3]);
  }
}
