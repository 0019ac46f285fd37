package ogx.xml.read;

import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The tuned path of {@link Binder}. Making JAXB's context takes longer than all else in a small
 * conversion, so an outline whose every name has a property of its own is bound without it. One
 * with a choice of children, such as levels of detail, is left to JAXB.
 */
final class PlainBinder {
  private final BoundDocument document;
  private final Map<Class<?>, Map<String, Method>> accessorsByClass = new HashMap<>();

  private PlainBinder(BoundDocument document) {
    this.document = document;
  }

  static <T> Optional<T> bind(OutlineElement root, Class<T> rootClass, BoundDocument document) {
    try {
      return Optional.ofNullable(rootClass.cast(new PlainBinder(document).bind(root, rootClass)));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("the schemas in this build are damaged", e);
    }
  }

  private @Nullable Object bind(OutlineElement element, Class<?> type)
      throws ReflectiveOperationException {
    Object bound = type.getConstructor().newInstance();
    document.bound(bound, element);
    for (Map.Entry<String, String> attribute : element.attributes.entrySet()) {
      Objects.requireNonNull(accessor(type, attribute.getKey()))
          .invoke(bound, attribute.getValue());
    }
    for (OutlineElement child : element.children) {
      Method accessor = accessor(type, child.name);
      Object value = accessor == null ? null : bind(child, valueClass(accessor));
      if (accessor == null || value == null) {
        return null;
      } else if (isList(accessor)) {
        @SuppressWarnings("unchecked") // The value was made of the list's own element class.
        var list = (List<Object>) accessor.invoke(bound);
        list.add(value);
      } else {
        accessor.invoke(bound, value);
      }
    }
    return bound;
  }

  /** Returns a property's setter, or the getter of a list, which has none. */
  private @Nullable Method accessor(Class<?> type, String name) {
    Map<String, Method> accessors = accessorsByClass.get(type);
    if (accessors == null) {
      accessors = new HashMap<>();
      for (Method method : type.getDeclaredMethods()) {
        if (method.getName().startsWith("set") || isList(method)) {
          accessors.put(key(method.getName().substring("set".length())), method);
        }
      }
      accessorsByClass.put(type, accessors);
    }
    return accessors.get(key(name.substring(name.indexOf(':') + 1)));
  }

  /** Returns what an XML name and the property that is generated from it have in common. */
  private static String key(String name) {
    return name.replace("_", "").replace("-", "").toLowerCase(Locale.ROOT);
  }

  private static boolean isList(Method accessor) {
    return accessor.getReturnType() == List.class;
  }

  private static Class<?> valueClass(Method accessor) {
    return isList(accessor)
        ? (Class<?>)
            ((ParameterizedType) accessor.getGenericReturnType()).getActualTypeArguments()[0]
        : accessor.getParameterTypes()[0];
  }
}
