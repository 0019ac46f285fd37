package ogx.material.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The blocks and properties that Ogre 1.12 or 14 knows, and where each may stand. */
public final class ScriptVocabulary {
  /** Stands for the file as the parent of a block. */
  static final String TOP = "";

  /** Stands for a block of which nothing is known. */
  static final String FOREIGN = "?";

  private static final List<String> STAGES =
      List.of(
          "vertex",
          "fragment",
          "geometry",
          "compute",
          "tessellation_hull",
          "tessellation_domain",
          "mesh",
          "task");
  private static final List<String> SHADOW_STAGES =
      List.of(
          "shadow_caster_vertex",
          "shadow_caster_fragment",
          "shadow_receiver_vertex",
          "shadow_receiver_fragment");

  // A row is: keyword; arguments; default; group. Properties of one group act on the same state, so
  // their order matters. A keyword with a plus adds to earlier ones instead of replacing them.
  private static final String MATERIAL =
      """
      lod_strategy; NAME; ; lod
      lod_values; NUMBER...; ; lod
      lod_distances; NUMBER...; ; lod
      receive_shadows; BOOL; on
      transparency_casts_shadows; BOOL; off
      set_texture_alias+; NAME FILE
      """;
  private static final String TECHNIQUE =
      """
      scheme; NAME; Default
      lod_index; COUNT; 0
      shadow_caster_material; NAME
      shadow_receiver_material; NAME
      gpu_vendor_rule+; (include | exclude) NAME
      gpu_device_rule+; (include | exclude) NAME [BOOL]
      """;
  private static final String PASS =
      """
      ambient; R G B [A] | vertexcolour; 1 1 1 1
      diffuse; R G B [A] | vertexcolour; 1 1 1 1
      specular; R G B [A] SHININESS | vertexcolour [SHININESS]; 0 0 0 1 0
      emissive; R G B [A] | vertexcolour; 0 0 0 1
      scene_blend; BLEND | FACTOR FACTOR; one zero
      separate_scene_blend; BLEND BLEND | FACTOR FACTOR FACTOR FACTOR; ; scene_blend
      scene_blend_op; BLEND_OP; add
      separate_scene_blend_op; BLEND_OP BLEND_OP; ; scene_blend_op
      depth_check; BOOL; on
      depth_write; BOOL; on
      depth_func; COMPARISON; less_equal
      depth_bias; NUMBER [NUMBER]; 0 0
      iteration_depth_bias; NUMBER; 0
      alpha_rejection; COMPARISON [COUNT]; always_pass 0
      alpha_to_coverage; BOOL; off
      lighting; BOOL; on
      light_scissor; BOOL; off
      light_clip_planes; BOOL; off
      light_mask; COUNT
      start_light; COUNT; 0
      max_lights; COUNT; 8
      iteration+; once | once_per_light [LIGHT] | COUNT [per_light [LIGHT] | per_n_lights COUNT [LIGHT]]; once
      illumination_stage; ambient | per_light | decal
      transparent_sorting+; BOOL | force; on
      cull_hardware; clockwise | anticlockwise | none; clockwise
      cull_software; back | front | none; back
      normalise_normals; BOOL; off
      use_linear_colours; BOOL
      shading; flat | gouraud | phong; gouraud
      polygon_mode; solid | wireframe | points; solid
      polygon_mode_overrideable; BOOL; on
      fog_override; BOOL [(none | linear | exp | exp2) [R G B [NUMBER [NUMBER [NUMBER]]]]]; off
      colour_write; BOOL [BOOL BOOL BOOL]; on
      line_width; NUMBER; 1
      point_size; NUMBER; 1
      point_size_min; NUMBER; 0
      point_size_max; NUMBER; 0
      point_size_attenuation; BOOL [NUMBER [NUMBER [NUMBER]]]; off
      point_sprites; BOOL; off
      """;
  private static final String SAMPLER =
      """
      tex_address_mode; MODE [MODE [MODE]]; wrap; sampler
      tex_border_colour; R G B [A]; 0 0 0 1; sampler
      filtering; none | bilinear | trilinear | anisotropic | FILTER FILTER FILTER; ; sampler
      max_anisotropy; COUNT; ; sampler
      mipmap_bias; NUMBER; 0; sampler
      compare_test; BOOL; off; sampler
      comp_func; COMPARISON; ; sampler
      """;
  private static final String TEXTURE_UNIT =
      """
      texture; FILE [1d | 2d | 3d | cubic | 2darray | 2d_array | unlimited | NUMBER | PF_FORMAT | gamma | alpha]...
      anim_texture; FILE FILE... NUMBER; ; texture
      cubic_texture; FILE [FILE FILE FILE FILE FILE] (combinedUVW | separateUV); ; texture
      content_type; named | shadow | compositor NAME NAME [COUNT]; ; texture
      texture_alias; NAME
      sampler_ref; NAME
      tex_coord_set; COUNT; 0
      binding_type; vertex | fragment | geometry | tessellation_hull | tessellation_domain | compute; fragment
      unordered_access_mip; NUMBER
      colour_op; replace | add | modulate | alpha_blend; modulate
      colour_op_ex; OPERATION SOURCE SOURCE [NUMBER]...; ; colour_op
      colour_op_multipass_fallback; FACTOR FACTOR; ; colour_op
      alpha_op_ex; OPERATION SOURCE SOURCE [NUMBER]...
      env_map; off | spherical | planar | cubic_reflection | cubic_normal; off
      scroll; U V; 0 0; transform
      scale; U V; 1 1; transform
      rotate; NUMBER; 0; transform
      transform; %s
      scroll_anim; U V
      rotate_anim; NUMBER
      wave_xform+; (scroll_x | scroll_y | scale_x | scale_y | rotate) (sine | triangle | square | sawtooth | inverse_sawtooth) NUMBER NUMBER NUMBER NUMBER
      """
          .formatted("NUMBER ".repeat(16));
  private static final String PARAMETERS =
      """
      param_named; NAME NAME [VALUE]...; ; param
      param_named_auto; NAME NAME [VALUE]...; ; param
      param_indexed; COUNT NAME [VALUE]...; ; param
      param_indexed_auto; COUNT NAME [VALUE]...; ; param
      shared_params_ref+; NAME
      """;

