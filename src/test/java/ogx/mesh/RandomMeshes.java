package ogx.mesh;

import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import ogx.math.Vec3;
import ogx.mesh.VertexAnimation.MorphKey;
import ogx.mesh.VertexAnimation.PoseKey;
import ogx.mesh.VertexAnimation.PoseRef;
import ogx.skeleton.RandomSkeletons;

/** Small valid meshes that between them have every feature of the format. Values are finite. */
public final class RandomMeshes {
  private final Random random;

  private RandomMeshes(Random random) {
    this.random = random;
  }

  /** Returns a mesh of the newest version. */
  public static Mesh mesh(Random random) {
    return new RandomMeshes(random).mesh();
  }

  private Mesh mesh() {
    Geometry shared = random.nextBoolean() ? geometry() : null;
    Mesh mesh = Mesh.of(several(1, 3, i -> subMesh(shared))).withSharedGeometry(shared);
    if (shared != null) {
      mesh = mesh.withSharedWeights(weights(shared));
    }
    int count = mesh.subMeshes().size();
    List<SubMeshName> names =
        several(0, count, i -> new SubMeshName(count - 1 - i, RandomSkeletons.name(random) + i));
    mesh =
        mesh.withSubMeshNames(names)
            .withSkeletonLink(
                random.nextBoolean() ? RandomSkeletons.name(random) + ".skeleton" : null);
    mesh = deformed(mesh.withLod(oneIn(2) ? lod(mesh) : null)).refreshed();
    if (oneIn(2)) {
      mesh = mesh.withFreshEdgeLists();
    }
    if (oneIn(4)) {
      // As if from another builder: what is stored cannot be rebuilt.
      mesh =
          mesh.withEdgeLists(
              mesh.edgeLists().stream()
                  .map(
                      list ->
                          new EdgeList(
                              list.level(),
                              list.manual(),
                              !list.manual() && !list.closed(),
                              list.triangles(),
                              list.groups()))
                  .toList());
    }
    if (oneIn(3)) {
      mesh =
          mesh.withBounds(
              new Bounds(
                  new Vec3(-200, -200, -200), new Vec3(200, 200, 200 + random.nextFloat()), 400));
    }
    return mesh.withStorage(
        MeshStorage.DEFAULT.withByteOrder(
            oneIn(4) ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN));
  }

  private SubMesh subMesh(Geometry shared) {
    Geometry own = shared == null || random.nextBoolean() ? geometry() : null;
    Operation operation =
        oneIn(3)
            ? pick(oneIn(3) ? Operation.all() : Operation.all().subList(0, 6))
            : Operation.TRIANGLE_LIST;
    int count = oneIn(12) ? 0 : 6 * (1 + random.nextInt(5)) + (oneIn(12) ? 1 : 0);
    return SubMesh.of(
            RandomSkeletons.name(random),
            indices(count, own == null ? shared : own).with32Bit(oneIn(4)))
        .withGeometry(own)
        .withOperation(operation)
        .withWeights(own == null ? BoneWeights.NONE : weights(own))
        .withTextureAliases(
            oneIn(4)
                ? several(1, 2, i -> new TextureAlias("alias" + i, RandomSkeletons.name(random)))
                : List.of())
        .withExtremes(oneIn(4) ? several(1, 3, i -> RandomSkeletons.vector(random)) : List.of());
  }

  private Geometry geometry() {
    int count = 3 + random.nextInt(12);
    var columns = new ArrayList<Attribute>();
    columns.add(
        column(
            Semantic.POSITION,
            0,
            oneIn(8) ? pick(List.of(ElementType.HALF3, ElementType.FLOAT4)) : ElementType.FLOAT3,
            count));
    maybe(
        columns,
        2,
        Semantic.NORMAL,
        count,
        ElementType.FLOAT3,
        ElementType.FLOAT3,
        ElementType.FLOAT3,
        ElementType.INT_10_10_10_2_NORM,
        ElementType.SHORT4_NORM);
    maybe(
        columns,
        3,
        Semantic.TANGENT,
        count,
        ElementType.FLOAT3,
        ElementType.FLOAT4,
        ElementType.INT_10_10_10_2_NORM);
    maybe(columns, 5, Semantic.BINORMAL, count, ElementType.FLOAT3);
    maybe(
        columns,
        3,
        Semantic.DIFFUSE,
        count,
        ElementType.UBYTE4_NORM,
        ElementType.COLOUR,
        ElementType.COLOUR_ARGB,
        ElementType.COLOUR_ABGR,
        ElementType.FLOAT3);
    maybe(columns, 6, Semantic.SPECULAR, count, ElementType.UBYTE4_NORM, ElementType.COLOUR_ARGB);
    maybe(columns, 8, Semantic.BLEND_WEIGHTS, count, ElementType.FLOAT2);
    maybe(columns, 8, Semantic.BLEND_INDICES, count, ElementType.UBYTE4);
    int set = 0;
    for (int left = oneIn(8) ? 8 : random.nextInt(3); left > 0; left--) {
      set += oneIn(10) ? 1 : 0;
      columns.add(
          column(
              Semantic.TEXCOORD,
              set++,
              oneIn(2) ? ElementType.FLOAT2 : pick(List.of(ElementType.values())),
              count));
    }
    if (oneIn(3)) {
      Collections.shuffle(columns, random);
    }
    int split = oneIn(2) ? columns.size() : random.nextInt(columns.size());
    return Geometry.ofBuffers(
        List.of(columns.subList(0, split), columns.subList(split, columns.size())));
  }

