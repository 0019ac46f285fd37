package ogx.material.script;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import ogx.io.SourceText;

/** Reads scripts from disk, and finds their imports beside them or else among some other files. */
public final class ScriptFiles {
  private final Map<String, Path> byName = new HashMap<>();
  private final Charset charset;

  /** Of other files that share a name, the first is imported. */
  public ScriptFiles(Collection<Path> others, Charset charset) {
    others.forEach(file -> byName.putIfAbsent(String.valueOf(file.getFileName()), file));
    this.charset = charset;
  }

  /** Returns whether a file name is that of a script of materials or of programs. */
  public static boolean isScript(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".material") || lower.endsWith(".program");
  }

  public SourceText read(Path script) throws IOException {
    return new SourceText(script.toString(), Limits.read(script, charset));
  }

  public ImportFinder importer(Path script) {
    return name -> {
      Optional<Path> found =
          beside(script, name)
              .or(() -> Optional.ofNullable(byName.get(name.substring(name.lastIndexOf('/') + 1))));
      return found.isEmpty() ? Optional.empty() : Optional.of(read(found.get()));
    };
  }

  /** Messages quote what is read, so a name may lead out of the folder only to a script. */
  private static Optional<Path> beside(Path script, String name) {
    try {
      Path relative = script.getFileSystem().getPath(name).normalize();
      boolean allowed = !relative.isAbsolute() && (isScript(name) || !relative.startsWith(".."));
      return Optional.of(script.resolveSibling(relative))
          .filter(file -> allowed && Files.isRegularFile(file));
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }
}
