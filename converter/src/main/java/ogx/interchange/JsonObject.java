package ogx.interchange;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.io.Floats;
import ogx.io.Names;

/** A JSON object under construction. Its members keep their order. */
final class JsonObject {
  private final Map<String, Object> members = new LinkedHashMap<>();
  private final Map<String, List<Object>> arrays = new LinkedHashMap<>();

  /** Sets a string, boolean, integer, float, array of floats, list or object. */
  JsonObject put(String name, Object value) {
    members.put(name, value);
    return this;
  }

  /** Appends to an array, which only exists once it has an item, and returns the item's index. */
  int append(String name, Object item) {
    List<Object> array = arrays.computeIfAbsent(name, unused -> new ArrayList<>());
    members.put(name, array);
    array.add(item);
    return array.size() - 1;
  }

  /** Returns a member that is an object, and makes it if need be. */
  JsonObject object(String name) {
    return (JsonObject) members.computeIfAbsent(name, unused -> new JsonObject());
  }

  boolean has(String name) {
    return members.containsKey(name);
  }

  void write(JsonGenerator out) throws IOException {
    out.writeStartObject();
    for (Map.Entry<String, Object> member : members.entrySet()) {
      out.writeFieldName(member.getKey());
      write(member.getValue(), out);
    }
    out.writeEndObject();
  }

  private static void write(Object value, JsonGenerator out) throws IOException {
    if (value instanceof JsonObject object) {
      object.write(out);
    } else if (value instanceof List<?> list) {
      out.writeStartArray();
      for (Object item : list) {
        write(item, out);
      }
      out.writeEndArray();
    } else if (value instanceof float[] floats) {
      write(IntStream.range(0, floats.length).mapToObj(i -> floats[i]).toList(), out);
    } else if (value instanceof Float number) {
      out.writeNumber(Floats.format(number));
    } else if (value instanceof String text) {
      // JSON is Unicode, so bytes of another charset are spelled out.
      out.writeString(Names.printable(text));
    } else {
      out.writeRawValue(value.toString());
    }
  }
}
