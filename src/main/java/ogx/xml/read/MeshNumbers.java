package ogx.xml.read;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Plural;
import ogx.io.Refusal;
import ogx.mesh.rules.MeshRules;
import org.jspecify.annotations.Nullable;

/**
 * What the references of one mesh document mean, and the reports on those that lead nowhere. A list
 * goes by its elements' numbers if the file says which is the next, and else by their positions.
 */
final class MeshNumbers {
  static final String SAFE_WAY =
      "in XML from `ogx edit` or `ogx convert --numbered`, references follow such edits";

  /** Copies and new vertices get rows that the file does not hold, which must not dwarf it. */
  private static final int MOST_ADDED_ROWS = 1 << 22;

  private final BoundDocument document;
  private final Diagnostics diagnostics;
  private final Map<Integer, Numbering> verticesByTarget = new HashMap<>();
  private Numbering subMeshes = Numbering.UNCHECKED;
  private boolean numbered;
  private boolean restructured;
  private long addedRows;

  private @Nullable Place pastTheEnd;

  MeshNumbers(BoundDocument document) {
    this.document = document;
    this.diagnostics = document.diagnostics();
  }

  boolean isNumbered() {
    return numbered;
  }

  /** Returns whether any numbered element was deleted, moved or copied. */
  boolean isRestructured() {
    return restructured;
  }

  Numbering subMeshes() {
    return subMeshes;
  }

  /** Returns the vertices of a target: 0 is the shared geometry, and n that of submesh n - 1. */
  Numbering vertices(int target) {
    return verticesByTarget.getOrDefault(target, Numbering.byPosition(0));
  }

  <T> void numberSubMeshes(
      Object list, @Nullable String next, List<T> elements, Function<T, @Nullable String> number) {
    numbered = next != null;
    subMeshes = number("submesh", list, next, elements, number);
  }

  /** Numbers submeshes or poses. Reports on the list as a whole point to {@code list}. */
  <T> Numbering number(
      String item,
      Object list,
      @Nullable String next,
      List<T> elements,
      Function<T, @Nullable String> number) {
    var written = new WrittenNumbers();
    for (T element : elements) {
      String text = number.apply(element);
      written.add(
          text == null
              ? WrittenNumbers.NONE
              : document.natural(element, "ogx:number", text, MeshRules.MAX_PARTS - 1));
    }
    return number(item, list, next, written, position -> document.placeOf(elements.get(position)));
  }

  /** Vertices that all lack numbers have replaced the old ones, and go by their positions. */
  Numbering numberVertices(int target, Object geometry, @Nullable String next, VertexTable first) {
    boolean replaced = first.rowCount() > 0 && !first.numbers.hasAny();
    Numbering vertices =
        number(
            "vertex",
            geometry,
            replaced ? null : next,
            first.numbers,
            first.places.in(document.file()));
    verticesByTarget.put(target, vertices);
    return vertices;
  }

  private Numbering number(
      String item,
      Object list,
      @Nullable String next,
      WrittenNumbers written,
      IntFunction<Place> places) {
    if (next == null) {
      if (written.hasAny() && !written.countsUp()) {
        diagnostics.warning(
            MeshCode.IGNORED_DATA,
            document.placeOf(list),
            "without `"
                + (item.equals("vertex") ? "ogx:next-vertex" : "ogx:next-submesh")
                + "`, each "
                + item
                + " goes by its position, not its number",
            SAFE_WAY);
      }
      return Numbering.byPosition(written.size());
    }
    Numbering numbering =
        Numbering.of(
            written, document.natural(list, "ogx:next-" + item, next, WrittenNumbers.LARGEST));
    if (!numbering.isIntact() && !restructured) {
      restructured = true;
      diagnostics.report(
          Severity.NOTE,
          MeshCode.RENUMBERED,
          document.placeOf(list),
          "numbered elements were deleted, moved or added, and the references follow them",
          "other tools ignore the numbers, so give them only what ogx writes from this file");
    }
    numbering
        .originals()
        .forEach(
            (copy, original) ->
                diagnostics.warning(
                    MeshCode.DUPLICATE_NUMBER,
                    places.apply(copy),
                    "the %s in line %s keeps the number %s, so this copy is %s %s"
                        .formatted(
                            item,
                            places.apply(original).line(),
                            numbering.numberAt(original),
                            item,
                            numbering.numberAt(copy)),
                    "if this is the original, take `ogx:number` off the other"));
    return numbering;
  }

