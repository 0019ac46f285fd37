package ogx.xml.read;

import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.skeleton.BaseKey;
import ogx.xml.dialect.NameSpelling;
import org.jspecify.annotations.Nullable;

/** What is known of a document's bound elements: their places, and their attributes as values. */
final class BoundDocument {
  private final Place file;
  private final Diagnostics diagnostics;
  private final AttributeValues values;
  private final IdentityHashMap<Object, OutlineElement> elements = new IdentityHashMap<>();
  private NameSpelling names;
  private long unclaimedBytes;

  BoundDocument(
      Place file, long size, Charset nameCharset, AttributeValues values, Diagnostics diagnostics) {
    this.file = file;
    this.unclaimedBytes = size;
    this.names = new NameSpelling(nameCharset, false);
    this.values = values;
    this.diagnostics = diagnostics;
  }

  Place file() {
    return file;
  }

  Diagnostics diagnostics() {
    return diagnostics;
  }

  AttributeValues values() {
    return values;
  }

  void bound(Object object, OutlineElement element) {
    elements.put(object, element);
  }

  /** Returns the element that a bound object came from. An element stands for itself. */
  OutlineElement elementOf(Object object) {
    return object instanceof OutlineElement element
        ? element
        : Objects.requireNonNull(elements.get(object));
  }

  Place placeOf(Object element) {
    return elementOf(element).place;
  }

  /** Returns the room to make for a stated number of rows. Lies cannot claim more than the file. */
  int capacity(@Nullable String stated, int bytesEach) {
    if (stated == null
        || stated.isEmpty()
        || stated.length() > 9
        || !stated.chars().allMatch(c -> c >= '0' && c <= '9')) {
      return 0;
    }
    long rows =
        Math.min(
            Integer.parseInt(stated),
            Math.min(unclaimedBytes, Integer.MAX_VALUE) / Math.max(1, bytesEach));
    unclaimedBytes -= rows * bytesEach;
    return (int) rows;
  }

  /** Returns an attribute that must be there, or reports it and returns the stand-in. */
  String required(Object element, String attribute, @Nullable String text, String standIn) {
    if (text == null) {
      values.missing(placeOf(element), "<" + elementOf(element).name + ">", "`" + attribute + "`");
    }
    return text == null ? standIn : text;
  }

  float real(Object element, String attribute, @Nullable String text) {
    return values.real(required(element, attribute, text, "0"), attribute, placeOf(element));
  }

  /** Returns the numbers of an attribute that holds exactly so many. */
  float[] reals(Object element, String attribute, String text, int count) {
    List<String> words = AttributeValues.words(text);
    float[] numbers = new float[count];
    if (words.size() != count) {
      diagnostics.error(
          MeshCode.BAD_NUMBER,
          placeOf(element),
          "`" + attribute + "` has " + words.size() + " numbers, but needs " + count,
          "mend it, or remove it");
    }
    for (int i = 0; i < Math.min(count, words.size()); i++) {
      numbers[i] = real(element, attribute, words.get(i));
    }
    return numbers;
  }

  int natural(Object element, String attribute, @Nullable String text, int max) {
    return (int)
        values.whole(required(element, attribute, text, "0"), attribute, 0, max, placeOf(element));
  }

  boolean flag(Object element, String attribute, @Nullable String text) {
    return values.flag(text, attribute, placeOf(element));
  }

  /** Returns a name as the models hold it. */
  String name(Object element, String attribute, @Nullable String text) {
    String spelled = required(element, attribute, text, "");
    String name = names.fromXml(spelled);
    if (name.indexOf('\n') >= 0) {
      diagnostics.error(
          MeshCode.BAD_VALUE,
          placeOf(element),
          "`" + attribute + "` has a line break, which ends a name in Ogre's files");
    } else if (!names.charset().newEncoder().canEncode(spelled)) {
      diagnostics.error(
          FileCode.BAD_ENCODING,
          placeOf(element),
          "the name `" + spelled + "` cannot be stored in " + names.charset().name(),
          "use other letters, or store all names in UTF-8");
    }
    return name;
  }

  /** Warns if a count attribute is there and disagrees with the elements. */
  void checkCount(
      Object element, String attribute, @Nullable String stated, int real, String items) {
    checkCount(element, attribute, stated, real, items, "");
  }

  /** Does the same, and ends its hint with more advice. */
  void checkCount(
      Object element,
      String attribute,
      @Nullable String stated,
      int real,
      String items,
      String advice) {
    if (stated == null
        || stated.isBlank()
        || stated.strip().matches("\\+?0*" + real + "(\\.0*)?")) {
      return;
    }
    // The elements decide, as in Ogre, so even a count that is no number does no harm.
    diagnostics.warning(
        MeshCode.STALE_COUNT,
        placeOf(element),
        "`%s` is %s, but there are %s %s; all are kept"
            .formatted(attribute, AttributeValues.shown(stated.strip()), real, items),
        "set it to " + real + " for other tools" + advice);
  }

  /** Applies what the root says of names. */
  void spellNames(Object root, @Nullable String charset, @Nullable String escapes) {
    try {
      names =
          new NameSpelling(
              charset == null ? names.charset() : Charset.forName(charset),
              flag(root, "ogx:name-escapes", escapes));
    } catch (IllegalArgumentException e) {
      diagnostics.error(
          FileCode.BAD_ENCODING,
          placeOf(root),
          "`ogx:name-charset` is \"" + charset + "\", which is no known charset");
    }
  }

  ByteOrder byteOrder(Object root, @Nullable String endian) {
    boolean big =
        endian != null
            && values
                .choice(endian, "ogx:endian", List.of("little", "big"), word -> word, placeOf(root))
                .orElse("")
                .equals("big");
    return big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }

  <V> V version(Object root, @Nullable String text, List<V> versions) {
    V newest = versions.get(versions.size() - 1);
    return text == null
        ? newest
        : values
            .choice(text, "ogx:version", versions, String::valueOf, placeOf(root))
            .orElse(newest);
  }

  Optional<BaseKey> baseKey(Object element, @Nullable String animation, @Nullable String time) {
    return Optional.of(
        new BaseKey(
            animation == null ? "" : name(element, "baseanimationname", animation),
            time == null ? 0 : real(element, "basekeyframetime", time)));
  }

  /** Returns the children of a wrapper element that may be absent. */
  static <W, T> List<T> children(@Nullable W wrapper, Function<W, List<T>> list) {
    return wrapper == null ? List.of() : list.apply(wrapper);
  }
}
