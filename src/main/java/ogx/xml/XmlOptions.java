package ogx.xml;

import java.nio.charset.Charset;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How XML is read and written. */
public final class XmlOptions {
  private static final XmlOptions DEFAULTS = new XmlOptions(false, false, null);

  private final boolean plain;
  private final boolean numbered;
  private final @Nullable Charset encoding;

  private XmlOptions(boolean plain, boolean numbered, @Nullable Charset encoding) {
    this.plain = plain;
    this.numbered = numbered;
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
    return new XmlOptions(plain, numbered, encoding);
  }

  /**
   * Returns whether each submesh, vertex and pose is written with its number, so that references
   * follow it when the XML is edited. {@link #plain()} XML has no numbers, and reading needs no
   * option.
   */
  public boolean numbered() {
    return numbered;
  }

  /** Returns a copy with another {@link #numbered()}. */
  public XmlOptions withNumbered(boolean numbered) {
    return new XmlOptions(plain, numbered, encoding);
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
    return new XmlOptions(plain, numbered, encoding);
  }
}
