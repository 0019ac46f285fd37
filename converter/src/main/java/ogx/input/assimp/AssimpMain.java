package ogx.input.assimp;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.lwjgl.assimp.AILogStream;
import org.lwjgl.assimp.AIPropertyStore;
import org.lwjgl.assimp.AIScene;
import org.lwjgl.assimp.Assimp;
import org.lwjgl.system.MemoryUtil;

/** The main class of the {@link ChildProcess}. */
final class AssimpMain {
  private static final long BYTES_FOR_ANY_FILE = 2L << 30;
  private static final long BYTES_PER_FILE_BYTE = 200;
  private static final long PAGE_BYTES = 4096;
  private static final int WATCH_MILLISECONDS = 100;
  private static final int MAX_LOSSES = 100;
  private static final Pattern WARNING = Pattern.compile("(?:Warn|Error),\\s+T\\d+: (.*)");

  /** Assimp logs much that is harmless. These words mark what it leaves out. */
  private static final Pattern LOSS =
      Pattern.compile(
          "(?i)ignor|skip|drop|unsupported|find a (handler|converter)|not (yet )?(supported|implemented)");

  private AssimpMain() {}

  public static void main(String[] arguments) throws IOException {
    Path file = Path.of(arguments[0]);
    Path answer = Path.of(arguments[1]);
    watch(BYTES_FOR_ANY_FILE + BYTES_PER_FILE_BYTE * Files.size(file));
    int status = ChildProcess.REFUSED;
    try {
      Optional<AssimpScene> scene = load(file);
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

  private static Optional<AssimpScene> load(Path file) {
    AIPropertyStore options = Objects.requireNonNull(Assimp.aiCreatePropertyStore());
    Assimp.aiSetImportPropertyInteger(options, Assimp.AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    Set<String> losses = new LinkedHashSet<>();
    Assimp.aiAttachLogStream(
        AILogStream.calloc()
            .callback((line, user) -> keepIfLoss(MemoryUtil.memUTF8(line), losses))
            .user(MemoryUtil.memCalloc(1)));
    AIScene scene =
        Assimp.aiImportFileExWithProperties(
            file.toString(), Assimp.aiProcess_GenUVCoords, null, options);
    return Optional.ofNullable(scene).map(read -> NativeScene.copy(read, new ArrayList<>(losses)));
  }

  private static void keepIfLoss(String line, Set<String> losses) {
    Matcher warning = WARNING.matcher(line.strip());
    if (warning.matches() && LOSS.matcher(line).find() && losses.size() < MAX_LOSSES) {
      losses.add(warning.group(1));
    }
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
