package ogx.xml.read;

import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.code.MeshCode;
import ogx.math.Vec3;
import ogx.mesh.Bounds;
import ogx.mesh.EdgeList;
import ogx.mesh.Mesh;
import ogx.mesh.remap.BoundsMargins;
import ogx.schema.mesh.Edgegroup;
import ogx.schema.mesh.Edgelevel;
import ogx.schema.mesh.Edges;
import ogx.xml.dialect.Checksums;
import ogx.xml.dialect.EdgeListStyle;
import org.joml.Matrix3d;
import org.jspecify.annotations.Nullable;

/** Gives a mesh its bounds and edge lists: the stored ones, unless an edit has outdated them. */
final class DerivedDataReader {
  private final BoundDocument document;
  private final MeshTables tables;

  DerivedDataReader(BoundDocument document, MeshTables tables) {
    this.document = document;
    this.tables = tables;
  }

  Bounds bounds(ogx.schema.mesh.Mesh root, Mesh mesh) {
    if (root.getBounds() != null) {
      Bounds stored = bounds(root, "ogx:bounds", root.getBounds());
      if (root.getBoundsFor() == null) {
        return stored;
      }
      boolean current = root.getBoundsFor().equals(Checksums.ofPositions(mesh));
      if (root.getTightBounds() != null
          && tables.numbers.isRestructured()
          && (!current || tables.numbers.subMeshes().hasLosses())) {
        Bounds tight = bounds(root, "ogx:tight-bounds", root.getTightBounds());
        return BoundsMargins.refitted(stored, tight, mesh, new Matrix3d());
      } else if (current) {
        return stored;
      }
      document
          .diagnostics()
          .note(
              MeshCode.STALE_EXTENSION,
              document.placeOf(root),
              "the positions have changed, so the bounds are computed anew");
    }
    return Bounds.around(mesh);
  }

  private Bounds bounds(Object root, String attribute, String text) {
    float[] n = document.reals(root, attribute, text, 7);
    return new Bounds(new Vec3(n[0], n[1], n[2]), new Vec3(n[3], n[4], n[5]), n[6]);
  }

  List<EdgeList> edgeLists(ogx.schema.mesh.Mesh root, Mesh mesh) {
    Edges stored = root.getEdges();
    if ("false".equals(root.getEdgeLists())) {
      return List.of();
    } else if (root.getEdgeLists() != null) {
      return document
          .values()
          .choice(
              root.getEdgeLists(),
              "ogx:edge-lists",
              List.of(EdgeListStyle.values()),
              EdgeListStyle::word,
              document.placeOf(root))
          // An old build's rounding serves only to restore the bytes that it wrote.
          .map(
              style ->
                  tables.numbers.isRestructured()
                      ? mesh.withFreshEdgeLists().edgeLists()
                      : style.restyle(mesh.withFreshEdgeLists()))
          .orElse(List.of());
    } else if (stored == null) {
      return List.of();
    } else if (Checksums.ofSurface(mesh).equals(stored.getFor())) {
      return stored.getLevel().stream().map(this::level).toList();
    }
    document
        .diagnostics()
        .note(
            MeshCode.STALE_EXTENSION,
            document.placeOf(stored),
            "the surface has changed, so the edge lists are built anew");
    return mesh.withFreshEdgeLists().edgeLists();
  }

  private EdgeList level(Edgelevel level) {
    var groups = new ArrayList<EdgeList.Group>();
    for (Object child : level.getTriangleOrGroup()) {
      if (child instanceof Edgegroup group) {
        groups.add(
            new EdgeList.Group(
                integer(group, "vertexset", group.getVertexset()),
                integer(group, "start", group.getStart()),
                integer(group, "count", group.getCount()),
                tables.edges(group).rows));
      }
    }
    return new EdgeList(
        document.natural(level, "index", level.getIndex(), 0xFFFF),
        document.flag(level, "manual", level.getManual()),
        document.flag(level, "closed", level.getClosed()),
        tables.triangles(level).rows,
        groups);
  }

  private int integer(Edgegroup group, String attribute, @Nullable String text) {
    return (int)
        document
            .values()
            .whole(
                document.required(group, attribute, text, "0"),
                attribute,
                Integer.MIN_VALUE,
                Integer.MAX_VALUE,
                document.placeOf(group));
  }
}
