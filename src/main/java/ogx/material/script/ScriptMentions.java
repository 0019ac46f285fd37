package ogx.material.script;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Code;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diagnostic.code.ScriptCode;
import ogx.resource.Mention;
import ogx.resource.Mention.Kind;
import ogx.resource.Resource;
import ogx.resource.Resources;
import org.jspecify.annotations.Nullable;

/** Finds the names that a script of any kind defines and uses. */
public final class ScriptMentions {
  /** Errors that leave no name of the script unknown. */
  private static final Set<String> HARMLESS =
      Stream.<Code>of(
              ScriptCode.UNKNOWN_BASE,
              ScriptCode.UNDEFINED_VARIABLE,
              ScriptCode.INHERITANCE_CYCLE,
              ScriptCode.WRONG_ARGUMENTS,
              ScriptCode.GLUED_BRACE)
          .map(Code::id)
          .collect(Collectors.toSet());

  private final Predicate<String> present;

  /** Whether to list too what has no effect, such as a texture that a later line replaces. */
  private final boolean asWritten;

  private final Set<Mention> found = new LinkedHashSet<>();

  private ScriptMentions(Predicate<String> present, boolean asWritten) {
    this.present = present;
    this.asWritten = asWritten;
  }

  /**
   * Returns every name that is written in a script or that it inherits, whether or not it takes
   * effect. An error is reported only if some names may be missing.
   */
  public static List<Mention> read(
      Resource file, Resources resources, Charset charset, Diagnostics diagnostics) {
    LoadedScript script =
        LoadedScript.read(file, new ScriptFiles(resources, charset), Severity.WARNING);
    script.findings().all().stream()
        .filter(error -> error.severity() == Severity.ERROR && !HARMLESS.contains(error.code()))
        .forEach(diagnostics::add);
    return of(script.resolution(), name -> !resources.findAll(name).isEmpty());
  }

  /**
   * Returns the same for a script that is resolved already.
   *
   * @param present whether there is a file of a name, which tells one cube map from six faces
   */
  public static List<Mention> of(Resolution script, Predicate<String> present) {
    var names = new ScriptMentions(present, true);
    script.blocks().forEach(names::object);
    script.objects().forEach(names::object);
    var mentions = new ArrayList<>(names.found);
    for (ScriptNode node : script.tree().nodes()) {
      if (!node.isBlock() && node.keyword().is("import")) {
        mentions.add(use(Kind.FILE, node.values().get(2)));
      }
    }
    script
        .references()
        .forEach(
            (token, base) -> {
              Kind kind = base.isAbstract() ? null : definedBy(ScriptVocabulary.kind(base));
              if (kind != null) {
                mentions.add(use(kind, token));
              }
            });
    return mentions;
  }

  /** Returns the names that Ogre acts on. */
  public static Set<Mention> inEffect(Resolution script, Predicate<String> present) {
    var names = new ScriptMentions(present, false);
    script.objects().forEach(names::object);
    return names.found;
  }

  private static @Nullable Kind definedBy(String block) {
    return switch (block) {
      case "material" -> Kind.MATERIAL;
      case "font" -> Kind.FONT;
      case "particle_system" -> Kind.PARTICLE_SYSTEM;
      case "compositor" -> Kind.COMPOSITOR;
      case "overlay" -> Kind.OVERLAY;
      default -> block.endsWith("_program") ? Kind.PROGRAM : null;
    };
  }

  private void object(Resolved object) {
    String block = ScriptVocabulary.kind(object.node());
    Kind kind = object.node().isAbstract() ? null : definedBy(block);
    boolean hasKeyword = block.equals(object.keyword());
    if (kind != null && (!hasKeyword || !object.words().isEmpty())) {
      Token name = hasKeyword ? object.spellings().get(0) : object.node().keyword();
      found.add(
          Mention.definition(kind, name.value(), name.place()).withSpan(name.start(), name.end()));
    }
    visit(block.equals("font") ? block : object.keyword(), object);
  }

  private void visit(String keyword, Resolved block) {
    if (keyword.equals("texture_unit")) {
      (asWritten
              ? block.children().stream().filter(Textures::isSource)
              : Textures.source(block).stream())
          .forEach(source -> textures(Textures.files(source, present), source));
    }
    for (Resolved child : block.children()) {
      if (child.isBlock()) {
        if (child.keyword().endsWith("_program_ref")) {
          add(Kind.PROGRAM, child, 0);
        }
        visit(child.keyword(), child);
      } else if (keyword.equals("rtshader_system")) {
        textures(Textures.stageFiles(child, present), child);
      } else if (keyword.endsWith("_program")) {
        inProgram(child);
      } else {
        property(keyword, block, child);
      }
    }
  }

  private void inProgram(Resolved property) {
    switch (property.keyword()) {
      case "source", "manual_named_constants" -> add(Kind.FILE, property, 0);
      case "delegate" -> add(Kind.PROGRAM, property, 0);
      case "attach" -> {
        for (int at = 0; at < property.words().size(); at++) {
          add(Kind.PROGRAM, property, at);
        }
      }
      default -> {}
    }
  }

  /** The keyword decides, so that the blocks of plugins and of Ogre-Next are searched too. */
  private void property(String keyword, Resolved block, Resolved property) {
    switch (property.keyword()) {
      case "material", "border_material", "shadow_caster_material", "shadow_receiver_material" ->
          add(Kind.MATERIAL, property, 0);
      case "font_name" -> add(Kind.FONT, property, 0);
      case "merge_fonts" -> {
        for (int at = 0; at < property.words().size(); at++) {
          add(Kind.FONT, property, at);
        }
      }
      case "texture_ref" -> add(Kind.COMPOSITOR, property, 1);
      case "content_type" -> {
        // A material loads without the compositor, which may be made in code.
        if (asWritten && property.name().equals("compositor")) {
          add(Kind.COMPOSITOR, property, 1);
        }
      }
      case "set_texture_alias" -> add(Kind.TEXTURE, property, 1);
      case "image" -> {
        if (keyword.equals("affector")) {
          add(Kind.TEXTURE, property, 0);
        }
      }
      case "source" -> {
        if (keyword.equals("font")) {
          boolean drawn = !Textures.last(block, "type", "truetype").equals("truetype");
          add(drawn ? Kind.TEXTURE : Kind.FILE, property, 0);
        }
      }
      default -> {}
    }
  }

  /** A name that is not among the words is derived from the first file's, and has no span. */
  private void textures(List<String> files, Resolved property) {
    for (String file : files) {
      int at = property.words().indexOf(file);
      if (at >= 0) {
        add(Kind.TEXTURE, property, at);
      } else if (property.spellings().stream().noneMatch(ScriptMentions::isUnset)) {
        found.add(Mention.use(Kind.TEXTURE, file, property.place()));
      }
    }
  }

  private void add(Kind kind, Resolved item, int at) {
    if (at < item.words().size() && !item.words().get(at).isEmpty()) {
      Token token = item.spellings().get(at);
      String name = item.words().get(at);
      if (token.source().file().isEmpty() || !name.equals(token.value())) {
        // An escape in a variable, or a wildcard, stands between the name and its spelling.
        found.add(Mention.use(kind, name, item.place()));
      } else if (!isUnset(token)) {
        found.add(use(kind, token));
      }
    }
  }

  private static boolean isUnset(Token token) {
    return token.kind() == Token.Kind.VARIABLE;
  }

  private static Mention use(Kind kind, Token token) {
    return Mention.use(kind, token.value(), token.place()).withSpan(token.start(), token.end());
  }
}
