package ogx.binary.chunk;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.math.Vec3;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;
import ogx.mesh.rules.WriteCheck;

/** Writes a binary mesh of any version from 1.30 to 1.100. */
public final class BinaryMeshWriter {
  /** The children of a mesh, in the order that Ogre writes them. */
  static final List<Integer> USUAL_ORDER =
      List.of(
          MeshChunk.GEOMETRY,
          MeshChunk.SUB_MESH,
          MeshChunk.SKELETON_LINK,
          MeshChunk.SHARED_WEIGHT,
          MeshChunk.LOD,
          MeshChunk.BOUNDS,
          MeshChunk.NAMES,
          MeshChunk.EDGE_LISTS,
          MeshChunk.POSES,
          MeshChunk.ANIMATIONS,
          MeshChunk.EXTREMES);

  private static final int WEIGHT_LENGTH = 16;

  private final Mesh mesh;
  private final List<String> quirks;
  private final BinaryGeometryWriter data;

  private BinaryMeshWriter(Mesh mesh) {
    this.mesh = mesh;
    this.quirks = mesh.storage().quirks();
    this.data = new BinaryGeometryWriter(mesh.storage());
  }

  /** Writes the mesh, and reports at the given place what its version cannot hold. */
  public static void write(Mesh mesh, OutputStream out, Place place, Diagnostics diagnostics)
      throws IOException {
    Optional<Mesh> checked = WriteCheck.of(mesh, place, diagnostics);
    if (checked.isEmpty()) {
      return;
    }
    Mesh fitted = new Downgrade(checked.get(), place, diagnostics).fitted();
    ChunkWriter.writeFile(
        out,
        fitted.storage().byteOrder(),
        header(fitted.storage().version()),
        new BinaryMeshWriter(fitted)::mesh);
  }

  static String header(MeshVersion version) {
    return "[MeshSerializer_v" + version + "]";
  }

  /** Returns the kinds of chunk that Ogre would write for the mesh. */
  static List<Integer> usualChunks(Mesh mesh) {
    var chunks = new ArrayList<Integer>();
    for (int id : USUAL_ORDER) {
      if (id == MeshChunk.BOUNDS || id == MeshChunk.NAMES || hasContent(mesh, id)) {
        chunks.add(id);
      }
    }
    return chunks;
  }

  static boolean hasContent(Mesh mesh, int id) {
    return switch (id) {
      case MeshChunk.GEOMETRY -> mesh.sharedGeometry().isPresent();
      case MeshChunk.SUB_MESH -> !mesh.subMeshes().isEmpty();
      case MeshChunk.SKELETON_LINK -> mesh.skeletonLink().isPresent();
      case MeshChunk.SHARED_WEIGHT -> mesh.sharedWeights().size() > 0;
      case MeshChunk.LOD -> mesh.lod().isPresent();
      case MeshChunk.BOUNDS -> !mesh.bounds().equals(Bounds.around(mesh));
      case MeshChunk.NAMES -> !mesh.subMeshNames().isEmpty();
      case MeshChunk.EDGE_LISTS -> !mesh.edgeLists().isEmpty();
      case MeshChunk.POSES -> !mesh.poses().isEmpty();
      case MeshChunk.ANIMATIONS -> !mesh.animations().isEmpty();
      default -> mesh.subMeshes().stream().anyMatch(subMesh -> !subMesh.extremes().isEmpty());
    };
  }

  private List<Integer> chunks() {
    List<Integer> kept = Quirk.CHUNK_ORDER.numbersIn(quirks);
    boolean fits =
        !kept.isEmpty()
            && USUAL_ORDER.containsAll(kept)
            && kept.stream().distinct().count() == kept.size()
            && USUAL_ORDER.stream().allMatch(id -> kept.contains(id) || !hasContent(mesh, id));
    return fits ? kept : usualChunks(mesh);
  }

