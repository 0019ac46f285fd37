package ogx.diff.script;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diff.report.DiffFindings;
import ogx.diff.report.Finding;
import ogx.diff.report.NoiseLimits;
import ogx.diff.script.OutlineComparison.Edit;
import ogx.diff.subject.Subject;
import ogx.resource.Resource;
import ogx.scene.dotscene.SceneDocument;

/** Compares two dotScene files element by element. */
public final class SceneComparison {
  private SceneComparison() {}

  private static Optional<Outline> outline(Resource file, Charset charset, Diagnostics diagnostics)
      throws IOException {
    return SceneDocument.read(file, charset, diagnostics)
        .map(scene -> SceneOutline.of(scene.source()));
  }

  /** The result is empty if an error was reported. */
  public static Optional<List<Finding>> compare(
      Resource before, Resource after, Charset charset, NoiseLimits noise, Diagnostics diagnostics)
      throws IOException {
    Optional<Outline> old = outline(before, charset, diagnostics);
    Optional<Outline> now = outline(after, charset, diagnostics);
    if (old.isEmpty() || now.isEmpty()) {
      return Optional.empty();
    }
    var findings = new DiffFindings();
    var harmless = new ArrayList<Finding>();
    for (Edit edit :
        new OutlineComparison(noise, false).inside(Subject.whole(), old.get(), now.get()).edits()) {
      if (edit.property().equals("order") || edit.finding().kind() == Finding.Kind.STORAGE) {
        harmless.add(edit.finding().withKind(Finding.Kind.STORAGE));
      } else {
        findings.add(edit.finding());
      }
    }
    findings.foldRepeats();
    findings.addAlike(harmless, "element", "changed only in order or spelling");
    return Optional.of(findings.finish("", true));
  }
}
