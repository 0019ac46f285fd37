package ogx.mesh.rules;

import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.io.SourcePlaces;
import ogx.mesh.Geometry;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;

/** Holds a model to the readers' rules, so that nothing is written that could not be read back. */
public final class WriteCheck {
  private WriteCheck() {}

  /** Returns the mesh as a reader would keep it, or nothing if an error is reported. */
  public static Optional<Mesh> of(Mesh mesh, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(
        diagnostics,
        () -> {
          var places = new SourcePlaces(place.file());
          int subMeshes = mesh.subMeshes().size();
          MeshRules.limitParts(subMeshes, "submeshes", place);
          MeshRules.limitParts(mesh.poses().size(), "poses", place);
          mesh.lod().ifPresent(lod -> MeshRules.limitLevels(lod.levels().size(), subMeshes, place));
          for (Geometry geometry : mesh.geometries()) {
            MeshRules.limitElements(geometry.attributes().size(), place);
          }
          checkPoses(mesh, place, diagnostics);
          MeshRules.checkAnimations(mesh.animations(), places, diagnostics);
          for (VertexAnimation animation : mesh.animations()) {
            animation.tracks().forEach(track -> checkTrack(mesh, track, place, diagnostics));
          }
          return new ReferenceCheck(places, diagnostics).checked(mesh);
        });
  }

  /** Returns whether a skeleton may be written, and reports why not. */
  public static boolean passes(Skeleton skeleton, Place place, Diagnostics diagnostics) {
    return Refusal.attempt(diagnostics, () -> reassemble(skeleton, place, diagnostics)).isPresent();
  }

  private static Skeleton reassemble(Skeleton skeleton, Place place, Diagnostics diagnostics) {
    var assembly = new SkeletonAssembly(new SourcePlaces(place.file()), diagnostics);
    List<Bone> bones = skeleton.bones();
    for (int handle = 0; handle < bones.size(); handle++) {
      Bone bone = bones.get(handle);
      assembly.addBone(
          handle,
          new Bone(bone.name(), Bone.NO_PARENT, bone.position(), bone.rotation(), bone.scale()),
          place);
    }
    for (int handle = 0; handle < bones.size(); handle++) {
      if (bones.get(handle).parent() != Bone.NO_PARENT) {
        assembly.setParent(handle, bones.get(handle).parent(), place);
      }
    }
    for (Animation animation : skeleton.animations()) {
      animation.tracks().forEach(track -> assembly.checkTrack(track.bone(), place));
      assembly.addAnimation(animation, place);
    }
    return assembly.finish();
  }

  private static void checkPoses(Mesh mesh, Place place, Diagnostics diagnostics) {
    for (Pose pose : mesh.poses()) {
      int vertexCount = MeshRules.targetSize(mesh, pose.target(), place, diagnostics);
      if (vertexCount >= 0) {
        MeshRules.inRange(
            pose.vertices().max(), vertexCount, "a pose", "vertex", place, diagnostics);
      }
    }
  }

  private static void checkTrack(
      Mesh mesh, VertexAnimation.Track track, Place place, Diagnostics diagnostics) {
    int vertexCount = MeshRules.targetSize(mesh, track.target(), place, diagnostics);
    if (vertexCount >= 0
        && track instanceof VertexAnimation.MorphTrack morph
        && morph.keys().stream().anyMatch(key -> key.positions().vertexCount() != vertexCount)) {
      diagnostics.error(
          FileCode.MALFORMED,
          place,
          "a morph key must have a position for each of its target's " + vertexCount + " vertices");
    }
  }
}
