package ogx.scene.collada;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.DoubleList;
import ogx.io.IntList;
import ogx.io.Refusal;
import ogx.scene.SceneFiles;
import ogx.scene.TextCursor;

/** A parsed file: it follows references, reads numbers, and reports what is wrong. */
final class ColladaDocument {
  /** References let a small file describe any amount of data. */
  private static final long FREE_NUMBERS = 1 << 24;

  private static final long NUMBERS_PER_BYTE = 20;

  final ColladaElement root;
  final Diagnostics diagnostics;

  /** By tag and id, since exporters give one id to a node, its geometry and its material. */
  private final Map<String, ColladaElement> identified = new HashMap<>();

  private final Map<ColladaElement, double[]> numbers = new HashMap<>();
  private final Map<ColladaElement, ColladaSource> sources = new HashMap<>();
  private long allowance;

  ColladaDocument(byte[] bytes, Charset charset, Place file, Diagnostics diagnostics) {
    this.root = ColladaParser.parse(bytes, charset, file, diagnostics);
    this.diagnostics = diagnostics;
    this.allowance = FREE_NUMBERS + NUMBERS_PER_BYTE * bytes.length;
    if (!root.tag.equals("COLLADA")) {
      throw new Refusal(
          FileCode.UNKNOWN_FORMAT,
          root.place,
          "the root element is <" + root.tag + ">, not <COLLADA>");
    }
    index(root);
  }

  private void index(ColladaElement element) {
    if (!element.get("id").isEmpty()) {
      identified.putIfAbsent(element.tag + " " + element.get("id"), element);
    }
    element.children.forEach(this::index);
  }

  /** Returns the element of a tag that an id or a URL within this file names, if there is one. */
  ColladaElement find(String tag, String url) {
    String id = url.startsWith("#") ? url.substring(1) : url;
    ColladaElement found = identified.get(tag + " " + id);
    return found != null
        ? found
        : identified.getOrDefault(tag + " " + SceneFiles.unescape(id), ColladaElement.ABSENT);
  }

  /** Returns what an attribute refers to, and warns if that is not in this file. */
  ColladaElement follow(ColladaElement from, String attribute, String tag) {
    String url = from.get(attribute);
    ColladaElement found = find(tag, url);
    if (!found.exists() && from.exists()) {
      dropped(
          from, "<" + from.tag + "> is dropped, as this file has no <" + tag + "> `" + url + "`");
    }
    return found;
  }

  /** Returns the entries of a kind of library, such as each {@code geometry}. */
  List<ColladaElement> library(String library, String tag) {
    return root.children("library_" + library).stream()
        .flatMap(entries -> entries.children(tag).stream())
        .toList();
  }

  /** Returns the data of an {@code <input>}, which is empty if either is absent. */
  ColladaSource source(ColladaElement input) {
    return sources.computeIfAbsent(
        follow(input, "source", "source"), source -> new ColladaSource(this, source));
  }

  /** Returns the numbers of an element's text, in an array that callers share. */
  double[] numbers(ColladaElement element) {
    return numbers.computeIfAbsent(
        element,
        unused -> {
          var values = new DoubleList();
          for (TextCursor words = cursor(element); words.seekWord(); ) {
            values.add(words.numberOrZero());
          }
          return values.toArray();
        });
  }

  /** Returns the numbers of an element that must hold so many. */
  double[] numbers(ColladaElement element, int count) {
    double[] values = numbers(element);
    if (values.length < count) {
      throw malformed(
          element, "<" + element.tag + "> has " + values.length + " numbers, but needs " + count);
    }
    return Arrays.copyOf(values, count);
  }

  double number(ColladaElement element, double otherwise) {
    double[] values = numbers(element);
    return values.length == 0 ? otherwise : values[0];
  }

  double number(ColladaElement element, String attribute, double otherwise) {
    String text = element.get(attribute);
    return text.isBlank()
        ? otherwise
        : new TextCursor(text.getBytes(UTF_8), UTF_8, element.place, diagnostics).number();
  }

  /** Returns an attribute that counts something. */
  int natural(ColladaElement element, String attribute, int otherwise) {
    double value = number(element, attribute, otherwise);
    if (value < 0 || value >= Integer.MAX_VALUE) {
      throw malformed(
          element, "`" + attribute + "` is " + element.get(attribute) + ", which is no count");
    }
    return (int) value;
  }

  int[] integers(ColladaElement element) {
    var values = new IntList();
    for (TextCursor words = cursor(element); words.seekWord(); ) {
      values.add(words.integer());
    }
    spend(values.size(), element);
    return values.toArray();
  }

  private TextCursor cursor(ColladaElement element) {
    return new TextCursor(element.text.getBytes(UTF_8), UTF_8, element.textPlace, diagnostics);
  }

  /** Counts numbers that are about to be made, or work of that size, against the limit. */
  void spend(long count, ColladaElement cause) {
    allowance -= count;
    if (allowance < 0 || count > Integer.MAX_VALUE / 2) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          cause.place,
          "the file's references expand to far more data than it holds");
    }
  }

  /** Refuses an index that is not below a count. */
  int checked(int index, int count, String kind, ColladaElement user) {
    if (index < 0 || index >= count) {
      throw new Refusal(
          FileCode.INDEX_OUT_OF_RANGE,
          user.place,
          kind + " " + index + " is used, but there are only " + count);
    }
    return index;
  }

  Refusal malformed(ColladaElement element, String message) {
    return new Refusal(FileCode.MALFORMED, element.place, message);
  }

  void dropped(ColladaElement element, String message) {
    diagnostics.warning(SceneCode.SCENE_DATA_DROPPED, element.place, message);
  }

  void guessed(ColladaElement element, String message) {
    diagnostics.warning(SceneCode.SCENE_DATA_GUESSED, element.place, message);
  }
}
