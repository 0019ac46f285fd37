package ogx.xml.markup;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import ogx.io.LayoutStyle;
import org.junit.jupiter.api.Test;

class MarkupTest {
  private static final String MESSY =
      "<?xml version='1.0'?><!DOCTYPE mesh [ <!-- it's --> <!ENTITY a '>'> ]>\n<mesh  a = '1.50'\n b='say \"é\" &amp; >' ><!-- <x> -->\n\n\n\t<s></s>\n\n\n<t><u x=\"1e-005\" /></t><v> kept </v></mesh>";
  private static final String TIDY =
      """
      <?xml version='1.0'?>
      <!DOCTYPE mesh [ <!-- it's --> <!ENTITY a '>'> ]>
      <mesh a="1.50" b='say "é" &amp; >'> <!-- <x> -->

        <s/>

        <t>
          <u x="1e-005"/>
        </t>
        <v> kept </v>
      </mesh>
      """;

  private static String format(String xml, Charset charset) throws IOException {
    var out = new ByteArrayOutputStream();
    XmlLayout.format(
        () -> new ByteArrayInputStream(xml.getBytes(charset)), LayoutStyle.DEFAULT, out);
    return out.toString(charset);
  }

  @Test
  void layoutIsTheSameWhereverABlockEnds() throws IOException {
    for (int shift = 0; shift <= MESSY.length() + 8; shift++) {
      String comment = "<!--" + "x".repeat(XmlLayout.BLOCK - shift) + "-->\n";
      assertEquals(comment + TIDY, format(comment + MESSY, shift % 2 == 0 ? UTF_8 : UTF_16LE));
    }
    String longer = "<!--" + "\uD83D\uDE00<".repeat(2 * XmlLayout.BLOCK) + "-->\n";
    assertEquals(longer + TIDY, format(longer + MESSY, UTF_16BE));
  }

  @Test
  void layoutKeepsCharsetLineEndsCommentsAndSpellings() throws IOException {
    assertEquals(TIDY, format(MESSY, ISO_8859_1));
    assertEquals(TIDY, format(TIDY, UTF_8));
    for (Charset charset : List.of(UTF_8, UTF_16LE, UTF_16BE)) {
      assertEquals(
          "\uFEFF" + TIDY.replace("\n", "\r\n"),
          format("\uFEFF" + MESSY.replace("\n", "\r\n"), charset));
    }
  }

  @Test
  void aPatchChangesOneValueInTheFilesOwnCharset() {
    String xml = "<a><!-- <s m='0'/> --><s m='1'/><ss m='x'/><s  xm='2' m = '2' ></s></a>";
    String latin = "<?xml version='1.0' encoding='ISO-8859-1'?>";

    assertEquals(
        xml.replace("m = '2'", "m = 'é&#39;'"),
        new String(XmlPatch.set(xml.getBytes(UTF_8), "s", "m", Map.of(1, "é'")), UTF_8));
    assertEquals(
        latin + xml.replace("'1'", "'é'"),
        new String(
            XmlPatch.set((latin + xml).getBytes(UTF_8), "s", "m", Map.of(0, "\uDCE9")),
            ISO_8859_1));
  }
}
