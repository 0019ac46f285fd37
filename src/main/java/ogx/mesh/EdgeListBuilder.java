package ogx.mesh;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import ogx.math.Vec3;
import ogx.mesh.EdgeList.Edge;
import ogx.mesh.EdgeList.Group;
import ogx.mesh.EdgeList.Triangle;

/** Builds edge lists with the numbering, order and float arithmetic that Ogre's files show. */
final class EdgeListBuilder {
  private static final int NO_TRIANGLE = -1;

  private final List<Triangle> triangles = new ArrayList<>();
  private final List<List<Edge>> edges = new ArrayList<>();
  private final Map<Vec3, Integer> distinctPositions = new HashMap<>();
  private final Map<Long, Queue<OpenEdge>> openEdges = new HashMap<>();

  /** An edge that still waits for its second triangle. */
  private record OpenEdge(int vertexSet, int index) {}

  /** The triangles of one submesh, and its number among those that have any. */
  private record IndexSet(int number, int[] corners) {}

  private EdgeListBuilder() {}

  /** Returns one list for each level of detail, or none if the mesh has no triangles. */
  static List<EdgeList> build(Mesh mesh) {
    if (mesh.subMeshes().stream().noneMatch(subMesh -> subMesh.operation().drawsTriangles())) {
      return List.of();
    }
    var lists = new ArrayList<EdgeList>();
    lists.add(
        new EdgeListBuilder()
            .build(mesh, 0, mesh.subMeshes().stream().map(SubMesh::indices).toList()));
    for (Lod.Level level : mesh.lod().map(Lod::levels).orElse(List.of())) {
      if (level instanceof Lod.Generated generated) {
        List<Indices> indices = generated.faces().stream().map(Lod.Faces::indices).toList();
        lists.add(new EdgeListBuilder().build(mesh, lists.size(), indices));
      } else {
        lists.add(new EdgeList(lists.size(), true, false, List.of(), List.of()));
      }
    }
    return lists;
  }

  private EdgeList build(Mesh mesh, int level, List<Indices> indices) {
    var vertexSets = new ArrayList<Geometry>();
    var indexSets = new ArrayList<List<IndexSet>>();
    if (mesh.sharedGeometry().isPresent()) {
      vertexSets.add(mesh.sharedGeometry().get());
      indexSets.add(new ArrayList<>());
    }
    int number = 0;
    for (int i = 0; i < indices.size(); i++) {
      SubMesh subMesh = mesh.subMeshes().get(i);
      if (subMesh.operation().drawsTriangles()) {
        var faces = new IndexSet(number++, subMesh.operation().triangles(indices.get(i), 0));
        if (subMesh.geometry().isPresent() || vertexSets.isEmpty()) {
          vertexSets.add(mesh.geometryOf(subMesh));
          indexSets.add(new ArrayList<>(List.of(faces)));
        } else {
          indexSets.get(0).add(faces);
        }
      }
    }
    int[] starts = new int[vertexSets.size() + 1];
    for (int set = 0; set < vertexSets.size(); set++) {
      edges.add(new ArrayList<>());
      float[] positions = vertexSets.get(set).positions();
      for (IndexSet faces : indexSets.get(set)) {
        addTriangles(faces, set, positions);
      }
      starts[set + 1] = triangles.size();
    }
    var groups = new ArrayList<Group>();
    for (int set = 0; set < vertexSets.size(); set++) {
      groups.add(new Group(set, starts[set], starts[set + 1] - starts[set], edges.get(set)));
    }
    return new EdgeList(level, false, openEdges.isEmpty(), triangles, groups);
  }

  private void addTriangles(IndexSet faces, int vertexSet, float[] positions) {
    int[] v = faces.corners();
    for (int at = 0; at < v.length; at += 3) {
      Vec3 p0 = position(positions, v[at]);
      Vec3 p1 = position(positions, v[at + 1]);
      Vec3 p2 = position(positions, v[at + 2]);
      int s0 = distinct(p0);
      int s1 = distinct(p1);
      int s2 = distinct(p2);
      if (s0 == s1 || s1 == s2 || s2 == s0) {
        continue;
      }
      connect(vertexSet, v[at], v[at + 1], s0, s1);
      connect(vertexSet, v[at + 1], v[at + 2], s1, s2);
      connect(vertexSet, v[at + 2], v[at], s2, s0);
      Vec3 n = normal(p0, p1, p2);
      float d = -(n.x() * p0.x() + n.y() * p0.y() + n.z() * p0.z());
      triangles.add(
          new Triangle(
              faces.number(),
              vertexSet,
              v[at],
              v[at + 1],
              v[at + 2],
              s0,
              s1,
              s2,
              n.x(),
              n.y(),
              n.z(),
              d));
    }
  }

  /** Closes the oldest open edge that runs the other way, or else opens this one. */
  private void connect(int vertexSet, int v0, int v1, int shared0, int shared1) {
    Queue<OpenEdge> opposite = openEdges.get(key(shared1, shared0));
    if (opposite == null) {
      List<Edge> own = edges.get(vertexSet);
      openEdges
          .computeIfAbsent(key(shared0, shared1), unused -> new ArrayDeque<>(1))
          .add(new OpenEdge(vertexSet, own.size()));
      own.add(new Edge(triangles.size(), NO_TRIANGLE, v0, v1, shared0, shared1, true));
      return;
    }
    OpenEdge open = opposite.remove();
    if (opposite.isEmpty()) {
      openEdges.remove(key(shared1, shared0));
    }
    List<Edge> theirs = edges.get(open.vertexSet());
    Edge first = theirs.get(open.index());
    theirs.set(
        open.index(),
        new Edge(
            first.triangle0(), triangles.size(), first.v0(), first.v1(), shared1, shared0, false));
  }

  /** The odd factor keeps keys distinct and spreads their hashes, which would be from ^ to. */
  private static long key(int from, int to) {
    return (((long) from << 32) | to) * 0x9E3779B97F4A7C15L;
  }

  private int distinct(Vec3 position) {
    // Adding zero turns -0 into 0, which Ogre takes for the same position.
    var key = new Vec3(position.x() + 0f, position.y() + 0f, position.z() + 0f);
    return distinctPositions.computeIfAbsent(key, unused -> distinctPositions.size());
  }

  private static Vec3 position(float[] positions, int vertex) {
    return new Vec3(positions[3 * vertex], positions[3 * vertex + 1], positions[3 * vertex + 2]);
  }

  private static Vec3 normal(Vec3 p0, Vec3 p1, Vec3 p2) {
    var u = new Vec3(p1.x() - p0.x(), p1.y() - p0.y(), p1.z() - p0.z());
    var w = new Vec3(p2.x() - p0.x(), p2.y() - p0.y(), p2.z() - p0.z());
    return new Vec3(
        u.y() * w.z() - u.z() * w.y(),
        u.z() * w.x() - u.x() * w.z(),
        u.x() * w.y() - u.y() * w.x());
  }
}
