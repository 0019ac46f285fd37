package ogx.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.BoneWeights;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Poses an export by Ogre's rules, and shares no code with the exporter. */
public final class Engine {
  private Engine() {}

  private record Derived(Vector3d position, Quaterniond rotation, Vector3d scale) {}

  /** Two keys, and how far a time lies from the first to the second. */
  private record Span<K>(K from, K to, double fraction) {
    static <K> Span<K> at(List<K> keys, ToDoubleFunction<K> timeOf, double time) {
      int next = 0;
      while (next + 1 < keys.size() && timeOf.applyAsDouble(keys.get(next)) < time) {
        next++;
      }
      K from = keys.get(Math.max(0, next - 1));
      double length = timeOf.applyAsDouble(keys.get(next)) - timeOf.applyAsDouble(from);
      return new Span<>(
          from, keys.get(next), length == 0 ? 0 : (time - timeOf.applyAsDouble(from)) / length);
    }
  }

  /** Returns the vertices of all the submeshes at a time of an animation. */
  static List<Vector3d> pose(Export export, String animation, double time) {
    return pose(export.mesh(), export.skeleton(), animation, time);
  }

  public static List<Vector3d> pose(
      Mesh mesh, Optional<Skeleton> skeleton, String animation, double time) {
    List<Matrix4d> bones =
        skeleton.map(own -> boneMatrices(own, animation, time)).orElse(List.of());
    var posed = new ArrayList<Vector3d>();
    for (int subMesh = 0; subMesh < mesh.subMeshes().size(); subMesh++) {
      List<Vector3d> shaped = shaped(mesh, subMesh, animation, time);
      BoneWeights weights = mesh.subMeshes().get(subMesh).weights();
      List<Vector3d> skinned = shaped.stream().map(vertex -> new Vector3d()).toList();
      for (int row = 0; !bones.isEmpty() && row < weights.size(); row++) {
        skinned
            .get(weights.vertex(row))
            .fma(
                weights.weight(row),
                bones
                    .get(weights.bone(row))
                    .transformPosition(new Vector3d(shaped.get(weights.vertex(row)))));
      }
      posed.addAll(bones.isEmpty() ? shaped : skinned);
    }
    return posed;
  }

  /** Returns how far the furthest point of either set is from the other set. */
  static double distance(List<Vector3d> a, List<Vector3d> b) {
    return Math.max(reach(a, b), reach(b, a));
  }

  private static double reach(List<Vector3d> from, List<Vector3d> to) {
    return from.stream()
        .mapToDouble(point -> to.stream().mapToDouble(point::distance).min().orElseThrow())
        .max()
        .orElseThrow();
  }

  private static List<Vector3d> shaped(Mesh mesh, int subMesh, String name, double time) {
    float[] positions = mesh.geometryOf(mesh.subMeshes().get(subMesh)).positions();
    var vertices = new ArrayList<Vector3d>();
    for (int at = 0; at < positions.length; at += 3) {
      vertices.add(new Vector3d(positions[at], positions[at + 1], positions[at + 2]));
    }
    for (VertexAnimation animation : mesh.animations()) {
      for (VertexAnimation.Track track : animation.tracks()) {
        if (animation.name().equals(name) && track.target() == subMesh + 1) {
          var span =
              Span.at(
                  ((VertexAnimation.PoseTrack) track).keys(), VertexAnimation.PoseKey::time, time);
          span.from
              .poses()
              .forEach(
                  ref ->
                      apply(
                          mesh.poses().get(ref.pose()),
                          ref.influence() * (1 - span.fraction),
                          vertices));
          span.to
              .poses()
              .forEach(
                  ref ->
                      apply(
                          mesh.poses().get(ref.pose()), ref.influence() * span.fraction, vertices));
        }
      }
    }
    return vertices;
  }

  private static void apply(Pose pose, double weight, List<Vector3d> vertices) {
    for (int row = 0; row < pose.vertices().size(); row++) {
      vertices
          .get(pose.vertices().get(row))
          .fma(
              weight,
              new Vector3d(
                  pose.offsets().get(row, 0),
                  pose.offsets().get(row, 1),
                  pose.offsets().get(row, 2)));
    }
  }

  private static List<Matrix4d> boneMatrices(Skeleton skeleton, String name, double time) {
    List<Derived> bind = derive(skeleton, List.of(), 0);
    List<Derived> now =
        derive(
            skeleton,
            skeleton.animations().stream()
                .filter(animation -> animation.name().equals(name))
                .flatMap(animation -> animation.tracks().stream())
                .toList(),
            time);
    var matrices = new ArrayList<Matrix4d>();
    for (int bone = 0; bone < bind.size(); bone++) {
      Derived from = bind.get(bone);
      Derived to = now.get(bone);
      matrices.add(
          new Matrix4d()
              .translate(to.position)
              .rotate(to.rotation.mul(from.rotation.conjugate()))
              .scale(to.scale.div(from.scale))
              .translate(from.position.negate()));
    }
    return matrices;
  }

  private static List<Derived> derive(Skeleton skeleton, List<Track> tracks, double time) {
    var derived = new ArrayList<Derived>();
    for (Bone bone : skeleton.bones()) {
      var own =
          new Derived(vector(bone.position()), quaternion(bone.rotation()), vector(bone.scale()));
      for (Track track : tracks) {
        if (track.bone() == derived.size()) {
          var span = Span.at(track.keys(), Keyframe::time, time);
          own.position.add(
              vector(span.from.translation()).lerp(vector(span.to.translation()), span.fraction));
          own.rotation.mul(
              quaternion(span.from.rotation())
                  .nlerp(quaternion(span.to.rotation()), span.fraction));
          own.scale.mul(vector(span.from.scale()).lerp(vector(span.to.scale()), span.fraction));
        }
      }
      if (bone.parent() != Bone.NO_PARENT) {
        Derived parent = derived.get(bone.parent());
        own.position.mul(parent.scale).rotate(parent.rotation).add(parent.position);
        own.rotation.premul(parent.rotation);
        own.scale.mul(parent.scale);
      }
      derived.add(own);
    }
    return derived;
  }

  private static Vector3d vector(Vec3 v) {
    return new Vector3d(v.x(), v.y(), v.z());
  }

  private static Quaterniond quaternion(Quat q) {
    return new Quaterniond(q.x(), q.y(), q.z(), q.w()).normalize();
  }
}
