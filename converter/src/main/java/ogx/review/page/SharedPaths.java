package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import ogx.check.lint.Findings;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Place;
import ogx.io.Names;
import ogx.output.json.Json;
import ogx.resource.Resource;

/** Takes the author's folders out of texts: a file goes by its path within the project. */
final class SharedPaths {
  /** The files under each folder that was named. The longest comes first, as one may hold more. */
  private final Map<String, List<Resource>> byRoot =
      new TreeMap<>(
          Comparator.comparingInt(String::length)
              .reversed()
              .thenComparing(Comparator.naturalOrder()));

  SharedPaths(List<Resource> files) {
    for (Resource file : files) {
      String path = file.toString();
      String inside = file.relative().toString();
      if (path.length() > inside.length() && path.endsWith(inside)) {
        byRoot
            .computeIfAbsent(
                path.substring(0, path.length() - inside.length()), unused -> new ArrayList<>())
            .add(file);
      }
    }
  }

  static String of(Resource file) {
    return Names.printable(file.relative().toString().replace(File.separatorChar, '/'));
  }

  /** Returns a text that is safe to print and to share. */
  String shared(String text) {
    String result = text;
    for (Map.Entry<String, List<Resource>> root : byRoot.entrySet()) {
      if (new File(root.getKey()).isAbsolute() && root.getKey().length() > 1) {
        result = result.replace(root.getKey(), "");
      } else if (result.contains(root.getKey())) {
        // A short folder such as `Sinbad/` also starts the names of materials.
        for (Resource file : root.getValue()) {
          result = result.replace(file.toString(), of(file));
        }
      }
    }
    return Names.printable(result);
  }

  /** Returns the findings of {@code check} as the page lists them. */
  ArrayNode findings(List<Diagnostic> findings) {
    ArrayNode json = Json.object().arrayNode();
    Findings.folded(findings).forEach(finding -> json.add(finding(finding)));
    return json;
  }

  private ObjectNode finding(Diagnostic finding) {
    Place place = finding.place();
    return Json.object()
        .put("severity", LookJson.word(finding.severity()))
        .put("place", shared(place.toString()))
        .put("message", shared(finding.message()))
        .put("hint", shared(finding.hint()))
        .put("code", finding.code())
        .put("count", finding.count());
  }
}
