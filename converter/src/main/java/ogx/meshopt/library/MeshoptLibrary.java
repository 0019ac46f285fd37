package ogx.meshopt.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.Objects;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.io.Refusal;
import org.lwjgl.system.Configuration;
import org.lwjgl.util.meshoptimizer.MeshOptimizer;

/** Loads the native library, with an error of ours where it cannot. */
public final class MeshoptLibrary {
  private MeshoptLibrary() {}

  /** Loads the library, or refuses in the name of its users, such as "levels of detail". */
  public static void require(String users, Place place) {
    if (Configuration.DEBUG_STREAM.get() == null) {
      // LWJGL would print its own advice about a missing library, on top of our message.
      Configuration.DEBUG_STREAM.set(
          new PrintStream(OutputStream.nullOutputStream(), false, UTF_8));
    }
    if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
      // Its default uses Unsafe, of which Java warns on standard error.
      Configuration.MEMORY_BACKEND.set("ffm");
    }
    try {
      MeshOptimizer.meshopt_encodeIndexBufferBound(3, 3);
    } catch (LinkageError e) {
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      throw new Refusal(
          ModifyCode.MESHOPT_UNAVAILABLE,
          place,
          users
              + " need meshoptimizer, which cannot be loaded on "
              + System.getProperty("os.name")
              + " "
              + System.getProperty("os.arch")
              + ": "
              + cause.getMessage(),
          "the class path needs the natives of lwjgl and lwjgl-meshoptimizer for this system, and they must be able to run from the temporary folder");
    }
  }
}
