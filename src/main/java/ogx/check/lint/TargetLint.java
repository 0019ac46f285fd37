package ogx.check.lint;

import static ogx.diagnostic.code.CheckCode.UNSUPPORTED_BY_TARGET;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.material.Target;
import ogx.material.script.OldLines;
import ogx.material.script.Resolved;
import ogx.material.script.ScriptNode;
import ogx.material.script.ScriptVocabulary;
import ogx.material.script.SyntaxTree;
import ogx.material.script.Token;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.SubMesh;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonVersion;

/** What each target cannot load. */
final class TargetLint {
  private static final List<String> GONE_IN_14 = List.of("normalise_normals", "binding_type");
  private static final List<String> NOT_IN_1_12 =
      List.of(
          "unordered_access_mip",
          "mesh_program",
          "task_program",
          "mesh_program_ref",
          "task_program_ref");
  private static final List<String> STAGES_NOT_IN_1_12 =
      List.of(
          "normal_map",
          "lighting_stage metal_roughness",
          "texturing_stage late_add_blend",
          "image_based_lighting");
  private static final List<String> NOT_IN_1_8 =
      List.of(
          "sampler",
          "sampler_ref",
          "line_width",
          "compute_program",
          "compute_program_ref",
          "tessellation_hull_program",
          "tessellation_hull_program_ref",
          "tessellation_domain_program",
          "tessellation_domain_program_ref");
  private static final List<String> NOT_IN_1_7 =
      List.of(
          "light_mask",
          "compare_test",
          "comp_func",
          "compare_func",
          "shadow_caster_fragment_program_ref");

  private TargetLint() {}

