package ogx.review.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Change;
import ogx.diff.model.MeshComparison;
import ogx.diff.report.Box;
import ogx.diff.report.NoiseLimits;
import ogx.diff.subject.Subject;
import ogx.files.asset.Asset;
import ogx.files.asset.AssetKind;
import ogx.io.Names;
import ogx.output.json.Json;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.review.FileChange;
import ogx.review.Review;

/** Writes files and their changes into one page with all that it needs. */
public final class Page {
  private static final String THREE = "/META-INF/resources/webjars/three/0.181.1/";
  private static final List<String> MODULES = List.of("model", "stage", "main");

  private final ArrayNode files = Json.object().arrayNode();
  private final PageMaterials looks;

  private Page(Diagnostics diagnostics) {
    looks = new PageMaterials(diagnostics);
  }

  /** Returns a page that shows one model. It warns of skeletons, materials and images it lacks. */
  public static byte[] of(Project project, Resource file, Asset asset, Diagnostics diagnostics)
      throws IOException {
    var page = new Page(diagnostics);
    page.add(
        file.toString(),
        List.of(),
        Optional.empty(),
        Optional.of(new ModelData(project, file, asset)));
    return page.html(false);
  }

  /** Returns a page that shows each change of a review. */
  public static byte[] of(Review review, NoiseLimits noise, Diagnostics diagnostics)
      throws IOException {
    var page = new Page(diagnostics);
    for (FileChange file : review.files()) {
      boolean drawn = file.isComplete() && AssetKind.byName(file.path()).isPresent();
      Optional<ModelData> old = drawn ? model(review.before(), file.oldFile()) : Optional.empty();
      Optional<ModelData> now = drawn ? model(review.after(), file.newFile()) : Optional.empty();
      if (old.isPresent() && now.isPresent()) {
        highlight(old.get(), now.get(), noise);
      }
      page.add(file.toString(), file.changes(), old, now);
    }
    return page.html(true);
  }

  private static Optional<ModelData> model(Project side, Optional<Resource> file)
      throws IOException {
    return file.isEmpty()
        ? Optional.empty()
        : Asset.read(file.get(), side.options(), new Diagnostics())
            .map(asset -> new ModelData(side, file.get(), asset));
  }

  private static void highlight(ModelData old, ModelData now, NoiseLimits noise) {
    MeshComparison.Observer observer =
        (pair, match, tolerance) -> {
          old.mark(pair.oldIndex(), Highlights.of(match, tolerance, false));
          now.mark(pair.newIndex(), Highlights.of(match, tolerance, true));
        };
    new MeshComparison(old.mesh(), now.mesh(), null, noise, observer).run();
  }

  private void add(
      String title, List<Change> changes, Optional<ModelData> before, Optional<ModelData> after)
      throws IOException {
    ObjectNode file = files.addObject().put("title", Names.printable(title));
    file.putArray("findings").addAll(changes.stream().map(Page::json).toList());
    file.set("before", before.isEmpty() ? null : before.get().json(looks));
    file.set("after", after.isEmpty() ? null : after.get().json(looks));
  }

  private byte[] html(boolean comparing) throws IOException {
    ObjectNode imports =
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
    ObjectNode data =
        Json.object()
            .put("comparing", comparing)
            .putPOJO("files", files)
            .putPOJO("images", looks.images());
    return resource("page.html")
        .replace("/*style*/", resource("page.css"))
        .replace("<!--licence-->", "<!-- three.js\n" + resource(THREE + "LICENSE") + "-->")
        .replace("\"imports go here\"", Json.print(imports))
        // With no `<` in it, the data cannot end its element, whatever the names are.
        .replace("\"data goes here\"", Json.print(data).replace("<", "\\u003c"))
        .getBytes(UTF_8);
  }

  private static ObjectNode json(Change change) {
    Subject about = change.about();
    var box = new Box();
    about.region().ifPresent(box::add);
    return Json.object()
        .put("kind", change.kind().name().toLowerCase(Locale.ROOT))
        .put("text", change.toString())
        .putPOJO("details", change.details().stream().map(Names::printable).toList())
        .put("bone", Names.printable(about.bone().orElse("")))
        .put(
            "animation",
            Names.printable(
                about.animation().or(() -> about.pose().map(pose -> "pose " + pose)).orElse("")))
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
