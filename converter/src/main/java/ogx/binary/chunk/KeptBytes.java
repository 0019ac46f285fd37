package ogx.binary.chunk;

import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * The quirks that belong to one submesh of an Ogre-Next file, such as {@code shadow-bytes.2=…}.
 *
 * <p>Much of such a file is derived from the model: qtangents, blend indices, shadow buffers. The
 * engine's own files differ from what ogx derives, mostly in ways that nobody can see, such as
 * stray bytes in unused blend indices. A {@link ByteDelta} keeps the difference until an edit
 * changes what is derived.
 */
final class KeptBytes {
  /** What is kept. */
  enum Kind {
    /** The vertex declaration, as two bytes for each element. */
    ELEMENTS,
    /** A delta for the normal pass. */
    BYTES,
    /** A delta for the shadow pass. */
    SHADOW_BYTES;

    private String key(int subMesh) {
      return name().toLowerCase(Locale.ROOT).replace('_', '-') + "." + subMesh;
    }
  }

  /** A longer value goes on in further words with the same key, each a line of the XML. */
  private static final int LONGEST_PIECE = 1000;

  private final Map<String, StringBuilder> values = new HashMap<>();

  KeptBytes(List<String> quirks) {
    for (String quirk : quirks) {
      int equals = quirk.indexOf('=');
      if (equals > 0) {
        values
            .computeIfAbsent(quirk.substring(0, equals), unused -> new StringBuilder())
            .append(quirk, equals + 1, quirk.length());
      }
    }
  }

  static List<String> words(Kind kind, int subMesh, byte[] value) {
    String text = Base64.getEncoder().withoutPadding().encodeToString(value);
    var words = new ArrayList<String>();
    for (int at = 0; at < text.length(); at += LONGEST_PIECE) {
      words.add(
          kind.key(subMesh)
              + "="
              + text.substring(at, Math.min(text.length(), at + LONGEST_PIECE)));
    }
    return words;
  }

  /** Returns a value, or nothing if it is absent or garbled. */
  Optional<byte[]> get(Kind kind, int subMesh) {
    try {
      return Optional.ofNullable(values.get(kind.key(subMesh)))
          .map(text -> Base64.getDecoder().decode(text.toString()));
    } catch (IllegalArgumentException garbled) {
      return Optional.empty();
    }
  }
}
