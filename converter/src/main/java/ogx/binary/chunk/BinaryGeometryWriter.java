package ogx.binary.chunk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.TreeSet;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.MeshStorage;
import ogx.mesh.Placement;
import ogx.mesh.next.NextTypes;
import ogx.mesh.rules.MeshRules;

/** Writes vertex data, interleaving columns into buffers. */
final class BinaryGeometryWriter {
  private final MeshStorage storage;

  BinaryGeometryWriter(MeshStorage storage) {
    this.storage = storage;
  }

  void geometry(ChunkWriter out, Geometry geometry) throws IOException {
    if (!MeshRules.isTight(geometry)) {
      throw new IllegalArgumentException("the placements overlap or leave gaps: " + geometry);
    }
    out.begin(MeshChunk.GEOMETRY).i32(geometry.vertexCount()).begin(MeshChunk.DECLARATION);
    var numbers = new TreeSet<Integer>();
    for (int i = 0; i < geometry.attributes().size(); i++) {
      Attribute column = geometry.attributes().get(i);
      Placement placement = geometry.layout().get(i);
      numbers.add(placement.buffer());
      out.begin(MeshChunk.ELEMENT)
          .u16(placement.buffer())
          .u16(storage.version().isOgreNext() ? NextTypes.id(column.type()) : column.type().id())
          .u16(column.semantic().id())
          .u16(placement.offset())
          .u16(column.set())
          .end();
    }
    out.end();
    if (geometry.vertexCount() > 0 || !Quirk.NO_EMPTY_BUFFERS.isIn(storage.quirks())) {
      var number = numbers.iterator();
      for (List<Attribute> columns : geometry.buffers()) {
        out.begin(MeshChunk.BUFFER)
            .u16(number.next())
            .u16(stride(columns))
            .begin(MeshChunk.BUFFER_DATA);
        interleave(out, columns);
        out.end();
        out.end();
      }
    }
    out.end();
  }

  void interleave(ChunkWriter out, List<Attribute> columns) throws IOException {
    int stride = stride(columns);
    int vertexCount = columns.get(0).vertexCount();
    out.bulk(
        (long) stride * vertexCount,
        unused -> {
          int rowsInBlock = Math.max(1, Math.min(vertexCount, ChunkReader.BLOCK_SIZE / stride));
          byte[] block = new byte[rowsInBlock * stride];
          for (int first = 0; first < vertexCount; first += rowsInBlock) {
            int rows = Math.min(rowsInBlock, vertexCount - first);
            int offset = 0;
            for (Attribute column : columns) {
              place(column, first, rows, block, offset, stride);
              offset += column.type().size();
            }
            out.bytes(block, rows * stride);
          }
        });
  }

  private void place(Attribute column, int first, int rows, byte[] block, int offset, int stride) {
    ByteBuffer bytes = column.bytes();
    int size = column.type().size();
    boolean swap = storage.byteOrder() == ByteOrder.BIG_ENDIAN;
    for (int row = 0, cell = offset; row < rows; row++, cell += stride) {
      bytes.get((first + row) * size, block, cell, size);
      if (swap) {
        ByteSwap.swap(storage.version(), column.type(), block, cell);
      }
    }
  }

  static int stride(List<Attribute> columns) {
    return columns.stream().mapToInt(column -> column.type().size()).sum();
  }
}
