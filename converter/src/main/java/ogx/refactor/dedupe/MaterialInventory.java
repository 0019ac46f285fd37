package ogx.refactor.dedupe;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Names;
import ogx.io.Sha256;
import ogx.material.Imports;
import ogx.material.Material;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.material.Statement;
import ogx.material.hlms.Datablock;
import ogx.material.hlms.HlmsFile;
import ogx.material.script.LoadedScript;
import ogx.material.script.Resolution;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptMentions;
import ogx.material.script.ScriptNode;
import ogx.material.script.Token;
import ogx.material.script.TokenSpelling;
import ogx.project.Project;
import ogx.refactor.edit.NameEdits;
import ogx.refactor.edit.ProjectScripts;
import ogx.resource.Mention;
import ogx.resource.Resource;
import ogx.resource.Resources;

/** The materials that a project's own scripts define, and the uses that may mean them. */
final class MaterialInventory {
  /** In the order of the scripts, and then of their lines. */
  final List<MaterialBlock> blocks = new ArrayList<>();

  /** All but bases and imports, which name one block for sure and so are its heirs. */
  final List<Mention> uses = new ArrayList<>();

  /** Of every top-level block and use, since a base is found by its name alone. */
  final Set<String> names = new HashSet<>();

  final List<LoadedScript> scripts;
  final Map<Resource, HlmsFile> jsonFiles;

  private final Resources resources;
  private final Set<Resource> named;
  private final Map<Resource, String> digests = new HashMap<>();

  MaterialInventory(Project project, NameEdits edits) throws IOException {
    this.resources = project.resources();
    this.named = new HashSet<>(resources.named());
    this.scripts = ProjectScripts.read(project);
    var byPlace = new HashMap<Place, MaterialBlock>();
    var faulty = new HashSet<String>();
    for (LoadedScript script : scripts) {
      script.resolution().tree().nodes().forEach(node -> names.add(node.name()));
      if (script.findings().hasErrors()) {
        faulty.add(script.file().toString());
      }
      for (Resolved material :
          isOwn(script.file()) ? script.resolution().materials() : List.<Resolved>of()) {
        Token name = material.node().values().get(0);
        var block =
            new MaterialBlock(
                script.file(),
                Mention.definition(Mention.Kind.MATERIAL, name.value(), name.place())
                    .withSpan(name.start(), name.end()),
                material.node(),
                content(material, script));
        block.pinned = !edits.canChange(script.file());
        block.frozen = script.findings().hasErrors() || followsByteOrderMark(material, script);
        blocks.add(block);
        byPlace.put(material.node().keyword().place(), block);
      }
    }
    jsonFiles = ProjectScripts.readJson(project);
    jsonFiles.keySet().removeIf(file -> !isOwn(file));
    for (Map.Entry<Resource, HlmsFile> json : jsonFiles.entrySet()) {
      addDatablocks(json.getKey(), json.getValue(), edits);
    }
    var heirs = new HashSet<Place>();
    for (LoadedScript script : scripts) {
      script
          .resolution()
          .references()
          .forEach(
              (Token heir, ScriptNode base) -> {
                names.add(base.name());
                MaterialBlock block = byPlace.get(base.keyword().place());
                if (heirs.add(heir.place()) && block != null) {
                  block.heirs.add(heir);
                  block.frozen |= faulty.contains(heir.place().file());
                  block.pinned |= !edits.canChange(ProjectScripts.use(Mention.Kind.MATERIAL, heir));
                }
              });
    }
    for (Mention mention : project.references().all(Mention.Kind.MATERIAL)) {
      names.add(mention.name());
      if (!mention.isDefinition()
          && !heirs.contains(mention.place())
          && mayMeanOwn(mention, project)) {
        uses.add(mention);
      }
    }
  }

  private void addDatablocks(Resource file, HlmsFile json, NameEdits edits) throws IOException {
    var text = new ScriptText(file.toString(), json.source().text());
    Iterator<Material> materials =
        MaterialScript.resolve(text, Imports.none(), new Diagnostics()).materials().iterator();
    for (Datablock datablock : json.datablocks()) {
      var content =
          new MaterialBlock.Content(
              materials.next().datablock().orElseThrow(),
              digests(datablock.images().stream().map(Datablock.ImageUse::texture).toList(), file));
      var block = new MaterialBlock(file, datablock.definition(), null, content);
      block.pinned = !edits.canChange(file);
      blocks.add(block);
    }
  }

  /** Returns whether a file was named or lies in a zip that was, and is not only looked up. */
  boolean isOwn(Resource file) {
    return named.contains(file) || file.archive().filter(named::contains).isPresent();
  }

  private boolean mayMeanOwn(Mention use, Project project) {
    return isOwn(project.references().fileOf(use))
        || project
            .references()
            .definitionOf(use)
            .map(project.references()::fileOf)
            .filter(this::isOwn)
            .isPresent();
  }

  private static boolean followsByteOrderMark(Resolved material, LoadedScript script) {
    return script
        .resolution()
        .tree()
        .wordAfterByteOrderMark()
        .filter(material.node().first()::equals)
        .isPresent();
  }

  private MaterialBlock.Content content(Resolved material, LoadedScript script) throws IOException {
    var alone = new Resolution(script.resolution().tree(), List.of(material), List.of(), Map.of());
    List<String> images =
        ScriptMentions.inEffect(alone, name -> !resources.findAll(name).isEmpty()).stream()
            .filter(use -> use.kind() == Mention.Kind.TEXTURE)
            .map(Mention::name)
            .toList();
    Statement statements =
        Statement.block("material")
            .withChildren(material.children().stream().map(MaterialInventory::statement).toList())
            .normalised();
    return new MaterialBlock.Content(statements, digests(images, script.file()));
  }

  /** Returns a digest of each image whose name several files have. */
  private List<String> digests(List<String> images, Resource from) throws IOException {
    var found = new ArrayList<String>();
    for (String image : images) {
      if (resources.findAll(image).size() > 1) {
        found.add(digest(resources.find(image, from).orElseThrow()));
      }
    }
    return found;
  }

  private String digest(Resource image) throws IOException {
    String digest = digests.get(image);
    if (digest == null) {
      digest = Sha256.hex(image.readAllBytes());
      digests.put(image, digest);
    }
    return digest;
  }

  /** A damaged script may hold words that a statement cannot, and these are compared in hex. */
  private static Statement statement(Resolved resolved) {
    Object[] words =
        resolved.words().stream()
            .map(word -> TokenSpelling.canSpell(word) ? word : hex(word))
            .toArray();
    String keyword =
        TokenSpelling.isKeyword(resolved.keyword()) ? resolved.keyword() : hex(resolved.keyword());
    return resolved.isBlock()
        ? Statement.block(keyword, words)
            .withChildren(resolved.children().stream().map(MaterialInventory::statement).toList())
        : Statement.property(keyword, words);
  }

  private static String hex(String word) {
    return "?" + HexFormat.of().formatHex(Names.encode(word));
  }
}
