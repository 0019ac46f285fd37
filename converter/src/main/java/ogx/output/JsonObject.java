package ogx.output;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.io.Floats;
import ogx.io.Names;
import org.jspecify.annotations.Nullable;

/**
 * A JSON object under construction, of strings, numbers, booleans, lists, arrays of floats, objects
 * and nulls. Its fields keep their order.
 */
public final class JsonObject {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
  private final Map<String, List<Object>> arrays = new HashMap<>();

  public JsonObject put(String name, @Nullable Object value) {
    fields.put(name, value);
    return this;
  }

  /** Appends to an array, which only exists once it has an item, and returns the item's index. */
  public int append(String name, Object item) {
    List<Object> array = arrays.computeIfAbsent(name, unused -> new ArrayList<>());
    fields.put(name, array);
    array.add(item);
    return array.size() - 1;
  }

  /** Returns a field that is an object, and makes it if need be. */
  public JsonObject object(String name) {
    return (JsonObject) fields.computeIfAbsent(name, unused -> new JsonObject());
  }

  public boolean has(String name) {
    return fields.containsKey(name);
  }

  /** Returns it with a line end. */
  public String line() {
    return this + "\n";
  }

  /**
   * Returns it on one line. NaN and infinity become null, and a byte that is not UTF-8 {@code
   * \xE9}.
   */
  @Override
  public String toString() {
    var text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(this, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(@Nullable Object value, JsonGenerator out) throws IOException {
    if (value instanceof JsonObject object) {
      out.writeStartObject();
      for (Map.Entry<String, @Nullable Object> field : object.fields.entrySet()) {
        out.writeFieldName(field.getKey());
        write(field.getValue(), out);
      }
      out.writeEndObject();
    } else if (value instanceof List<?> list) {
      out.writeStartArray();
      for (Object item : list) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof float[] floats) {
      write(IntStream.range(0, floats.length).mapToObj(i -> floats[i]).toList(), out);
    } else if (value instanceof Float number) {
      out.writeRawValue(Float.isFinite(number) ? Floats.format(number) : "null");
    } else if (value == null || value instanceof Number || value instanceof Boolean) {
      out.writeRawValue(String.valueOf(value));
    } else {
      String text = value.toString();
      out.writeString(text.codePoints().anyMatch(Names::isRawByte) ? Names.printable(text) : text);
    }
  }
}
