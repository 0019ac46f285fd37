package ogx.material.script;

/** The properties of a material's blocks, in the rows that {@link ScriptVocabulary} reads. */
final class MaterialProperties {
  static final String MATERIAL =
      """
      lod_strategy; NAME; ; lod
      lod_values; NUMBER...; ; lod
      lod_distances; NUMBER...; ; lod
      receive_shadows; BOOL; on
      transparency_casts_shadows; BOOL; off
      set_texture_alias+; NAME FILE
      """;
  static final String TECHNIQUE =
      """
      scheme; NAME; Default
      lod_index; COUNT; 0
      shadow_caster_material; NAME
      shadow_receiver_material; NAME
      gpu_vendor_rule+; (include | exclude) NAME
      gpu_device_rule+; (include | exclude) NAME [BOOL]
      """;
  static final String PASS =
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
      light_mask; MASK
      start_light; COUNT; 0
      max_lights; COUNT; 8
      iteration+; once | once_per_light [LIGHT] | COUNT [per_light [LIGHT] | per_n_lights COUNT [LIGHT]]; once
      illumination_stage; ambient | per_light | decal
      transparent_sorting+; BOOL | force; on
      cull_hardware; clockwise | anticlockwise | none; clockwise
      cull_software; back | front | none; back
      normalise_normals; BOOL; off
      shading; flat | gouraud | phong; gouraud
      polygon_mode; solid | wireframe | points; solid
      polygon_mode_overrideable; BOOL; on
      fog_override; BOOL [(none | linear | exp | exp2) [R G B [NUMBER [NUMBER [NUMBER]]]]]; off
      colour_write; BOOL [BOOL BOOL BOOL]; on
      line_width; NUMBER; 1
      point_size; NUMBER; 1
      point_size_min; NUMBER; 0
      point_size_max; NUMBER; 0
      point_size_attenuation; BOOL [VALUE [VALUE [VALUE]]]; off
      point_sprites; BOOL; off
      """;
  static final String SAMPLER =
      """
      tex_address_mode; MODE [MODE [MODE]]; wrap; sampler
      tex_border_colour; R G B [A]; 0 0 0 1; sampler
      filtering; none | bilinear | trilinear | anisotropic | FILTER FILTER FILTER; ; sampler
      max_anisotropy; COUNT; ; sampler
      mipmap_bias; NUMBER; 0; sampler
      compare_test; BOOL; off; sampler
      comp_func; COMPARISON; ; sampler
      """;
  static final String TEXTURE_UNIT =
      """
      texture; FILE [1d | 2d | 3d | cubic | 2darray | 2d_array | unlimited | NUMBER | PF_FORMAT | gamma | alpha]...
      anim_texture; FILE FILE... NUMBER; ; texture
      cubic_texture; FILE [FILE FILE FILE FILE FILE] (combinedUVW | separateUV); ; texture
      content_type; named | shadow | compositor NAME NAME [COUNT]; ; texture
      texture_alias; NAME
      sampler_ref; NAME
      compare_func; COMPARISON; ; sampler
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
  static final String PARAMETERS =
      """
      param_named; NAME NAME [VALUE]...; ; param
      param_named_auto; NAME NAME [VALUE]...; ; param
      param_indexed; COUNT NAME [VALUE]...; ; param
      param_indexed_auto; COUNT NAME [VALUE]...; ; param
      shared_params_ref+; NAME
      """;

  private MaterialProperties() {}
}
