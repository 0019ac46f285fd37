package ogx.docs;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import ogx.cli.Programs;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GuidesTest {
  @TempDir Path bin;
  @TempDir Path scratch;

  @BeforeEach
  void putOgxOnThePath() throws IOException {
    Programs.require("sh");
    Programs.require("git");
    String java =
        Programs.ogx().stream().map(word -> "'" + word + "'").collect(Collectors.joining(" "));
    Path launcher = Files.writeString(bin.resolve("ogx"), "#!/bin/sh\nexec " + java + " \"$@\"\n");
    assertTrue(launcher.toFile().setExecutable(true));
  }

  static List<Path> pages() throws IOException {
    return Guide.pagesOf(Path.of(""));
  }

  @ParameterizedTest
  @MethodSource("pages")
  void itsCommandsPrintWhatItShows(Path page) throws Exception {
    assertEquals(List.of(), follow(page));
  }

  @Test
  void otherOutputAndAnUnannouncedFailureAreFound() throws Exception {
    Path page =
        Files.writeString(
            scratch.resolve("untrue.md"),
            """
            ```console
            $ seq 4
            1
            ...
            4
            $ false    # exits with 1
            $ echo new
            old
            ```
            ```sh
            false
            true
            ```
            """);

    assertEquals(
        List.of(
            page + ": other output from\necho new\nnew\n",
            page + ": wrong exit status from\nfalse\ntrue\n\n"),
        follow(page));
  }

  private List<String> follow(Path page) throws Exception {
    return new Guide(page).follow(bin, Path.of("testdata"), scratch);
  }
}
