package ogx.cli;

import static ogx.cli.Media.material;
import static ogx.cli.Media.triangles;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Renames things at random in a generated project, and asks the engine what each mesh wears. */
class RandomRenamesTest {
  private static final int EACH = 6;
  private static final int RENAMES = 25;

  @TempDir Path folder;

  private final Map<String, List<String>> names =
      Map.of(
          "material", numbered("M%d"),
          "texture", numbered("t%d.png"),
          "mesh", numbered("m%d.mesh"),
          "skeleton", numbered("s%d.skeleton"),
          "program", numbered("P%d"));

  private static List<String> numbered(String pattern) {
    return new ArrayList<>(IntStream.range(0, EACH).mapToObj(pattern::formatted).toList());
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void everyMeshIsDrawnWithTheSamePasses(long seed) throws IOException, InterruptedException {
    var random = new Random(seed);
    generate(random);
    List<String> before = drawn();

    List<String> kinds = names.keySet().stream().sorted().toList();
    for (int step = 0; step < RENAMES; step++) {
      String kind = kinds.get(random.nextInt(kinds.size()));
      List<String> known = names.get(kind);
      int which = random.nextInt(EACH);
      String old = known.get(which);
      String name = "x".repeat(random.nextInt(9)) + "_" + step + old.replaceFirst("^[^.]*", "");
      Cli.ok("rename", kind, old, name, folder, "--write");
      known.set(which, name);
    }

    assertEquals(before, drawn());
    assertTrue(
        before.get(0).contains("diffuse") && before.get(0).contains("image "), before.get(0));
  }

  private void generate(Random random) throws IOException {
    var media = new Media(folder);
    for (int i = 0; i < EACH; i++) {
      media.text("t" + i + ".png", "image " + i);
      media.skeleton("s" + i + ".skeleton", Media.bone(1 + i));
      // The loader reads scripts in no set order, so a program stands just before its user.
      media.text(
          "p" + i + ".material",
          "vertex_program P"
              + i
              + " glsl { source a.vert }\n"
              + material("Shaded" + i, "vertex_program_ref P" + i + " { }"));
      int base = random.nextInt(i + 1);
      String pass = "diffuse 0." + i + " 0 0; texture_unit { texture $image }";
      String own =
          material("M" + i, pass)
              .replaceFirst("\\{", "{ set \\$image t" + random.nextInt(EACH) + ".png");
      media.text(
          i + ".material",
          base == i
              ? own
              : "import M"
                  + base
                  + " from "
                  + base
                  + ".material\n"
                  + material("M" + i + " : M" + base, "ambient 0 0." + i + " 0"));
      media.mesh(
          "m" + i + ".mesh",
          triangles("M" + random.nextInt(EACH), "M" + random.nextInt(EACH), "Shaded" + i)
              .withSkeletonLink("s" + random.nextInt(EACH) + ".skeleton"));
    }
    media.text("a.vert", "void main() {}");
  }

  /** Returns what the engine holds for each mesh, with each name replaced by what it stands for. */
  private List<String> drawn() throws IOException, InterruptedException {
    var command = new ArrayList<Object>(List.of(Programs.engine()));
    command.addAll(names.get("mesh"));
    var meshes = new ArrayList<String>();
    for (String line : Programs.run(folder, command.toArray()).out().lines().toList()) {
      JsonNode seen = new ObjectMapper().readTree(line);
      assertTrue(seen.get("ok").asBoolean() && seen.get("errors").isEmpty(), line);
      String text = ((ObjectNode) seen).without("file").toString();
      for (String image : names.get("texture")) {
        text = text.replace('"' + image + '"', Files.readString(folder.resolve(image)));
      }
      for (String kind : List.of("material", "skeleton", "program")) {
        for (int i = 0; i < EACH; i++) {
          text = text.replace('"' + names.get(kind).get(i) + '"', kind + i);
        }
      }
      meshes.add(text);
    }
    assertEquals(EACH, meshes.size());
    return meshes;
  }
}
