package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the commands to one manner. */
class HelpTest {
  @TempDir Path folder;

  static List<Commands.Entry> commands() {
    return Commands.ALL;
  }

  @ParameterizedTest
  @MethodSource("commands")
  void helpEndsWithTheCommonOptionsAndExamplesThatParse(Commands.Entry entry) {
    String[] parts = help(entry.name() + " --help").split("\\RExamples:\\R", -1);

    List<String> options = parts[0].lines().toList();
    assertTrue(options.get(options.size() - 2).contains("-h, --help"), parts[0]);
    assertTrue(options.get(options.size() - 1).contains("--debug"), parts[0]);
    assertFalse(parts[1].isBlank());
    for (String example : parts[1].lines().toList()) {
      String arguments =
          example.split("ogx " + entry.name(), -1)[1].split("  | && ", -1)[0].strip();
      assertEquals(
          List.of(),
          Main.parser(entry, Commands.create(entry))
              .parseArgs(arguments.isEmpty() ? new String[0] : arguments.split(" ", -1))
              .unmatched());
    }
  }

  @Test
  void helpMayComeBeforeTheCommand() {
    assertEquals(help("materials dedupe --help"), help("help materials dedupe"));
    assertEquals(help("convert --help"), help("--help convert"));
    assertEquals(help("--help"), help("materials --help"));
    assertEquals(2, Cli.run("help", "nonsense").status());
  }

  @Test
  void halfOfACommandIsCompletedInTheHint() {
    assertTrue(Cli.run("materials").err().contains("did you mean `materials dedupe`?"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "export . --out-dir OUT",
        "convert . --out-dir OUT",
        "modify . --in-place --weld",
        "check .",
        "info .",
        "fmt .",
        "materials dedupe ."
      })
  void aFolderWithNothingToWorkOnIsRefused(String line) {
    Cli.Result result = run(line);

    assertEquals(1, result.status());
    assertTrue(
        result.err().matches(".*: error: there are no .* here \\[unknown-format]\n"), result.err());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "export IN --out-dir OUT",
        "convert IN OUT",
        "modify IN --out-dir OUT --weld",
        "check IN",
        "info IN",
        "diff IN IN",
        "view IN --html OUT",
        "materials dedupe IN"
      })
  void aMistypedResourceFolderIsRefused(String line) {
    Cli.Result result = run(line + " --resources nowhere");

    assertEquals(line.startsWith("diff") ? 2 : 1, result.status());
    assertEquals("nowhere: error: --resources names no such folder [cannot-read]\n", result.err());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "convert a --to x|--to takes xml, binary, glb, obj or json, not `x`",
        "check a --target x|--target takes default, ogre14, ogre1.8, ogre1.7, jme or ogre-next, not `x`",
        "convert a --format-version 2|--format-version takes 2.1, 1.100, 1.8, 1.41, 1.40 or 1.30 (for skeletons also 1.80 or 1.10), not `2`",
        "export a --out-dir b --scale x|--scale takes a number, not `x`",
        "modify a --limit-weights 1.5|--limit-weights takes a whole number, not `1.5`",
        "modify a --rename-bone x|--rename-bone takes OLD=NEW, not `x`",
        "info a --encoding x|--encoding takes the name of a charset, such as GBK or ISO-8859-1, not `x`",
        "info a --jsn|there is no option `--jsn`; did you mean `--json`?",
        "convert a --out=b|there is no option `--out`; did you mean `--out-dir`?",
        "modify a --axes x,z,-y|there is no option `--axes`; did you mean `--swap-axes`?",
        "info a --json --json|--json is given twice",
        "export a|it needs --out-dir DIR",
        "check a --target|it needs --target ENGINE",
        "info|it needs PATH",
        "view a b|`b` is one argument too many"
      })
  void wrongUsageIsToldInTheUsersWords(String line, String message) {
    Cli.Result result = run(line);

    assertEquals(2, result.status());
    assertEquals(
        "ogx " + line.split(" ", -1)[0] + ": " + message,
        result.err().lines().findFirst().orElseThrow());
  }

  @Test
  void aFolderInPlaceOfAFileIsNamed() {
    assertTrue(run("edit .").err().startsWith(folder + ": error: it is a folder [cannot-read]"));
  }

  private Cli.Result run(String line) {
    return Cli.run(
        List.of(line.split(" ", -1)).stream()
            .map(
                word ->
                    switch (word) {
                      case "." -> folder;
                      case "IN" -> "testdata/crate.mesh.xml";
                      case "OUT" -> folder.resolve("out");
                      default -> word;
                    })
            .toArray());
  }

  private static String help(String line) {
    return Cli.ok((Object[]) line.split(" ", -1)).out();
  }
}
