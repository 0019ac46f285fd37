package ogx.xml.dialect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;

/**
 * The attributes of one {@code vertexbuffer} element.
 *
 * @param stock those that Ogre's XML has a child for, in the order that it fixes
 * @param extra those that only an extension can hold, such as stored blend weights
 */
public record XmlBuffer(List<Attribute> stock, List<Attribute> extra) {
  public static final int MAX_UV_SETS = 8;

  /** Ogre's order. */
  public static final List<Semantic> ORDER =
      List.of(
          Semantic.POSITION,
          Semantic.NORMAL,
          Semantic.TANGENT,
          Semantic.BINORMAL,
          Semantic.DIFFUSE,
          Semantic.SPECULAR,
          Semantic.TEXCOORD);

  /** Spreads a geometry over buffers that stock Ogre can read, keeping its own where possible. */
  public static List<XmlBuffer> of(Geometry geometry) {
    var buffers = new ArrayList<XmlBuffer>();
    var homes = new IdentityHashMap<Attribute, Integer>();
    for (List<Attribute> columns : geometry.buffers()) {
      columns.forEach(column -> homes.put(column, buffers.size()));
      buffers.add(new XmlBuffer(new ArrayList<>(), new ArrayList<>()));
    }
    var sorted = new ArrayList<>(geometry.attributes());
    sorted.sort(
        Comparator.comparingInt((Attribute column) -> ORDER.indexOf(column.semantic()))
            .thenComparingInt(Attribute::set));
    var extra = new ArrayList<Attribute>();
    Semantic previous = null;
    int uvBuffer = 0;
    for (Attribute column : sorted) {
      int home = homes.getOrDefault(column, 0);
      if (column.semantic() == Semantic.TEXCOORD) {
        // XML numbers UV sets in document order, so one never goes to an earlier buffer.
        uvBuffer = Math.max(uvBuffer, home);
        XmlBuffer buffer = buffers.get(uvBuffer);
        (buffer.uvSetCount() < MAX_UV_SETS ? buffer.stock : extra).add(column);
      } else if (column.semantic() != previous
          && ORDER.contains(column.semantic())
          && (!isColour(column.semantic()) || column.type().components() >= 3)) {
        buffers.get(home).stock.add(column);
      } else {
        extra.add(column);
      }
      previous = column.semantic();
    }
    if (buffers.stream().anyMatch(buffer -> !buffer.stock.isEmpty())) {
      buffers.removeIf(buffer -> buffer.stock.isEmpty());
    } else if (!buffers.isEmpty()) {
      buffers.subList(1, buffers.size()).clear();
    }
    extra.forEach(column -> buffers.get(buffers.size() - 1).extra.add(column));
    return buffers;
  }

  /** Returns the geometry that the buffers make when no extension gives a layout. */
  public static Geometry toGeometry(List<XmlBuffer> buffers) {
    return Geometry.ofBuffers(buffers.stream().map(XmlBuffer::all).toList());
  }

  public List<Attribute> all() {
    var all = new ArrayList<>(stock);
    all.addAll(extra);
    return all;
  }

  public int uvSetCount() {
    return (int) stock.stream().filter(column -> column.semantic() == Semantic.TEXCOORD).count();
  }

  public static boolean isColour(Semantic semantic) {
    return semantic == Semantic.DIFFUSE || semantic == Semantic.SPECULAR;
  }

  /** Returns the child of {@code vertex} that holds a semantic. */
  public static String tag(Semantic semantic) {
    return (isColour(semantic) ? "colour_" : "") + ExtensionWords.of(semantic);
  }

  /** Returns the flag of {@code vertexbuffer} that announces a semantic other than UVs. */
  public static String flag(Semantic semantic) {
    return isColour(semantic)
        ? "colours_" + ExtensionWords.of(semantic)
        : ExtensionWords.of(semantic) + "s";
  }

  /** Returns the attribute that holds a component of a vector or texture coordinate. */
  public static String component(Semantic semantic, int component) {
    if (semantic == Semantic.TEXCOORD) {
      return String.valueOf("uvwx".charAt(component));
    }
    return (component == 3 && semantic != Semantic.TANGENT ? "ogx:" : "")
        + "xyzw".charAt(component);
  }
}
