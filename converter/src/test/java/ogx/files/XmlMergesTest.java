package ogx.files;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Diff;
import ogx.files.asset.Asset;
import ogx.io.Source;
import ogx.merge.MergeOptions;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import org.junit.jupiter.api.Test;

/** Merges an edited binary into the XML of other exporters, whose layout must stay. */
class XmlMergesTest {
  @Test
  void anEditFitsIntoRealXml() throws IOException {
    Path corpus = Path.of("../shared/corpus/ogre-xml");
    assumeTrue(Files.isDirectory(corpus), "the corpus is not beside this checkout");
    var random = new Random(1);
    var faults = new ArrayList<String>();
    int count = 0;
    try (Stream<Path> files = Files.walk(corpus)) {
      for (Path file : files.filter(XmlMergesTest::isSmallXml).sorted().toList()) {
        byte[] text = Files.readAllBytes(file);
        Optional<Asset> edited = read(text).flatMap(base -> edited(base, random));
        if (edited.isEmpty()) {
          continue;
        }
        var binary = new ByteArrayOutputStream();
        edited.get().write(binary, false, XmlOptions.defaults(), new Diagnostics());
        var found = new Diagnostics();
        byte[] merged =
            FileMerge.merge(
                    version(text),
                    version(text),
                    version(binary.toByteArray()),
                    MergeOptions.defaults(),
                    XmlOptions.defaults(),
                    found)
                .orElseThrow(() -> new AssertionError(file + ": " + found))
                .value();
        Diff diff = diff(read(binary.toByteArray()).orElseThrow(), read(merged).orElseThrow());
        if (!diff.sameMeaning() || found.toString().contains("laid out anew")) {
          faults.add(file + ": " + diff.changes() + found);
        }
        count++;
      }
    }
    assertEquals("", String.join("\n", faults));
    assertTrue(count > 20, count + " files");
  }

  private static boolean isSmallXml(Path file) {
    return file.toString().endsWith(".xml")
        && file.toFile().length() < 200_000L * Integer.getInteger("ogx.merges", 1);
  }

  private static Optional<Asset> edited(Asset base, Random random) {
    if (base instanceof Asset.OfSkeleton asset) {
      Skeleton skeleton = asset.model();
      return skeleton.bones().isEmpty()
          ? Optional.empty()
          : Optional.of(base.with(SkeletonEdits.any(skeleton, random).change().apply(skeleton, 1)));
    }
    Mesh mesh = base.mesh().orElseThrow();
    return mesh.subMeshes().isEmpty()
        ? Optional.empty()
        : Optional.of(base.with(MeshEdits.apply(mesh, 1, new MeshEdits(mesh, random).any())));
  }

  private static Diff diff(Asset before, Asset after) {
    return before instanceof Asset.OfMesh mesh
        ? Diff.of(mesh.model(), after.mesh().orElseThrow())
        : Diff.of(before.skeleton().orElseThrow(), after.skeleton().orElseThrow());
  }

  private static Optional<Asset> read(byte[] bytes) throws IOException {
    return Asset.read(Source.of("version", bytes), XmlOptions.defaults(), new Diagnostics());
  }

  private static Resource version(byte[] bytes) {
    return Resource.of(Path.of("version"), Path.of("version"), () -> bytes);
  }
}
