package ogx.binary.chunk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ogx.diagnostic.Diagnostics;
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
import ogx.mesh.Indices;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.mesh.Operation;
import ogx.mesh.SubMesh;
import ogx.mesh.SubMeshName;
import ogx.mesh.TextureAlias;
import ogx.mesh.rules.MeshRules;
import ogx.mesh.rules.ReferenceCheck;

/** Reads a binary mesh of any version from 1.10 to 1.100. */
public final class BinaryMeshReader {
  private final ChunkReader in;
  private final SourcePlaces places;
  private final Diagnostics diagnostics;
  private final MeshVersion version;
  private final BinaryGeometryReader data;
  private final Set<String> quirks = new LinkedHashSet<>();
  private final Set<Integer> chunkOrder = new LinkedHashSet<>();
  private final List<SubMesh> subMeshes = new ArrayList<>();
  private final BoneWeights.Builder sharedWeights = BoneWeights.builder();
  private Mesh mesh = Mesh.of(List.of());

  private BinaryMeshReader(Source source, SourcePlaces places, Diagnostics diagnostics)
      throws IOException {
    this.in = new ChunkReader(source, "mesh", places);
    this.places = places;
    this.diagnostics = diagnostics;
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
    String hint = "ogx reads the versions 1.10 to 1.100";
    if (in.header().startsWith("[MeshSerializer_v2.")) {
      what = "this is an Ogre-Next (v2) mesh";
      hint = "OgreMeshTool -v1 -V 1.10 turns it into a mesh that ogx reads";
    } else if (in.header().equals("[MeshSerializer_v1.00]")) {
      what = "this is a version 1.00 mesh, from before Ogre 0.12";
      hint = "no Ogre since 1.0 reads it either; export it again from its source";
    }
    throw new Refusal(
        FileCode.UNSUPPORTED_VERSION, places.file().atByte(2), what + ": " + in.header(), hint);
  }

  private Mesh read() throws IOException {
    mesh = mesh.withStorage(MeshStorage.DEFAULT.withVersion(version).withByteOrder(in.order()));
    in.expect(MeshChunk.MESH, "the mesh");
    boolean skeletal = in.bool();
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
    if (skeletal != mesh.skeletonLink().isPresent()) {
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
    return version.isBefore(MeshVersion.V1_30)
        ? mesh
        : mesh.withStorage(mesh.storage().withQuirks(List.copyOf(quirks)));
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
    if (complete && version != MeshVersion.V1_100) {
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
      }
      case MeshChunk.SUB_MESH -> subMeshes.add(subMesh());
      case MeshChunk.SKELETON_LINK -> {
        places.put(Part.SKELETON_LINK, 0, in.chunk());
        mesh = mesh.withSkeletonLink(in.reference(Slot.SKELETON));
      }
      case MeshChunk.SHARED_WEIGHT -> weight(sharedWeights, 0);
      case MeshChunk.LOD -> {
        places.put(Part.LOD, 0, in.chunk());
        mesh = mesh.withLod(LodChunks.read(in, data, version, subMeshes.size(), quirks));
      }
      case MeshChunk.BOUNDS -> {
        places.put(Part.BOUNDS, 0, in.chunk());
        mesh = mesh.withBounds(new Bounds(in.vec3(), in.vec3(), in.f32()));
      }
      case MeshChunk.NAMES -> mesh = mesh.withSubMeshNames(names());
      case MeshChunk.EDGE_LISTS -> mesh = mesh.withEdgeLists(EdgeListChunks.read(in, version));
      case MeshChunk.POSES -> mesh = mesh.withPoses(deformations().poses());
      case MeshChunk.ANIMATIONS -> mesh = mesh.withAnimations(deformations().animations());
      default -> extremes();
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
    if (!shared) {
      in.expect(MeshChunk.GEOMETRY, "the submesh's vertices");
      places.put(Part.GEOMETRY, target, in.chunk());
      subMesh = subMesh.withGeometry(data.geometry());
      in.leave();
    }
    var aliases = new ArrayList<TextureAlias>();
    BoneWeights.Builder weights = BoneWeights.builder();
    boolean hasOperation = false;
    for (; ; in.leave()) {
      if (in.enter(MeshChunk.WEIGHT)) {
        weight(weights, target);
      } else if (in.enter(MeshChunk.TEXTURE_ALIAS)) {
        aliases.add(new TextureAlias(in.string(), in.reference(Slot.ALIASED_TEXTURE)));
      } else if (in.enter(MeshChunk.OPERATION)) {
        subMesh = subMesh.withOperation(operation(in.u16()));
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

  private Operation operation(int id) {
    try {
      return new Operation(id);
    } catch (IllegalArgumentException e) {
      throw in.malformed(in.chunk(), "Ogre has no operation " + id);
    }
  }

  private void weight(BoneWeights.Builder weights, int target) throws IOException {
    if (weights.size() == 0) {
      places.put(Part.WEIGHTS, target, in.chunk());
    }
    weights.add(in.i32(), in.u16(), in.f32());
  }

  private List<SubMeshName> names() throws IOException {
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
