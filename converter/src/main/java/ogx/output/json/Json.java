package ogx.output.json;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.util.JsonGeneratorDelegate;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import ogx.io.Floats;
import ogx.io.Names;

/** Prints Jackson's trees and beans with our floats and names, which are the same on any JDK. */
public final class Json {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .enable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
          .defaultPropertyInclusion(JsonInclude.Value.ALL_NON_NULL)
          .build();

  private Json() {}

  /** Returns an empty object, whose fields will keep their order. */
  public static ObjectNode object() {
    return JsonNodeFactory.instance.objectNode();
  }

  /**
   * Returns a value on one line, without a line end. A float that is not finite becomes null, and a
   * byte of a name that is not UTF-8 becomes {@code \xE9}.
   */
  public static String print(Object value) {
    var text = new StringWriter();
    try (JsonGenerator out = new Spelling(MAPPER.createGenerator(text))) {
      MAPPER.writeValue(out, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static final class Spelling extends JsonGeneratorDelegate {
    Spelling(JsonGenerator out) {
      super(out, /* delegateCopyMethods= */ false);
    }

    @Override
    public void writeNumber(float number) throws IOException {
      writeRawValue(Float.isFinite(number) ? Floats.format(number) : "null");
    }

    @Override
    public void writeString(String text) throws IOException {
      super.writeString(
          text.codePoints().anyMatch(Names::isRawByte) ? Names.printable(text) : text);
    }
  }
}
