package ogx.binary.chunk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ogx.binary.v2.StoredPass;
import ogx.binary.v2.Unpacker;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.io.SourcePlaces.Slot;
import ogx.mesh.Bounds;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.rules.MeshRules;

/** Reads a mesh in one of Ogre-Next's v2 formats into the model that v1 meshes have. */
final class V2MeshReader {
  /** A submesh counts its levels in a byte. */
  private static final int MOST_LEVELS = 255;

  private final ChunkReader in;
  private final MeshVersion version;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;
  private final V2PassChunks passes;
  private final List<V2SubMesh> subMeshes = new ArrayList<>();
  private final Set<Integer> chunkOrder = new LinkedHashSet<>();
  private Mesh mesh = Mesh.of(List.of());
  private String strategy = Lod.DEFAULT_STRATEGY;
  private boolean shadowBuffers;
  private List<Integer> levelValues = List.of();
  private List<Integer> box = List.of();
  private List<Integer> hash = List.of();

  V2MeshReader(ChunkReader in, MeshVersion version, SourcePlaces places, Diagnostics diagnostics) {
    this.in = in;
    this.version = version;
    this.places = places;
    this.diagnostics = diagnostics;
    this.passes = new V2PassChunks(in, diagnostics);
  }

  Mesh read() throws IOException {
    in.expect(MeshChunk.MESH, "the mesh");
    boolean first = version == MeshVersion.V2_1_R0;
    boolean skeletal = first && in.bool();
    strategy = in.string();
    String meshStrategy = strategy;
    shadowBuffers = !first && BinaryMeshReader.hasShadowPass(in);
    for (int id = in.peek();
        V2MeshWriter.USUAL_ORDER.contains(id) && in.enter(id);
        id = in.peek()) {
      if (!chunkOrder.add(id) && id != MeshChunk.SUB_MESH) {
        throw in.malformed(in.chunk(), "chunk " + ChunkReader.hex(id) + " occurs twice");
      }
      child(id);
      in.leave();
    }
    leaveMesh();
    unpack();
    var quirks = new ArrayList<String>();
    if (first && skeletal != mesh.skeletonLink().isPresent()) {
      quirks.add(Quirk.SKELETAL_FLAG.word());
    }
    if (!meshStrategy.equals(new V2MeshWriter(mesh, subMeshes).strategy())) {
      quirks.add(Quirk.MESH_STRATEGY.word(meshStrategy));
    }
    addQuirks(quirks);
    return withQuirks(quirks);
  }

  /**
   * The engine writes bounds and a name table into every file, so one that lacks them is suspect.
   */
  private void leaveMesh() throws IOException {
    boolean complete = chunkOrder.contains(MeshChunk.NAMES);
    long statedEnd = in.chunk().byteOffset() + in.statedLength();
    if (!complete && in.remaining() >= ChunkReader.HEADER_SIZE) {
      throw in.malformed(
          in.here(),
          "Ogre-Next has no chunk "
              + ChunkReader.hex(in.peek())
              + " here, and would drop the rest of the mesh");
    } else if (box.isEmpty() && statedEnd != in.position()) {
      throw in.truncated("before the mesh's bounds");
    }
    in.leave();
    in.finish(diagnostics);
  }

  private void child(int id) throws IOException {
    switch (id) {
      case MeshChunk.SUB_MESH -> subMeshes.add(subMesh());
      case MeshChunk.SKELETON_LINK -> {
        places.put(Part.SKELETON_LINK, 0, in.chunk());
        mesh = mesh.withSkeletonLink(in.reference(Slot.SKELETON));
      }
      case MeshChunk.LOD -> {
        places.put(Part.LOD, 0, in.chunk());
        strategy = in.string();
        int count = in.u16();
        if (count > MOST_LEVELS) {
          throw in.malformed(
              in.chunk(),
              "there are " + count + " levels of detail, but v2 ends at " + MOST_LEVELS);
        }
        levelValues = words(count);
      }
      case MeshChunk.BOUNDS -> {
        places.put(Part.BOUNDS, 0, in.chunk());
        box = words(V2Numbers.BOX_SIZE);
      }
      case MeshChunk.NAMES -> mesh = mesh.withSubMeshNames(BinaryMeshReader.names(in));
      default -> hash = V2MeshWriter.inFileOrder(words(V2MeshWriter.HASH_WORDS), in.order());
    }
  }

