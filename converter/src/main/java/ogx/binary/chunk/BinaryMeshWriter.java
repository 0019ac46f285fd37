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
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;
import ogx.mesh.remap.VertexSets;
import ogx.mesh.rules.WriteCheck;
import org.jspecify.annotations.Nullable;

/** Writes a binary mesh of any version from 1.30 on, and hands v2 to {@link V2MeshWriter}. */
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

  /** The second pass of a {@code LEGACYV1} file that has one. */
  private final @Nullable Mesh shadow;

  private final List<String> quirks;
  private final BinaryGeometryWriter data;

  private BinaryMeshWriter(Mesh mesh, @Nullable Mesh shadow) {
    this.mesh = mesh;
    this.shadow = shadow;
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
    if (mesh.storage().version().isV2()) {
      V2MeshWriter.write(checked.get(), out, place, diagnostics);
    } else {
      Mesh fitted = new Downgrade(checked.get(), place, diagnostics).fitted();
      writeAsItIs(fitted, LegacyShadows.of(fitted, place, diagnostics).orElse(null), out);
    }
  }

  static void writeAsItIs(Mesh mesh, @Nullable Mesh shadow, OutputStream out) throws IOException {
    ChunkWriter.writeFile(
        out,
        mesh.storage().byteOrder(),
        header(mesh.storage().version()),
        new BinaryMeshWriter(mesh, shadow)::mesh);
  }

  static String header(MeshVersion version) {
    String name =
        switch (version) {
          case V2_1_LEGACY -> "2.1 R0 LEGACYV1";
          case V2_1_R0 -> "2.1";
          case V2_1_R1 -> "2.1 R1";
          case V2_1 -> "2.1 R2";
          default -> version.toString();
        };
    return "[MeshSerializer_v" + name + "]";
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
    return Quirk.keptChunkOrder(quirks, USUAL_ORDER, id -> hasContent(mesh, id))
        .orElseGet(() -> usualChunks(mesh));
  }

  private List<Mesh> passes() {
    return shadow == null ? List.of(mesh) : List.of(mesh, shadow);
  }

  private void mesh(ChunkWriter out) throws IOException {
    out.begin(MeshChunk.MESH);
    if (mesh.storage().version() == MeshVersion.V2_1_LEGACY) {
      out.u8(passes().size());
    } else {
      out.bool(mesh.skeletonLink().isPresent() != Quirk.SKELETAL_FLAG.isIn(quirks));
    }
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
      case MeshChunk.GEOMETRY -> {
        for (Mesh pass : passes()) {
          data.geometry(out, pass.sharedGeometry().orElseThrow());
        }
      }
      case MeshChunk.SUB_MESH -> {
        for (int index = 0; index < mesh.subMeshes().size(); index++) {
          subMesh(out, index);
        }
      }
      case MeshChunk.SKELETON_LINK -> out.begin(id).string(mesh.skeletonLink().orElseThrow()).end();
      case MeshChunk.SHARED_WEIGHT -> weights(out, id, mesh.sharedWeights());
      case MeshChunk.LOD ->
          LodChunks.write(
              out,
              mesh.lod().orElseThrow(),
              shadow == null ? List.of() : VertexSets.levels(shadow),
              mesh.storage());
      case MeshChunk.BOUNDS ->
          out.begin(id)
              .vec3(mesh.bounds().min())
              .vec3(mesh.bounds().max())
              .f32(mesh.bounds().radius())
              .end();
      case MeshChunk.NAMES -> names(out, mesh);
      case MeshChunk.EDGE_LISTS ->
          EdgeListChunks.write(out, mesh.edgeLists(), mesh.storage().version());
      case MeshChunk.POSES -> new BinaryDeformationWriter(out, mesh.storage()).poses(mesh.poses());
      case MeshChunk.ANIMATIONS ->
          new BinaryDeformationWriter(out, mesh.storage()).animations(mesh.animations());
      default -> extremes(out);
    }
  }

  private void subMesh(ChunkWriter out, int index) throws IOException {
    SubMesh subMesh = mesh.subMeshes().get(index);
    out.begin(MeshChunk.SUB_MESH).string(subMesh.material()).bool(subMesh.geometry().isEmpty());
    for (Mesh pass : passes()) {
      Indices indices = pass.subMeshes().get(index).indices();
      out.i32(indices.size()).bool(indices.is32Bit()).indices(indices);
    }
    if (subMesh.geometry().isPresent()) {
      for (Mesh pass : passes()) {
        data.geometry(out, pass.subMeshes().get(index).geometry().orElseThrow());
      }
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

  static void weights(ChunkWriter out, int id, BoneWeights weights) throws IOException {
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

  static void names(ChunkWriter out, Mesh mesh) throws IOException {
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
