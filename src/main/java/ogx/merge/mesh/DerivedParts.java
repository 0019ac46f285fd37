package ogx.merge.mesh;

import java.util.List;
import ogx.diff.report.NoiseLimits;
import ogx.merge.base.Referee;
import ogx.merge.base.Sides;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.mesh.remap.BoundsMargins;
import ogx.mesh.remap.VertexSets;
import org.joml.Matrix3d;

/** Makes a merged mesh's bounds and edge lists anew, unless ours still fit. */
final class DerivedParts {
  private DerivedParts() {}

  static Mesh renewed(Mesh merged, Sides<Mesh> meshes, Referee referee) {
    Mesh mesh = merged.withBounds(bounds(merged, meshes));
    // A mesh without triangles has no edge lists, whether or not its author wants them.
    Sides<Boolean> listed =
        meshes.map(each -> !(hasTriangles(each) ? each : meshes.base()).edgeLists().isEmpty());
    if (!referee.pick("", "edge lists", listed, String::valueOf)) {
      return mesh.withEdgeLists(List.of());
    }
    return listed.ours() && VertexSets.surface(mesh).equals(VertexSets.surface(meshes.ours()))
        ? mesh.withEdgeLists(meshes.ours().edgeLists())
        : mesh.withFreshEdgeLists();
  }

  private static boolean hasTriangles(Mesh mesh) {
    return mesh.subMeshes().stream().anyMatch(part -> part.operation().drawsTriangles());
  }

  /** Keeps the room that the bounds leave around the vertices, or the larger if both changed it. */
  private static Bounds bounds(Mesh merged, Sides<Mesh> meshes) {
    Bounds ours = meshes.ours().bounds();
    Bounds tight = Bounds.around(merged);
    if (meshes.theirs().bounds().equals(meshes.base().bounds())
        && tight.equals(Bounds.around(meshes.ours()))) {
      return ours;
    }
    if (keptTheRoom(meshes.base(), meshes.ours())) {
      return withRoomOf(meshes.theirs(), merged, tight);
    }
    Bounds ourWay = withRoomOf(meshes.ours(), merged, tight);
    // An edit in XML fits the bounds anew, which must not undo the room that they made for motion.
    return keptTheRoom(meshes.base(), meshes.theirs())
        ? ourWay
        : BoundsMargins.union(ourWay, withRoomOf(meshes.theirs(), merged, tight));
  }

  private static boolean keptTheRoom(Mesh base, Mesh side) {
    return side.bounds().equals(base.bounds())
        || areAlike(side.bounds(), BoundsMargins.refitted(base, side, new Matrix3d()));
  }

  private static Bounds withRoomOf(Mesh model, Mesh merged, Bounds tight) {
    Bounds refitted = BoundsMargins.refitted(model, merged, new Matrix3d());
    return tight.equals(Bounds.around(model)) && areAlike(refitted, model.bounds())
        ? model.bounds()
        : refitted;
  }

  private static boolean areAlike(Bounds a, Bounds b) {
    NoiseLimits noise = NoiseLimits.DEFAULT.forSize(a.radius());
    return !noise.apart(a.min(), b.min())
        && !noise.apart(a.max(), b.max())
        && !noise.differ(a.radius(), b.radius());
  }
}
