package ogx.xml.write;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import ogx.io.Floats;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Placement;
import ogx.mesh.Semantic;
import ogx.xml.dialect.ExtensionWords;
import ogx.xml.dialect.Fractions;
import ogx.xml.dialect.XmlBuffer;

/** Writes a geometry and its vertex buffers. */
final class XmlGeometryWriter {
  /** How the number in a hole is spelled. */
  private enum Spelling {
    FLOAT,
    DOUBLE,
    /** An integer as a fraction of its largest value. */
    FRACTION
  }

  /** One number of a vertex, with the integer that stands for 1 if it is a fraction. */
  private record Hole(Attribute column, int component, Spelling spelling, int unit) {}

  private final XmlOut out;
  private final int vertexCount;
  private final NumberWriter numbers;
  private int nextUvSet;

  private XmlGeometryWriter(XmlOut out, int vertexCount, NumberWriter numbers) {
    this.out = out;
    this.vertexCount = vertexCount;
    this.numbers = numbers;
  }

  /** Leaves the start tag open for more attributes. */
  static void start(XmlOut out, String element, Geometry geometry, NumberWriter numbers)
      throws IOException {
    out.start(element).attribute("vertexcount", geometry.vertexCount());
    numbers.next(out, "vertex", geometry.vertexCount());
  }

  static void finish(XmlOut out, Geometry geometry, NumberWriter numbers) throws IOException {
    List<XmlBuffer> buffers = XmlBuffer.of(geometry);
    String layout = layout(geometry);
    // A layout also marks an empty geometry as meant: exporters leave such elements about.
    if (geometry.vertexCount() == 0 || !layout.equals(layout(XmlBuffer.toGeometry(buffers)))) {
      out.extension("layout", layout, "the order of the vertex elements in their buffers");
    }
    var writer = new XmlGeometryWriter(out, geometry.vertexCount(), numbers);
    for (XmlBuffer buffer : buffers) {
      writer.buffer(buffer);
    }
    out.end();
  }

  private static String layout(Geometry geometry) {
    var entries = new StringJoiner(" ");
    for (int i = 0; i < geometry.attributes().size(); i++) {
      Placement placement = geometry.layout().get(i);
      entries.add(
          ExtensionWords.of(geometry.attributes().get(i))
              + ":"
              + placement.buffer()
              + ":"
              + placement.offset());
    }
    return entries.toString();
  }

  private void buffer(XmlBuffer buffer) throws IOException {
    out.start("vertexbuffer");
    var types = new StringJoiner(" ");
    var sets = new StringJoiner(" ");
    int uvSets = 0;
    for (Attribute column : buffer.stock()) {
      boolean uv = column.semantic() == Semantic.TEXCOORD;
      String name = ExtensionWords.of(column.semantic(), uv ? uvSets : 0);
      if (column.type() != (uv ? declareUvs(column.type(), uvSets++, buffer) : declare(column))) {
        types.add(name + ":" + ExtensionWords.of(column.type()));
        out.extend("the storage type of " + column);
      }
      if (column.set() != (uv ? nextUvSet++ : 0)) {
        sets.add(name + ":" + column.set());
        out.extend("the set number of " + column);
      }
    }
    var extra = new StringJoiner(" ");
    for (Attribute column : buffer.extra()) {
      extra.add(ExtensionWords.of(column) + ":" + ExtensionWords.of(column.type()));
      out.extend("the vertex element " + column);
    }
    if (!out.isPlain()) {
      unlessEmpty("ogx:types", types);
      unlessEmpty("ogx:sets", sets);
      unlessEmpty("ogx:extra", extra);
    }
    if (vertexCount > 0 && !out.isOutline()) {
      var holes = new ArrayList<Hole>();
      vertices(out.pattern(unused -> vertex(buffer, holes)), holes.toArray(new Hole[0]));
    }
    out.end();
  }

