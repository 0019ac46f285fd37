package ogx.scene.ply;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Refusal;
import ogx.scene.TextCursor;
import ogx.scene.ply.PlyElement.Property;
import org.jspecify.annotations.Nullable;

/** Parses a header, and fills the tables that it declares. It gives them no meaning. */
final class PlyFile {
  final List<PlyElement> elements = new ArrayList<>();

  /** The images that MeshLab's comments name. */
  final List<String> textures = new ArrayList<>();

  final Place place;
  private final TextCursor words;
  private final Diagnostics diagnostics;
  private @Nullable ByteBuffer binary;

  PlyFile(byte[] bytes, Charset charset, Place place, Diagnostics diagnostics) {
    this.place = place;
    this.words = new TextCursor(bytes, charset, place, diagnostics);
    this.diagnostics = diagnostics;
    Optional<ByteOrder> order = header();
    int dataStart = passHeader(bytes);
    binary = order.map(ByteBuffer.wrap(bytes).position(dataStart)::order).orElse(null);
    elements.forEach(this::fill);
    // A line end after binary data is a common slip, and holds nothing.
    if (binary == null ? words.seekWord() : binary.remaining() > 2) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_DROPPED,
          here(),
          "the file goes on past what its header counts, and the rest is ignored");
    }
  }

  /** Passes the end of the header's last line, and returns where the data starts. */
  private int passHeader(byte[] bytes) {
    words.restOfThisLine();
    int lineEnd = Math.min(words.offset(), bytes.length);
    words.nextLine();
    // Where lines end in CR alone, an LF after the header is the first byte of the data.
    boolean hasLineFeeds = IntStream.range(0, lineEnd).anyMatch(at -> bytes[at] == '\n');
    return Math.min(hasLineFeeds ? words.offset() : lineEnd + 1, bytes.length);
  }

  /** Returns the table of a name, which is empty if the file has none. */
  PlyElement element(String name) {
    return elements.stream()
        .filter(element -> element.name.equals(name))
        .findFirst()
        .orElseGet(() -> new PlyElement(name, 0, place));
  }

  /** Reads the header, and returns the byte order of a binary file. */
  private Optional<ByteOrder> header() {
    if (!words.seekWord() || !words.takeWord("ply")) {
      throw words.expected("`ply`");
    }
    Optional<ByteOrder> order = Optional.empty();
    for (words.nextLine(); words.seekWord() && !words.hasNumber(); words.nextLine()) {
      if (words.takeWord("end_header")) {
        return order;
      } else if (words.takeWord("format")) {
        order = format();
      } else if (words.takeWord("element")) {
        Place start = words.place();
        String name = lowerCaseWord();
        if (words.peek() == '-') {
          throw words.expected("a count");
        }
        elements.add(new PlyElement(name, words.integer(), start));
      } else if (words.takeWord("property") && !elements.isEmpty()) {
        PlyType lengthType = words.takeWord("list") ? PlyType.read(words) : null;
        PlyType type = PlyType.read(words);
        elements
            .get(elements.size() - 1)
            .properties
            .add(new Property(lowerCaseWord(), type, lengthType));
      } else if (words.takeWord("comment")) {
        if (words.takeWord("texturefile")) {
          textures.add(words.restOfThisLine());
        }
      } else if (!words.takeWord("obj_info")) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            words.place(),
            "this line is no part of a PLY header, and is ignored");
      }
    }
    throw words.expected("`end_header`");
  }

  private Optional<ByteOrder> format() {
    if (words.takeWord("binary_little_endian")) {
      return Optional.of(ByteOrder.LITTLE_ENDIAN);
    } else if (words.takeWord("binary_big_endian")) {
      return Optional.of(ByteOrder.BIG_ENDIAN);
    } else if (words.takeWord("ascii")) {
      return Optional.empty();
    }
    throw words.expected("`ascii`, `binary_little_endian` or `binary_big_endian`");
  }

  private String lowerCaseWord() {
    return words.word().toLowerCase(Locale.ROOT);
  }

  private void fill(PlyElement element) {
    for (int row = 0; row < element.count && !element.properties.isEmpty(); row++) {
      if (binary == null && !words.seekWord()) {
        throw truncated(element, row);
      }
      for (Property property : element.properties) {
        if (property.lengthType == null) {
          property.values.add(next(property.type, element, row));
          continue;
        }
        double length = next(property.lengthType, element, row);
        if (length < 0 || length != Math.rint(length)) {
          throw new Refusal(FileCode.MALFORMED, here(), "the length of a list is not a count");
        }
        for (long i = 0; i < (long) length; i++) {
          property.values.add(next(property.type, element, row));
        }
        property.starts.add(property.values.size());
      }
      if (binary == null && words.hasWord()) {
        diagnostics.warning(
            SceneCode.SCENE_DATA_DROPPED,
            here(),
            "a `"
                + element.name
                + "` has more numbers than the header declares, which are ignored");
        words.nextLine();
      }
    }
  }

  private double next(PlyType type, PlyElement element, int row) {
    if (binary == null) {
      return words.numberOrZero();
    } else if (binary.remaining() < type.size) {
      throw truncated(element, row);
    }
    double value = type.get(binary);
    if (!Float.isFinite((float) value)) {
      diagnostics.warning(
          SceneCode.SCENE_DATA_GUESSED, here(), "a number that is not finite is read as 0");
      return 0;
    }
    return value;
  }

  private Refusal truncated(PlyElement element, int row) {
    return new Refusal(
        FileCode.TRUNCATED,
        here(),
        "the header counts "
            + element.count
            + " of `"
            + element.name
            + "`, but the file ends after "
            + row);
  }

  private Place here() {
    return binary == null ? words.place() : place.atByte(binary.position());
  }
}
