package ogx.output.base;

import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import ogx.material.Blend;
import ogx.material.Colour;
import ogx.material.Material;
import ogx.material.Pass;
import ogx.material.Statement;
import ogx.material.Technique;
import ogx.material.TextureUnit;
import ogx.mesh.SubMesh;
import ogx.mesh.TextureAlias;

/**
 * A submesh's material as one pass and an image for each purpose, which is what glTF and MTL hold.
 *
 * @param defined whether a script defines it; if not, the pass is Ogre's default
 */
public record FlatMaterial(String name, boolean defined, Pass pass, Map<Role, Image> images) {
  /** What an image is for. */
  public enum Role {
    COLOUR,
    NORMAL,
    /** It multiplies the colour, as a light map does. */
    OCCLUSION,
    EMISSIVE,
    METAL_ROUGHNESS
  }

  /** An image file's name, and the unit that places it. */
  public record Image(String file, TextureUnit unit) {}

  /** A shader may use a unit for anything, so only names tell a normal map, and other data. */
  private static final Pattern NORMAL_NAME =
      Pattern.compile("normal|nrm|bump|[_-](n|nm|nor|norm)\\.");

  private static final Pattern DATA_NAME =
      Pattern.compile("specular|gloss|height|shadow|noise|[_-](s|spec)\\.");

  public static FlatMaterial of(SubMesh subMesh, Companions companions) throws IOException {
    String name = subMesh.material();
    Optional<Material> material = companions.material(name);
    List<Pass> passes = material.map(FlatMaterial::passes).orElse(List.of());
    Pass pass =
        passes.stream()
            .filter(candidate -> !candidate.textureUnits().isEmpty())
            .findFirst()
            .or(() -> passes.stream().findFirst())
            .orElse(Pass.empty());
    if (passes.size() > 1) {
      companions.lost(
          "only one of the "
              + passes.size()
              + " passes of the material `"
              + name
              + "` is converted");
    }
    boolean shaded = !pass.block().blocks("fragment_program_ref").isEmpty();
    if (shaded) {
      companions.lost(
          "the shaders of the material `"
              + name
              + "` are left out, and the purposes of its images are guessed from their names");
    }
    var images = new EnumMap<Role, Image>(Role.class);
    for (Statement stage : stages(pass.block(), "lighting_stage")) {
      List<String> words = stage.arguments();
      if (stage.name().equals("normal_map") && words.size() > 1) {
        int set =
            words.size() > 3 && words.get(3).matches("\\d") ? Integer.parseInt(words.get(3)) : 0;
        images.put(Role.NORMAL, new Image(words.get(1), TextureUnit.of("").withTexCoordSet(set)));
      } else if (stage.name().equals("metal_roughness") && words.size() > 2) {
        images.put(Role.METAL_ROUGHNESS, new Image(words.get(2), TextureUnit.of("")));
      }
    }
    for (TextureUnit unit : pass.textureUnits()) {
      Optional<String> file = aliased(unit, subMesh).or(unit::texture);
      Optional<Role> role =
          file.flatMap(found -> role(unit, found, shaded, images.containsKey(Role.COLOUR)));
      if (role.isEmpty()
          || images.putIfAbsent(role.get(), new Image(file.orElseThrow(), unit)) != null) {
        companions.lost(
            "the texture unit `"
                + file.orElse(unit.name())
                + "` of the material `"
                + name
                + "` is left out");
      }
    }
    return new FlatMaterial(name, material.isPresent(), pass, images);
  }

  /** Returns the passes of the first technique in the default scheme, or else of the first. */
  private static List<Pass> passes(Material material) {
    List<Technique> techniques = material.techniques();
    return techniques.stream()
        .filter(technique -> technique.scheme().equals("Default"))
        .findFirst()
        .or(() -> techniques.stream().findFirst())
        .map(Technique::passes)
        .orElse(List.of());
  }

  private static Optional<String> aliased(TextureUnit unit, SubMesh subMesh) {
    String alias =
        unit.block().properties("texture_alias").stream()
            .map(Statement::name)
            .findFirst()
            .orElse(unit.name());
    return subMesh.textureAliases().stream()
        .filter(candidate -> candidate.alias().equals(alias))
        .map(TextureAlias::texture)
        .findFirst();
  }

  private static Optional<Role> role(
      TextureUnit unit, String file, boolean shaded, boolean hasColour) {
    String names = (unit.name() + " " + file).toLowerCase(Locale.ROOT);
    if (!stages(unit.block(), "normal_map").isEmpty()
        || (shaded && NORMAL_NAME.matcher(names).find())) {
      return Optional.of(Role.NORMAL);
    }
    boolean reflects =
        unit.block().properties("env_map").stream()
            .anyMatch(property -> !property.name().equals("off"));
    if (reflects || (shaded && (hasColour || DATA_NAME.matcher(names).find()))) {
      return Optional.empty();
    }
    return switch (unit.colourOp()) {
      case ADD -> Optional.of(Role.EMISSIVE);
      case MODULATE -> Optional.of(hasColour ? Role.OCCLUSION : Role.COLOUR);
      case REPLACE, ALPHA_BLEND -> Optional.of(Role.COLOUR);
    };
  }

  /** Returns what a block asks of Ogre's shader generator. */
  private static List<Statement> stages(Statement block, String keyword) {
    return block.blocks("rtshader_system").stream()
        .flatMap(system -> system.properties(keyword).stream())
        .toList();
  }

  /** Whether the first two numbers of the specular colour are roughness and metalness. */
  public boolean isMetalRoughness() {
    return stages(pass.block(), "lighting_stage").stream()
        .anyMatch(stage -> stage.name().equals("metal_roughness"));
  }

  /** Whether vertex colours show, or may well do so. */
  public boolean showsVertexColours() {
    return !defined
        || !pass.lighting()
        || !pass.block().blocks("vertex_program_ref").isEmpty()
        || Arrays.stream(Pass.Term.values()).anyMatch(pass::tracksVertexColour);
  }

  /** Returns the colour that the image is multiplied by. Without lighting, Ogre ignores diffuse. */
  public Colour baseColour() {
    Image image = images.get(Role.COLOUR);
    boolean replaced = image != null && image.unit.colourOp() == TextureUnit.ColourOp.REPLACE;
    return replaced || !pass.lighting() || pass.tracksVertexColour(Pass.Term.DIFFUSE)
        ? Colour.WHITE
        : pass.diffuse();
  }

  /** Whether what lies behind shows through. */
  public boolean blends() {
    return pass.blend().destination() != Blend.Factor.ZERO
        || pass.blend().source() == Blend.Factor.DEST_COLOUR;
  }
}
