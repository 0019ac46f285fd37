package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import ogx.io.Names;

/** How a mesh or skeleton was stored, and the charset in which its names are shown. */
public record Storage(boolean xml, Object version, ByteOrder byteOrder, Charset charset) {
  String text() {
    return xml ? "XML" : "binary " + version + ", " + endian() + "-endian";
  }

  void addTo(ObjectNode json) {
    json.put("format", xml ? "xml" : "binary")
        .put("version", xml ? null : version.toString())
        .put("endian", xml ? null : endian());
  }

  String name(String stored) {
    return Names.decode(Names.encode(stored), charset);
  }

  private String endian() {
    return byteOrder.equals(ByteOrder.BIG_ENDIAN) ? "big" : "little";
  }
}
