package ogx.cli;

import static ogx.cli.Repository.assertHas;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.io.SourceText;
import ogx.material.script.ScriptFiles;
import ogx.material.script.SyntaxTree;
import ogx.material.script.Token;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DiffScriptsTest {
  private static final Path CASES = Path.of("testdata/cases/scripts");

  @TempDir Path folder;

  private Cli.Result diff(String name, String before, String after) throws Exception {
    var media = new Media(folder);
    return Cli.run("diff", media.text("old/" + name, before), media.text("new/" + name, after));
  }

  @Test
  void anAbstractMaterialAndALineThatOgreAppliesInPartAreCompared() throws Exception {
    Cli.Result result =
        Cli.run(
            "diff", CASES.resolve("abstract-old.material"), CASES.resolve("abstract-new.material"));
    assertEquals(1, result.status());
    assertHas(result.out(), "diffuse");
    String text = Files.readString(CASES.resolve("trailing-word.material"));
    result = diff("a.material", text, text.replaceFirst("bias 2", "bias 3"));
    assertEquals(1, result.status());
    assertHas(result.out(), "bias 2", "-> 3");
  }

  @Test
  void everyKindOfScriptAndScenesAreCompared() throws Exception {
    Map<String, String> files =
        Map.of(
            "a.particle", "particle_system Smoke\n{\nemitter Point\n{\nangle #\n}\n}\n",
            "a.overlay", "Hud\n{\nzorder #\n}\n",
            "a.compositor", "compositor Glow\n{\ntechnique\n{\ntexture rt # 64 PF_R8G8B8\n}\n}\n",
            "a.fontdef", "Small\n{\ntype truetype\nsize #\n}\n",
            "a.program", "vertex_program Skin glsl\n{\nsource #.vert\n}\n",
            "a.os", "abstract pass Lit\n{\nmax_lights #\n}\n",
            "a.scene",
                "<scene><nodes><node name='Crate'>\n<position x='#' y='0' z='0'/></node></nodes></scene>");
    for (Map.Entry<String, String> file : files.entrySet()) {
      Cli.Result result =
          diff(
              file.getKey(),
              file.getValue().replace("#", "31"),
              file.getValue().replace("#", "47"));
      assertEquals(1, result.status(), result.err());
      assertTrue(result.out().matches("(?s).*31.* -> .*47.*\\(line \\d\\).*"), result.out());
    }
  }

  @Test
  void aZipComparesLikeAFolderAndWithinOne() throws Exception {
    for (String side : List.of("1", "2")) {
      Path zip = Files.createDirectory(folder.resolve(side)).resolve("pack.zip");
      try (var out = new ZipOutputStream(Files.newOutputStream(zip))) {
        out.putNextEntry(new ZipEntry("a.material"));
        out.write(Names.encode(Media.material("A", "max_lights " + side)));
      }
    }
    assertHas(
        Cli.run("diff", folder.resolve("1/pack.zip"), folder.resolve("2/pack.zip")).out(),
        "a.material\n  A: max_lights 1 -> 2");
    assertHas(
        Cli.run("diff", folder.resolve("1"), folder.resolve("2")).out(),
        "pack.zip/a.material\n  A: max_lights 1 -> 2");
  }

  @Test
  void aCommentFitsHoweverMuchChanged() throws Exception {
    var media = new Media(folder);
    for (int index = 0; index < 400; index++) {
      String name = "`".repeat(index % 7) + "Long".repeat(60) + index;
      media.text("old/" + index + ".material", Media.material(name, "point_size 1"));
      media.text(
          "new/" + index + ".material",
          Media.material(
              name, index == 399 ? "point_size 1; lighting off" : "point_size 2." + index + "1"));
    }
    String comment =
        Cli.run("diff", folder.resolve("old"), folder.resolve("new"), "--markdown", "-v").out();
    assertTrue(comment.length() <= 60_000, "" + comment.length());
    assertHas(comment, "did not fit");
    assertHas(comment.substring(0, 1000), "lighting on -> off");
  }

  /** Changes or drops one token of each real script. The engine judges which edits matter. */
  @Test
  void noChangedTokenOfARealScriptIsHidden() throws Exception {
    Path corpus = Path.of("../shared/corpus");
    assumeTrue(Files.isDirectory(corpus));
    var random = new Random(Long.getLong("ogx.seed", 1));
    var media = new Media(folder);
    var engine = new ArrayList<Object>(List.of(Programs.engine()));
    var calledHarmless = new HashMap<Path, Path>();
    int tried = 0;
    try (Stream<Path> files = Files.walk(corpus.toRealPath())) {
      for (Path script :
          files.filter(file -> ScriptFiles.isAnyScript(file.toString())).sorted().toList()) {
        String text = Names.decode(Files.readAllBytes(script));
        List<Token> tokens = text.contains("\0") ? List.of() : tokens(text);
        if (tokens.isEmpty()) {
          continue;
        }
        Token token = tokens.get(random.nextInt(tokens.size()));
        String word =
            List.of(token.text() + "1", token.text() + "0", "", "on7").get(random.nextInt(4));
        Path old = media.text(++tried + "/old/" + script.getFileName(), text);
        Path now =
            media.text(
                tried + "/new/" + script.getFileName(),
                text.substring(0, token.start()) + word + text.substring(token.end()));
        Cli.Result result = Cli.run("diff", "--exact", "--json", old, now);
        String story =
            script
                + ":"
                + token.place().line()
                + " "
                + token.text()
                + " to "
                + word
                + "\n"
                + result.out()
                + result.err();
        assertEquals(1, result.status(), story);
        List<String> changes =
            result.out().lines().filter(line -> !line.contains("\"breaks\":")).toList();
        assertTrue(changes.stream().anyMatch(line -> isNear(line, token)), story);
        if (changes.stream().allMatch(line -> line.contains("\"kind\":\"storage\""))
            && script.toString().endsWith(".material")) {
          calledHarmless.put(old, now);
          engine.addAll(List.of(old, now));
        }
      }
    }
    assertTrue(tried > 100);
    assertFalse(calledHarmless.isEmpty());
    List<String> seen = Programs.run(folder, engine.toArray()).out().lines().toList();
    calledHarmless.forEach(
        (old, now) -> assertEquals(asSeen(seen, old), asSeen(seen, now), now.toString()));
  }

  private static List<Token> tokens(String text) {
    return SyntaxTree.parse(new SourceText("", text), new Diagnostics()).tokens().stream()
        .filter(token -> token.kind() != Token.Kind.COMMENT && token.kind() != Token.Kind.NEWLINE)
        .toList();
  }

  /** A change must give the word's line. A changed brace may show at the block that it bounds. */
  private static boolean isNear(String change, Token token) {
    Matcher place = Pattern.compile("\"line\":(\\d+)").matcher(change);
    boolean brace = token.kind() == Token.Kind.OPEN || token.kind() == Token.Kind.CLOSE;
    return place
        .results()
        .anyMatch(line -> brace || Integer.parseInt(line.group(1)) == token.place().line());
  }

  /** Returns what the engine saw, with numbers rounded to about the default tolerance. */
  private static String asSeen(List<String> lines, Path file) {
    String seen =
        lines.stream().filter(line -> line.contains(file.toString())).findFirst().orElseThrow();
    return Pattern.compile("\\d+(\\.\\d+)?(e-\\d+)?")
        .matcher(seen.replace(file.toString(), ""))
        .replaceAll(number -> "" + Math.round(Double.parseDouble(number.group()) * 10_000));
  }
}
