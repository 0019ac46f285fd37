package ogx.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import ogx.animation.KeyReduction;
import ogx.animation.NodeTransform;
import ogx.animation.Timeline;
import ogx.animation.TrackSampler;
import ogx.geometry.DoublePrecision;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Quaterniond;
import org.joml.Quaterniondc;
import org.joml.Vector3d;

/**
 * Drops animation keys that add nothing. The keys that stay keep their exact values.
 *
 * <pre>{@code
 * Skeleton lighter = Keys.reduce(skeleton, Keys.DEFAULT_TOLERANCE);
 * }</pre>
 */
public final class Keys {
  /** A tolerance whose effect is hard to see: about a hundredth of a degree. */
  public static final double DEFAULT_TOLERANCE = 0.0002;

  private static final double OGRE_TOLERANCE = 0.001;
  private static final Keyframe REST = new Keyframe(0, Vec3.ZERO, Quat.IDENTITY, Vec3.ONE);

  /** Tells whether a key lies, within the tolerance, so far along the way between two others. */
  @FunctionalInterface
  private interface Fit<K> {
    boolean test(K key, K from, K to, double along);
  }

  private Keys() {}

  /**
   * Drops the keys that linear interpolation, Ogre's default, restores, and the tracks that leave
   * their bone at rest.
   *
   * @param tolerance how far one bone may stray: in radians, in scale, and as a share of the
   *     skeleton's longest chain of bones
   */
  public static Skeleton reduce(Skeleton skeleton, double tolerance) {
    double reach = checked(tolerance) * longestChain(skeleton.bones());
    Fit<Keyframe> fit =
        (key, from, to, along) -> {
          NodeTransform restored = TrackSampler.between(from, to, along);
          return restored.translation().distance(DoublePrecision.vector(key.translation())) <= reach
              && restored.scale().distance(DoublePrecision.vector(key.scale())) <= tolerance
              && isWithin(restored.rotation(), key.rotation(), tolerance);
        };
    // Against a base key, a track at rest does move its bone.
    boolean additive = isAdditive(skeleton);
    return mapTracks(
        skeleton,
        track -> additive || !track.keys().stream().allMatch(key -> fit.test(key, REST, REST, 0)),
        keys -> reduce(keys, Keyframe::time, fit));
  }

  /**
   * Drops the morph and pose keys that interpolation restores.
   *
   * @param tolerance how far a normal or an influence may stray, and a position as a share of the
   *     mesh's diagonal
   */
  public static Mesh reduce(Mesh mesh, double tolerance) {
    Bounds box = Bounds.around(mesh);
    double reach = checked(tolerance) * box.min().distance(box.max());
    Fit<MorphKey> morphFit =
        (key, from, to, along) ->
            fits(key.positions(), from.positions(), to.positions(), along, reach)
                && key.normals()
                    .map(
                        normals ->
                            fits(
                                normals,
                                from.normals().orElse(normals),
                                to.normals().orElse(normals),
                                along,
                                tolerance))
                    .orElse(true);
    Fit<PoseKey> poseFit =
        (key, from, to, along) -> {
          var errors = new HashMap<Integer, Double>();
          addInfluences(key, -1, errors);
          addInfluences(from, 1 - along, errors);
          addInfluences(to, along, errors);
          return errors.values().stream().allMatch(error -> Math.abs(error) <= tolerance);
        };
    UnaryOperator<VertexAnimation.Track> reduce =
        track ->
            track instanceof MorphTrack morph
                ? new MorphTrack(track.target(), reduce(morph.keys(), MorphKey::time, morphFit))
                : new PoseTrack(
                    track.target(), reduce(((PoseTrack) track).keys(), PoseKey::time, poseFit));
    return mesh.withAnimations(
        mesh.animations().stream()
            .map(
                old ->
                    new VertexAnimation(
                        old.name(),
                        old.length(),
                        old.base(),
                        old.tracks().stream().map(reduce).toList()))
            .toList());
  }

  /** The first and last keys always stay. */
  private static <K> List<K> reduce(List<K> stored, ToDoubleFunction<K> time, Fit<K> fit) {
    var timeline = new Timeline<>(stored, time);
    List<K> keys = timeline.keys();
    int[] kept =
        KeyReduction.keys(
            timeline.times(),
            (from, to, along, key) -> fit.test(keys.get(key), keys.get(from), keys.get(to), along));
    return kept.length == keys.size() ? stored : IntStream.of(kept).mapToObj(keys::get).toList();
  }

