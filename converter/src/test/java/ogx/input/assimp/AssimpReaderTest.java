package ogx.input.assimp;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import ogx.diagnostic.Place;
import ogx.export.Exporter;
import ogx.scene.Reading;
import ogx.scene.SceneReader;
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
                    new ChildProcess(main.getName(), patience).run(file, Place.of("a.off")),
                    charset,
                    diagnostics)
                .build();
    return Reading.of(reader, folder.resolve("a.off"), "OFF");
  }

  @Test
  void endingsAreKnownInAnyLetterCase() {
    assertTrue(Exporter.isScene("part.STL"));
    assertFalse(Exporter.isScene("ogre.mesh.xml"));
    assertFalse(Exporter.isScene("stl"));
  }

  @Test
  void aMeshComesBackFromTheChildProcess() {
    Reading reading = read("a.off", "OFF\n4 2 0\n0 0 0\n1 0 0\n1 1 0\n0 1 0\n3 0 1 2\n3 0 2 3\n");

    assertArrayEquals(new int[] {0, 1, 2, 0, 2, 3}, reading.mesh().corners);
    assertNull(reading.mesh().normals);
  }

  @Test
  void lightsAndCamerasAreCounted() {
    Reading reading = read("a.nff", "l 0 5 0\nl 5 0 0\nv\nfrom 0 0 9\nat 0 0 0\ns 0 0 0 1\n");

    assertTrue(reading.only("objects-left-out").message().contains("3 lights or cameras"));
  }

  @Test
  void assimpsReasonIsPassedOn() {
    assertTrue(read("a.off", "OFF\n0 0 0\n").only("assimp-refused").message().contains("OFF"));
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
