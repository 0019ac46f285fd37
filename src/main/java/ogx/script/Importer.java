package ogx.script;

import java.io.IOException;
import java.util.Optional;
import ogx.io.SourceText;

/** Finds the script that an {@code import} names. */
@FunctionalInterface
public interface Importer {
  Optional<SourceText> find(String name) throws IOException;
}
