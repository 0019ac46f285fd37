package ogx.input.gltf;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import ogx.scene.Deformation;
import ogx.scene.Reading;
import ogx.scene.Scene;
import ogx.scene.Take;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GltfCompressionTest {
  @TempDir Path folder;

  private Reading read(String name, String from, String to) throws IOException {
    String file = Files.readString(Path.of("testdata/scenes", name), ISO_8859_1);
    return Reading.of(
        new GltfReader(), folder.resolve(name), file.replace(from, to).getBytes(ISO_8859_1));
  }

  /** Returns the sorted coordinates of the first mesh, a third of the way through the take. */
  private static double[] posed(Reading reading) {
    Scene scene = reading.scene();
    int node =
        IntStream.range(0, scene.nodes().size())
            .filter(i -> !scene.nodes().get(i).instances().isEmpty())
            .findFirst()
            .orElseThrow();
    Take take = scene.takes().get(0);
    var deformed =
        Deformation.of(reading.instances().get(0), node, take.sampler().apply(take.length() / 3));
    return Arrays.stream(deformed.controlPoints()).sorted().toArray();
  }

  @Test
  void aCompressedCharacterMovesAsThePlainOneDoes() throws IOException {
    assertArrayEquals(
        posed(read("worm-plain.glb", "", "")), posed(read("worm-packed.glb", "", "")), 0.01);
  }

  @Test
  void anImpossibleDescriptionNeverReachesTheNativeDecoder() throws IOException {
    read("worm-packed.glb", "\"byteStride\":4", "\"byteStride\":5").only("malformed");
    read("worm-packed.glb", "OCTAHEDRAL", "QUATERNION").only("malformed");
  }
}
