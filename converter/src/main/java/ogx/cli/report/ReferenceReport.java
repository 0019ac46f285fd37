package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import ogx.diagnostic.Place;
import ogx.io.Names;
import ogx.io.Plural;
import ogx.output.json.Json;
import ogx.refactor.Usage;
import ogx.resource.Mention;

/** What {@code refs} and {@code unused} print. */
public final class ReferenceReport {
  private ReferenceReport() {}

  public static String mentions(List<Mention> mentions, boolean json) {
    var text = new StringBuilder();
    for (Mention mention : mentions) {
      String role = mention.isDefinition() ? "definition" : "use";
      text.append(
              json
                  ? Json.print(fields(mention).put("role", role))
                  : Names.printable(mention.toString()))
          .append('\n');
    }
    return text.toString();
  }

  public static String unused(List<Usage.Unused> unused, boolean sourcesSearched, boolean json) {
    var text = new StringBuilder();
    for (Usage.Unused one : unused) {
      text.append(
              json
                  ? Json.print(fields(one.definition()).put("bytes", one.bytes()))
                  : Names.printable(one + ", " + Plural.count(one.bytes(), "byte", "bytes")))
          .append('\n');
    }
    if (!json) {
      long bytes = unused.stream().mapToLong(Usage.Unused::bytes).sum();
      text.append(
              unused.isEmpty()
                  ? "nothing is unused"
                  : unused.size() + " unused, " + Plural.count(bytes, "byte", "bytes"))
          .append(
              sourcesSearched || unused.isEmpty()
                  ? "\n"
                  : "; your code may still load them by name, so search it with --sources\n");
    }
    return text.toString();
  }

  private static ObjectNode fields(Mention mention) {
    Place place = mention.place();
    return Json.object()
        .put("kind", mention.kind().word())
        .put("name", mention.name())
        .put("file", place.file())
        .put("line", place.line())
        .put("column", place.column())
        .put("offset", place.byteOffset() < 0 ? null : place.byteOffset());
  }
}