  /**
   * Drops only what OgreXMLConverter drops: the middle of each run of five or more keys that agree
   * within 0.001, and the tracks of bones that no animation moves. Two keys stay at each end of a
   * run, so spline interpolation is not disturbed either.
   */
  public static Skeleton dropRepeats(Skeleton skeleton) {
    var moved = new BitSet();
    for (Animation animation : skeleton.animations()) {
      animation.tracks().stream()
          .filter(track -> !track.keys().stream().allMatch(key -> repeats(key, REST)))
          .forEach(track -> moved.set(track.bone()));
    }
    return mapTracks(skeleton, track -> moved.get(track.bone()), Keys::withoutRepeats);
  }

  private static List<Keyframe> withoutRepeats(List<Keyframe> stored) {
    List<Keyframe> keys = new Timeline<>(stored, Keyframe::time).keys();
    var kept = new ArrayList<Keyframe>();
    for (int start = 0, end = 1; start < keys.size(); end++) {
      if (end == keys.size() || !repeats(keys.get(end), keys.get(start))) {
        kept.addAll(keys.subList(start, Math.min(start + 2, end)));
        kept.addAll(keys.subList(Math.min(Math.max(start + 2, end - 2), end), end));
        start = end;
      }
    }
    return kept;
  }

  private static boolean repeats(Keyframe key, Keyframe first) {
    return DoublePrecision.vector(key.translation())
            .equals(DoublePrecision.vector(first.translation()), OGRE_TOLERANCE)
        && DoublePrecision.vector(key.scale())
            .equals(DoublePrecision.vector(first.scale()), OGRE_TOLERANCE)
        && isWithin(DoublePrecision.unit(first.rotation()), key.rotation(), OGRE_TOLERANCE);
  }

  private static Skeleton mapTracks(
      Skeleton skeleton, Predicate<Track> kept, UnaryOperator<List<Keyframe>> change) {
    var animations = new ArrayList<Animation>();
    for (Animation old : skeleton.animations()) {
      animations.add(
          new Animation(
              old.name(),
              old.length(),
              old.base(),
              old.tracks().stream()
                  .filter(kept)
                  .map(track -> new Track(track.bone(), change.apply(track.keys())))
                  .toList()));
    }
    return skeleton.withAnimations(animations);
  }

  private static boolean isAdditive(Skeleton skeleton) {
    return skeleton.animations().stream().anyMatch(animation -> animation.base().isPresent());
  }

  /** A root's own position says where the skeleton stands, not how large it is. */
  private static double longestChain(List<Bone> bones) {
    double longest = 0;
    for (Bone tip : bones) {
      double length = 0;
      Bone bone = tip;
      for (int depth = 0; bone.parent() != Bone.NO_PARENT && depth < bones.size(); depth++) {
        length += bone.position().length();
        bone = bones.get(bone.parent());
      }
      longest = Math.max(longest, length);
    }
    return longest;
  }

  private static double checked(double tolerance) {
    if (!(tolerance >= 0 && tolerance <= 1)) {
      throw new IllegalArgumentException("the tolerance must lie between 0 and 1");
    }
    return tolerance;
  }

  /** The vector part of the difference has the length of the sine of half the angle. */
  private static boolean isWithin(Quaterniondc rotation, Quat other, double radians) {
    Quaterniond gap = rotation.conjugate(new Quaterniond()).mul(DoublePrecision.unit(other));
    return 2 * Vector3d.length(gap.x, gap.y, gap.z) <= radians + 1e-12;
  }

  private static boolean fits(
      Attribute key, Attribute from, Attribute to, double along, double reach) {
    var a = new Vector3d();
    var b = new Vector3d();
    return IntStream.range(0, key.vertexCount())
        .allMatch(
            vertex ->
                VertexVectors.read(from, vertex, a)
                        .lerp(VertexVectors.read(to, vertex, b), along)
                        .distance(VertexVectors.read(key, vertex, b))
                    <= reach);
  }

  private static void addInfluences(PoseKey key, double weight, Map<Integer, Double> sums) {
    for (PoseRef ref : key.poses()) {
      sums.merge(ref.pose(), weight * ref.influence(), Double::sum);
    }
  }
}
