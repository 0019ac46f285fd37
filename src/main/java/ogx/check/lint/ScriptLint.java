package ogx.check.lint;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.check.lint.ResourceGroup.Definition;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.diagnostic.code.ScriptCode;
import ogx.material.Target;
import ogx.material.naming.MaterialNames;
import ogx.material.script.LoadedScript;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptMentions;
import ogx.material.script.ScriptNode;
import ogx.material.script.ScriptVocabulary;
import ogx.material.script.Token;
import ogx.resource.Mention;
import ogx.resource.Resource;

/** Checks what a script defines and refers to against the rest of its group. */
final class ScriptLint {
  /** What Ogre refuses to define twice. */
  private static final List<String> UNIQUE =
      List.of(
          "material",
          "program",
          "font",
          "compositor",
          "particle_system",
          "overlay",
          "shared_params");

  private final Resource file;
  private final ResourceGroup group;
  private final Optional<Target> target;
  private final Diagnostics diagnostics;

  /** A line that many materials inherit is checked once for each value that it takes. */
  private final Set<List<Object>> checked = new HashSet<>();

  /** Where programs name a source that Ogre reads only under some render systems. */
  private final Set<Place> spareSources = new HashSet<>();

  private ScriptLint(
      Resource file, ResourceGroup group, Optional<Target> target, Diagnostics diagnostics) {
    this.file = file;
    this.group = group;
    this.target = target;
    this.diagnostics = diagnostics;
  }

  static void check(
      LoadedScript script, ResourceGroup group, Optional<Target> target, Diagnostics diagnostics) {
    script.findings().all().forEach(diagnostics::add);
    Silences.checkComments(script.resolution().tree(), diagnostics);
    target.ifPresent(
        engine -> TargetLint.oldLines(script.resolution().tree(), engine, diagnostics));
    var lint = new ScriptLint(script.file(), group, target, diagnostics);
    for (Resolved object : script.resolution().objects()) {
      lint.uniqueName(Definition.of(script.file(), object));
      if (ScriptVocabulary.isBlock(object.keyword())) {
        lint.visit("", object);
      }
      if (object.keyword().endsWith("_program") && group.hasStandIn(object.name())) {
        object.properties("source").forEach(source -> lint.spareSources.add(source.place()));
      }
    }
    script.resolution().tree().nodes().forEach(lint::templates);
    ScriptMentions.inEffect(script.resolution(), group.files()::has).forEach(lint::mention);
  }

  private void uniqueName(Definition definition) {
    String name = definition.name();
    boolean material = definition.family().equals("material");
    Place first = group.first(definition).place();
    if (target.equals(Optional.of(Target.JME))
        && (material || !first.file().equals(file.toString()))) {
      // jMonkeyEngine reads each mesh's script by itself, so what meshes share has to be repeated.
      return;
    } else if (material && MaterialNames.isBuiltIn(name)) {
      diagnostics.error(
          CheckCode.DUPLICATE_MATERIAL,
          definition.place(),
          "Ogre has a material `" + name + "` of its own",
          "rename it, or let `ogx materials dedupe` do so");
    } else if (UNIQUE.contains(definition.family()) && !first.equals(definition.place())) {
      diagnostics.error(
          material ? CheckCode.DUPLICATE_MATERIAL : CheckCode.DUPLICATE_DEFINITION,
          definition.place(),
          "the " + definition.family() + " `" + name + "` is already defined at " + first,
          "Ogre stops loading the group here; "
              + (material
                  ? "`ogx materials dedupe` merges or renames the two"
                  : "remove or rename one of the two"));
    }
  }

  /** An overlay's element may copy one of any script, with no import. */
  private void templates(ScriptNode node) {
    for (Token base : node.bases()) {
      if (ScriptVocabulary.elementName(node).isPresent() && !group.hasElement(base.value())) {
        diagnostics.error(
            ScriptCode.UNKNOWN_BASE,
            base.place(),
            "no overlay has the element `" + base.value() + "`",
            "define it, or name the folder of its script with --resources");
      }
    }
    node.children().forEach(this::templates);
  }

  private void visit(String parent, Resolved item) {
    String keyword = item.keyword();
    if (checked.add(List.of(item.node().keyword(), item.words()))) {
      target.ifPresent(engine -> TargetLint.script(parent, item, engine, diagnostics));
      if (keyword.equals("pass") && parent.equals("technique")) {
        target.ifPresent(engine -> new ShadingLint(engine, group, diagnostics).pass(item));
      } else if (keyword.equals("sampler_ref") || keyword.equals("shared_params_ref")) {
        require(keyword.substring(0, keyword.lastIndexOf('_')), item.name(), item.place());
      } else if (keyword.equals("delegate") || keyword.endsWith("_program_ref")) {
        stage(keyword.equals("delegate") ? parent : keyword, item);
      }
    }
    item.children().forEach(child -> visit(keyword, child));
  }

  /** Requires a program to be of the stage that a keyword such as a pass's reference names. */
  private void stage(String keyword, Resolved use) {
    String wanted = keyword.replaceAll("^shadow_(caster|receiver)_|_ref$", "");
    group
        .definition("program", use.name(), file)
        .filter(program -> !program.block().keyword().equals(wanted))
        .ifPresent(
            program ->
                diagnostics.error(
                    CheckCode.WRONG_PROGRAM_KIND,
                    use.place(),
                    "`" + use.name() + "` is a " + program.block().keyword() + ", not a " + wanted,
                    "it is defined at " + program.place()));
  }

  private void mention(Mention mention) {
    String name = mention.name();
    if (mention.isDefinition()) {
      return;
    }
    switch (mention.kind()) {
      case TEXTURE -> {
        // A name with no ending is that of a texture which the application makes.
        if (name.lastIndexOf('.') > name.lastIndexOf('/')) {
          group.files().requireTexture(name, file, mention.place(), diagnostics);
          target.ifPresent(
              engine -> new ShadingLint(engine, group, diagnostics).image(name, mention.place()));
        }
      }
      case FILE -> requireFile(name, mention.place());
      default -> require(mention.kind().word(), name, mention.place());
    }
  }

  private void requireFile(String name, Place place) {
    if (spareSources.contains(place) && !group.files().has(name)) {
      diagnostics.warning(
          CheckCode.MISSING_FILE,
          place,
          "the file `" + name + "` is not found, so only this program's fellow delegates can run",
          "add it if you ship for the render system of its language");
      return;
    }
    group
        .files()
        .require(List.of(name), file, CheckCode.MISSING_FILE, "the file", place, diagnostics)
        .ifPresent(found -> group.files().requireUnambiguous(name, found, place, diagnostics));
  }

  private void require(String family, String name, Place place) {
    group.require(family, name, "", file, place, diagnostics);
  }
}
