package ogx.diff.script;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.Severity;
import ogx.io.SourceText;
import ogx.material.Imports;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.Resolution;
import ogx.material.script.Resolved;
import ogx.material.script.Resolver;
import ogx.material.script.SyntaxTree;

/** One version of a script, both as it is written and as Ogre applies it. */
final class ComparedScript {
  /** A top-level block. Ogre applies none that is abstract. */
  record TopBlock(String path, Outline written, Optional<Outline> applied, ComparedScript script) {
    /** Old fonts and overlays have a name in place of a keyword. */
    String name() {
      return written.words.isEmpty() ? written.keyword : written.name();
    }
  }

  /** Of a {@code .material.json} it holds only the text. */
  final SyntaxTree tree;

  final boolean json;
  final List<TopBlock> blocks;

  /** Holds the lines outside any block: imports, variables and strays. */
  final Outline directives;

  final List<Diagnostic> errors;
  private final Set<Place> appliedLines = new HashSet<>();

  private ComparedScript(String path, MaterialScript script, ScriptText text) throws IOException {
    json = false;
    var diagnostics = new Diagnostics();
    Resolution resolution =
        Resolver.resolve(
            source(text),
            name -> script.imports().find(name).map(ComparedScript::source),
            Severity.WARNING,
            diagnostics);
    tree = resolution.tree();
    errors = diagnostics.all().stream().filter(it -> it.severity() == Severity.ERROR).toList();
    Map<Place, Outline> applied = new HashMap<>();
    for (int index = 0; index < resolution.objects().size(); index++) {
      Resolved object = resolution.objects().get(index);
      applied.put(
          object.node().first().place(), Outline.applied(script.objects().get(index), object));
      note(object);
    }
    List<Outline> written = tree.nodes().stream().map(Outline::written).toList();
    blocks =
        written.stream()
            .filter(Outline::isBlock)
            .map(
                block ->
                    new TopBlock(path, block, Optional.ofNullable(applied.get(block.place)), this))
            .toList();
    directives =
        Outline.block(
            "",
            List.of(),
            Place.of(text.file()),
            written.stream().filter(node -> !node.isBlock()).toList());
  }

  private ComparedScript(String path, HlmsFile file) {
    var outline = new HlmsOutline(file);
    json = true;
    tree = new SyntaxTree(file.source(), List.of(), List.of());
    errors = List.of();
    blocks =
        outline.entries().stream()
            .map(entry -> new TopBlock(path, entry.written(), entry.applied(), this))
            .toList();
    directives = Outline.block("", List.of(), Place.of(file.source().file()), outline.strays());
  }

  static ComparedScript of(String path, MaterialScript script) {
    if (script.isJson()) {
      ScriptText text = script.source().orElseGet(() -> new ScriptText(path, script.toString()));
      return new ComparedScript(path, HlmsFile.parse(source(text)));
    }
    try {
      if (script.source().isPresent()) {
        return new ComparedScript(path, script, script.source().get());
      }
      var text = new ScriptText(path, script.toString());
      return new ComparedScript(
          path, MaterialScript.resolve(text, Imports.none(), new Diagnostics()), text);
    } catch (IOException e) {
      // A script keeps the text of its imports, so no file is read here.
      throw new UncheckedIOException(e);
    }
  }

  private static SourceText source(ScriptText text) {
    return new SourceText(text.file(), text.text());
  }

  private void note(Resolved node) {
    appliedLines.add(node.node().first().place());
    node.children().forEach(this::note);
  }

  /** Returns whether the script has no error, and Ogre takes this line of it. */
  boolean applies(Outline line) {
    return json || (errors.isEmpty() && appliedLines.contains(line.place));
  }
}
