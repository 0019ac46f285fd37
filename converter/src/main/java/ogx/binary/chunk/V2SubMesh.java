package ogx.binary.chunk;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.binary.chunk.KeptBytes.Kind;
import ogx.binary.v2.ByteDelta;
import ogx.binary.v2.Packer;
import ogx.binary.v2.ShadowBuffers;
import ogx.binary.v2.StoredPass;
import ogx.binary.v2.Unpacker;
import ogx.binary.v2.VertexElement;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.io.Refusal;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.remap.VertexSets;

/**
 * A submesh as a v2 file has it.
 *
 * @param shadow its shadow-only buffers, if the file has them
 */
record V2SubMesh(String material, StoredPass normal, Optional<StoredPass> shadow) {
  /** Packs a submesh, with the bytes that its file had wherever they still hold. */
  static V2SubMesh of(Mesh mesh, int index, KeptBytes kept, Place place, Diagnostics diagnostics)
      throws IOException {
    Unpacker.Unpacked model = model(mesh, index);
    var losses = new Diagnostics();
    StoredPass usual =
        new Packer(model.subMesh(), index, mesh.storage(), place, losses)
            .pack(model.levels(), codes(kept.get(Kind.ELEMENTS, index).orElse(new byte[0])));
    Optional<StoredPass> restored =
        patched(usual, kept.get(Kind.BYTES, index))
            .filter(
                pass -> mesh.storage().version() == MeshVersion.V2_1 || pass.boneMap().isEmpty())
            .filter(pass -> means(pass, model));
    if (restored.isEmpty()) {
      losses.all().forEach(diagnostics::add);
    }
    StoredPass normal = restored.orElse(usual);
    StoredPass shadow = null;
    if (mesh.storage().shadowBuffers()) {
      StoredPass welded = ShadowBuffers.of(normal);
      shadow =
          patched(welded, kept.get(Kind.SHADOW_BYTES, index))
              .filter(pass -> pass.levels().size() == normal.levels().size())
              .orElse(welded);
    }
    return new V2SubMesh(model.subMesh().material(), normal, Optional.ofNullable(shadow));
  }

  /**
   * Returns the quirks by which {@link #of} gives this again from the mesh that it was read into.
   */
  List<String> quirks(Mesh mesh, int index, Place place) throws IOException {
    Unpacker.Unpacked model = model(mesh, index);
    var packer = new Packer(model.subMesh(), index, mesh.storage(), place, new Diagnostics());
    var quirks = new ArrayList<String>();
    List<Integer> declared = VertexElement.codes(normal.verticesOf(0));
    StoredPass usual = packer.pack(model.levels(), List.of());
    if (!declared.equals(VertexElement.codes(usual.verticesOf(0)))) {
      quirks.addAll(KeptBytes.words(Kind.ELEMENTS, index, bytes(declared)));
      usual = packer.pack(model.levels(), declared);
    }
    quirks.addAll(delta(Kind.BYTES, index, usual, normal));
    if (shadow.isPresent()) {
      quirks.addAll(delta(Kind.SHADOW_BYTES, index, ShadowBuffers.of(normal), shadow.get()));
    }
    return quirks;
  }

  void write(ChunkWriter out, MeshStorage storage) throws IOException {
    out.begin(MeshChunk.SUB_MESH).string(material);
    if (storage.version() == MeshVersion.V2_1) {
      V2PassChunks.writeBoneMap(out, normal.boneMap());
    }
    V2PassChunks.writeLevels(out.u8(normal.levels().size()), normal, storage);
    if (shadow.isPresent()) {
      V2PassChunks.writeLevels(out, shadow.get(), storage);
    }
    out.end();
  }

  private static Unpacker.Unpacked model(Mesh mesh, int index) {
    return new Unpacker.Unpacked(
        mesh.subMeshes().get(index),
        VertexSets.levels(mesh).stream()
            .map(level -> ((Lod.Generated) level).faces().get(index).indices())
            .toList());
  }

  /** Kept bytes count only while they mean just what the model says, so that any edit wins. */
  private static boolean means(StoredPass pass, Unpacker.Unpacked model) {
    String material = model.subMesh().material();
    return Refusal.attempt(
            new Diagnostics(),
            () -> Unpacker.unpack(material, pass, model.levels().size() + 1, Place.of("")))
        .equals(Optional.of(model));
  }

  private static List<String> delta(Kind kind, int index, StoredPass usual, StoredPass actual)
      throws IOException {
    return usual.equals(actual)
        ? List.of()
        : KeptBytes.words(
            kind,
            index,
            ByteDelta.between(V2PassChunks.toBytes(usual), V2PassChunks.toBytes(actual)));
  }

  private static Optional<StoredPass> patched(StoredPass usual, Optional<byte[]> delta)
      throws IOException {
    Optional<byte[]> bytes =
        delta.isEmpty() ? delta : ByteDelta.apply(V2PassChunks.toBytes(usual), delta.get());
    return bytes.isEmpty() ? Optional.empty() : V2PassChunks.fromBytes(bytes.get());
  }

  private static byte[] bytes(List<Integer> codes) {
    ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * codes.size());
    codes.forEach(code -> bytes.putChar((char) code.intValue()));
    return bytes.array();
  }

  private static List<Integer> codes(byte[] bytes) {
    return ByteBuffer.wrap(bytes).asCharBuffer().chars().boxed().toList();
  }
}
