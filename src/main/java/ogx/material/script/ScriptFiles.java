package ogx.material.script;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import ogx.io.SourceText;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** Reads the scripts among some resources, and finds their imports there. */
public final class ScriptFiles {
  public static final String JSON_ENDING = ".material.json";

  private static final List<String> OTHER_ENDINGS =
      List.of(".particle", ".overlay", ".compositor", ".fontdef", ".os");

  private final Resources resources;
  private final Charset charset;

  public ScriptFiles(Resources resources, Charset charset) {
    this.resources = resources;
    this.charset = charset;
  }

  /** Returns whether a file name is that of a script of materials or of programs. */
  public static boolean isScript(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(".material") || lower.endsWith(".program");
  }

  /** Returns whether a file name is that of a script of any kind: particles and overlays too. */
  public static boolean isAnyScript(String name) {
    return isScript(name)
        || OTHER_ENDINGS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Returns whether a file name is that of Ogre-Next's materials, which are JSON. */
  public static boolean isJson(String name) {
    return name.toLowerCase(Locale.ROOT).endsWith(JSON_ENDING);
  }

  /** Returns whether a file name is that of any file which can define materials. */
  public static boolean isScriptOrJson(String name) {
    return isAnyScript(name) || isJson(name);
  }

  public SourceText read(Resource script) throws IOException {
    try (InputStream in = script.open()) {
      return new SourceText(script.toString(), Limits.read(script.toString(), in, charset));
    }
  }

  public ImportFinder importer(Resource script) {
    return name -> {
      Optional<Resource> found = resources.find(name, script);
      return found.isEmpty() ? Optional.empty() : Optional.of(read(found.get()));
    };
  }
}
