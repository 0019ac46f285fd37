package ogx.binary.chunk;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Pose;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;

/** Writes a mesh's poses and vertex animations, without normals before version 1.8. */
final class BinaryDeformationWriter {
  private final ChunkWriter out;
  private final MeshStorage storage;

  BinaryDeformationWriter(ChunkWriter out, MeshStorage storage) {
    this.out = out;
    this.storage = storage;
  }

  void poses(List<Pose> poses) throws IOException {
    out.begin(MeshChunk.POSES);
    for (Pose pose : poses) {
      out.begin(MeshChunk.POSE).string(pose.name()).u16(pose.target());
      List<Attribute> columns = flagNormals(pose.offsets(), pose.normals());
      for (int row = 0; row < pose.vertices().size(); row++) {
        out.leaf(MeshChunk.POSE_VERTEX, ChunkReader.HEADER_SIZE + 4 + 12 * columns.size())
            .i32(pose.vertices().get(row));
        for (Attribute column : columns) {
          out.f32(column.get(row, 0)).f32(column.get(row, 1)).f32(column.get(row, 2));
        }
      }
      out.end();
    }
    out.end();
  }

  void animations(List<VertexAnimation> animations) throws IOException {
    out.begin(MeshChunk.ANIMATIONS);
    for (VertexAnimation animation : animations) {
      out.begin(MeshChunk.ANIMATION).string(animation.name()).f32(animation.length());
      if (animation.base().isPresent() && !storage.version().isBefore(MeshVersion.V1_8)) {
        out.begin(MeshChunk.BASE)
            .string(animation.base().get().animation())
            .f32(animation.base().get().time())
            .end();
      }
      for (VertexAnimation.Track track : animation.tracks()) {
        track(track);
      }
      out.end();
    }
    out.end();
  }

  private void track(VertexAnimation.Track track) throws IOException {
    out.begin(MeshChunk.TRACK);
    if (track instanceof VertexAnimation.MorphTrack morph) {
      out.u16(MeshChunk.MORPH_TRACK).u16(track.target());
      for (MorphKey key : morph.keys()) {
        out.begin(MeshChunk.MORPH_KEY).f32(key.time());
        new BinaryGeometryWriter(storage)
            .interleave(out, flagNormals(key.positions(), key.normals()));
        out.end();
      }
    } else if (track instanceof VertexAnimation.PoseTrack blend) {
      out.u16(MeshChunk.POSE_TRACK).u16(track.target());
      for (PoseKey key : blend.keys()) {
        out.begin(MeshChunk.POSE_KEY).f32(key.time());
        for (PoseRef ref : key.poses()) {
          out.begin(MeshChunk.POSE_REF).u16(ref.pose()).f32(ref.influence()).end();
        }
        out.end();
      }
    }
    out.end();
  }

  /** Writes whether normals follow, where the version has that flag, and returns what to store. */
  private List<Attribute> flagNormals(Attribute positions, Optional<Attribute> normals)
      throws IOException {
    if (positions.type() != ElementType.FLOAT3
        || normals.orElse(positions).type() != ElementType.FLOAT3) {
      throw new IllegalArgumentException("poses and morph keys hold float3 values only");
    }
    if (storage.version().isBefore(MeshVersion.V1_8)) {
      return List.of(positions);
    }
    out.bool(normals.isPresent());
    return normals.isPresent() ? List.of(positions, normals.get()) : List.of(positions);
  }
}
