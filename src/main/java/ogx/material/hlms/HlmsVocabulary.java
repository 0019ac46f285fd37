package ogx.material.hlms;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The keys that Ogre-Next 2.3 and 3 read, by the kind of object that has them. */
public final class HlmsVocabulary {
  public static final String PBS = "pbs";
  public static final String UNLIT = "unlit";

  /**
   * The sections whose named states datablocks refer to, each by the key without its last letter.
   */
  public static final List<String> STATE_SECTIONS =
      List.of("samplers", "macroblocks", "blendblocks");

  static final String COMPARISONS =
      "never always less less_equal equal not_equal greater_equal greater disabled";

  private static final String FILTERS = "none point linear anisotropic";
  private static final String ADDRESSES = "wrap mirror clamp border";
  private static final String OPERATIONS = "add subtract reverse_subtract min max";
  private static final String FACTORS =
      "one zero dst_colour src_colour one_minus_dst_colour one_minus_src_colour"
          + " dst_alpha src_alpha one_minus_dst_alpha one_minus_src_alpha";
  private static final String LAYER_MODES =
      "NormalNonPremul NormalPremul Add Subtract Multiply Multiply2x Screen Overlay Lighten Darken"
          + " GrainExtract GrainMerge Difference";
  private static final String BRDFS =
      "default default_uncorrelated default_no_diffuse_fresnel default_separate_diffuse_fresnel"
          + " cook_torrance cook_torrance_no_diffuse_fresnel cook_torrance_separate_diffuse_fresnel"
          + " blinn_phong blinn_phong_no_diffuse_fresnel blinn_phong_separate_diffuse_fresnel"
          + " blinn_phong_legacy_math blinn_phong_full_legacy";

  private static final Pattern RANGE = Pattern.compile("(\\w*)\\[(\\d+)]");
  private static final Map<String, Map<String, HlmsKey>> KEYS = new HashMap<>();

  // A line has keys; a type and its words; and perhaps the default. `key[4]` is key0 to key3.
  private static final String MAP = "texture; TEXTURE\nsampler; STATE samplers\nuv; UV_SET; 0\n";
  private static final String DETAIL =
      MAP + "value; NUMBER; 1\noffset; NUMBERS 2; [0, 0]\nscale; NUMBERS 2; [1, 1]\n";
  private static final String DATABLOCK =
      """
      alpha_test; ALPHA_TEST; ["disabled", 0.5]
      macroblock; STATES macroblocks
      blendblock; STATES blendblocks
      shadow_const_bias; NUMBER; 0.01
      """;

