package ogx.review.page;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.FloatBuffer;
import java.util.HashSet;
import java.util.List;
import ogx.animation.BoneTree;
import ogx.animation.NodeTransform;
import ogx.animation.Timeline;
import ogx.animation.TrackSampler;
import ogx.io.Names;
import ogx.output.json.Json;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Quaterniondc;
import org.joml.Vector3dc;

/** A skeleton as {@code rig.js} reads it. */
final class SkeletonJson {
  /** The floats of a key: its time, translation, rotation and scale. */
  private static final int KEY_SIZE = 11;

  /** A skeleton whose animations another one plays, with their translations scaled. */
  record Lender(Skeleton skeleton, float scale) {}

  private SkeletonJson() {}

  /** The first lender is the skeleton itself. Of animations with one name, the first counts. */
  static ObjectNode of(List<Lender> lenders) {
    Skeleton skeleton = lenders.get(0).skeleton();
    ObjectNode json =
        Json.object().put("order", PageArrays.ints(new BoneTree(skeleton).parentsFirst()));
    ArrayNode bones = json.putArray("bones");
    var bind = FloatBuffer.allocate(KEY_SIZE * skeleton.bones().size());
    for (Bone bone : skeleton.bones()) {
      bones.addObject().put("name", Names.printable(bone.name())).put("parent", bone.parent());
      put(bind, 0, NodeTransform.of(bone), 1);
    }
    json.put("bind", PageArrays.floats(bind.array()));
    ArrayNode animations = json.putArray("animations");
    var names = new HashSet<String>();
    for (Lender lender : lenders) {
      for (Animation animation : lender.skeleton().animations()) {
        if (names.add(animation.name())) {
          animations.add(animation(animation, lender));
        }
      }
    }
    return json;
  }

  private static ObjectNode animation(Animation animation, Lender lender) {
    ObjectNode json =
        Json.object()
            .put("name", Names.printable(animation.name()))
            .put("length", animation.length());
    ArrayNode tracks = json.putArray("tracks");
    for (Track track : animation.tracks()) {
      NodeTransform base = TrackSampler.baseKey(lender.skeleton(), animation, track.bone());
      var keys = FloatBuffer.allocate(KEY_SIZE * track.keys().size());
      for (Keyframe key : new Timeline<>(track.keys(), Keyframe::time).keys()) {
        put(keys, key.time(), NodeTransform.of(key).changeFrom(base), lender.scale());
      }
      tracks.addObject().put("bone", track.bone()).put("keys", PageArrays.floats(keys.array()));
    }
    return json;
  }

  private static void put(FloatBuffer out, float time, NodeTransform key, float reach) {
    Vector3dc move = key.translation();
    Quaterniondc turn = key.rotation();
    Vector3dc scale = key.scale();
    out.put(time);
    out.put((float) move.x() * reach).put((float) move.y() * reach).put((float) move.z() * reach);
    out.put((float) turn.x()).put((float) turn.y()).put((float) turn.z()).put((float) turn.w());
    out.put((float) scale.x()).put((float) scale.y()).put((float) scale.z());
  }
}
