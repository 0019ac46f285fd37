package ogx.check.lint;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.Codes;
import ogx.io.Spelling;
import ogx.material.script.SyntaxTree;
import ogx.material.script.Token;

/**
 * The comments {@code // ogx-ignore CODE, CODE: reason}. One silences findings on its own line or,
 * if it stands alone, on the next line of code.
 */
final class Silences {
  private static final Pattern COMMENT =
      Pattern.compile("/[/*]++\\s*+ogx-ignore\\b[ \\t]*+([\\w-]*+(?:,[ \\t]*+[\\w-]++){0,99})");

  private record Silence(int line, String code) {}

  private final ResourceGroup group;
  private final Map<String, Set<Silence>> byFile = new ConcurrentHashMap<>();

  Silences(ResourceGroup group) {
    this.group = group;
  }

  boolean cover(Diagnostic finding) {
    return group
        .scriptAt(finding.place())
        .map(
            script ->
                byFile.computeIfAbsent(
                    finding.place().file(), unused -> in(script.resolution().tree())))
        .orElse(Set.of())
        .contains(new Silence(finding.place().line(), finding.code()));
  }

  private static Set<Silence> in(SyntaxTree tree) {
    var silences = new HashSet<Silence>();
    var waiting = new ArrayList<String>();
    int lastLineOfCode = 0;
    for (Token token : tree.tokens()) {
      if (token.kind() != Token.Kind.NEWLINE) {
        int line = token.place().line();
        waiting.addAll(codes(token));
        lastLineOfCode = token.kind() == Token.Kind.COMMENT ? lastLineOfCode : line;
        if (line == lastLineOfCode) {
          waiting.forEach(code -> silences.add(new Silence(line, code)));
          waiting.clear();
        }
      }
    }
    return silences;
  }

  /** Reports the comments that silence nothing because their code is misspelt or absent. */
  static void checkComments(SyntaxTree tree, Diagnostics diagnostics) {
    for (Token token : tree.tokens()) {
      for (String code : codes(token)) {
        List<String> known = Codes.all().stream().map(Code::id).toList();
        if (!known.contains(code)) {
          String hint = Spelling.hint(code, known);
          diagnostics.warning(
              CheckCode.BAD_SILENCE,
              token.place(),
              code.isEmpty() ? "this comment names no code" : "there is no code `" + code + "`",
              hint.isEmpty() ? "write it as `// ogx-ignore missing-texture: the reason`" : hint);
        }
      }
    }
  }

  private static List<String> codes(Token token) {
    if (token.kind() != Token.Kind.COMMENT) {
      return List.of();
    }
    Matcher comment = COMMENT.matcher(token.text());
    return comment.lookingAt() ? List.of(comment.group(1).split(",[ \\t]*", -1)) : List.of();
  }
}