  static {
    define(
        "samplers",
        """
        u v w; CHOICE %s; "clamp"
        min mag mip; CHOICE %s; "linear"
        miplodbias; NUMBER; 0
        max_anisotropic; NUMBER; 1
        compare_function; CHOICE %s; "disabled"
        border; NUMBERS 4; [1, 1, 1, 1]
        min_lod max_lod; NUMBER
        """
            .formatted(ADDRESSES, FILTERS, COMPARISONS));
    define(
        "macroblocks",
        """
        scissor_test depth_clamp; FLAG; false
        depth_check depth_write; FLAG; true
        depth_function; CHOICE %s; "less_equal"
        depth_bias_constant depth_bias_slope_scale; NUMBER; 0
        cull_mode; CHOICE none clockwise anticlockwise; "clockwise"
        polygon_mode; CHOICE points wireframe solid; "solid"
        """
            .formatted(COMPARISONS));
    define(
        "blendblocks",
        """
        src_blend_factor; CHOICE %1$s; "one"
        dst_blend_factor; CHOICE %1$s; "zero"
        blend_operation; CHOICE %2$s; "add"
        separate_blend; FLAG; false
        src_alpha_blend_factor; CHOICE %1$s; "one"
        dst_alpha_blend_factor; CHOICE %1$s; "zero"
        blend_operation_alpha; CHOICE %2$s; "add"
        alpha_to_coverage; FLAG; false
        blendmask; TEXT; "rgba"
        """
            .formatted(FACTORS, OPERATIONS));
    define(
        PBS,
        """
        workflow; CHOICE specular_ogre specular_fresnel metallic; "specular_ogre"
        brdf; CHOICE %s
        diffuse; OBJECT diffuse
        specular; OBJECT specular
        fresnel; OBJECT fresnel
        metalness metallness; OBJECT metalness
        roughness normal; OBJECT factor
        emissive; OBJECT emissive
        detail_weight reflection; OBJECT map
        detail_diffuse[4]; OBJECT detail_diffuse
        detail_normal[4]; OBJECT detail_normal
        clear_coat; OBJECT clear_coat
        transparency; OBJECT transparency
        user_values; OBJECT user_values
        two_sided; FLAG; false
        receive_shadows; FLAG; true
        """
                .formatted(BRDFS)
            + DATABLOCK);
    define("map", MAP);
    define("specular", MAP + "value; NUMBERS 3; [1, 1, 1]");
    define("emissive", MAP + "value; NUMBERS 3; [0, 0, 0]\nlightmap; FLAG; false");
    define("metalness", MAP + "value; NUMBER");
    define("factor", MAP + "value; NUMBER; 1");
    define("detail_normal", DETAIL);
    define("detail_diffuse", DETAIL + "mode; CHOICE " + LAYER_MODES + "; \"NormalNonPremul\"");
    define("clear_coat", "value roughness; NUMBER");
    define("user_values", "[3]; NUMBERS 4");
    define(
        "diffuse",
        MAP
            + """
            value; NUMBERS 3; [1, 1, 1]
            background; NUMBERS 4; [1, 1, 1, 1]
            grayscale; FLAG; false
            """);
    define(
        "fresnel",
        MAP + "value; NUMBER_OR_COLOUR 3\nmode; CHOICE coeff ior coloured coloured_ior; \"coeff\"");
    define(
        "transparency",
        """
        value; NUMBER; 1
        mode; CHOICE None Transparent Fade Refractive; "None"
        use_alpha_from_textures; FLAG; true
        """);
    define(UNLIT, "diffuse; NUMBERS 4; [1, 1, 1, 1]\ndiffuse_map[16]; OBJECT layer\n" + DATABLOCK);
    define(
        "layer", MAP + "blendmode; CHOICE " + LAYER_MODES + "; \"NormalNonPremul\"\nanimate; ROWS");
    // Another system may read any key. These few mean the same in all that are known.
    define("other", DATABLOCK + "sampler; STATE samplers");
  }

  private HlmsVocabulary() {}

  private static void define(String kind, String table) {
    var keys = new LinkedHashMap<String, HlmsKey>();
    for (String line : table.lines().toList()) {
      List<String> cells = List.of(line.split("; "));
      List<String> type = List.of(cells.get(1).split(" "));
      String names =
          RANGE
              .matcher(cells.get(0))
              .replaceAll(range -> numbered(range.group(1), Integer.parseInt(range.group(2))));
      for (String name : List.of(names.split(" "))) {
        keys.put(
            name,
            new HlmsKey(
                name,
                HlmsKey.Type.valueOf(type.get(0)),
                type.subList(1, type.size()),
                cells.size() > 2 ? cells.get(2) : ""));
      }
    }
    KEYS.put(kind, keys);
  }

  private static String numbered(String stem, int count) {
    var names = new StringBuilder();
    for (int number = 0; number < count; number++) {
      names.append(stem).append(number).append(' ');
    }
    return names.toString().strip();
  }

  /** Returns the keys of a kind of object, in the order in which they are written. */
  static Map<String, HlmsKey> keys(String kind) {
    return KEYS.getOrDefault(kind, Map.of());
  }

  /** Returns the default of what some keys lead to, from an entry of a section. */
  public static Optional<JsonItem> fallback(String section, List<String> path) {
    HlmsKey key = keys(kindIn(section)).get(path.get(0));
    for (String inner : path.subList(1, path.size())) {
      key = key == null || key.words().isEmpty() ? null : keys(key.argument()).get(inner);
    }
    return Optional.ofNullable(key).map(HlmsKey::fallback).flatMap(JsonSyntax::valueOf);
  }

  /** Returns the kind of a section's entries. */
  static String kindIn(String section) {
    return isStock(section) || STATE_SECTIONS.contains(section) ? section : "other";
  }

  /** Returns whether a material system comes with the engine. */
  public static boolean isStock(String system) {
    return system.equals(PBS) || system.equals(UNLIT);
  }

  /** Returns whether a key is one of those by which people write comments in JSON. */
  public static boolean isComment(String key) {
    return key.matches("(?is)[/#_$].*|comments?");
  }
}
