package ogx.mesh;

import java.nio.ByteOrder;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.mesh.remap.VertexSets;
import ogx.transform.MeshVersions;
import ogx.transform.Packing;

/** Small meshes in Ogre-Next's versions, with skins, levels, packing and both byte orders. */
public final class RandomNextMeshes {
  private RandomNextMeshes() {}

  /** Returns a v1 mesh whose every vertex has one to four weights that sum to 1. */
  public static Mesh skinned(Random random) {
    return VertexSets.map(
        RandomMeshes.mesh(random).withSkeletonLink("a.skeleton"),
        set -> set.withWeights(weights(set.vertexCount(), random)));
  }

  public static Mesh mesh(Random random, MeshVersion version) {
    var said = new Diagnostics();
    Place place = Place.of("a.mesh");
    Mesh v1 = random.nextBoolean() ? skinned(random) : RandomMeshes.mesh(random);
    Mesh mesh = MeshVersions.convert(v1.withEdgeLists(List.of()), version, place, said);
    Set<Packing.Part> parts =
        Stream.of(Packing.Part.values())
            .filter(part -> random.nextBoolean())
            .collect(Collectors.toSet());
    mesh = Packing.pack(mesh, parts, place, said).orElse(mesh);
    return mesh.withStorage(
        mesh.storage()
            .withByteOrder(random.nextBoolean() ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN));
  }

  private static BoneWeights weights(int vertexCount, Random random) {
    BoneWeights.Builder weights = BoneWeights.builder();
    for (int vertex = 0; vertex < vertexCount; vertex++) {
      int[] bones = random.ints(0, 256).distinct().limit(1 + random.nextInt(4)).toArray();
      float left = 1;
      for (int i = 0; i < bones.length; i++) {
        float weight = i == bones.length - 1 ? left : left * (0.1f + 0.8f * random.nextFloat());
        weights.add(vertex, bones[i], weight);
        left -= weight;
      }
    }
    return weights.build();
  }
}
