package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import ogx.check.Checker;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.AssetKind;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.review.FileChange;
import ogx.review.Review;
import ogx.scene.dotscene.SceneDocument;

/** Writes files, or their changes, into one page with all that it needs. */
public final class Page {
  private final long budget;
  private final Diagnostics diagnostics;

  /** Takes where to report what a page lacks, and which files could not be read. */
  public Page(Diagnostics diagnostics) {
    this(PageStore.BUDGET, diagnostics);
  }

  Page(long budget, Diagnostics diagnostics) {
    this.budget = budget;
    this.diagnostics = diagnostics;
  }

  /** Returns whether a file is a mesh, a skeleton, a scene or a script that may hold materials. */
  public static boolean shows(String fileName) {
    return AssetKind.byName(fileName).isPresent()
        || SceneDocument.isScene(fileName)
        || PageSide.holdsMaterials(fileName);
  }

  /** Returns what a page calls a file or folder: its own name, and none of the folders above it. */
  public static String nameOf(Path path) {
    Path name = Nearness.absolute(path).normalize().getFileName();
    return name == null ? "root" : name.toString();
  }

  /** Returns a page that shows files with their findings, unless none of them can be read. */
  public Optional<byte[]> ofFiles(
      String title, Project project, List<Resource> files, Checker checker) throws IOException {
    var store = new PageStore(budget, diagnostics);
    var side = new PageSide(project);
    var paths =
        new SharedPaths(Stream.concat(files.stream(), project.resources().all().stream()).toList());
    var entries = new ViewEntries(store, side, paths, checker);
    ObjectNode data = store.json().put("title", Names.printable(title));
    ArrayNode listed = data.putArray("files");
    for (Resource file : files) {
      // Among many files, a script of particles or programs would be an empty line.
      if (files.size() == 1
          || !PageSide.holdsMaterials(file.name())
          || !side.materialsIn(file).isEmpty()) {
        listed.add(entries.of(file, diagnostics));
      }
    }
    boolean unread = listed.findValue("after") == null && diagnostics.hasErrors();
    return unread ? Optional.empty() : Optional.of(PageHtml.of(data));
  }

  /**
   * Returns a page that shows each change of a review.
   *
   * @param broken what {@link Review#broken} found
   */
  public byte[] ofReview(String oldName, String newName, Review review, List<Diagnostic> broken)
      throws IOException {
    var store = new PageStore(budget, diagnostics);
    var before = new PageSide(review.before());
    var after = new PageSide(review.after());
    Stream<Resource> compared =
        review.files().stream()
            .flatMap(file -> Stream.concat(file.oldFile().stream(), file.newFile().stream()));
    Stream<Resource> around =
        Stream.of(review.before(), review.after()).flatMap(it -> it.resources().all().stream());
    var paths = new SharedPaths(Stream.concat(compared, around).toList());
    ObjectNode data = store.json();
    data.putObject("sides")
        .put("before", Names.printable(oldName))
        .put("after", Names.printable(newName));
    data.set("broken", paths.findings(broken));
    ArrayNode listed = data.putArray("files");
    for (FileChange file : review.files()) {
      listed.add(new DiffEntries(store, paths, review, before, after, file).json());
    }
    return PageHtml.of(data);
  }
}