  private void unlessEmpty(String attribute, StringJoiner value) throws IOException {
    if (value.length() > 0) {
      out.attribute(attribute, value);
    }
  }

  /** Writes a column's flag, and returns the type that stock XML implies for it. */
  private ElementType declare(Attribute column) throws IOException {
    out.attribute(XmlBuffer.flag(column.semantic()), true);
    if (column.semantic() == Semantic.TANGENT && column.type().components() == 4) {
      out.attribute("tangent_dimensions", 4);
      return ElementType.FLOAT4;
    }
    return XmlBuffer.isColour(column.semantic()) ? ElementType.UBYTE4_NORM : ElementType.FLOAT3;
  }

  private ElementType declareUvs(ElementType type, int index, XmlBuffer buffer) throws IOException {
    if (index == 0) {
      out.attribute("texture_coords", buffer.uvSetCount());
    }
    ElementType stock = Fractions.uvUnit(type) > 0 ? type : ElementType.floats(type.components());
    out.attribute("texture_coord_dimensions_" + index, ExtensionWords.of(stock));
    return stock;
  }

  private void vertex(XmlBuffer buffer, List<Hole> holes) throws IOException {
    numbers.element(out.start("vertex"), XmlOut.HOLE);
    if (!buffer.extra().isEmpty() && !out.isPlain()) {
      buffer.extra().forEach(column -> addHoles(holes, column, column.type().components(), 0));
      out.attribute("ogx:extra", spaced(holes.size()));
    }
    for (Attribute column : buffer.stock()) {
      Semantic semantic = column.semantic();
      int components = column.type().components();
      out.start(XmlBuffer.tag(semantic));
      if (XmlBuffer.isColour(semantic)) {
        addHoles(holes, column, components, Fractions.colourUnit(column.type()));
        out.attribute("value", spaced(components));
      } else {
        int written = 0;
        for (;
            written < components
                && !(out.isPlain() && XmlBuffer.component(semantic, written).startsWith("ogx:"));
            written++) {
          out.attribute(XmlBuffer.component(semantic, written), XmlOut.HOLE);
        }
        addHoles(
            holes,
            column,
            written,
            semantic == Semantic.TEXCOORD ? Fractions.uvUnit(column.type()) : 0);
      }
      out.end();
    }
    out.end();
  }

  private static String spaced(int holes) {
    return String.join(" ", Collections.nCopies(holes, XmlOut.HOLE));
  }

  private static void addHoles(List<Hole> holes, Attribute column, int count, int unit) {
    ElementType type = column.type();
    boolean wide = !type.isFloat() && type.size() / type.components() >= Integer.BYTES;
    for (int component = 0; component < count; component++) {
      holes.add(
          new Hole(
              column,
              component,
              unit > 0 ? Spelling.FRACTION : wide ? Spelling.DOUBLE : Spelling.FLOAT,
              unit));
    }
  }

  private void vertices(byte[][] pattern, Hole[] holes) throws IOException {
    Rows.write(out, vertexCount, (to, vertex) -> row(to, pattern, holes, vertex));
  }

  private void row(XmlOut out, byte[][] pattern, Hole[] holes, int vertex) throws IOException {
    int piece = numbers.startRow(out, pattern, vertex);
    for (Hole hole : holes) {
      out.put(pattern[piece++]);
      if (hole.spelling() == Spelling.FLOAT) {
        out.put(hole.column().get(vertex, hole.component()));
      } else if (hole.spelling() == Spelling.DOUBLE) {
        out.ascii(Floats.format(hole.column().getDouble(vertex, hole.component())));
      } else {
        double value = hole.column().getDouble(vertex, hole.component());
        int level =
            (int) Math.round(hole.column().type().isNormalised() ? value * hole.unit() : value)
                & hole.unit();
        out.put(Fractions.spell(level, hole.unit()));
      }
    }
    out.put(pattern[piece]);
  }
}
