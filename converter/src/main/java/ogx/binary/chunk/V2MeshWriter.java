package ogx.binary.chunk;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Refusal;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.remap.VertexSets;
import ogx.transform.MeshVersions;

/** Writes a mesh in one of Ogre-Next's v2 formats. */
final class V2MeshWriter {
  static final int HASH = 0x3200;
  static final int HASH_WORDS = 4;

  /** The children of a mesh, in the order that Ogre-Next writes them. */
  static final List<Integer> USUAL_ORDER =
      List.of(
          MeshChunk.SUB_MESH,
          MeshChunk.SKELETON_LINK,
          MeshChunk.LOD,
          MeshChunk.BOUNDS,
          MeshChunk.NAMES,
          HASH);

  private final Mesh mesh;
  private final List<V2SubMesh> subMeshes;
  private final List<String> quirks;

  V2MeshWriter(Mesh mesh, List<V2SubMesh> subMeshes) {
    this.mesh = mesh;
    this.subMeshes = subMeshes;
    this.quirks = mesh.storage().quirks();
  }

  static void write(Mesh given, OutputStream out, Place place, Diagnostics diagnostics)
      throws IOException {
    Mesh mesh = MeshVersions.convert(given, given.storage().version(), place, diagnostics);
    var kept = new KeptBytes(mesh.storage().quirks());
    var subMeshes = new ArrayList<V2SubMesh>();
    try {
      while (subMeshes.size() < mesh.subMeshes().size()) {
        subMeshes.add(V2SubMesh.of(mesh, subMeshes.size(), kept, place, diagnostics));
      }
    } catch (Refusal tooLarge) {
      tooLarge.reportTo(diagnostics);
      return;
    }
    var writer = new V2MeshWriter(mesh, subMeshes);
    List<Integer> hash = writer.chunks().contains(HASH) ? writer.hash() : List.of();
    writer.writeFile(out, mesh.storage(), hash);
  }

  /** Returns the hash that the file had while its content is the same, and else a new one. */
  private List<Integer> hash() throws IOException {
    List<Integer> fresh = digest();
    List<Integer> kept = Quirk.HASH.numbersIn(quirks);
    return kept.size() == 1 + HASH_WORDS && kept.get(0).equals(fresh.get(0))
        ? kept.subList(1, kept.size())
        : fresh;
  }

  /**
   * Returns 128 bits that follow the content, whatever its byte order. Only caches compare them.
   */
  List<Integer> digest() throws IOException {
    try {
      MessageDigest digest = MessageDigest.getInstance("MD5");
      writeFile(
          new DigestOutputStream(OutputStream.nullOutputStream(), digest),
          mesh.storage().withByteOrder(ByteOrder.LITTLE_ENDIAN),
          List.of());
      ByteBuffer bits = ByteBuffer.wrap(digest.digest());
      return List.of(bits.getInt(), bits.getInt(), bits.getInt(), bits.getInt());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("this Java runtime lacks MD5", e);
    }
  }

  /** Returns the kinds of chunk that Ogre-Next would write for the mesh. */
  List<Integer> usualChunks() {
    return USUAL_ORDER.stream()
        .filter(
            id ->
                id == HASH
                    ? mesh.storage().version() == MeshVersion.V2_1
                    : id == MeshChunk.BOUNDS || id == MeshChunk.NAMES || hasContent(id))
        .toList();
  }

  private List<Integer> chunks() {
    return Quirk.keptChunkOrder(quirks, USUAL_ORDER, this::hasContent).orElseGet(this::usualChunks);
  }

  private boolean hasContent(int id) {
    return id == MeshChunk.LOD
        ? levelValues().size() > 1
        : id != HASH && BinaryMeshWriter.hasContent(mesh, id);
  }

  private void writeFile(OutputStream stream, MeshStorage storage, List<Integer> hash)
      throws IOException {
    List<Integer> chunks = chunks();
    List<Integer> box = box();
    ChunkWriter.writeFile(
        stream,
        storage.byteOrder(),
        BinaryMeshWriter.header(storage.version()),
        out -> {
          startMesh(out);
          for (int id : chunks) {
            switch (id) {
              case MeshChunk.SUB_MESH -> {
                for (V2SubMesh subMesh : subMeshes) {
                  subMesh.write(out, storage);
                }
              }
              case MeshChunk.SKELETON_LINK -> skeletonLink(out);
              case MeshChunk.LOD -> lod(out);
              case MeshChunk.BOUNDS -> words(out.begin(id), box).end();
              case MeshChunk.NAMES -> BinaryMeshWriter.names(out, mesh);
              default -> hash(out, hash);
            }
          }
          out.end();
        });
  }

  private void startMesh(ChunkWriter out) throws IOException {
    out.begin(MeshChunk.MESH);
    String strategy = Quirk.MESH_STRATEGY.textIn(quirks).orElse(strategy());
    if (mesh.storage().version() == MeshVersion.V2_1_R0) {
      out.bool(mesh.skeletonLink().isPresent() != Quirk.SKELETAL_FLAG.isIn(quirks))
          .string(strategy);
    } else {
      out.string(strategy).u8(mesh.storage().shadowBuffers() ? 2 : 1);
    }
  }

  String strategy() {
    return mesh.lod().map(Lod::strategy).orElse(Lod.DEFAULT_STRATEGY);
  }

  private void skeletonLink(ChunkWriter out) throws IOException {
    if (mesh.skeletonLink().isPresent()) {
      out.begin(MeshChunk.SKELETON_LINK).string(mesh.skeletonLink().get()).end();
    }
  }

  private void lod(ChunkWriter out) throws IOException {
    List<Integer> values = levelValues();
    words(out.begin(MeshChunk.LOD).string(strategy()).u16(values.size()), values).end();
  }

  /** Returns the bits of the values. The last levels have none if they are never switched to. */
  private List<Integer> levelValues() {
    List<Integer> base = Quirk.LOD_BASE.numbersIn(quirks);
    var values = new ArrayList<Integer>();
    values.add(base.isEmpty() ? Float.floatToRawIntBits(V2Numbers.base(strategy())) : base.get(0));
    for (Lod.Level level : VertexSets.levels(mesh)) {
      values.add(Float.floatToRawIntBits(V2Numbers.compared(strategy(), level.value())));
    }
    while (values.size() > 1
        && Float.intBitsToFloat(values.get(values.size() - 1)) == Float.POSITIVE_INFINITY) {
      values.remove(values.size() - 1);
    }
    return values;
  }

  private List<Integer> box() {
    List<Integer> kept = Quirk.BOX.numbersIn(quirks);
    return kept.size() == V2Numbers.BOX_SIZE && V2Numbers.bounds(kept).equals(mesh.bounds())
        ? kept
        : V2Numbers.box(mesh.bounds());
  }

  /** The hash is two numbers of 64 bits, which are held as their high and low words. */
  private static void hash(ChunkWriter out, List<Integer> hash) throws IOException {
    if (!hash.isEmpty()) {
      words(out.begin(HASH), inFileOrder(hash, out.order())).end();
    }
  }

  static List<Integer> inFileOrder(List<Integer> hash, ByteOrder order) {
    return order == ByteOrder.BIG_ENDIAN
        ? hash
        : List.of(hash.get(1), hash.get(0), hash.get(3), hash.get(2));
  }

  private static ChunkWriter words(ChunkWriter out, List<Integer> words) throws IOException {
    for (int word : words) {
      out.i32(word);
    }
    return out;
  }
}
