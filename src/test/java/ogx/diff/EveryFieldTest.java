package ogx.diff;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import ogx.diagnostic.Diagnostics;
import ogx.material.Imports;
import ogx.material.MaterialScript;
import ogx.material.ScriptText;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.BaseKey;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.junit.jupiter.api.Test;

/** One edit to any field of a model is reported, and counts unless the field is storage. */
class EveryFieldTest {
  private static final int VERTICES = 8;
  private static final Optional<BaseKey> BASE = Optional.of(new BaseKey("Idle", 0.5f));

  private static Attribute column(Semantic semantic, int rows, Random random) {
    float[] values = new float[3 * rows];
    for (int i = 0; i < values.length; i++) {
      values[i] = random.nextFloat();
    }
    return Attribute.of(semantic, 0, ElementType.FLOAT3, values);
  }

  private static Geometry geometry(Random random) {
    return Geometry.of(
        Arrays.stream(Semantic.values())
            .map(semantic -> column(semantic, VERTICES, random))
            .toArray(Attribute[]::new));
  }

  private static Mesh mesh(Random random) {
    Indices faces = Indices.of(0, 1, 2, 2, 1, 3, 4, 5, 6, 6, 5, 7);
    var builder = BoneWeights.builder();
    for (int vertex = 0; vertex < VERTICES; vertex++) {
      builder.add(vertex, vertex % 3, 1);
    }
    BoneWeights weights = builder.build();
    SubMesh own =
        SubMesh.of("Steel", geometry(random), faces)
            .withWeights(weights)
            .withTextureAliases(List.of(new TextureAlias("skin", "a.png")))
            .withExtremes(List.of(Vec3.ONE));
    var window = new Lod.Faces(Indices.of(0, 1, 3, 4, 5, 7, 2), 0, 6, 0);
    Function<String, Pose> pose =
        name ->
            new Pose(
                name,
                0,
                Indices.of(0, 1, 2),
                column(Semantic.POSITION, 3, random),
                Optional.of(column(Semantic.NORMAL, 3, random)));
    var poseKey = new VertexAnimation.PoseKey(0.5f, List.of(new VertexAnimation.PoseRef(1, 0.5f)));
    var morphKey =
        new VertexAnimation.MorphKey(
            0.5f,
            column(Semantic.POSITION, VERTICES, random),
            Optional.of(column(Semantic.NORMAL, VERTICES, random)));
    return Mesh.of(List.of(own, SubMesh.of("Glass", faces)))
        .withSharedGeometry(geometry(random))
        .withSharedWeights(weights)
        .withSubMeshNames(List.of(new SubMeshName(0, "Hull")))
        .withSkeletonLink("ship.skeleton")
        .withLod(
            new Lod(
                "pixel_count",
                List.of(
                    new Lod.Generated(10, List.of(window, window)),
                    new Lod.Manual(20, "far.mesh"))))
        .withPoses(List.of(pose.apply("Smile"), pose.apply("Frown")))
        .withAnimations(
            List.of(
                new VertexAnimation(
                    "Talk",
                    1,
                    BASE,
                    List.of(
                        new VertexAnimation.MorphTrack(1, List.of(morphKey)),
                        new VertexAnimation.PoseTrack(0, List.of(poseKey))))))
        .refreshed()
        .withFreshEdgeLists();
  }

  private static Skeleton skeleton() {
    var turn = new Quat(0.5f, 0.5f, 0.5f, 0.5f);
    var key = new Keyframe(0.5f, Vec3.ONE, turn, Vec3.ONE);
    return Skeleton.of(
            List.of(
                new Bone("Arm", 1, Vec3.ONE, turn, Vec3.ONE),
                new Bone("Root", -1, new Vec3(1, 2, 3), turn, Vec3.ONE)))
        .withLinks(List.of(new AnimationLink("more.skeleton", 1)))
        .withAnimations(
            List.of(new Animation("Walk", 1, BASE, List.of(new Track(1, List.of(key))))));
  }

  /** Returns the edits that mean the same, having checked that none goes unsaid. */
  private static List<String> harmless(
      Function<Random, Object> models, BiFunction<Object, Object, Diff> compare, int least)
      throws ReflectiveOperationException {
    var paths = new TreeSet<String>();
    for (int seed = 0; seed < 10; seed++) {
      var random = new Random(seed);
      Object model = models.apply(random);
      var edits = new Edits(random).of(model);
      assertTrue(edits.size() >= least, "only " + edits.keySet());
      edits.forEach(
          (path, edited) -> {
            Diff diff = compare.apply(model, edited);
            // A flag that only version 2 stores is ignored in the others.
            assertEquals(model.equals(edited), diff.changes().isEmpty(), path);
            if (diff.sameMeaning() && !model.equals(edited)) {
              paths.add(path.replaceAll("\\[\\d+]", ""));
            }
          });
    }
    return List.copyOf(paths);
  }

