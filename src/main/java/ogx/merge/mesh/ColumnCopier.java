package ogx.merge.mesh;

import java.nio.ByteBuffer;
import java.util.IdentityHashMap;
import ogx.mesh.Attribute;
import ogx.mesh.Semantic;
import org.jspecify.annotations.Nullable;

/** Builds a column from values of others: their very bytes, where the type is the same. */
final class ColumnCopier {
  private final Attribute like;
  private final Attribute.Builder builder;
  private final byte[] cell;
  private final IdentityHashMap<Attribute, ByteBuffer> views = new IdentityHashMap<>();
  private int count;

  /** Starts a column of the meaning and type of another. */
  ColumnCopier(Attribute like, int capacity) {
    this.like = like;
    builder = Attribute.builder(like.semantic(), like.set(), like.type(), capacity);
    cell = new byte[like.type().size()];
  }

  /** Appends one of a column's values, or zeros for no column. */
  void add(@Nullable Attribute source, int vertex) {
    if (source != null && source.type() == like.type()) {
      views.computeIfAbsent(source, Attribute::bytes).get(vertex * cell.length, cell);
      builder.setBytes(count, cell, 0);
    } else if (source != null) {
      // A fourth component is a position's w, a tangent's parity or a colour's alpha.
      boolean endsInOne =
          like.semantic() != Semantic.TEXCOORD && like.semantic() != Semantic.NORMAL;
      for (int i = 0; i < like.type().components(); i++) {
        boolean present = i < source.type().components();
        builder.set(count, i, present ? source.getDouble(vertex, i) : i == 3 && endsInOne ? 1 : 0);
      }
    }
    count++;
  }

  Attribute build() {
    return builder.build(count);
  }
}
