package ogx.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import ogx.code.FileCode;
import ogx.code.MeshCode;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Places;
import ogx.io.Places.Part;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;

/** The rules that a mesh's parts must keep among themselves. */
public final class MeshRules {
  /** Submeshes, poses and levels are numbered in 16 bits. */
  public static final int MAX_PARTS = 0xFFFF;

  private MeshRules() {}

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
      List<VertexAnimation> animations, Places places, Diagnostics diagnostics) {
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
