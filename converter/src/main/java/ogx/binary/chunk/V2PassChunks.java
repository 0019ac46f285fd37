package ogx.binary.chunk;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import ogx.binary.v2.StoredPass;
import ogx.binary.v2.VertexElement;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.rules.MeshRules;

/** Reads and writes the bone map and the levels of a v2 submesh. */
final class V2PassChunks {
  private static final int LEVEL = 0x4300;
  private static final int OPERATION = 0x4310;
  private static final int GEOMETRY = 0x4330;
  private static final int DECLARATION = 0x4331;
  private static final int BUFFER = 0x4332;
  private static final int SAME_AS = 0x4340;

  private static final MeshStorage LITTLE_ENDIAN =
      MeshStorage.DEFAULT.withVersion(MeshVersion.V2_1);

  private final ChunkReader in;
  private final BinaryGeometryReader data;
  private final Diagnostics diagnostics;

  V2PassChunks(ChunkReader in, Diagnostics diagnostics) {
    this.in = in;
    this.data = new BinaryGeometryReader(in, MeshVersion.V2_1, new HashSet<>(), diagnostics);
    this.diagnostics = diagnostics;
  }

  /** Returns a pass as the bytes that deltas refer to. The bone map is last, as its size varies. */
  static byte[] toBytes(StoredPass pass) throws IOException {
    var bytes = new ByteArrayOutputStream();
    ChunkWriter.writeFile(
        bytes,
        LITTLE_ENDIAN.byteOrder(),
        "",
        out -> {
          out.u8(pass.levels().size());
          writeLevels(out, pass, LITTLE_ENDIAN);
          // An id that no chunk has, so that the map is not taken for one.
          writeBoneMap(out.u16(0), pass.boneMap());
        });
    return bytes.toByteArray();
  }

  /** Undoes {@link #toBytes}. The result is empty if the bytes are no sound pass. */
  static Optional<StoredPass> fromBytes(byte[] bytes) throws IOException {
    var ignored = new Diagnostics();
    return Refusal.attempt(
        ignored,
        () -> {
          var in = new ChunkReader(Source.of("", bytes), "mesh", new SourcePlaces(""));
          var reader = new V2PassChunks(in, ignored);
          List<StoredPass.Level> levels = reader.pass(List.of(), in.u8()).levels();
          in.u16();
          return new StoredPass(reader.boneMap(), levels);
        });
  }

  List<Integer> boneMap() throws IOException {
    var bones = new ArrayList<Integer>();
    for (int count = in.u8(); bones.size() < count; ) {
      bones.add(in.u16());
    }
    return bones;
  }

  StoredPass pass(List<Integer> boneMap, int levelCount) throws IOException {
    if (levelCount == 0) {
      throw in.malformed(in.here(), "a submesh has no level, not even the full one");
    }
    var levels = new ArrayList<StoredPass.Level>();
    var pass = new StoredPass(boneMap, levels);
    while (levels.size() < levelCount) {
      in.expect(LEVEL, "a submesh's level of detail");
      StoredPass.Level level = level(levels.size());
      levels.add(level);
      int vertexCount = pass.verticesOf(levels.size() - 1).vertexCount();
      if (!MeshRules.inRange(
          level.indices().max(), vertexCount, "a face", "vertex", in.chunk(), diagnostics)) {
        throw Refusal.alreadyReported();
      }
      in.leave();
    }
    return pass;
  }

  private StoredPass.Level level(int number) throws IOException {
    int indexCount = in.count(2, "indices");
    Indices indices = indexCount == 0 ? Indices.NONE : data.indices(indexCount, in.bool());
    Optional<Operation> operation = operation();
    Geometry vertices = null;
    int sameAs = 0;
    if (in.enter(SAME_AS)) {
      sameAs = in.u8();
      if (sameAs >= number) {
        throw in.malformed(
            in.chunk(),
            "level "
                + number
                + " uses the vertices of level "
                + sameAs
                + ", which is not before it");
      }
    } else {
      in.expect(GEOMETRY, "the level's vertices");
      vertices = geometry();
    }
    in.leave();
    return new StoredPass.Level(
        indices,
        Optional.ofNullable(vertices),
        sameAs,
        operation.isPresent() ? operation : operation());
  }

