package ogx.scene.fbx;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** The named settings of an object, over those of its type's template. */
final class Properties {
  private final Map<String, FbxRecord> own = new LinkedHashMap<>();
  private final @Nullable Properties template;

  Properties(FbxRecord owner, @Nullable Properties template) {
    this.template = template;
    for (FbxRecord property :
        owner.child(owner.has("Properties70") ? "Properties70" : "Properties60").children) {
      own.put(property.text(0), property);
    }
  }

  /** Returns the names of those that the object states itself, in the file's order. */
  Set<String> stated() {
    return own.keySet();
  }

  Collection<FbxRecord> records() {
    return own.values();
  }

  boolean states(String name) {
    return own.containsKey(name);
  }

  boolean has(String name) {
    return find(name) != null;
  }

  double number(String name, double fallback) {
    return component(name, 0, fallback);
  }

  /** Returns one of a property's numbers, or the fallback if it is absent or not finite. */
  double component(String name, int index, double fallback) {
    FbxRecord property = find(name);
    if (property == null) {
      return fallback;
    }
    // The value follows the name, one or two words for the type, and flags.
    int first = 1;
    while (first < property.size() && !property.isNumber(first)) {
      first++;
    }
    double value = property.number(first + index, fallback);
    return Double.isFinite(value) ? value : fallback;
  }

  /** Returns three numbers; a single one stands for all. */
  Vector3d vector(String name, double fallback) {
    double x = number(name, fallback);
    return new Vector3d(x, component(name, 1, x), component(name, 2, x));
  }

  String text(String name) {
    FbxRecord property = find(name);
    return property == null ? "" : property.text(property.name.equals("P") ? 4 : 3);
  }

  private @Nullable FbxRecord find(String name) {
    FbxRecord property = own.get(name);
    return property != null || template == null ? property : template.find(name);
  }
}
