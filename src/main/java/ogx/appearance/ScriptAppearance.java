package ogx.appearance;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import ogx.appearance.ImageLayer.Role;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Material;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.Technique;
import ogx.material.TextureUnit;
import ogx.mesh.TextureAlias;

/**
 * Reads how a material of a script or of a {@code .material.json} looks. Its images are given by
 * name.
 */
public final class ScriptAppearance {
  /** What Ogre draws for a material that no script defines. Vertex colours may well be meant. */
  public static final Appearance<String> UNDEFINED =
      new Appearance<>(
          ColourSpace.DISPLAY,
          Colour.WHITE,
          Colour.WHITE,
          Colour.BLACK,
          Lighting.Phong.MATT,
          Transparency.NONE,
          false,
          true,
          List.of());

  /** A shader may use a unit for anything, so only names tell what it holds. */
  private static final Pattern NORMAL_NAME =
      Pattern.compile("normal|nrm|bump|[_-](n|nm|nor|norm)\\.");

  private static final Pattern SPECULAR_NAME = Pattern.compile("specular|[_-](s|spec)\\.");
  private static final Pattern DATA_NAME = Pattern.compile("gloss|height|shadow|noise");

  private final String name;
  private final Pass pass;
  private final Consumer<String> losses;
  private final boolean shaded;
  private final boolean physical;
  private final List<ImageLayer<String>> layers = new ArrayList<>();
  private Colour base;
  private Colour ambient;

  /** The pass's emissive colour, which its units multiply. */
  private Colour underGlow;

  /** What units without an image add. */
  private Colour overGlow = Colour.BLACK;

  private boolean replaced;

  private ScriptAppearance(String name, Pass pass, Consumer<String> losses) {
    this.name = name;
    this.pass = pass;
    this.losses = losses;
    shaded = !pass.block().blocks("fragment_program_ref").isEmpty();
    physical = lightingStage("metal_roughness").isPresent();
    // Without lighting, Ogre ignores the pass's colours. Its metal_roughness never does.
    boolean fromVertices = pass.tracksVertexColour(Pass.Term.DIFFUSE) && !physical;
    base = !pass.lighting() || fromVertices ? Colour.WHITE : pass.diffuse();
    ambient =
        !pass.lighting() || pass.tracksVertexColour(Pass.Term.AMBIENT)
            ? Colour.WHITE
            : pass.ambient();
    underGlow = pass.lighting() ? Colours.withAlpha(pass.emissive(), 1) : Colour.BLACK;
    if (physical) {
      ambient = Colours.times(ambient, Colours.withAlpha(base, 1));
      underGlow = Colours.times(underGlow, Colours.withAlpha(base, 1));
    }
  }

  /**
   * Returns the look of a material's main pass: the first with a texture, in the first technique of
   * the default scheme.
   *
   * @param aliases those of the submesh that uses it
   * @param losses is given a sentence for each thing that an appearance cannot hold
   */
  public static Appearance<String> of(
      Material material, List<TextureAlias> aliases, Consumer<String> losses) {
    if (material.datablock().isPresent()) {
      return new DatablockAppearance(material.name(), material.datablock().get(), losses)
          .read()
          .in(ColourSpace.DISPLAY);
    }
    List<Pass> passes = mainTechnique(material).map(Technique::passes).orElse(List.of());
    Pass main = mainPass(passes);
    if (passes.size() > 1) {
      losses.accept(
          "only one of the "
              + passes.size()
              + " passes of the material `"
              + material.name()
              + "` is converted");
    }
    // A later pass blends with the earlier ones, and only the first with the scene.
    return new ScriptAppearance(material.name(), main, losses)
        .read(aliases, passes.isEmpty() ? main : passes.get(0));
  }

  /** Returns the technique that a look is read from. */
  public static Optional<Technique> mainTechnique(Material material) {
    List<Technique> techniques = material.techniques();
    return techniques.stream()
        .filter(technique -> technique.scheme().equals("Default"))
        .findFirst()
        .or(() -> techniques.stream().findFirst());
  }

  /** Returns the pass that a look is read from. */
  public static Pass mainPass(List<Pass> passes) {
    return passes.stream()
        .filter(candidate -> !candidate.textureUnits().isEmpty())
        .findFirst()
        .or(() -> passes.stream().findFirst())
        .orElse(Pass.empty());
  }

