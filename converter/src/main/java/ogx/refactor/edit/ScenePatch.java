package ogx.refactor.edit;

import java.nio.charset.Charset;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.io.Names;
import ogx.resource.Mention;
import ogx.scene.dotscene.SceneDocument;
import ogx.xml.markup.XmlPatch;

/** Changes names in the bytes of a {@code .scene}. */
final class ScenePatch {
  private ScenePatch() {}

  /** Returns the file with new names, or nothing unless it reads back with just those changes. */
  static Optional<byte[]> apply(
      String file, byte[] bytes, Map<Mention, String> newNames, Charset fallback) {
    SceneDocument scene = SceneDocument.read(file, bytes, fallback, new Diagnostics()).orElse(null);
    if (scene == null) {
      return Optional.empty();
    }
    String text = scene.source().text();
    var out = new StringBuilder();
    int copied = 0;
    for (Mention mention :
        scene.mentions().stream()
            .filter(found -> newNames.containsKey(found) && found.span().isPresent())
            .sorted(Comparator.comparingInt(found -> found.span().orElseThrow().start()))
            .toList()) {
      Mention.Span quoted = mention.span().orElseThrow();
      out.append(text, copied, quoted.start() + 1)
          .append(XmlPatch.escape(newNames.getOrDefault(mention, "")));
      copied = quoted.end() - 1;
    }
    byte[] patched =
        Names.encode(out.append(text, copied, text.length()).toString(), scene.charset());
    List<String> expected =
        scene.mentions().stream().map(found -> newNames.getOrDefault(found, found.name())).toList();
    return SceneDocument.read(file, patched, fallback, new Diagnostics())
        .map(read -> read.mentions().stream().map(Mention::name).toList())
        .filter(expected::equals)
        .map(unused -> patched);
  }
}
