package ogx.output.glb;

import de.javagl.jgltf.impl.v2.Node;
import de.javagl.jgltf.impl.v2.Skin;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.animation.SkinWeights;
import ogx.geometry.DoublePrecision;
import ogx.mesh.BoneWeights;
import ogx.mesh.remap.VertexSet;
import ogx.output.base.Companions;
import ogx.scene.ReturnMarks;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * Adds a skeleton to a glTF. The bones are the file's first nodes, so a handle is a node's index.
 *
 * <p>Ogre composes scales axis by axis, where glTF multiplies matrices and may shear. But Ogre
 * skins with the change from the bind pose alone, so bind scales are folded into the bones'
 * positions.
 */
final class GlbSkin {
  private final Glb glb;
  private final Skeleton skeleton;
  private final Companions companions;
  private final List<BoneMotion.Rest> rests = new ArrayList<>();
  private final float[] inverseBinds;

  GlbSkin(Glb glb, Skeleton skeleton, Companions companions) {
    this.glb = glb;
    this.skeleton = skeleton;
    this.companions = companions;
    List<Bone> bones = skeleton.bones();
    for (Bone bone : bones) {
      var above = new Vector3d(1);
      for (int parent = bone.parent();
          parent != Bone.NO_PARENT;
          parent = bones.get(parent).parent()) {
        above.mul(DoublePrecision.vector(bones.get(parent).scale()));
      }
      rests.add(
          new BoneMotion.Rest(
              DoublePrecision.vector(bone.position()).mul(above),
              DoublePrecision.unit(bone.rotation()),
              above));
    }
    inverseBinds = new float[16 * bones.size()];
    for (int bone = 0; bone < bones.size(); bone++) {
      var inverse = new Matrix4d();
      for (int at = bone; at != Bone.NO_PARENT; at = bones.get(at).parent()) {
        inverse
            .rotate(rests.get(at).rotation().conjugate(new Quaterniond()))
            .translate(rests.get(at).position().negate(new Vector3d()));
      }
      inverse.get(inverseBinds, 16 * bone);
    }
  }

  /** Adds the bones and the skin, and returns the node above them all, which glTF demands. */
  int addNodes() {
    var nodes = new ArrayList<Node>();
    for (Bone bone : skeleton.bones()) {
      BoneMotion.Rest rest = rests.get(nodes.size());
      var node = new Node();
      node.setName(bone.name());
      node.setTranslation(BoneMotion.floats(rest.position()));
      node.setRotation(BoneMotion.floats(rest.rotation()));
      node.setExtras(Map.of(ReturnMarks.BONE_HANDLE, nodes.size()));
      nodes.add(node);
    }
    var root = new Node();
    root.setName(ReturnMarks.rootName(companions.meshName()));
    for (int bone = 0; bone < nodes.size(); bone++) {
      int parent = skeleton.bones().get(bone).parent();
      (parent == Bone.NO_PARENT ? root : nodes.get(parent)).addChildren(glb.node(nodes.get(bone)));
    }
    var skin = new Skin();
    skin.setJoints(IntStream.range(0, nodes.size()).boxed().toList());
    skin.setInverseBindMatrices(glb.floats(inverseBinds, 16));
    glb.root.addSkins(skin);
    return glb.node(root);
  }

  void addAnimations(Function<String, GlbAnimation> byName) {
    for (Animation animation : skeleton.animations()) {
      GlbAnimation channels = byName.apply(animation.name());
      var done = new BitSet();
      boolean stretches = false;
      for (Track track : animation.tracks()) {
        if (!track.keys().isEmpty() && !done.get(track.bone())) {
          done.set(track.bone());
          var motion = new BoneMotion(skeleton, animation, track, rests.get(track.bone()));
          motion.addTo(glb, channels);
          stretches |= motion.stretches();
        }
      }
      if (stretches) {
        companions.lost(
            "the animation `"
                + animation.name()
                + "` scales a bone unevenly, which glTF applies otherwise than Ogre");
      }
    }
  }

  /** Gives vertices their four heaviest weights, and returns whether they have any. */
  boolean bind(VertexSet set, Map<String, Integer> attributes) {
    BoneWeights rows = set.weights();
    int boneCount = skeleton.bones().size();
    if (IntStream.range(0, rows.size()).anyMatch(row -> rows.bone(row) >= boneCount)) {
      companions.lost(
          set.label()
              + " has weights for bones past the skeleton's "
              + boneCount
              + ", which are left out");
    }
    SkinWeights skin = SkinWeights.of(set, boneCount);
    if (skin.isEmpty()) {
      return false;
    }
    if (skin.trimmed() > 0) {
      companions.leftOut(
          skin.trimmed()
              + " vertices of "
              + set.label()
              + " keep only their four heaviest weights, as in the engine");
    }
    attributes.put("JOINTS_0", glb.joints(skin.bones()));
    attributes.put("WEIGHTS_0", glb.attribute(skin.weights(), SkinWeights.MOST));
    return true;
  }
}
