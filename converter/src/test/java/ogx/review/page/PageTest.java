package ogx.review.page;

import static ogx.review.page.Props.COLOURS;
import static ogx.review.page.Props.mesh;
import static ogx.review.page.Props.paint;
import static ogx.review.page.Props.square;
import static ogx.review.page.Props.view;
import static ogx.review.page.Props.write;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import ogx.check.Checker;
import ogx.cli.Cli;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.project.Project;
import ogx.resource.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is written, and said, without a browser. */
class PageTest {
  @TempDir Path folder;

  @Test
  void aBadFileInAFolderIsReportedAndTheRestAreShown() throws IOException {
    write(folder.resolve("media/good.mesh"), mesh(square("", 0, 0, 0, 1)));
    Path bad = write(folder.resolve("media/bad.mesh.xml"), "<mesh><submeshes>");

    Cli.Result result = Cli.run("view", folder.resolve("media"));

    assertEquals(1, result.status());
    assertTrue(result.err().startsWith(bad + ":1"), result.err());
    assertTrue(Files.readString(folder.resolve("media.html")).contains("good.mesh"));
    assertEquals(1, Cli.run("view", bad).status());
    assertFalse(Files.exists(Path.of(bad + ".html")));
  }

  @Test
  void theSameFilesGiveTheSameBytesWhereverTheyLie() throws IOException {
    var pages = new HashSet<String>();
    for (String place : List.of("here", "some/where/else")) {
      Path media = folder.resolve(place).resolve("media");
      write(media.resolve("a.material"), COLOURS);
      write(media.resolve("more/b.material"), paint("Red", "1 0 1"));
      write(media.resolve("a.mesh"), mesh(square("Red", 0, 0, 0, 1)));
      pages.add(Files.readString(view(media)));
    }
    assertEquals(1, pages.size());
    assertTrue(pages.iterator().next().contains("more/b.material:1"));
  }

  @Test
  void aFullPageSaysWhatItLeavesOut() throws IOException {
    write(folder.resolve("a.mesh"), mesh(square("", 0, 0, 0, 1)));
    write(folder.resolve("b.mesh"), mesh(square("", 0, 0, 0, 2)));
    var diagnostics = new Diagnostics();
    Resources files = Resources.open(List.of(folder), diagnostics);

    new Page(1, diagnostics).ofFiles("", Project.of(files), files.named(), Checker.of(files));

    assertEquals(
        List.of("`b.mesh` is left out, as the page is full"),
        diagnostics.all().stream().map(Diagnostic::message).toList());
  }
}
