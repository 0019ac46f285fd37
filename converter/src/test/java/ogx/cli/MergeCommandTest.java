package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import ogx.skeleton.Skeleton;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeCommandTest {
  @TempDir Path folder;
  private Media media;

  @BeforeEach
  void makeMedia() {
    media = new Media(folder);
  }

  private Cli.Result merge(String ending, String... options) {
    Stream<Object> files =
        Stream.of("base", "ours", "theirs").map(name -> folder.resolve(name + ending));
    return Cli.run(
        Stream.of(
                Stream.of("merge"),
                files,
                Stream.of("--out", folder.resolve("out" + ending)),
                Stream.of(options))
            .flatMap(each -> each)
            .toArray());
  }

  @Test
  void aBinaryInConflictHasOurSideThereAndTheRestMerged() throws IOException {
    media.mesh("base.mesh", Media.triangles("Hull", "Deck"));
    media.mesh("ours.mesh", Media.triangles("Rust", "Deck"));
    media.mesh("theirs.mesh", Media.triangles("Paint", "Deck").withSkeletonLink("a.skeleton"));

    Cli.Result result = merge(".mesh");

    assertEquals(1, result.status(), result.err());
    assertEquals(
        folder.resolve("out.mesh")
            + ": conflict: submesh 0 (Hull): material Hull -> Rust (ours), but material Hull -> Paint (theirs)\n",
        result.out());
    Path expected =
        media.mesh("x.mesh", Media.triangles("Rust", "Deck").withSkeletonLink("a.skeleton"));
    assertArrayEquals(Files.readAllBytes(expected), Files.readAllBytes(folder.resolve("out.mesh")));
    assertEquals(0, merge(".mesh", "--prefer", "theirs").status());
    assertEquals(media.read("theirs.mesh"), media.read("out.mesh"));
  }

  @Test
  void aSkeletonDoesNotMergeWithAMesh() throws IOException {
    media.mesh("base.mesh", Media.triangles("Hull"));
    media.mesh("ours.mesh", Media.triangles("Rust"));
    media.skeleton("theirs.mesh", Skeleton.of(List.of()));

    Cli.Result result = merge(".mesh");

    assertEquals(2, result.status());
    assertTrue(result.err().contains("[unlike-versions]"), result.err());
    assertFalse(Files.exists(folder.resolve("out.mesh")));
  }

  @Test
  void aScriptWithASyntaxErrorMergesByLineAndSaysSo() throws IOException {
    media.text("base.material", "material A\n{\n  receive_shadows on\n\n  lod_values 1\n");
    media.text("ours.material", "material A\n{\n  receive_shadows off\n\n  lod_values 1\n");
    media.text("theirs.material", "material A\n{\n  receive_shadows on\n\n  lod_values 2\n");

    Cli.Result result = merge(".material");

    assertEquals(0, result.status(), result.err());
    assertTrue(result.err().contains("[merge-side-effect]"), result.err());
    assertEquals(
        "material A\n{\n  receive_shadows off\n\n  lod_values 2\n", media.read("out.material"));
  }
}
