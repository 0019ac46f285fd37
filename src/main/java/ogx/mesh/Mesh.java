package ogx.mesh;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a {@code .mesh} or {@code .mesh.xml} file holds.
 *
 * <p>A {@code with} method changes one part and nothing else. After changing vertices or faces,
 * call {@link #refreshed()} so that the bounds and edge lists follow.
 *
 * <p>Names are bytes to Ogre. A byte {@code b} that is not UTF-8 is held as the character {@code
 * U+DC00 + b}, and is written back as that byte.
 */
public final class Mesh {
  private final @Nullable Geometry sharedGeometry;
  private final BoneWeights sharedWeights;
  private final List<SubMesh> subMeshes;
  private final List<SubMeshName> subMeshNames;
  private final @Nullable String skeletonLink;
  private final Bounds bounds;
  private final @Nullable Lod lod;
  private final List<EdgeList> edgeLists;
  private final List<Pose> poses;
  private final List<VertexAnimation> animations;
  private final MeshStorage storage;

  private Mesh(
      @Nullable Geometry sharedGeometry,
      BoneWeights sharedWeights,
      List<SubMesh> subMeshes,
      List<SubMeshName> subMeshNames,
      @Nullable String skeletonLink,
      Bounds bounds,
      @Nullable Lod lod,
      List<EdgeList> edgeLists,
      List<Pose> poses,
      List<VertexAnimation> animations,
      MeshStorage storage) {
    this.sharedGeometry = sharedGeometry;
    this.sharedWeights = sharedWeights;
    this.subMeshes = List.copyOf(subMeshes);
    this.subMeshNames = List.copyOf(subMeshNames);
    this.skeletonLink = skeletonLink;
    this.bounds = bounds;
    this.lod = lod;
    this.edgeLists = List.copyOf(edgeLists);
    this.poses = List.copyOf(poses);
    this.animations = List.copyOf(animations);
    this.storage = storage;
  }

  /** Returns a mesh of submeshes with their own vertices, and bounds that fit them. */
  public static Mesh of(List<SubMesh> subMeshes) {
    var bounds = new Bounds(Vec3.ZERO, Vec3.ZERO, 0);
    return new Mesh(
            null,
            BoneWeights.NONE,
            subMeshes,
            List.of(),
            null,
            bounds,
            null,
            List.of(),
            List.of(),
            List.of(),
            MeshStorage.DEFAULT)
        .refreshed();
  }

  /** Returns the vertices that submeshes without their own use. */
  public Optional<Geometry> sharedGeometry() {
    return Optional.ofNullable(sharedGeometry);
  }

  /** Returns a copy with another {@link #sharedGeometry()}, or with none for null. */
  public Mesh withSharedGeometry(@Nullable Geometry sharedGeometry) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the bone assignments of the shared vertices. */
  public BoneWeights sharedWeights() {
    return sharedWeights;
  }

  /** Returns a copy with another {@link #sharedWeights()}. */
  public Mesh withSharedWeights(BoneWeights sharedWeights) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the submeshes. */
  public List<SubMesh> subMeshes() {
    return subMeshes;
  }

  /** Returns a copy with another {@link #subMeshes()}. */
  public Mesh withSubMeshes(List<SubMesh> subMeshes) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the name table, in stored order. */
  public List<SubMeshName> subMeshNames() {
    return subMeshNames;
  }

  /** Returns a copy with another {@link #subMeshNames()}. */
  public Mesh withSubMeshNames(List<SubMeshName> subMeshNames) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the file name of the skeleton. */
  public Optional<String> skeletonLink() {
    return Optional.ofNullable(skeletonLink);
  }

  /** Returns a copy with another {@link #skeletonLink()}, or with none for null. */
  public Mesh withSkeletonLink(@Nullable String skeletonLink) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the stored bounds, which need not be {@link Bounds#around} this mesh. */
  public Bounds bounds() {
    return bounds;
  }

  /** Returns a copy with another {@link #bounds()}. */
  public Mesh withBounds(Bounds bounds) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the levels of detail. */
  public Optional<Lod> lod() {
    return Optional.ofNullable(lod);
  }

  /** Returns a copy with another {@link #lod()}, or with none for null. */
  public Mesh withLod(@Nullable Lod lod) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the edge list of each level of detail, or none at all. */
  public List<EdgeList> edgeLists() {
    return edgeLists;
  }

  /** Returns a copy with another {@link #edgeLists()}. */
  public Mesh withEdgeLists(List<EdgeList> edgeLists) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the poses. */
  public List<Pose> poses() {
    return poses;
  }

  /** Returns a copy with another {@link #poses()}. */
  public Mesh withPoses(List<Pose> poses) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the morph and pose animations. */
  public List<VertexAnimation> animations() {
    return animations;
  }

  /** Returns a copy with another {@link #animations()}. */
  public Mesh withAnimations(List<VertexAnimation> animations) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns how a binary file stores it. */
  public MeshStorage storage() {
    return storage;
  }

  /** Returns a copy with another {@link #storage()}. */
  public Mesh withStorage(MeshStorage storage) {
    return new Mesh(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  /** Returns the first name that the table gives a submesh. */
  public Optional<String> nameOf(int subMesh) {
    return subMeshNames.stream()
        .filter(entry -> entry.subMesh() == subMesh)
        .map(SubMeshName::name)
        .findFirst();
  }

  /** Returns the vertices that a submesh draws: its own, or the shared ones. */
  public Geometry geometryOf(SubMesh subMesh) {
    return subMesh.geometry().or(this::sharedGeometry).orElseGet(Geometry::of);
  }

  /** Returns the bone assignments of the vertices that a submesh draws. */
  public BoneWeights weightsOf(SubMesh subMesh) {
    return subMesh.geometry().isPresent() ? subMesh.weights() : sharedWeights;
  }

  /** Returns the triangles that a submesh draws, as {@link Operation#triangles} lists them. */
  public int[] trianglesOf(SubMesh subMesh) {
    return subMesh.operation().triangles(subMesh.indices(), geometryOf(subMesh).vertexCount());
  }

  /** Returns the vertices that a pose or track targets: 0 is shared, and n is submesh n - 1. */
  public Optional<Geometry> geometryOfTarget(int target) {
    if (target == 0) {
      return sharedGeometry();
    }
    return target > 0 && target <= subMeshes.size()
        ? subMeshes.get(target - 1).geometry()
        : Optional.empty();
  }

  /** Returns every set of vertices: the shared one, if any, and then the submeshes' own. */
  public List<Geometry> geometries() {
    var geometries = new ArrayList<Geometry>();
    sharedGeometry().ifPresent(geometries::add);
    subMeshes.forEach(subMesh -> subMesh.geometry().ifPresent(geometries::add));
    return List.copyOf(geometries);
  }

  /** Returns a copy with edge lists built as Ogre builds them. */
  public Mesh withFreshEdgeLists() {
    return withEdgeLists(EdgeListBuilder.build(this));
  }

  /** Returns a copy whose bounds, and edge lists if it has any, are computed anew. */
  public Mesh refreshed() {
    Mesh fitted = withBounds(Bounds.around(this));
    return edgeLists.isEmpty() ? fitted : fitted.withFreshEdgeLists();
  }

  private List<?> fields() {
    return Arrays.asList(
        sharedGeometry,
        sharedWeights,
        subMeshes,
        subMeshNames,
        skeletonLink,
        bounds,
        lod,
        edgeLists,
        poses,
        animations,
        storage);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mesh that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "Mesh" + fields();
  }
}
