package ogx.xml.write;

import java.io.IOException;
import java.util.Optional;
import ogx.io.Floats;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonStorage;
import ogx.skeleton.Track;
import ogx.xml.dialect.AxisAngle;
import ogx.xml.dialect.ExtensionWords;

/** Writes the content of {@code skeleton}. */
final class XmlSkeletonWriter implements XmlOut.Content {
  private final Skeleton skeleton;

  XmlSkeletonWriter(Skeleton skeleton) {
    this.skeleton = skeleton;
  }

  @Override
  public void write(XmlOut out) throws IOException {
    SkeletonStorage storage = skeleton.storage();
    boolean newest = storage.version() == SkeletonStorage.DEFAULT.version();
    DocumentWriter.storage(
        out,
        newest ? Optional.empty() : Optional.of(storage.version().toString()),
        storage.byteOrder(),
        storage.quirks());
    out.attribute("blendmode", ExtensionWords.of(skeleton.blendMode()));
    bones(out);
    if (!skeleton.animations().isEmpty()) {
      out.start("animations");
      for (Animation animation : skeleton.animations()) {
        animation(out, animation);
      }
      out.end();
    }
    if (!skeleton.links().isEmpty()) {
      out.start("animationlinks");
      for (AnimationLink link : skeleton.links()) {
        out.start("animationlink")
            .name("skeletonName", link.skeletonFile())
            .number("scale", link.scale())
            .end();
      }
      out.end();
    }
  }

  private void bones(XmlOut out) throws IOException {
    out.start("bones");
    for (int handle = 0; handle < skeleton.bones().size(); handle++) {
      Bone bone = skeleton.bones().get(handle);
      out.start("bone")
          .attribute("id", handle)
          .name("name", bone.name())
          .vector("position", bone.position());
      rotationAndScale(out, "rotation", bone.rotation(), bone.scale());
      out.end();
    }
    out.end().start("bonehierarchy");
    for (Bone bone : skeleton.bones()) {
      if (bone.parent() != Bone.NO_PARENT) {
        out.start("boneparent")
            .name("bone", bone.name())
            .name("parent", skeleton.bones().get(bone.parent()).name())
            .end();
      }
    }
    out.end();
  }

  private void animation(XmlOut out, Animation animation) throws IOException {
    DocumentWriter.startAnimation(out, animation.name(), animation.length(), animation.base());
    for (Track track : animation.tracks()) {
      out.start("track").name("bone", skeleton.bones().get(track.bone()).name()).start("keyframes");
      // One extension is enough to settle what the root declares.
      if (!out.isOutline() || out.extended().isEmpty()) {
        for (Keyframe key : track.keys()) {
          out.start("keyframe").number("time", key.time()).vector("translate", key.translation());
          rotationAndScale(out, "rotate", key.rotation(), key.scale());
          out.end();
        }
      }
      out.end().end();
    }
    out.end().end();
  }

  private static void rotationAndScale(XmlOut out, String element, Quat q, Vec3 scale)
      throws IOException {
    AxisAngle spelled = AxisAngle.of(q);
    out.start(element).number("angle", spelled.angle());
    if (!spelled.toQuat().equals(q)) {
      String exact =
          Floats.format(q.x())
              + " "
              + Floats.format(q.y())
              + " "
              + Floats.format(q.z())
              + " "
              + Floats.format(q.w());
      out.extension("quaternion", exact, "the last bits, and the length, of some quaternions");
    }
    out.vector("axis", spelled.axis()).end();
    if (!scale.equals(Vec3.ONE)) {
      out.vector("scale", scale);
    }
  }
}
