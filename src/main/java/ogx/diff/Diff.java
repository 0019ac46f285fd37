package ogx.diff;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import ogx.diagnostic.Diagnostics;
import ogx.diff.model.MeshComparison;
import ogx.diff.model.SkeletonComparison;
import ogx.diff.report.Finding;
import ogx.diff.script.SceneComparison;
import ogx.diff.script.ScriptComparison;
import ogx.io.Refusal;
import ogx.material.MaterialScript;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;

/**
 * What changed between two meshes, skeletons, scripts or scenes. For files, folders and commits,
 * see {@code ogx.review.Review} in the converter.
 *
 * <pre>{@code
 * Diff diff = Diff.of(before, after);
 * if (!diff.sameMeaning()) {
 *   System.out.print(diff); // Hull: 12 of 4,310 vertices moved, at most 0.031
 * }
 * }</pre>
 */
public final class Diff {
  private final List<Change> causes;
  private final List<Change> changes;

  private Diff(List<Change> all) {
    causes = all.stream().filter(change -> !change.isEffect()).toList();
    changes = causes.stream().flatMap(Change::unfolded).toList();
  }

  private static Diff found(List<Finding> findings) {
    return new Diff(
        findings.stream().map(finding -> new Change(finding, Change.Role.REPEATS)).toList());
  }

  /** The same change to many submeshes is one change in both lists, as callers rely on. */
  private static Diff found(MeshComparison comparison) {
    return new Diff(comparison.run().stream().map(Change::new).toList());
  }

  /** Returns a diff of changes that were found already, such as those of many files. */
  public static Diff ofChanges(List<Change> changes) {
    return new Diff(changes);
  }

  /** Compares two meshes, whatever the order, welding and layout of their vertices. */
  public static Diff of(Mesh before, Mesh after) {
    return of(before, after, Tolerances.defaults());
  }

  /** Compares two meshes with other tolerances. */
  public static Diff of(Mesh before, Mesh after, Tolerances tolerances) {
    return found(
        new MeshComparison(before, after, null, tolerances.noise(), (pair, match, moved) -> {}));
  }

  /** Compares two meshes with their skeletons, so that weights go by bone and not by its number. */
  public static Diff of(
      Mesh before, Skeleton oldSkeleton, Mesh after, Skeleton newSkeleton, Tolerances tolerances) {
    var rigs = SkeletonComparison.Rigs.of(oldSkeleton, newSkeleton, tolerances.noise());
    return found(
        new MeshComparison(before, after, rigs, tolerances.noise(), (pair, match, moved) -> {}));
  }

  /** Compares two skeletons. */
  public static Diff of(Skeleton before, Skeleton after) {
    return of(before, after, Tolerances.defaults());
  }

  /** Compares two skeletons with other tolerances. */
  public static Diff of(Skeleton before, Skeleton after, Tolerances tolerances) {
    return found(SkeletonComparison.compare(before, after, tolerances.noise()));
  }

  /**
   * Compares all that two scripts say, abstract blocks, variables and refused lines too. Each
   * {@linkplain #causes cause} is an edit of the text, and its {@linkplain Change#effects effects}
   * are on what inherits it.
   */
  public static Diff of(MaterialScript before, MaterialScript after) {
    return of(before, after, Tolerances.defaults());
  }

  /** Compares two scripts with another {@linkplain Tolerances#withValue tolerance for numbers}. */
  public static Diff of(MaterialScript before, MaterialScript after, Tolerances tolerances) {
    return ofScripts(Map.of("", before), Map.of("", after), tolerances);
  }

  /**
   * Compares sets of scripts by their paths. It follows materials and effects from file to file.
   */
  public static Diff ofScripts(
      Map<String, MaterialScript> before,
      Map<String, MaterialScript> after,
      Tolerances tolerances) {
    return found(ScriptComparison.compare(before, after, tolerances.noise()));
  }

  /** Compares two dotScene files. The result is empty if an error was reported. */
  public static Optional<Diff> ofScenes(
      Resource before,
      Resource after,
      Charset charset,
      Tolerances tolerances,
      Diagnostics diagnostics)
      throws IOException {
    return Refusal.attempt(
            diagnostics,
            () -> SceneComparison.compare(before, after, charset, tolerances.noise(), diagnostics))
        .flatMap(findings -> findings.map(Diff::found));
  }

  /**
   * Returns the changes, each followed by its {@linkplain Change#isEffect effects}. There are none
   * only if the two are equal. One on storage comes last.
   */
  public List<Change> changes() {
    return changes;
  }

  /**
   * Returns the short list for a reader. Effects are only under their causes, and the same change
   * to many materials or animations is one change, with {@linkplain Change#parts parts}.
   */
  public List<Change> causes() {
    return causes;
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
