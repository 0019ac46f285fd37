package ogx.merge.skeleton;

import java.util.ArrayList;
import java.util.List;
import ogx.diff.model.SkeletonComparison;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.Referee;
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
    Sides<Double> sizes = skeletons.map(SkeletonComparison::size);
    NoiseLimits noise =
        NoiseLimits.DEFAULT.forSize(Math.max(sizes.base(), Math.min(sizes.ours(), sizes.theirs())));
    var bones = new BoneMerge(skeletons, noise, referee);
    var animations = new TrackMerge(skeletons, bones, noise, referee);
    return ours.withBones(bones.merge(animations::newUseOf))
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
