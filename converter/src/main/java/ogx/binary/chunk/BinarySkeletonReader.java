package ogx.binary.chunk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.io.SourcePlaces.Slot;
import ogx.math.Quat;
import ogx.math.Vec3;
import ogx.mesh.rules.SkeletonAssembly;
import ogx.skeleton.Animation;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.BaseKey;
import ogx.skeleton.BlendMode;
import ogx.skeleton.Bone;
import ogx.skeleton.Keyframe;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonStorage;
import ogx.skeleton.SkeletonVersion;
import ogx.skeleton.Track;

/** Reads a binary skeleton. Like the engine, it takes every chunk under either version. */
public final class BinarySkeletonReader {
  private final ChunkReader in;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;
  private final SkeletonAssembly assembly;
  private final List<Integer> boneOrder = new ArrayList<>();
  private final List<Integer> parentOrder = new ArrayList<>();
  private final List<String> quirks = new ArrayList<>();

  private BinarySkeletonReader(Source source, SourcePlaces places, Diagnostics diagnostics)
      throws IOException {
    this.in = new ChunkReader(source, "skeleton", places);
    this.places = places;
    this.diagnostics = diagnostics;
    this.assembly = new SkeletonAssembly(places, diagnostics);
  }

  public static Optional<Skeleton> read(Source source, SourcePlaces places, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
        diagnostics, () -> new BinarySkeletonReader(source, places, diagnostics).read());
  }

  private SkeletonVersion version() {
    for (SkeletonVersion known : SkeletonVersion.values()) {
      if (in.header().equals(BinarySkeletonWriter.header(known))) {
        return known;
      }
    }
    String what =
        in.header().equals("[Serializer_v1.00]")
            ? "this is a version 1.00 skeleton, from before Ogre 0.12"
            : "this is no skeleton version that ogx knows";
    throw new Refusal(
        FileCode.UNSUPPORTED_VERSION,
        places.file().atByte(2),
        what + ": " + in.header(),
        "ogx reads the versions 1.10 and 1.80, as Ogre does");
  }

  private Skeleton read() throws IOException {
    SkeletonVersion version = version();
    BlendMode blendMode = null;
    var links = new ArrayList<AnimationLink>();
    while (in.remaining() >= ChunkReader.HEADER_SIZE) {
      if (in.enter(SkeletonChunk.BONE)) {
        bone();
        in.leaveUnmeasured();
        continue;
      } else if (in.enter(SkeletonChunk.BLEND_MODE)) {
        blendMode = in.u16() == 0 ? BlendMode.AVERAGE : BlendMode.CUMULATIVE;
      } else if (in.enter(SkeletonChunk.PARENT)) {
        int child = in.u16();
        parentOrder.add(child);
        assembly.setParent(child, in.u16(), in.chunk());
      } else if (in.enter(SkeletonChunk.ANIMATION)) {
        assembly.addAnimation(animation(), in.chunk());
      } else if (in.enter(SkeletonChunk.LINK)) {
        places.put(Part.ANIMATION_LINK, links.size(), in.chunk());
        links.add(new AnimationLink(in.reference(Slot.LENDER), in.f32()));
      } else {
        throw in.malformed(in.here(), "Ogre has no chunk " + ChunkReader.hex(in.peek()) + " here");
      }
      in.leave();
    }
    in.finish(diagnostics);
    if ((blendMode != null) != (version == SkeletonVersion.V1_80)) {
      quirks.add(Quirk.BLEND_MODE_CHUNK.word());
    }
    noteOrder(Quirk.BONE_ORDER, boneOrder);
    noteOrder(Quirk.PARENT_ORDER, parentOrder);
    return assembly
        .finish()
        .withBlendMode(blendMode == null ? BlendMode.AVERAGE : blendMode)
        .withLinks(links)
        .withStorage(
            SkeletonStorage.DEFAULT
                .withVersion(version)
                .withByteOrder(in.order())
                .withQuirks(quirks));
  }

  private void noteOrder(Quirk quirk, List<Integer> handles) {
    if (!handles.equals(handles.stream().sorted().toList())) {
      quirks.add(quirk.word(handles));
    }
  }

  private void bone() throws IOException {
    String name = in.string();
    int handle = in.u16();
    boneOrder.add(handle);
    assembly.addBone(
        handle,
        new Bone(
            name,
            Bone.NO_PARENT,
            in.vec3(),
            in.quat(),
            scale(SkeletonChunk.UNSCALED_BONE_LENGTH, Quirk.BONE_SCALES)),
        in.chunk());
  }

  private Vec3 scale(int unscaledLength, Quirk alwaysStored) throws IOException {
    if (in.statedLength() <= unscaledLength) {
      return Vec3.ONE;
    }
    Vec3 scale = in.vec3();
    if (scale.equals(Vec3.ONE) && !alwaysStored.isIn(quirks)) {
      quirks.add(alwaysStored.word());
    }
    return scale;
  }

  private Animation animation() throws IOException {
    String name = in.string();
    float length = in.f32();
    Optional<BaseKey> base = base(in, SkeletonChunk.BASE);
    var tracks = new ArrayList<Track>();
    while (in.enter(SkeletonChunk.TRACK)) {
      int bone = in.u16();
      assembly.checkTrack(bone, in.chunk());
      var keys = new ArrayList<Keyframe>();
      while (in.enter(SkeletonChunk.KEY)) {
        float time = in.f32();
        Quat rotation = in.quat();
        keys.add(
            new Keyframe(
                time,
                in.vec3(),
                rotation,
                scale(SkeletonChunk.UNSCALED_KEY_LENGTH, Quirk.KEY_SCALES)));
        in.leave();
      }
      tracks.add(new Track(bone, keys));
      in.leave();
    }
    return new Animation(name, length, base, tracks);
  }

  /** Reads an animation's base key, which meshes store alike under another id. */
  static Optional<BaseKey> base(ChunkReader in, int id) throws IOException {
    if (!in.enter(id)) {
      return Optional.empty();
    }
    var base = new BaseKey(in.string(), in.f32());
    in.leave();
    return Optional.of(base);
  }
}
