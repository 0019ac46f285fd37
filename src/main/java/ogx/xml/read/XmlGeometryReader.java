package ogx.xml.read;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Refusal;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Placement;
import ogx.mesh.rules.MeshRules;
import ogx.schema.mesh.Vertexbuffer;
import ogx.xml.dialect.ExtensionWords;
import ogx.xml.dialect.XmlBuffer;

/** Puts a geometry together from its vertex buffers. */
final class XmlGeometryReader {
  private static final Pattern LAYOUT_ENTRY = Pattern.compile("(\\w+):(\\d{1,5}):(\\d{1,5})");

  private static final String SHIFT_ADVICE =
      ". Deleting or inserting a vertex shifts the indices of all later ones; "
          + MeshNumbers.SAFE_WAY;

  private XmlGeometryReader() {}

  /** Also numbers the vertices, as those of a target. */
  static Geometry read(
      ogx.schema.mesh.Geometry element, int target, BoundDocument document, MeshTables tables) {
    var filled = new ArrayList<Vertexbuffer>();
    for (Vertexbuffer buffer : element.getVertexbuffer()) {
      if (tables.vertices(buffer).valueFields() > 0) {
        filled.add(buffer);
      }
    }
    MeshRules.limitElements(
        filled.stream().mapToInt(buffer -> tables.vertices(buffer).valueFields()).sum(),
        document.placeOf(element));
    if (filled.isEmpty()
        && element.getVertexbuffer().stream()
            .anyMatch(buffer -> tables.vertices(buffer).rowCount() > 0)) {
      throw new Refusal(
          MeshCode.NO_POSITIONS,
          document.placeOf(element.getVertexbuffer().get(0)),
          "the vertexbuffer declares nothing",
          "add positions=\"true\"");
    }
    Numbering vertices =
        filled.isEmpty()
            ? Numbering.byPosition(0)
            : tables.numbers.numberVertices(
                target, element, element.getNextVertex(), tables.vertices(filled.get(0)));
    int vertexCount = vertices.size();
    List<XmlBuffer> buffers = buffers(filled, vertices, document, tables);
    Place place = document.placeOf(element);
    if (vertices.isIntact()) {
      document.checkCount(
          element,
          "vertexcount",
          element.getVertexcount(),
          vertexCount,
          "vertices",
          vertices.isWritten() ? "" : SHIFT_ADVICE);
    }
    if (element.getVertexcount() == null && vertexCount > 0) {
      document
          .diagnostics()
          .warning(
              MeshCode.READ_DIFFERENTLY,
              place,
              "without `vertexcount`, OgreXMLConverter skips this geometry",
              "add vertexcount=\"" + vertexCount + "\"");
    }
    Geometry natural = XmlBuffer.toGeometry(buffers);
    if (element.getLayout() == null) {
      return natural;
    }
    // The layout holds only while it would be written as these very buffers.
    Optional<Geometry> laidOut =
        layOut(natural, element.getLayout())
            .filter(geometry -> names(XmlBuffer.of(geometry)).equals(names(buffers)));
    if (laidOut.isEmpty()) {
      document
          .diagnostics()
          .note(
              MeshCode.STALE_EXTENSION,
              place,
              "`ogx:layout` no longer matches the vertexbuffers, which win");
    }
    return laidOut.orElse(natural);
  }

  /** The first buffer says which vertices there are, and in which order. */
  private static List<XmlBuffer> buffers(
      List<Vertexbuffer> filled, Numbering vertices, BoundDocument document, MeshTables tables) {
    var buffers = new ArrayList<XmlBuffer>();
    for (Vertexbuffer buffer : filled) {
      VertexTable table = tables.vertices(buffer);
      if (!buffers.isEmpty() && vertices.isNeededFor(table.numbers)) {
        int[] rows =
            tables.numbers.rowsOf(
                vertices, table.numbers, "this vertexbuffer", document.placeOf(buffer), false);
        if (Arrays.stream(rows).allMatch(row -> row >= 0)) {
          buffers.add(table.build(rows));
        }
      } else if (table.rowCount() == vertices.size()) {
        buffers.add(table.build(null));
      } else {
        document
            .diagnostics()
            .error(
                MeshCode.VERTEX_COUNT_MISMATCH,
                document.placeOf(buffer),
                "this vertexbuffer has "
                    + table.rowCount()
                    + " vertices, but the first has "
                    + vertices.size(),
                "every buffer of a geometry needs one <vertex> for each vertex");
      }
    }
    return buffers;
  }

  private static List<List<String>> names(List<XmlBuffer> buffers) {
    return buffers.stream()
        .map(buffer -> buffer.all().stream().map(ExtensionWords::of).sorted().toList())
        .toList();
  }

  private static Optional<Geometry> layOut(Geometry natural, String layout) {
    var unplaced = new ArrayList<>(natural.attributes());
    var attributes = new ArrayList<Attribute>();
    var placements = new ArrayList<Placement>();
    for (String word : AttributeValues.words(layout)) {
      Matcher entry = LAYOUT_ENTRY.matcher(word);
      int at =
          entry.matches()
              ? unplaced.stream().map(ExtensionWords::of).toList().indexOf(entry.group(1))
              : -1;
      if (at < 0 || Integer.parseInt(entry.group(2)) > 0xFFFF) {
        return Optional.empty();
      }
      attributes.add(unplaced.remove(at));
      placements.add(
          new Placement(Integer.parseInt(entry.group(2)), Integer.parseInt(entry.group(3))));
    }
    return Optional.of(Geometry.ofLayout(natural.vertexCount(), attributes, placements))
        .filter(geometry -> unplaced.isEmpty() && MeshRules.isTight(geometry));
  }
}
