package ogx.merge;

import java.util.function.BiFunction;
import ogx.merge.MergeOptions.Preference;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.mesh.MeshMerge;
import ogx.merge.script.ScriptMerge;
import ogx.merge.skeleton.SkeletonMerge;
import ogx.merge.text.LineMerge;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;

/**
 * Merges two versions that were made from one base. The result keeps our storage and our order.
 *
 * <pre>{@code
 * Merged<Mesh> merged = ThreeWay.merge(base, ours, theirs, MergeOptions.defaults());
 * merged.conflicts().forEach(System.out::println);
 * // Hull: material Steel -> Rust (ours), but material Steel -> Paint (theirs)
 * }</pre>
 */
public final class ThreeWay {
  private ThreeWay() {}

  /** Merges valid meshes by meaning, whatever the order and welding of their vertices. */
  public static Merged<Mesh> merge(Mesh base, Mesh ours, Mesh theirs, MergeOptions options) {
    return run(new Sides<>(base, ours, theirs), MeshMerge::merge, options);
  }

  /** Merges valid skeletons by bone and by track, whatever the handles of their bones. */
  public static Merged<Skeleton> merge(
      Skeleton base, Skeleton ours, Skeleton theirs, MergeOptions options) {
    return run(new Sides<>(base, ours, theirs), SkeletonMerge::merge, options);
  }

  /**
   * Merges the texts of Ogre scripts of any kind by object and property, with the comments and
   * layout of both sides. Open conflicts get git's markers. If a text has a syntax error, they are
   * merged line by line, with a warning. Texts that start with a brace are merged as Ogre-Next's
   * {@code .material.json}.
   */
  public static Merged<String> mergeScripts(
      String base, String ours, String theirs, MergeOptions options) {
    var texts = new Sides<>(base, ours, theirs);
    Merged<String> merged = run(texts, ScriptMerge::merge, options);
    if (merged.isClean()) {
      return merged;
    }
    String theirWay = ScriptMerge.merge(texts, new Referee(Side.THEIRS));
    return merged.withValue(LineMerge.marked(merged.value(), theirWay, options.markerSize()));
  }

  private static <T> Merged<T> run(
      Sides<T> versions, BiFunction<Sides<T>, Referee, T> merge, MergeOptions options) {
    var referee = new Referee(options.preference() == Preference.THEIRS ? Side.THEIRS : Side.OURS);
    T value = merge.apply(versions, referee);
    return new Merged<>(
        value,
        referee.clashes().stream().map(Conflict::new).toList(),
        referee.notes(),
        options.preference() != Preference.NEITHER);
  }
}
