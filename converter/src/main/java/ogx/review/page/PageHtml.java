package ogx.review.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.output.json.Json;

/** Puts the template, its style, its modules, three.js and the data into one file. */
final class PageHtml {
  private static final String THREE = "/META-INF/resources/webjars/three/0.181.1/";
  private static final String DATA = "\"data goes here\"";
  private static final Pattern IMPORT = Pattern.compile("from \"ogx/([a-z]+)\";");

  private PageHtml() {}

  static byte[] of(ObjectNode data) throws IOException {
    String three =
        resource(THREE + "build/three.module.min.js").replace("./three.core.min.js", "three-core");
    ObjectNode imports =
        Json.object()
            .put("three-core", url(resource(THREE + "build/three.core.min.js")))
            .put("three", url(three));
    addWithImports("main", imports);
    var style = new StringBuilder();
    for (String sheet : List.of("page", "list", "controls", "stage", "phone")) {
      style.append(resource(sheet + ".css"));
    }
    String page =
        resource("page.html")
            .replace("/*style*/", style)
            .replace("<!--licence-->", "<!-- three.js\n" + resource(THREE + "LICENSE") + "-->")
            .replace("\"imports go here\"", Json.print(imports));
    // The data may be huge, so it is joined as bytes.
    int hole = page.indexOf(DATA);
    byte[] before = page.substring(0, hole).getBytes(UTF_8);
    byte[] after = page.substring(hole + DATA.length()).getBytes(UTF_8);
    // With no `<` in it, the data cannot end its element, whatever the names are.
    byte[] json = Json.print(data).replace("<", "\\u003c").getBytes(UTF_8);
    return ByteBuffer.allocate(before.length + json.length + after.length)
        .put(before)
        .put(json)
        .put(after)
        .array();
  }

  private static void addWithImports(String module, ObjectNode imports) throws IOException {
    if (!imports.has("ogx/" + module)) {
      String source = resource(module + ".js");
      // The comment gives the module its name in the browser's console.
      imports.put("ogx/" + module, url(source + "//# sourceURL=" + module + ".js"));
      for (Matcher next = IMPORT.matcher(source); next.find(); ) {
        addWithImports(next.group(1), imports);
      }
    }
  }

  private static String url(String source) {
    return "data:text/javascript;base64,"
        + Base64.getEncoder().encodeToString(source.getBytes(UTF_8));
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = PageHtml.class.getResourceAsStream(name)) {
      if (in == null) {
        throw new FileNotFoundException(name + " is not on the class path");
      }
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
