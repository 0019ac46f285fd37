package ogx.cli;

import static ogx.cli.Repository.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ogx.io.LfsPointer;
import ogx.io.Names;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Mesh;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Merges with the real git and Git LFS, after {@code git-setup}. */
class GitMergeTest {
  private static final String SHIP = "models/the captain's ship.mesh";

  @TempDir Path folder;
  private Repository repository;
  private Media media;

  /** One version of some files. */
  private interface Version {
    void write() throws Exception;
  }

  @BeforeEach
  void start() throws Exception {
    repository = Repository.init(folder.resolve("game"));
    media = repository.media();
  }

  private void setUp() throws Exception {
    Cli.ok(
        "git-setup", media.folder(), "--command", Repository.launcher(folder.resolve("100% ogx")));
  }

  /**
   * Commits their version on the branch {@code art}, and ours on {@code main}, tagged {@code ours}.
   */
  private void branch(Version base, Version ours, Version theirs) throws Exception {
    base.write();
    repository.commit();
    repository.git("checkout", "-qb", "art");
    theirs.write();
    repository.commit();
    repository.git("checkout", "-q", "main");
    ours.write();
    repository.git("tag", "ours", repository.commit());
  }

  private void ship(String hull, String deck) throws Exception {
    media.mesh(SHIP, Media.triangles(hull, deck));
  }

  private void assertShipIs(Mesh expected) throws Exception {
    var scratch = new Media(folder);
    scratch.mesh("expected.mesh", expected);
    assertEquals(scratch.read("expected.mesh"), media.read(SHIP));
  }

