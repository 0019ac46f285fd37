package ogx.output.obj;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.mesh.Operation;
import ogx.output.Workshop;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObjTest {
  private static final String SCRIPT =
      """
      material "Old Wood"
      {
        technique
        {
          pass
          {
            diffuse 1 0.5 0
            specular 0.25 0.25 0.25 16
            texture_unit
            {
              texture wood.png
            }
          }
        }
      }
      """;

  @TempDir private Path folder;

  @Test
  void writesTheMeshItsLibraryAndItsImage() throws IOException {
    var shop = new Workshop(folder);
    shop.put("a.material", SCRIPT);
    shop.putImage("media/wood.png");

    Path obj =
        shop.convert(
            Workshop.mesh(
                Workshop.triangle("Old Wood"),
                Workshop.triangle("Old Wood").withOperation(Operation.LINE_STRIP)),
            "b.OBJ");

    assertEquals(
        """
        mtllib b.mtl
        o a
        v 0 0 0
        v 1 0 0
        v 0 1 0
        vt 0 0
        vt 1 0
        vt 0 0.75
        vn 0 0 1
        vn 0 0 1
        vn 0 0 1
        g a_0
        usemtl Old_Wood
        f 1/1/1 2/2/2 3/3/3
        g a_1
        usemtl Old_Wood
        l 1/1 2/2
        l 2/2 3/3
        """,
        Files.readString(obj));
    assertEquals(
        List.of(
            "newmtl Old_Wood",
            "Ka 1 1 1",
            "Kd 1 0.5 0",
            "Ke 0 0 0",
            "Ks 0.25 0.25 0.25",
            "Ns 16",
            "d 1",
            "illum 2",
            "map_Kd wood.png"),
        Files.readAllLines(obj.resolveSibling("b.mtl")).stream()
            .filter(line -> !line.startsWith("#"))
            .toList());
    assertEquals(
        -1, Files.mismatch(folder.resolve("media/wood.png"), obj.resolveSibling("wood.png")));
  }

  @Test
  void aLibraryIsKeptOnlyIfAPersonWroteOrEditedIt() throws IOException {
    var shop = new Workshop(folder);
    var mesh = Workshop.mesh(Workshop.triangle("Old Wood"));
    Path library = folder.resolve("out/b.mtl");
    Path kept = folder.resolve("out/b.mtl~");
    shop.convert(mesh, "b.obj");
    shop.put("a.material", SCRIPT);
    shop.convert(mesh, "b.obj");
    assertFalse(Files.exists(kept));

    String edited = Files.readString(library).replace("Ns 16", "Ns 17");
    Files.writeString(library, edited);
    shop.convert(mesh, "b.obj");
    assertEquals(edited, Files.readString(kept));
  }

  @Test
  void opacityAndSpecularUnitsKeepTheirPurposes() throws IOException {
    var shop = new Workshop(folder);
    String inert = "colour_op_ex source1 src_current src_current\n";
    shop.put(
        "a.material",
        "material M\n{\ntechnique\n{\npass\n{\nscene_blend alpha_blend\n"
            + "texture_unit opacity\n{\ntexture a.png\n"
            + inert
            + "}\n"
            + "texture_unit specular\n{\ntexture b.png\n"
            + inert
            + "}\n}\n}\n}\n");

    Path obj = shop.convert(Workshop.mesh(Workshop.triangle("M")), "b.obj");

    assertTrue(
        Files.readString(obj.resolveSibling("b.mtl")).endsWith("map_d a.png\nmap_Ks b.png\n"));
  }

  @Test
  void anotherImageOfTheSameNameIsNotReplaced() throws IOException {
    var shop = new Workshop(folder);
    shop.put("a.material", SCRIPT);
    shop.putImage("media/wood.png");
    shop.put("out/wood.png", "mine");

    Path obj = shop.convert(Workshop.mesh(Workshop.triangle("Old Wood")), "b.obj");

    assertEquals("mine", Files.readString(obj.resolveSibling("wood.png")));
    assertTrue(
        Files.readString(obj.resolveSibling("b.mtl")).endsWith("map_Kd ../media/wood.png\n"));
  }
}
