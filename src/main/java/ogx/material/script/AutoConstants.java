package ogx.material.script;

import java.util.List;
import java.util.Locale;

/** The values that Ogre supplies to a program through {@code param_named_auto}. */
final class AutoConstants {
  /** Those of Ogre 1.12 and 14. */
  static final List<String> NAMES =
      List.of(
          """
          ambient_light_colour animation_parametric bone_dualquaternion_array_2x4
          bone_matrix_array bone_matrix_array_3x4 bone_scale_shear_matrix_array_3x4
          camera_position camera_position_object_space camera_relative_position costime_0_1
          costime_0_2pi costime_0_x custom derived_ambient_light_colour
          derived_light_diffuse_colour derived_light_diffuse_colour_array
          derived_light_specular_colour derived_light_specular_colour_array derived_scene_colour
          far_clip_distance fog_colour fog_params fov fps frame_time inverse_projection_matrix
          inverse_texture_size inverse_transpose_projection_matrix inverse_transpose_view_matrix
          inverse_transpose_viewproj_matrix inverse_transpose_world_matrix
          inverse_transpose_worldview_matrix inverse_transpose_worldviewproj_matrix
          inverse_view_matrix inverse_viewport_height inverse_viewport_width
          inverse_viewproj_matrix inverse_world_matrix inverse_worldview_matrix
          inverse_worldviewproj_matrix light_attenuation light_attenuation_array
          light_casts_shadows light_casts_shadows_array light_count light_custom
          light_diffuse_colour light_diffuse_colour_array light_diffuse_colour_power_scaled
          light_diffuse_colour_power_scaled_array light_direction light_direction_array
          light_direction_object_space light_direction_object_space_array
          light_direction_view_space light_direction_view_space_array light_distance_object_space
          light_distance_object_space_array light_number light_position light_position_array
          light_position_object_space light_position_object_space_array light_position_view_space
          light_position_view_space_array light_power light_power_array light_specular_colour
          light_specular_colour_array light_specular_colour_power_scaled
          light_specular_colour_power_scaled_array lod_camera_position
          lod_camera_position_object_space material_lod_index near_clip_distance normal_matrix
          packed_texture_size pass_iteration_number pass_number point_params projection_matrix
          render_target_flipping scene_depth_range shadow_colour shadow_extrusion_distance
          shadow_scene_depth_range shadow_scene_depth_range_array sintime_0_1 sintime_0_2pi
          sintime_0_x spotlight_params spotlight_params_array spotlight_viewproj_matrix
          spotlight_viewproj_matrix_array spotlight_worldviewproj_matrix
          spotlight_worldviewproj_matrix_array surface_alpha_rejection_value
          surface_ambient_colour surface_diffuse_colour surface_emissive_colour surface_shininess
          surface_specular_colour tantime_0_1 tantime_0_2pi tantime_0_x texel_offsets
          texture_matrix texture_size texture_viewproj_matrix texture_viewproj_matrix_array
          texture_worldviewproj_matrix texture_worldviewproj_matrix_array time time_0_1
          time_0_1_packed time_0_2pi time_0_2pi_packed time_0_x time_0_x_packed
          transpose_projection_matrix transpose_view_matrix transpose_viewproj_matrix
          transpose_world_matrix transpose_worldview_matrix transpose_worldviewproj_matrix
          vertex_winding view_direction view_matrix view_side_vector view_up_vector
          viewport_height viewport_size viewport_width viewproj_matrix
          world_dualquaternion_array_2x4 world_matrix world_matrix_array world_matrix_array_3x4
          world_scale_shear_matrix_array_3x4 worldview_matrix worldviewproj_matrix
          worldviewproj_matrix_array
          """
              .strip()
              .split("\\s+", -1));

  private static final List<String> OF_OGRE_NEXT =
      List.of("rs_depth_range", "pssm_splits", "uav_size", "inverse_uav_size", "packed_uav_size");

  private AutoConstants() {}

  static boolean contains(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return NAMES.contains(lower) || OF_OGRE_NEXT.contains(lower);
  }
}
