package ogx.diff.script;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Place;
import ogx.diff.report.Finding;
import ogx.diff.report.Finding.Kind;
import ogx.diff.subject.Subject;
import ogx.material.script.SyntaxTree;
import ogx.material.script.Token;

/** Says how two scripts differ when their trees do not: in braces, quotes, order or comments. */
final class TokenComparison {
  private TokenComparison() {}

  static Optional<Finding> compare(ComparedScript before, ComparedScript after) {
    if (before.tree.source().text().equals(after.tree.source().text())) {
      return Optional.empty();
    } else if (before.json || after.json) {
      return Optional.of(HlmsOutline.compare(before.tree.source(), after.tree.source()));
    }
    boolean marked = after.tree.wordAfterByteOrderMark().isPresent();
    if (before.tree.wordAfterByteOrderMark().isPresent() != marked) {
      Subject about =
          Subject.whole().withPlaces(before.tree.source().place(0), after.tree.source().place(0));
      return Optional.of(
          Finding.of(
              Kind.CHANGED,
              about,
              "byte order mark "
                  + (marked ? "added" : "removed")
                  + ", which Ogre reads as part of the first word"));
    }
    // The parser reads past a mistake as it was meant, but Ogre does not.
    boolean sameErrors = codes(before).equals(codes(after));
    Optional<Finding> words =
        first(
            before.tree,
            after.tree,
            token -> token.kind() != Token.Kind.COMMENT && token.kind() != Token.Kind.NEWLINE);
    if (words.isPresent() && !(before.errors.isEmpty() && after.errors.isEmpty())) {
      return words;
    } else if (!sameErrors) {
      return Optional.of(
          first(before.tree, after.tree, token -> true)
              .orElse(Finding.of(Kind.CHANGED, Subject.whole(), "its errors changed")));
    }
    return words
        .map(
            it ->
                it.withText(
                    "the content is the same; it differs only in order or spelling, first where "
                        + it.text()))
        .or(
            () ->
                first(before.tree, after.tree, token -> token.kind() == Token.Kind.COMMENT)
                    .map(it -> it.withText("only comments changed")))
        .or(
            () ->
                Optional.of(
                    Finding.of(Kind.STORAGE, Subject.whole(), "only spacing or line ends changed")))
        .map(it -> it.withKind(Kind.STORAGE));
  }

  private static List<String> codes(ComparedScript script) {
    return script.errors.stream().map(Diagnostic::code).sorted().toList();
  }

  /** Returns the first difference among some of the tokens. */
  private static Optional<Finding> first(
      SyntaxTree before, SyntaxTree after, Predicate<Token> which) {
    List<Token> old = before.tokens().stream().filter(which).toList();
    List<Token> now = after.tokens().stream().filter(which).toList();
    for (int at = 0; at < Math.max(old.size(), now.size()); at++) {
      if (!text(old, at).equals(text(now, at))) {
        Subject about = Subject.whole().withPlaces(place(before, old, at), place(after, now, at));
        return Optional.of(
            Finding.of(Kind.CHANGED, about, text(old, at) + " became " + text(now, at))
                .withValues(text(old, at), text(now, at)));
      }
    }
    return Optional.empty();
  }

  private static String text(List<Token> tokens, int at) {
    if (at >= tokens.size()) {
      return "the end of the file";
    }
    Token token = tokens.get(at);
    return token.kind() == Token.Kind.NEWLINE
        ? "a line end"
        : "`" + token.text().replace("\r\n", "\n") + "`";
  }

  private static Place place(SyntaxTree tree, List<Token> tokens, int at) {
    return at < tokens.size()
        ? tokens.get(at).place()
        : tree.source().place(tree.source().text().length());
  }
}
