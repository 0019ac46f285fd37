package ogx.refactor.dedupe;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import ogx.io.Nearness;
import ogx.io.SourceText;
import ogx.material.script.LoadedScript;
import ogx.material.script.ScriptNode;
import ogx.material.script.SyntaxTree.Edit;
import ogx.material.script.Token;
import ogx.material.script.TokenSpelling;

/** Turns decisions into the smallest edits of the scripts, and into lines that describe them. */
final class Rewrite {
  private final List<LoadedScript> scripts;
  private final Inventory inventory;
  private final Map<Path, TreeMap<Integer, Edit>> edits = new HashMap<>();
  private final List<String> steps = new ArrayList<>();

  Rewrite(List<LoadedScript> scripts, Inventory inventory) {
    this.inventory = inventory;
    this.scripts = scripts;
  }

  void definition(Definition definition) {
    Token name = definition.nameToken();
    if (!definition.survives()) {
      Definition survivor = definition.survivor.survivor;
      boolean isBase = !definition.heirs.isEmpty();
      steps.add(
          name.place()
              + ": merge `"
              + definition.name
              + "` into `"
              + survivor.finalName()
              + "` at "
              + survivor.nameToken().place()
              + (isBase ? "; it stays as an abstract base" : ""));
      Token keyword = definition.node.keyword();
      add(
          keyword,
          isBase
              ? new Edit(keyword.start(), keyword.start(), "abstract ")
              : removal(definition.node));
    } else if (!definition.newName.equals(definition.name)) {
      steps.add(
          name.place() + ": rename `" + definition.name + "` to `" + definition.newName + "`");
      replace(name, definition.newName);
      for (Token heir : definition.heirs) {
        steps.add(
            heir.place()
                + ": refer to `"
                + definition.newName
                + "` instead of `"
                + definition.name
                + "`");
        replace(heir, definition.newName);
      }
    }
  }

  void use(Use use, Token token, String name) {
    step(use, name);
    replace(token, name);
  }

  void step(Use use, String name) {
    steps.add(use.place() + ": use `" + name + "` instead of `" + use.material() + "`");
  }

  private void replace(Token token, String name) {
    String spelled = TokenSpelling.spell(name);
    boolean keepsQuotes =
        token.kind() == Token.Kind.STRING
            && spelled.equals(name)
            && name.indexOf('"') < 0
            && name.indexOf('\\') < 0;
    add(token, new Edit(token.start(), token.end(), keepsQuotes ? '"' + name + '"' : spelled));
  }

  /** Takes the block's lines with it, unless something else stands on the first or the last. */
  private static Edit removal(ScriptNode block) {
    SourceText source = block.first().source();
    int start = block.first().start();
    int end = block.last().end();
    int lineStart = source.lineStart(block.first().place().line());
    int lineEnd = source.lineStart(block.last().place().line() + 1);
    boolean alone =
        isBlank(source.text(), lineStart, start) && isBlank(source.text(), end, lineEnd);
    // A byte order mark must not come to stand before the next line's first word.
    return alone && !(lineStart > 0 && lineStart == source.lineStart(1))
        ? new Edit(lineStart, lineEnd, "")
        : new Edit(start, end, "");
  }

  private static boolean isBlank(String text, int from, int to) {
    return IntStream.range(from, to).allMatch(at -> text.charAt(at) <= ' ');
  }

  private void add(Token near, Edit edit) {
    edits
        .computeIfAbsent(inventory.fileOf(near), unused -> new TreeMap<>())
        .put(edit.start(), edit);
  }

  List<String> steps() {
    return steps;
  }

  Map<Path, String> texts() {
    var texts = new LinkedHashMap<Path, String>();
    for (LoadedScript script : scripts) {
      var kept = new ArrayList<Edit>();
      for (Edit edit :
          edits.getOrDefault(Nearness.identity(script.path()), new TreeMap<>()).values()) {
        // An edit inside a block that is removed has nothing left to change.
        if (kept.isEmpty() || edit.start() >= kept.get(kept.size() - 1).end()) {
          kept.add(edit);
        }
      }
      if (!kept.isEmpty()) {
        texts.put(script.path(), script.resolution().tree().print(kept));
      }
    }
    return texts;
  }
}
