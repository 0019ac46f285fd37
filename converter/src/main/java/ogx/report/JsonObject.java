package ogx.report;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ogx.io.Floats;
import ogx.io.Names;
import org.jspecify.annotations.Nullable;

/** A JSON object whose values are strings, numbers, booleans, lists, objects or null. */
public final class JsonObject {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

  public JsonObject put(String name, @Nullable Object value) {
    fields.put(name, value);
    return this;
  }

  /**
   * Returns it on one line. NaN and infinity become null, and a byte that is not UTF-8 {@code
   * \xE9}.
   */
  public String line() {
    var text = new StringWriter();
    try (JsonGenerator out = FACTORY.createGenerator(text)) {
      write(this, out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text + "\n";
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
