package ogx.cli.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ogx.math.Vec3;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.output.json.Json;

/** Describes a mesh. */
public final class MeshInfo implements Info {
  private final Mesh mesh;
  private final Storage storage;
  private final Map<Integer, String> names = new HashMap<>();

  public MeshInfo(Mesh mesh, Storage storage) {
    this.mesh = mesh;
    this.storage = storage;
    mesh.subMeshNames()
        .forEach(entry -> names.putIfAbsent(entry.subMesh(), storage.name(entry.name())));
  }

  @Override
  public String text() {
    var facts =
        new TextTable()
            .row("vertices", vertices())
            .row("triangles", triangles())
            .row("bounds", List.of(parts(mesh.bounds().min()), "to", parts(mesh.bounds().max())))
            .row("radius", mesh.bounds().radius());
    mesh.skeletonLink().ifPresent(link -> facts.row("skeleton", storage.name(link)));
    mesh.lod().ifPresent(lod -> facts.row("lod strategy", lod.strategy()));
    if (!mesh.edgeLists().isEmpty()) {
      facts.row("edge lists", mesh.edgeLists().size());
    }
    if (mesh.storage().version().isOgreNext()) {
      facts
          .row("qtangents", mesh.storage().qTangents() ? "yes" : "no")
          .row("shadow-only buffers", mesh.storage().shadowBuffers() ? "yes" : "no");
    }
    var parts = new TextTable("submesh", "material", "vertices", "faces", "attributes");
    mesh.sharedGeometry()
        .ifPresent(
            shared ->
                parts.row(
                    "shared",
                    "",
                    shared.vertexCount(),
                    "",
                    attributes(shared, mesh.sharedWeights())));
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      SubMesh subMesh = mesh.subMeshes().get(index);
      Object faces =
          subMesh.operation().equals(Operation.TRIANGLE_LIST)
              ? triangles(subMesh)
              : subMesh.operation().drawsTriangles()
                  ? List.of(triangles(subMesh), subMesh.operation())
                  : subMesh.operation();
      parts.row(
          index + (names.containsKey(index) ? " " + names.get(index) : ""),
          storage.name(subMesh.material()),
          subMesh.geometry().map(own -> Integer.toString(own.vertexCount())).orElse("shared"),
          faces,
          subMesh.geometry().map(own -> attributes(own, subMesh.weights())).orElse(""));
    }
    var levels = new TextTable("level", "from", "faces");
    for (int index = 0; index < levels().size(); index++) {
      Lod.Level level = levels().get(index);
      levels.row(
          index + 1,
          level.value(),
          level instanceof Lod.Manual manual
              ? storage.name(manual.meshFile())
              : triangles((Lod.Generated) level));
    }
    var poses = new TextTable("pose", "target", "vertices");
    mesh.poses()
        .forEach(
            pose ->
                poses.row(
                    storage.name(pose.name()),
                    pose.target() == 0 ? "shared" : "submesh " + (pose.target() - 1),
                    pose.vertices().size()));
    var animations = new TextTable("animation", "seconds", "tracks");
    mesh.animations()
        .forEach(
            animation ->
                animations.row(
                    storage.name(animation.name()), animation.length(), animation.tracks().size()));
    return "mesh, " + storage.text() + "\n" + facts + parts + levels + poses + animations;
  }

  /** Leaves out a type where it is the usual one. */
  private static String attributes(Geometry geometry, BoneWeights weights) {
    List<String> words =
        geometry.attributes().stream()
            .map(
                attribute -> {
                  boolean uv = attribute.semantic() == Semantic.TEXCOORD;
                  boolean usual =
                      attribute.type().isFloat() && attribute.type().components() == (uv ? 2 : 3);
                  return (uv ? "uv" : ScriptInfo.word(attribute.semantic()))
                      + (uv || attribute.set() > 0 ? attribute.set() : "")
                      + (usual ? "" : ":" + ScriptInfo.word(attribute.type()));
                })
            .toList();
    return String.join(" ", words) + (weights.size() > 0 ? " weights" : "");
  }

  @Override
  public void addTo(ObjectNode json) {
    storage.addTo(json.put("kind", "mesh"));
    if (mesh.storage().version().isOgreNext()) {
      json.put("qtangents", mesh.storage().qTangents())
          .put("shadow_buffers", mesh.storage().shadowBuffers());
    }
    json.put("vertices", vertices())
        .put("triangles", triangles())
        .putPOJO(
            "bounds",
            Json.object()
                .putPOJO("min", parts(mesh.bounds().min()))
                .putPOJO("max", parts(mesh.bounds().max()))
                .put("radius", mesh.bounds().radius()))
        .put("skeleton", mesh.skeletonLink().map(storage::name).orElse(null))
        .putPOJO(
            "shared_geometry",
            mesh.sharedGeometry()
                .map(shared -> add(shared, mesh.sharedWeights(), Json.object()))
                .orElse(null))
        .putPOJO(
            "submeshes",
            IntStream.range(0, mesh.subMeshes().size()).mapToObj(this::subMesh).toList())
        .put("lod_strategy", mesh.lod().map(Lod::strategy).orElse(null))
        .putPOJO("lod_levels", levels().stream().map(this::level).toList())
        .put("edge_lists", mesh.edgeLists().size())
        .putPOJO(
            "poses",
            mesh.poses().stream()
                .map(
                    pose ->
                        Json.object()
                            .put("name", storage.name(pose.name()))
                            .put("submesh", pose.target() == 0 ? null : pose.target() - 1)
                            .put("vertices", pose.vertices().size()))
                .toList())
        .putPOJO(
            "animations",
            mesh.animations().stream()
                .map(
                    animation ->
                        Json.object()
                            .put("name", storage.name(animation.name()))
                            .put("length", animation.length())
                            .put("tracks", animation.tracks().size()))
                .toList());
  }

  private ObjectNode subMesh(int index) {
    SubMesh subMesh = mesh.subMeshes().get(index);
    var json =
        Json.object()
            .put("name", names.get(index))
            .put("material", storage.name(subMesh.material()))
            .put("operation", subMesh.operation().toString())
            .put("triangles", triangles(subMesh))
            .put("indices", subMesh.indices().size())
            .put("index_bits", subMesh.indices().is32Bit() ? 32 : 16)
            .put("shared", subMesh.geometry().isEmpty());
    return add(mesh.geometryOf(subMesh), mesh.weightsOf(subMesh), json);
  }

  private static ObjectNode add(Geometry geometry, BoneWeights weights, ObjectNode json) {
    return json.put("vertices", geometry.vertexCount())
        .put("weights", weights.size())
        .putPOJO("attributes", geometry.attributes().stream().map(MeshInfo::attribute).toList());
  }

  private static ObjectNode attribute(Attribute attribute) {
    return Json.object()
        .put("semantic", ScriptInfo.word(attribute.semantic()))
        .put("set", attribute.set())
        .put("type", ScriptInfo.word(attribute.type()));
  }

  private ObjectNode level(Lod.Level level) {
    var json = Json.object().put("value", level.value());
    return level instanceof Lod.Manual manual
        ? json.put("mesh", storage.name(manual.meshFile()))
        : json.put("triangles", triangles((Lod.Generated) level));
  }

  private List<Lod.Level> levels() {
    return mesh.lod().map(Lod::levels).orElse(List.of());
  }

  private long vertices() {
    return mesh.geometries().stream().mapToLong(Geometry::vertexCount).sum();
  }

  private long triangles() {
    return mesh.subMeshes().stream().mapToLong(this::triangles).sum();
  }

  private long triangles(SubMesh subMesh) {
    return mesh.trianglesOf(subMesh).length / 3;
  }

  private long triangles(Lod.Generated level) {
    return IntStream.range(0, level.faces().size())
        .mapToLong(
            index ->
                mesh.subMeshes()
                        .get(index)
                        .operation()
                        .triangles(level.faces().get(index).indices(), 0)
                        .length
                    / 3)
        .sum();
  }

  static List<Float> parts(Vec3 vector) {
    return List.of(vector.x(), vector.y(), vector.z());
  }
}