  private void maybe(
      List<Attribute> columns, int odds, Semantic semantic, int count, ElementType... types) {
    if (oneIn(odds)) {
      columns.add(column(semantic, 0, pick(List.of(types)), count));
    }
  }

  private Attribute column(Semantic semantic, int set, ElementType type, int count) {
    Attribute.Builder builder = Attribute.builder(semantic, set, type, count);
    double range =
        type.isNormalised() || semantic == Semantic.NORMAL
            ? 1
            : semantic == Semantic.POSITION || type.isFloat() ? 100 : 60_000;
    for (int i = 0; i < count * type.components(); i++) {
      builder.set(
          i / type.components(), i % type.components(), (2 * random.nextDouble() - 1) * range);
    }
    return builder.build(count);
  }

  private Indices indices(int count, Geometry geometry) {
    return Indices.of(random.ints(count, 0, geometry.vertexCount()).toArray());
  }

  private BoneWeights weights(Geometry geometry) {
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int vertex = oneIn(2) ? 0 : geometry.vertexCount();
        vertex < geometry.vertexCount();
        vertex++) {
      float share = random.nextFloat();
      weights.add(vertex, random.nextInt(2), share);
      weights.add(vertex, 2 + random.nextInt(2), 1 - share);
    }
    return weights.build();
  }

  private Lod lod(Mesh mesh) {
    var levels = new ArrayList<Lod.Level>();
    if (oneIn(2)) {
      // Two overlapping windows on one buffer, as OgreMeshUpgrader makes them.
      List<Indices> buffers =
          mesh.subMeshes().stream().map(subMesh -> indices(18, mesh.geometryOf(subMesh))).toList();
      levels.add(
          new Lod.Generated(
              10, buffers.stream().map(buffer -> new Lod.Faces(buffer, 0, 12, 0)).toList()));
      levels.add(
          new Lod.Generated(
              20, buffers.stream().map(buffer -> new Lod.Faces(buffer, 6, 12, 1)).toList()));
    }
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      float value = 10 * (levels.size() + 1) + random.nextFloat();
      levels.add(
          oneIn(3)
              ? new Lod.Manual(value, RandomSkeletons.name(random) + ".mesh")
              : new Lod.Generated(
                  value,
                  mesh.subMeshes().stream()
                      .map(
                          subMesh ->
                              Lod.Faces.of(
                                  indices(6, mesh.geometryOf(subMesh)).with32Bit(oneIn(4))))
                      .toList()));
    }
    return new Lod(pick(List.of(Lod.DEFAULT_STRATEGY, "distance_box", "pixel_count")), levels);
  }

  private Mesh deformed(Mesh mesh) {
    int target =
        pick(
            IntStream.rangeClosed(0, mesh.subMeshes().size())
                .filter(t -> mesh.geometryOfTarget(t).isPresent())
                .boxed()
                .toList());
    int count = mesh.geometryOfTarget(target).orElseThrow().vertexCount();
    boolean normals = random.nextBoolean();
    IntFunction<Attribute> offsets = rows -> column(Semantic.POSITION, 0, ElementType.FLOAT3, rows);
    IntFunction<Optional<Attribute>> posedNormals =
        rows ->
            normals
                ? Optional.of(column(Semantic.NORMAL, 0, ElementType.FLOAT3, rows))
                : Optional.empty();
    if (oneIn(2)) {
      return mesh;
    }
    List<Pose> poses =
        oneIn(2)
            ? List.of()
            : several(
                1,
                3,
                i -> {
                  int[] vertices = IntStream.range(0, count).filter(vertex -> oneIn(2)).toArray();
                  return new Pose(
                      RandomSkeletons.name(random) + i,
                      target,
                      Indices.of(vertices),
                      offsets.apply(vertices.length),
                      posedNormals.apply(vertices.length));
                });
    return mesh.withPoses(poses)
        .withAnimations(
            several(
                1,
                2,
                i -> {
                  VertexAnimation.Track track =
                      poses.isEmpty()
                          ? new VertexAnimation.MorphTrack(
                              target,
                              several(
                                  1,
                                  3,
                                  key ->
                                      new MorphKey(
                                          key, offsets.apply(count), posedNormals.apply(count))))
                          : new VertexAnimation.PoseTrack(
                              target,
                              several(
                                  1,
                                  3,
                                  key ->
                                      new PoseKey(
                                          key,
                                          several(
                                              0,
                                              poses.size(),
                                              pose -> new PoseRef(pose, random.nextFloat())))));
                  return new VertexAnimation(
                      RandomSkeletons.name(random) + i,
                      2 + random.nextFloat(),
                      RandomSkeletons.base(random),
                      List.of(track));
                }));
  }

  private <T> List<T> several(int least, int most, IntFunction<T> make) {
    return RandomSkeletons.several(random, least, most, make);
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private boolean oneIn(int odds) {
    return random.nextInt(odds) == 0;
  }
}
