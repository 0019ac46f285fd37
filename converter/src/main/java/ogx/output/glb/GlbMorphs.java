package ogx.output.glb;

import de.javagl.jgltf.impl.v2.Mesh;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.mesh.Attribute;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.MorphTrack;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.VertexAnimation.PoseTrack;
import ogx.mesh.remap.VertexSet;
import ogx.output.base.Companions;

/** Turns the poses of one set of vertices, and each of its morph keys, into morph targets. */
final class GlbMorphs {
  /** Each key holds a weight for every target, so their number grows as a square. */
  private static final long MAX_WEIGHTS = 50_000_000;

  /** A pose costs time for every vertex, however few it moves. */
  private static final long MAX_POSED_VERTICES = 500_000_000;

  private final Glb glb;
  private final VertexSet set;
  private final float[] normals;
  private final Companions companions;
  private final List<Map<String, Integer>> targets = new ArrayList<>();
  private final List<String> names = new ArrayList<>();
  private final Map<Integer, Integer> targetOfPose = new HashMap<>();

  /** For each of the set's motions, the target of its first morph key. */
  private final List<Integer> firstTargets = new ArrayList<>();

  /** {@code normals} are those written for the vertices, or none. */
  GlbMorphs(Glb glb, VertexSet set, float[] normals, Companions companions) {
    this.glb = glb;
    this.set = set;
    this.normals = normals;
    this.companions = companions;
  }

