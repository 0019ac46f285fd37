package ogx.scene.obj;

import static ogx.scene.Reading.assertShows;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.scene.Reading;
import ogx.scene.SceneMaterial;
import ogx.scene.TextureMap;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MtlFileTest {
  @TempDir Path folder;

  private Reading read(String statements) {
    return Reading.of(
        new ObjReader(),
        folder.resolve("model.obj"),
        "v 0 0 0\nv 1 0 0\nv 0 1 0\n" + statements + "\nf 1 2 3\n");
  }

  private SceneMaterial material(String mtl) throws IOException {
    Files.writeString(folder.resolve("my wood.mtl"), mtl);
    return read("mtllib C:\\art\\My Wood.MTL\nusemtl Material #25").material();
  }

  @Test
  void optionsMayFollowTheNameButAreNotTakenFromInsideIt() throws IOException {
    TextureMap map =
        material("newmtl Material #25\nmap_Kd -o 1 0 oak -s 2 b.png -s 3 3 -clamp on\n")
            .maps
            .get(0);

    assertEquals("oak -s 2 b.png", map.path);
    assertEquals(TextureMap.Wrap.CLAMP, map.wrapU);
    Reading.assertShows(map, 1, 1, 4, 3);
  }

  @Test
  void trMeansOpacityOnlyInAFileThatWritesOneAndNeverZero() throws IOException {
    String glass = "newmtl Material #25\nTr 0.25\n";

    assertEquals(0.75, material(glass).opacity);
    assertEquals(0.25, material(glass + "newmtl Wall\nTr 1\n").opacity);
    assertEquals(0.75, material(glass + "newmtl Air\nTr 1\nnewmtl Wall\nTr 0\n").opacity);
  }

  @Test
  void readsColoursAndPbrFactors() throws IOException {
    SceneMaterial wood =
        material("newmtl Material #25\nKd 1 0.5 0\nKs 0.25\nNs 40\nd 0.75\nTr 0.9\nPr 0.3\nPm 1\n");

    assertEquals(new Vector3d(1, 0.5, 0), wood.diffuse);
    assertEquals(new Vector3d(0.25), wood.specular);
    assertArrayEquals(
        new double[] {40, 0.75, 0.3, 1},
        new double[] {wood.shininess, wood.opacity, wood.roughness, wood.metalness});
    assertTrue(wood.metalRoughness);
    assertEquals(0.75, material("newmtl Material #25\nTr 0.25").opacity);
  }

  @Test
  void optionsComeBeforeAFileNameThatHasSpaces() throws IOException {
    TextureMap map =
        material("newmtl Material #25\nmap_Kd -s 2 3 1 -clamp on -o 0.5 -bm 1 2 old oak.png")
            .maps
            .get(0);

    assertEquals("2 old oak.png", map.path);
    assertEquals(TextureMap.Wrap.CLAMP, map.wrapV);
    assertShows(map, 1, 1, 2.5, 3);
  }

  @Test
  void aBumpMapHoldsHeightsUnlessBlenderWroteIt() throws IOException {
    String mtl = "newmtl Material #25\nKa 1 1 1\nmap_Bump -bm 1.0 dents.png\n";
    SceneMaterial blender = material("# Blender 3.4 MTL File\n" + mtl);

    assertEquals(List.of("`map_bump` map dents.png"), material(mtl).unsupported);
    assertEquals(TextureMap.Slot.NORMAL, blender.maps.get(0).slot);
    assertNull(blender.ambient);
  }

  @Test
  void imagesAreFoundFromTheirLibrarysFolder() throws IOException {
    Files.createDirectory(folder.resolve("lib"));
    Files.writeString(folder.resolve("lib/a.mtl"), "newmtl a\nmap_Kd oak.png");
    Files.writeString(folder.resolve("lib/oak.png"), "");
    Files.writeString(folder.resolve("b.mtl"), "");

    assertEquals(
        Path.of("lib/oak.png"),
        Path.of(read("mtllib b.mtl lib\\a.mtl\nusemtl a").material().maps.get(0).path));
  }

  @Test
  void facesBeforeAnyMaterialHaveNone() {
    Reading reading = read("f 1 2 3\nusemtl oak");

    assertArrayEquals(new int[] {1, 0}, reading.mesh().materialIds);
    assertEquals(5, reading.only("unknown-scene-material").place().line());
  }

  @Test
  void aMissingLibraryIsSaidOnceOrReplacedByTheFilesOwn() throws IOException {
    read("mtllib gone.mtl\nusemtl oak").only("missing-mtl");
    Files.writeString(folder.resolve("model.mtl"), "newmtl oak\nKd 0 1 0");

    assertEquals(new Vector3d(0, 1, 0), read("mtllib gone.mtl\nusemtl oak").material().diffuse);
  }
}
