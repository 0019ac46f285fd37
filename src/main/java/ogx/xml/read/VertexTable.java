package ogx.xml.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.code.MeshCode;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Semantic;
import ogx.mesh.rules.MeshRules;
import ogx.xml.dialect.ExtensionWords;
import ogx.xml.dialect.Fractions;
import ogx.xml.dialect.XmlBuffer;
import org.jspecify.annotations.Nullable;

/** The vertices of one buffer, whose attributes declare the columns. */
final class VertexTable extends RowTable {

  /** Ogre's and Ogre-Next's names of UV types that are not ours. */
  private static final Map<String, String> UV_SYNONYMS =
      Map.of(
          "1",
          "float1",
          "2",
          "float2",
          "3",
          "float3",
          "4",
          "float4",
          "short2_snorm",
          "short2_norm",
          "short4_snorm",
          "short4_norm");

  /**
   * A column, whose components lie in consecutive slots.
   *
   * @param unit the integer that 1 stands for, where the type does not say so itself
   */
  private record Column(Attribute.Builder values, int firstSlot, int components, int unit) {}

  final RowPlaces places = new RowPlaces();
  final WrittenNumbers numbers = new WrittenNumbers();

  private final OutlineElement buffer;
  private final @Nullable String statedCount;
  private final Map<String, String> types;
  private final Map<String, String> sets;
  private final List<Column> declared = new ArrayList<>();
  private final Column[] columns;
  private final int stockCount;
  private final int uvSetCount;
  private final int valueFields;
  private final int numberSlot;
  private int extraSlot = IGNORED;

  /** UV sets are numbered on from those of the geometry's earlier buffers. */
  VertexTable(
      BoundDocument document, OutlineElement buffer, @Nullable String statedCount, int firstUvSet) {
    super(document);
    this.buffer = buffer;
    this.statedCount = statedCount;
    this.types = new HashMap<>();
    this.sets = new HashMap<>();
    pairs("ogx:types").forEach(pair -> types.put(pair.getKey(), pair.getValue()));
    pairs("ogx:sets").forEach(pair -> sets.put(pair.getKey(), pair.getValue()));
    declareFlagged();
    String uvSets = buffer.get("texture_coords");
    this.uvSetCount =
        uvSets == null
            ? 0
            : document.natural(buffer, "texture_coords", uvSets, XmlBuffer.MAX_UV_SETS);
    for (int i = 0; i < uvSetCount; i++) {
      String word = buffer.get("texture_coord_dimensions_" + i);
      declareUvs(
          i,
          firstUvSet + i,
          word == null
              ? ElementType.FLOAT2
              : type("texture_coord_dimensions_" + i, UV_SYNONYMS.getOrDefault(word.strip(), word))
                  .orElse(ElementType.FLOAT2));
    }
    this.stockCount = declared.size();
    declareExtra();
    this.columns = declared.toArray(new Column[0]);
    this.valueFields = fields().size();
    this.numberSlot = WrittenNumbers.slotIn(this);
  }

  /** Returns how many of a vertex's attributes hold its values. */
  int valueFields() {
    return valueFields;
  }

  int uvSetCount() {
    return uvSetCount;
  }

  private void declareFlagged() {
    String dimensions = buffer.get("tangent_dimensions");
    for (Semantic semantic :
        XmlBuffer.ORDER.subList(0, XmlBuffer.ORDER.indexOf(Semantic.TEXCOORD))) {
      if (!document.flag(buffer, XmlBuffer.flag(semantic), buffer.get(XmlBuffer.flag(semantic)))) {
        continue;
      }
      if (XmlBuffer.isColour(semantic)) {
        ElementType type = extendedType(semantic, 0, ElementType.UBYTE4_NORM, 3, 4);
        add(
            semantic,
            set(semantic, 0, 0),
            type,
            field(XmlBuffer.tag(semantic), "value", Need.ALWAYS, 3, kinds(type)),
            0);
      } else if (semantic == Semantic.TANGENT
          && dimensions != null
          && document.values().whole(dimensions, "tangent_dimensions", 3, 4, buffer.place) == 4) {
        declareComponents(
            semantic,
            XmlBuffer.tag(semantic),
            set(semantic, 0, 0),
            extendedType(semantic, 0, ElementType.FLOAT4, 4, 4),
            0);
      } else {
        ElementType type =
            extendedType(semantic, 0, ElementType.FLOAT3, 1, semantic == Semantic.TANGENT ? 3 : 4);
        declareComponents(semantic, XmlBuffer.tag(semantic), set(semantic, 0, 0), type, 0);
      }
    }
  }

  private void declareUvs(int index, int runningSet, ElementType stated) {
    String element = index == 0 ? "texcoord" : "texcoord#" + index;
    int set = set(Semantic.TEXCOORD, index, runningSet);
    if (ExtensionWords.of(stated).startsWith("colour")) {
      add(Semantic.TEXCOORD, set, stated, field(element, "u", Need.ALWAYS, 3, kinds(stated)), 0);
    } else {
      ElementType type =
          stated.isFloat()
              ? extendedType(
                  Semantic.TEXCOORD, index, stated, stated.components(), stated.components())
              : stated;
      declareComponents(Semantic.TEXCOORD, element, set, type, Fractions.uvUnit(stated));
    }
  }

