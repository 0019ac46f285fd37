package ogx.cli;

import static ogx.cli.Repository.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Reviews with the real git and Git LFS. */
class DiffGitTest {
  @TempDir Path folder;
  private Repository repository;
  private Media media;

  @BeforeEach
  void start() throws Exception {
    repository = Repository.init(folder.resolve("game"));
    media = repository.media();
  }

  @Test
  void aOneLineCommitIsItsCauseAndNamesNoUntouchedFile() throws Exception {
    media.text("base.material", "abstract " + Media.material("Base", "diffuse 1 0 0"));
    for (int heir = 0; heir < 15; heir++) {
      media.text(
          "ships/" + heir + ".material",
          "import * from \"BASE.material\"\nmaterial Ship"
              + heir
              + " : Base\n{\n}\nmaterial Faulty"
              + heir
              + " : Gone\n{\n}\n");
    }
    repository.commit();
    media.text("base.material", "abstract " + Media.material("Base", "diffuse 0 1 0"));
    repository.commit();
    String expected =
        "base.material\n  Base: diffuse 1 0 0 -> 0 1 0 (line 4)\n    and so in 15 materials that inherit it\n";
    Cli.Result result = repository.diff("HEAD~1");
    assertEquals(expected, result.out() + result.err());
    assertEquals(1, result.status());
    assertEquals(expected, repository.diff("HEAD~1", "--", "base.material").out());
    assertHas(
        repository.diff("HEAD~1", "--json").out(),
        "\"oldValue\":\"1 0 0\"",
        "\"property\":\"diffuse\"",
        "\n{\"old\":\"ships/14.material\",\"new\":\"ships/14.material\",\"kind\":\"changed\",\"subject\":\"Ship14\"",
        "\"effect\":true");
  }

  @Test
  void aRenamedMaterialIsFoundAndSoIsTheMeshThatItBreaks() throws Exception {
    Path oak = media.text("Oak.material", Media.material("Oak", "diffuse 1 0 0"));
    media.mesh("crate.mesh", Media.triangles("Oak", "NeverDefined"));
    repository.commit();
    Files.delete(oak);
    media.text("Ash.material", Media.material("Ash", "diffuse 1 0 0"));
    repository.commit();
    String out = repository.diff("HEAD~1").out();
    assertHas(
        out,
        "Oak.material -> Ash.material",
        "material Oak renamed to Ash",
        "What it breaks\n  crate.mesh",
        "`Oak`",
        "undefined-material");
    assertFalse(out.contains("NeverDefined"), out);
    assertHas(
        repository.diff("HEAD~1", "--json").out(), "\"breaks\":{\"code\":\"undefined-material\"");
  }

  @Test
  void shadersModesLinksAndCommentsAreToldAsSuch() throws Exception {
    media.text("lit.frag", "void main() {}\n");
    media.text("a.material", Media.material("A", ""));
    Path mesh = media.mesh("a.mesh", Media.triangles("A"));
    repository.commit();
    media.text("lit.frag", "void main() { discard; }\n");
    media.text("a.material", "// Paint\n" + Media.material("A", ""));
    assertTrue(mesh.toFile().setExecutable(true));
    Files.createSymbolicLink(mesh.resolveSibling("b.mesh"), Path.of("a.mesh"));
    repository.commit();
    Cli.Result result = repository.diff("HEAD~1");
    assertEquals(1, result.status(), result.err());
    assertHas(
        result.out(),
        "lit.frag: file changed",
        "only comments changed",
        "mode 100644 -> 100755",
        "symbolic link added, to a.mesh");
  }

  @Test
  void theIndexTheWorkingTreeAndPathsCanBeCompared() throws Exception {
    media.mesh("ships/a.mesh", Media.triangles("Old"));
    repository.commit();
    media.mesh("ships/a.mesh", Media.triangles("Staged"));
    repository.git("add", ".");
    media.mesh("ships/a.mesh", Media.triangles("Edited"));
    media.mesh("new.mesh", Media.triangles("New"));
    Cli.Result empty = repository.diff("HEAD");
    assertEquals(0, empty.status());
    assertHas(empty.err(), "--worktree", "--staged");
    assertHas(repository.diff("HEAD", "--staged").out(), "material Old -> Staged");
    assertHas(
        repository.diff("HEAD", "--worktree").out(),
        "material Old -> Edited",
        "new.mesh\n  mesh added");
    String ships = repository.diff("HEAD", "--worktree", "--", "ships").out();
    assertTrue(ships.contains("Old -> Edited") && !ships.contains("new.mesh"), ships);
    assertEquals(2, repository.diff("HEAD", "--worktree", "--", "shops").status());
    assertEquals(2, repository.diff("HEAD..HEAD", "--staged").status());
  }

  @Test
  void lfsObjectsComeFromTheLocalStoreAndAMissingOneNamesTheFetch() throws Exception {
    repository.keepMeshesInLfs();
    media.mesh("a.mesh", Media.triangles("Old"));
    String first = repository.commit();
    String id = repository.git("lfs", "ls-files", "--long").substring(0, 64);
    media.mesh("a.mesh", Media.triangles("New"));
    assertHas(repository.diff("HEAD", "--worktree").out(), "material Old -> New");
    repository.commit();
    assertHas(repository.diff(first).out(), "material Old -> New");
    Files.delete(
        media
            .folder()
            .resolve(Path.of(".git/lfs/objects", id.substring(0, 2), id.substring(2, 4), id)));
    Cli.Result missing = repository.diff(first);
    assertEquals(2, missing.status());
    assertHas(missing.err(), "git lfs fetch origin " + first);
  }

