package ogx.xml.write;

import java.io.IOException;
import java.util.List;
import ogx.mesh.Attribute;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;

/** Writes a mesh's poses and vertex animations. */
final class XmlDeformationWriter {
  private XmlDeformationWriter() {}

  static void poses(XmlOut out, List<Pose> poses, NumberWriter numbers) throws IOException {
    if (poses.isEmpty()) {
      return;
    }
    out.start("poses");
    for (int index = 0; index < poses.size(); index++) {
      Pose pose = poses.get(index);
      target(out.start("pose"), pose.target()).name("name", pose.name());
      numbers.element(out, index);
      if (pose.vertices().size() == 0 && pose.normals().isPresent()) {
        out.extension("normals", "true", "that an empty pose has normals");
      } else if (pose.vertices().size() > 0 && !out.isOutline()) {
        offsets(out, pose);
      }
      out.end();
    }
    out.end();
  }

  private static void offsets(XmlOut out, Pose pose) throws IOException {
    Attribute normals = pose.normals().orElse(null);
    byte[][] pattern =
        normals == null
            ? out.pattern("poseoffset", "index", "x", "y", "z")
            : out.pattern("poseoffset", "index", "x", "y", "z", "nx", "ny", "nz");
    for (int row = 0; row < pose.vertices().size(); row++) {
      out.put(pattern[0]).put(pose.vertices().get(row));
      vector(out, pattern, 1, pose.offsets(), row);
      if (normals != null) {
        vector(out, pattern, 4, normals, row);
      }
      out.put(pattern[pattern.length - 1]);
    }
  }

  static void animations(XmlOut out, List<VertexAnimation> animations, NumberWriter numbers)
      throws IOException {
    if (animations.isEmpty()) {
      return;
    }
    out.start("animations");
    for (VertexAnimation animation : animations) {
      DocumentWriter.startAnimation(out, animation.name(), animation.length(), animation.base());
      for (VertexAnimation.Track track :
          out.isOutline() ? List.<VertexAnimation.Track>of() : animation.tracks()) {
        track(out, track, numbers);
      }
      out.end().end();
    }
    out.end();
  }

  private static void track(XmlOut out, VertexAnimation.Track track, NumberWriter numbers)
      throws IOException {
    target(out.start("track"), track.target());
    if (track instanceof VertexAnimation.MorphTrack morph) {
      out.attribute("type", "morph").start("keyframes");
      for (MorphKey key : morph.keys()) {
        morphKey(out, key, numbers);
      }
    } else if (track instanceof VertexAnimation.PoseTrack blend) {
      out.attribute("type", "pose").start("keyframes");
      for (PoseKey key : blend.keys()) {
        out.start("keyframe").number("time", key.time());
        for (PoseRef ref : key.poses()) {
          out.start("poseref")
              .attribute("poseindex", ref.pose())
              .number("influence", ref.influence())
              .end();
        }
        out.end();
      }
    }
    out.end().end();
  }

  private static void morphKey(XmlOut out, MorphKey key, NumberWriter numbers) throws IOException {
    out.start("keyframe").number("time", key.time());
    vectors(out, "position", key.positions(), numbers);
    if (key.normals().isPresent()) {
      vectors(out, "normal", key.normals().get(), numbers);
    }
    out.end();
  }

  private static void vectors(XmlOut out, String element, Attribute column, NumberWriter numbers)
      throws IOException {
    if (column.vertexCount() > 0) {
      byte[][] pattern =
          numbers == NumberWriter.ON
              ? out.pattern(element, "ogx:number", "x", "y", "z")
              : out.pattern(element, "x", "y", "z");
      for (int row = 0; row < column.vertexCount(); row++) {
        vector(out, pattern, numbers.startRow(out, pattern, row), column, row);
        out.put(pattern[pattern.length - 1]);
      }
    }
  }

  private static void vector(XmlOut out, byte[][] pattern, int firstHole, Attribute column, int row)
      throws IOException {
    for (int axis = 0; axis < 3; axis++) {
      out.put(pattern[firstHole + axis]).put(column.get(row, axis));
    }
  }

  private static XmlOut target(XmlOut out, int target) throws IOException {
    return target == 0
        ? out.attribute("target", "mesh")
        : out.attribute("target", "submesh").attribute("index", target - 1);
  }
}
