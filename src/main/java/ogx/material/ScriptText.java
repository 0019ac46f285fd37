package ogx.material;

import java.nio.charset.Charset;
import ogx.io.Names;

/**
 * A script's text, from wherever it is kept.
 *
 * @param file the name under which reports mention it, which also tells it from other scripts
 */
public record ScriptText(String file, String text) {
  /**
   * Decodes a file's bytes. Those that the charset lacks are kept, and are written back as they
   * were.
   */
  public static ScriptText decode(String file, byte[] bytes, Charset charset) {
    return new ScriptText(file, Names.decode(bytes, charset));
  }
}
