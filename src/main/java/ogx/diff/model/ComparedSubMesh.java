package ogx.diff.model;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.IntUnaryOperator;
import ogx.diff.report.Box;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.Motion;
import ogx.diff.surface.Vertices;
import ogx.mesh.Mesh;
import ogx.mesh.SubMesh;

/**
 * A submesh, ready to be compared.
 *
 * @param names from the mesh's name table, sorted
 * @param label what a summary calls it
 * @param box around it, after any motion of the whole mesh
 */
public record ComparedSubMesh(
    SubMesh subMesh, List<String> names, String label, DrawnSurface surface, Box box) {
  ComparedSubMesh(SubMesh subMesh, List<String> names, String label, DrawnSurface surface) {
    this(subMesh, names, label, surface, surface.box());
  }

  ComparedSubMesh after(Motion motion) {
    return motion.isNone()
        ? this
        : new ComparedSubMesh(
            subMesh, names, label, surface, Box.around(motion.apply(surface.positions())));
  }

  public static List<ComparedSubMesh> of(Mesh mesh, IntUnaryOperator renumberBone) {
    List<Vertices> targets = Vertices.byTarget(mesh, renumberBone);
    var namesByIndex = new HashMap<Integer, List<String>>();
    mesh.subMeshNames()
        .forEach(
            entry ->
                namesByIndex
                    .computeIfAbsent(entry.subMesh(), unused -> new ArrayList<>())
                    .add(entry.name()));
    var parts = new ArrayList<ComparedSubMesh>();
    for (SubMesh subMesh : mesh.subMeshes()) {
      int index = parts.size();
      List<String> names = namesByIndex.getOrDefault(index, List.of()).stream().sorted().toList();
      String label =
          names.isEmpty() || names.get(0).isEmpty()
              ? "submesh "
                  + index
                  + (subMesh.material().isEmpty() ? "" : " (" + subMesh.material() + ")")
              : names.get(0);
      parts.add(
          new ComparedSubMesh(
              subMesh,
              names,
              label,
              new DrawnSurface(
                  targets.get(subMesh.geometry().isPresent() ? index + 1 : 0),
                  subMesh.operation(),
                  subMesh.indices())));
    }
    return parts;
  }

  /** Returns how unlike another it is in place and size, from 0 up. */
  double distance(ComparedSubMesh other) {
    double span = Math.max(Double.MIN_NORMAL, box.diagonal() + other.box.diagonal());
    int mine = surface.primitiveCount();
    int theirs = other.surface.primitiveCount();
    return Math.min(1e6, box.distance(other.box) / span)
        + Math.abs(mine - theirs) / (mine + theirs + 1.0);
  }
}
