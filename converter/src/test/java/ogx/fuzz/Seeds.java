package ogx.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.files.asset.Asset;
import ogx.io.Source;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.RandomMeshes;
import ogx.mesh.RandomNextMeshes;
import ogx.skeleton.RandomSkeletons;
import ogx.xml.XmlOptions;

/** The inputs that fuzzing starts from: {@code testdata}, and the models of the property tests. */
final class Seeds {
  private static final int MODELS = 30;

  private Seeds() {}

  static List<byte[]> of(FuzzTarget target) throws IOException {
    return switch (target) {
      case MESH -> meshes(false);
      case NEXT -> nextMeshes();
      case SKELETON -> skeletons(false);
      case XML ->
          Stream.of(files(".xml"), meshes(true), numberedMeshes(), skeletons(true))
              .flatMap(List::stream)
              .toList();
      case SCRIPT ->
          files(".material", ".program", ".particle", ".overlay", ".compositor", ".fontdef");
      case HLMS -> files(".material.json");
      case DOT_SCENE -> files(".scene");
      case IMAGE -> ImageFuzzing.seeds();
      case FBX -> files(".fbx");
      case ASE -> files(".ase");
      case DAE -> files(".dae");
      case STL -> files(".stl");
      case PLY -> files(".ply");
      case THREE_DS -> files(".3ds");
      case GLTF -> files("a.gltf", "a.glb");
      case OBJ ->
          List.of(
              (Files.readString(Path.of("testdata/seeds/a.obj"))
                      + FuzzTarget.LIBRARY
                      + Files.readString(Path.of("testdata/seeds/a.mtl")))
                  .getBytes(UTF_8));
    };
  }

  private static List<byte[]> files(String... endings) throws IOException {
    var seeds = new ArrayList<byte[]>();
    try (Stream<Path> files = Files.walk(Path.of("testdata"))) {
      for (Path file : files.sorted().toList()) {
        if (Stream.of(endings).anyMatch(file.toString()::endsWith)) {
          seeds.add(Files.readAllBytes(file));
        }
      }
    }
    return seeds;
  }

  private static List<byte[]> meshes(boolean xml) throws IOException {
    var seeds = new ArrayList<byte[]>();
    MeshVersion[] versions =
        EnumSet.range(MeshVersion.V1_30, MeshVersion.V1_100).toArray(MeshVersion[]::new);
    for (int i = 0; i < MODELS; i++) {
      Mesh mesh = RandomMeshes.mesh(new Random(i));
      if (!xml) {
        mesh =
            mesh.withStorage(
                mesh.storage()
                    .withVersion(versions[i % versions.length])
                    .withByteOrder(i % 4 == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN));
      }
      seeds.add(bytes(Asset.of(mesh, "seed"), xml));
    }
    return seeds;
  }

  /** Numbered XML as it is written, and as it is once its first vertex has been deleted. */
  private static List<byte[]> numberedMeshes() throws IOException {
    var seeds = new ArrayList<byte[]>();
    for (int i = 0; i < MODELS; i++) {
      var out = new ByteArrayOutputStream();
      Asset.of(RandomMeshes.mesh(new Random(i)), "seed")
          .write(out, true, XmlOptions.defaults().withNumbered(true), new Diagnostics());
      seeds.add(out.toByteArray());
      seeds.add(out.toString(UTF_8).replaceFirst("(?s)<vertex .*?</vertex>", "").getBytes(UTF_8));
    }
    return seeds;
  }

  /** Ogre-Next's binaries, and XML that keeps the stray bytes of one. */
  private static List<byte[]> nextMeshes() throws IOException {
    var seeds = new ArrayList<byte[]>();
    List<MeshVersion> versions =
        List.copyOf(EnumSet.range(MeshVersion.V2_1_LEGACY, MeshVersion.V2_1));
    for (int i = 0; i < MODELS; i++) {
      Mesh mesh = RandomNextMeshes.mesh(new Random(i), versions.get(i % versions.size()));
      byte[] binary = bytes(Asset.of(mesh, "seed"), false);
      seeds.add(binary.clone());
      binary[binary.length / 2]++;
      Optional<Asset> stray =
          Asset.read(Source.of("seed", binary), XmlOptions.defaults(), new Diagnostics());
      if (stray.isPresent()) {
        seeds.add(bytes(stray.get(), true));
      }
    }
    return seeds;
  }

  private static List<byte[]> skeletons(boolean xml) throws IOException {
    var seeds = new ArrayList<byte[]>();
    for (int i = 0; i < MODELS; i++) {
      seeds.add(bytes(Asset.of(RandomSkeletons.skeleton(new Random(i)), "seed"), xml));
    }
    return seeds;
  }

  private static byte[] bytes(Asset asset, boolean xml) throws IOException {
    var out = new ByteArrayOutputStream();
    asset.write(out, xml, XmlOptions.defaults(), new Diagnostics());
    return out.toByteArray();
  }
}
