package ogx.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Animation;
import ogx.skeleton.Skeleton;
import ogx.transform.Weights;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Takes every real skinned mesh to GLB and back onto its skeleton, and has the engine pose both.
 */
class SkinnedCorpusTest {
  private static final Path CORPUS = Path.of("../shared/corpus");

  @TempDir Path folder;

  @Test
  void everyMeshPosesAsBefore() throws IOException, InterruptedException {
    assumeTrue(Files.isDirectory(CORPUS), "the real files are not beside this checkout");
    Resources files =
        Resources.open(
            List.of(CORPUS.resolve("ogre-binary"), CORPUS.resolve("ogre-xml")), new Diagnostics());
    var project = Project.of(files);
    var failures = new ArrayList<String>();
    int tried = 0;
    for (Resource file : files.named()) {
      Optional<Mesh> mesh =
          file.name().matches("(?i).*\\.mesh(\\.xml)?")
              ? project.mesh(file, new Diagnostics())
              : Optional.empty();
      Optional<Skeleton> skeleton = mesh.flatMap(skinned -> project.skeletonOf(skinned, file));
      if (skeleton.isPresent() && fits(mesh.get(), skeleton.get())) {
        String fault =
            fault(mesh.get(), skeleton.get(), Files.createDirectory(folder.resolve("m" + tried++)));
        if (!fault.isEmpty()) {
          failures.add(file + ": " + fault);
        }
      }
    }
    assertEquals(List.of(), failures);
    assertTrue(tried > 50, tried + " meshes");
  }

  /** The engine cannot pose a mesh whose weights name bones that its skeleton lacks. */
  private static boolean fits(Mesh mesh, Skeleton skeleton) {
    return VertexSets.of(mesh).stream()
        .map(VertexSet::weights)
        .allMatch(
            weights ->
                IntStream.range(0, weights.size())
                    .allMatch(row -> weights.bone(row) < skeleton.bones().size()));
  }

  private static String fault(Mesh mesh, Skeleton skeleton, Path work)
      throws IOException, InterruptedException {
    Path before = work.resolve("before.mesh");
    Path whole = work.resolve("whole.mesh");
    AssetFiles.write(mesh.withSkeletonLink("own.skeleton"), whole, new Diagnostics());
    Path bones = work.resolve("own.skeleton");
    // An entity keeps four weights a vertex, where the engine's loader alone would blend them all.
    AssetFiles.write(
        Weights.limit(mesh, 4).withSkeletonLink("own.skeleton"), before, new Diagnostics());
    AssetFiles.write(skeleton.withLinks(List.of()), bones, new Diagnostics());
    Cli.Result result = Cli.run("convert", whole, work.resolve("after.glb"));
    if (result.status() == 0) {
      result = Cli.run("export", work.resolve("after.glb"), "--skeleton", bones, "--out-dir", work);
    }
    if (result.status() != 0 || result.err().contains("bind-pose-differs")) {
      return result.err();
    }
    List<Animation> animations = skeleton.animations();
    String name = animations.isEmpty() ? "" : animations.get(animations.size() / 2).name();
    double time = animations.isEmpty() ? 0 : 0.4 * animations.get(animations.size() / 2).length();
    double error =
        Posed.byEngine(before, name, time)
            .error(Posed.byEngine(work.resolve("after.mesh"), name, time));
    return error <= 0.002 ? "" : "`" + name + "` is off by " + error + " of its size";
  }
}
