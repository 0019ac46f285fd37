package ogx.material.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.resource.Resource;

/** A script, as far as it could be resolved, and what was found on the way. */
public record LoadedScript(Resource file, Resolution resolution, Diagnostics findings) {
  public Path path() {
    return file.path();
  }

  /**
   * Reads a script. One that cannot be read comes back empty, with the reason among its findings.
   */
  public static LoadedScript read(Resource file, ScriptFiles files, Severity skipped) {
    var findings = Diagnostics.unfolded();
    try {
      return new LoadedScript(
          file,
          Resolver.resolve(files.read(file), files.importer(file), skipped, findings),
          findings);
    } catch (Refusal refusal) {
      refusal.reportTo(findings);
    } catch (IOException e) {
      findings.error(
          FileCode.CANNOT_READ,
          Place.of(file.toString()),
          "cannot read it or a script that it imports ("
              + e.getClass().getSimpleName()
              + ": "
              + e.getMessage()
              + ")");
    }
    var nothing = new SyntaxTree(new SourceText(file.toString(), ""), List.of(), List.of());
    return new LoadedScript(
        file, new Resolution(nothing, List.of(), List.of(), Map.of()), findings);
  }
}