  private Optional<Operation> operation() throws IOException {
    if (!in.enter(OPERATION)) {
      return Optional.empty();
    }
    Operation operation = data.operation();
    in.leave();
    return Optional.of(operation);
  }

  private Geometry geometry() throws IOException {
    int vertexCount = in.count(1, "vertices");
    int sourceCount = in.u8();
    if (sourceCount > 1) {
      diagnostics.warning(
          MeshCode.READ_DIFFERENTLY,
          in.chunk(),
          "the vertices lie in " + sourceCount + " buffers, which Ogre-Next refuses to load",
          "`ogx convert` writes them as one");
    }
    List<List<VertexElement>> sources = declaration(sourceCount);
    var buffers = new TreeMap<Integer, List<Attribute>>();
    while (buffers.size() < sourceCount) {
      in.expect(BUFFER, "vertex data");
      int source = in.u8();
      int stride = in.u8();
      if (source >= sourceCount || buffers.containsKey(source)) {
        throw in.malformed(in.chunk(), "buffer " + source + " is not declared, or occurs twice");
      }
      buffers.put(source, data.buffer(vertexCount, source, stride, sources.get(source)));
      in.leave();
    }
    return Geometry.ofBuffers(List.of(buffers.values().stream().flatMap(List::stream).toList()));
  }

  private List<List<VertexElement>> declaration(int sourceCount) throws IOException {
    in.expect(DECLARATION, "the vertex declaration");
    var all = new ArrayList<VertexElement>();
    var sources = new ArrayList<List<VertexElement>>();
    while (sources.size() < sourceCount) {
      int first = all.size();
      for (int count = in.u8(); all.size() < first + count; ) {
        Place place = in.here();
        int type = in.u8();
        int semantic = in.u8();
        MeshRules.limitElements(all.size() + 1, place);
        all.add(
            VertexElement.after(all, type << Byte.SIZE | semantic)
                .orElseThrow(
                    () ->
                        in.malformed(
                            place,
                            "Ogre-Next has no vertex element of type "
                                + type
                                + " and semantic "
                                + semantic
                                + " here")));
      }
      sources.add(List.copyOf(all.subList(first, all.size())));
    }
    in.leave();
    return sources;
  }

  static void writeBoneMap(ChunkWriter out, List<Integer> boneMap) throws IOException {
    out.u8(boneMap.size());
    for (int bone : boneMap) {
      out.u16(bone);
    }
  }

  static void writeLevels(ChunkWriter out, StoredPass pass, MeshStorage storage)
      throws IOException {
    for (StoredPass.Level level : pass.levels()) {
      out.begin(LEVEL).i32(level.indices().size());
      if (level.indices().size() > 0) {
        out.bool(level.indices().is32Bit()).indices(level.indices());
      }
      if (level.vertices().isPresent()) {
        writeGeometry(out, level.vertices().get(), storage);
      } else {
        out.begin(SAME_AS).u8(level.sameAs()).end();
      }
      if (level.operation().isPresent()) {
        out.begin(OPERATION).u16(level.operation().get().id()).end();
      }
      out.end();
    }
  }

  private static void writeGeometry(ChunkWriter out, Geometry vertices, MeshStorage storage)
      throws IOException {
    List<Attribute> columns = vertices.attributes();
    out.begin(GEOMETRY).i32(vertices.vertexCount()).u8(1).begin(DECLARATION).u8(columns.size());
    for (int code : VertexElement.codes(vertices)) {
      out.u8(code >> Byte.SIZE).u8(code & 0xFF);
    }
    out.end();
    out.begin(BUFFER).u8(0).u8(BinaryGeometryWriter.stride(columns));
    if (!columns.isEmpty()) {
      new BinaryGeometryWriter(storage).interleave(out, columns);
    }
    out.end();
    out.end();
  }
}
