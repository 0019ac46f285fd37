package ogx.xml.write;

import java.io.IOException;
import java.util.Collections;
import ogx.mesh.EdgeList;
import ogx.mesh.Mesh;
import ogx.xml.dialect.Checksums;
import ogx.xml.dialect.EdgeListStyle;
import org.jspecify.annotations.Nullable;

/** Writes edge lists: one attribute if they can be rebuilt exactly, and in full otherwise. */
final class EdgeListWriter {
  private static final String WHAT = "the edge lists, which stencil shadows need";

  private final Mesh mesh;
  private final @Nullable EdgeListStyle style;

  EdgeListWriter(Mesh mesh) {
    this.mesh = mesh;
    this.style = mesh.edgeLists().isEmpty() ? null : styleOf(mesh);
  }

  private static @Nullable EdgeListStyle styleOf(Mesh mesh) {
    Mesh fresh = mesh.withFreshEdgeLists();
    for (EdgeListStyle style : EdgeListStyle.values()) {
      if (style.restyle(fresh).equals(mesh.edgeLists())) {
        return style;
      }
    }
    return null;
  }

  void attribute(XmlOut out) throws IOException {
    if (style != null) {
      out.extension("edge-lists", style.word(), WHAT);
    }
  }

  void element(XmlOut out) throws IOException {
    if (mesh.edgeLists().isEmpty() || style != null || !out.extend(WHAT) || out.isOutline()) {
      return;
    }
    out.start("ogx:edges").attribute("for", Checksums.ofSurface(mesh));
    for (EdgeList list : mesh.edgeLists()) {
      out.start("ogx:level")
          .attribute("index", list.level())
          .attribute(list.manual() ? "manual" : "closed", list.manual() || list.closed());
      if (!list.triangles().isEmpty()) {
        byte[][] pattern = pattern(out, "ogx:triangle", 12);
        for (EdgeList.Triangle t : list.triangles()) {
          integers(
              out,
              pattern,
              t.indexSet(),
              t.vertexSet(),
              t.v0(),
              t.v1(),
              t.v2(),
              t.shared0(),
              t.shared1(),
              t.shared2());
          out.put(t.a())
              .put(pattern[9])
              .put(t.b())
              .put(pattern[10])
              .put(t.c())
              .put(pattern[11])
              .put(t.d())
              .put(pattern[12]);
        }
      }
      for (EdgeList.Group group : list.groups()) {
        group(out, group);
      }
      out.end();
    }
    out.end();
  }

  private static void group(XmlOut out, EdgeList.Group group) throws IOException {
    out.start("ogx:group")
        .attribute("vertexset", group.vertexSet())
        .attribute("start", group.triangleStart())
        .attribute("count", group.triangleCount());
    if (!group.edges().isEmpty()) {
      byte[][] pattern = pattern(out, "ogx:edge", 7);
      for (EdgeList.Edge e : group.edges()) {
        integers(
            out,
            pattern,
            e.triangle0(),
            e.triangle1(),
            e.v0(),
            e.v1(),
            e.shared0(),
            e.shared1(),
            e.degenerate() ? 1 : 0);
      }
    }
    out.end();
  }

  private static byte[][] pattern(XmlOut out, String element, int numbers) throws IOException {
    return out.pattern(
        row ->
            row.start(element)
                .attribute("value", String.join(" ", Collections.nCopies(numbers, XmlOut.HOLE)))
                .end());
  }

  private static void integers(XmlOut out, byte[][] pattern, int... values) throws IOException {
    for (int i = 0; i < values.length; i++) {
      out.put(pattern[i]).put(values[i]);
    }
    out.put(pattern[values.length]);
  }
}
