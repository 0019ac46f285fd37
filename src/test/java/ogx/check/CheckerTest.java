package ogx.check;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.material.Scripts;
import ogx.material.Target;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import ogx.xml.MeshXml;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckerTest {
  @Test
  void modelsAreCheckedAgainstAFolder(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("a.material"), Scripts.material("Panel", "normalise_normals on"));
    Path skeleton = Files.createFile(folder.resolve("not-here.skeleton"));
    var diagnostics = new Diagnostics();
    Path file = Path.of("testdata/cases/missing-skeleton.mesh.xml");
    Mesh mesh = MeshXml.read(file, diagnostics).orElseThrow();
    Checker checker = Checker.of(List.of(folder)).withTarget(Target.OGRE_14);

    checker.checkScripts(diagnostics);
    checker.check(mesh, Skeleton.of(List.of()), file, diagnostics);

    assertEquals(Optional.of(skeleton), checker.findSkeleton(mesh, file));
    assertEquals(
        List.of("unsupported-by-target", "bone-out-of-range"),
        diagnostics.all().stream().map(Diagnostic::code).toList(),
        diagnostics.toString());
  }
}
