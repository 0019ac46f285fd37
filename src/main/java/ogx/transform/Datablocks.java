package ogx.transform;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.HlmsCode;
import ogx.io.SourceText;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.material.Statement;
import ogx.material.script.Resolved;
import ogx.material.script.Resolver;
import ogx.transform.hlms.DatablockConversion;

/**
 * Converts a script to the materials of Ogre-Next, which it calls datablocks.
 *
 * <pre>{@code
 * MaterialScript script = MaterialScript.read(Path.of("crate.material"), diagnostics).orElseThrow();
 * Files.writeString(Path.of("crate.material.json"), Datablocks.of(script, diagnostics).toString());
 * }</pre>
 */
public final class Datablocks {
  private Datablocks() {}

  /**
   * Returns a {@code .material.json} with a {@code pbs} datablock for each lit material, and an
   * {@code unlit} one for each other. Each line that has no counterpart gets a warning.
   */
  public static MaterialScript of(MaterialScript script, Diagnostics diagnostics) {
    if (script.isJson()) {
      return script;
    }
    List<Resolved> written = linesOf(script);
    var conversion = new DatablockConversion(script.objects(), diagnostics);
    var converted = new LinkedHashMap<String, Material>();
    for (int index = 0; index < written.size(); index++) {
      Statement object = script.objects().get(index);
      Resolved lines = written.get(index);
      if (!object.keyword().equals("material")) {
        if (!object.keyword().equals("sampler")) {
          diagnostics.warning(
              HlmsCode.NO_COUNTERPART,
              lines.place(),
              "`" + object.keyword() + " " + object.name() + "` is left out, as it is no material");
        }
      } else if (converted.containsKey(object.name())) {
        diagnostics.warning(
            CheckCode.DUPLICATE_MATERIAL,
            lines.place(),
            "the second material `" + object.name() + "` is left out",
            "run `ogx materials dedupe` first");
      } else {
        converted.put(object.name(), conversion.convert(Material.of(object), lines));
      }
    }
    return MaterialScript.ofDatablocks(List.copyOf(converted.values()));
  }

  /** Returns the script's objects with the place of each line. */
  private static List<Resolved> linesOf(MaterialScript script) {
    ScriptText text = script.source().orElseGet(() -> new ScriptText("", script.toString()));
    try {
      return Resolver.resolve(
              source(text),
              name -> script.imports().find(name).map(Datablocks::source),
              Severity.WARNING,
              new Diagnostics())
          .objects();
    } catch (IOException e) {
      // A script keeps the text of its imports, so no file is read here.
      throw new UncheckedIOException(e);
    }
  }

  private static SourceText source(ScriptText text) {
    return new SourceText(text.file(), text.text());
  }
}
