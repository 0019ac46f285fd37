package ogx.material;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;

/** Scripts for tests, in which a semicolon stands for a line end. */
public final class Scripts {
  private Scripts() {}

  public static String lines(String script) {
    return script.replace("; ", "\n");
  }

  /** Returns a material of one pass with the given content. */
  public static String material(String header, String pass) {
    return lines("material " + header + " { technique { pass {; " + pass + "; } } }; ");
  }

  static MaterialScript resolve(
      String script, Map<String, String> others, Diagnostics diagnostics) {
    try {
      return MaterialScript.resolve(
          new ScriptText("a.material", lines(script)),
          name ->
              Optional.ofNullable(others.get(name)).map(text -> new ScriptText(name, lines(text))),
          diagnostics);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the last material of a script that must give no finding. */
  static Material last(String script) {
    var diagnostics = new Diagnostics();
    var materials = resolve(script, Map.of(), diagnostics).materials();
    assertEquals("", diagnostics.toString());
    return materials.get(materials.size() - 1);
  }

  static Pass firstPass(Material material) {
    return material.techniques().get(0).passes().get(0);
  }

  static Diagnostic onlyFinding(String script) {
    var diagnostics = new Diagnostics();
    resolve(script, Map.of(), diagnostics);
    assertEquals(1, diagnostics.all().size(), diagnostics.toString());
    return diagnostics.all().get(0);
  }
}
