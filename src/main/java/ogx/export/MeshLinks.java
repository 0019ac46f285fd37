package ogx.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import ogx.diagnostic.code.ExportCode;
import ogx.export.SceneConversion.Unnamed;
import ogx.export.base.Report;
import ogx.export.level.LevelFold;
import ogx.io.Floats;
import ogx.material.Target;
import ogx.mesh.Lod;
import ogx.mesh.Mesh;

/**
 * Links meshes to their levels of detail once all have file names, and tells of levels and
 * colliders.
 */
record MeshLinks(Target target, Report report) {
  /** Changes the meshes in place. They are in the order of the unnamed ones. */
  void link(List<Unnamed> unnamed, Map<String, Mesh> meshes) {
    List<String> files = List.copyOf(meshes.keySet());
    List<Mesh> plain = List.copyOf(meshes.values());
    for (int index = 0; index < files.size(); index++) {
      Unnamed own = unnamed.get(index);
      if (own.role() == SceneMeshes.Role.COLLIDER) {
        report.note(
            ExportCode.COLLIDER, "`" + files.get(index) + "` is for collisions, and is not drawn");
      } else if (!own.levels().isEmpty()) {
        var levels = new ArrayList<Lod.Manual>();
        own.levels()
            .forEach(
                level -> levels.add(new Lod.Manual(level.distance(), files.get(level.mesh()))));
        report.note(
            ExportCode.DETAIL_LEVELS,
            "`"
                + files.get(index)
                + "` gives way to "
                + levels.stream()
                    .map(level -> "`" + level.meshFile() + "` at " + Floats.format(level.value()))
                    .collect(Collectors.joining(", and ")));
        meshes.put(files.get(index), withLevels(plain.get(index), levels, meshes));
      }
    }
  }

  private Mesh withLevels(Mesh mesh, List<Lod.Manual> levels, Map<String, Mesh> meshes) {
    // Versions 1.41 and 1.8 can measure distance only to the box.
    boolean old = target == Target.OGRE_1_7 || target == Target.OGRE_1_8;
    Mesh linked =
        mesh.withLod(new Lod(old ? "distance_box" : Lod.DEFAULT_STRATEGY, List.copyOf(levels)));
    if (target == Target.JME || target == Target.OGRE_NEXT) {
      linked = LevelFold.fold(linked, file -> Objects.requireNonNull(meshes.get(file)), report);
    }
    return mesh.edgeLists().isEmpty() ? linked : linked.withFreshEdgeLists();
  }
}