  private void declareComponents(
      Semantic semantic, String element, int set, ElementType type, int unit) {
    int next = 0;
    for (int component = 0; component < type.components(); component++) {
      next =
          1
              + field(
                  element,
                  XmlBuffer.component(semantic, component),
                  Need.ALWAYS,
                  Kind.storedAs(unit > 0 ? ElementType.UBYTE4_NORM : type, component));
    }
    add(semantic, set, type, next - type.components(), unit);
  }

  private void declareExtra() {
    List<Map.Entry<String, String>> entries = pairs("ogx:extra");
    MeshRules.limitElements(entries.size(), buffer.place);
    int firstSlot = declared.stream().mapToInt(Column::components).sum();
    var numbers = new ArrayList<Kind>();
    for (Map.Entry<String, String> entry : entries) {
      String name = entry.getKey().replaceFirst("\\d{1,5}$", "");
      Semantic semantic =
          document
              .values()
              .choice(
                  name, "ogx:extra", List.of(Semantic.values()), ExtensionWords::of, buffer.place)
              .orElse(Semantic.BLEND_WEIGHTS);
      ElementType type = type("ogx:extra", entry.getValue()).orElse(ElementType.FLOAT1);
      add(
          semantic,
          document.natural(buffer, "ogx:extra", entry.getKey().substring(name.length()), 0xFFFF),
          type,
          firstSlot + numbers.size(),
          0);
      numbers.addAll(kinds(type));
    }
    if (!numbers.isEmpty()) {
      extraSlot = field("", "ogx:extra", Need.OPTIONAL, numbers.size(), numbers);
    }
  }

  private static List<Kind> kinds(ElementType type) {
    return IntStream.range(0, type.components())
        .mapToObj(component -> Kind.storedAs(type, component))
        .toList();
  }

  private void add(Semantic semantic, int set, ElementType type, int firstSlot, int unit) {
    declared.add(
        new Column(
            Attribute.builder(semantic, set, type, document.capacity(statedCount, type.size())),
            firstSlot,
            type.components(),
            unit));
  }

  /** Returns the type that the extension names, unless an edit has changed the column's size. */
  private ElementType extendedType(
      Semantic semantic, int index, ElementType stock, int fewest, int most) {
    String word = types.get(ExtensionWords.of(semantic, index));
    ElementType type = word == null ? stock : type("ogx:types", word).orElse(stock);
    if (type.components() >= fewest && type.components() <= most) {
      return type;
    }
    document
        .diagnostics()
        .note(
            MeshCode.STALE_EXTENSION,
            buffer.place,
            ExtensionWords.of(semantic, index)
                + " no longer fits the type "
                + word
                + ", and is stored as "
                + ExtensionWords.of(stock));
    return stock;
  }

  private Optional<ElementType> type(String attribute, String word) {
    return document
        .values()
        .choice(word, attribute, List.of(ElementType.values()), ExtensionWords::of, buffer.place);
  }

  private int set(Semantic semantic, int index, int running) {
    String number = sets.get(ExtensionWords.of(semantic, index));
    return number == null ? running : document.natural(buffer, "ogx:sets", number, 0xFFFF);
  }

  private List<Map.Entry<String, String>> pairs(String attribute) {
    var pairs = new ArrayList<Map.Entry<String, String>>();
    for (String word : AttributeValues.words(buffer.get(attribute))) {
      int colon = word.indexOf(':');
      if (colon < 0) {
        document
            .diagnostics()
            .error(
                MeshCode.BAD_VALUE,
                buffer.place,
                "`"
                    + attribute
                    + "` holds \""
                    + AttributeValues.shown(word)
                    + "\", which is not name:value");
      } else {
        pairs.add(Map.entry(word.substring(0, colon), word.substring(colon + 1)));
      }
    }
    return pairs;
  }

  @Override
  void take() {
    remember(places);
    numbers.add(has(numberSlot) ? integer(numberSlot) : WrittenNumbers.NONE);
    if (extraSlot != IGNORED && !has(extraSlot)) {
      document
          .diagnostics()
          .warning(
              MeshCode.MISSING_VALUE,
              place(),
              "<vertex> has no `ogx:extra`, so those values are 0");
    }
    int vertex = rowCount();
    for (Column column : columns) {
      for (int component = 0; component < column.components(); component++) {
        int slot = column.firstSlot() + component;
        // Only a colour's alpha may be left out.
        double value = has(slot) || !has(column.firstSlot()) ? value(slot) : 1;
        column
            .values()
            .set(
                vertex,
                component,
                column.unit() > 0 ? Fractions.uvValue(value, column.unit()) : value);
      }
    }
  }

  /** Returns the columns, with the given rows in that order, or else with all. */
  XmlBuffer build(int @Nullable [] rows) {
    List<Attribute> all =
        declared.stream()
            .map(column -> column.values().build(rowCount()))
            .map(column -> rows == null ? column : column.select(rows))
            .toList();
    return new XmlBuffer(all.subList(0, stockCount), all.subList(stockCount, all.size()));
  }
}
