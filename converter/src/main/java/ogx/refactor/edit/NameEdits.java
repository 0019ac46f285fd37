package ogx.refactor.edit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.files.asset.AssetKind;
import ogx.io.Names;
import ogx.io.Nearness;
import ogx.io.SourceText;
import ogx.material.hlms.JsonItem;
import ogx.material.hlms.JsonSyntax;
import ogx.material.script.ScriptFiles;
import ogx.material.script.ScriptNode;
import ogx.material.script.SyntaxTree;
import ogx.material.script.TokenSpelling;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Mention;
import ogx.resource.Resource;
import ogx.scene.dotscene.SceneDocument;

/** Gathers the edits of one refactoring, and holds all of them back if one cannot be made. */
public final class NameEdits {
  private final Project project;
  private final Set<Path> named = new HashSet<>();
  private final Set<Resource> refused = new HashSet<>();
  private final ChangeSet changes = new ChangeSet();
  private final List<String> steps = new ArrayList<>();

  /** By the real path of each file, since links can give one several names. */
  private final Map<Path, FileEdits> files = new LinkedHashMap<>();

  private final Map<Resource, String> newFileNames = new LinkedHashMap<>();

  /** Text for a stretch of a script. A name is spelled only once the old spelling is known. */
  private record TextEdit(int end, String text, Optional<String> oldName) {}

  private static final class FileEdits {
    final Resource file;
    final Map<Mention, String> names = new LinkedHashMap<>();
    final TreeMap<Integer, TextEdit> text = new TreeMap<>();
    boolean deleted;

    FileEdits(Resource file) {
      this.file = file;
    }
  }

  public NameEdits(Project project) {
    this.project = project;
    project.resources().named().forEach(file -> named.add(Nearness.identity(file.path())));
  }

  /** Returns whether a file is on disk, and among those that the user named. */
  public boolean canChange(Resource file) {
    return file.file().isPresent() && named.contains(Nearness.identity(file.path()));
  }

  /** Returns whether another name can be written at a mention. */
  public boolean canChange(Mention mention) {
    Resource file = project.references().fileOf(mention);
    return canChange(file) && (isAsset(file) || mention.span().isPresent());
  }

  /** Adds a line to the plan that the user sees. */
  public void step(Place place, String what) {
    steps.add(Names.printable(place + ": " + what));
  }

  public List<String> steps() {
    return List.copyOf(steps);
  }

  /** Writes another name at a definition or use. */
  public void replace(Mention mention, String name) {
    String was = "`" + mention.name() + "`";
    step(
        mention.place(),
        mention.isDefinition()
            ? "rename " + was + " to `" + name + "`"
            : "use `" + name + "` instead of " + was);
    Resource file = project.references().fileOf(mention);
    if (isAsset(file) || isScene(file)) {
      editsOf(file).names.put(mention, name);
    } else if (mention.span().isPresent()) {
      Mention.Span span = mention.span().get();
      replaceName(file, span.start(), span.end(), mention.name(), name);
    } else {
      changes.holdBack(
          mention.place(),
          "Ogre derives the name " + was + " here, as it does for cube faces and frames",
          "list each file on this line, and run this again");
    }
  }

  /** Writes a name over one token of a script, in quotes if that had them. */
  public void replaceName(Resource script, int start, int end, String oldName, String name) {
    editsOf(script).text.put(start, new TextEdit(end, name, Optional.of(oldName)));
  }

  /** Writes any text over a stretch of a script. Edits within that stretch are dropped. */
  public void replaceText(Resource script, int start, int end, String text) {
    editsOf(script).text.put(start, new TextEdit(end, text, Optional.empty()));
  }

  public void delete(Resource file) {
    editsOf(file).deleted = true;
  }

  public void renameFile(Resource file, String name) {
    step(Place.of(file.toString()), "rename the file to `" + name + "`");
    requireChangeable(file);
    newFileNames.put(file, name);
  }

  /** Holds everything back if any file that may hold names of a kind could not be read. */
  public void requireAllRead(Mention.Kind kind) {
    for (Diagnostic problem : project.references().unread(kind)) {
      changes.holdBack(
          problem.place(),
          "this may name a " + kind.word() + ", and cannot be read: " + problem.message(),
          "mend it or move it away, and run this again");
    }
  }

  private FileEdits editsOf(Resource file) {
    requireChangeable(file);
    return files.computeIfAbsent(Nearness.identity(file.path()), unused -> new FileEdits(file));
  }

