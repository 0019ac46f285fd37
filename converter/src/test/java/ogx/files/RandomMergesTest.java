package ogx.files;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import ogx.cli.Programs;
import ogx.diagnostic.Diagnostics;
import ogx.diff.Diff;
import ogx.files.MeshEdits.Edit;
import ogx.files.asset.Asset;
import ogx.merge.MergeOptions;
import ogx.merge.MergeOptions.Preference;
import ogx.merge.Merged;
import ogx.merge.ThreeWay;
import ogx.mesh.Mesh;
import ogx.mesh.RandomMeshes;
import ogx.resource.Resource;
import ogx.review.Rewelding;
import ogx.skeleton.RandomSkeletons;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Merges seeded pairs of edits. For a longer run, set the property {@code ogx.merges} above 1. */
class RandomMergesTest {
  private static final int EFFORT = Integer.getInteger("ogx.merges", 1);
  private static final MergeOptions OPEN = MergeOptions.defaults();
  private static final Path CORPUS = Path.of("../shared/corpus");

  @TempDir Path folder;

  private final List<String> faults = new ArrayList<>();

  /** Each merged file, and the file of both edits applied, for the engine to load. */
  private final Map<Path, Path> results = new LinkedHashMap<>();

  @AfterEach
  void thereWereNoFaults() {
    assertEquals(
        "",
        String.join("\n", faults.subList(0, Math.min(25, faults.size()))),
        faults.size() + " faults");
  }

  @Test
  void generatedMeshes() throws IOException {
    for (int seed = 0; seed < 150 * EFFORT; seed++) {
      var random = new Random(seed);
      mergeEdits("seed " + seed, RandomMeshes.mesh(random).refreshed(), random);
    }
  }

  @Test
  void generatedSkeletons() throws IOException {
    for (int seed = 0; seed < 150 * EFFORT; seed++) {
      var random = new Random(seed);
      mergeEdits("seed " + seed, RandomSkeletons.skeleton(random), random);
    }
  }

  @Test
  void aSideMayBeWeldedInAnotherWay() {
    for (int seed = 0; seed < 60 * EFFORT; seed++) {
      var random = new Random(seed);
      Mesh base = RandomMeshes.mesh(random).refreshed().withFreshEdgeLists();
      Edit ours = new MeshEdits(base, random).any();
      Edit theirs = new MeshEdits(base, random).any();
      if (ours.isIndependentOf(theirs)) {
        Mesh split = new Rewelding(MeshEdits.apply(base, 1, theirs), random).split();
        Mesh edited = MeshEdits.apply(base, 1, ours);
        Mesh both = MeshEdits.apply(base, 1, ours, theirs);
        String what = "seed " + seed + ", " + ours.name() + " and " + theirs.name();
        expectClean(what, ThreeWay.merge(base, edited, split, OPEN), both);
        expectClean(what + " swapped", ThreeWay.merge(base, split, edited, OPEN), both);
      }
    }
  }

  @Test
  void realMeshesAndSkeletons() throws Exception {
    assumeTrue(Files.isDirectory(CORPUS), "the corpus is not beside this checkout");
    var random = new Random(1);
    int count = 0;
    for (Path file : sample(random)) {
      Optional<Asset> asset = Asset.read(file, XmlOptions.defaults(), new Diagnostics());
      Mesh mesh =
          asset.flatMap(Asset::mesh).filter(each -> !each.subMeshes().isEmpty()).orElse(null);
      Skeleton skeleton =
          asset.flatMap(Asset::skeleton).filter(each -> !each.bones().isEmpty()).orElse(null);
      for (int round = 0; round < 3; round++) {
        if (mesh != null) {
          mergeEdits(file + " " + round, mesh.withSkeletonLink(null).refreshed(), random);
        } else if (skeleton != null) {
          mergeEdits(file + " " + round, skeleton.withLinks(List.of()), random);
        }
      }
      count += mesh != null || skeleton != null ? 1 : 0;
    }
    assertTrue(count > 20, count + " files");
    assertTrue(loadResults() > 20);
  }

  @Test
  void theEngineLoadsMergesOfGeneratedAssets() throws Exception {
    for (int seed = 0; seed < 40; seed++) {
      var random = new Random(seed);
      mergeEdits(
          "seed " + seed, RandomMeshes.mesh(random).withSkeletonLink(null).refreshed(), random);
      mergeEdits("seed " + seed, RandomSkeletons.skeleton(random).withLinks(List.of()), random);
    }
    assertTrue(loadResults() > 20);
  }

  private static List<Path> sample(Random random) throws IOException {
    try (Stream<Path> all =
        Stream.concat(
            Files.walk(CORPUS.resolve("ogre-binary")), Files.walk(CORPUS.resolve("ogre-next")))) {
      var files =
          new ArrayList<>(
              all.filter(
                      file ->
                          file.toString().matches(".*\\.(mesh|skeleton)")
                              && file.toFile().length() < 100_000L * EFFORT)
                  .sorted()
                  .toList());
      Collections.shuffle(files, random);
      return files.subList(0, Math.min(files.size(), 40 * EFFORT));
    }
  }

  /** Requires that a merge loads if both edits applied do, and returns how many did. */
  private int loadResults() throws Exception {
    var command = new ArrayList<Object>(List.of(Programs.engine()));
    results.forEach((merged, expected) -> command.addAll(List.of(expected, merged)));
    List<String> lines = Programs.run(folder, command.toArray()).out().lines().toList();
    assertEquals(2 * results.size(), lines.size());
    int loaded = 0;
    for (int at = 0; at < lines.size(); at += 2) {
      if (lines.get(at).contains("\"ok\": true")) {
        assertTrue(lines.get(at + 1).contains("\"ok\": true"), lines.get(at + 1));
        loaded++;
      }
    }
    return loaded;
  }