  private void mesh(ChunkWriter out) throws IOException {
    out.begin(MeshChunk.MESH)
        .bool(mesh.skeletonLink().isPresent() != Quirk.SKELETAL_FLAG.isIn(quirks));
    for (int id : chunks()) {
      child(out, id);
    }
    out.end();
  }

  private void child(ChunkWriter out, int id) throws IOException {
    if ((id == MeshChunk.GEOMETRY || id == MeshChunk.SKELETON_LINK || id == MeshChunk.LOD)
        && !hasContent(mesh, id)) {
      return;
    }
    switch (id) {
      case MeshChunk.GEOMETRY -> data.geometry(out, mesh.sharedGeometry().orElseThrow());
      case MeshChunk.SUB_MESH -> {
        for (SubMesh subMesh : mesh.subMeshes()) {
          subMesh(out, subMesh);
        }
      }
      case MeshChunk.SKELETON_LINK -> out.begin(id).string(mesh.skeletonLink().orElseThrow()).end();
      case MeshChunk.SHARED_WEIGHT -> weights(out, id, mesh.sharedWeights());
      case MeshChunk.LOD -> LodChunks.write(out, mesh.lod().orElseThrow(), mesh.storage());
      case MeshChunk.BOUNDS ->
          out.begin(id)
              .vec3(mesh.bounds().min())
              .vec3(mesh.bounds().max())
              .f32(mesh.bounds().radius())
              .end();
      case MeshChunk.NAMES -> names(out);
      case MeshChunk.EDGE_LISTS ->
          EdgeListChunks.write(out, mesh.edgeLists(), mesh.storage().version());
      case MeshChunk.POSES -> new BinaryDeformationWriter(out, mesh.storage()).poses(mesh.poses());
      case MeshChunk.ANIMATIONS ->
          new BinaryDeformationWriter(out, mesh.storage()).animations(mesh.animations());
      default -> extremes(out);
    }
  }

  private void subMesh(ChunkWriter out, SubMesh subMesh) throws IOException {
    out.begin(MeshChunk.SUB_MESH).string(subMesh.material()).bool(subMesh.geometry().isEmpty());
    out.i32(subMesh.indices().size()).bool(subMesh.indices().is32Bit()).indices(subMesh.indices());
    if (subMesh.geometry().isPresent()) {
      data.geometry(out, subMesh.geometry().get());
    }
    for (TextureAlias alias : subMesh.textureAliases()) {
      out.begin(MeshChunk.TEXTURE_ALIAS).string(alias.alias()).string(alias.texture()).end();
    }
    if (!Quirk.NO_OPERATIONS.isIn(quirks) || !subMesh.operation().equals(Operation.TRIANGLE_LIST)) {
      out.begin(MeshChunk.OPERATION).u16(subMesh.operation().id()).end();
    }
    weights(out, MeshChunk.WEIGHT, subMesh.weights());
    out.end();
  }

  private static void weights(ChunkWriter out, int id, BoneWeights weights) throws IOException {
    out.bulk(
        (long) WEIGHT_LENGTH * weights.size(),
        unused -> {
          for (int row = 0; row < weights.size(); row++) {
            out.leaf(id, WEIGHT_LENGTH)
                .i32(weights.vertex(row))
                .u16(weights.bone(row))
                .f32(weights.weight(row));
          }
        });
  }

  private void names(ChunkWriter out) throws IOException {
    out.begin(MeshChunk.NAMES);
    for (SubMeshName name : mesh.subMeshNames()) {
      out.begin(MeshChunk.NAME).u16(name.subMesh()).string(name.name()).end();
    }
    out.end();
  }

  private void extremes(ChunkWriter out) throws IOException {
    for (int index = 0; index < mesh.subMeshes().size(); index++) {
      List<Vec3> points = mesh.subMeshes().get(index).extremes();
      if (!points.isEmpty()) {
        out.begin(MeshChunk.EXTREMES).u16(index);
        for (Vec3 point : points) {
          out.vec3(point);
        }
        out.end();
      }
    }
  }
}
