package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import org.junit.jupiter.api.Test;

class FailuresTest {
  @Test
  void aFullHeapSaysHowToRaiseItAndAFaultHowToReportIt() {
    var diagnostics = new Diagnostics();
    var failures = new Failures(Console.system(), false);

    failures.guard(
        "a",
        diagnostics,
        () -> {
          throw new OutOfMemoryError();
        });
    failures.guard("b", diagnostics, () -> List.of().get(0));

    assertEquals(
        List.of("out-of-memory", "internal-error"),
        diagnostics.all().stream().map(Diagnostic::code).toList());
    assertTrue(diagnostics.all().get(0).hint().contains("OGX_OPTS=-Xmx"));
  }
}
