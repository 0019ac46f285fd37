package ogx.binary.chunk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.diagnostic.code.MeshCode;
import ogx.io.Refusal;
import ogx.io.Source;
import ogx.io.SourcePlaces;
import ogx.io.SourcePlaces.Part;
import ogx.io.SourcePlaces.Slot;
import ogx.math.Vec3;
import ogx.mesh.BoneWeights;
import ogx.mesh.Bounds;
import ogx.mesh.Geometry;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;
import ogx.mesh.rules.MeshRules;
import ogx.mesh.rules.ReferenceCheck;
import org.jspecify.annotations.Nullable;

/** Reads a binary mesh of any version from 1.10 on, and hands v2 to {@link V2MeshReader}. */
public final class BinaryMeshReader {
  private final ChunkReader in;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;
  private final long errorsBefore;
  private final MeshVersion version;
  private final BinaryGeometryReader data;
  private final Set<String> quirks = new LinkedHashSet<>();
  private final Set<Integer> chunkOrder = new LinkedHashSet<>();
  private final List<SubMesh> subMeshes = new ArrayList<>();
  private final BoneWeights.Builder sharedWeights = BoneWeights.builder();
  private Mesh mesh = Mesh.of(List.of());

  // The second pass, which only a LEGACYV1 file can have.
  private final List<SubMesh> shadowSubMeshes = new ArrayList<>();
  private Mesh shadow = Mesh.of(List.of());
  private boolean hasShadow;

  private BinaryMeshReader(Source source, SourcePlaces places, Diagnostics diagnostics)
      throws IOException {
    this.in = new ChunkReader(source, "mesh", places);
    this.places = places;
    this.diagnostics = diagnostics;
    this.errorsBefore = diagnostics.errorCount();
    this.version = version();
    this.data = new BinaryGeometryReader(in, version, quirks, diagnostics);
  }

