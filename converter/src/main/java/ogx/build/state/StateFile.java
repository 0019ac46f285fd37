package ogx.build.state;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;
import ogx.diagnostic.Diagnostics;
import ogx.resource.ChangeSet;

/**
 * A file of rows, whose fields are parted by tabs. The first row is the format's name and version,
 * and the last is {@code end} and a checksum of all before it, since a file that has lost a row
 * would hide a change or call a wanted file stale. In a field, {@code %} and four hex digits stand
 * for a character.
 */
final class StateFile {
  private static final long MOST_BYTES = 1L << 30;
  private static final int END_BYTES = "end\t01234567\n".length();

  private final StringBuilder text;

  StateFile(String header) {
    text = new StringBuilder(header).append('\n');
  }

  /** Returns the rows, or nothing if the file is missing, damaged or in another format. */
  static Optional<List<String[]>> read(Path file, String header) throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
      return Optional.empty();
    }
    byte[] bytes = Files.readAllBytes(file);
    String text = new String(bytes, UTF_8);
    if (!text.startsWith(header + "\n")
        || !text.endsWith("\n" + endOf(bytes, Math.max(0, bytes.length - END_BYTES)))) {
      return Optional.empty();
    }
    var rows = new ArrayList<String[]>();
    for (int start = header.length() + 1; start < text.length() - END_BYTES; ) {
      int end = text.indexOf('\n', start);
      String line = text.substring(start, end);
      String[] fields = line.split("\t", -1);
      try {
        if (line.indexOf('%') >= 0) {
          Arrays.setAll(fields, index -> unescape(fields[index]));
        }
      } catch (IllegalArgumentException | IndexOutOfBoundsException damaged) {
        return Optional.empty();
      }
      rows.add(fields);
      start = end + 1;
    }
    return Optional.of(rows);
  }

  void add(String... fields) {
    for (String field : fields) {
      text.append(isPlain(field) ? field : escape(field)).append('\t');
    }
    text.setCharAt(text.length() - 1, '\n');
  }

  void write(Path file) throws IOException {
    byte[] rows = text.toString().getBytes(UTF_8);
    new ChangeSet()
        .write(
            file,
            out -> {
              out.write(rows);
              out.write(endOf(rows, rows.length).getBytes(UTF_8));
            })
        .commit(new Diagnostics());
  }

  private static String endOf(byte[] rows, int length) {
    var sum = new CRC32();
    sum.update(rows, 0, length);
    return "end\t" + HexFormat.of().toHexDigits((int) sum.getValue()) + "\n";
  }

  private static boolean isPlain(String field) {
    for (int at = 0; at < field.length(); at++) {
      if (needsEscape(field.charAt(at))) {
        return false;
      }
    }
    return true;
  }

  /** A lone surrogate is a byte of a name that is no UTF-8. */
  private static boolean needsEscape(char c) {
    return c < ' ' || c == '%' || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
  }

  private static String escape(String field) {
    var out = new StringBuilder();
    for (int at = 0; at < field.length(); at++) {
      char c = field.charAt(at);
      out.append(needsEscape(c) ? "%" + HexFormat.of().toHexDigits(c) : c);
    }
    return out.toString();
  }

  private static String unescape(String field) {
    var out = new StringBuilder();
    int at = 0;
    for (int mark = field.indexOf('%'); mark >= 0; mark = field.indexOf('%', at)) {
      out.append(field, at, mark).append((char) HexFormat.fromHexDigits(field, mark + 1, mark + 5));
      at = mark + 5;
    }
    return out.append(field, at, field.length()).toString();
  }
}
