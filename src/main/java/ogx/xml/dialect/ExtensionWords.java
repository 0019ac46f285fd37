package ogx.xml.dialect;

import java.util.Locale;
import ogx.mesh.Attribute;
import ogx.mesh.Semantic;

/** The words that the extensions use. */
public final class ExtensionWords {
  public static final String NAMESPACE = "urn:ogx";

  private ExtensionWords() {}

  /** Returns the word for a constant, such as {@code short4_norm}. */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  /** Returns the word for a vertex attribute, such as {@code texcoord1}. */
  public static String of(Semantic semantic, int set) {
    return of(semantic) + set;
  }

  public static String of(Attribute attribute) {
    return of(attribute.semantic(), attribute.set());
  }
}
