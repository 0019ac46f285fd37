package ogx.output.obj;

import static org.junit.jupiter.api.Assertions.assertEquals;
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
        Files.readAllLines(obj.resolveSibling("b.mtl")));
    assertEquals(
        -1, Files.mismatch(folder.resolve("media/wood.png"), obj.resolveSibling("wood.png")));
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
