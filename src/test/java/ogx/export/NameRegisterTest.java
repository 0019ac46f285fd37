package ogx.export;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.export.NameRegister.Claim;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NameRegisterTest {
  @TempDir Path folder;
  private final Diagnostics diagnostics = new Diagnostics();

  @Test
  void clashingNamesGetSuffixesAndEqualMaterialsBecomeOne() throws IOException {
    Exporter exporter = Exporter.of(ExportOptions.defaults());
    var names = new ArrayList<String>();
    List<String> wanted =
        List.of("Slab#1", "Slab#1", "Slab#1", "Old Wood", "Old_Wood", "BaseWhite", "Дуб木");
    List<Integer> reds = List.of(1, 2, 1, 3, 4, 5, 6);
    for (int index = 0; index < wanted.size(); index++) {
      Path scene = triangle("scene" + index, wanted.get(index), reds.get(index));
      names.add(materialOf(exporter.export(scene, diagnostics).orElseThrow()));
    }

    assertEquals(
        List.of("Slab#1", "Slab#1_2", "Slab#1", "Old_Wood", "Old_Wood_2", "BaseWhite_2", "Дуб木"),
        names);
    assertEquals(
        4,
        diagnostics.all().stream()
            .map(Diagnostic::code)
            .filter("material-renamed"::equals)
            .count());
  }

  @Test
  void repeatedClaimsStandInForASceneThatIsNotRead() throws IOException {
    Path first = triangle("first", "Paint", 1);
    List<Claim> claims =
        Exporter.of(ExportOptions.defaults()).export(first, diagnostics).orElseThrow().claims();
    Files.delete(first);

    var register = new NameRegister();
    assertEquals(claims, register.repeat(claims));
    Exporter exporter = Exporter.of(ExportOptions.defaults(), List.of(), register);

    Export same = exporter.export(triangle("same", "Paint", 1), diagnostics).orElseThrow();
    assertEquals("Paint", materialOf(same));
    assertEquals(List.of(), same.materials().materials());
    Export other = exporter.export(triangle("other", "Paint", 2), diagnostics).orElseThrow();
    assertEquals("Paint_2", materialOf(other));
  }

  @Test
  void aLevelLeavesItsNameToALaterSceneThatHasIt() throws IOException {
    Path rock =
        Files.writeString(
            folder.resolve("rock.obj"),
            "o A_LOD0\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\no A_LOD1\nf 3 2 1\n");
    Path coarse = triangle("rock_LOD1", "Paint", 1);
    Exporter exporter = Exporter.of(ExportOptions.defaults(), List.of(rock, coarse));

    assertEquals(
        List.of("rock.mesh", "rock_LOD1_2.mesh"),
        List.copyOf(exporter.export(rock, diagnostics).orElseThrow().meshes().keySet()));
    assertEquals("rock_LOD1", exporter.export(coarse, diagnostics).orElseThrow().name());
  }

  private static String materialOf(Export export) {
    return export.mesh().subMeshes().get(0).material();
  }

  private Path triangle(String name, String material, int red) throws IOException {
    Files.writeString(
        folder.resolve(name + ".mtl"), "newmtl " + material + "\nKd 0." + red + " 0 0\n");
    return Files.writeString(
        folder.resolve(name + ".obj"),
        "mtllib " + name + ".mtl\nusemtl " + material + "\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
  }
}
