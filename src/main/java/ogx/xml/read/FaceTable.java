package ogx.xml.read;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.IntList;
import ogx.mesh.Indices;
import ogx.mesh.Operation;
import ogx.xml.dialect.FaceShape;
import org.jspecify.annotations.Nullable;

/** The faces of a submesh or level of detail. Their operation and vertices may be known later. */
final class FaceTable extends RowTable {
  private final int first = field("", "v1", Need.ALWAYS, Kind.INDEX);
  private final int second = field("", "v2", Need.OPTIONAL, Kind.INDEX);
  private final int third = field("", "v3", Need.OPTIONAL, Kind.INDEX);
  final RowPlaces places = new RowPlaces();
  private final MeshNumbers numbers;
  private final Indices.Builder written;

  /** The rows at which the number of corners changes, and that number. */
  private final IntList changes = new IntList();

  private int corners;

  FaceTable(BoundDocument document, MeshNumbers numbers, @Nullable String statedCount) {
    super(document);
    this.numbers = numbers;
    written = Indices.builder(3 * document.capacity(statedCount, 3 * Integer.BYTES));
  }

  @Override
  void take() {
    int count = has(third) ? 3 : has(second) ? 2 : 1;
    if (count != corners) {
      corners = count;
      changes.add(rowCount());
      changes.add(count);
    }
    if (count == 3 && !has(second)) {
      document.values().missing(place(), "<face>", "`v2`");
    }
    for (int corner = 0; corner < count; corner++) {
      written.add(integer(first + corner));
    }
    remember(places);
  }

  /** Returns the indices, followed by the tail that the parent element may give. */
  Indices indices(
      Object parent, @Nullable String tail, Operation operation, Numbering vertices, boolean wide) {
    FaceShape shape = FaceShape.of(operation);
    Indices indices = written.build(wide);
    if (tail != null
        || !vertices.isIntact()
        || indices.max() >= vertices.size()
        || !hasShape(shape)) {
      Indices.Builder kept = checked(indices, shape, operation, vertices);
      for (String word : AttributeValues.words(tail)) {
        int index = document.natural(parent, "ogx:tail", word, Integer.MAX_VALUE);
        kept.add(vertex(vertices, index, "`ogx:tail`", document.placeOf(parent)));
      }
      indices = kept.build(wide);
    }
    if (indices.is32Bit() && !wide && indices.max() < vertices.size()) {
      document
          .diagnostics()
          .warning(
              MeshCode.READ_DIFFERENTLY,
              document.placeOf(parent),
              "index "
                  + indices.max()
                  + " needs 32 bits, which it gets; OgreXMLConverter would wrap it",
              "set use32bitindexes=\"true\"");
    }
    return indices;
  }

  private boolean hasShape(FaceShape shape) {
    boolean uniform = shape.first() == shape.later() || rowCount() == 1;
    return rowCount() == 0
        || (changes.get(1) == shape.first()
            && (uniform
                ? changes.size() == 2
                : changes.size() == 4 && changes.get(2) == 1 && corners == shape.later()));
  }

  /** Goes through the rows one by one, to say which are wrong. */
  private Indices.Builder checked(
      Indices indices, FaceShape shape, Operation operation, Numbering vertices) {
    Indices.Builder kept = Indices.builder(indices.size());
    for (int row = 0, at = 0, change = 0, given = 0; row < rowCount(); row++, at += given) {
      if (change < changes.size() && changes.get(change) == row) {
        given = changes.get(change + 1);
        change += 2;
      }
      int wanted = row == 0 ? shape.first() : shape.later();
      if (given < wanted) {
        document.values().missing(placeOf(row), "<face>", "`v" + (given + 1) + "`");
      } else if (given > wanted) {
        document
            .diagnostics()
            .warning(
                MeshCode.IGNORED_DATA,
                placeOf(row),
                "`v"
                    + given
                    + "` is dropped, since this face of a "
                    + operation
                    + " has "
                    + wanted
                    + (wanted == 1 ? " index" : " indices"));
      }
      for (int corner = 0; corner < Math.min(given, wanted); corner++) {
        int index = indices.get(at + corner);
        int position = vertices.find(index);
        // With its corners in the message, each such face is listed, and not just counted.
        String face = position == Numbering.DELETED ? describe(indices, at, given) : "face";
        kept.add(position >= 0 ? position : vertex(vertices, index, face, placeOf(row)));
      }
    }
    return kept;
  }

  private static String describe(Indices indices, int first, int corners) {
    return IntStream.range(first, first + corners)
        .mapToObj(at -> Integer.toString(indices.get(at)))
        .collect(Collectors.joining(", ", "the face (", ")"));
  }

  /** Returns the position of a vertex, or reports that there is none and returns its number. */
  private int vertex(Numbering vertices, int number, String user, Place place) {
    int position = numbers.find(vertices, number, user, "vertex", place);
    if (position == Numbering.DELETED) {
      document
          .diagnostics()
          .error(
              MeshCode.DELETED_VERTEX,
              place,
              user + " uses vertex " + number + ", which was deleted",
              "delete it too, or give it another vertex");
    }
    return position >= 0 ? position : number;
  }

  private Place placeOf(int row) {
    return places.of(row, document.file());
  }
}
