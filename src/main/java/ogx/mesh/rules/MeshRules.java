package ogx.mesh.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Refusal;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;

/** The rules that a mesh's parts must keep among themselves. */
public final class MeshRules {
  /** Submeshes, poses and levels are numbered in 16 bits. */
  public static final int MAX_PARTS = 0xFFFF;

  /** Graphics cards take 16 or 32. */
  public static final int MAX_ELEMENTS = 256;

  private static final int MAX_FACE_LISTS = 1 << 20;
  private static final long FREE_LOD_INDICES = 1 << 22;
  private static final long LOD_USES_PER_INDEX = 100;

  private MeshRules() {}

  /** Refuses more submeshes or poses than the format can number. */
  public static void limitParts(int count, String parts, Place place) {
    limit(count > MAX_PARTS, "a mesh may have at most " + MAX_PARTS + " " + parts, place);
  }

  /** Refuses a vertex with too many elements. */
  public static void limitElements(int count, Place place) {
    limit(count > MAX_ELEMENTS, "a vertex may have at most " + MAX_ELEMENTS + " elements", place);
  }

  /** Refuses too many levels of detail, which are counted without the full mesh. */
  public static void limitLevels(int levels, int subMeshes, Place place) {
    limit(
        levels >= MAX_PARTS || (long) levels * subMeshes > MAX_FACE_LISTS,
        "a mesh may have at most "
            + MAX_PARTS
            + " levels of detail with "
            + MAX_FACE_LISTS
            + " face lists in all",
        place);
  }

  /**
   * Refuses levels of detail that use the same indices so often that writing each of them out would
   * dwarf the file.
   *
   * @param drawn indices in all levels together
   * @param stored indices in the file, the submeshes' own included
   */
  public static void limitLodIndices(long drawn, long stored, Place place) {
    limit(
        drawn > FREE_LOD_INDICES + LOD_USES_PER_INDEX * stored,
        "the levels of detail draw "
            + drawn
            + " indices, but the limit is "
            + FREE_LOD_INDICES
            + " plus "
            + LOD_USES_PER_INDEX
            + " for each of the "
            + stored
            + " in the file",
        place);
  }

  private static void limit(boolean exceeded, String message, Place place) {
    if (exceeded) {
      throw new Refusal(FileCode.LIMIT_EXCEEDED, place, message);
    }
  }

  /**
   * Returns whether an index is below a count, and reports it if not.
   *
   * @param user what holds the index, such as "face"
   * @param item what it counts, such as "vertex"
   */
  public static boolean inRange(
      long index, int count, String user, String item, Place place, Diagnostics diagnostics) {
    if (index >= count) {
      diagnostics.error(
          FileCode.INDEX_OUT_OF_RANGE,
          place,
          user
              + " uses "
              + item
              + " "
              + index
              + (count == 0
                  ? ", but there is none"
                  : ", but the allowed range is 0.." + (count - 1)),
          count == 0
              ? ""
              : "they are numbered from 0, so the last of " + count + " is " + (count - 1));
    }
    return index < count;
  }

  /** Returns the number of vertices that a pose or track targets, or reports it and returns -1. */
  public static int targetSize(Mesh mesh, int target, Place place, Diagnostics diagnostics) {
    if (mesh.geometryOfTarget(target).isEmpty()
        && (target == 0
            || inRange(
                target - 1,
                mesh.subMeshes().size(),
                "the target",
                "submesh",
                place,
                diagnostics))) {
      diagnostics.error(
          FileCode.INDEX_OUT_OF_RANGE,
          place,
          target == 0
              ? "the target is the shared geometry, but there is none"
              : "the target is submesh " + (target - 1) + ", which has no vertices of its own",
          target == 0
              ? "target a submesh by its index"
              : "target the mesh to move shared vertices");
    }
    return mesh.geometryOfTarget(target).map(Geometry::vertexCount).orElse(-1);
  }

  /** Checks that a submesh has something to draw from. */
  public static void checkVertices(
      Mesh mesh, SubMesh subMesh, Place place, Diagnostics diagnostics) {
    Geometry geometry = mesh.geometryOf(subMesh);
    if (subMesh.geometry().isEmpty() && mesh.sharedGeometry().isEmpty()) {
      diagnostics.error(
          MeshCode.NO_POSITIONS,
          place,
          "the submesh uses shared vertices, but the mesh has none",
          "give it a geometry of its own, or add a sharedgeometry");
    } else if (geometry.vertexCount() > 0
        && geometry.attributes().stream()
            .noneMatch(column -> column.semantic() == Semantic.POSITION)) {
      diagnostics.error(
          MeshCode.NO_POSITIONS,
          place,
          "the submesh's vertices have no positions",
          "one vertexbuffer needs positions=\"true\"");
    }
  }

  /** Checks that animations have distinct names, and their tracks distinct targets. */
  public static void checkAnimations(
      List<VertexAnimation> animations, SourcePlaces places, Diagnostics diagnostics) {
    var names = new HashSet<String>();
    for (int i = 0; i < animations.size(); i++) {
      VertexAnimation animation = animations.get(i);
      Place place = places.of(Part.ANIMATION, i);
      if (!names.add(animation.name())) {
        diagnostics.error(
            MeshCode.DUPLICATE_ITEM,
            place,
            "a second animation is named `" + animation.name() + "`",
            "rename one of them");
      }
      if (animation.tracks().stream().mapToInt(VertexAnimation.Track::target).distinct().count()
          < animation.tracks().size()) {
        diagnostics.error(
            MeshCode.DUPLICATE_ITEM,
            place,
            "animation `" + animation.name() + "` has two tracks for one target",
            "put their keys in one track");
      }
    }
  }

  /** Returns whether the placements fill each buffer exactly, as the engine demands. */
  public static boolean isTight(Geometry geometry) {
    var ends = new HashMap<Integer, Integer>();
    var order = new ArrayList<Integer>();
    for (int i = 0; i < geometry.layout().size(); i++) {
      order.add(i);
    }
    order.sort(Comparator.comparingInt(i -> geometry.layout().get(i).offset()));
    for (int i : order) {
      int size = geometry.attributes().get(i).type().size();
      if (ends.merge(geometry.layout().get(i).buffer(), size, Integer::sum)
          != geometry.layout().get(i).offset() + size) {
        return false;
      }
    }
    return true;
  }
}
