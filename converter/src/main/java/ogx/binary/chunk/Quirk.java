package ogx.binary.chunk;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A way in which a file differs from what Ogre writes. Models and XML hold it as a word, such as
 * {@code no-operations} or {@code bone-order=1,0}, with any numbers in hexadecimal. A writer
 * follows a quirk only while it still fits the model.
 */
enum Quirk {
  /** The kinds of chunk in a mesh, in their order. */
  CHUNK_ORDER,
  /** Triangle lists have no operation chunk. */
  NO_OPERATIONS,
  /** A geometry without vertices has no buffer chunks. */
  NO_EMPTY_BUFFERS,
  /** The mesh's "skeletal" flag disagrees with its skeleton link. */
  SKELETAL_FLAG,
  /** It has element types or a strategy name from a later Ogre than its version. */
  NEWER_THAN_HEADER,
  /** The bits of the squared distances, which squaring their roots would not restore. */
  LOD_SQUARES,
  /** The bits of a v2 file's centre, half size and radius, which its corners would not restore. */
  BOX,
  /** The bits of the value that a v2 file has for the full mesh, before its levels of detail. */
  LOD_BASE,
  /** The strategy at the start of a v2 file, where it is not that of its levels of detail. */
  MESH_STRATEGY,
  /** A checksum of a v2 file's content, and then the four words of the hash that it had. */
  HASH,
  /** It has a blend mode chunk where its version has none, or the reverse. */
  BLEND_MODE_CHUNK,
  /** Every bone stores a scale, even of 1. */
  BONE_SCALES,
  /** Every key stores a scale, even of 1. */
  KEY_SCALES,
  /** The handles in the order of the bone chunks. */
  BONE_ORDER,
  /** The children's handles in the order of the parent chunks. */
  PARENT_ORDER;

  String word() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  String word(List<Integer> numbers) {
    return word()
        + "="
        + numbers.stream().map(Integer::toHexString).collect(Collectors.joining(","));
  }

  String word(String text) {
    return word(text.chars().boxed().toList());
  }

  /** Undoes {@link #word(String)}. A name in a file cannot have a line break. */
  Optional<String> textIn(List<String> quirks) {
    var text = new StringBuilder();
    numbersIn(quirks).forEach(character -> text.append((char) character.intValue()));
    boolean present = !text.isEmpty() || quirks.contains(word(""));
    return present && text.indexOf("\n") < 0 ? Optional.of(text.toString()) : Optional.empty();
  }

  boolean isIn(List<String> quirks) {
    return !quirks.isEmpty() && quirks.contains(word());
  }

  /** Returns this quirk's numbers, or none if it is absent or garbled. */
  List<Integer> numbersIn(List<String> quirks) {
    for (String quirk : quirks) {
      if (quirk.matches(word() + "=\\p{XDigit}{1,8}(?:,\\p{XDigit}{1,8})*+")) {
        return Stream.of(quirk.substring(word().length() + 1).split(",", -1))
            .map(hex -> Integer.parseUnsignedInt(hex, 16))
            .toList();
      }
    }
    return List.of();
  }

  /**
   * Returns the order of chunks that a file had, if it still has a place for all that the mesh
   * holds.
   *
   * @param known the kinds of chunk that the format has
   */
  static Optional<List<Integer>> keptChunkOrder(
      List<String> quirks, List<Integer> known, IntPredicate hasContent) {
    List<Integer> kept = CHUNK_ORDER.numbersIn(quirks);
    boolean fits =
        !kept.isEmpty()
            && known.containsAll(kept)
            && kept.stream().distinct().count() == kept.size()
            && known.stream().allMatch(id -> kept.contains(id) || !hasContent.test(id));
    return fits ? Optional.of(kept) : Optional.empty();
  }
}
