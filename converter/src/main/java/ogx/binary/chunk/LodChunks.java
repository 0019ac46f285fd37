package ogx.binary.chunk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import ogx.io.SourcePlaces.Slot;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.rules.MeshRules;

/** Reads and writes levels of detail, whose layout changed with 1.41 and again with 1.100. */
final class LodChunks {
  private LodChunks() {}

  static Lod read(
      ChunkReader in,
      BinaryGeometryReader data,
      MeshVersion version,
      int subMeshCount,
      Set<String> quirks)
      throws IOException {
    boolean squared = version.isBefore(MeshVersion.V1_41);
    String strategy = squared ? Lod.DEFAULT_STRATEGY : in.string();
    int levelCount = in.u16();
    MeshRules.limitLevels(levelCount - 1, subMeshCount, in.chunk());
    if (!version.isBefore(MeshVersion.V1_100)) {
      return new Lod(strategy, readLevels(in, data, levelCount - 1, subMeshCount));
    }
    var levels = new ArrayList<Lod.Level>();
    boolean manual = in.bool();
    var storedBits = new ArrayList<Integer>();
    while (levels.size() < levelCount - 1) {
      in.expect(MeshChunk.LOD_USAGE, "a level of detail");
      float stored = in.f32();
      storedBits.add(Float.floatToRawIntBits(stored));
      levels.add(
          readOldLevel(
              in, data, squared ? (float) Math.sqrt(stored) : stored, manual, subMeshCount));
      in.leave();
    }
    if (squared
        && !storedBits.equals(
            levels.stream()
                .map(level -> Float.floatToRawIntBits(level.value() * level.value()))
                .toList())) {
      quirks.add(Quirk.LOD_SQUARES.word(storedBits));
    } else if (!squared && !strategy.equals(Downgrade.oldStrategy(strategy))) {
      quirks.add(Quirk.NEWER_THAN_HEADER.word());
    }
    return new Lod(strategy, levels);
  }

  /** Reads the levels of one pass, as they are from 1.100 on. */
  static List<Lod.Level> readLevels(
      ChunkReader in, BinaryGeometryReader data, int count, int subMeshCount) throws IOException {
    var levels = new ArrayList<Lod.Level>();
    while (levels.size() < count) {
      levels.add(readLevel(in, data, subMeshCount, levels));
      in.leave();
    }
    return levels;
  }

  private static Lod.Level readLevel(
      ChunkReader in, BinaryGeometryReader data, int subMeshCount, List<Lod.Level> earlier)
      throws IOException {
    if (in.enter(MeshChunk.LOD_MANUAL)) {
      return new Lod.Manual(in.f32(), in.reference(Slot.LEVEL));
    }
    in.expect(MeshChunk.LOD_GENERATED, "a level of detail");
    float value = in.f32();
    var faces = new ArrayList<Lod.Faces>();
    while (faces.size() < subMeshCount) {
      int count = in.i32();
      int start = in.i32();
      int owner = in.i32();
      Indices buffer;
      if (owner == MeshChunk.OWN_BUFFER) {
        boolean wide = in.bool();
        buffer = data.indices(in.i32(), wide);
      } else if (owner >= 1
          && owner <= earlier.size()
          && earlier.get(owner - 1) instanceof Lod.Generated shared) {
        buffer = shared.faces().get(faces.size()).buffer();
      } else {
        throw in.malformed(
            in.chunk(),
            "a level of detail shares the indices of level " + owner + ", which has none");
      }
      if (count < 0 || start < 0 || (long) start + count > buffer.size()) {
        throw in.malformed(in.chunk(), "a level of detail lies outside its " + buffer);
      }
      faces.add(new Lod.Faces(buffer, start, count, Math.max(0, owner)));
    }
    return new Lod.Generated(value, faces);
  }

  private static Lod.Level readOldLevel(
      ChunkReader in, BinaryGeometryReader data, float value, boolean manual, int subMeshCount)
      throws IOException {
    if (manual) {
      in.expect(MeshChunk.LOD_MANUAL, "the name of a level's mesh");
      String meshFile = in.reference(Slot.LEVEL);
      in.leave();
      return new Lod.Manual(value, meshFile);
    }
    var faces = new ArrayList<Lod.Faces>();
    while (faces.size() < subMeshCount) {
      in.expect(MeshChunk.LOD_GENERATED, "a level's faces");
      faces.add(Lod.Faces.of(data.indices(in.i32(), in.bool())));
      in.leave();
    }
    return new Lod.Generated(value, faces);
  }

  /** Writes the levels, and then those of a shadow pass, which may be none. */
  static void write(ChunkWriter out, Lod lod, List<Lod.Level> shadowLevels, MeshStorage storage)
      throws IOException {
    boolean squared = storage.version().isBefore(MeshVersion.V1_41);
    out.begin(MeshChunk.LOD);
    if (!squared) {
      out.string(lod.strategy());
    }
    out.u16(lod.levels().size() + 1);
    if (!storage.version().isBefore(MeshVersion.V1_100)) {
      for (List<Lod.Level> pass : List.of(lod.levels(), shadowLevels)) {
        for (Lod.Level level : pass) {
          writeLevel(out, level, pass);
        }
      }
    } else {
      out.bool(lod.levels().stream().anyMatch(Lod.Manual.class::isInstance));
      List<Integer> squares = Quirk.LOD_SQUARES.numbersIn(storage.quirks());
      for (int i = 0; i < lod.levels().size(); i++) {
        float value = lod.levels().get(i).value();
        float kept = i < squares.size() ? Float.intBitsToFloat(squares.get(i)) : value * value;
        float square = Float.compare((float) Math.sqrt(kept), value) == 0 ? kept : value * value;
        writeOldLevel(out, lod.levels().get(i), squared ? square : value);
      }
    }
    out.end();
  }

  private static void writeLevel(ChunkWriter out, Lod.Level level, List<Lod.Level> levels)
      throws IOException {
    if (level instanceof Lod.Manual manual) {
      out.begin(MeshChunk.LOD_MANUAL).f32(manual.value()).string(manual.meshFile()).end();
    } else if (level instanceof Lod.Generated generated) {
      out.begin(MeshChunk.LOD_GENERATED).f32(generated.value());
      for (int subMesh = 0; subMesh < generated.faces().size(); subMesh++) {
        Lod.Faces faces = generated.faces().get(subMesh);
        out.i32(faces.count()).i32(faces.start());
        if (faces.bufferLevel() > 0
            && levels.get(faces.bufferLevel() - 1) instanceof Lod.Generated owner
            && owner.faces().get(subMesh).buffer().equals(faces.buffer())) {
          out.i32(faces.bufferLevel());
        } else {
          out.i32(MeshChunk.OWN_BUFFER)
              .bool(faces.buffer().is32Bit())
              .i32(faces.buffer().size())
              .indices(faces.buffer());
        }
      }
      out.end();
    }
  }

  private static void writeOldLevel(ChunkWriter out, Lod.Level level, float value)
      throws IOException {
    out.begin(MeshChunk.LOD_USAGE).f32(value);
    if (level instanceof Lod.Manual manual) {
      out.begin(MeshChunk.LOD_MANUAL).string(manual.meshFile()).end();
    } else if (level instanceof Lod.Generated generated) {
      for (Lod.Faces faces : generated.faces()) {
        out.begin(MeshChunk.LOD_GENERATED)
            .i32(faces.count())
            .bool(faces.buffer().is32Bit())
            .indices(faces.indices())
            .end();
      }
    }
    out.end();
  }
}
