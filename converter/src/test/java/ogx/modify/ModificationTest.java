package ogx.modify;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.files.AssetFiles;
import ogx.mesh.Mesh;
import ogx.project.Project;
import ogx.resource.ChangeSet;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Bone;
import ogx.skeleton.Skeleton;
import ogx.transform.Transform;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModificationTest {
  private static final Path TUBES = Path.of("testdata/cases/projects/unreadable-sharer");

  @TempDir Path folder;
  final Diagnostics diagnostics = new Diagnostics();
  final Modifier doubling = Modifiers.transform(Transform.IDENTITY.scaled(2));

  @Test
  void modifiersComposeOverAMeshAndItsSkeleton() throws IOException {
    Mesh mesh = AssetFiles.readMesh(TUBES.resolve("a.mesh"), diagnostics).orElseThrow();
    Skeleton skeleton =
        AssetFiles.readSkeleton(TUBES.resolve("tubes.skeleton"), diagnostics).orElseThrow();
    Model model = Model.of(mesh, List.of(skeleton));
    Modifier chain =
        doubling.andThen(Modifiers.renameBones(Map.of("bone1", "knee"))).andThen(doubling);

    Model changed = chain.apply(model, Place.of("a"), diagnostics).orElseThrow();

    Bone knee = changed.skeletons().get(0).bones().get(1);
    assertEquals(List.of("knee", 4f), List.of(knee.name(), knee.position().y()));
    assertEquals(4 * mesh.bounds().max().y(), changed.mesh().orElseThrow().bounds().max().y());
    assertEquals(Optional.empty(), chain.apply(changed, Place.of("a"), diagnostics));
    assertTrue(diagnostics.toString().contains("there is no bone `bone1`"));
  }

  @Test
  void aSharedSkeletonIsChangedOnceAndAnInputThatChangesMeanwhileStopsTheCommit()
      throws IOException {
    Path skeleton = Files.copy(TUBES.resolve("tubes.skeleton"), folder.resolve("tubes.skeleton"));
    var meshes = new ArrayList<Resource>();
    for (int i = 0; i < 5; i++) {
      meshes.add(Resource.of(Files.copy(TUBES.resolve("a.mesh"), folder.resolve(i + ".mesh"))));
    }
    var calls = new AtomicInteger();
    Modifier counting =
        Modifier.ofSkeletons(
            (each, place, findings) -> {
              calls.incrementAndGet();
              return Optional.of(each);
            });
    Project project = Project.of(Resources.open(List.of(folder), diagnostics));

    ChangeSet changes =
        Modification.of(project, doubling.andThen(counting))
            .planInPlace(meshes, diagnostics)
            .changes();

    assertEquals(List.of(6, 1), List.of(changes.steps().size(), calls.get()));
    Files.writeString(skeleton, "saved by another program");
    assertFalse(changes.commit(diagnostics));
    assertEquals("input-changed", diagnostics.all().get(0).code());
    assertEquals(-1, Files.mismatch(TUBES.resolve("a.mesh"), folder.resolve("0.mesh")));
  }
}
