package ogx.material.hlms;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.material.hlms.JsonItem.Extent;
import ogx.material.hlms.JsonItem.Kind;

/** Reads strict JSON, as the engine does, and keeps where each key and value stands. */
public final class JsonSyntax {
  private static final int DEPTH = 64;
  private static final JsonFactory FACTORY =
      JsonFactory.builder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build();

  private final SourceText source;
  private final String text;
  private final int skipped;
  private final JsonParser in;

  /** Where the last whole token ends. What is wrong lies after it. */
  private int good;

  private JsonSyntax(SourceText source, int skipped, JsonParser in) {
    this.source = source;
    this.text = source.text();
    this.skipped = skipped;
    this.in = in;
    good = skipped;
  }

  /** Returns a text's one value, or throws a {@link Refusal}. A byte order mark is passed over. */
  public static JsonItem parse(SourceText source) {
    int zero = source.text().indexOf('\0');
    if (zero >= 0) {
      throw new Refusal(
          FileCode.BAD_ENCODING,
          source.place(zero),
          "it holds zero bytes, as UTF-16 and binary files do",
          "save it as UTF-8 with no byte order mark");
    }
    int skipped = source.lineStart(1);
    try (JsonParser in = FACTORY.createParser(source.text().substring(skipped).toCharArray())) {
      return new JsonSyntax(source, skipped, in).document();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the value that a piece of text is, if it is one. */
  public static Optional<JsonItem> valueOf(String json) {
    return Refusal.attempt(new Diagnostics(), () -> parse(new SourceText("", json)));
  }

  /** Returns whether a piece of text is a string with some content, however that is escaped. */
  public static boolean spells(String json, String content) {
    return valueOf(json).filter(value -> value.text().equals(content)).isPresent();
  }

  private JsonItem document() throws IOException {
    try {
      if (in.nextToken() == null) {
        throw new Refusal(
            FileCode.MALFORMED, source.place(0), "it is empty", "write `{}`, or delete the file");
      }
      JsonItem root = value("", -1, 0);
      int rest = afterSpace(good);
      if (rest < text.length()) {
        throw fault(rest, "text follows the closing brace", "a `}` above may be one too many");
      }
      return root;
    } catch (StreamConstraintsException e) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED, source.place(good), "a key, string or number is too long");
    } catch (JsonProcessingException e) {
      throw explained(String.valueOf(e.getOriginalMessage()));
    }
  }

  private JsonItem value(String key, int keyStart, int depth) throws IOException {
    int start = tokenStart();
    if (depth >= DEPTH) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          source.place(start),
          "objects and arrays are nested more than " + DEPTH + " deep");
    }
    Kind kind = kind(in.currentToken());
    var children = new ArrayList<JsonItem>();
    String content = "";
    if (kind == Kind.OBJECT || kind == Kind.ARRAY) {
      good = start + 1;
      while (!in.nextToken().isStructEnd()) {
        children.add(kind == Kind.OBJECT ? member(depth + 1) : value("", -1, depth + 1));
      }
      good = afterSpace(good) + 1;
    } else {
      good = start;
      content = in.getText();
      good = kind == Kind.STRING ? stringEnd(start) : start + content.length();
    }
    var extent =
        keyStart < 0
            ? new Extent(start, start, start, good)
            : new Extent(keyStart, stringEnd(keyStart), start, good);
    return new JsonItem(key, kind, content, List.copyOf(children), extent);
  }

  private JsonItem member(int depth) throws IOException {
    String key = in.currentName();
    int keyStart = text.indexOf('"', good);
    in.nextToken();
    return value(key, keyStart, depth);
  }

  private static Kind kind(JsonToken token) {
    return switch (token) {
      case START_OBJECT -> Kind.OBJECT;
      case START_ARRAY -> Kind.ARRAY;
      case VALUE_STRING -> Kind.STRING;
      case VALUE_TRUE, VALUE_FALSE -> Kind.BOOLEAN;
      case VALUE_NULL -> Kind.NULL;
      default -> Kind.NUMBER;
    };
  }

  private int tokenStart() {
    return skipped + (int) in.currentTokenLocation().getCharOffset();
  }

  private int stringEnd(int quote) {
    int at = quote + 1;
    while (at < text.length() && text.charAt(at) != '"') {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(at + 1, text.length());
  }

  private int afterSpace(int from) {
    int at = from;
    while (at < text.length() && " \t\r\n".indexOf(text.charAt(at)) >= 0) {
      at++;
    }
    return at;
  }

  /** Names the mistakes that people make by hand, which the parser's own words do not. */
  private Refusal explained(String parsers) {
    int at = afterSpace(good);
    boolean separated = text.startsWith(",", at);
    int comma = at;
    at = separated ? afterSpace(at + 1) : at;
    if (at < text.length() && separated && "}]".indexOf(text.charAt(at)) >= 0) {
      return fault(comma, "JSON allows no comma before `" + text.charAt(at) + "`", "remove it");
    } else if (parsers.contains("was expecting comma") && !separated) {
      return fault(at, "a comma is missing before this", "");
    } else if (text.startsWith("\"", at)) {
      int end = afterSpace(stringEnd(at));
      if (parsers.contains("expecting a colon")) {
        return fault(end, "a colon is missing after the key", "");
      }
      at = text.startsWith(":", end) ? afterSpace(end + 1) : at;
    }
    if (at >= text.length()) {
      return new Refusal(
          FileCode.TRUNCATED, source.place(at), "the file ends before every `{` and `[` is closed");
    } else if (text.charAt(at) == '"') {
      return fault(
          at,
          "this string is not closed on its line, or has a backslash that escapes nothing",
          "write a backslash as `\\\\`");
    }
    String word = text.substring(at, Math.min(text.length(), at + 20)).split("[\\s,]", 2)[0];
    return fault(at, "JSON cannot have `" + word + "` here", hint(text.charAt(at)));
  }

  private static String hint(char first) {
    if ("+-.0123456789".indexOf(first) >= 0) {
      return "write numbers as in `0.5`, `-1` and `1e-3`";
    }
    return Character.isLetter(first) || "'“”".indexOf(first) >= 0
        ? "keys and strings need straight double quotes"
        : "";
  }

  private Refusal fault(int at, String message, String hint) {
    boolean comment = text.startsWith("//", at) || text.startsWith("/*", at);
    return new Refusal(
        FileCode.MALFORMED,
        source.place(at),
        comment ? "Ogre-Next refuses a file that has a comment" : message,
        comment ? "remove it, or write it as a member: `\"//\": \"...\"`" : hint);
  }
}