  private void mergeEdits(String name, Mesh base, Random random) throws IOException {
    var edits = new MeshEdits(base, random);
    Edit first = edits.any();
    // Edits of the same vertex are the hardest, so half of the pairs are that.
    Edit second = (random.nextBoolean() ? edits : new MeshEdits(base, random)).any();
    String what = name + ", " + first.name() + " and " + second.name();
    Mesh ours = MeshEdits.apply(base, 1, first);
    if (first.isIndependentOf(second)) {
      Mesh theirs = MeshEdits.shuffled(MeshEdits.apply(base, 1, second), random);
      Mesh both = MeshEdits.apply(base, 1, first, second);
      Merged<Mesh> merged = ThreeWay.merge(base, ours, theirs, OPEN);
      expectClean(what, merged, both);
      expectClean(
          what + " swapped",
          ThreeWay.merge(base, theirs, ours, OPEN),
          MeshEdits.apply(base, 1, second, first));
      keep(Asset.of(merged.value(), name), Asset.of(both, name), ".mesh");
      expectOtherSide(Asset.of(base, name), Asset.of(theirs, name), random.nextInt(4) == 0);
    }
    for (Edit rival : edits.all()) {
      boolean contradicts =
          rival.name().equals(first.name())
              && rival.writes().equals(first.writes())
              && !List.of("cut", "drop").contains(first.name());
      boolean undermines =
          first.name().startsWith("vertex") && List.of("cut", "fin", "drop").contains(rival.name());
      if (contradicts || undermines) {
        Mesh theirs = MeshEdits.shuffled(MeshEdits.apply(base, 2, rival), random);
        what = name + ", " + first.name() + " against " + rival.name();
        expectConflict(what, ThreeWay.merge(base, ours, theirs, OPEN), ours);
        expectConflict(
            what + " for them",
            ThreeWay.merge(base, ours, theirs, OPEN.withPreference(Preference.THEIRS)),
            theirs);
        expectConflict(what + " swapped", ThreeWay.merge(base, theirs, ours, OPEN), theirs);
      }
    }
  }

  private void mergeEdits(String name, Skeleton base, Random random) throws IOException {
    SkeletonEdits.Edit first = SkeletonEdits.any(base, random);
    SkeletonEdits.Edit second = SkeletonEdits.any(base, random);
    String what = name + ", " + first.writes() + " and " + second.writes();
    Skeleton ours = first.change().apply(base, 1);
    if (first.isIndependentOf(second)) {
      Skeleton plain = second.change().apply(base, 1);
      Skeleton theirs = SkeletonEdits.shuffled(plain, random);
      Merged<Skeleton> merged = ThreeWay.merge(base, ours, theirs, OPEN);
      expect(what, merged, true, second.change().apply(ours, 1));
      expect(
          what + " swapped",
          ThreeWay.merge(base, theirs, ours, OPEN),
          true,
          first.change().apply(plain, 1));
      keep(
          Asset.of(merged.value(), name),
          Asset.of(second.change().apply(ours, 1), name),
          ".skeleton");
      expectOtherSide(Asset.of(base, name), Asset.of(theirs, name), random.nextInt(4) == 0);
    }
    Skeleton rival = SkeletonEdits.shuffled(first.change().apply(base, 2), random);
    expect(what + " twice", ThreeWay.merge(base, ours, rival, OPEN), false, ours);
    expect(
        what + " twice, for them",
        ThreeWay.merge(base, ours, rival, OPEN.withPreference(Preference.THEIRS)),
        false,
        rival);
  }

  private void expectClean(String what, Merged<Mesh> merged, Mesh expected) {
    expect(what, merged, true, Diff.of(expected, merged.value()));
  }

  private void expectConflict(String what, Merged<Mesh> merged, Mesh winner) {
    expect(what, merged, false, Diff.of(winner, merged.value()));
  }

  private void expect(String what, Merged<Skeleton> merged, boolean clean, Skeleton expected) {
    expect(
        what,
        merged,
        clean,
        Diff.of(SkeletonEdits.sorted(expected), SkeletonEdits.sorted(merged.value())));
  }

  private void expect(String what, Merged<?> merged, boolean clean, Diff fromExpected) {
    if (merged.conflicts().isEmpty() != clean || !fromExpected.sameMeaning()) {
      faults.add(what + ": " + merged.conflicts() + " " + fromExpected.changes());
    }
  }

  private void keep(Asset merged, Asset expected, String ending) throws IOException {
    results.put(
        Files.write(folder.resolve("merged" + results.size() + ending), bytes(merged, false)),
        Files.write(folder.resolve("both" + results.size() + ending), bytes(expected, false)));
  }

  private static void expectOtherSide(Asset base, Asset changed, boolean xml) throws IOException {
    byte[] old = bytes(base, xml);
    byte[] now = bytes(changed, xml);
    assertArrayEquals(now, mergeFiles(old, old, now));
    assertArrayEquals(now, mergeFiles(old, now, old));
  }

  private static byte[] mergeFiles(byte[] base, byte[] ours, byte[] theirs) throws IOException {
    var found = new Diagnostics();
    return FileMerge.merge(file(base), file(ours), file(theirs), OPEN, XmlOptions.defaults(), found)
        .orElseThrow(() -> new AssertionError(found))
        .value();
  }

  private static Resource file(byte[] bytes) {
    return Resource.of(Path.of("version"), Path.of("version"), () -> bytes);
  }

  private static byte[] bytes(Asset asset, boolean xml) throws IOException {
    var out = new ByteArrayOutputStream();
    var found = new Diagnostics();
    asset.write(out, xml, XmlOptions.defaults(), found);
    assertFalse(found.hasErrors(), found.toString());
    return out.toByteArray();
  }
}
