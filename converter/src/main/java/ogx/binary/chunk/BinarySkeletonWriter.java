package ogx.binary.chunk;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.MeshCode;
import ogx.math.Vec3;
import ogx.mesh.rules.WriteCheck;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.BlendMode;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonVersion;
import ogx.skeleton.Track;

/** Writes a binary skeleton. */
public final class BinarySkeletonWriter {
  private final Skeleton skeleton;
  private final List<String> quirks;
  private final boolean hasBaseKeys;
  private final boolean hasBlendMode;

  private BinarySkeletonWriter(Skeleton skeleton) {
    this.skeleton = skeleton;
    this.quirks = skeleton.storage().quirks();
    this.hasBaseKeys = skeleton.storage().version() == SkeletonVersion.V1_80;
    boolean unusual = Quirk.BLEND_MODE_CHUNK.isIn(quirks);
    this.hasBlendMode =
        hasBaseKeys ? !unusual || skeleton.blendMode() != BlendMode.AVERAGE : unusual;
  }

  /** Writes the skeleton, and reports at the given place what its version cannot hold. */
  public static void write(
      Skeleton skeleton, OutputStream out, Place place, Diagnostics diagnostics)
      throws IOException {
    if (!WriteCheck.passes(skeleton, place, diagnostics)) {
      return;
    }
    var writer = new BinarySkeletonWriter(skeleton);
    if (!writer.hasBlendMode && skeleton.blendMode() != BlendMode.AVERAGE) {
      diagnostics.warning(
          MeshCode.VERSION_LOSS,
          place,
          "version 1.10 cannot hold the cumulative blend mode, which is dropped",
          "keep it with --format-version 1.80");
    }
    for (Animation animation : skeleton.animations()) {
      if (!writer.hasBaseKeys && animation.base().isPresent()) {
        diagnostics.warning(
            MeshCode.VERSION_LOSS,
            place,
            "version 1.10 cannot hold the base key of animation `"
                + animation.name()
                + "`, which is dropped",
            "keep it with --format-version 1.80");
      }
    }
    ChunkWriter.writeFile(
        out,
        skeleton.storage().byteOrder(),
        header(skeleton.storage().version()),
        writer::skeleton);
  }

  static String header(SkeletonVersion version) {
    return "[Serializer_v" + version + "]";
  }

  private void skeleton(ChunkWriter out) throws IOException {
    if (hasBlendMode) {
      out.begin(SkeletonChunk.BLEND_MODE)
          .u16(skeleton.blendMode() == BlendMode.AVERAGE ? 0 : 1)
          .end();
    }
    List<Bone> bones = skeleton.bones();
    boolean alwaysScaled = Quirk.BONE_SCALES.isIn(quirks);
    for (int handle : inOrder(Quirk.BONE_ORDER, IntStream.range(0, bones.size()))) {
      Bone bone = bones.get(handle);
      boolean scaled = alwaysScaled || !bone.scale().equals(Vec3.ONE);
      out.leaf(
          SkeletonChunk.BONE,
          SkeletonChunk.UNSCALED_BONE_LENGTH + (scaled ? SkeletonChunk.SCALE_LENGTH : 0));
      out.string(bone.name()).u16(handle).vec3(bone.position()).quat(bone.rotation());
      if (scaled) {
        out.vec3(bone.scale());
      }
    }
    for (int child :
        inOrder(
            Quirk.PARENT_ORDER,
            IntStream.range(0, bones.size())
                .filter(handle -> bones.get(handle).parent() != Bone.NO_PARENT))) {
      out.begin(SkeletonChunk.PARENT).u16(child).u16(bones.get(child).parent()).end();
    }
    for (Animation animation : skeleton.animations()) {
      animation(out, animation);
    }
    for (AnimationLink link : skeleton.links()) {
      out.begin(SkeletonChunk.LINK).string(link.skeletonFile()).f32(link.scale()).end();
    }
  }

  private List<Integer> inOrder(Quirk quirk, IntStream handles) {
    List<Integer> ascending = handles.boxed().toList();
    List<Integer> kept = quirk.numbersIn(quirks);
    return kept.stream().sorted().toList().equals(ascending) ? kept : ascending;
  }

  private void animation(ChunkWriter out, Animation animation) throws IOException {
    out.begin(SkeletonChunk.ANIMATION).string(animation.name()).f32(animation.length());
    if (hasBaseKeys && animation.base().isPresent()) {
      out.begin(SkeletonChunk.BASE)
          .string(animation.base().get().animation())
          .f32(animation.base().get().time())
          .end();
    }
    boolean alwaysScaled = Quirk.KEY_SCALES.isIn(quirks);
    for (Track track : animation.tracks()) {
      out.begin(SkeletonChunk.TRACK).u16(track.bone());
      for (Keyframe key : track.keys()) {
        boolean scaled = alwaysScaled || !key.scale().equals(Vec3.ONE);
        out.leaf(
            SkeletonChunk.KEY,
            SkeletonChunk.UNSCALED_KEY_LENGTH + (scaled ? SkeletonChunk.SCALE_LENGTH : 0));
        out.f32(key.time()).quat(key.rotation()).vec3(key.translation());
        if (scaled) {
          out.vec3(key.scale());
        }
      }
      out.end();
    }
    out.end();
  }
}
