package ogx.material;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.io.FileIndex;
import ogx.material.script.ScriptFiles;

/** Finds the scripts that {@code import} lines name: on disk, in an archive or in a commit. */
@FunctionalInterface
public interface Imports {
  /** Returns the script of a name such as {@code base.material}, if there is one. */
  Optional<ScriptText> find(String name) throws IOException;

  /** Returns imports that find nothing. */
  static Imports none() {
    return name -> Optional.empty();
  }

  /** Returns imports that look beside a script, and then at any depth under some folders. */
  static Imports near(Path script, List<Path> resources, Charset charset) throws IOException {
    var files = new ArrayList<Path>();
    for (Path folder : resources) {
      files.addAll(FileIndex.under(folder));
    }
    var importer = new ScriptFiles(files, charset).importer(script);
    return name -> importer.find(name).map(found -> new ScriptText(found.file(), found.text()));
  }
}
