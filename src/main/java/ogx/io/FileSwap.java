package ogx.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** Replaces files that only make sense together. */
public final class FileSwap {
  private FileSwap() {}

  /** Gives each existing file new content. If one fails, those before it get their old back. */
  public static void replaceAll(Map<Path, byte[]> contents) throws IOException {
    var replaced = new LinkedHashMap<Path, byte[]>();
    boolean done = false;
    try {
      for (Map.Entry<Path, byte[]> file : contents.entrySet()) {
        byte[] old = Files.readAllBytes(file.getKey());
        AtomicFiles.write(file.getKey(), file.getValue());
        replaced.put(file.getKey(), old);
      }
      done = true;
    } finally {
      if (!done) {
        for (Map.Entry<Path, byte[]> file : replaced.entrySet()) {
          AtomicFiles.write(file.getKey(), file.getValue());
        }
      }
    }
  }
}
