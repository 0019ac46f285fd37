package ogx.scene.fbx;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Place;

/** A model, geometry, material, curve or other object, with what is connected to it. */
final class FbxObject {
  /**
   * A connection that ends at an object.
   *
   * @param property of that object, or empty if it ends at the object itself
   */
  record Link(FbxObject source, String property) {}

  final FbxRecord element;
  final String name;

  /** Such as "Mesh" or "Cluster". */
  final String subtype;

  final Properties properties;

  /** In the file's order, which numbers materials and orders layers. */
  final List<Link> links = new ArrayList<>(0);

  FbxObject(FbxRecord element, String typedName, String subtype, Properties properties) {
    this.element = element;
    this.name = plainName(typedName);
    this.subtype = subtype;
    this.properties = properties;
  }

  /** Drops the type from {@code Type::name}, or from the binary form, where it comes last. */
  static String plainName(String typedName) {
    int binary = typedName.indexOf("\0\1");
    if (binary >= 0) {
      return typedName.substring(0, binary);
    }
    int text = typedName.indexOf("::");
    return text < 0 ? typedName : typedName.substring(text + 2);
  }

  boolean is(String type) {
    return element.name.equals(type);
  }

  Place place() {
    return element.place;
  }

  /** Returns the objects of a type that are connected to this one itself, repeats included. */
  List<FbxObject> sources(String type) {
    var found = new ArrayList<FbxObject>();
    for (Link link : links) {
      if (link.property.isEmpty() && link.source.is(type)) {
        found.add(link.source);
      }
    }
    return found;
  }

  /** Returns the distinct objects of a type and subtype that are connected to this one itself. */
  List<FbxObject> sources(String type, String sourceSubtype) {
    return sources(type).stream()
        .filter(source -> source.subtype.equals(sourceSubtype))
        .distinct()
        .toList();
  }
}
