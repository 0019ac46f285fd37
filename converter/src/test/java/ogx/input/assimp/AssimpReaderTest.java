package ogx.input.assimp;

import static ogx.scene.Reading.assertValue;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Place;
import ogx.export.Exporter;
import ogx.scene.Axes;
import ogx.scene.Reading;
import ogx.scene.SceneReader;
import ogx.scene.Take;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.lwjgl.system.MemoryUtil;

class AssimpReaderTest {
  @TempDir Path folder;

  private Reading read(String name, String text) {
    return Reading.of(new AssimpReader(), folder.resolve(name), text);
  }

  private Reading readWith(Class<?> main, Duration patience) {
    SceneReader reader =
        (file, charset, diagnostics) ->
            new ImportedScene(
                    file,
                    new ChildProcess(main.getName(), patience).run(file, Place.of("a.stl")),
                    charset,
                    diagnostics)
                .build(Optional.empty());
    return Reading.of(reader, folder.resolve("a.stl"), "solid");
  }

  @Test
  void endingsAreKnownInAnyLetterCase() {
    assertTrue(Exporter.isScene("part.STL"));
    assertFalse(Exporter.isScene("ogre.mesh.xml"));
    assertFalse(Exporter.isScene("stl"));
  }

  @Test
  void stlFacetsShareTheirPointsAndZeroNormalsAreNone() {
    String facet =
        "facet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex %s\nvertex %s\nendloop\nendfacet\n";
    Reading reading =
        read(
            "a.stl",
            "solid tile\n"
                + facet.formatted("1 0 0", "1 1 0")
                + facet.formatted("1 1 0", "0 1 0")
                + "endsolid tile\n");

    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3}, reading.mesh().corners);
    assertNull(reading.mesh().normals);
    assertEquals(List.of(), reading.instances().get(0).materials());
  }

  @Test
  void aPlyWithoutFacesIsColouredPoints() {
    Reading reading =
        read(
            "a.ply",
            "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\nproperty float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\nend_header\n0 0 0 0 0 0\n1 2 3 255 51 0\n");

    assertArrayEquals(new int[] {0, 1, 2}, reading.mesh().faceStarts);
    assertValue(reading.mesh().colours, 1, 1, 0.2, 0, 1);
  }

  @Test
  void colladaKeepsItsAxesUnitsSkinMorphAndClip() throws IOException {
    Reading reading = read("a.dae", Files.readString(Path.of("testdata/scenes/flag.dae")));

    assertEquals(Axes.Z_UP, reading.scene().axes());
    assertEquals(0.01, reading.scene().metresPerUnit());
    assertEquals(
        List.of("Wave", "Gust"), reading.scene().takes().stream().map(Take::name).toList());
    assertEquals(new Vector3d(1, 0.5, 0), reading.material().diffuse);
    assertEquals("red oak.png", reading.material().maps.get(0).path);
    Take gust = reading.scene().takes().get(1);
    assertEquals(0.5, gust.length());
    assertArrayEquals(
        new double[] {0.5},
        gust.sampler().apply(0).blendWeightsOf(reading.instances().get(1)),
        1e-6);
    reading.assertCorner("Flag", 2, 0, 0, 2);
    reading.assertCornerAt(1, "Flag", 2, 2, 0, 2);
    reading.assertCornerAt(1, "Flag", 1, 1, 0, 0);
    reading.assertCorner("Sail", 2, 0, 1, 2);
    reading.assertCornerAt(2, "Sail", 2, 0, 4, 2);
  }

  @Test
  void assimpsReasonIsPassedOn() {
    assertTrue(
        read("a.dae", "<COLLADA><library_geometries>")
            .only("assimp-refused")
            .message()
            .contains("XML"));
  }

  @Test
  void aCrashOrAHangIsAnErrorForThatFile() {
    assertTrue(
        readWith(Crashing.class, Duration.ofMinutes(1))
            .only("assimp-crashed")
            .message()
            .contains("crashed"));
    assertTrue(
        readWith(Hanging.class, Duration.ofMillis(200))
            .only("assimp-crashed")
            .message()
            .contains("did not finish"));
  }

  @Test
  void aMissingNativeLibraryIsExplained() {
    readWith(WithoutLibrary.class, Duration.ofMinutes(1)).only("assimp-unavailable");
  }

  static final class Crashing {
    public static void main(String[] arguments) {
      MemoryUtil.memPutInt(8, 0);
    }
  }

  static final class Hanging {
    public static void main(String[] arguments) throws InterruptedException {
      Thread.sleep(60_000);
    }
  }

  static final class WithoutLibrary {
    public static void main(String[] arguments) throws IOException {
      System.setProperty("org.lwjgl.assimp.libname", "absent");
      AssimpMain.main(arguments);
    }
  }
}
