package ogx.material.hlms;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A JSON value, with its key if it is a member of an object. An object may repeat a key.
 *
 * @param text a string's content, or the spelling of a number, a boolean or null
 */
public record JsonItem(String key, Kind kind, String text, List<JsonItem> children, Extent at) {
  /** JSON's types. */
  public enum Kind {
    OBJECT,
    ARRAY,
    STRING,
    NUMBER,
    BOOLEAN,
    NULL
  }

  /**
   * Where an item is written, in characters, with its quotes. Ends are exclusive, and an item
   * without a key has an empty one at the start of its value.
   */
  public record Extent(int keyStart, int keyEnd, int start, int end) {
    static final Extent NOWHERE = new Extent(0, 0, 0, 0);
  }

  public static JsonItem of(String key, Kind kind, String text) {
    return new JsonItem(key, kind, text, List.of(), Extent.NOWHERE);
  }

  public static JsonItem of(String key, Kind kind, List<JsonItem> children) {
    return new JsonItem(key, kind, "", List.copyOf(children), Extent.NOWHERE);
  }

  /** Returns the JSON string that holds a text. */
  public static String quoted(String text) {
    return '"' + new String(JsonStringEncoder.getInstance().quoteAsString(text)) + '"';
  }

  public boolean is(Kind wanted) {
    return kind == wanted;
  }

  /** Returns an object's members, and none for any other value. */
  public List<JsonItem> members() {
    return is(Kind.OBJECT) ? children : List.of();
  }

  /** Returns an array's elements, or else the value itself. */
  public List<JsonItem> elements() {
    return is(Kind.ARRAY) ? children : List.of(this);
  }

  /** Returns the first member with a key, which is the one that the engine finds. */
  public Optional<JsonItem> member(String wanted) {
    return members().stream().filter(member -> member.key.equals(wanted)).findFirst();
  }

  /** Returns itself and all below it. */
  public Stream<JsonItem> flattened() {
    return Stream.concat(Stream.of(this), children.stream().flatMap(JsonItem::flattened));
  }

  public JsonItem withKey(String other) {
    return new JsonItem(other, kind, text, children, at);
  }

  JsonItem withText(String other) {
    return new JsonItem(key, kind, other, children, at);
  }

  JsonItem withChildren(List<JsonItem> others) {
    return new JsonItem(key, kind, text, List.copyOf(others), at);
  }

  /** Returns the value as JSON on one line. */
  public String json() {
    return switch (kind) {
      case OBJECT ->
          children.stream()
              .map(member -> quoted(member.key) + ": " + member.json())
              .collect(Collectors.joining(", ", "{", "}"));
      case ARRAY ->
          children.stream().map(JsonItem::json).collect(Collectors.joining(", ", "[", "]"));
      case STRING -> quoted(text);
      case NUMBER, BOOLEAN, NULL -> text;
    };
  }
}
