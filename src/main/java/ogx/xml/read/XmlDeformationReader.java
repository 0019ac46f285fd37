package ogx.xml.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Plural;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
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
  /** A target whose error has been reported. */
  private static final int WRONG = -1;

  /** A target that was deleted, and takes its poses and tracks with it. */
  private static final int GONE = -2;

  private final BoundDocument document;
  private final MeshTables tables;
  private final SourcePlaces places;
  private final Mesh mesh;
  private final MeshNumbers numbers;
  private Numbering poseNumbers = Numbering.byPosition(0);

  /** Where each written pose is in the mesh, or -1 if it was dropped with its target. */
  private int[] poseIndices = new int[0];

  XmlDeformationReader(BoundDocument document, MeshTables tables, SourcePlaces places, Mesh mesh) {
    this.document = document;
    this.tables = tables;
    this.places = places;
    this.mesh = mesh;
    this.numbers = tables.numbers;
  }

  Mesh read(ogx.schema.mesh.Mesh root) {
    List<Pose> poses = poses(root);
    var animations = new ArrayList<VertexAnimation>();
    for (Animation animation :
        BoundDocument.children(root.getAnimations(), Animations::getAnimation)) {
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
                  .flatMap(track -> track(track).stream())
                  .toList()));
    }
    MeshRules.checkAnimations(animations, places, document.diagnostics());
    return mesh.withPoses(poses).withAnimations(animations);
  }

  private List<Pose> poses(ogx.schema.mesh.Mesh root) {
    var elements = BoundDocument.children(root.getPoses(), Poses::getPose);
    String next = numbers.isNumbered() ? Objects.requireNonNullElse(root.getNextPose(), "0") : null;
    poseNumbers = numbers.number("pose", root, next, elements, pose -> pose.getNumber());
    poseIndices = new int[elements.size()];
    var poses = new ArrayList<Pose>();
    for (int position = 0; position < elements.size(); position++) {
      var pose = elements.get(position);
      MeshRules.limitParts(position + 1, "poses", document.placeOf(pose));
      String name = pose.getName() == null ? "" : document.name(pose, "name", pose.getName());
      int target = target(pose, pose.getTarget(), pose.getIndex(), "the pose `" + name + "`");
      poseIndices[position] = target == GONE ? -1 : poses.size();
      if (target != GONE) {
        places.put(Part.POSE, poses.size(), document.placeOf(pose));
        poses.add(
            tables
                .offsets(pose)
                .build(
                    name,
                    target,
                    vertexCount(pose, target) < 0 ? Numbering.UNCHECKED : numbers.vertices(target),
                    document.flag(pose, "ogx:normals", pose.getNormals())));
      }
    }
    return poses;
  }

  /** Returns a target, {@link #WRONG}, or {@link #GONE} with a note on what is dropped. */
  private int target(
      Object element, @Nullable String kind, @Nullable String index, String dropped) {
    Optional<String> word = choice(element, "target", kind, List.of("mesh", "submesh"));
    if (word.isEmpty()) {
      return WRONG;
    } else if (word.get().equals("submesh")) {
      int number = document.natural(element, "index", index, MeshRules.MAX_PARTS - 1);
      int position = numbers.findSubMesh(number, element, "the target", dropped);
      return position >= 0 ? position + 1 : position == Numbering.DELETED ? GONE : WRONG;
    } else if (mesh.sharedGeometry().isEmpty() && numbers.subMeshes().hasLosses()) {
      numbers.noteDropped(
          document.placeOf(element), dropped + " is dropped with the shared geometry");
      return GONE;
    }
    return 0;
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

  private Optional<VertexAnimation.Track> track(Track track) {
    int target = target(track, track.getTarget(), track.getIndex(), "a track");
    if (target == GONE) {
      return Optional.empty();
    }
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
                : Optional.of(
                    column(key, tables.normals(key), target, vertexCount, Semantic.NORMAL));
        morphKeys.add(
            new MorphKey(
                time,
                column(key, tables.positions(key), target, vertexCount, Semantic.POSITION),
                normals));
      } else {
        poseKeys.add(new PoseKey(time, tables.poseRefs(key).build(poseNumbers, poseIndices)));
      }
    }
    return Optional.of(
        morph
            ? new VertexAnimation.MorphTrack(target, morphKeys)
            : new VertexAnimation.PoseTrack(target, poseKeys));
  }

  /** Matches a key's rows with the vertices by number. A new vertex without a row stays at rest. */
  private Attribute followed(
      Keyframe key, MeshTables.Vectors table, int target, Semantic semantic) {
    Numbering vertices = numbers.vertices(target);
    int[] rows =
        numbers.rowsOf(vertices, table.numbers, "this morph key", document.placeOf(key), true);
    Attribute written = table.build(table.rowCount());
    Attribute rest = mesh.geometryOfTarget(target).flatMap(own -> own.find(semantic)).orElse(null);
    Attribute.Builder column = Attribute.builder(semantic, 0, ElementType.FLOAT3, rows.length);
    int resting = 0;
    for (int vertex = 0; vertex < rows.length; vertex++) {
      boolean given = rows[vertex] >= 0;
      resting += !given && vertices.isNew(vertex) ? 1 : 0;
      Attribute source = given ? written : rest;
      for (int axis = 0; source != null && axis < Math.min(3, source.type().components()); axis++) {
        column.set(vertex, axis, source.getDouble(given ? rows[vertex] : vertex, axis));
      }
    }
    if (resting > 0) {
      document
          .diagnostics()
          .warning(
              MeshCode.MISSING_VALUE,
              document.placeOf(key),
              "this morph key does not move " + Plural.count(resting, "new vertex", "new vertices"),
              "add its values here, or make the vertex as a copy of one that moves");
    }
    return column.build(rows.length);
  }

  private Attribute column(
      Keyframe key, MeshTables.Vectors table, int target, int vertexCount, Semantic semantic) {
    if (vertexCount >= 0 && numbers.vertices(target).isNeededFor(table.numbers)) {
      return followed(key, table, target, semantic);
    }
    String counts =
        "this morph key has "
            + table.rowCount()
            + (semantic == Semantic.NORMAL ? " normals" : " positions")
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
