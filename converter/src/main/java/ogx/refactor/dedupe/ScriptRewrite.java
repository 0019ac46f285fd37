package ogx.refactor.dedupe;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.diagnostic.Place;
import ogx.io.SourceText;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.LoadedScript;
import ogx.material.script.ScriptNode;
import ogx.material.script.Token;
import ogx.project.Project;
import ogx.refactor.edit.NameEdits;
import ogx.resource.Mention;
import ogx.resource.Resource;

/** Turns what became of each material into the smallest edits of its script. */
final class ScriptRewrite {
  private final Project project;
  private final NameEdits edits;
  private final Set<ScriptNode> removed = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Map<Resource, Set<Integer>> removedDatablocks = new HashMap<>();

  ScriptRewrite(Project project, NameEdits edits) {
    this.project = project;
    this.edits = edits;
  }

  void block(MaterialBlock block) {
    Mention.Span name = block.definition.span().orElseThrow();
    if (!block.survives()) {
      MaterialBlock survivor = block.survivor.survivor;
      boolean isBase = !block.heirs.isEmpty();
      edits.step(
          block.place(),
          "merge `"
              + block.name
              + "` into `"
              + survivor.finalName()
              + "` at "
              + survivor.place()
              + (isBase ? "; it stays as an abstract base" : ""));
      if (block.node == null) {
        removedDatablocks
            .computeIfAbsent(block.script, unused -> new HashSet<>())
            .add(name.start());
      } else if (isBase) {
        int keyword = block.node.keyword().start();
        edits.replaceText(block.script, keyword, keyword, "abstract ");
      } else {
        remove(block.script, block.node);
      }
    } else if (!block.newName.equals(block.name)) {
      edits.step(block.place(), "rename `" + block.name + "` to `" + block.newName + "`");
      edits.replaceName(block.script, name.start(), name.end(), block.name, block.newName);
      for (Token heir : block.heirs) {
        edits.step(
            heir.place(), "refer to `" + block.newName + "` instead of `" + block.name + "`");
        Resource script =
            project
                .references()
                .fileOf(Mention.use(Mention.Kind.MATERIAL, block.name, heir.place()));
        edits.replaceName(script, heir.start(), heir.end(), block.name, block.newName);
      }
    }
  }

  void removeDatablocks(Resource file, HlmsFile json) {
    if (removedDatablocks.containsKey(file)) {
      DatablockRemoval.plan(file, json, removedDatablocks.get(file), edits);
    }
  }

  /** Deletes a script that has lost its last block, unless another one imports it. */
  void deleteIfEmptied(LoadedScript script) {
    var nodes = script.resolution().tree().nodes();
    if (nodes.stream().anyMatch(removed::contains)
        && nodes.stream().allMatch(node -> removed.contains(node) || node.keyword().is("import"))
        && project.references().usesOf(Mention.Kind.FILE, script.file()).isEmpty()) {
      edits.step(
          Place.of(script.file().toString()), "delete the script, which defines nothing now");
      edits.delete(script.file());
    }
  }

  /** Takes the block's lines with it, unless something else stands on the first or the last. */
  private void remove(Resource script, ScriptNode block) {
    SourceText source = block.first().source();
    int start = block.first().start();
    int end = block.last().end();
    int lineStart = source.lineStart(block.first().place().line());
    int lineEnd = source.lineStart(block.last().place().line() + 1);
    boolean alone =
        isBlank(source.text(), lineStart, start) && isBlank(source.text(), end, lineEnd);
    // A byte order mark must not come to stand before the next line's first word.
    if (alone && !(lineStart > 0 && lineStart == source.lineStart(1))) {
      edits.replaceText(script, lineStart, lineEnd, "");
    } else {
      edits.replaceText(script, start, end, "");
    }
    removed.add(block);
  }

  private static boolean isBlank(String text, int from, int to) {
    return IntStream.range(from, to).allMatch(at -> text.charAt(at) <= ' ');
  }
}
