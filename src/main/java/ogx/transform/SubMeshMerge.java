package ogx.transform;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.ModifyCode;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.TextureAlias;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/** Joins the submeshes that one draw call could draw. */
final class SubMeshMerge {
  /** A submesh, and the set whose vertices it draws. */
  private record Member(VertexSet set, SubMeshLevels part) {}

  /**
   * What submeshes must have in common.
   *
   * @param loner the index of a submesh that can join no other, or else -1
   */
  private record Kind(
      String material,
      List<TextureAlias> aliases,
      Operation operation,
      boolean shared,
      boolean skinned,
      List<String> attributes,
      int loner) {
    static Kind of(VertexSet set, SubMeshLevels part) {
      SubMesh subMesh = part.subMesh();
      Operation operation =
          subMesh.operation().drawsTriangles() ? Operation.TRIANGLE_LIST : subMesh.operation();
      boolean joins =
          List.of(Operation.TRIANGLE_LIST, Operation.LINE_LIST, Operation.POINT_LIST)
                  .contains(operation)
              && (set.shared() || !set.isDeformed());
      List<String> attributes =
          set.withoutStoredBlending().geometry().attributes().stream()
              .map(Attribute::toString)
              .sorted()
              .toList();
      return new Kind(
          subMesh.material(),
          subMesh.textureAliases(),
          operation,
          set.shared(),
          set.weights().size() > 0,
          attributes,
          joins ? -1 : part.index());
    }

    String differenceFrom(Kind other) {
      if (!operation.equals(other.operation)) {
        return "they draw different primitives";
      } else if (shared != other.shared) {
        return "only one uses the shared vertices";
      } else if (skinned != other.skinned) {
        return "only one has bone weights";
      } else if (!attributes.equals(other.attributes)) {
        return "their vertex attributes differ";
      }
      return aliases.equals(other.aliases)
          ? "one has poses or morphs of its own, or is a strip or patch"
          : "their texture aliases differ";
    }
  }

  private SubMeshMerge() {}

  static Mesh apply(Mesh mesh, Place place, Diagnostics diagnostics) {
    List<VertexSet> sets = VertexSets.of(mesh);
    var groups = new LinkedHashMap<Kind, List<Member>>();
    for (VertexSet set : sets) {
      for (SubMeshLevels part : set.parts()) {
        groups
            .computeIfAbsent(Kind.of(set, part), unused -> new ArrayList<>())
            .add(new Member(set, part));
      }
    }
    var merged = new ArrayList<VertexSet>();
    var sharing = new ArrayList<SubMeshLevels>();
    var firstOfMaterial = new HashMap<String, Map.Entry<Kind, List<Member>>>();
    for (Map.Entry<Kind, List<Member>> group : groups.entrySet()) {
      Kind kind = group.getKey();
      List<Member> members = group.getValue();
      Map.Entry<Kind, List<Member>> earlier = firstOfMaterial.putIfAbsent(kind.material(), group);
      if (earlier != null) {
        diagnostics.note(
            ModifyCode.LEFT_UNMERGED,
            place,
            "submeshes "
                + earlier.getValue().get(0).part().index()
                + " and "
                + members.get(0).part().index()
                + " both use `"
                + kind.material()
                + "`, but "
                + kind.differenceFrom(earlier.getKey()));
      }
      if (kind.shared()) {
        sharing.add(members.size() == 1 ? members.get(0).part() : joinedFaces(members));
      } else {
        merged.add(members.size() == 1 ? members.get(0).set() : joinedVertices(members));
      }
    }
    sets.stream().filter(VertexSet::shared).forEach(set -> merged.add(0, set.withParts(sharing)));
    return VertexSets.assemble(mesh, merged);
  }

  private static VertexSet joinedVertices(List<Member> members) {
    Geometry model = members.get(0).set().withoutStoredBlending().geometry();
    int total = members.stream().mapToInt(member -> member.set().vertexCount()).sum();
    List<Attribute> columns =
        model.attributes().stream().map(column -> joinedColumn(column, members, total)).toList();
    BoneWeights.Builder weights = BoneWeights.builder();
    int offset = 0;
    for (Member member : members) {
      BoneWeights own = member.set().weights();
      for (int row = 0; row < own.size(); row++) {
        weights.add(offset + own.vertex(row), own.bone(row), own.weight(row));
      }
      offset += member.set().vertexCount();
    }
    return new VertexSet(
        false,
        Geometry.ofLayout(total, columns, model.layout()),
        weights.build(),
        List.of(joinedFaces(members)),
        List.of(),
        List.of());
  }

  private static Attribute joinedColumn(Attribute model, List<Member> members, int total) {
    Attribute.Builder joined =
        Attribute.builder(model.semantic(), model.set(), model.type(), total);
    byte[] cell = new byte[model.type().size()];
    int vertex = 0;
    for (Member member : members) {
      ByteBuffer bytes =
          member.set().geometry().find(model.semantic(), model.set()).orElseThrow().bytes();
      while (bytes.hasRemaining()) {
        bytes.get(cell);
        joined.setBytes(vertex++, cell, 0);
      }
    }
    return joined.build(total);
  }

  private static SubMeshLevels joinedFaces(List<Member> members) {
    var parts = new ArrayList<SubMeshLevels>();
    int offset = 0;
    for (Member member : members) {
      int count = member.set().vertexCount();
      int start = offset;
      SubMeshLevels part = member.part().indexed(count).asTriangleList(count);
      // Half a line left over at the end of one list would shift all the lines of the next.
      int step = part.subMesh().operation().equals(Operation.LINE_LIST) ? 2 : 1;
      parts.add(
          part.mapEachLevel(
              indices ->
                  Arrays.stream(indices, 0, indices.length / step * step)
                      .map(index -> index + start)
                      .toArray()));
      offset += member.set().shared() ? 0 : count;
    }
    SubMeshLevels first = parts.get(0);
    return new SubMeshLevels(
        parts.stream().map(SubMeshLevels::index).toList(),
        first
            .subMesh()
            .withIndices(joined(parts, part -> part.subMesh().indices()))
            .withExtremes(
                parts.stream().flatMap(part -> part.subMesh().extremes().stream()).toList()),
        IntStream.range(0, first.levels().size())
            .mapToObj(
                level -> Lod.Faces.of(joined(parts, part -> part.levels().get(level).indices())))
            .toList());
  }

  private static Indices joined(
      List<SubMeshLevels> parts, Function<SubMeshLevels, Indices> indices) {
    return Indices.of(
            parts.stream().map(indices).flatMapToInt(own -> Arrays.stream(own.toArray())).toArray())
        .with32Bit(indices.apply(parts.get(0)).is32Bit());
  }
}
