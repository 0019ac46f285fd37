package ogx.files;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diff.Diff;
import ogx.files.asset.Asset;
import ogx.merge.MergeOptions;
import ogx.merge.MergeOptions.Preference;
import ogx.merge.Merged;
import ogx.merge.ThreeWay;
import ogx.mesh.Mesh;
import ogx.mesh.RandomMeshes;
import ogx.mesh.Semantic;
import ogx.meshopt.LevelsOfDetail;
import ogx.review.Rewelding;
import ogx.transform.Merge;
import ogx.transform.Normals;
import ogx.transform.Remove;
import ogx.transform.Tangents;
import ogx.transform.Transform;
import ogx.transform.Weights;
import ogx.transform.Weld;
import ogx.xml.XmlOptions;
import org.junit.jupiter.api.Test;

/** Whatever whole-mesh changes the sides made, the merge is valid and neither side is special. */
class SweepingMergesTest {
  private static final Place PLACE = Place.of("a.mesh");
  private static final int SEEDS = 300 * Integer.getInteger("ogx.merges", 1);

  private final List<String> faults = new ArrayList<>();

  private static Map<String, UnaryOperator<Mesh>> changes(Random random) {
    var quiet = new Diagnostics();
    var changes = new TreeMap<String, UnaryOperator<Mesh>>();
    changes.put("scale", mesh -> Transform.IDENTITY.scaled(2).apply(mesh, PLACE, quiet));
    changes.put("mirror", mesh -> Transform.IDENTITY.scaled(-1, 1, 1).apply(mesh, PLACE, quiet));
    changes.put("normals", Normals::recompute);
    changes.put("pack", mesh -> Normals.pack(mesh, PLACE, quiet));
    changes.put("tangents", mesh -> Tangents.defaults().apply(mesh, PLACE, quiet).orElse(mesh));
    changes.put(
        "no UVs", mesh -> Remove.attribute(mesh, Semantic.TEXCOORD, PLACE, quiet).orElse(mesh));
    changes.put("no levels", Remove::lod);
    changes.put(
        "levels", mesh -> LevelsOfDetail.automatic().apply(mesh, PLACE, quiet).orElse(mesh));
    changes.put("no degenerates", mesh -> Remove.degenerateTriangles(mesh, PLACE, quiet));
    changes.put("no animations", mesh -> mesh.withAnimations(List.of()));
    changes.put("no poses", mesh -> mesh.withAnimations(List.of()).withPoses(List.of()));
    changes.put("one weight", mesh -> Weights.limit(mesh, 1));
    changes.put("weld", Weld::vertices);
    changes.put("split", mesh -> new Rewelding(mesh, random).split());
    changes.put("shuffle", mesh -> MeshEdits.shuffled(mesh, random));
    changes.put("by material", mesh -> Merge.subMeshesByMaterial(mesh, PLACE, quiet));
    changes.put(
        "join",
        mesh ->
            Merge.meshes(mesh, RandomMeshes.mesh(random).withSkeletonLink(null), PLACE, quiet)
                .orElse(mesh));
    changes.put("replace", mesh -> RandomMeshes.mesh(random));
    for (int i = 0; i < 8; i++) {
      changes.put(
          "edit " + i,
          mesh ->
              mesh.subMeshes().isEmpty()
                  ? mesh
                  : MeshEdits.apply(mesh, 1, new MeshEdits(mesh, random).any()));
    }
    return changes;
  }

  private static Mesh changed(Mesh base, Random random, StringBuilder story) {
    var changes = new ArrayList<>(changes(random).entrySet());
    Mesh mesh = base;
    for (int left = 1 + random.nextInt(2); left > 0; left--) {
      var change = changes.get(random.nextInt(changes.size()));
      story.append(", ").append(change.getKey());
      mesh = change.getValue().apply(mesh);
    }
    return mesh;
  }

  @Test
  void anyTwoSidesMerge() throws IOException {
    for (int seed = 0; seed < SEEDS; seed++) {
      var random = new Random(seed);
      Mesh base = RandomMeshes.mesh(random).refreshed();
      var story = new StringBuilder("seed " + seed);
      Mesh first = changed(base, random, story);
      Mesh second = changed(base, random, story.append(" against"));
      if (problems(first).isEmpty() && problems(second).isEmpty()) {
        try {
          compare(story.toString(), base, first, second);
        } catch (RuntimeException e) {
          faults.add(
              story
                  + ": "
                  + e
                  + List.of(e.getStackTrace()).stream()
                      .filter(at -> at.getClassName().startsWith("ogx"))
                      .limit(3)
                      .toList());
        }
      }
    }
    assertEquals(
        "",
        String.join("\n", faults.subList(0, Math.min(40, faults.size()))),
        faults.size() + " faults");
  }

  private void compare(String story, Mesh base, Mesh first, Mesh second) throws IOException {
    MergeOptions options = MergeOptions.defaults();
    Merged<Mesh> merged = ThreeWay.merge(base, first, second, options);
    Merged<Mesh> swapped =
        ThreeWay.merge(base, second, first, options.withPreference(Preference.THEIRS));
    String problems = problems(merged.value()) + problems(swapped.value());
    // Bounds keep our room around the vertices where both sides changed that.
    Diff diff = Diff.of(merged.value().refreshed(), swapped.value().refreshed());
    if (!problems.isEmpty()
        || merged.conflicts().isEmpty() != swapped.conflicts().isEmpty()
        || (merged.isClean() && !diff.sameMeaning())) {
      faults.add(
          story + ": " + problems + merged.conflicts() + swapped.conflicts() + diff.changes());
    }
  }

  private static String problems(Mesh mesh) throws IOException {
    var found = new Diagnostics();
    Asset.of(mesh, "a.mesh")
        .write(OutputStream.nullOutputStream(), false, XmlOptions.defaults(), found);
    return found.hasErrors() ? found.toString() : "";
  }
}
