package ogx.review;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.resource.Resources;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewTest {
  @TempDir Path folder;

  @Test
  void aRenamedMaterialIsOneChangeAndBreaksTheMeshThatStillUsesIt() throws IOException {
    try (Snapshot before = crateWithAScriptOf("Crate");
        Snapshot after = crateWithAScriptOf("Box")) {
      Review review = Review.of(before, after);

      assertEquals(List.of("a.material"), review.files().stream().map(FileChange::path).toList());
      assertEquals(1, review.diff().changes().size());
      assertEquals(
          List.of("undefined-material"),
          review.broken().stream().map(found -> found.code().toString()).toList());
    }
  }

  private Snapshot crateWithAScriptOf(String material) throws IOException {
    Path side = Files.createDirectory(folder.resolve(material));
    Files.copy(Path.of("testdata/crate.mesh.xml"), side.resolve("crate.mesh.xml"));
    Files.writeString(
        side.resolve("a.material"),
        "material " + material + "\n{\n  technique { pass {\n    diffuse 1 0 0\n  } }\n}\n");
    return Snapshot.of(Resources.open(List.of(side), new Diagnostics()));
  }
}
