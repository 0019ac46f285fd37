package ogx.binary.chunk;

import java.io.IOException;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import ogx.binary.v2.VertexElement;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.Placement;
import ogx.mesh.Semantic;
import ogx.mesh.next.NextTypes;
import ogx.mesh.rules.MeshRules;
import org.jspecify.annotations.Nullable;

/** Reads vertex and index data, splitting interleaved buffers into columns. */
final class BinaryGeometryReader {
  /** A declared element, and its values once their buffer has been read. */
  private static final class Element {
    final Semantic semantic;
    final int set;
    final ElementType type;
    final Placement placement;
    @Nullable Attribute values;

    Element(Semantic semantic, int set, ElementType type, Placement placement) {
      this.semantic = semantic;
      this.set = set;
      this.type = type;
      this.placement = placement;
    }
  }

  private final ChunkReader in;
  private final MeshVersion version;
  private final Set<String> quirks;
  private final Diagnostics diagnostics;
  private final byte[] block = new byte[ChunkReader.BLOCK_SIZE];

  BinaryGeometryReader(
      ChunkReader in, MeshVersion version, Set<String> quirks, Diagnostics diagnostics) {
    this.in = in;
    this.version = version;
    this.quirks = quirks;
    this.diagnostics = diagnostics;
  }

  /** Reads the content of a geometry chunk. */
  Geometry geometry() throws IOException {
    int vertexCount = in.count(1, "vertices");
    if (version.isBefore(MeshVersion.V1_30)) {
      return undeclared(vertexCount);
    }
    var elements = new ArrayList<Element>();
    while (in.peek() == MeshChunk.DECLARATION || in.peek() == MeshChunk.BUFFER) {
      if (in.enter(MeshChunk.DECLARATION)) {
        while (in.enter(MeshChunk.ELEMENT)) {
          elements.add(element(elements.size()));
          in.leave();
        }
      } else if (in.enter(MeshChunk.BUFFER)) {
        buffer(vertexCount, elements);
      }
      in.leave();
    }
    return assemble(vertexCount, elements);
  }

  private Element element(int number) throws IOException {
    int buffer = in.u16();
    int typeId = in.u16();
    int semanticId = in.u16();
    var placement = new Placement(buffer, in.u16());
    int set = in.u16();
    MeshRules.limitElements(number + 1, in.chunk());
    for (ElementType type : ElementType.values()) {
      for (Semantic semantic : Semantic.values()) {
        if (hasId(type, typeId) && semantic.id() == semanticId) {
          if (Downgrade.isTooNew(type, version)) {
            quirks.add(Quirk.NEWER_THAN_HEADER.word());
          }
          return new Element(semantic, set, type, placement);
        }
      }
    }
    throw in.malformed(
        in.chunk(), "Ogre has no vertex element of type " + typeId + " and semantic " + semanticId);
  }

  private boolean hasId(ElementType type, int id) {
    return version.isOgreNext()
        ? NextTypes.exists(type) && NextTypes.id(type) == id
        : type.id() == id;
  }

  /** Reads the vertices of a v2 buffer, whose elements follow one another. */
  List<Attribute> buffer(int vertexCount, int number, int stride, List<VertexElement> declared)
      throws IOException {
    var elements = new ArrayList<Element>();
    int size = 0;
    for (VertexElement element : declared) {
      elements.add(
          new Element(
              element.semantic(), element.set(), element.type(), new Placement(number, size)));
      size += element.type().size();
    }
    checkStride(number, stride, size);
    return stride == 0 ? List.of() : columns(vertexCount, stride, elements);
  }

  private void checkStride(int buffer, int stride, int size) {
    if (size != stride) {
      throw in.malformed(
          in.chunk(),
          "buffer " + buffer + " has " + stride + " bytes a vertex, but its elements have " + size);
    }
  }

  private void buffer(int vertexCount, List<Element> declared) throws IOException {
    int number = in.u16();
    int stride = in.u16();
    var elements = new ArrayList<Element>();
    int size = 0;
    for (Element element : declared) {
      if (element.placement.buffer() == number) {
        elements.add(element);
        size += element.type.size();
        if (element.placement.offset() + element.type.size() > stride) {
          throw in.malformed(
              in.chunk(),
              "an element lies outside the " + stride + " bytes of a vertex in buffer " + number);
        }
      }
    }
    checkStride(number, stride, size);
    in.expect(MeshChunk.BUFFER_DATA, "vertex data");
    if (stride > 0) {
      List<Attribute> columns = columns(vertexCount, stride, elements);
      for (int i = 0; i < columns.size(); i++) {
        elements.get(i).values = columns.get(i);
      }
    }
    in.leave();
  }

  private List<Attribute> columns(int vertexCount, int stride, List<Element> elements)
      throws IOException {
    in.fit(vertexCount, stride, "vertices", in.here());
    var builders = new ArrayList<Attribute.Builder>();
    for (Element element : elements) {
      builders.add(Attribute.builder(element.semantic, element.set, element.type, vertexCount));
    }
    for (int first = 0; first < vertexCount; first += block.length / stride) {
      int rows = Math.min(block.length / stride, vertexCount - first);
      in.bytes(block, rows * stride);
      for (int i = 0; i < elements.size(); i++) {
        split(elements.get(i), builders.get(i), first, rows, stride);
      }
    }
    var columns = new ArrayList<Attribute>();
    for (Attribute.Builder builder : builders) {
      columns.add(builder.build(vertexCount));
    }
    return columns;
  }