  private Appearance<String> read(List<TextureAlias> aliases, Pass first) {
    if (shaded) {
      losses.accept(
          "the shaders of the material `"
              + name
              + "` are left out, and the purposes of its images are guessed from their names");
    }
    Transparency transparency = new Transparency(mode(first.blend()), cutoff());
    for (TextureUnit unit : pass.textureUnits()) {
      Optional<String> file = aliased(unit, aliases).or(unit::texture).or(() -> firstFrame(unit));
      if (!addUnit(unit, file, transparency.usesAlpha())) {
        losses.accept(
            "the texture unit `"
                + file.orElse(unit.name())
                + "` of the material `"
                + name
                + "` is left out");
      }
    }
    lightingStage("normal_map")
        .filter(words -> words.size() > 1)
        .ifPresent(
            words ->
                add(
                    Role.NORMAL,
                    words.get(1),
                    UvMapping.of(
                        words.size() > 3 && words.get(3).matches("\\d")
                            ? Integer.parseInt(words.get(3))
                            : 0)));
    Lighting lighting = lighting();
    Optional<ImageLayer<String>> colour = lowestColour();
    if (colour.isPresent() && !Colours.isBlack(underGlow)) {
      layers.add(
          ImageLayer.of(Role.EMISSIVE, colour.get().image(), colour.get().mapping())
              .withTint(underGlow));
      underGlow = Colour.BLACK;
    }
    boolean vertexColours =
        !pass.lighting()
            || !pass.block().blocks("vertex_program_ref").isEmpty()
            || Arrays.stream(Pass.Term.values()).anyMatch(pass::tracksVertexColour);
    return new Appearance<>(
        ColourSpace.DISPLAY,
        base,
        Colours.withAlpha(ambient, 1),
        Colours.plus(underGlow, overGlow),
        lighting,
        transparency,
        pass.culling() != Pass.Culling.CLOCKWISE,
        vertexColours && !replaced,
        layers);
  }

  private Lighting lighting() {
    if (!pass.lighting() || replaced) {
      return new Lighting.Unlit();
    }
    if (!physical) {
      var phong = new Lighting.Phong(pass.specular(), pass.shininess());
      // An ambient colour of its own shows that the pass was made for Phong shading.
      return phong
          .origin(base)
          .filter(unused -> Colours.areAlike(ambient, base))
          .map(Lighting.class::cast)
          .orElse(phong);
    }
    List<String> words = lightingStage("metal_roughness").orElseThrow();
    if (words.size() > 2) {
      add(Role.METAL_ROUGHNESS, words.get(2), UvMapping.of(0));
      return new Lighting.MetalRoughness(1, 1);
    }
    return new Lighting.MetalRoughness(pass.specular().green(), pass.specular().red());
  }

  /** Returns whether the unit means something to an appearance. */
  private boolean addUnit(TextureUnit unit, Optional<String> file, boolean usesAlpha) {
    UnitOperation colour = UnitOperation.ofColour(unit);
    UnitOperation alpha = UnitOperation.ofAlpha(unit);
    if (alpha.constant().isPresent()) {
      float given = alpha.constant().get().alpha();
      base =
          Colours.withAlpha(
              base, alpha.kind() == UnitOperation.Kind.REPLACE ? given : given * base.alpha());
    }
    if (colour.constant().isPresent()) {
      return addConstant(colour.kind(), colour.constant().get());
    }
    boolean reflects =
        unit.block().properties("env_map").stream().anyMatch(mode -> !mode.name().equals("off"));
    if (file.isEmpty() || reflects) {
      return file.isEmpty()
          && (alpha.constant().isPresent() || colour.kind() == UnitOperation.Kind.KEEP);
    }
    boolean isLowest = lowestColour().isEmpty();
    Optional<Role> role = role(unit, file.get(), colour.kind());
    if (role.isPresent()) {
      if (colour.kind() == UnitOperation.Kind.REPLACE && role.get() == Role.COLOUR) {
        replaceBy(Colour.WHITE);

        isLowest = true;
      }
      layers.add(ImageLayer.of(role.get(), file.get(), UvMapping.of(unit)).withTint(colour.tint()));
    }
    boolean isColour = isLowest && role.equals(Optional.of(Role.COLOUR));
    // A unit that paints is often an opaque image, whose grey levels must not pass for opacity.
    boolean onlyAlpha =
        role.isEmpty() && colour.kind() == UnitOperation.Kind.KEEP && alpha.readsImage();
    if (onlyAlpha && usesAlpha) {
      add(Role.OPACITY, file.get(), UvMapping.of(unit));
    } else if (isColour && alpha.replacesByImage()) {
      base = Colours.withAlpha(base, 1);
    }
    return role.isPresent() || onlyAlpha;
  }

