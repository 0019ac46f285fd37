package ogx.review.page;

import static ogx.review.page.PageArrays.floats;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.stream.IntStream;
import ogx.animation.SkinWeights;
import ogx.animation.Timeline;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Vertices;
import ogx.io.Names;
import ogx.mesh.Attribute;
import ogx.mesh.Bounds;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.SubMesh;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.next.QTangentColumns;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.output.json.Json;
import ogx.skeleton.Skeleton;

/** A mesh as {@code body.js} reads it. Vertices and faces keep the numbers that a diff uses. */
final class MeshJson {
  private MeshJson() {}

  static ObjectNode of(Mesh mesh) {
    Bounds box = mesh.bounds();
    ObjectNode json =
        Json.object()
            .put(
                "bounds",
                floats(
                    box.min().x(),
                    box.min().y(),
                    box.min().z(),
                    box.max().x(),
                    box.max().y(),
                    box.max().z()));
    ArrayNode sets = json.putArray("sets");
    for (VertexSet set : VertexSets.of(mesh)) {
      sets.add(vertices(set));
    }
    List<Vertices> targets = Vertices.byTarget(mesh, Vertices.SAME);
    ArrayNode parts = json.putArray("parts");
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      parts.add(part(mesh, index, targets.get(targetOf(mesh, index))));
    }
    ArrayNode levels = json.putArray("levels");
    levelsOf(mesh).forEach(level -> levels.add(level.value()));
    json.putArray("poses").addAll(mesh.poses().stream().map(MeshJson::pose).toList());
    json.putArray("animations")
        .addAll(mesh.animations().stream().map(MeshJson::animation).toList());
    return json;
  }

  static int targetOf(Mesh mesh, int subMesh) {
    return mesh.subMeshes().get(subMesh).geometry().isPresent() ? subMesh + 1 : 0;
  }

  static List<Lod.Level> levelsOf(Mesh mesh) {
    return mesh.lod().map(Lod::levels).orElse(List.of());
  }

  private static ObjectNode vertices(VertexSet set) {
    Geometry geometry = QTangentColumns.unpacked(set.geometry());
    ObjectNode json =
        Json.object()
            .put("target", set.shared() ? 0 : set.parts().get(0).origins().get(0) + 1)
            .put("count", geometry.vertexCount());
    geometry
        .find(Semantic.POSITION)
        .ifPresent(column -> json.put("positions", floats(column.toFloats(3))));
    geometry
        .find(Semantic.NORMAL)
        .ifPresent(column -> json.put("normals", floats(column.toFloats(3))));
    geometry.find(Semantic.DIFFUSE).ifPresent(column -> json.put("colours", colours(column)));
    ObjectNode uvs = json.putObject("uvs");
    for (Attribute column : geometry.attributes()) {
      if (column.semantic() == Semantic.TEXCOORD) {
        uvs.put(Integer.toString(column.set()), floats(column.toFloats(2)));
      }
    }
    SkinWeights skin = SkinWeights.of(set, Skeleton.MAX_BONES);
    if (!skin.isEmpty()) {
      json.put("bones", PageArrays.indices(skin.bones(), 0)).put("weights", floats(skin.weights()));
    }
    return json;
  }

  private static byte[] colours(Attribute column) {
    float[] values = column.toFloats(4);
    for (int alpha = 3; column.type().components() < 4 && alpha < values.length; alpha += 4) {
      values[alpha] = 1;
    }
    return floats(values);
  }

  private static ObjectNode part(Mesh mesh, int index, Vertices vertices) {
    SubMesh subMesh = mesh.subMeshes().get(index);
    var full = new DrawnSurface(vertices, subMesh.operation(), subMesh.indices());
    ObjectNode json =
        Json.object()
            .put("name", Names.printable(mesh.nameOf(index).orElse("")))
            .put("target", vertices.target())
            .put("corners", drawnCorners(full).length);
    ArrayNode levels = json.putArray("levels").add(faces(full));
    for (Lod.Level level : levelsOf(mesh)) {
      Indices kept =
          level instanceof Lod.Generated generated && index < generated.faces().size()
              ? generated.faces().get(index).indices()
              : Indices.NONE;
      // With no indices at all, a surface would draw every vertex.
      levels.add(
          kept.size() == 0
              ? new byte[0]
              : faces(new DrawnSurface(vertices, subMesh.operation(), kept)));
    }
    return json;
  }

  /** Leaves out the neighbours of a primitive with adjacency. Of most patches, one point shows. */
  private static int[] drawnCorners(DrawnSurface surface) {
    int corners = surface.shape().corners();
    if (corners <= 3) {
      return IntStream.range(0, corners).toArray();
    }
    return switch (surface.shape().noun()) {
      case "line" -> new int[] {1, 2};
      case "patch" -> new int[] {0};
      default -> new int[] {0, 2, 4};
    };
  }

  private static byte[] faces(DrawnSurface surface) {
    int[] corners = drawnCorners(surface);
    int[] rows = new int[corners.length * surface.primitiveCount()];
    for (int at = 0; at < rows.length; at++) {
      rows[at] = surface.row(surface.vertex(at / corners.length, corners[at % corners.length]));
    }
    return PageArrays.indices(rows, surface.vertices().geometry().vertexCount());
  }

  private static ObjectNode pose(Pose pose) {
    ObjectNode json =
        Json.object()
            .put("name", Names.printable(pose.name()))
            .put("target", pose.target())
            .put("rows", PageArrays.ints(pose.vertices().toArray()))
            .put("offsets", floats(pose.offsets().toFloats(3)));
    pose.normals().ifPresent(normals -> json.put("normals", floats(normals.toFloats(3))));
    return json;
  }

  private static ObjectNode animation(VertexAnimation animation) {
    ObjectNode json =
        Json.object()
            .put("name", Names.printable(animation.name()))
            .put("length", animation.length());
    ArrayNode tracks = json.putArray("tracks");
    for (VertexAnimation.Track track : animation.tracks()) {
      ArrayNode frames = tracks.addObject().put("target", track.target()).putArray("frames");
      if (track instanceof VertexAnimation.MorphTrack morph) {
        new Timeline<>(morph.keys(), MorphKey::time).keys().forEach(key -> frames.add(frame(key)));
      } else if (track instanceof VertexAnimation.PoseTrack posed) {
        new Timeline<>(posed.keys(), PoseKey::time).keys().forEach(key -> frames.add(frame(key)));
      }
    }
    return json;
  }

  private static ObjectNode frame(MorphKey key) {
    ObjectNode json =
        Json.object().put("time", key.time()).put("positions", floats(key.positions().toFloats(3)));
    key.normals().ifPresent(normals -> json.put("normals", floats(normals.toFloats(3))));
    return json;
  }

  private static ObjectNode frame(PoseKey key) {
    ObjectNode json = Json.object().put("time", key.time());
    ArrayNode poses = json.putArray("poses");
    key.poses().forEach(ref -> poses.addArray().add(ref.pose()).add(ref.influence()));
    return json;
  }
}
