package ogx.material.script;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The properties of particle systems, overlays, fonts and compositors, in the rows that {@link
 * ScriptVocabulary} reads. Outside compositors Ogre refuses only a keyword that it does not know,
 * and makes what it can of any value.
 */
final class EffectProperties {
  private static final int COLOUR_STAGES = 6;

  static final Map<String, String> TABLES = new LinkedHashMap<>();

  static {
    particles();
    overlays();
    compositors();
  }

  private EffectProperties() {}

  private static void particles() {
    TABLES.put(
        "particle_system",
        names("material renderer")
            + values(
                """
                quota emit_emitter_quota particle_width particle_height cull_each sorted local_space
                iteration_interval nonvisible_update_timeout billboard_type billboard_origin
                billboard_rotation_type common_direction common_up_vector point_rendering
                accurate_facing texture_sheet_size
                """));
    String point =
        names("name emit_emitter")
            + values(
                """
                angle colour colour_range_start colour_range_end direction up
                direction_position_reference emission_rate position velocity velocity_min
                velocity_max time_to_live time_to_live_min time_to_live_max duration duration_min
                duration_max repeat_delay repeat_delay_min repeat_delay_max
                """);
    String area = point + values("width height depth");
    TABLES.put("emitter Point", point);
    Stream.of("Box", "Cylinder", "Ellipsoid").forEach(type -> TABLES.put("emitter " + type, area));
    TABLES.put("emitter Ring", area + values("inner_width inner_height"));
    TABLES.put("emitter HollowEllipsoid", area + values("inner_width inner_height inner_depth"));
    TABLES.put("affector LinearForce", values("force_vector force_application"));
    TABLES.put("affector ColourFader", values("red green blue alpha"));
    TABLES.put(
        "affector ColourFader2",
        values("red1 green1 blue1 alpha1 red2 green2 blue2 alpha2 state_change"));
    TABLES.put("affector ColourImage", names("image"));
    TABLES.put(
        "affector ColourInterpolator",
        IntStream.range(0, COLOUR_STAGES)
            .mapToObj(stage -> values("colour" + stage + " time" + stage))
            .collect(Collectors.joining()));
    TABLES.put("affector Scaler", values("rate scale_range"));
    TABLES.put(
        "affector Rotator",
        values(
            """
            rotation_speed_range_start rotation_speed_range_end rotation_range_start
            rotation_range_end
            """));
    TABLES.put("affector DeflectorPlane", values("plane_point plane_normal bounce"));
    TABLES.put("affector DirectionRandomiser", values("randomness scope keep_velocity"));
    TABLES.put(
        "affector TextureAnimator", values("texcoord_start texcoord_count duration random_offset"));
  }

  private static void overlays() {
    String element =
        names("material caption")
            + values("left top width height metrics_mode horz_align vert_align visible");
    String panel = element + "tiling+; VALUE...\n" + values("uv_coords transparent");
    TABLES.put("overlay", "zorder; COUNT\n");
    TABLES.put("overlay_element Panel", panel);
    TABLES.put(
        "overlay_element BorderPanel",
        panel
            + names("border_material")
            + values(
                """
                border_size border_topleft_uv border_top_uv border_topright_uv border_left_uv
                border_right_uv border_bottomleft_uv border_bottom_uv border_bottomright_uv
                """));
    TABLES.put(
        "overlay_element TextArea",
        element
            + names("font_name")
            + values("char_height space_width colour colour_top colour_bottom alignment"));
    TABLES.put(
        "font",
        names("source")
            + values("type size resolution antialias_colour character_spacer")
            + """
            code_points+; NAME...
            merge_fonts+; NAME...
            glyph+; NAME NUMBER NUMBER NUMBER NUMBER
            """);
  }

  private static void compositors() {
    String clear =
        """
        buffers; [colour | depth | stencil]...
        colour_value; R G B [A] | auto
        depth_value; NUMBER
        stencil_value; COUNT
        """;
    String stencil =
        """
        check; BOOL
        comp_func; COMPARISON
        ref_value; COUNT
        mask; MASK
        fail_op; STENCIL_OP
        depth_fail_op; STENCIL_OP
        pass_op; STENCIL_OP
        two_sided; BOOL
        """;
    String target =
        """
        input; none | previous
        only_initial; BOOL
        visibility_mask; MASK
        lod_bias; NUMBER
        material_scheme; NAME
        shadows; BOOL
        """;
    TABLES.put("compositor", "");
    TABLES.put(
        "compositor technique",
        """
        texture+; NAME VALUE...
        texture_ref+; NAME NAME NAME
        scheme; NAME
        compositor_logic; NAME
        """);
    TABLES.put("target", target);
    TABLES.put("target_output", target);
    TABLES.put(
        "compositor pass",
        clear
            + stencil
            + """
            material; NAME
            input+; COUNT NAME [COUNT]
            identifier; COUNT
            first_render_queue; COUNT
            last_render_queue; COUNT
            material_scheme; NAME
            quad_normals; camera_far_corners_view_space | camera_far_corners_world_space
            thread_groups; COUNT COUNT COUNT
            camera; NAME [align_cubemap_face]
            """);
    TABLES.put("clear", clear);
    TABLES.put("stencil", stencil);
  }

  private static String values(String keywords) {
    return rows(keywords, "VALUE...");
  }

  private static String names(String keywords) {
    return rows(keywords, "NAME...");
  }

  private static String rows(String keywords, String arguments) {
    return Stream.of(keywords.strip().split("\\s+", -1))
        .map(keyword -> keyword + "; " + arguments + "\n")
        .collect(Collectors.joining());
  }
}