  private static final Map<String, Map<String, Rule>> PROPERTIES = new LinkedHashMap<>();
  private static final Set<String> KINDS = new HashSet<>();
  private static final Map<String, List<String>> BLOCKS = new LinkedHashMap<>();

  static {
    var top = new ArrayList<>(List.of("material", "sampler", "shared_params"));
    var inPass = new ArrayList<>(List.of("texture_unit", "rtshader_system"));
    Map<String, Rule> parameters = rules(PARAMETERS);
    STAGES.forEach(stage -> top.add(stage + "_program"));
    STAGES.forEach(stage -> BLOCKS.put(stage + "_program", List.of("default_params")));
    for (List<String> stages : List.of(STAGES, SHADOW_STAGES)) {
      stages.forEach(stage -> inPass.add(stage + "_program_ref"));
      stages.forEach(stage -> PROPERTIES.put(stage + "_program_ref", parameters));
    }
    BLOCKS.put(TOP, top);
    BLOCKS.put("material", List.of("technique"));
    BLOCKS.put("technique", List.of("pass"));
    BLOCKS.put("pass", inPass);
    BLOCKS.put("texture_unit", List.of("texture_source", "rtshader_system"));
    BLOCKS.values().forEach(KINDS::addAll);
    PROPERTIES.put("material", rules(MATERIAL));
    PROPERTIES.put("technique", rules(TECHNIQUE));
    PROPERTIES.put("pass", rules(PASS));
    PROPERTIES.put("texture_unit", rules(TEXTURE_UNIT + SAMPLER));
    PROPERTIES.put("sampler", rules(SAMPLER));
    PROPERTIES.put("default_params", parameters);
  }

  private ScriptVocabulary() {}

  private static Map<String, Rule> rules(String table) {
    var rules = new LinkedHashMap<String, Rule>();
    table
        .lines()
        .forEach(
            row -> {
              List<String> cells =
                  Arrays.stream((row + ";;").split(";", -1)).map(String::strip).toList();
              String keyword = cells.get(0).replace("+", "");
              rules.put(
                  keyword,
                  new Rule(
                      keyword,
                      cells.get(1),
                      cells.get(2),
                      cells.get(3).isEmpty() ? keyword : cells.get(3),
                      cells.get(0).endsWith("+")));
            });
    return rules;
  }

  /** Returns the rule for a property of a kind of block, if Ogre's core has one. */
  public static @Nullable Rule rule(String block, String keyword) {
    return PROPERTIES.getOrDefault(block, Map.of()).get(keyword);
  }

  /** Returns a block's properties, or none if it takes whatever a plugin or a language defines. */
  static Set<String> properties(String block) {
    return PROPERTIES.getOrDefault(block, Map.of()).keySet();
  }

  static List<String> blocks(String parent) {
    return BLOCKS.getOrDefault(parent, List.of());
  }

  static boolean holds(String parent, String block) {
    return blocks(parent).contains(block);
  }

  /** Returns whether a keyword starts a block of a material or a program, or one of those. */
  public static boolean isBlock(String keyword) {
    return KINDS.contains(keyword);
  }

  /** Returns the first kind of block that takes a property or block, or {@link #TOP}, or null. */
  static @Nullable String home(String keyword) {
    for (String parent :
        List.of(TOP, "material", "technique", "pass", "texture_unit", "default_params")) {
      if (holds(parent, keyword) || properties(parent).contains(keyword)) {
        return parent;
      }
    }
    return null;
  }
}