  private V2SubMesh subMesh() throws IOException {
    int target = subMeshes.size() + 1;
    MeshRules.limitParts(target, "submeshes", in.chunk());
    places.put(Part.SUB_MESH, subMeshes.size(), in.chunk());
    places.put(Part.GEOMETRY, target, in.chunk());
    places.put(Part.WEIGHTS, target, in.chunk());
    String material = in.reference(Slot.MATERIAL);
    List<Integer> boneMap = version == MeshVersion.V2_1 ? passes.boneMap() : List.of();
    int levelCount = in.u8();
    StoredPass normal = passes.pass(boneMap, levelCount);
    return new V2SubMesh(
        material,
        normal,
        shadowBuffers ? Optional.of(passes.pass(boneMap, levelCount)) : Optional.empty());
  }

  private List<Integer> words(int count) throws IOException {
    var words = new ArrayList<Integer>();
    while (words.size() < count) {
      words.add(in.i32());
    }
    return words;
  }

  private void unpack() {
    int levelCount =
        subMeshes.stream()
            .mapToInt(subMesh -> subMesh.normal().levels().size())
            .reduce(Math.max(1, levelValues.size()), Math::max);
    limitLevels(levelCount);
    var parts = new ArrayList<Unpacker.Unpacked>();
    for (V2SubMesh stored : subMeshes) {
      Place place = places.of(Part.SUB_MESH, parts.size());
      Unpacker.Unpacked part =
          Unpacker.unpack(stored.material(), stored.normal(), levelCount, place);
      MeshRules.checkVertices(mesh, part.subMesh(), place, diagnostics);
      parts.add(part);
    }
    var levels = new ArrayList<Lod.Level>();
    for (int level = 1; level < levelCount; level++) {
      int coarser = level - 1;
      // The engine never switches to a level that has no value.
      float stored =
          level < levelValues.size()
              ? Float.intBitsToFloat(levelValues.get(level))
              : Float.POSITIVE_INFINITY;
      levels.add(
          new Lod.Generated(
              V2Numbers.compared(strategy, stored),
              parts.stream().map(part -> Lod.Faces.of(part.levels().get(coarser))).toList()));
    }
    mesh =
        mesh.withSubMeshes(parts.stream().map(Unpacker.Unpacked::subMesh).toList())
            .withLod(levels.isEmpty() ? null : new Lod(strategy, levels))
            .withStorage(
                MeshStorage.DEFAULT
                    .withVersion(version)
                    .withByteOrder(in.order())
                    .withQTangents(subMeshes.stream().anyMatch(own -> own.normal().hasQTangents()))
                    .withShadowBuffers(shadowBuffers));
    Bounds exact = Bounds.around(mesh);
    mesh =
        mesh.withBounds(
            box.isEmpty() || box.equals(V2Numbers.box(exact)) ? exact : V2Numbers.bounds(box));
  }

  /**
   * A level that is missing or has no indices costs the file nothing, but the model its indices.
   */
  private void limitLevels(int levelCount) {
    Place place = places.of(Part.LOD, 0);
    MeshRules.limitLevels(levelCount - 1, subMeshes.size(), place);
    long drawn = 0;
    long stored = 0;
    for (V2SubMesh subMesh : subMeshes) {
      StoredPass pass = subMesh.normal();
      int size = 0;
      for (int level = 0; level < levelCount; level++) {
        if (level < pass.levels().size()) {
          int indexCount = pass.levels().get(level).indices().size();
          size = indexCount > 0 ? indexCount : pass.verticesOf(level).vertexCount();
          stored += level == 0 ? size : indexCount;
        }
        drawn += size;
      }
    }
    MeshRules.limitLodIndices(drawn, stored, place);
  }

  private void addQuirks(List<String> quirks) throws IOException {
    var usual = new V2MeshWriter(mesh, subMeshes);
    if (!List.copyOf(chunkOrder).equals(usual.usualChunks())) {
      quirks.add(Quirk.CHUNK_ORDER.word(List.copyOf(chunkOrder)));
    }
    if (!levelValues.isEmpty()
        && levelValues.get(0) != Float.floatToRawIntBits(V2Numbers.base(usual.strategy()))) {
      quirks.add(Quirk.LOD_BASE.word(levelValues.subList(0, 1)));
    }
    if (!box.isEmpty() && !box.equals(V2Numbers.box(mesh.bounds()))) {
      quirks.add(Quirk.BOX.word(box));
    }
    if (!hash.isEmpty()) {
      List<Integer> digest = new V2MeshWriter(withQuirks(quirks), subMeshes).digest();
      if (!digest.equals(hash)) {
        quirks.add(
            Quirk.HASH.word(Stream.concat(digest.stream().limit(1), hash.stream()).toList()));
      }
    }
    for (int index = 0; index < subMeshes.size(); index++) {
      quirks.addAll(subMeshes.get(index).quirks(mesh, index, places.of(Part.SUB_MESH, index)));
    }
  }

  private Mesh withQuirks(List<String> quirks) {
    return mesh.withStorage(mesh.storage().withQuirks(quirks));
  }
}
