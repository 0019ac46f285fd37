package ogx.merge.skeleton;

import java.util.ArrayList;
import java.util.List;
import ogx.diff.model.SkeletonComparison;
import ogx.diff.model.SkeletonScaling;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.skeleton.AnimationLink;
import ogx.skeleton.Skeleton;

/** Merges skeletons. */
public final class SkeletonMerge {
  private SkeletonMerge() {}

  public static Skeleton merge(Sides<Skeleton> skeletons, Referee referee) {
    Skeleton ours = skeletons.ours();
    if (skeletons.theirs().equals(skeletons.base()) || skeletons.theirs().equals(ours)) {
      return ours;
    } else if (ours.equals(skeletons.base())) {
      return skeletons.theirs().withStorage(ours.storage());
    }
    referee.noteStorage(
        skeletons.map(each -> List.of(each.storage().version(), each.storage().byteOrder())));
    return mergeParts(inSameUnits(skeletons, referee), referee);
  }

  /**
   * If one side scaled the whole skeleton, scales the base and the other side too. Otherwise a bone
   * or an animation that the other side added would keep the old units.
   */
  private static Sides<Skeleton> inSameUnits(Sides<Skeleton> skeletons, Referee referee) {
    Sides<Double> factors =
        skeletons.map(each -> SkeletonScaling.factor(skeletons.base(), each, NoiseLimits.DEFAULT));
    for (Side scaler : Side.BOTH) {
      double factor = factors.get(scaler);
      if (factor != 1 && factors.get(scaler.other()) == 1) {
        referee.note(
            (scaler == Side.OURS ? "we" : "they")
                + " scaled the whole skeleton by "
                + Phrases.rounded(factor, 5)
                + ", so the merge scales the other side's changes too");
        return Sides.of(
            side ->
                side == scaler
                    ? skeletons.get(side)
                    : SkeletonScaling.scaled(skeletons.get(side), factor));
      }
    }
    return skeletons;
  }

  private static Skeleton mergeParts(Sides<Skeleton> skeletons, Referee referee) {
    Sides<Double> sizes = skeletons.map(SkeletonComparison::size);
    NoiseLimits noise =
        NoiseLimits.DEFAULT.forSize(Math.max(sizes.base(), Math.min(sizes.ours(), sizes.theirs())));
    var bones = new BoneMerge(skeletons, noise, referee);
    var animations = new TrackMerge(skeletons, bones, noise, referee);
    return skeletons
        .ours()
        .withBones(bones.merge(animations::newUseOf))
        .withAnimations(animations.merge())
        .withLinks(links(skeletons.map(Skeleton::links), referee))
        .withBlendMode(
            referee.pick("", "blend mode", skeletons.map(Skeleton::blendMode), String::valueOf));
  }

  private static List<AnimationLink> links(Sides<List<AnimationLink>> lists, Referee referee) {
    var links = new ArrayList<AnimationLink>();
    for (Slot<AnimationLink> link : Lineup.byKey(lists, AnimationLink::skeletonFile).inOurOrder()) {
      String file = link.any().skeletonFile();
      String subject = "animation link " + file;
      if (link.isComplete()) {
        float scale = referee.pickNumber(subject, "scale", link.map(AnimationLink::scale));
        links.add(new AnimationLink(file, scale));
      } else {
        referee
            .source(subject, "link", link, (from, to) -> rescaled(link.get(from), link.get(to)))
            .ifPresent(side -> links.add(link.get(side)));
      }
    }
    return links;
  }

  private static String rescaled(AnimationLink before, AnimationLink after) {
    return Gap.between(before.scale(), after.scale()) == Gap.CHANGE
        ? "scale " + Phrases.number(before.scale()) + " -> " + Phrases.number(after.scale())
        : "";
  }
}
