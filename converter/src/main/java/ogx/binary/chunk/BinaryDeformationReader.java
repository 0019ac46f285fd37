package ogx.binary.chunk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.io.Floats;
import ogx.io.Refusal;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.mesh.Attribute;
import ogx.mesh.ElementType;
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.Pose;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.mesh.rules.MeshRules;
import ogx.skeleton.BaseKey;

/** Reads a mesh's poses and vertex animations. They carry normals from version 1.8 on. */
final class BinaryDeformationReader {
  private final ChunkReader in;
  private final BinaryGeometryReader data;
  private final Mesh mesh;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;

  /** The mesh is what has been read so far. */
  BinaryDeformationReader(
      ChunkReader in,
      BinaryGeometryReader data,
      Mesh mesh,
      SourcePlaces places,
      Diagnostics diagnostics) {
    this.in = in;
    this.data = data;
    this.mesh = mesh;
    this.places = places;
    this.diagnostics = diagnostics;
  }

  List<Pose> poses() throws IOException {
    var poses = new ArrayList<Pose>();
    while (in.enter(MeshChunk.POSE)) {
      MeshRules.limitParts(poses.size() + 1, "poses", in.chunk());
      places.put(Part.POSE, poses.size(), in.chunk());
      poses.add(pose());
      in.leave();
    }
    return poses;
  }

  private Pose pose() throws IOException {
    String name = in.string();
    int target = in.u16();
    int vertexCount = MeshRules.targetSize(mesh, target, in.chunk(), diagnostics);
    boolean hasNormals = normalsFlag();
    Indices.Builder vertices = Indices.builder(0);
    Attribute.Builder offsets = Attribute.builder(Semantic.POSITION, 0, ElementType.FLOAT3, 0);
    Attribute.Builder normals = Attribute.builder(Semantic.NORMAL, 0, ElementType.FLOAT3, 0);
    int rows = 0;
    for (; in.enter(MeshChunk.POSE_VERTEX); rows++) {
      int vertex = in.i32();
      if (vertexCount >= 0) {
        MeshRules.inRange(
            Integer.toUnsignedLong(vertex),
            vertexCount,
            "a pose",
            "vertex",
            in.chunk(),
            diagnostics);
      }
      vertices.add(vertex);
      for (int i = 0; i < (hasNormals ? 6 : 3); i++) {
        (i < 3 ? offsets : normals).set(rows, i % 3, Floats.widen(in.f32()));
      }
      in.leave();
    }
    return new Pose(
        name,
        target,
        vertices.build(false),
        offsets.build(rows),
        hasNormals ? Optional.of(normals.build(rows)) : Optional.empty());
  }

  List<VertexAnimation> animations() throws IOException {
    var animations = new ArrayList<VertexAnimation>();
    while (in.enter(MeshChunk.ANIMATION)) {
      places.put(Part.ANIMATION, animations.size(), in.chunk());
      String name = in.string();
      float length = in.f32();
      Optional<BaseKey> base = BinarySkeletonReader.base(in, MeshChunk.BASE);
      var tracks = new ArrayList<VertexAnimation.Track>();
      while (in.enter(MeshChunk.TRACK)) {
        tracks.add(track());
        in.leave();
      }
      animations.add(new VertexAnimation(name, length, base, tracks));
      in.leave();
    }
    MeshRules.checkAnimations(animations, places, diagnostics);
    return animations;
  }

  private VertexAnimation.Track track() throws IOException {
    int type = in.u16();
    int target = in.u16();
    int vertexCount = MeshRules.targetSize(mesh, target, in.chunk(), diagnostics);
    if (type == MeshChunk.POSE_TRACK) {
      return new VertexAnimation.PoseTrack(target, poseKeys());
    } else if (type != MeshChunk.MORPH_TRACK) {
      throw in.malformed(in.chunk(), "Ogre has no track of type " + type);
    } else if (vertexCount < 0) {
      throw new Refusal(
          FileCode.MALFORMED, in.chunk(), "without its target, the size of a morph key is unknown");
    }
    var keys = new ArrayList<MorphKey>();
    while (in.enter(MeshChunk.MORPH_KEY)) {
      float time = in.f32();
      List<Attribute> columns = data.vectors(vertexCount, normalsFlag());
      keys.add(new MorphKey(time, columns.get(0), columns.stream().skip(1).findFirst()));
      in.leave();
    }
    return new VertexAnimation.MorphTrack(target, keys);
  }

  private List<PoseKey> poseKeys() throws IOException {
    var keys = new ArrayList<PoseKey>();
    while (in.enter(MeshChunk.POSE_KEY)) {
      float time = in.f32();
      var refs = new ArrayList<PoseRef>();
      while (in.enter(MeshChunk.POSE_REF)) {
        refs.add(new PoseRef(in.u16(), in.f32()));
        in.leave();
      }
      keys.add(new PoseKey(time, refs));
      in.leave();
    }
    return keys;
  }

  private boolean normalsFlag() throws IOException {
    return !mesh.storage().version().isBefore(MeshVersion.V1_8) && in.bool();
  }
}
