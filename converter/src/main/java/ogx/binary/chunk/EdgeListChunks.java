package ogx.binary.chunk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import ogx.mesh.EdgeList;
import ogx.mesh.EdgeList.Edge;
import ogx.mesh.EdgeList.Group;
import ogx.mesh.EdgeList.Triangle;
import ogx.mesh.MeshVersion;

/** Reads and writes edge lists. Version 1.30 stores neither closedness nor triangle ranges. */
final class EdgeListChunks {
  private static final int TRIANGLE_SIZE = 48;
  private static final int EDGE_SIZE = 25;

  private EdgeListChunks() {}

  static List<EdgeList> read(ChunkReader in, MeshVersion version) throws IOException {
    var lists = new ArrayList<EdgeList>();
    while (in.enter(MeshChunk.EDGE_LOD)) {
      int level = in.u16();
      lists.add(
          in.bool()
              ? new EdgeList(level, true, false, List.of(), List.of())
              : readLevel(in, level, !version.isBefore(MeshVersion.V1_40)));
      in.leaveCounted();
    }
    return lists;
  }

  private static EdgeList readLevel(ChunkReader in, int level, boolean full) throws IOException {
    boolean closed = full && in.bool();
    int triangleCount = in.count(TRIANGLE_SIZE, "triangles of an edge list");
    int groupCount = in.count(ChunkReader.HEADER_SIZE, "edge groups");
    var triangles = new ArrayList<Triangle>(triangleCount);
    var countsByVertexSet = new HashMap<Integer, Integer>();
    while (triangles.size() < triangleCount) {
      var triangle =
          new Triangle(
              in.i32(), in.i32(), in.i32(), in.i32(), in.i32(), in.i32(), in.i32(), in.i32(),
              in.f32(), in.f32(), in.f32(), in.f32());
      triangles.add(triangle);
      countsByVertexSet.merge(triangle.vertexSet(), 1, Integer::sum);
    }
    var groups = new ArrayList<Group>();
    boolean anyOpen = false;
    for (int end = 0; groups.size() < groupCount; in.leaveCounted()) {
      in.expect(MeshChunk.EDGE_GROUP, "an edge group");
      int vertexSet = in.i32();
      int start = full ? in.i32() : end;
      int count = full ? in.i32() : countsByVertexSet.getOrDefault(vertexSet, 0);
      var edges = new ArrayList<Edge>();
      for (int left = in.count(EDGE_SIZE, "edges"); left > 0; left--) {
        var edge = new Edge(in.i32(), in.i32(), in.i32(), in.i32(), in.i32(), in.i32(), in.bool());
        edges.add(edge);
        anyOpen |= edge.degenerate();
      }
      groups.add(new Group(vertexSet, start, count, edges));
      end = start + count;
    }
    return new EdgeList(level, false, full ? closed : !anyOpen, triangles, groups);
  }

  static void write(ChunkWriter out, List<EdgeList> lists, MeshVersion version) throws IOException {
    out.begin(MeshChunk.EDGE_LISTS);
    for (EdgeList list : lists) {
      out.begin(MeshChunk.EDGE_LOD).u16(list.level()).bool(list.manual());
      if (!list.manual()) {
        writeLevel(out, list, !version.isBefore(MeshVersion.V1_40));
      }
      out.end();
    }
    out.end();
  }

  private static void writeLevel(ChunkWriter out, EdgeList list, boolean full) throws IOException {
    if (full) {
      out.bool(list.closed());
    }
    out.i32(list.triangles().size()).i32(list.groups().size());
    for (Triangle t : list.triangles()) {
      out.i32(t.indexSet()).i32(t.vertexSet()).i32(t.v0()).i32(t.v1()).i32(t.v2());
      out.i32(t.shared0())
          .i32(t.shared1())
          .i32(t.shared2())
          .f32(t.a())
          .f32(t.b())
          .f32(t.c())
          .f32(t.d());
    }
    for (Group group : list.groups()) {
      out.begin(MeshChunk.EDGE_GROUP).i32(group.vertexSet());
      if (full) {
        out.i32(group.triangleStart()).i32(group.triangleCount());
      }
      out.i32(group.edges().size());
      for (Edge e : group.edges()) {
        out.i32(e.triangle0())
            .i32(e.triangle1())
            .i32(e.v0())
            .i32(e.v1())
            .i32(e.shared0())
            .i32(e.shared1())
            .bool(e.degenerate());
      }
      out.end();
    }
  }
}
