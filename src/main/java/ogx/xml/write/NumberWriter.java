package ogx.xml.write;

import java.io.IOException;

/** Writes the attributes of numbered XML, or leaves them out. */
enum NumberWriter {
  ON,
  OFF;

  /** Says how many numbers a kind of item, such as "vertex", has taken. */
  void next(XmlOut out, String item, int count) throws IOException {
    if (this == ON) {
      out.extension("next-" + item, Integer.toString(count), "the numbers");
    }
  }

  /** Gives the open element a number, or a {@link XmlOut#HOLE} for one. */
  void element(XmlOut out, Object number) throws IOException {
    if (this == ON) {
      out.attribute("ogx:number", number);
    }
  }

  /** Starts a row whose pattern has the number first, and returns the index of its next piece. */
  int startRow(XmlOut out, byte[][] pattern, int number) throws IOException {
    if (this == OFF) {
      return 0;
    }
    out.put(pattern[0]).put(number);
    return 1;
  }
}
