package ogx.review.page;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import ogx.diff.report.Phrases;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.VertexInfluences;
import ogx.diff.surface.Vertices;
import ogx.files.asset.Asset;
import ogx.io.IntList;
import ogx.io.Names;
import ogx.mesh.Attribute;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.output.json.Json;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.skeleton.Animation;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.Track;
import org.jspecify.annotations.Nullable;

/** One version of a model as {@code model.js} reads it. Arrays are little-endian, in base 64. */
final class ModelData {
  private final Project project;
  private final Resource file;
  private final Asset asset;
  private final Map<Integer, Highlights> marks = new HashMap<>();

  ModelData(Project project, Resource file, Asset asset) {
    this.project = project;
    this.file = file;
    this.asset = asset;
  }

  /** Returns its mesh, which for a skeleton is empty. */
  Mesh mesh() {
    return asset.mesh().orElseGet(() -> Mesh.of(List.of()));
  }

  void mark(int subMesh, Highlights found) {
    marks.put(subMesh, found);
  }

  ObjectNode json(PageMaterials looks) throws IOException {
    Mesh mesh = mesh();
    Optional<Skeleton> found =
        asset.kind().isMesh() ? project.skeletonOf(mesh, file) : asset.skeleton();
    if (found.isEmpty() && mesh.skeletonLink().isPresent()) {
      looks.missing(
          file, "the skeleton '" + mesh.skeletonLink().get() + "' was not found or cannot be read");
    }
    Skeleton skeleton = found.orElseGet(() -> Skeleton.of(List.of()));
    List<Vertices> targets = Vertices.byTarget(mesh, Vertices.SAME);
    var parts = new ArrayList<ObjectNode>();
    for (SubMesh subMesh : mesh.subMeshes()) {
      int index = parts.size();
      var surface =
          new DrawnSurface(
              targets.get(subMesh.geometry().isPresent() ? index + 1 : 0),
              subMesh.operation(),
              subMesh.indices());
      parts.add(
          part(surface, looks.of(subMesh.material(), project, file), marks.get(index))
              .put("name", Names.printable(mesh.nameOf(index).orElse("submesh " + index)))
              .put("material", Names.printable(subMesh.material())));
    }
    var animations = new ArrayList<ObjectNode>();
    for (Animation it : skeleton.animations()) {
      animations.add(animation(it.name(), it.length(), it.tracks().stream().map(ModelData::track)));
    }
    for (VertexAnimation it : mesh.animations()) {
      animations.add(animation(it.name(), it.length(), it.tracks().stream().map(ModelData::track)));
    }
    for (int pose = 0; pose < mesh.poses().size(); pose++) {
      animations.add(fadeIn(mesh.poses().get(pose), pose));
    }
    return Json.object()
        .putPOJO("parts", parts)
        .putPOJO("animations", animations)
        .putPOJO("poses", mesh.poses().stream().map(ModelData::pose).toList())
        .putPOJO("bones", skeleton.bones().stream().map(ModelData::bone).toList());
  }

  private static ObjectNode pose(Pose pose) {
    return Json.object()
        .put("rows", ints(pose.vertices().toArray()))
        .put("offsets", floats(pose.offsets().toFloats(3)));
  }

  private static ObjectNode bone(Bone bone) {
    var bind = new Keyframe(0, bone.position(), bone.rotation(), bone.scale());
    return Json.object()
        .put("name", Names.printable(bone.name()))
        .put("parent", bone.parent())
        .put("bind", keys(List.of(bind)));
  }

  /** Lets the player show a pose by itself, since many are used by no animation. */
  private static ObjectNode fadeIn(Pose pose, int index) {
    var full = List.of(new VertexAnimation.PoseRef(index, 1));
    var keys =
        List.of(new VertexAnimation.PoseKey(0, List.of()), new VertexAnimation.PoseKey(1, full));
    return animation(
        "pose " + Phrases.name(pose.name()),
        2,
        Stream.of(track(new VertexAnimation.PoseTrack(pose.target(), keys))));
  }

