package ogx.io;

import java.io.IOException;
import java.nio.file.Path;

/**
 * Is told of all that an export reads or looks for, so that a build knows when to do it again. Each
 * call comes before the file or folder is read.
 *
 * <p>It belongs to a thread, since readers of every format reach for files from deep inside.
 */
public class InputLog {
  private static final ThreadLocal<InputLog> CURRENT = ThreadLocal.withInitial(InputLog::new);

  /** Creates a log that forgets everything. */
  protected InputLog() {}

  public static InputLog current() {
    return CURRENT.get();
  }

  /** Runs work on this thread, with this as its log. */
  public final <T> T during(Refusal.Work<T, IOException> work) throws IOException {
    InputLog outer = CURRENT.get();
    CURRENT.set(this);
    try {
      return work.run();
    } finally {
      CURRENT.set(outer);
    }
  }

  /** The result depends on a file's content, or on its being missing. */
  public void reads(Path file) {}

  /** The result may depend on any file of a folder. */
  public void readsAnyIn(Path folder) {}

  /** The result depends on which entries of a folder have a name, in any letter case. */
  public void looksFor(Path folder, String name) {}

  /** The result depends on which of the export's resources have a name. */
  public void searchesFor(String name) {}

  /** Returns whether a file must be overlooked, as a build's own output is. */
  public boolean hides(Path file) {
    return false;
  }

  /** Returns whether a file lies where a build writes, so that it may be a forgotten old copy. */
  public boolean mayBeCopy(Path file) {
    return false;
  }
}