  private void requireChangeable(Resource file) {
    if (canChange(file) || !refused.add(file)) {
      return;
    }
    Place place = Place.of(file.toString());
    if (file.archive().isPresent()) {
      changes.holdBack(
          place, "this file must change too, and it is inside a zip", "unpack the zip first");
    } else {
      changes.holdBack(
          place,
          "this file must change too, and it was not named",
          "add it or its folder to the paths");
    }
  }

  /** Makes the new content of each file, and returns the whole plan. Call it once. */
  public ChangeSet changes() throws IOException {
    for (FileEdits edits : files.values()) {
      if (canChange(edits.file)) {
        Path path = edits.file.path();
        byte[] old = edits.file.readAllBytes();
        changes.watch(path, old);
        if (edits.deleted) {
          changes.delete(path);
        } else {
          patched(edits, old)
              .ifPresentOrElse(
                  bytes -> changes.write(path, bytes),
                  () ->
                      changes.holdBack(
                          Place.of(path.toString()),
                          "this file cannot hold the new name, or has just changed",
                          "a base, a variable or a block without its keyword takes no name with a space; names that are not UTF-8 need --encoding"));
        }
      }
    }
    newFileNames.forEach(
        (file, name) -> changes.rename(file.path(), file.path().resolveSibling(name)));
    return changes;
  }

  private Optional<byte[]> patched(FileEdits edits, byte[] old) throws IOException {
    String name = edits.file.toString();
    if (isAsset(edits.file)) {
      return AssetPatch.apply(name, old, edits.names, project.options());
    } else if (isScene(edits.file)) {
      return ScenePatch.apply(name, old, edits.names, project.options().encoding().orElse(UTF_8));
    }
    return script(new SourceText(name, Names.decode(old)), edits.text).map(Names::encode);
  }

  private static Optional<String> script(SourceText script, SortedMap<Integer, TextEdit> edits) {
    String source = script.text();
    boolean json = ScriptFiles.isJson(script.file());
    var unquotable = new BitSet();
    if (!json) {
      SyntaxTree.parse(script, new Diagnostics())
          .nodes()
          .forEach(node -> markUnquotable(node, unquotable));
    }
    var out = new StringBuilder();
    int copied = 0;
    for (Map.Entry<Integer, TextEdit> entry : edits.entrySet()) {
      int start = entry.getKey();
      TextEdit edit = entry.getValue();
      if (edit.end > source.length()) {
        return Optional.empty();
      } else if (start >= copied) {
        String was = source.substring(start, edit.end);
        if (edit.oldName.isPresent()
            && (json
                ? !JsonSyntax.spells(was, edit.oldName.get())
                : !spells(was, edit.oldName.get())
                    || (!TokenSpelling.isBare(edit.text) && unquotable.get(start)))) {
          return Optional.empty();
        }
        String name = json ? JsonItem.quoted(edit.text) : spelledLike(was, edit.text);
        out.append(source, copied, start).append(edit.oldName.isEmpty() ? edit.text : name);
        copied = edit.end;
      }
    }
    return Optional.of(out.append(source, copied, source.length()).toString());
  }

  /** Compares but for quotes and escapes, which is enough to notice that the text has moved. */
  private static boolean spells(String token, String name) {
    return token.replaceAll("[\"\\\\]", "").equals(name.replaceAll("[\"\\\\]", ""));
  }

  /**
   * Marks the characters where quotes cannot keep a name together. Ogre splits a variable's value
   * into words again, takes quotes as part of a base's name, and skips a line that starts with one.
   */
  private static void markUnquotable(ScriptNode node, BitSet marks) {
    var tokens = new ArrayList<>(node.bases());
    tokens.add(node.keyword());
    if (node.keyword().is("set")) {
      tokens.addAll(node.values());
    }
    tokens.forEach(token -> marks.set(token.start(), token.end()));
    node.children().forEach(child -> markUnquotable(child, marks));
  }

  private static String spelledLike(String old, String name) {
    boolean plain = name.indexOf('"') < 0 && name.indexOf('\\') < 0;
    return old.startsWith("\"") && plain ? '"' + name + '"' : TokenSpelling.spell(name);
  }

  private static boolean isAsset(Resource file) {
    return AssetKind.byName(file.name()).isPresent();
  }

  private static boolean isScene(Resource file) {
    return SceneDocument.isScene(file.name());
  }
}
