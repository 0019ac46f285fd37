package ogx.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import ogx.diagnostic.Diagnostic;

/**
 * Holds Ogre's names, which are bytes in no declared charset, in strings without loss.
 *
 * <p>UTF-8 is decoded. Any other byte {@code b} becomes the lone surrogate {@code U+DC00 + b}, as
 * in Python's PEP 383, and turns back into that byte on encoding.
 */
public final class Names {
  private static final int RAW_BYTES = 0xDC00;

  private Names() {}

  public static String decode(byte[] bytes) {
    return decode(bytes, UTF_8);
  }

  /** Decodes what the charset can, and keeps every other byte raw. */
  public static String decode(byte[] bytes, Charset charset) {
    CharsetDecoder decoder = charset.newDecoder();
    ByteBuffer in = ByteBuffer.wrap(bytes);
    CharBuffer out = CharBuffer.allocate(bytes.length * (int) Math.ceil(decoder.maxCharsPerByte()));
    for (CoderResult result = decoder.decode(in, out, true);
        result.isError();
        result = decoder.decode(in, out, true)) {
      for (int i = 0; i < result.length(); i++) {
        out.put(rawByte(in.get() & 0xFF));
      }
    }
    decoder.flush(out);
    return out.flip().toString();
  }

  public static byte[] encode(String text) {
    return encode(text, UTF_8);
  }

  /** The inverse of {@link #decode(byte[], Charset)}. */
  public static byte[] encode(String text, Charset charset) {
    var bytes = new ByteArrayOutputStream(text.length());
    int start = 0;
    for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
      if (isRawByte(text.codePointAt(at))) {
        bytes.writeBytes(text.substring(start, at).getBytes(charset));
        bytes.write(text.charAt(at));
        start = at + 1;
      }
    }
    bytes.writeBytes(text.substring(start).getBytes(charset));
    return bytes.toByteArray();
  }

  public static char rawByte(int value) {
    return (char) (RAW_BYTES + value);
  }

  public static boolean isRawByte(int codePoint) {
    return (codePoint & ~0xFF) == RAW_BYTES;
  }

  /** Spells raw bytes and control characters as {@code \xE9}, so a name cannot steer a terminal. */
  public static String printable(String text) {
    return Diagnostic.printable(text);
  }
}
