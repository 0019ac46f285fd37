package ogx.material;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.material.script.ScriptFiles;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** Finds the scripts that {@code import} lines name: on disk, in an archive or in a commit. */
@FunctionalInterface
public interface Imports {
  /** Returns the script of a name such as {@code base.material}, if there is one. */
  Optional<ScriptText> find(String name) throws IOException;

  /** Returns imports that find nothing. */
  static Imports none() {
    return name -> Optional.empty();
  }

  /** Returns imports that look beside a script, and in some folders, zips or lists of resources. */
  static Imports near(Path script, List<Path> resources, Charset charset) throws IOException {
    Resources others = Resources.open(List.of(), resources, new Diagnostics());
    return name -> {
      // The script's own folder is listed anew, as a caller may keep these while it writes there.
      Resources all = Resources.open(List.of(script), new Diagnostics()).lookingIn(others);
      return new ScriptFiles(all, charset)
          .importer(Resource.of(script))
          .find(name)
          .map(found -> new ScriptText(found.file(), found.text()));
    };
  }
}
