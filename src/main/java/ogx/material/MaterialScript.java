package ogx.material;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.io.Names;
import ogx.io.Refusal;
import ogx.io.SourceText;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.ImportFinder;
import ogx.material.script.Limits;
import ogx.material.script.Resolution;
import ogx.material.script.Resolved;
import ogx.material.script.Resolver;
import ogx.material.script.ScriptFiles;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** What a {@code .material} script defines, or a {@code .material.json} of Ogre-Next. */
public final class MaterialScript {
  private final List<Statement> objects;
  private final Optional<ScriptText> source;
  private final Map<String, ScriptText> imported;

  private final boolean json;

  private MaterialScript(List<Statement> objects) {
    this(objects, Optional.empty(), Map.of(), false);
  }

  private MaterialScript(
      List<Statement> objects,
      Optional<ScriptText> source,
      Map<String, ScriptText> imported,
      boolean json) {
    this.json = json;
    this.objects = List.copyOf(objects);
    this.source = source;
    this.imported = Map.copyOf(imported);
  }

  /** Reads a UTF-8 script, whose imports lie beside it. It is absent if any error is reported. */
  public static Optional<MaterialScript> read(Path script, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
        diagnostics,
        () ->
            resolve(
                new ScriptText(script.toString(), Limits.read(script, UTF_8)),
                Imports.near(script, List.of(), UTF_8),
                diagnostics));
  }

  /**
   * Resolves imports, inheritance, variables and texture aliases as Ogre does. Like Ogre, it goes
   * on after an error: the result holds all that could be read, so ask the diagnostics whether it
   * is whole. Abstract blocks, and properties that Ogre knows and refuses, are left out. A file
   * whose name ends in {@code .material.json} is read as that.
   */
  public static MaterialScript resolve(ScriptText script, Imports imports, Diagnostics diagnostics)
      throws IOException {
    return resolve(
        () -> new SourceText(script.file(), script.text()),
        name -> imports.find(name).map(found -> new SourceText(found.file(), found.text())),
        diagnostics);
  }

  /** Reads a script and resolves it in the same way, with its imports from some resources. */
  public static MaterialScript resolve(
      Resource script, Resources resources, Charset charset, Diagnostics diagnostics)
      throws IOException {
    var files = new ScriptFiles(resources, charset);
    return resolve(() -> files.read(script), files.importer(script), diagnostics);
  }

  private static MaterialScript resolve(
      Refusal.Work<SourceText, IOException> script, ImportFinder importer, Diagnostics diagnostics)
      throws IOException {
    try {
      SourceText text = script.run();
      var source = Optional.of(new ScriptText(text.file(), text.text()));
      if (ScriptFiles.isJson(text.file())) {
        return new MaterialScript(
            HlmsFile.parse(text).datablocks().stream().map(DatablockStatements::of).toList(),
            source,
            Map.of(),
            true);
      }
      var imported = new HashMap<String, ScriptText>();
      ImportFinder noting =
          name -> {
            Optional<SourceText> found = importer.find(name);
            found.ifPresent(it -> imported.put(name, new ScriptText(it.file(), it.text())));
            return found;
          };
      Resolution resolution = Resolver.resolve(text, noting, Severity.WARNING, diagnostics);
      var shared = new IdentityHashMap<Resolved, Statement>();
      return new MaterialScript(
          resolution.objects().stream().map(object -> statement(object, shared)).toList(),
          source,
          imported,
          false);
    } catch (Refusal refusal) {
      refusal.reportTo(diagnostics);
      return new MaterialScript(List.of());
    }
  }

  /** A property that many materials inherit stays one object. */
  private static Statement statement(
      Resolved resolved, IdentityHashMap<Resolved, Statement> shared) {
    return resolved.isBlock()
        ? new Statement(
            resolved.keyword(),
            resolved.words(),
            resolved.children().stream().map(child -> statement(child, shared)).toList())
        : shared.computeIfAbsent(
            resolved, property -> new Statement(property.keyword(), property.words(), null));
  }

  /** Returns a script of materials, whose names must differ if Ogre is to load them all. */
  public static MaterialScript of(List<Material> materials) {
    return new MaterialScript(materials.stream().map(Material::block).toList());
  }

  /**
   * Returns a {@code .material.json} of materials.
   *
   * @throws IllegalArgumentException if one has no {@link Material#datablock()}
   */
  public static MaterialScript ofDatablocks(List<Material> materials) {
    for (Material material : materials) {
      if (material.datablock().isEmpty()) {
        throw new IllegalArgumentException("`" + material.name() + "` is no datablock");
      }
    }
    return new MaterialScript(of(materials).objects, Optional.empty(), Map.of(), true);
  }

  /** Returns whether it is a {@code .material.json}. */
  public boolean isJson() {
    return json;
  }

  /** Returns a script of top-level blocks of any kind, such as programs and samplers. */
  public static MaterialScript ofObjects(List<Statement> objects) {
    objects.forEach(object -> object.require(object.keyword()));
    return new MaterialScript(objects);
  }

  /** Returns every top-level block in order: materials, programs, samplers and unknown ones. */
  public List<Statement> objects() {
    return objects;
  }

  /** Returns the text that it was resolved from, if it was, and if that could be read. */
  public Optional<ScriptText> source() {
    return source;
  }

  /** Returns the scripts that its text imports, as they were then. */
  public Imports imports() {
    return name -> Optional.ofNullable(imported.get(name));
  }

  /** Returns the materials in order. */
  public List<Material> materials() {
    return objects.stream()
        .filter(object -> object.keyword().equals("material"))
        .map(Material::of)
        .toList();
  }

  /** Writes it as UTF-8 with no byte order mark, and leaves the stream open. */
  public void write(OutputStream out) throws IOException {
    out.write(Names.encode(toString()));
  }

  /** Returns it as script text, or as JSON if it {@link #isJson()}. */
  @Override
  public String toString() {
    return json
        ? DatablockStatements.json(materials())
        : String.join("\n", objects.stream().map(Statement::toString).toList());
  }
}
