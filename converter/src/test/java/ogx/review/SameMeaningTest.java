package ogx.review;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Severity;
import ogx.diff.Diff;
import ogx.files.AssetFiles;
import ogx.io.Names;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.RandomMeshes;
import ogx.mesh.VertexAnimation;
import ogx.skeleton.RandomSkeletons;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonVersion;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Shuffling, rewelding and a pass through a real file never count, unless the writer warned. */
class SameMeaningTest {
  private static final List<ByteOrder> ORDERS =
      List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN);
  private static final List<MeshVersion> WRITTEN =
      List.of(
          MeshVersion.V1_30,
          MeshVersion.V1_40,
          MeshVersion.V1_41,
          MeshVersion.V1_8,
          MeshVersion.V1_100);

  @TempDir Path folder;

  private static boolean warns(Diagnostics diagnostics) {
    return diagnostics.all().stream().anyMatch(found -> found.severity() != Severity.NOTE);
  }

  private static void assertSame(Diff diff, String what) {
    assertTrue(diff.sameMeaning(), what + ": " + diff);
  }

  @Test
  void meshes() throws IOException {
    var lossless = new TreeSet<MeshVersion>();
    for (int seed = 0; seed < 60; seed++) {
      var random = new Random(seed);
      Mesh mesh = RandomMeshes.mesh(random).withFreshEdgeLists();
      Mesh split = new Rewelding(mesh, random).split();
      assertFalse(Diff.of(mesh, split).changes().isEmpty());
      assertSame(Diff.of(mesh, split), "split, seed " + seed);
      assertSame(Diff.of(split, mesh), "welded, seed " + seed);
      Path xml = folder.resolve("a.mesh.xml");
      AssetFiles.write(split, xml, new Diagnostics());
      assertSame(
          Diff.of(mesh, AssetFiles.readMesh(xml, new Diagnostics()).orElseThrow()),
          "XML, seed " + seed);
      for (MeshVersion version : WRITTEN) {
        for (ByteOrder order : ORDERS) {
          Path file = folder.resolve("a.mesh");
          var losses = new Diagnostics();
          Mesh source = seed % 2 == 0 ? split : mesh;
          AssetFiles.write(
              source.withStorage(mesh.storage().withVersion(version).withByteOrder(order)),
              file,
              losses);
          if (!warns(losses)) {
            lossless.add(version);
            assertSame(
                Diff.of(mesh, AssetFiles.readMesh(file, losses).orElseThrow()),
                version + ", " + order + ", seed " + seed);
          }
        }
      }
    }
    assertEquals(WRITTEN, List.copyOf(lossless));
  }

  @Test
  void aRenamedAnimationIsOneLineInAShuffledMesh() {
    int tried = 0;
    for (int seed = 0; seed < 40; seed++) {
      var random = new Random(seed);
      Mesh mesh = RandomMeshes.mesh(random).withFreshEdgeLists();
      Mesh split = new Rewelding(mesh, random).split();
      if (split.animations().size() == 1) {
        VertexAnimation old = split.animations().get(0);
        Mesh renamed =
            split.withAnimations(
                List.of(new VertexAnimation("Wave", old.length(), old.base(), old.tracks())));
        assertEquals(
            "animation " + Names.printable(old.name()) + " renamed to Wave",
            Diff.of(mesh, renamed).changes().get(0).toString());
        tried++;
      }
    }
    assertTrue(tried > 3);
  }

  @Test
  void skeletonsDifferExactlyWhenTheirVersionLosesSomething() throws IOException {
    for (int seed = 0; seed < 30; seed++) {
      Skeleton skeleton = RandomSkeletons.skeleton(new Random(seed));
      for (SkeletonVersion version : SkeletonVersion.values()) {
        for (ByteOrder order : ORDERS) {
          for (String name : List.of("a.skeleton", "a.skeleton.xml")) {
            Path file = folder.resolve(name);
            var losses = new Diagnostics();
            AssetFiles.write(
                skeleton.withStorage(skeleton.storage().withVersion(version).withByteOrder(order)),
                file,
                losses);
            Diff diff =
                Diff.of(skeleton, AssetFiles.readSkeleton(file, new Diagnostics()).orElseThrow());
            assertEquals(
                !warns(losses), diff.sameMeaning(), name + ", seed " + seed + ": " + diff + losses);
          }
        }
      }
    }
  }
}
