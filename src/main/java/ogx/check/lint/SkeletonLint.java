package ogx.check.lint;

import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.CheckCode;
import ogx.io.Floats;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.material.Target;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.resource.Resource;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;

/** Checks a skeleton's numbers and links. */
final class SkeletonLint {
  private final Resource file;
  private final Skeleton skeleton;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;

  SkeletonLint(Resource file, Skeleton skeleton, SourcePlaces places, Diagnostics diagnostics) {
    this.file = file;
    this.skeleton = skeleton;
    this.places = places;
    this.diagnostics = diagnostics;
  }

  void check(ResourceGroup group, Optional<Target> target) {
    for (int handle = 0; handle < skeleton.bones().size(); handle++) {
      Bone bone = skeleton.bones().get(handle);
      if (!isFinite(bone.position(), bone.rotation(), bone.scale())) {
        diagnostics.error(
            CheckCode.NOT_A_NUMBER,
            places.of(Part.BONE, handle),
            "the bone `" + bone.name() + "` holds NaN or infinity");
      }
    }
    for (int index = 0; index < skeleton.animations().size(); index++) {
      Animation animation = skeleton.animations().get(index);
      for (Track track : animation.tracks()) {
        if (!track.keys().stream()
            .allMatch(
                key ->
                    Floats.areFinite(animation.length(), key.time())
                        && isFinite(key.translation(), key.rotation(), key.scale()))) {
          diagnostics.error(
              CheckCode.NOT_A_NUMBER,
              places.of(Part.ANIMATION, index),
              "the animation `"
                  + animation.name()
                  + "` holds NaN or infinity for the bone `"
                  + skeleton.bones().get(track.bone()).name()
                  + "`");
        }
      }
    }
    for (int index = 0; index < skeleton.links().size(); index++) {
      group
          .files()
          .require(
              GroupFiles.forms(skeleton.links().get(index).skeletonFile(), file),
              file,
              CheckCode.MISSING_SKELETON,
              "the skeleton",
              places.of(Part.ANIMATION_LINK, index),
              diagnostics);
    }
    target.ifPresent(
        engine -> TargetLint.skeleton(file.path(), skeleton, places, engine, diagnostics));
  }

  private static boolean isFinite(Vec3 position, Quat rotation, Vec3 scale) {
    return Floats.areFinite(
        position.x(),
        position.y(),
        position.z(),
        rotation.x(),
        rotation.y(),
        rotation.z(),
        rotation.w(),
        scale.x(),
        scale.y(),
        scale.z());
  }
}
