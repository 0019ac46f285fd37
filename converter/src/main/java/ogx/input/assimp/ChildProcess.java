package ogx.input.assimp;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.SceneCode;
import ogx.io.Refusal;

/**
 * Runs the import of one file in a JVM of its own, which a crash, a hang or a runaway allocation in
 * native code cannot get out of. The answer comes in a file, since Assimp may print anything.
 */
final class ChildProcess {
  // Exit statuses. With the first two, the answer is a message.
  static final int REFUSED = 20;
  static final int UNAVAILABLE = 21;
  static final int TOO_LARGE = 22;

  private static final String ANSWER_CLASSES =
      "ogx.input.assimp.AssimpScene*;java.util.*;java.lang.String;java.lang.Object;!*";

  private final String mainClass;
  private final Duration patience;

  /** The main class gets the file to read and the file to answer in. */
  ChildProcess(String mainClass, Duration patience) {
    this.mainClass = mainClass;
    this.patience = patience;
  }

  AssimpScene run(Path file, Place place) throws IOException {
    Path answer = Files.createTempFile("ogx-assimp", null);
    try {
      int status =
          await(
              new ProcessBuilder(command(file, answer))
                  .redirectErrorStream(true)
                  .redirectOutput(Redirect.DISCARD)
                  .start(),
              place);
      return switch (status) {
        case 0 -> (AssimpScene) read(answer);
        case REFUSED ->
            throw new Refusal(
                SceneCode.ASSIMP_REFUSED, place, "Assimp cannot read it: " + read(answer));
        case UNAVAILABLE ->
            throw new Refusal(
                SceneCode.ASSIMP_UNAVAILABLE,
                place,
                "this format needs Assimp, whose native library does not load here: "
                    + read(answer),
                "add LWJGL's natives for this platform to the class path, or export the scene as glTF, FBX or OBJ");
        case TOO_LARGE ->
            throw new Refusal(
                FileCode.LIMIT_EXCEEDED,
                place,
                "Assimp needs more memory for it than a file of its size may take");
        default ->
            throw new Refusal(
                SceneCode.ASSIMP_CRASHED,
                place,
                "Assimp crashed on it, with exit status " + status,
                "the file may be damaged; export it again, if possible as glTF or FBX");
      };
    } finally {
      Files.deleteIfExists(answer);
    }
  }

  private int await(Process child, Place place) throws IOException {
    try {
      if (!child.waitFor(patience.toMillis(), TimeUnit.MILLISECONDS)) {
        throw new Refusal(
            SceneCode.ASSIMP_CRASHED,
            place,
            "Assimp did not finish in " + patience.toSeconds() + " s, and was stopped");
      }
      return child.exitValue();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted while Assimp was reading it");
    } finally {
      child.destroyForcibly();
    }
  }

  private List<String> command(Path file, Path answer) {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(
        List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData"));
    // A crash must leave neither a log nor a core file in the user's folder.
    command.addAll(List.of("-XX:+SuppressFatalErrorMessage", "-XX:-CreateCoredumpOnCrash"));
    command.addAll(
        List.of(
            "--enable-native-access=ALL-UNNAMED",
            "-Xmx" + Runtime.getRuntime().maxMemory() / 1024 + "k"));
    System.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith("org.lwjgl.") || name.equals("java.io.tmpdir"))
        .sorted()
        .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
    command.addAll(
        List.of(
            "-cp", classPath(), mainClass, file.toAbsolutePath().toString(), answer.toString()));
    return command;
  }

  /** The child takes modules as plain jars. An entry of a module path may be a folder of them. */
  private static String classPath() {
    List<String> entries = new ArrayList<>(List.of(System.getProperty("java.class.path", "")));
    for (String entry : System.getProperty("jdk.module.path", "").split(File.pathSeparator, -1)) {
      if (!entry.isEmpty()) {
        entries.add(entry);
        entries.add(entry + File.separator + "*");
      }
    }
    entries.remove("");
    return String.join(File.pathSeparator, entries);
  }

  private static Object read(Path answer) throws IOException {
    try (var in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(answer)))) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(ANSWER_CLASSES));
      return in.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException(e);
    }
  }
}
