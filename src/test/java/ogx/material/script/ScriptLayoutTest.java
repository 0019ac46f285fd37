package ogx.material.script;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.io.SourceText;
import org.junit.jupiter.api.Test;

class ScriptLayoutTest {
  private static SyntaxTree parse(String text, Diagnostics diagnostics) {
    return SyntaxTree.parse(new SourceText("a.material", text), diagnostics);
  }

  private static String format(String text) {
    return ScriptLayout.format(parse(text, new Diagnostics()));
  }

  @Test
  void anyBytesPrintBackAndEveryOneButSpacingIsInAToken() {
    var random = new Random(3);
    byte[] alphabet = {
      '{',
      '}',
      ':',
      '"',
      '\\',
      '/',
      '*',
      '$',
      ' ',
      '\t',
      '\r',
      '\n',
      'a',
      (byte) 0xC3,
      (byte) 0xA9,
      (byte) 0xFF
    };
    for (int round = 0; round < 2000; round++) {
      byte[] bytes = new byte[random.nextInt(40)];
      for (int at = 0; at < bytes.length; at++) {
        bytes[at] = alphabet[random.nextInt(alphabet.length)];
      }
      SyntaxTree tree = parse(Names.decode(bytes), new Diagnostics());

      assertArrayEquals(bytes, Names.encode(tree.print(List.of())));
      assertEquals(
          Names.decode(bytes).replaceAll("[ \t]", ""),
          tree.tokens().stream()
              .map(Token::text)
              .collect(Collectors.joining())
              .replaceAll("[ \t]", ""));
    }
  }

  @Test
  void commentsSpellingsAndLineEndsSurvive() {
    String messy =
        "\n\n// top  \nmaterial A:B{ // why\n\n\ttechnique {pass\n\n{  diffuse  1.0\t.50 0 /* a\n b */\n\n\n\n  // next\nfoo C:/a.png } } }\nmaterial C { }"
            .replace("{pass", "{ pass");
    String tidy =
        """
        // top
        material A : B
        { // why

            technique
            {
                pass
                {
                    diffuse 1.0 .50 0 /* a
         b */

                    // next
                    foo C:/a.png
                }
            }
        }

        material C
        {
        }
        """;

    assertEquals(tidy, format(messy));
    assertEquals(tidy.replace("\n", "\r\n"), format(messy.replace("\n", "\r\n")));
  }

  @Test
  void aByteOrderMarkIsNotMovedUpToAWord() {
    assertEquals("\uFEFF\nmaterial A\n{\n}\n", format("\uFEFF\n\nmaterial A { }"));
  }

  @Test
  void aStrayByteOrderMarkIsNotMovedToTheStart() {
    assertEquals("\n\uFEFFa\n", format("\n\n\uFEFFa"));
  }

  @Test
  void aDroppedBlankLineDoesNotChooseTheLineEnd() {
    assertEquals("/* a\n*/\nmaterial A\n{\n}\n", format("\r\n/* a\n*/\nmaterial A { }"));
  }

  @Test
  void aColonThatMovesOffABraceDoesNotJoinTheNextWord() {
    assertEquals("a\n{\n}\n\n: b\n", format("a { }:b"));
  }

  @Test
  void layoutIsStableAndKeepsEveryStatement() {
    var random = new Random(4);
    List<String> pieces =
        List.of(
            "a",
            "b ",
            "\"c d\"",
            "$v ",
            ":",
            " : ",
            "{ ",
            "} ",
            "\n",
            "\n",
            "// e\n",
            "/* f\n*/",
            " ",
            "set $v 1 ",
            "/");
    for (int round = 0; round < 20_000; round++) {
      String text =
          random
              .ints(random.nextInt(12), 0, pieces.size())
              .mapToObj(pieces::get)
              .collect(Collectors.joining());
      var diagnostics = new Diagnostics();
      SyntaxTree tree = parse(text, diagnostics);
      if (!diagnostics.hasErrors()) {
        String once = ScriptLayout.format(tree);
        assertEquals(shape(tree.nodes()), shape(parse(once, new Diagnostics()).nodes()), text);
        assertEquals(once, format(once), text);
      }
    }
  }

  private static String shape(List<ScriptNode> nodes) {
    return nodes.stream()
        .map(
            node ->
                node.keyword().text()
                    + node.values().stream().map(Token::text).toList()
                    + node.bases().stream().map(Token::text).toList()
                    + node.isBlock()
                    + shape(node.children()))
        .toList()
        .toString();
  }
}