  /**
   * Returns the position that a number means. A negative answer is {@link Numbering#DELETED}, or
   * else has been reported as an error.
   *
   * @param user what holds the number, such as "face"
   */
  int find(Numbering list, int number, String user, String item, Place place) {
    int position = list.find(number);
    if (position == Numbering.UNKNOWN && list.isIntact()) {
      MeshRules.inRange(number, list.size(), user, item, place, diagnostics);
    } else if (position == Numbering.UNKNOWN) {
      diagnostics.error(
          FileCode.INDEX_OUT_OF_RANGE,
          place,
          user + " uses " + item + " " + number + ", but no " + item + " has that number",
          "a new " + item + " without `ogx:number` gets the first free one from " + list.next());
    }
    return position;
  }

  /**
   * Finds the submesh of an element, and notes that the element goes if that was deleted.
   *
   * @param dropped names the element for that note
   */
  int findSubMesh(int number, Object element, String user, String dropped) {
    Place place = document.placeOf(element);
    int position = find(subMeshes, number, user, "submesh", place);
    if (position == Numbering.DELETED) {
      noteDropped(place, dropped + " is dropped with submesh " + number);
    } else if (position == Numbering.UNKNOWN && pastTheEnd == null) {
      pastTheEnd = place;
    }
    return position;
  }

  void noteDropped(Place place, String message) {
    diagnostics.note(MeshCode.OWNER_DELETED, place, message);
  }

  /**
   * Returns the row of each vertex in a table that has one for each: a later buffer, or a morph
   * key. A new vertex may have none, and gets a negative number. So does an old one, with an error.
   *
   * @param owner names the element that holds the rows
   * @param optional whether a new vertex can do without a row
   */
  int[] rowsOf(
      Numbering vertices, WrittenNumbers written, String owner, Place place, boolean optional) {
    addRows(vertices.size() - written.size(), place);
    Numbering rows = Numbering.of(written, vertices.next());
    int[] partners = vertices.positionsIn(rows);
    var left = new BitSet();
    left.set(0, rows.size());
    for (int vertex = 0; vertex < partners.length; vertex++) {
      if (partners[vertex] >= 0) {
        left.clear(partners[vertex]);
      } else if (!optional || !vertices.isNew(vertex)) {
        diagnostics.error(
            MeshCode.VERTEX_COUNT_MISMATCH,
            place,
            owner + " has nothing for vertex " + vertices.numberAt(vertex),
            "add it here, or delete the vertex from the first vertexbuffer");
      }
    }
    for (int row = left.nextSetBit(0); row >= 0; row = left.nextSetBit(row + 1)) {
      if (rows.isNew(row)) {
        diagnostics.error(
            MeshCode.VERTEX_COUNT_MISMATCH,
            place,
            owner
                + " has a new "
                + (written.get(row) < 0 ? "vertex" : "entry for vertex " + written.get(row))
                + ", which the first vertexbuffer lacks",
            "add the vertex there too, or delete it here");
        left.clear(row);
      }
    }
    if (!left.isEmpty()) {
      noteDropped(
          place,
          owner
              + " loses its values for "
              + Plural.count(left.cardinality(), "deleted vertex", "deleted vertices"));
    }
    return partners;
  }

  /** Counts rows that are made up for copies and new vertices, and refuses too many. */
  void addRows(int count, Place place) {
    addedRows += Math.max(0, count);
    if (addedRows > MOST_ADDED_ROWS) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          place,
          "new and copied vertices may take at most "
              + MOST_ADDED_ROWS
              + " weights, offsets and other values from elsewhere in the file");
    }
  }

  /** Returns the first level, pose, track or the like that is for a submesh past the last. */
  Optional<Place> pastTheEnd() {
    return Optional.ofNullable(pastTheEnd);
  }
}
