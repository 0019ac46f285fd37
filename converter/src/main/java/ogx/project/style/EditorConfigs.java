package ogx.project.style;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.LayoutStyle;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.io.Refusal;
import org.ec4j.core.Cache;
import org.ec4j.core.EditorConfigLoader;
import org.ec4j.core.PropertyTypeRegistry;
import org.ec4j.core.Resource;
import org.ec4j.core.ResourcePropertiesService;
import org.ec4j.core.model.EditorConfig;
import org.ec4j.core.model.Property;
import org.ec4j.core.model.Version;
import org.ec4j.core.parser.EditorConfigModelHandler;
import org.ec4j.core.parser.ErrorHandler;
import org.ec4j.core.parser.ParseException;

/**
 * Finds the layout that the {@code .editorconfig} files above a file ask for. It is thread-safe.
 */
public final class EditorConfigs {
  private static final Map<String, String> LINE_ENDS =
      Map.of("lf", "\n", "crlf", "\r\n", "cr", "\r");

  private final ResourcePropertiesService service =
      ResourcePropertiesService.builder()
          .cache(Cache.Caches.permanent())
          .loader(new TextLoader())
          .build();

  /** ec4j takes a byte order mark as part of the first line, and only a line feed as its end. */
  private static final class TextLoader extends EditorConfigLoader {
    TextLoader() {
      super(
          new EditorConfigModelHandler(PropertyTypeRegistry.default_(), Version.CURRENT),
          ErrorHandler.THROW_SYNTAX_ERRORS_IGNORE_OTHERS);
    }

    @Override
    public EditorConfig load(Resource file) throws IOException {
      String text = Names.decode(Files.readAllBytes(Path.of(file.getPath().toString())));
      return super.load(
          Resource.Resources.ofString(
              ".editorconfig", text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n")));
    }
  }

  public synchronized LayoutStyle styleOf(Path file) throws IOException {
    Map<String, Property> settings;
    try {
      settings =
          service
              .queryProperties(Resource.Resources.ofPath(Nearness.absolute(file), UTF_8))
              .getProperties();
    } catch (ParseException e) {
      throw new Refusal(
          CheckCode.BAD_CONFIGURATION,
          Place.of(file.toString()),
          "its .editorconfig cannot be read: " + e.getMessage());
    }
    for (String name : List.of("indent_style", "indent_size", "tab_width", "end_of_line")) {
      Property setting = settings.get(name);
      if (setting != null && !setting.isValid()) {
        throw new Refusal(
            CheckCode.BAD_CONFIGURATION,
            Place.of(file.toString()),
            "its .editorconfig sets `"
                + name
                + "` to `"
                + setting.getSourceValue()
                + "`, which means nothing",
            "write a plain value without quotes, such as tab, space, 4 or lf");
      }
    }
    Optional<String> indent =
        value(settings, "indent_style").equals("tab")
            ? Optional.of("\t")
            : spaces(value(settings, "indent_size")).or(() -> spaces(value(settings, "tab_width")));
    return new LayoutStyle(
        indent,
        Optional.ofNullable(LINE_ENDS.get(value(settings, "end_of_line"))),
        !value(settings, "insert_final_newline").equals("false"));
  }

  private static Optional<String> spaces(String count) {
    return Optional.of(count)
        .filter(digits -> digits.matches("\\d{1,2}"))
        .map(digits -> " ".repeat(Integer.parseInt(digits)));
  }

  private static String value(Map<String, Property> settings, String name) {
    Property setting = settings.get(name);
    return setting == null ? "" : String.valueOf(setting.getSourceValue()).toLowerCase(Locale.ROOT);
  }
}
