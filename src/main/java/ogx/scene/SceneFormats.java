package ogx.scene;

import java.util.Optional;

/** A service by which a module with further libraries adds its readers to those of the core. */
public interface SceneFormats {
  /**
   * Returns the reader of the files with an ending.
   *
   * @param ending in lower case, without its dot
   */
  Optional<SceneReader> readerFor(String ending);
}
