package ogx.xml.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.code.MeshCode;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Attribute;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.rules.MeshRules;
import ogx.schema.mesh.Animation;
import ogx.schema.mesh.Animations;
import ogx.schema.mesh.Baseinfo;
import ogx.schema.mesh.Keyframe;
import ogx.schema.mesh.Keyframes;
import ogx.schema.mesh.Poses;
import ogx.schema.mesh.Track;
import ogx.schema.mesh.Tracks;
import org.jspecify.annotations.Nullable;

/** Reads a mesh's poses and vertex animations. */
final class XmlDeformationReader {
  private final BoundDocument document;
  private final MeshTables tables;
  private final SourcePlaces places;
  private final Mesh mesh;

  XmlDeformationReader(BoundDocument document, MeshTables tables, SourcePlaces places, Mesh mesh) {
    this.document = document;
    this.tables = tables;
    this.places = places;
    this.mesh = mesh;
  }

  Mesh read(@Nullable Poses poseElements, @Nullable Animations animationElements) {
    var poses = new ArrayList<Pose>();
    for (var pose : BoundDocument.children(poseElements, Poses::getPose)) {
      MeshRules.limitParts(poses.size() + 1, "poses", document.placeOf(pose));
      places.put(Part.POSE, poses.size(), document.placeOf(pose));
      int target = target(pose, pose.getTarget(), pose.getIndex());
      String name = pose.getName() == null ? "" : document.name(pose, "name", pose.getName());
      poses.add(
          tables
              .offsets(pose)
              .build(
                  name,
                  target,
                  vertexCount(pose, target),
                  document.flag(pose, "ogx:normals", pose.getNormals())));
    }
    var animations = new ArrayList<VertexAnimation>();
    for (Animation animation :
        BoundDocument.children(animationElements, Animations::getAnimation)) {
      places.put(Part.ANIMATION, animations.size(), document.placeOf(animation));
      Baseinfo base = animation.getBaseinfo();
      animations.add(
          new VertexAnimation(
              document.name(animation, "name", animation.getName()),
              document.real(animation, "length", animation.getLength()),
              base == null
                  ? Optional.empty()
                  : document.baseKey(base, base.getBaseanimationname(), base.getBasekeyframetime()),
              BoundDocument.children(animation.getTracks(), Tracks::getTrack).stream()
                  .map(track -> track(track, poses.size()))
                  .toList()));
    }
    MeshRules.checkAnimations(animations, places, document.diagnostics());
    return mesh.withPoses(poses).withAnimations(animations);
  }

  /** Returns -1 for a target that is misspelt. */
  private int target(Object element, @Nullable String kind, @Nullable String index) {
    Optional<String> word = choice(element, "target", kind, List.of("mesh", "submesh"));
    return word.map(
            known ->
                known.equals("mesh")
                    ? 0
                    : 1 + document.natural(element, "index", index, MeshRules.MAX_PARTS - 1))
        .orElse(-1);
  }

  private Optional<String> choice(
      Object element, String attribute, @Nullable String text, List<String> words) {
    String given = document.required(element, attribute, text, "");
    return text == null
        ? Optional.empty()
        : document
            .values()
            .choice(given, attribute, words, word -> word, document.placeOf(element));
  }

  private int vertexCount(Object element, int target) {
    return target < 0
        ? -1
        : MeshRules.targetSize(mesh, target, document.placeOf(element), document.diagnostics());
  }

  private VertexAnimation.Track track(Track track, int poseCount) {
    int target = target(track, track.getTarget(), track.getIndex());
    int vertexCount = vertexCount(track, target);
    boolean morph =
        choice(track, "type", track.getType(), List.of("morph", "pose"))
            .orElse("pose")
            .equals("morph");
    var morphKeys = new ArrayList<MorphKey>();
    var poseKeys = new ArrayList<PoseKey>();
    for (Keyframe key : BoundDocument.children(track.getKeyframes(), Keyframes::getKeyframe)) {
      float time = document.real(key, "time", key.getTime());
      if (morph ? tables.poseRefs(key).rowCount() > 0 : tables.positions(key).rowCount() > 0) {
        document
            .diagnostics()
            .warning(
                MeshCode.IGNORED_DATA,
                document.placeOf(key),
                morph
                    ? "the poserefs in a morph track are dropped"
                    : "the positions in a pose track are dropped");
      }
      if (morph) {
        Optional<Attribute> normals =
            tables.normals(key).rowCount() == 0
                ? Optional.empty()
                : Optional.of(column(key, tables.normals(key), vertexCount, "normals"));
        morphKeys.add(
            new MorphKey(
                time, column(key, tables.positions(key), vertexCount, "positions"), normals));
      } else {
        poseKeys.add(new PoseKey(time, tables.poseRefs(key).build(poseCount)));
      }
    }
    return morph
        ? new VertexAnimation.MorphTrack(target, morphKeys)
        : new VertexAnimation.PoseTrack(target, poseKeys);
  }

  private Attribute column(Keyframe key, MeshTables.Vectors table, int vertexCount, String items) {
    String counts =
        "this morph key has "
            + table.rowCount()
            + " "
            + items
            + " for "
            + vertexCount
            + " vertices";
    if (table.rowCount() < vertexCount) {
      document
          .diagnostics()
          .error(
              MeshCode.VERTEX_COUNT_MISMATCH,
              document.placeOf(key),
              counts,
              "it needs one for each vertex");
    } else if (vertexCount >= 0 && table.rowCount() > vertexCount) {
      document
          .diagnostics()
          .warning(
              MeshCode.VERTEX_COUNT_MISMATCH,
              document.placeOf(key),
              counts + "; the rest are dropped, as in Ogre");
    }
    return table.build(Math.max(0, Math.min(vertexCount, table.rowCount())));
  }
}
