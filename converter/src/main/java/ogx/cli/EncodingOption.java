package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Objects;
import ogx.io.Names;
import ogx.xml.XmlOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --encoding} option, for the commands that read names. */
final class EncodingOption {
  @Option(
      names = "--encoding",
      paramLabel = "CHARSET",
      description = "The charset of names and text that are not UTF-8, such as GBK or ISO-8859-1.")
  @Nullable Charset given;

  XmlOptions xml() {
    return XmlOptions.defaults().withEncoding(given);
  }

  /** Returns a typed name as files hold it, which is in this charset. */
  String stored(String name) {
    return Names.decode(Names.encode(name, orUtf8()));
  }

  Charset orUtf8() {
    return Objects.requireNonNullElse(given, UTF_8);
  }
}