  @Test
  void textKeepsItsPatchAfterAnOldSetUpIsUpgraded() throws Exception {
    media.text(
        ".gitattributes",
        "*.mesh diff=ogx -text\n*.mesh.xml diff=ogx\n*.material diff=ogx-script\n*.mesh filter=none diff=lfs\n");
    Cli.ok("git-setup", media.folder(), "--command", Repository.launcher(folder.resolve("my ogx")));
    assertEquals(
        "a.mesh: diff: ogx\na.mesh.xml: diff: ogx-script\n",
        repository.git("check-attr", "diff", "a.mesh", "a.mesh.xml"));
    media.text("my hull.material", "abstract " + Media.material("Hull", "diffuse 1 0 0"));
    media.mesh("a.mesh.xml", Media.triangles("Oak"));
    repository.commit();
    String edited = "abstract " + Media.material("Hull", "diffuse 0 1 0");
    media.text("my hull.material", edited);
    media.mesh("a.mesh.xml", Media.triangles("Oak,".repeat(20).split(",")));
    String shown = repository.git("diff");
    assertHas(
        shown,
        "Hull: diffuse 1 0 0 -> 0 1 0",
        "+diffuse 0 1 0",
        "19 submeshes added",
        "`git diff --no-ext-diff` shows it");
    repository.git("checkout", "-q", ".");
    repository.git("apply", Files.writeString(folder.resolve("edit.patch"), shown));
    assertEquals(edited, media.read("my hull.material"));
    assertHas(repository.git("blame", "a.mesh.xml"), "<submesh ");
    assertHas(repository.git("log", "--oneline", "-S<submesh "), "Edit");
  }

  @Test
  void oneRealChangeAmong800MeshesIsOnTheFirstScreen() throws Exception {
    fill(Media.triangles("Oak"));
    repository.commit();
    fill(Mesh.of(List.of(SubMesh.of("Oak", Media.TRIANGLE, Indices.of(1, 2, 0)))));
    media.mesh("rock-777.mesh", Media.triangles("Ash"));
    repository.commit();
    String comment = repository.diff("HEAD~1", "--markdown").out();
    assertTrue(comment.length() <= 60_000);
    assertHas(
        String.join("\n", comment.lines().limit(20).toList()),
        "1 file changed; 799 files changed only in order",
        "material Oak -> Ash");
    assertHas(comment, "and 797 more files");
  }

  private void fill(Mesh mesh) throws Exception {
    byte[] bytes = Files.readAllBytes(media.mesh("rock-0.mesh", mesh));
    for (int index = 1; index < 800; index++) {
      Files.write(media.folder().resolve("rock-" + index + ".mesh"), bytes);
    }
  }

  @Test
  void theActionFetchesUpdatesOneCommentAndPublishesABrokenReview() throws Exception {
    repository.keepMeshesInLfs();
    media.mesh("a.mesh", Media.triangles("Old"));
    String base = repository.commit();
    media.mesh("a.mesh", Media.triangles("New"));
    media.text("broken.skeleton", "no skeleton");
    String head = repository.commit();
    repository.git(
        "clone",
        "-q",
        "--depth",
        "1",
        "--no-checkout",
        media.folder().toUri(),
        folder.resolve("clone"));
    // This gh keeps a log, knows a comment once one was posted, and refuses the token of a fork.
    Repository.program(
        Files.createDirectory(folder.resolve("bin")).resolve("gh"),
        """
        cd "$RUNNER_TEMP"
        case "$GH_TOKEN $*" in
          *--paginate*) [ ! -f calls ] || echo 42 ;;
          fork*) exit 1 ;;
          *) echo "$4 $5" >> calls ;;
        esac""");
    var environment =
        new HashMap<>(
            Map.of(
                "BASE", base, "HEAD", head, "PULL_REQUEST", "7", "GITHUB_REPOSITORY", "team/game"));
    environment.put("OGX", Repository.launcher(folder.resolve("ogx")).toString());
    environment.put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
    environment.put("RUNNER_TEMP", folder.toString());
    environment.put("GITHUB_OUTPUT", folder.resolve("output").toString());
    environment.put("GITHUB_STEP_SUMMARY", folder.resolve("summary").toString());
    Path script = Path.of(".github/actions/review/review.sh").toAbsolutePath();
    Cli.Result report =
        Programs.runWith(folder.resolve("clone"), environment, "sh", script, "report");
    assertEquals(0, report.status(), report.err());
    assertEquals("status=2\n", Files.readString(folder.resolve("output")));
    assertTrue(Files.exists(folder.resolve("ogx-review/assets.html")), report.err());
    for (String token : List.of("fork", "writer", "writer")) {
      environment.put("GH_TOKEN", token);
      assertEquals(
          1,
          Programs.runWith(folder.resolve("clone"), environment, "sh", script, "publish").status());
      assertHas(
          Files.readString(folder.resolve("summary")), "material Old -> New", "cannot be compared");
    }
    assertEquals(
        "POST repos/team/game/issues/7/comments\nPATCH repos/team/game/issues/comments/42\n",
        Files.readString(folder.resolve("calls")));
  }
}
