package ogx.review.print;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Place;
import ogx.diff.Change;
import ogx.diff.Diff;
import ogx.diff.report.DiffFindings;
import ogx.diff.subject.Subject;
import ogx.math.Vec3;
import ogx.mesh.Indices;
import ogx.output.json.Json;
import ogx.review.FileChange;

/** Prints one object a line: each change, and then each new finding of {@code check}. */
public final class JsonReport {
  private JsonReport() {}

  public static String print(List<FileChange> files, List<Diagnostic> broken) {
    var text = new StringBuilder();
    var byPath = new HashMap<String, FileChange>();
    files.forEach(file -> byPath.put(file.path(), file));
    for (FileChange file : files) {
      for (Change change : Diff.ofChanges(file.changes()).changes()) {
        // An effect may be in a file that nobody touched.
        String path = change.about().file().orElse(file.path());
        FileChange home = change.isEffect() ? byPath.get(path) : file;
        ObjectNode json =
            Json.object()
                .put("old", home == null ? path : home.oldPath().orElse(null))
                .put("new", home == null ? path : home.newPath().orElse(null));
        text.append(Json.print(fill(json, change))).append('\n');
      }
    }
    for (Diagnostic finding : broken) {
      String file = finding.place().file();
      // It has every field of a change, so that a reader who knows only those can take it.
      ObjectNode json = Json.object().put("old", file).put("new", file);
      fill(
          json,
          Change.of(
              Change.Kind.CHANGED,
              Subject.whole().withFile(file).withPlaces(null, finding.place()),
              finding.message()));
      json.putObject("breaks")
          .put("code", finding.code())
          .put("severity", finding.severity().name().toLowerCase(Locale.ROOT))
          .put("hint", finding.hint());
      text.append(Json.print(json)).append('\n');
    }
    return text.toString();
  }

  /** Adds all of a change to an object. */
  private static ObjectNode fill(ObjectNode json, Change change) {
    json.put("kind", change.kind().name().toLowerCase(Locale.ROOT))
        .put("subject", change.subject())
        .put("message", change.description());
    change.details().forEach(json.putArray("details")::add);
    fill(json.putObject("about"), change.about());
    change.oldValue().ifPresent(value -> json.put("oldValue", value));
    change.newValue().ifPresent(value -> json.put("newValue", value));
    change
        .measures()
        .forEach((unit, size) -> json.withObjectProperty("measures").put(unit, size.floatValue()));
    change.parts().forEach(part -> fill(json.withArrayProperty("parts").addObject(), part));
    return change.isEffect() ? json.put("effect", true) : json;
  }

  private static void fill(ObjectNode json, Subject about) {
    about.file().ifPresent(file -> json.put("file", file));
    about
        .subMesh()
        .ifPresent(
            part ->
                json.putObject("submesh")
                    .put("label", part.label())
                    .put("old", part.oldIndex())
                    .put("new", part.newIndex()));
    about.level().ifPresent(level -> json.put("level", level));
    about.pose().ifPresent(name -> json.put("pose", name));
    about.animation().ifPresent(name -> json.put("animation", name));
    about.bone().ifPresent(name -> json.put("bone", name));
    about.times().ifPresent(span -> json.putArray("times").add(span.from()).add(span.to()));
    about
        .declaration()
        .ifPresent(
            it ->
                json.putObject("declaration").put("keyword", it.keyword()).put("name", it.name()));
    about.blocks().forEach(block -> json.withArrayProperty("blocks").add(block));
    about.property().ifPresent(property -> json.put("property", property));
    about
        .vertices()
        .ifPresent(
            rows -> {
              ObjectNode vertices = json.putObject("vertices");
              fill(vertices.putArray("old"), rows.before());
              fill(vertices.putArray("new"), rows.after());
            });
    about.faces().ifPresent(faces -> fill(json.putArray("faces"), faces));
    about
        .region()
        .ifPresent(
            box -> {
              ObjectNode region = json.putObject("region");
              fill(region.putArray("min"), box.min());
              fill(region.putArray("max"), box.max());
            });
    about.oldPlace().ifPresent(place -> fill(json.putObject("oldPlace"), place));
    about.newPlace().ifPresent(place -> fill(json.putObject("newPlace"), place));
  }

  private static void fill(ArrayNode json, Indices numbers) {
    for (int at = 0; at < Math.min(numbers.size(), DiffFindings.MAX_DETAILS); at++) {
      json.add(numbers.get(at));
    }
  }

  private static void fill(ArrayNode json, Vec3 point) {
    json.add(point.x()).add(point.y()).add(point.z());
  }

  private static void fill(ObjectNode json, Place place) {
    json.put("file", place.file()).put("line", place.line()).put("column", place.column());
  }
}
