package ogx.xml;

import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How XML is read and written. */
public final class XmlOptions {
  private static final XmlOptions DEFAULTS = new XmlOptions(false, null);

  private final boolean plain;
  private final @Nullable Charset encoding;

  private XmlOptions(boolean plain, @Nullable Charset encoding) {
    this.plain = plain;
    this.encoding = encoding;
  }

  /** Returns the options that lose nothing, with names in UTF-8. */
  public static XmlOptions defaults() {
    return DEFAULTS;
  }

  /** Returns whether XML is written without extensions, with a warning for each thing lost. */
  public boolean plain() {
    return plain;
  }

  /** Returns a copy with another {@link #plain()}. */
  public XmlOptions withPlain(boolean plain) {
    return new XmlOptions(plain, encoding);
  }

  /**
   * Returns the charset of the names in a binary file, and so of the XML. Without one, it is UTF-8
   * or what the XML declares.
   */
  public Optional<Charset> encoding() {
    return Optional.ofNullable(encoding);
  }

  /** Returns a copy with another {@link #encoding()}, or with none for null. */
  public XmlOptions withEncoding(@Nullable Charset encoding) {
    return new XmlOptions(plain, encoding);
  }
}
