package ogx.export.vertex;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import ogx.diagnostic.code.FileCode;
import ogx.export.base.PlacedInstance;
import ogx.export.base.PointInfluences;
import ogx.export.base.PoseSource;
import ogx.export.base.Report;
import ogx.export.surface.MaterialVariant;
import ogx.export.surface.MaterialVariants;
import ogx.geometry.Column;
import ogx.geometry.RowWeld;
import ogx.mesh.BoneWeights;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;
import ogx.scene.ReturnMarks;

/** Builds one mesh from parts, with a submesh for each surface. */
public record MeshBuilder(MaterialVariants surfaces, VertexStyle style, Report report) {
  /** Files refer to submeshes and poses in 16 bits. */
  private static final int MOST_ITEMS = 0xFFFF;

  /**
   * A mesh whose submeshes have no material names yet.
   *
   * @param surfaces one for each submesh
   * @param formerNames for each submesh that was one before, its name there, which may be empty
   * @param poseSources one for each pose
   */
  public record Result(
      Mesh mesh,
      List<MaterialVariant> surfaces,
      List<Optional<String>> formerNames,
      List<PoseSource> poseSources) {}

  private record Group(SubMeshLayout layout, List<WeldedPiece> pieces) {}

  public Result build(List<PlacedInstance> parts) {
    List<Faces> sorted =
        parts.stream()
            .sorted(Comparator.comparingInt(MeshBuilder::formerIndex))
            .map(part -> new Faces(part, surfaces, report))
            .toList();
    Map<Faces.Kind, Group> groups = new LinkedHashMap<>();
    for (Faces faces : sorted) {
      faces
          .rows
          .keySet()
          .forEach(
              kind ->
                  groups
                      .computeIfAbsent(
                          kind,
                          unused -> new Group(new SubMeshLayout(kind, style), new ArrayList<>()))
                      .layout
                      .include(faces));
    }
    checkCount(groups.size(), "submeshes");
    sorted.forEach(faces -> addPieces(faces, groups));
    var poses = new Poses(parts, style, report);
    var subMeshes = new ArrayList<SubMesh>();
    groups.forEach(
        (kind, group) -> {
          int posed = poses.add(group.pieces, subMeshes.size() + 1, group.layout.hasNormals());
          subMeshes.add(join(group, posed).withOperation(kind.operation()));
        });
    checkCount(poses.poses.size(), "poses");
    return new Result(
        Mesh.of(subMeshes).withPoses(poses.poses),
        groups.keySet().stream().map(Faces.Kind::surface).toList(),
        groups.keySet().stream().map(kind -> kind.origin().map(ReturnMarks.Origin::name)).toList(),
        poses.sources);
  }

  /** Parts that were submeshes before keep their order, and the others follow in theirs. */
  private static int formerIndex(PlacedInstance part) {
    return ReturnMarks.originOf(part.instance().mesh())
        .map(ReturnMarks.Origin::index)
        .orElse(Integer.MAX_VALUE);
  }

  private void checkCount(int count, String what) {
    if (count > MOST_ITEMS) {
      throw report.refusal(
          FileCode.LIMIT_EXCEEDED,
          "the mesh would have " + count + " " + what + ", and Ogre takes " + MOST_ITEMS,
          "export a mesh for each object with --per-node");
    }
  }

  private void addPieces(Faces faces, Map<Faces.Kind, Group> groups) {
    var corners = new Corners(faces, style, report);
    var behaviours = MotionGroups.of(faces.part, style.poses());
    faces.rows.forEach(
        (kind, listed) -> {
          Group group = Objects.requireNonNull(groups.get(kind));
          int[] rows = listed.toArray();
          int[] chosen =
              kind.operation().drawsTriangles()
                  ? Column.gatherOrShare(faces.triangles, rows)
                  : rows;
          List<Column> columns = group.layout.columns(corners, rows, chosen);
          int[] points = columns.get(0).indices();
          RowWeld weld =
              behaviours
                  .map(byPoint -> RowWeld.of(columns, Column.gather(byPoint, points)))
                  .orElseGet(() -> RowWeld.of(columns));
          List<Column> vertices =
              columns.stream().map(column -> column.select(weld.firstRows())).toList();
          group.pieces.add(
              new WeldedPiece(faces.part, vertices, vertices.get(0).indices(), weld.remap()));
        });
  }

  /** Puts pieces end to end. {@code posed} is how many of position and normal poses change. */
  private static SubMesh join(Group group, int posed) {
    List<WeldedPiece> pieces = group.pieces;
    var columns = new ArrayList<>(pieces.get(0).columns());
    int[] indices = pieces.get(0).indices();
    BoneWeights weights = weights(pieces);
    if (pieces.size() > 1) {
      for (int i = 0; i < columns.size(); i++) {
        columns.set(i, joinColumn(pieces, i));
      }
      indices = joinIndices(pieces);
      if (posed == 0 && weights.size() == 0) {
        RowWeld weld = RowWeld.of(columns);
        columns.replaceAll(column -> column.select(weld.firstRows()));
        indices = Column.gather(weld.remap(), indices);
      }
    }
    return SubMesh.of(
            "",
            group.layout.geometry(columns, posed > 0 ? posed : weights.size() > 0 ? 2 : 0),
            Indices.of(indices))
        .withWeights(weights);
  }

  private static Column joinColumn(List<WeldedPiece> pieces, int column) {
    int width = pieces.get(0).columns().get(column).width();
    float[] values = new float[width * pieces.stream().mapToInt(WeldedPiece::vertexCount).sum()];
    int at = 0;
    for (WeldedPiece piece : pieces) {
      float[] own = piece.columns().get(column).flatten();
      System.arraycopy(own, 0, values, at, own.length);
      at += own.length;
    }
    return Column.of(width, values);
  }

  private static int[] joinIndices(List<WeldedPiece> pieces) {
    int[] indices = new int[pieces.stream().mapToInt(piece -> piece.indices().length).sum()];
    int at = 0;
    int firstVertex = 0;
    for (WeldedPiece piece : pieces) {
      for (int index : piece.indices()) {
        indices[at++] = firstVertex + index;
      }
      firstVertex += piece.vertexCount();
    }
    return indices;
  }

  private static BoneWeights weights(List<WeldedPiece> pieces) {
    BoneWeights.Builder weights = BoneWeights.builder();
    int firstVertex = 0;
    for (WeldedPiece piece : pieces) {
      PointInfluences influences = piece.part().influences();
      for (int vertex = 0; influences != null && vertex < piece.vertexCount(); vertex++) {
        int point = piece.points()[vertex];
        for (int i = 0, at = PointInfluences.MOST * point; i < influences.count(point); i++, at++) {
          weights.add(firstVertex + vertex, influences.bones()[at], influences.weights()[at]);
        }
      }
      firstVertex += piece.vertexCount();
    }
    return weights.build();
  }
}
