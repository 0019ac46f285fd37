package ogx.export.level;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.ExportCode;
import ogx.export.base.Report;
import ogx.mesh.Indices;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;
import ogx.transform.Merge;

/** Moves manual levels of detail into their mesh, for engines that know only lists of faces. */
public final class LevelFold {
  /** A triangle of no size, since a submesh with no indices at all draws its vertices in order. */
  private static final Indices NO_FACES = Indices.of(new int[3]);

  private LevelFold() {}

  /**
   * Appends the vertices of each level to the submesh of the same material. If a level has anything
   * that the finest lacks, the mesh is left with no levels, and a warning says so.
   */
  public static Mesh fold(Mesh mesh, Function<String, Mesh> files, Report report) {
    Lod lod = mesh.lod().orElseThrow();
    Mesh finest = mesh.withLod(null).withEdgeLists(List.of());
    Mesh folded = shownAt(0, finest, lod);
    var unheard = new Diagnostics();
    for (int level = 1; level <= lod.levels().size(); level++) {
      Mesh coarser = files.apply(((Lod.Manual) lod.levels().get(level - 1)).meshFile());
      Mesh added =
          shownAt(level, coarser.withSubMeshNames(List.of()).withEdgeLists(List.of()), lod);
      folded = Merge.meshes(folded, added, report.place(), unheard).orElse(folded);
    }
    folded = withoutStandIns(Merge.subMeshesByMaterial(folded, report.place(), unheard));
    if (unheard.hasErrors()
        || folded.subMeshes().stream()
            .anyMatch(part -> part.indices().size() == 0 || !part.operation().drawsTriangles())) {
      report.warning(
          ExportCode.NOT_EXPRESSIBLE,
          "`"
              + ((Lod.Manual) lod.levels().get(0)).meshFile()
              + "` stays a mesh of its own, as the target has no levels that differ in materials or attributes",
          "give all levels the same materials and UV sets");
      return finest;
    }
    return folded;
  }

  private static Mesh withoutStandIns(Mesh mesh) {
    Lod lod = mesh.lod().orElseThrow();
    var levels = new ArrayList<Lod.Level>();
    for (Lod.Level level : lod.levels()) {
      levels.add(
          new Lod.Generated(
              level.value(),
              ((Lod.Generated) level)
                  .faces().stream()
                      .map(faces -> withoutStandIns(faces.indices()))
                      .map(
                          kept ->
                              Lod.Faces.of(
                                  kept.size() == 0 ? NO_FACES.with32Bit(kept.is32Bit()) : kept))
                      .toList()));
    }
    return mesh.withSubMeshes(
            mesh.subMeshes().stream()
                .map(part -> part.withIndices(withoutStandIns(part.indices())))
                .toList())
        .withLod(new Lod(lod.strategy(), levels));
  }

  private static Indices withoutStandIns(Indices all) {
    int[] kept =
        IntStream.range(0, all.size() - all.size() % 3)
            .filter(at -> all.get(at - at % 3) != all.get(at - at % 3 + 1))
            .map(all::get)
            .toArray();
    return all.is32Bit() ? Indices.of(kept).with32Bit(true) : Indices.of(kept);
  }

  /** Returns a mesh that has its faces at one level, and none at the others. */
  private static Mesh shownAt(int shown, Mesh mesh, Lod lod) {
    var levels = new ArrayList<Lod.Level>();
    for (Lod.Level level : lod.levels()) {
      boolean own = levels.size() + 1 == shown;
      levels.add(
          new Lod.Generated(
              level.value(),
              mesh.subMeshes().stream()
                  .map(part -> Lod.Faces.of(own ? part.indices() : NO_FACES))
                  .toList()));
    }
    return mesh.withSubMeshes(
            mesh.subMeshes().stream()
                .map(part -> shown == 0 ? part : part.withIndices(NO_FACES))
                .toList())
        .withLod(new Lod(lod.strategy(), levels));
  }
}