  private boolean isInLfs(String revision) throws Exception {
    return LfsPointer.isStartOf(
        Names.encode(repository.git("cat-file", "blob", revision + ":" + SHIP)));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void mergeRebaseAndCherryPickKeepBothEdits(boolean lfs) throws Exception {
    if (lfs) {
      repository.keepMeshesInLfs();
    }
    setUp();
    branch(() -> ship("Hull", "Deck"), () -> ship("Rust", "Deck"), () -> ship("Hull", "Teak"));
    for (String command : List.of("merge", "rebase", "cherry-pick")) {
      repository.git("reset", "-q", "--hard", "ours");
      repository.git(command, "art");
      assertShipIs(Media.triangles("Rust", "Teak"));
      assertEquals(lfs, isInLfs("HEAD"), command);
      assertEquals("", repository.git("status", "--porcelain"), command);
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aConflictLeavesAValidMeshAndAPreferenceSettlesIt(boolean lfs) throws Exception {
    if (lfs) {
      repository.keepMeshesInLfs();
    }
    setUp();
    branch(() -> ship("Hull", "Deck"), () -> ship("Rust", "Deck"), () -> ship("Paint", "Teak"));
    Cli.Result result = repository.tryGit(Map.of(), "merge", "art");
    assertEquals(1, result.status(), result.err());
    assertHas(
        result.out(),
        SHIP + ": conflict: ",
        "Hull -> Rust (ours), but material Hull -> Paint (theirs)");
    assertShipIs(Media.triangles("Rust", "Teak"));
    assertHas(repository.diff("HEAD", "--staged").out(), "it has a conflict that is not resolved");
    assertHas(repository.diff("HEAD", "--worktree").out(), "material Deck -> Teak");
    repository.git("merge", "--abort");
    assertEquals(0, repository.tryGit(Map.of("OGX_PREFER", "theirs"), "merge", "art").status());
    assertShipIs(Media.triangles("Paint", "Teak"));
  }

  @Test
  void ogreNextMeshesInLfsAreShownAndMerged() throws Exception {
    repository.keepMeshesInLfs();
    setUp();
    branch(
        () -> packedShip("Hull", "Deck"),
        () -> packedShip("Rust", "Deck"),
        () -> packedShip("Hull", "Teak"));
    assertHas(repository.git("diff", "main...art"), "material Deck -> Teak");
    assertHas(repository.git("show"), "+  material Rust", "position (half");
    repository.git("merge", "art");
    String merged = media.read(SHIP);
    packedShip("Rust", "Teak");
    assertEquals(media.read(SHIP), merged);
  }

  private void packedShip(String hull, String deck) throws Exception {
    ship(hull, deck);
    Cli.ok(
        "modify",
        media.folder().resolve(SHIP),
        "--format-version",
        "2.1",
        "--pack",
        "positions,uvs");
  }

  @Test
  void scriptsAndASkeletonMergeWhereGitAloneWouldNot() throws Exception {
    setUp();
    branch(() -> paintAndRig(1, 1), () -> paintAndRig(2, 1), () -> paintAndRig(1, 3));
    repository.git("merge", "art");
    paintAndRig(2, 3);
    assertEquals("", repository.git("status", "--porcelain"));
  }

  private void paintAndRig(int first, int second) throws Exception {
    media.text("a.material", Media.material("A", "point_size " + first + "; max_lights " + second));
    media.text(
        "b.material.json",
        "{\"pbs\": {\"B\": {\"roughness\": {\"value\": 0."
            + first
            + "}, \"metalness\": {\"value\": 0."
            + second
            + "}}}}\n");
    var bone =
        new Bone(
            "root", Bone.NO_PARENT, new Vec3(first, 0, 0), Quat.IDENTITY, new Vec3(second, 2, 2));
    media.skeleton("a.skeleton", Skeleton.of(List.of(bone)));
  }

  @Test
  void xmlThatCannotBeReadIsMergedByLineAndLeftInConflict() throws Exception {
    setUp();
    String xml = "<mesh>\n<a/>\n\n<b/>\n\n<c/>\n";
    branch(
        () -> media.text("a.mesh.xml", xml),
        () -> media.text("a.mesh.xml", xml.replace("<a/>", "<ours/>")),
        () -> media.text("a.mesh.xml", xml.replace("<a/>", "<theirs/>").replace("<c/>", "<d/>")));
    Cli.Result result = repository.tryGit(Map.of(), "merge", "art");
    assertEquals(1, result.status());
    assertHas(result.err(), "a.mesh.xml: warning: it is merged line by line");
    assertEquals(
        "<mesh>\n<<<<<<< ours\n<ours/>\n=======\n<theirs/>\n>>>>>>> theirs\n\n<b/>\n\n<d/>\n",
        media.read("a.mesh.xml"));
  }

  @Test
  void aMeshThatTheyMovedIntoLfsStaysThere() throws Exception {
    setUp();
    branch(
        () -> ship("Hull", "Deck"),
        () -> ship("Rust", "Deck"),
        () -> {
          repository.keepMeshesInLfs();
          setUp();
          ship("Hull", "Teak");
        });
    repository.git("merge", "art");
    assertTrue(isInLfs("HEAD"));
    assertShipIs(Media.triangles("Rust", "Teak"));
  }

  @Test
  void whatLfsTracksInASubfolderGetsOurDriversToo() throws Exception {
    ship("Hull", "Deck");
    media.text("images/a.png", "");
    Programs.require("git-lfs");
    repository.git("-C", "models", "lfs", "track", "*.mesh");
    repository.git("-C", "images", "lfs", "track", "*.png");
    String images = media.read("images/.gitattributes");
    setUp();
    assertHas(repository.git("check-attr", "-a", SHIP), "diff: ogx", "merge: ogx", "filter: lfs");
    assertEquals(images, media.read("images/.gitattributes"));
  }

  @Test
  void theSetUpOfTheFirstReleaseStillWorksAndIsUpgraded() throws Exception {
    String ogx = "'" + Repository.launcher(folder.resolve("ogx")) + "'";
    Path released = Path.of("testdata/released/1.0.0/git-setup");
    media.text(
        ".gitattributes", Files.readString(released.resolve("attributes")) + "old/*.mesh -merge\n");
    media.text(
        ".git/config",
        media.read(".git/config")
            + Files.readString(released.resolve("config")).replace("= ogx ", "= " + ogx + " "));
    branch(() -> ship("Hull", "Deck"), () -> ship("Rust", "Deck"), () -> ship("Hull", "Teak"));
    assertHas(repository.git("diff", "main", "art"), "material Deck -> Teak");
    assertHas(repository.git("show"), "+  material Rust");
    setUp();
    String upgraded = media.read(".gitattributes");
    Files.delete(media.folder().resolve(".gitattributes"));
    setUp();
    assertEquals(media.read(".gitattributes") + "old/*.mesh -merge\n", upgraded);
    repository.commit();
    repository.git("merge", "art");
    assertShipIs(Media.triangles("Rust", "Teak"));
  }
}
