package ogx.material.hlms;

import java.util.List;
import ogx.material.hlms.JsonItem.Kind;

/**
 * A key that the engine looks for in one kind of object.
 *
 * @param words the choices, the kind of an inner object, the section of a state, or how many
 *     numbers
 * @param fallback the JSON of the value that changes nothing, or an empty string
 */
record HlmsKey(String name, Type type, List<String> words, String fallback) {
  /** What the value must be. The engine passes over a value of any other type. */
  enum Type {
    FLAG("true or false"),
    NUMBER("a number"),
    NUMBERS("an array of numbers"),
    NUMBER_OR_COLOUR("a number, or an array of three"),
    ROWS("an array of four rows of four numbers"),
    UV_SET("a whole number, with no decimal point"),
    TEXT("a string"),
    CHOICE("a string"),
    TEXTURE("a file name, or an array that starts with one"),
    ALPHA_TEST("an array of a comparison and a threshold"),
    STATE("a name"),
    STATES("a name, or an array of two"),
    OBJECT("an object");

    final String description;

    Type(String description) {
      this.description = description;
    }
  }

  boolean accepts(JsonItem value) {
    return switch (type) {
      case FLAG -> value.is(Kind.BOOLEAN);
      case NUMBER -> value.is(Kind.NUMBER);
      case NUMBERS, ROWS, ALPHA_TEST -> value.is(Kind.ARRAY);
      case NUMBER_OR_COLOUR -> value.is(Kind.NUMBER) || value.is(Kind.ARRAY);
      case UV_SET -> value.is(Kind.NUMBER) && value.text().matches("\\d{1,9}");
      case TEXT, CHOICE, STATE -> value.is(Kind.STRING);
      case TEXTURE ->
          value.is(Kind.STRING)
              || (value.is(Kind.ARRAY)
                  && value.children().size() > 1
                  && value.children().get(0).is(Kind.STRING));
      case STATES -> value.is(Kind.STRING) || value.is(Kind.ARRAY);
      case OBJECT -> value.is(Kind.OBJECT);
    };
  }

  boolean namesState() {
    return type == Type.STATE || type == Type.STATES;
  }

  String argument() {
    return words.get(0);
  }
}