  private boolean addConstant(UnitOperation.Kind kind, Colour constant) {
    switch (kind) {
      case MULTIPLY -> {
        base = Colours.times(base, constant);
        ambient = Colours.times(ambient, constant);
        underGlow = Colours.times(underGlow, constant);
      }
      case ADD -> overGlow = Colours.plus(overGlow, constant);
      case REPLACE -> replaceBy(constant);
      default -> {
        return false;
      }
    }
    return true;
  }

  /** What replaces the colour so far also replaces the light that fell on it. */
  private void replaceBy(Colour colour) {
    layers.removeIf(layer -> layer.role().paints() || layer.role() == Role.EMISSIVE);
    base = Colours.withAlpha(colour, base.alpha());
    ambient = colour;
    underGlow = Colour.BLACK;
    overGlow = Colour.BLACK;
    replaced = true;
  }

  private Optional<Role> role(TextureUnit unit, String file, UnitOperation.Kind kind) {
    boolean hasColour = lowestColour().isPresent();
    if (!stages(unit.block(), "normal_map").isEmpty()) {
      return Optional.of(Role.NORMAL);
    }
    if (shaded || kind == UnitOperation.Kind.KEEP) {
      String names = (unit.name() + " " + (shaded ? file : "")).toLowerCase(Locale.ROOT);
      if (NORMAL_NAME.matcher(names).find()) {
        return Optional.of(Role.NORMAL);
      } else if (SPECULAR_NAME.matcher(names).find()) {
        return Optional.of(Role.SPECULAR);
      } else if (unit.name().equals("metal_roughness")) {
        return Optional.of(Role.METAL_ROUGHNESS);
      } else if (shaded && (hasColour || DATA_NAME.matcher(names).find())) {
        return Optional.empty();
      }
    }
    boolean namedColour = unit.name().startsWith("diffuse");
    boolean lights = hasColour ? !namedColour : unit.name().equals("light");
    return switch (kind) {
      case MULTIPLY -> Optional.of(lights ? Role.LIGHT : Role.COLOUR);
      case REPLACE -> Optional.of(Role.COLOUR);
      case ADD -> Optional.of(namedColour ? Role.ADDED_COLOUR : Role.EMISSIVE);
      case COVER -> Optional.of(hasColour ? Role.DECAL : Role.COLOUR);
      case KEEP, OTHER -> Optional.empty();
    };
  }

  private void add(Role role, String file, UvMapping mapping) {
    layers.add(ImageLayer.of(role, file, mapping));
  }

  private Optional<ImageLayer<String>> lowestColour() {
    return layers.stream().filter(layer -> layer.role() == Role.COLOUR).findFirst();
  }

  private static Transparency.Mode mode(Blend blend) {
    if (blend.source() == Blend.Factor.DEST_COLOUR
        || blend.destination() == Blend.Factor.SRC_COLOUR) {
      return Transparency.Mode.MULTIPLY;
    }
    return switch (blend.destination()) {
      case ZERO -> Transparency.Mode.OPAQUE;
      case ONE, ONE_MINUS_SRC_COLOUR -> Transparency.Mode.ADD;
      default -> Transparency.Mode.BLEND;
    };
  }

  private float cutoff() {
    Pass.AlphaRejection test = pass.alphaRejection();
    return switch (test.comparison()) {
      case GREATER -> (test.reference() + 1) / 255f;
      case GREATER_EQUAL -> test.reference() / 255f;
      default -> 0;
    };
  }

  private static Optional<String> aliased(TextureUnit unit, List<TextureAlias> aliases) {
    String alias =
        unit.block().properties("texture_alias").stream()
            .map(Statement::name)
            .findFirst()
            .orElse(unit.name());
    return aliases.stream()
        .filter(candidate -> candidate.alias().equals(alias))
        .map(TextureAlias::texture)
        .findFirst();
  }

  /** An animated texture lists its frames, or numbers them: {@code fire.png 8 2} has fire_0.png. */
  private static Optional<String> firstFrame(TextureUnit unit) {
    return unit.block().properties("anim_texture").stream()
        .map(Statement::arguments)
        .filter(words -> words.size() > 1)
        .map(
            words ->
                words.size() == 3 && words.get(1).matches("\\d+")
                    ? words.get(0).replaceFirst("(\\.[^.]*)?$", "_0$1")
                    : words.get(0))
        .findFirst();
  }

  private Optional<List<String>> lightingStage(String stage) {
    return stages(pass.block(), "lighting_stage").stream()
        .filter(property -> property.name().equals(stage))
        .map(Statement::arguments)
        .findFirst();
  }

  /** Returns what a block asks of Ogre's shader generator. */
  private static List<Statement> stages(Statement block, String keyword) {
    return block.blocks("rtshader_system").stream()
        .flatMap(system -> system.properties(keyword).stream())
        .toList();
  }
}
