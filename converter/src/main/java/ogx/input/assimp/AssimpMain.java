package ogx.input.assimp;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;

/** The main class of the {@link ChildProcess}. */
final class AssimpMain {
  private static final long BYTES_FOR_ANY_FILE = 2L << 30;
  private static final long BYTES_PER_FILE_BYTE = 200;
  private static final long PAGE_BYTES = 4096;
  private static final int WATCH_MILLISECONDS = 100;

  private AssimpMain() {}

  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments[0]);
    Path answer = Path.of(arguments[1]);
    watch(BYTES_FOR_ANY_FILE + BYTES_PER_FILE_BYTE * Files.size(file));
    int status = ChildProcess.REFUSED;
    try {
      Optional<AssimpScene> scene = load(file, true);
      if (scene.isPresent() && isAmbiguous(scene.get()) && ImportedScene.isCollada(file)) {
        scene = load(file, false);
      }
      write(
          answer,
          scene.isPresent()
              ? scene.get()
              : Objects.requireNonNullElse(Assimp.aiGetErrorString(), "")
                  .replace(arguments[0], String.valueOf(file.getFileName()))
                  .strip());
      status = scene.isPresent() ? 0 : status;
    } catch (LinkageError e) {
      write(answer, Objects.requireNonNullElse(e.getCause(), e).toString());
      status = ChildProcess.UNAVAILABLE;
    } catch (OutOfMemoryError e) {
      status = ChildProcess.TOO_LARGE;
    }
    Runtime.getRuntime().halt(status);
  }

  private static Optional<AssimpScene> load(Path file, boolean colladaNames) {
    AIPropertyStore options = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
    Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    Assimp.aiSetImportPropertyInteger(
        options, Assimp.AI_CONFIG_IMPORT_COLLADA_USE_COLLADA_NAMES, colladaNames ? 1 : 0);
    AIScene scene =
        Assimp.aiImportFileExWithProperties(
            file.toString(), Assimp.aiProcess_GenUVCoords, null, options);
    return Optional.ofNullable(scene).map(NativeScene::copy);
  }

  /** Bones and channels find their nodes by name, and only Collada's ids are sure to differ. */
  private static boolean isAmbiguous(AssimpScene scene) {
    boolean moves =
        !scene.animations().isEmpty()
            || scene.meshes().stream().anyMatch(mesh -> !mesh.bones().isEmpty());
    return moves
        && scene.nodes().stream().map(AssimpScene.Node::name).distinct().count()
            < scene.nodes().size();
  }

  private static void write(Path answer, Object value) throws IOException {
    try (var out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(answer)))) {
      out.writeObject(value);
    }
  }

  /** Ends this process if its parent is gone or, where the system tells, if it grows too large. */
  @SuppressWarnings("FutureReturnValueIgnored")
  private static void watch(long maxBytes) {
    Optional<ProcessHandle> parent = ProcessHandle.current().parent();
    Path usage = Path.of("/proc/self/statm");
    Executors.newSingleThreadScheduledExecutor(AssimpMain::daemon)
        .scheduleWithFixedDelay(
            () -> {
              if (!parent.map(ProcessHandle::isAlive).orElse(true)
                  || residentBytes(usage) > maxBytes) {
                Runtime.getRuntime().halt(ChildProcess.TOO_LARGE);
              }
            },
            WATCH_MILLISECONDS,
            WATCH_MILLISECONDS,
            TimeUnit.MILLISECONDS);
  }

  private static Thread daemon(Runnable work) {
    var thread = new Thread(work);
    thread.setDaemon(true);
    return thread;
  }

  private static long residentBytes(Path usage) {
    try {
      return PAGE_BYTES * Long.parseLong(Files.readString(usage).split(" ", -1)[1]);
    } catch (IOException e) {
      return 0;
    }
  }
}
