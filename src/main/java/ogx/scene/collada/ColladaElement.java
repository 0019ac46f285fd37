package ogx.scene.collada;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ogx.diagnostic.Place;

/** An element of the document. Asking for one that is absent gives an empty one, never null. */
final class ColladaElement {
  static final ColladaElement ABSENT = new ColladaElement("", Place.of(""), Map.of());

  final String tag;
  final Place place;
  final List<ColladaElement> children = new ArrayList<>();
  String text = "";
  Place textPlace;
  private final Map<String, String> attributes;

  ColladaElement(String tag, Place place, Map<String, String> attributes) {
    this.tag = tag;
    this.place = place;
    this.textPlace = place;
    this.attributes = attributes;
  }

  boolean exists() {
    return !tag.isEmpty();
  }

  /** Returns an attribute, or an empty string. */
  String get(String attribute) {
    return attributes.getOrDefault(attribute, "");
  }

  /** Returns what the user knows the element as. */
  String name() {
    return Stream.of("name", "id", "sid")
        .map(this::get)
        .filter(name -> !name.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** Returns the text as one value, without the blanks around it. */
  String value() {
    return text.strip();
  }

  List<String> words() {
    return text.isBlank() ? List.of() : List.of(value().split("\\s+", -1));
  }

  /** Goes down to the first child of each tag in turn. */
  ColladaElement child(String... path) {
    ColladaElement at = this;
    for (String step : path) {
      at = at.children.stream().filter(child -> child.tag.equals(step)).findFirst().orElse(ABSENT);
    }
    return at;
  }

  List<ColladaElement> children(String wanted) {
    return children.stream().filter(child -> child.tag.equals(wanted)).toList();
  }

  /** Returns the elements of a tag at any depth below this one, in the order of the file. */
  List<ColladaElement> descendants(String wanted) {
    List<ColladaElement> found = new ArrayList<>();
    collect(wanted, found);
    return found;
  }

  ColladaElement descendant(String wanted) {
    return descendants(wanted).stream().findFirst().orElse(ABSENT);
  }

  /** Returns the {@code <input>} child of a semantic. */
  ColladaElement input(String semantic) {
    return children("input").stream()
        .filter(input -> input.get("semantic").equals(semantic))
        .findFirst()
        .orElse(ABSENT);
  }

  ColladaElement or(ColladaElement other) {
    return exists() ? this : other;
  }

  private void collect(String wanted, List<ColladaElement> found) {
    for (ColladaElement child : children) {
      if (child.tag.equals(wanted)) {
        found.add(child);
      }
      child.collect(wanted, found);
    }
  }
}
