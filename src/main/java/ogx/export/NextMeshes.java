package ogx.export;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.mesh.BoneWeights;
import ogx.mesh.Mesh;
import ogx.mesh.MeshVersion;
import ogx.mesh.remap.SubMeshLevels;
import ogx.mesh.remap.VertexSet;
import ogx.mesh.remap.VertexSets;
import ogx.transform.MeshVersions;

/**
 * Gives a mesh the form in which Ogre-Next draws it: v2, or v1 for the sake of its poses.
 *
 * <p>That engine's importer takes a pose's target for a submesh's index, so only poses of the
 * shared geometry reach their vertices, and only in submesh 0. It also writes all of a mesh's poses
 * into the buffer of each submesh that has one, and so past its end if there are two such.
 */
final class NextMeshes {
  private NextMeshes() {}

  static Mesh fit(Mesh mesh, Report report) {
    if (mesh.poses().isEmpty()) {
      return asV2(mesh, report);
    }
    List<VertexSet> sets = VertexSets.of(mesh);
    long posed =
        sets.stream().filter(VertexSet::isDeformed).mapToLong(set -> set.parts().size()).sum();
    if (posed > 1) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "the poses move "
              + posed
              + " submeshes, on which Ogre-Next can crash, so they are left out",
          "give all faces that blend shapes move one material, or export each object with --per-node");
      return asV2(mesh.withPoses(List.of()).withAnimations(List.of()), report);
    }
    report.note(
        ExportCode.NOT_EXPRESSIBLE,
        "a v2 mesh has no poses, so one that has them is written as v1, which Ogre-Next imports");
    var changed = new ArrayList<>(sets);
    changed.replaceAll(set -> set.isDeformed() ? sharedAndFirst(set) : set);
    VertexSet shared = changed.stream().filter(VertexSet::isDeformed).findFirst().orElseThrow();
    return VertexSets.assemble(mesh.withSharedGeometry(shared.geometry()), changed);
  }

  private static Mesh asV2(Mesh mesh, Report report) {
    return MeshVersions.convert(mesh, MeshVersion.V2_1, report.place(), report.diagnostics());
  }

  /** The importer may number shared vertices by first use, and does not renumber the poses. */
  private static VertexSet sharedAndFirst(VertexSet given) {
    VertexSet set = given.reordered(given.usedVertices());
    SubMeshLevels part = set.parts().get(0);
    // Parts are sorted by their first origin.
    var first =
        new SubMeshLevels(
            Stream.concat(Stream.of(-1), part.origins().stream()).toList(),
            part.subMesh().withGeometry(null).withWeights(BoneWeights.NONE),
            part.levels());
    return new VertexSet(
        true, set.geometry(), set.weights(), List.of(first), set.shapes(), set.motions());
  }
}
