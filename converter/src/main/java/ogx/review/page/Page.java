package ogx.review.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import ogx.diagnostic.Diagnostics;
import ogx.diff.model.MeshComparison;
import ogx.diff.report.Box;
import ogx.diff.report.Finding;
import ogx.files.asset.Asset;
import ogx.io.Names;
import ogx.output.json.Json;
import ogx.review.Entry;
import ogx.review.FileReport;
import ogx.review.Review;
import ogx.review.Review.Versions;
import ogx.review.Tree;
import org.jspecify.annotations.Nullable;

/** Gathers files and their findings, and writes them into one page with all that it needs. */
public final class Page implements Review.Audience {
  private static final String THREE = "/META-INF/resources/webjars/three/0.181.1/";
  private static final List<String> MODULES = List.of("model", "stage", "main");

  private record Models(@Nullable ModelData before, @Nullable ModelData after) {}

  private final Tree before;
  private final Tree after;
  private final Map<Versions, Models> models = new ConcurrentHashMap<>();
  private final Map<Versions, FileReport> reports = new LinkedHashMap<>();
  private boolean comparing = true;

  public Page(Tree before, Tree after) {
    this.before = before;
    this.after = after;
  }

  /** Returns a page that shows one model and compares nothing. */
  public static Page of(Tree tree, Entry entry, Asset asset) {
    var page = new Page(tree, tree);
    var file = new Versions(null, entry, false);
    page.comparing = false;
    page.models.put(file, new Models(null, new ModelData(tree, entry, asset)));
    page.add(file, new FileReport(file.title(), List.of()));
    return page;
  }

  @Override
  public MeshComparison.Observer show(
      Versions file, @Nullable Asset oldAsset, @Nullable Asset newAsset) {
    ModelData old =
        oldAsset == null || file.before() == null
            ? null
            : new ModelData(before, file.before(), oldAsset);
    ModelData now = newAsset == null ? null : new ModelData(after, file.latest(), newAsset);
    models.put(file, new Models(old, now));
    return (pair, match, tolerance) -> {
      if (old != null && now != null) {
        old.mark(pair.oldIndex(), Highlights.of(match, tolerance, false));
        now.mark(pair.newIndex(), Highlights.of(match, tolerance, true));
      }
    };
  }

  /** Lists a file on the page, after those added before it. */
  public void add(Versions file, FileReport report) {
    reports.put(file, report);
  }

  /** Returns the page, and warns of skeletons, materials and images that it lacks. */
  public byte[] html(Diagnostics diagnostics) throws IOException {
    var looks = new PageMaterials(diagnostics);
    var files = new ArrayList<ObjectNode>();
    for (Map.Entry<Versions, FileReport> file : reports.entrySet()) {
      Models sides = models.getOrDefault(file.getKey(), new Models(null, null));
      files.add(
          Json.object()
              .put("title", Names.printable(file.getValue().title()))
              .putPOJO("findings", file.getValue().findings().stream().map(Page::json).toList())
              .putPOJO("before", sides.before == null ? null : sides.before.json(looks))
              .putPOJO("after", sides.after == null ? null : sides.after.json(looks)));
    }
    var imports =
        Json.object()
            .put("three-core", module(resource(THREE + "build/three.core.min.js")))
            .put(
                "three",
                module(
                    resource(THREE + "build/three.module.min.js")
                        .replace("./three.core.min.js", "three-core")))
            .put(
                "orbit-controls",
                module(resource(THREE + "examples/jsm/controls/OrbitControls.js")));
    for (String name : MODULES) {
      imports.put(name, module(resource(name + ".js")));
    }
    // With no `<` in it, the data cannot end its element, whatever the names are.
    String data =
        Json.print(
                Json.object()
                    .put("comparing", comparing)
                    .putPOJO("files", files)
                    .putPOJO("images", looks.images()))
            .replace("<", "\\u003c");
    return resource("page.html")
        .replace("/*style*/", resource("page.css"))
        .replace("<!--licence-->", "<!-- three.js\n" + resource(THREE + "LICENSE") + "-->")
        .replace("\"imports go here\"", Json.print(imports))
        .replace("\"data goes here\"", data)
        .getBytes(UTF_8);
  }

  private static ObjectNode json(Finding finding) {
    var box = new Box();
    finding.about().region().ifPresent(box::add);
    return Json.object()
        .put("kind", finding.kind().name().toLowerCase(Locale.ROOT))
        .put("text", Names.printable(finding.line()))
        .putPOJO("details", finding.details().stream().map(Names::printable).toList())
        .put("bone", Names.printable(finding.about().bone().orElse("")))
        .put(
            "animation",
            Names.printable(
                finding
                    .about()
                    .animation()
                    .or(() -> finding.about().pose().map(pose -> "pose " + pose))
                    .orElse("")))
        .put(
            "sphere",
            box.isEmpty()
                ? null
                : ModelData.floats(
                    (float) box.centre(0),
                    (float) box.centre(1),
                    (float) box.centre(2),
                    (float) box.diagonal() / 2));
  }

  private static String module(String source) {
    return "data:text/javascript;base64,"
        + Base64.getEncoder().encodeToString(source.getBytes(UTF_8));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Page.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new FileNotFoundException(name + " is not on the class path");
      }
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