  public static Optional<Mesh> read(Source source, SourcePlaces places, Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
        diagnostics, () -> new BinaryMeshReader(source, places, diagnostics).read());
  }

  private MeshVersion version() {
    for (MeshVersion known : MeshVersion.values()) {
      if (in.header().equals(BinaryMeshWriter.header(known))) {
        return known;
      }
    }
    String what = "this is no mesh version that ogx knows";
    String hint = "ogx reads the versions 1.10 to 1.100, and Ogre-Next's 2.1 up to R2";
    if (in.header().startsWith("[MeshSerializer_v2.")) {
      what = "this is a version of Ogre-Next's format that ogx does not know";
    } else if (in.header().equals("[MeshSerializer_v1.00]")) {
      what = "this is a version 1.00 mesh, from before Ogre 0.12";
      hint = "no Ogre since 1.0 reads it either; export it again from its source";
    }
    throw new Refusal(
        FileCode.UNSUPPORTED_VERSION, places.file().atByte(2), what + ": " + in.header(), hint);
  }

  /** Reads the number of passes, which Ogre-Next's files have at the start of the mesh. */
  static boolean hasShadowPass(ChunkReader in) throws IOException {
    Place place = in.here();
    int passes = in.u8();
    if (passes != 1 && passes != 2) {
      throw in.malformed(place, "the mesh has " + passes + " passes, but Ogre-Next knows 1 or 2");
    }
    return passes == 2;
  }

  private Mesh read() throws IOException {
    if (version.isV2()) {
      return new V2MeshReader(in, version, places, diagnostics).read();
    }
    mesh = mesh.withStorage(MeshStorage.DEFAULT.withVersion(version).withByteOrder(in.order()));
    in.expect(MeshChunk.MESH, "the mesh");
    boolean legacy = version == MeshVersion.V2_1_LEGACY;
    boolean skeletal = !legacy && in.bool();
    hasShadow = legacy && hasShadowPass(in);
    for (int id = in.peek();
        BinaryMeshWriter.USUAL_ORDER.contains(id) && in.enter(id);
        id = in.peek()) {
      boolean repeats =
          id == MeshChunk.SUB_MESH || id == MeshChunk.SHARED_WEIGHT || id == MeshChunk.EXTREMES;
      if (!chunkOrder.add(id) && !repeats) {
        throw in.malformed(in.chunk(), "chunk " + ChunkReader.hex(id) + " occurs twice");
      }
      child(id);
      in.leave();
    }
    leaveMesh();
    mesh = mesh.withSubMeshes(subMeshes).withSharedWeights(sharedWeights.build());
    mesh = new ReferenceCheck(places, diagnostics).checked(mesh);
    if (!chunkOrder.contains(MeshChunk.BOUNDS)) {
      mesh = mesh.withBounds(Bounds.around(mesh));
    }
    if (!legacy && skeletal != mesh.skeletonLink().isPresent()) {
      quirks.add(Quirk.SKELETAL_FLAG.word());
    }
    // Each of these chunks holds one item, so with its item dropped it cannot be written again.
    chunkOrder.removeIf(
        id ->
            (id == MeshChunk.SHARED_WEIGHT || id == MeshChunk.EXTREMES)
                && !BinaryMeshWriter.hasContent(mesh, id));
    if (!List.copyOf(chunkOrder).equals(BinaryMeshWriter.usualChunks(mesh))) {
      quirks.add(Quirk.CHUNK_ORDER.word(List.copyOf(chunkOrder)));
    }
    var words = new ArrayList<>(quirks);
    if (hasShadow) {
      words.addAll(shadowQuirks());
    }
    return version.isBefore(MeshVersion.V1_30)
        ? mesh
        : mesh.withStorage(mesh.storage().withShadowBuffers(hasShadow).withQuirks(words));
  }

  private List<String> shadowQuirks() throws IOException {
    Mesh checked =
        new ReferenceCheck(places, diagnostics).checked(shadow.withSubMeshes(shadowSubMeshes));
    if (diagnostics.errorCount() > errorsBefore) {
      throw Refusal.alreadyReported();
    }
    return LegacyShadows.quirks(mesh, checked);
  }

  /** Ogre has written a name table into every file since 1.30, so one that lacks it is suspect. */
  private void leaveMesh() throws IOException {
    boolean complete = chunkOrder.contains(MeshChunk.NAMES) || version.isBefore(MeshVersion.V1_30);
    long statedEnd = in.chunk().byteOffset() + in.statedLength();
    if (!complete && in.remaining() >= ChunkReader.HEADER_SIZE) {
      throw in.malformed(
          in.here(),
          "Ogre has no chunk "
              + ChunkReader.hex(in.peek())
              + " here, and would drop the rest of the mesh");
    } else if (!complete && statedEnd != in.position() && !chunkOrder.contains(MeshChunk.BOUNDS)) {
      throw in.truncated("before the mesh's bounds");
    }
    if (complete && version.isBefore(MeshVersion.V1_100)) {
      // Releases up to 1.9 overstate this length even when all others are true.
      in.leaveCounted();
    } else {
      in.leave();
    }
    in.finish(diagnostics);
  }

  private void child(int id) throws IOException {
    switch (id) {
      case MeshChunk.GEOMETRY -> {
        places.put(Part.GEOMETRY, 0, in.chunk());
        mesh = mesh.withSharedGeometry(data.geometry());
        shadow = shadow.withSharedGeometry(shadowGeometry());
      }
      case MeshChunk.SUB_MESH -> subMeshes.add(subMesh());
      case MeshChunk.SKELETON_LINK -> {
        places.put(Part.SKELETON_LINK, 0, in.chunk());
        mesh = mesh.withSkeletonLink(in.reference(Slot.SKELETON));
      }
      case MeshChunk.SHARED_WEIGHT -> weight(sharedWeights, 0);
      case MeshChunk.LOD -> {
        places.put(Part.LOD, 0, in.chunk());
        lod();
      }
      case MeshChunk.BOUNDS -> {
        places.put(Part.BOUNDS, 0, in.chunk());
        mesh = mesh.withBounds(new Bounds(in.vec3(), in.vec3(), in.f32()));
      }
      case MeshChunk.NAMES -> mesh = mesh.withSubMeshNames(names(in));
      case MeshChunk.EDGE_LISTS -> mesh = mesh.withEdgeLists(EdgeListChunks.read(in, version));
      case MeshChunk.POSES -> mesh = mesh.withPoses(deformations().poses());
      case MeshChunk.ANIMATIONS -> mesh = mesh.withAnimations(deformations().animations());
      default -> extremes();
    }
  }

  /** Moves on from a geometry's chunk to that of its shadow pass, if there is one, and reads it. */
  private @Nullable Geometry shadowGeometry() throws IOException {
    if (!hasShadow) {
      return null;
    }
    in.leave();
    in.expect(MeshChunk.GEOMETRY, "the vertices of the shadow pass");
    return data.geometry();
  }

  private void lod() throws IOException {
    Lod lod = LodChunks.read(in, data, version, subMeshes.size(), quirks);
    mesh = mesh.withLod(lod);
    if (hasShadow) {
      shadow =
          shadow.withLod(
              new Lod(
                  lod.strategy(),
                  LodChunks.readLevels(in, data, lod.levels().size(), subMeshes.size())));
    }
  }

  private BinaryDeformationReader deformations() {
    return new BinaryDeformationReader(
        in, data, mesh.withSubMeshes(subMeshes), places, diagnostics);
  }

  private SubMesh subMesh() throws IOException {
    int target = subMeshes.size() + 1;
    MeshRules.limitParts(target, "submeshes", in.chunk());
    places.put(Part.SUB_MESH, subMeshes.size(), in.chunk());
    String material = in.reference(Slot.MATERIAL);
    boolean shared = in.bool();
    Indices indices = data.indices(in.count(2, "indices"), in.bool());
    SubMesh subMesh = SubMesh.of(material, indices);
    SubMesh forShadows =
        hasShadow ? SubMesh.of("", data.indices(in.count(2, "indices"), in.bool())) : subMesh;
    if (!shared) {
      in.expect(MeshChunk.GEOMETRY, "the submesh's vertices");
      places.put(Part.GEOMETRY, target, in.chunk());
      subMesh = subMesh.withGeometry(data.geometry());
      forShadows = forShadows.withGeometry(shadowGeometry());
      in.leave();
    }
    shadowSubMeshes.add(forShadows);
    var aliases = new ArrayList<TextureAlias>();
    BoneWeights.Builder weights = BoneWeights.builder();
    boolean hasOperation = false;
    for (; ; in.leave()) {
      if (in.enter(MeshChunk.WEIGHT)) {
        weight(weights, target);
      } else if (in.enter(MeshChunk.TEXTURE_ALIAS)) {
        aliases.add(new TextureAlias(in.string(), in.reference(Slot.ALIASED_TEXTURE)));
      } else if (in.enter(MeshChunk.OPERATION)) {
        subMesh = subMesh.withOperation(data.operation());
        hasOperation = true;
      } else {
        break;
      }
    }
    if (!hasOperation) {
      quirks.add(Quirk.NO_OPERATIONS.word());
    }
    return subMesh.withTextureAliases(aliases).withWeights(weights.build());
  }

  private void weight(BoneWeights.Builder weights, int target) throws IOException {
    if (weights.size() == 0) {
      places.put(Part.WEIGHTS, target, in.chunk());
    }
    weights.add(in.i32(), in.u16(), in.f32());
  }

  static List<SubMeshName> names(ChunkReader in) throws IOException {
    var names = new ArrayList<SubMeshName>();
    while (in.enter(MeshChunk.NAME)) {
      names.add(new SubMeshName(in.u16(), in.string()));
      in.leave();
    }
    return names;
  }

  private void extremes() throws IOException {
    int index = in.u16();
    int count =
        in.fit(
            Math.max(0, in.statedLength() - ChunkReader.HEADER_SIZE - 2) / 12,
            12,
            "extremes",
            in.chunk());
    var points = new ArrayList<Vec3>();
    while (points.size() < count) {
      points.add(in.vec3());
    }
    if (MeshRules.inRange(
        index, subMeshes.size(), "a list of extremes", "submesh", in.chunk(), diagnostics)) {
      if (!subMeshes.get(index).extremes().isEmpty()) {
        diagnostics.warning(
            MeshCode.IGNORED_DATA,
            in.chunk(),
            "the earlier extremes of submesh " + index + " are dropped");
      }
      subMeshes.set(index, subMeshes.get(index).withExtremes(points));
    }
  }
}