  @Test
  void ofAMesh() throws ReflectiveOperationException {
    assertEquals(
        List.of(".lod.levels.faces.bufferLevel", ".storage.byteOrder", ".storage.version"),
        harmless(EveryFieldTest::mesh, (a, b) -> Diff.of((Mesh) a, (Mesh) b), 120));
  }

  @Test
  void ofASkeleton() throws ReflectiveOperationException {
    assertEquals(
        List.of(".storage.byteOrder", ".storage.version"),
        harmless(random -> skeleton(), (a, b) -> Diff.of((Skeleton) a, (Skeleton) b), 45));
  }

  /** From the material inwards: each row has the properties of one block, none at its default. */
  private static final String PROPERTIES =
      """
      lod_strategy pixel_count, lod_values 2 3, receive_shadows off, transparency_casts_shadows on, \
      set_texture_alias skin a.png, unheard_of 2
      scheme Low, lod_index 2, shadow_caster_material A, shadow_receiver_material A, \
      gpu_vendor_rule include amd, gpu_device_rule exclude old, unheard_of 2
      ambient 2 3 4 5, diffuse 2 3 4 5, specular 2 3 4 5 6, emissive 2 3 4 5, diffuse vertexcolour, \
      scene_blend add, separate_scene_blend add modulate, scene_blend_op min, depth_check off, \
      separate_scene_blend_op min max, depth_write off, depth_func less, depth_bias 2 3, \
      iteration_depth_bias 2, alpha_rejection greater 2, alpha_to_coverage on, lighting off, \
      light_scissor on, light_clip_planes on, light_mask 2, start_light 2, max_lights 2, \
      iteration 2 per_n_lights 3, illumination_stage decal, transparent_sorting force, \
      cull_hardware none, cull_software none, normalise_normals on, shading flat, line_width 2, \
      polygon_mode points, polygon_mode_overrideable off, fog_override on exp 2 3 4 5 6 7, \
      colour_write off, point_size 2, point_size_min 2, point_size_max 2, point_sprites on, \
      point_size_attenuation on 2 3 4, vertex_program_ref A { param_named a float2 2 3 }, \
      fragment_program_ref A { param_indexed_auto 2 light_position 3 }, unheard_of { deeper 2 }
      texture a.png 2, anim_texture a.png 2 3, cubic_texture a.png separateUV, content_type shadow, \
      texture_alias fur, sampler_ref A, tex_coord_set 2, binding_type vertex, colour_op add, \
      colour_op_ex add src_manual src_current 2 3 4, colour_op_multipass_fallback one one, \
      alpha_op_ex add src_manual src_current 2, env_map planar, scroll 2 3, scale 2 3, rotate 2, \
      transform 2 3 4 5 2 3 4 5 2 3 4 5 2 3 4 5, scroll_anim 2 3, rotate_anim 2, filtering none, \
      wave_xform rotate sine 2 3 4 5, tex_address_mode clamp, tex_border_colour 2 3 4 5, \
      max_anisotropy 2, mipmap_bias 2, compare_test on, comp_func less, unheard_of 2
      """;

  private static MaterialScript script(int depth, String property) throws IOException {
    var text = new StringBuilder();
    List<String> blocks = List.of("material Deck", "technique", "pass", "texture_unit skin");
    for (int level = 0; level < blocks.size(); level++) {
      text.append(blocks.get(level))
          .append("\n{\n")
          .append(level == depth ? property.replaceAll("[{}]", "\n$0\n") : "")
          .append('\n');
    }
    return MaterialScript.resolve(
        new ScriptText("a.material", text + "}\n".repeat(blocks.size())),
        Imports.none(),
        new Diagnostics());
  }

  @Test
  void ofAMaterial() throws IOException {
    List<String> rows = PROPERTIES.lines().toList();
    for (int depth = 0; depth < rows.size(); depth++) {
      for (String property : rows.get(depth).split(", ", -1)) {
        MaterialScript script = script(depth, property);
        assertFalse(Diff.of(script, script(depth, "")).sameMeaning(), property);
        String[] words = property.split(" ", -1);
        for (int word = 0; word < words.length; word++) {
          if (words[word].matches("\\d|A|a\\.png")) {
            String[] edited = words.clone();
            edited[word] = "1" + words[word];
            assertFalse(
                Diff.of(script, script(depth, String.join(" ", edited))).sameMeaning(),
                property + ", word " + word);
          }
        }
      }
    }
  }
}
