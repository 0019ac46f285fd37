package ogx.check.lint;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Hints;
import ogx.material.Target;
import ogx.material.naming.MaterialNames;
import ogx.material.script.LoadedScript;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptVocabulary;
import ogx.material.script.Textures;
import ogx.material.script.Token;

/** Checks what a script defines and refers to against the rest of its group. */
public final class ScriptLint {
  private final ResourceGroup group;
  private final Optional<Target> target;
  private final Diagnostics diagnostics;
  private final Hints hints = new Hints();

  /** A line that many materials inherit is checked once for each value that it takes. */
  private final Set<List<Object>> checked = new HashSet<>();

  private ScriptLint(ResourceGroup group, Optional<Target> target, Diagnostics diagnostics) {
    this.group = group;
    this.target = target;
    this.diagnostics = diagnostics;
  }

  public static void check(
      LoadedScript script, ResourceGroup group, Optional<Target> target, Diagnostics diagnostics) {
    script.findings().all().forEach(diagnostics::add);
    var lint = new ScriptLint(group, target, diagnostics);
    script.resolution().materials().forEach(lint::uniqueName);
    script.resolution().objects().stream()
        .filter(object -> ScriptVocabulary.isBlock(object.keyword()))
        .forEach(object -> lint.visit("", object));
  }

  private void uniqueName(Resolved material) {
    String name = material.name();
    Place first = group.definitions(name).get(0).material().place();
    if (MaterialNames.isBuiltIn(name)) {
      diagnostics.error(
          CheckCode.DUPLICATE_MATERIAL,
          material.place(),
          "Ogre has a material `" + name + "` of its own",
          "rename it, or let `ogx materials dedupe` do so");
    } else if (!first.equals(material.place())) {
      diagnostics.error(
          CheckCode.DUPLICATE_MATERIAL,
          material.place(),
          "the material `" + name + "` is already defined at " + first,
          "Ogre stops loading the group here; `ogx materials dedupe` merges or renames the two");
    }
  }

  private void visit(String parent, Resolved item) {
    String keyword = item.keyword();
    if (isNew(item, "")) {
      target.ifPresent(engine -> TargetLint.script(parent, item, engine, diagnostics));
      if (keyword.endsWith("_program_ref") || keyword.equals("delegate")) {
        reference("program", item);
      } else if (keyword.equals("sampler_ref") || keyword.equals("shared_params_ref")) {
        reference(keyword.substring(0, keyword.lastIndexOf('_')), item);
      } else if (keyword.equals("shadow_caster_material")
          || keyword.equals("shadow_receiver_material")) {
        reference("material", item);
      } else if (parent.equals("rtshader_system")) {
        Textures.stageFiles(item, group.files()::has).forEach(file -> texture(file, item));
      }
    }
    if (keyword.equals("texture_unit")) {
      Textures.source(item)
          .filter(source -> isNew(source, "files"))
          .ifPresent(
              source ->
                  Textures.files(source, group.files()::has)
                      .forEach(file -> texture(file, source)));
    }
    item.children().forEach(child -> visit(keyword, child));
  }

  private boolean isNew(Resolved item, String purpose) {
    return checked.add(List.of(item.node().keyword(), item.words(), purpose));
  }

  /** Names that start with {@code Ogre/} are defined by the scripts that ship with the engine. */
  private void reference(String family, Resolved item) {
    String name = item.name();
    if (group.names(family).contains(name)
        || name.startsWith("Ogre/")
        || MaterialNames.isBuiltIn(name)) {
      return;
    }
    String message = "no script defines the " + family + " `" + name + "`";
    String hint = hints.spelling(name, group.names(family));
    hint = hint.isEmpty() ? "name the folder of its script with --resources" : hint;
    if (family.equals("material")) {
      diagnostics.error(CheckCode.UNDEFINED_MATERIAL, item.place(), message, hint);
    } else {
      diagnostics.warning(CheckCode.UNDEFINED_REFERENCE, item.place(), message, hint);
    }
  }

  /** A name with no ending is that of a texture which the application makes. */
  private void texture(String file, Resolved item) {
    if (file.lastIndexOf('.') > file.lastIndexOf('/')) {
      List<Token> values = item.node().values();
      Place place =
          values.stream()
              .filter(value -> value.value().equals(file))
              .findFirst()
              .map(Token::place)
              .orElse(item.place());
      group
          .files()
          .require(
              List.of(file), CheckCode.MISSING_TEXTURE, "the texture", place, hints, diagnostics);
    }
  }
}