  private void split(Element element, Attribute.Builder column, int first, int rows, int stride) {
    boolean swap = in.order() == ByteOrder.BIG_ENDIAN;
    for (int row = 0, cell = element.placement.offset(); row < rows; row++, cell += stride) {
      if (swap) {
        ByteSwap.swap(version, element.type, block, cell);
      }
      column.setBytes(first + row, block, cell);
    }
  }

  private Geometry assemble(int vertexCount, List<Element> elements) {
    var attributes = new ArrayList<Attribute>();
    var layout = new ArrayList<Placement>();
    for (Element element : elements) {
      if (element.values == null && vertexCount == 0) {
        quirks.add(Quirk.NO_EMPTY_BUFFERS.word());
        element.values = Attribute.of(element.semantic, element.set, element.type);
      }
      if (element.values != null) {
        attributes.add(element.values);
        layout.add(element.placement);
      } else if (in.remaining() < ChunkReader.HEADER_SIZE) {
        throw in.truncated("where a vertex buffer should follow");
      } else {
        diagnostics.warning(
            MeshCode.IGNORED_DATA,
            in.chunk(),
            "an element of the absent buffer " + element.placement.buffer() + " is dropped");
      }
    }
    Geometry geometry =
        Geometry.ofLayout(attributes.isEmpty() ? 0 : vertexCount, attributes, layout);
    if (MeshRules.isTight(geometry)) {
      return geometry;
    }
    diagnostics.warning(
        MeshCode.IGNORED_DATA,
        in.chunk(),
        "vertex elements overlap; each gets bytes of its own, and those that none uses are dropped");
    return Geometry.ofBuffers(geometry.buffers());
  }

  /** Before 1.30 each attribute is a run of its own. */
  private Geometry undeclared(int vertexCount) throws IOException {
    var buffers = new ArrayList<List<Attribute>>();
    buffers.add(vectors(vertexCount, false));
    for (int set = 0; ; in.leave()) {
      if (in.enter(MeshChunk.OLD_NORMALS)) {
        buffers.add(List.of(run(vertexCount, Semantic.NORMAL, 0, ElementType.FLOAT3)));
      } else if (in.enter(MeshChunk.OLD_COLOURS)) {
        buffers.add(List.of(run(vertexCount, Semantic.DIFFUSE, 0, ElementType.COLOUR_ABGR)));
      } else if (in.enter(MeshChunk.OLD_TEXCOORDS)) {
        buffers.add(List.of(oldTexcoords(vertexCount, set++)));
      } else {
        return Geometry.ofBuffers(buffers);
      }
      MeshRules.limitElements(buffers.size(), in.chunk());
    }
  }

  private Attribute oldTexcoords(int vertexCount, int set) throws IOException {
    int dimensions = in.u16();
    if (dimensions < 1 || dimensions > 4) {
      throw in.malformed(
          in.chunk(), "texture coordinate set " + set + " has " + dimensions + " dimensions");
    }
    Attribute stored = run(vertexCount, Semantic.TEXCOORD, set, ElementType.floats(dimensions));
    if (version != MeshVersion.V1_10 || dimensions != 2) {
      return stored;
    }
    float[] uvs = stored.toFloats();
    for (int v = 1; v < uvs.length; v += 2) {
      uvs[v] = 1 - uvs[v];
    }
    return Attribute.of(Semantic.TEXCOORD, set, stored.type(), uvs);
  }

  private Attribute run(int vertexCount, Semantic semantic, int set, ElementType type)
      throws IOException {
    return columns(
            vertexCount,
            type.size(),
            List.of(new Element(semantic, set, type, new Placement(0, 0))))
        .get(0);
  }

  /** Reads float3 positions, each followed by a normal if asked. */
  List<Attribute> vectors(int vertexCount, boolean normals) throws IOException {
    var position = new Element(Semantic.POSITION, 0, ElementType.FLOAT3, new Placement(0, 0));
    var normal = new Element(Semantic.NORMAL, 0, ElementType.FLOAT3, new Placement(0, 12));
    return normals
        ? columns(vertexCount, 24, List.of(position, normal))
        : columns(vertexCount, 12, List.of(position));
  }

  /** Reads the content of an operation chunk. */
  Operation operation() throws IOException {
    int id = in.u16();
    try {
      return new Operation(id);
    } catch (IllegalArgumentException e) {
      throw in.malformed(in.chunk(), "Ogre has no operation " + id);
    }
  }

  /** Reads so many indices, whose count and width came before them in some order. */
  Indices indices(int count, boolean wide) throws IOException {
    Indices.Builder indices =
        Indices.builder(in.fit(Integer.toUnsignedLong(count), wide ? 4 : 2, "indices", in.here()));
    if (wide) {
      wideIndices(count, indices);
    } else {
      for (int i = 0; i < count; i++) {
        indices.add(in.u16());
      }
    }
    return indices.build(wide);
  }

  /** In blocks, since there may be many millions. */
  private void wideIndices(int count, Indices.Builder indices) throws IOException {
    int[] block = new int[Math.min(count, ChunkReader.BLOCK_SIZE / 4)];
    for (int done = 0; done < count; done += block.length) {
      int size = Math.min(block.length, count - done);
      Place start = in.here();
      in.i32(block, size);
      for (int i = 0; i < size; i++) {
        if (block[i] < 0) {
          throw in.malformed(
              start.atByte(start.byteOffset() + 4L * i),
              "an index is " + Integer.toUnsignedString(block[i]));
        }
        indices.add(block[i]);
      }
    }
  }
}