  static void script(String parent, Resolved item, Target target, Diagnostics diagnostics) {
    String keyword = item.keyword();
    String stage = keyword + " " + item.name();
    Place place = item.node().keyword().place();
    if (GONE_IN_14.contains(keyword) && (target == Target.DEFAULT || target == Target.OGRE_14)) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          place,
          "Ogre 14 no longer knows `" + keyword + "`",
          "remove the line");
    } else if (target == Target.JME
        && (!item.node().bases().isEmpty() || keyword.endsWith("_program_ref"))) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          place,
          "jMonkeyEngine applies no "
              + (item.node().bases().isEmpty() ? "programs" : "inheritance")
              + " of a script's own",
          "");
    } else if (target != Target.OGRE_14 && target != Target.JME && target != Target.OGRE_NEXT) {
      boolean newStage =
          parent.equals("rtshader_system")
              && (STAGES_NOT_IN_1_12.contains(keyword) || STAGES_NOT_IN_1_12.contains(stage));
      if (keyword.equals("texture") && item.words().lastIndexOf("2d_array") > 0) {
        diagnostics.error(
            UNSUPPORTED_BY_TARGET,
            place,
            oldest(target) + " reads `2d_array` as 2 mip levels",
            "write `2darray`");
      } else if (newStage
          || NOT_IN_1_12.contains(keyword)
          || (target != Target.DEFAULT && NOT_IN_1_8.contains(keyword))
          || (target == Target.OGRE_1_7 && NOT_IN_1_7.contains(keyword))) {
        diagnostics.error(
            UNSUPPORTED_BY_TARGET,
            place,
            oldest(target)
                + " does not know `"
                + (STAGES_NOT_IN_1_12.contains(stage) ? stage : keyword)
                + "`",
            keyword.equals("normal_map")
                ? "write `lighting_stage normal_map FILE` in the pass"
                : "");
      }
    }
  }

  /** Reports what only the readers of old take in a font or an overlay. */
  static void oldLines(SyntaxTree tree, Target target, Diagnostics diagnostics) {
    if (target != Target.DEFAULT && target != Target.OGRE_14) {
      return;
    }
    for (Token token : tree.tokens()) {
      if (OldLines.isStretch(token)) {
        diagnostics.error(
            UNSUPPORTED_BY_TARGET,
            token.place(),
            oldest(target) + " does not read `" + token.text() + "` as one word",
            "put quotes around it, and `font` or `overlay` before a name that starts a block");
      }
    }
    for (ScriptNode node : tree.nodes()) {
      String kind = node.isBlock() ? ScriptVocabulary.kind(node) : "";
      if (List.of("font", "overlay").contains(kind) && !node.keyword().is(kind)) {
        diagnostics.warning(
            UNSUPPORTED_BY_TARGET,
            node.keyword().place(),
            "Ogre 14 logs an error for `" + node.keyword().text() + "`, which has no keyword",
            "put `" + kind + "` before the name");
      }
    }
  }

  static void mesh(
      Path file, Mesh mesh, SourcePlaces places, Target target, Diagnostics diagnostics) {
    if (target == Target.OGRE_NEXT) {
      new NextLint(mesh, places, diagnostics).run();
      return;
    }
    MeshVersion newest =
        target == Target.OGRE_1_7
            ? MeshVersion.V1_41
            : target == Target.OGRE_1_8 ? MeshVersion.V1_8 : MeshVersion.V1_100;
    if (!GroupFiles.isXml(file) && newest.isBefore(mesh.storage().version())) {
      tooNew(mesh.storage().version(), newest, places, target, diagnostics);
    }
    needsXml(file, places, target, diagnostics);
    ElementType last =
        switch (target) {
          case OGRE_14, OGRE_NEXT -> ElementType.HALF4;
          case DEFAULT -> ElementType.USHORT4_NORM;
          case OGRE_1_8, OGRE_1_7, JME -> ElementType.COLOUR_ABGR;
        };
    for (int at = 0; at <= mesh.subMeshes().size(); at++) {
      for (Attribute attribute :
          mesh.geometryOfTarget(at).map(geometry -> geometry.attributes()).orElse(List.of())) {
        // XML spells a colour the same, whatever type it becomes.
        boolean plainColour = GroupFiles.isXml(file) && attribute.type() == ElementType.UBYTE4_NORM;
        if (attribute.type().id() > last.id()
            && !plainColour
            && (target != Target.JME || GroupFiles.isXml(file))) {
          diagnostics.error(
              UNSUPPORTED_BY_TARGET,
              places.of(Part.GEOMETRY, at),
              oldest(target) + " does not know the type of `" + attribute + "`",
              "store it as floats");
        }
      }
    }
    if ((target == Target.DEFAULT || target == Target.OGRE_14)
        && mesh.subMeshes().stream()
            .map(SubMesh::textureAliases)
            .anyMatch(aliases -> !aliases.isEmpty())) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          places.file(),
          "Ogre 14 drops the texture aliases of submeshes",
          "give those submeshes materials of their own");
    }
    if (target == Target.JME && !(mesh.poses().isEmpty() && mesh.animations().isEmpty())) {
      diagnostics.warning(
          UNSUPPORTED_BY_TARGET,
          places.of(Part.POSE, 0),
          "jMonkeyEngine loads no poses or morph animations");
    }
  }

  static void skeleton(
      Path file, Skeleton skeleton, SourcePlaces places, Target target, Diagnostics diagnostics) {
    if (target == Target.OGRE_1_7
        && !GroupFiles.isXml(file)
        && skeleton.storage().version() != SkeletonVersion.V1_10) {
      tooNew(skeleton.storage().version(), SkeletonVersion.V1_10, places, target, diagnostics);
    }
    needsXml(file, places, target, diagnostics);
  }

  private static void tooNew(
      Object version, Object newest, SourcePlaces places, Target target, Diagnostics diagnostics) {
    diagnostics.error(
        UNSUPPORTED_BY_TARGET,
        places.file(),
        oldest(target) + " does not read format " + version,
        "write it with `ogx convert --format-version " + newest + "`");
  }

  private static void needsXml(
      Path file, SourcePlaces places, Target target, Diagnostics diagnostics) {
    if (target == Target.JME
        && !GroupFiles.isXml(file)
        && !Files.exists(file.resolveSibling(file.getFileName() + ".xml"))) {
      diagnostics.error(
          UNSUPPORTED_BY_TARGET,
          places.file(),
          "jMonkeyEngine reads only the XML form, which is not beside it",
          "write that with `ogx convert`");
    }
  }

  static String oldest(Target target) {
    return switch (target) {
      case DEFAULT -> "Ogre 1.12";
      case OGRE_14 -> "Ogre 14";
      case OGRE_1_8 -> "Ogre 1.8";
      case OGRE_1_7 -> "Ogre 1.7";
      case OGRE_NEXT -> "Ogre-Next";
      case JME -> "jMonkeyEngine";
    };
  }
}
