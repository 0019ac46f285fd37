package ogx.diff;

import java.util.List;
import ogx.diff.model.MeshComparison;
import ogx.diff.model.ScriptComparison;
import ogx.diff.model.SkeletonComparison;
import ogx.diff.report.Finding;
import ogx.material.MaterialScript;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;

/**
 * What changed between two meshes, skeletons or sets of materials.
 *
 * <pre>{@code
 * Diff diff = Diff.of(before, after);
 * if (!diff.sameMeaning()) {
 *   System.out.print(diff); // Hull: 12 of 4,310 vertices moved, at most 0.031
 * }
 * }</pre>
 */
public final class Diff {
  private final List<Change> changes;

  private Diff(List<Finding> findings) {
    changes = findings.stream().map(Change::new).toList();
  }

  /** Compares two meshes, whatever the order, welding and layout of their vertices. */
  public static Diff of(Mesh before, Mesh after) {
    return of(before, after, Tolerances.defaults());
  }

  /** Compares two meshes with other tolerances. */
  public static Diff of(Mesh before, Mesh after, Tolerances tolerances) {
    return new Diff(
        new MeshComparison(before, after, null, tolerances.noise(), (pair, match, moved) -> {})
            .run());
  }

  /** Compares two skeletons. */
  public static Diff of(Skeleton before, Skeleton after) {
    return of(before, after, Tolerances.defaults());
  }

  /** Compares two skeletons with other tolerances. */
  public static Diff of(Skeleton before, Skeleton after, Tolerances tolerances) {
    return new Diff(SkeletonComparison.compare(before, after, tolerances.noise()));
  }

  /** Compares the materials, programs and other blocks of two scripts. */
  public static Diff of(MaterialScript before, MaterialScript after) {
    return of(before, after, Tolerances.defaults());
  }

  /** Compares two scripts with another {@linkplain Tolerances#withValue tolerance for numbers}. */
  public static Diff of(MaterialScript before, MaterialScript after, Tolerances tolerances) {
    return new Diff(
        ScriptComparison.compare(before.objects(), after.objects(), tolerances.noise()));
  }

  /** Returns the changes; there are none only if the two are equal. One on storage comes last. */
  public List<Change> changes() {
    return changes;
  }

  /** Returns whether the two differ in nothing but order, storage and noise. */
  public boolean sameMeaning() {
    return changes.stream().allMatch(Change::isStorageOnly);
  }

  /** Returns one line for each change. */
  @Override
  public String toString() {
    return String.join("", changes.stream().map(change -> change + "\n").toList());
  }
}
