package ogx.xml.read;

import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.IntList;
import ogx.mesh.Indices;
import ogx.mesh.Operation;
import ogx.mesh.rules.MeshRules;
import ogx.xml.dialect.FaceShape;
import org.jspecify.annotations.Nullable;

/** The faces of a submesh or level of detail. Their operation and vertices may be known later. */
final class FaceTable extends RowTable {
  private final int first = field("", "v1", Need.ALWAYS, Kind.INDEX);
  private final int second = field("", "v2", Need.OPTIONAL, Kind.INDEX);
  private final int third = field("", "v3", Need.OPTIONAL, Kind.INDEX);
  final RowPlaces places = new RowPlaces();
  private final Indices.Builder written;

  /** The rows at which the number of corners changes, and that number. */
  private final IntList changes = new IntList();

  private int corners;

  FaceTable(BoundDocument document, @Nullable String statedCount) {
    super(document);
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
      Object parent, @Nullable String tail, Operation operation, int vertexCount, boolean wide) {
    FaceShape shape = FaceShape.of(operation);
    Indices indices = written.build(wide);
    if (tail != null || indices.max() >= vertexCount || !hasShape(shape)) {
      Indices.Builder kept = checked(indices, shape, operation, vertexCount);
      for (String word : AttributeValues.words(tail)) {
        int index = document.natural(parent, "ogx:tail", word, Integer.MAX_VALUE);
        MeshRules.inRange(
            index,
            vertexCount,
            "`ogx:tail`",
            "vertex",
            document.placeOf(parent),
            document.diagnostics());
        kept.add(index);
      }
      indices = kept.build(wide);
    }
    if (indices.is32Bit() && !wide && indices.max() < vertexCount) {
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
      Indices indices, FaceShape shape, Operation operation, int vertexCount) {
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
        if (index >= vertexCount) {
          MeshRules.inRange(
              index, vertexCount, "face", "vertex", placeOf(row), document.diagnostics());
        }
        kept.add(index);
      }
    }
    return kept;
  }

  private Place placeOf(int row) {
    return places.of(row, document.file());
  }
}
