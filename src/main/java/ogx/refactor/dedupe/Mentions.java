package ogx.refactor.dedupe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ogx.io.SourceText;
import ogx.material.script.ScriptFiles;
import ogx.resource.Resource;

/** Finds the materials that particle systems, overlays, compositors and scenes name. */
public final class Mentions {
  private static final List<String> ENDINGS =
      List.of(".particle", ".overlay", ".compositor", ".os", ".scene");
  private static final Pattern MENTION =
      Pattern.compile(
          "\\b(?:border_)?material(?:Name)?(?:[ \\t]*+=[ \\t]*+|[ \\t]++)(?:\"([^\"\\r\\n]*+)\"|([^\\s\"]++))");

  private Mentions() {}

  public static boolean mayHold(String fileName) {
    return ENDINGS.stream().anyMatch(fileName.toLowerCase(Locale.ROOT)::endsWith);
  }

  /** Returns uses that cannot be changed, since these files are searched and not parsed. */
  public static List<Use> in(Resource file, ScriptFiles reader) throws IOException {
    SourceText source = reader.read(file);
    var uses = new ArrayList<Use>();
    for (Matcher found = MENTION.matcher(source.text()); found.find(); ) {
      int group = found.start(1) >= 0 ? 1 : 2;
      uses.add(new Use(file.path(), source.place(found.start(group)), found.group(group), false));
    }
    return uses;
  }
}
