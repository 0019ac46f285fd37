package ogx.mesh.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Refusal;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.io.Spelling;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;

/** Puts a skeleton together from a file's parts, and reports what the engine would refuse. */
public final class SkeletonAssembly {
  private final SourcePlaces places;
  private final Diagnostics diagnostics;
  private final TreeMap<Integer, Bone> bones = new TreeMap<>();
  private final Map<String, Integer> handles = new HashMap<>();
  private final List<Animation> animations = new ArrayList<>();
  private final Set<String> animationNames = new HashSet<>();
  private final BitSet tracked = new BitSet();

  public SkeletonAssembly(SourcePlaces places, Diagnostics diagnostics) {
    this.places = places;
    this.diagnostics = diagnostics;
  }

  /** Adds a bone, which is a root until {@link #setParent}. */
  public void addBone(int handle, Bone bone, Place place) {
    if (handle >= Skeleton.MAX_BONES) {
      throw new Refusal(
          MeshCode.TOO_MANY_BONES,
          place,
          "bone `" + bone.name() + "` has the handle " + handle,
          "Ogre loads at most 256 bones, with the handles 0..255");
    }
    if (handles.putIfAbsent(bone.name(), handle) != null) {
      diagnostics.error(
          MeshCode.DUPLICATE_ITEM,
          place,
          "a second bone is named `" + bone.name() + "`",
          "rename one of them");
    }
    if (bones.putIfAbsent(handle, bone) != null) {
      diagnostics.error(
          MeshCode.DUPLICATE_ITEM,
          place,
          "a second bone has the handle " + handle,
          "number the bones from 0, each once");
    }
    places.put(Part.BONE, handle, place);
  }

  /** Returns the handle of the bone with that name, or reports it and returns -1. */
  public int handleOf(String name, Place place) {
    Integer handle = handles.get(name);
    if (handle == null) {
      diagnostics.error(
          MeshCode.UNKNOWN_BONE,
          place,
          "there is no bone `" + name + "`",
          Spelling.hint(name, bones.values().stream().map(Bone::name).toList()));
    }
    return handle == null ? -1 : handle;
  }

  public void setParent(int child, int parent, Place place) {
    Bone bone = require(child, place);
    for (int above = parent; above != Bone.NO_PARENT; above = require(above, place).parent()) {
      if (above == child) {
        diagnostics.error(
            MeshCode.BAD_HIERARCHY,
            place,
            "bone `" + bone.name() + "` would be its own ancestor",
            "a root bone needs no parent");
        return;
      }
    }
    if (bone.parent() != Bone.NO_PARENT) {
      diagnostics.error(
          MeshCode.BAD_HIERARCHY,
          place,
          "bone `" + bone.name() + "` has a parent already",
          "remove one of the two");
    }
    bones.put(child, new Bone(bone.name(), parent, bone.position(), bone.rotation(), bone.scale()));
  }

  /** Checks a track of the animation that is added next. */
  public void checkTrack(int handle, Place place) {
    Bone bone = require(handle, place);
    if (tracked.get(handle)) {
      diagnostics.error(
          MeshCode.DUPLICATE_ITEM,
          place,
          "bone `" + bone.name() + "` has a second track in one animation",
          "put its keys in one track");
    }
    tracked.set(handle);
  }

  public void addAnimation(Animation animation, Place place) {
    if (!animationNames.add(animation.name())) {
      diagnostics.error(
          MeshCode.DUPLICATE_ITEM,
          place,
          "a second animation is named `" + animation.name() + "`",
          "rename one of them");
    }
    places.put(Part.ANIMATION, animations.size(), place);
    animations.add(animation);
    tracked.clear();
  }

  /** Returns the bones and animations. */
  public Skeleton finish() {
    for (int handle = 0; handle < bones.size(); handle++) {
      if (!bones.containsKey(handle)) {
        throw new Refusal(
            MeshCode.BAD_HIERARCHY,
            places.of(Part.BONE, bones.ceilingKey(handle)),
            "no bone has the handle " + handle,
            "the handles must run from 0 without a gap");
      }
    }
    return Skeleton.of(List.copyOf(bones.values())).withAnimations(animations);
  }

  private Bone require(int handle, Place place) {
    Bone bone = bones.get(handle);
    if (bone == null) {
      throw new Refusal(MeshCode.UNKNOWN_BONE, place, "no bone has the handle " + handle);
    }
    return bone;
  }
}
