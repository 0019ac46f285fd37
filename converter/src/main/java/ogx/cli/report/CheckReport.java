package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.Codes;
import ogx.io.Names;
import ogx.output.json.Json;

/** The forms in which {@code ogx check} reports. */
public final class CheckReport {
  private CheckReport() {}

  /** Returns each finding with its source line, a caret and its hint. */
  public static String text(List<Diagnostic> findings) {
    var excerpts = new Excerpts(findings);
    var out = new StringBuilder();
    for (Diagnostic finding : findings) {
      String[] parts = (finding + "\n").split("\n", 2);
      out.append(parts[0]).append('\n').append(excerpts.show(finding.place())).append(parts[1]);
    }
    return out.toString();
  }

  public static String jsonLines(List<Diagnostic> findings) {
    return findings.stream()
        .map(
            finding -> {
              Place place = finding.place();
              return Json.print(
                      Json.object()
                          .put("file", place.file())
                          .put("line", place.line())
                          .put("column", place.column())
                          .put("offset", place.byteOffset() < 0 ? null : place.byteOffset())
                          .put("severity", finding.severity().toString())
                          .put("code", finding.code())
                          .put("message", finding.message())
                          .put("hint", finding.hint())
                          .put("count", finding.count()))
                  + "\n";
            })
        .collect(Collectors.joining());
  }

  /** Returns the workflow commands that GitHub Actions shows as annotations. */
  public static String github(List<Diagnostic> findings) {
    var out = new StringBuilder();
    for (Diagnostic finding : findings) {
      Place place = finding.place();
      String file = escape(relative(place.file())).replace(":", "%3A").replace(",", "%2C");
      out.append("::")
          .append(finding.severity() == Severity.NOTE ? "notice" : finding.severity())
          .append(" file=")
          .append(file)
          .append(place.line() > 0 ? ",line=" + place.line() : "")
          .append(place.column() > 0 ? ",col=" + place.column() : "")
          .append(",title=")
          .append(finding.code())
          .append("::")
          .append(escape(fullMessage(finding)))
          .append('\n');
    }
    return out.toString();
  }

  /** The runner also obeys an older form of command, {@code ##[name]}, anywhere in a line. */
  private static String escape(String text) {
    return Names.printable(text).replace("%", "%25").replace("##[", "## [");
  }

  /** Returns a SARIF 2.1.0 log of one run. */
  public static String sarif(List<Diagnostic> findings, String version) {
    Set<String> used = findings.stream().map(Diagnostic::code).collect(Collectors.toSet());
    List<ObjectNode> rules =
        Codes.all().stream()
            .filter(code -> used.contains(code.id()))
            .map(
                code ->
                    Json.object()
                        .put("id", code.id())
                        .putPOJO(
                            "shortDescription",
                            Json.object()
                                .put("text", code.summary().replace("{", "{{").replace("}", "}}"))))
            .toList();
    var driver = Json.object().put("name", "ogx").put("version", version).putPOJO("rules", rules);
    var run =
        Json.object()
            .putPOJO("tool", Json.object().putPOJO("driver", driver))
            .put("columnKind", "utf16CodeUnits")
            .putPOJO("results", findings.stream().map(CheckReport::result).toList());
    return Json.print(
            Json.object()
                .put("$schema", "https://json.schemastore.org/sarif-2.1.0.json")
                .put("version", "2.1.0")
                .putPOJO("runs", List.of(run)))
        + "\n";
  }

  private static ObjectNode result(Diagnostic finding) {
    Place place = finding.place();
    var location =
        Json.object().putPOJO("artifactLocation", Json.object().put("uri", uri(place.file())));
    if (place.line() > 0) {
      location.putPOJO(
          "region",
          Json.object()
              .put("startLine", place.line())
              .put("startColumn", Math.max(1, place.column())));
    } else if (place.byteOffset() >= 0) {
      location.putPOJO("region", Json.object().put("byteOffset", place.byteOffset()));
    }
    // Square brackets would make a link of a name, and single braces a placeholder.
    String message =
        fullMessage(finding)
            .replace("[", "\\[")
            .replace("]", "\\]")
            .replace("{", "{{")
            .replace("}", "}}");
    return Json.object()
        .put("ruleId", finding.code())
        .put("level", finding.severity().toString())
        .putPOJO("message", Json.object().put("text", message))
        .putPOJO("locations", List.of(Json.object().putPOJO("physicalLocation", location)))
        .put("occurrenceCount", finding.count());
  }

  private static String fullMessage(Diagnostic finding) {
    return finding.message()
        + (finding.count() > 1 ? " (and " + (finding.count() - 1) + " more like it)" : "")
        + (finding.hint().isEmpty() ? "" : "; " + finding.hint());
  }

  private static String uri(String file) {
    String path = relative(file);
    if (new File(path).isAbsolute()) {
      return new File(path).toURI().toASCIIString();
    }
    return URLEncoder.encode(path, StandardCharsets.UTF_8).replace("+", "%20").replace("%2F", "/");
  }

  /** Both GitHub and SARIF viewers find a file by its path from the checkout. */
  private static String relative(String file) {
    Path here = Path.of("").toAbsolutePath();
    Path path = here.resolve(file).normalize();
    return (path.startsWith(here) ? here.relativize(path) : path)
        .toString()
        .replace(File.separatorChar, '/');
  }
}
