package ogx.diagnostic;

import static org.junit.jupiter.api.Assertions.assertEquals;

import ogx.diagnostic.code.FileCode;
import org.junit.jupiter.api.Test;

class DiagnosticsTest {
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void repeatsFoldIntoACount() {
    for (int line = 1; line <= 1000; line++) {
      diagnostics.error(FileCode.MALFORMED, Place.of("a").atLine(line, 1), "fault " + line);
      diagnostics.warning(FileCode.TRUNCATED, Place.of("a").atLine(line, 1), "the same");
    }

    assertEquals(21, diagnostics.all().size());
    assertEquals(2000, diagnostics.all().stream().mapToLong(Diagnostic::count).sum());
    assertEquals(
        "a:1:1: warning: the same (and 999 more like it) [truncated]",
        diagnostics.all().get(1).toString());
  }

  @Test
  void aNameCannotSteerTheTerminal() {
    diagnostics.error(FileCode.MALFORMED, Place.of("a").atByte(7), "name \u001b[2J\n", "mend it");

    assertEquals(
        "a: byte 7: error: name \\x1B[2J\\x0A [malformed]\n  hint: mend it",
        diagnostics.toString());
  }
}