  /** Returns the targets, and lists their names on the glTF mesh, where importers look for them. */
  List<Map<String, Integer>> addTargets(List<VertexAnimation> animations, Mesh mesh) {
    if ((long) set.shapes().size() * set.vertexCount() > MAX_POSED_VERTICES) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          companions.place(),
          "the vertices of "
              + set.label()
              + " times its "
              + set.shapes().size()
              + " poses are more than "
              + MAX_POSED_VERTICES,
          "drop poses with `ogx modify` first");
    }
    for (VertexSet.Shape shape : set.shapes()) {
      Pose pose = shape.pose();
      targetOfPose.put(shape.index(), targets.size());
      float[] offsets = new float[3 * set.vertexCount()];
      for (int i = 0; i < 3 * pose.vertices().size(); i++) {
        offsets[3 * pose.vertices().get(i / 3) + i % 3] = pose.offsets().get(i / 3, i % 3);
      }
      addTarget(
          pose.name().isEmpty() ? "pose " + shape.index() : pose.name(),
          offsets,
          pose.normals(),
          pose.vertices()::get);
    }
    for (VertexSet.Motion motion : set.motions()) {
      firstTargets.add(targets.size());
      List<MorphKey> keys = motion.track() instanceof MorphTrack morph ? morph.keys() : List.of();
      float[] rest = set.geometry().positions();
      for (int key = 0; key < keys.size(); key++) {
        float[] offsets = keys.get(key).positions().toFloats(3);
        for (int i = 0; i < offsets.length; i++) {
          offsets[i] -= rest[i];
        }
        addTarget(
            animations.get(motion.animation()).name() + " " + key,
            offsets,
            keys.get(key).normals(),
            row -> row);
      }
    }
    if (!names.isEmpty()) {
      mesh.setExtras(Map.of("targetNames", names));
    }
    return targets;
  }

  private void addTarget(
      String name,
      float[] offsets,
      Optional<Attribute> posedNormals,
      IntUnaryOperator vertexOfRow) {
    var target = new LinkedHashMap<String, Integer>();
    target.put("POSITION", glb.offsets(offsets));
    if (normals.length > 0 && set.deformsNormals()) {
      float[] turns = new float[normals.length];
      float[] posed = posedNormals.map(column -> column.toFloats(3)).orElse(new float[0]);
      for (int at = 0; at < posed.length; at += 3) {
        // OgreXMLConverter gives zero normals to poses that have none.
        boolean isGiven = posed[at] != 0 || posed[at + 1] != 0 || posed[at + 2] != 0;
        int vertex = vertexOfRow.applyAsInt(at / 3);
        for (int i = 0; i < 3 && isGiven; i++) {
          turns[3 * vertex + i] = posed[at + i] - normals[3 * vertex + i];
        }
      }
      target.put("NORMAL", glb.offsets(turns));
    }
    targets.add(target);
    names.add(name);
  }

  void addAnimations(
      List<VertexAnimation> animations, int node, Function<String, GlbAnimation> byName) {
    if (set.motions().stream()
                .mapToLong(
                    motion ->
                        motion.track() instanceof MorphTrack morph
                            ? morph.keys().size()
                            : ((PoseTrack) motion.track()).keys().size())
                .sum()
            * targets.size()
        > MAX_WEIGHTS) {
      throw new Refusal(
          FileCode.LIMIT_EXCEEDED,
          companions.place(),
          "the keys of "
              + set.label()
              + " times its "
              + targets.size()
              + " morph targets are more than "
              + MAX_WEIGHTS,
          "drop keys with `ogx modify` first");
    }
    var timelines = new LinkedHashMap<String, LinearKeys>();
    for (int i = 0; i < set.motions().size(); i++) {
      VertexSet.Motion motion = set.motions().get(i);
      List<LinearKeys.Key> keys = weights(motion.track(), firstTargets.get(i));
      if (!keys.isEmpty() && !targets.isEmpty()) {
        timelines.putIfAbsent(animations.get(motion.animation()).name(), LinearKeys.of(keys));
      }
    }
    var done = new HashSet<String>();
    for (VertexSet.Motion motion : set.motions()) {
      VertexAnimation animation = animations.get(motion.animation());
      LinearKeys timeline = timelines.get(animation.name());
      if (timeline != null && done.add(animation.name())) {
        Optional<float[]> base =
            animation
                .base()
                .filter(unused -> motion.track() instanceof PoseTrack)
                .flatMap(
                    key ->
                        Optional.ofNullable(
                                timelines.get(
                                    key.animation().isEmpty() ? animation.name() : key.animation()))
                            .map(from -> from.at(key.time())));
        base.map(weights -> less(timeline, weights))
            .orElse(timeline)
            .playable(animation.length())
            .addTo(glb, byName.apply(animation.name()), node, "weights");
      }
    }
  }

  private List<LinearKeys.Key> weights(VertexAnimation.Track track, int firstTarget) {
    var keys = new ArrayList<LinearKeys.Key>();
    if (track instanceof MorphTrack morph) {
      for (MorphKey key : morph.keys()) {
        float[] weights = new float[targets.size()];
        weights[firstTarget + keys.size()] = 1;
        keys.add(new LinearKeys.Key(key.time(), weights));
      }
      return keys;
    }
    for (PoseKey key : ((PoseTrack) track).keys()) {
      float[] weights = new float[targets.size()];
      for (PoseRef reference : key.poses()) {
        Integer target = targetOfPose.get(reference.pose());
        if (target != null) {
          weights[target] += reference.influence();
        } else {
          companions.lost(
              "a track of "
                  + set.label()
                  + " uses pose "
                  + reference.pose()
                  + " of other vertices, which is left out");
        }
      }
      keys.add(new LinearKeys.Key(key.time(), weights));
    }
    return keys;
  }

  /** Subtracts a base key, as the engine does for an additive animation. */
  private static LinearKeys less(LinearKeys timeline, float[] base) {
    var keys = new ArrayList<LinearKeys.Key>();
    for (LinearKeys.Key key : timeline.keys()) {
      float[] weights = key.values().clone();
      for (int i = 0; i < weights.length; i++) {
        weights[i] -= base[i];
      }
      keys.add(new LinearKeys.Key(key.time(), weights));
    }
    return new LinearKeys(keys);
  }
}
