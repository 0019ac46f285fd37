package ogx.material.script;

import java.io.IOException;
import java.util.Optional;
import ogx.io.SourceText;

/** Finds the script that an {@code import} names. */
@FunctionalInterface
public interface ImportFinder {
  Optional<SourceText> find(String name) throws IOException;
}
