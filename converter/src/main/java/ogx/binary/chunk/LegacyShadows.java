package ogx.binary.chunk;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import ogx.binary.chunk.KeptBytes.Kind;
import ogx.binary.v2.ByteDelta;
import ogx.binary.v2.ShadowBuffers;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.geometry.Column;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.SubMesh;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;

/**
 * The second pass of a {@code LEGACYV1} file. It is held as a mesh of its own, which has nothing
 * but vertices, indices and levels of detail.
 */
final class LegacyShadows {
  private static final MeshStorage ONE_PASS =
      MeshStorage.DEFAULT.withVersion(MeshVersion.V2_1_LEGACY);

  private LegacyShadows() {}

  /** Returns the quirks by which {@link #of} gives a file's second pass again. */
  static List<String> quirks(Mesh mesh, Mesh shadow) throws IOException {
    Mesh welded = welded(mesh);
    return canWeld(mesh) && bare(shadow).equals(welded)
        ? List.of()
        : KeptBytes.words(
            Kind.SHADOW_BYTES, 0, ByteDelta.between(usualBytes(mesh, welded), bytes(bare(shadow))));
  }

  /** Returns the second pass to write, if there is to be one. */
  static Optional<Mesh> of(Mesh mesh, Place place, Diagnostics diagnostics) throws IOException {
    if (!mesh.storage().shadowBuffers()) {
      return Optional.empty();
    }
    Mesh welded = welded(mesh);
    byte[] delta =
        new KeptBytes(mesh.storage().quirks()).get(Kind.SHADOW_BYTES, 0).orElse(new byte[0]);
    byte[] bytes = ByteDelta.apply(usualBytes(mesh, welded), delta).orElse(new byte[0]);
    Optional<Mesh> kept =
        BinaryMeshReader.read(Source.of("", bytes), new SourcePlaces(""), new Diagnostics())
            .filter(shadow -> outline(shadow).equals(outline(mesh)));
    if (kept.isPresent() || canWeld(mesh)) {
      return kept.or(() -> Optional.of(welded));
    }
    diagnostics.note(
        MeshCode.VERSION_LOSS,
        place,
        "an animated v1 mesh is written without shadow-only buffers; shadows use the normal ones");
    return Optional.empty();
  }

  /** Bone assignments, poses and morphs number the normal vertices, and not the welded ones. */
  private static boolean canWeld(Mesh mesh) {
    return VertexSets.of(mesh).stream()
        .noneMatch(set -> set.isDeformed() || set.weights().size() > 0);
  }

  /** Returns what both passes must agree on. */
  private static List<Object> outline(Mesh mesh) {
    return List.of(
        mesh.sharedGeometry().isPresent(),
        mesh.subMeshes().stream().map(subMesh -> subMesh.geometry().isPresent()).toList(),
        VertexSets.levels(mesh).size());
  }

  private static Mesh welded(Mesh mesh) {
    return VertexSets.map(
        bare(mesh),
        set -> {
          ShadowBuffers shadow =
              ShadowBuffers.of(
                  set.geometry(),
                  set.parts().stream().allMatch(part -> part.subMesh().indices().size() > 0));
          return set.withGeometry(shadow.vertices())
              .mapParts(part -> part.mapBuffers(old -> Column.gather(shadow.numbers(), old)));
        });
  }

  private static Mesh bare(Mesh mesh) {
    return Mesh.of(List.of())
        .withSharedGeometry(mesh.sharedGeometry().orElse(null))
        .withSubMeshes(
            mesh.subMeshes().stream()
                .map(own -> SubMesh.of("", own.indices()).withGeometry(own.geometry().orElse(null)))
                .toList())
        .withLod(mesh.lod().orElse(null))
        .withStorage(ONE_PASS);
  }

  /** The weights follow the welded mesh, so that an edit of them also outdates a delta. */
  private static byte[] usualBytes(Mesh mesh, Mesh welded) throws IOException {
    var bytes = new ByteArrayOutputStream();
    bytes.writeBytes(bytes(welded));
    ChunkWriter.writeFile(
        bytes,
        ONE_PASS.byteOrder(),
        "",
        out -> {
          for (VertexSet set : VertexSets.of(mesh)) {
            BinaryMeshWriter.weights(out, MeshChunk.WEIGHT, set.weights());
          }
        });
    return bytes.toByteArray();
  }

  private static byte[] bytes(Mesh bare) throws IOException {
    var bytes = new ByteArrayOutputStream();
    BinaryMeshWriter.writeAsItIs(bare, null, bytes);
    return bytes.toByteArray();
  }
}
