package ogx.material.script;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.ScriptCode;
import ogx.io.Hints;
import ogx.io.SourceText;

/** Resolves a script in the order of Ogre's compiler: imports, then bases, then variables. */
public final class Resolver {
  private final ImportFinder importer;
  private final Diagnostics diagnostics;
  private final Limits limits = new Limits();
  private final Hints hints = new Hints();
  private final Map<String, Token> globals = new HashMap<>();
  private final Map<Token, ScriptNode> references = new LinkedHashMap<>();

  /** The files whose imports are being read, from the outermost. */
  private final List<String> reading = new ArrayList<>();

  /** The top-level blocks of each imported script, by the name in its import. */
  private final Map<String, Map<String, PendingBlock>> scripts = new HashMap<>();

  /** What imports offer as bases. Ogre has one such table for a script and all that it imports. */
  private final Map<String, PendingBlock> imported = new LinkedHashMap<>();

  private final Set<String> namesOfMissingImports = new HashSet<>();

  private Resolver(ImportFinder importer, Diagnostics diagnostics) {
    this.importer = importer;
    this.diagnostics = diagnostics;
  }

  /**
   * Resolves all that can be, whatever errors it reports. It refuses only what is past a limit.
   *
   * @param skipped how to report what Ogre skips before it carries on, such as a misspelled
   *     property
   */
  public static Resolution resolve(
      SourceText source, ImportFinder importer, Severity skipped, Diagnostics diagnostics)
      throws IOException {
    var resolver = new Resolver(importer, diagnostics);
    SyntaxTree tree = SyntaxTree.parse(source, diagnostics);
    List<PendingBlock> drafts = resolver.load(tree);
    var validator = new Validator(skipped, diagnostics);
    tree.wordAfterByteOrderMark().ifPresent(validator::byteOrderMark);
    tree.nodes().forEach(validator::topLevel);
    var expander = new Expander(resolver.globals, validator, resolver.limits, diagnostics);
    // Ogre judges an abstract block only where it is inherited.
    var unheard = new Diagnostics();
    var quiet =
        new Expander(resolver.globals, new Validator(skipped, unheard), resolver.limits, unheard);
    List<Resolved> blocks =
        drafts.stream()
            .filter(draft -> !(draft.name.isEmpty() && draft.kind.equals("material")))
            .map(draft -> (draft.node.isAbstract() ? quiet : expander).expand(draft))
            .toList();
    List<Resolved> objects =
        blocks.stream()
            .filter(block -> !block.node().isAbstract())
            .map(TextureAliases::apply)
            .toList();
    return new Resolution(tree, objects, blocks, resolver.references);
  }

  private List<PendingBlock> load(SyntaxTree tree) throws IOException {
    var drafts = new ArrayList<PendingBlock>();
    var imports = new ArrayList<ScriptNode>();
    for (ScriptNode node : tree.nodes()) {
      if (node.isBlock()) {
        drafts.add(PendingBlock.of(node, null));
      } else if (node.keyword().is("set")) {
        globals.putIfAbsent(node.name(), node.values().get(1));
      } else if (node.keyword().is("import")) {
        imports.add(node);
      }
    }
    reading.add(tree.source().file());
    var byFile = new TreeMap<String, List<Token>>();
    for (ScriptNode node : imports) {
      Token file = node.values().get(2);
      if (scripts.containsKey(file.value()) || read(file)) {
        byFile.computeIfAbsent(file.value(), unused -> new ArrayList<>()).add(node.values().get(0));
      } else {
        namesOfMissingImports.add(node.name());
      }
    }
    byFile.forEach((file, names) -> names.forEach(name -> offer(name, file)));
    reading.remove(reading.size() - 1);
    var inheritance = new Inheritance(byName(drafts), this::importedBase, limits, diagnostics);
    drafts.forEach(inheritance::apply);
    references.putAll(inheritance.references());
    return drafts;
  }

  private boolean read(Token file) throws IOException {
    Limits.requireDepth(reading.size(), "imports", file);
    Optional<SourceText> source = importer.find(file.value());
    if (source.isEmpty()) {
      diagnostics.error(
          ScriptCode.MISSING_IMPORT,
          file.place(),
          "the imported script `" + file.value() + "` is not found",
          "put it beside this script, or name its folder with --resources");
      return false;
    }
    int earlier = reading.indexOf(source.get().file());
    if (earlier >= 0) {
      diagnostics.error(
          ScriptCode.IMPORT_CYCLE,
          file.place(),
          "scripts import each other: "
              + String.join(" -> ", reading.subList(earlier, reading.size()))
              + " -> "
              + source.get().file(),
          "move what they share into a script of its own");
      return false;
    }
    SyntaxTree tree = SyntaxTree.parse(source.get(), diagnostics);
    limits.spend(tree.tokens().size(), file);
    scripts.put(file.value(), byName(load(tree)));
    return true;
  }

  private void offer(Token name, String file) {
    Map<String, PendingBlock> blocks = scripts.getOrDefault(file, Map.of());
    PendingBlock block = blocks.get(name.value());
    if (name.value().equals("*")) {
      limits.spend(blocks.size(), name);
      blocks.forEach(imported::putIfAbsent);
    } else if (block != null) {
      imported.putIfAbsent(name.value(), block);
      references.put(name, block.node);
    } else {
      diagnostics.warning(
          ScriptCode.UNKNOWN_BASE,
          name.place(),
          "`" + file + "` has no `" + name.value() + "` to import",
          hints.spelling(name.value(), blocks.keySet()));
    }
  }

  /** Looks among the imports for a base that a script lacks, and reports it if it is not there. */
  private Optional<PendingBlock> importedBase(Token base, Set<String> local) {
    PendingBlock found = imported.get(base.text());
    if (found == null
        && !namesOfMissingImports.contains("*")
        && !namesOfMissingImports.contains(base.text())) {
      String hint =
          base.kind() == Token.Kind.STRING
              ? "Ogre keeps the quotes of a base's name, so leave them out"
              : hints.spelling(base.text(), local);
      hint = hint.isEmpty() ? hints.spelling(base.text(), imported.keySet()) : hint;
      diagnostics.error(
          ScriptCode.UNKNOWN_BASE,
          base.place(),
          "the base `" + base.text() + "` is neither in this script nor imported",
          hint.isEmpty() ? "add a line such as `import * from \"base.material\"`" : hint);
    }
    return Optional.ofNullable(found);
  }

  private static Map<String, PendingBlock> byName(List<PendingBlock> drafts) {
    var byName = new LinkedHashMap<String, PendingBlock>();
    drafts.forEach(draft -> byName.put(draft.name, draft));
    return byName;
  }
}
