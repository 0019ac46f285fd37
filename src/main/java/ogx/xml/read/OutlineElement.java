package ogx.xml.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Place;
import org.jspecify.annotations.Nullable;

/** An element of a document's outline, as parsed and before JAXB binds it. Rows are not here. */
final class OutlineElement {
  final String name;
  final Place place;
  final @Nullable OutlineElement parent;

  /** By name, which for an extension starts with {@code ogx:}. */
  final Map<String, String> attributes = new HashMap<>();

  final List<OutlineElement> children = new ArrayList<>();

  OutlineElement(String name, Place place, @Nullable OutlineElement parent) {
    this.name = name;
    this.place = place;
    this.parent = parent;
  }

  @Nullable String get(String attribute) {
    return attributes.get(attribute);
  }
}