  private static ObjectNode part(
      DrawnSurface surface, PageMaterials.Look look, @Nullable Highlights marked) {
    int size = surface.shape().corners();
    int[] rows = IntStream.range(0, surface.vertexCount()).map(surface::row).toArray();
    var geometry = surface.vertices().geometry();
    VertexInfluences influences = surface.vertices().influences();
    var weights = new IntList();
    for (int vertex = 0; vertex < rows.length; vertex++) {
      for (int at = influences.start(rows[vertex]); at < influences.start(rows[vertex] + 1); at++) {
        weights.add(vertex);
        weights.add(influences.bone(at));
        weights.add(Float.floatToIntBits(influences.weight(at)));
      }
    }
    var json =
        Json.object()
            .put("target", surface.vertices().target())
            .put("corners", size)
            .putPOJO("look", look.json())
            .put("rows", ints(rows))
            .put(
                "indices",
                ints(
                    IntStream.range(0, size * surface.primitiveCount())
                        .map(at -> surface.vertex(at / size, at % size))
                        .toArray()))
            .put("positions", floats(surface.positions()))
            .put("weights", ints(weights.toArray()))
            .put("normals", column(geometry.find(Semantic.NORMAL), rows, 3))
            .put("uvs", column(geometry.find(Semantic.TEXCOORD, look.uvSet()), rows, 2));
    return marked == null
        ? json
        : json.put("moved", floats(marked.moved()))
            .put("unmatched", ints(marked.unmatched().stream().toArray()))
            .put("flipped", ints(marked.flipped().stream().toArray()));
  }

  private static @Nullable String column(Optional<Attribute> column, int[] rows, int components) {
    return column.map(values -> floats(values.select(rows).toFloats(components))).orElse(null);
  }

  private static ObjectNode animation(String name, float length, Stream<ObjectNode> tracks) {
    return Json.object()
        .put("name", Names.printable(name))
        .put("length", floats(length))
        .putPOJO("tracks", tracks.toList());
  }

  private static ObjectNode track(Track track) {
    List<Keyframe> sorted =
        track.keys().stream().sorted(Comparator.comparingDouble(Keyframe::time)).toList();
    return Json.object().put("bone", track.bone()).put("keys", keys(sorted));
  }

  private static ObjectNode track(VertexAnimation.Track track) {
    var json = Json.object().put("target", track.target());
    if (track instanceof VertexAnimation.MorphTrack morph) {
      return json.putPOJO(
          "frames",
          morph.keys().stream()
              .map(
                  key ->
                      Json.object()
                          .put("time", floats(key.time()))
                          .put("positions", floats(key.positions().toFloats(3))))
              .toList());
    }
    return json.putPOJO(
        "frames",
        ((VertexAnimation.PoseTrack) track)
            .keys().stream()
                .map(
                    key ->
                        Json.object()
                            .put("time", floats(key.time()))
                            .putPOJO(
                                "poses",
                                key.poses().stream()
                                    .map(
                                        ref ->
                                            Json.object()
                                                .put("pose", ref.pose())
                                                .put("influence", floats(ref.influence())))
                                    .toList()))
                .toList());
  }

  /** Eleven floats a key: time, translation, rotation and scale. */
  private static String keys(List<Keyframe> keys) {
    var values = FloatBuffer.allocate(11 * keys.size());
    for (Keyframe key : keys) {
      values
          .put(key.time())
          .put(key.translation().x())
          .put(key.translation().y())
          .put(key.translation().z());
      values
          .put(key.rotation().x())
          .put(key.rotation().y())
          .put(key.rotation().z())
          .put(key.rotation().w());
      values.put(key.scale().x()).put(key.scale().y()).put(key.scale().z());
    }
    return floats(values.array());
  }

  static String floats(float... values) {
    return ints(
        IntStream.range(0, values.length)
            .map(at -> Float.isFinite(values[at]) ? Float.floatToIntBits(values[at]) : 0)
            .toArray());
  }

  private static String ints(int[] values) {
    ByteBuffer bytes =
        ByteBuffer.allocate(Integer.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(values);
    return Base64.getEncoder().encodeToString(bytes.array());
  }
}
