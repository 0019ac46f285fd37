package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import ogx.diff.report.Phrases;
import ogx.diff.surface.DrawnSurface;
import ogx.diff.surface.LongNumbering;
import ogx.geometry.Partition;
import ogx.io.IntList;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.mesh.Indices;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of the primitives that the sides removed and added are removed and added in the
 * merge. Those that touch each other, at any corner, form a <i>region</i>. A region is in conflict
 * if both sides changed its primitives in different ways, or if one did and the other changed its
 * vertices. It is then all as the winner has it.
 */
final class ChangedRegions {
  private static final int LISTED = 20;

  /** What one side did in a region. Primitives come as pairs of a part's index and their own. */
  private static final class Work {
    final IntList removed = new IntList();
    final IntList added = new IntList();
    final Set<VertexTrait> edited = new LinkedHashSet<>();

    boolean changesTopology() {
      return removed.size() + added.size() > 0;
    }
  }

  private static final class Region {
    final Work ours = new Work();
    final Work theirs = new Work();
    boolean indivisible;
    boolean disputed;

    Work of(Side side) {
      return side == OURS ? ours : theirs;
    }
  }

  private final MatchedVertices set;
  private final List<VertexTrait> traits;
  private final Referee referee;
  private final LongNumbering places;
  private final Partition touching;
  private final Map<Integer, Region> regions = new LinkedHashMap<>();
  private final Set<String> ourCauses = new LinkedHashSet<>();
  private final Set<String> theirCauses = new LinkedHashSet<>();
  private int placeCount;

  private ChangedRegions(
      MatchedVertices set, List<VertexTrait> traits, int corners, Referee referee) {
    this.set = set;
    this.traits = traits;
    this.referee = referee;
    places = new LongNumbering(corners);
    touching = new Partition(corners);
  }

  /**
   * Undoes in each part the changes that do not stay, and returns the base's vertices in conflict.
   */
  static BitSet judge(MatchedVertices set, List<VertexTrait> traits, Referee referee) {
    long corners = 0;
    for (MatchedPart part : set.parts()) {
      for (Side side : Side.BOTH) {
        PrimitiveMatch match = part.match(side);
        corners += (long) match.removed.cardinality() * match.size();
        corners += (long) match.added.cardinality() * match.after.shape().corners();
      }
    }
    // No vertex stands in more than one place on each side.
    long vertices = Arrays.stream(Side.values()).mapToLong(set::vertexCount).sum();
    return corners == 0
        ? new BitSet()
        : new ChangedRegions(set, traits, (int) Math.min(2 * corners, vertices), referee).run();
  }

  private BitSet run() {
    for (MatchedPart part : set.parts()) {
      int first = -1;
      for (Side side : Side.BOTH) {
        PrimitiveMatch match = part.match(side);
        for (int place :
            IntStream.concat(
                    match.removed.stream().map(at -> joinRemoved(side, match, at)),
                    match.added.stream().map(at -> joinAdded(side, match, at)))
                .toArray()) {
          first = first < 0 ? place : first;
          touching.join(place, part.isIndivisible() ? first : place);
        }
      }
    }
    Side.BOTH.forEach(this::collect);
    Side.BOTH.forEach(this::findEdits);
    regions.values().forEach(this::judge);
    var disputed = new BitSet();
    if (regions.values().stream().anyMatch(region -> region.disputed)) {
      for (int vertex = 0; vertex < set.vertexCount(BASE); vertex++) {
        Region region = regionAt(vertex);
        disputed.set(vertex, region != null && region.disputed);
      }
      report(disputed);
    }
    return disputed;
  }

  private int number(long place) {
    int number = places.get(place);
    if (number < 0) {
      number = placeCount++;
      places.put(place, number);
    }
    return number;
  }

  /** Joins the places of a primitive's corners, and returns one of them. */
  private int joinRemoved(Side side, PrimitiveMatch match, int primitive) {
    int first = -1;
    for (int corner = 0; corner < match.size(); corner++) {
      int vertex = PrimitiveFacts.row(match.before, primitive, corner);
      int place = number(set.match(side).basePlace(vertex));
      first = corner == 0 ? place : first;
      touching.join(first, place);
    }
    return first;
  }

  private int joinAdded(Side side, PrimitiveMatch match, int primitive) {
    int first = -1;
    for (int corner = 0; corner < match.after.shape().corners(); corner++) {
      int vertex = PrimitiveFacts.row(match.after, primitive, corner);
      int place = number(set.match(side).place(vertex));
      first = corner == 0 ? place : first;
      touching.join(first, place);
      touching.join(first, number(set.match(side).placeNow(vertex)));
    }
    return first;
  }

  private void collect(Side side) {
    for (int index = 0; index < set.parts().size(); index++) {
      MatchedPart part = set.parts().get(index);
      PrimitiveMatch match = part.match(side);
      for (int primitive : match.removed.stream().toArray()) {
        IntList removed = region(joinRemoved(side, match, primitive), part).of(side).removed;
        removed.add(index);
        removed.add(primitive);
      }
      for (int primitive : match.added.stream().toArray()) {
        IntList added = region(joinAdded(side, match, primitive), part).of(side).added;
        added.add(index);
        added.add(primitive);
      }
    }
  }

  private Region region(int place, MatchedPart part) {
    Region region = regions.computeIfAbsent(touching.leader(place), unused -> new Region());
    region.indivisible |= part.isIndivisible();
    return region;
  }

  private @Nullable Region regionAt(int baseVertex) {
    int place = places.get(set.match(OURS).basePlace(baseVertex));
    return place < 0 ? null : regions.get(touching.leader(place));
  }

  private void findEdits(Side side) {
    List<VertexTrait> comparable = traits.stream().filter(each -> each.isComparable(side)).toList();
    set.match(side)
        .forEachPair(
            (old, now) -> {
              Region region = regionAt(old);
              if (region != null && region.of(side.other()).changesTopology()) {
                for (VertexTrait trait : comparable) {
                  if (trait.differs(BASE, old, side, now)) {
                    region.of(side).edited.add(trait);
                  }
                }
              }
            });
  }

  private void judge(Region region) {
    boolean both = region.ours.changesTopology() && region.theirs.changesTopology();
    if (both && isAlike(region)) {
      undo(region, THEIRS);
      return;
    }
    region.disputed =
        both && (region.indivisible || region.ours.added.size() + region.theirs.added.size() > 0);
    for (Side side : Side.BOTH) {
      List<String> causes = causes(region, side);
      region.disputed |= !causes.isEmpty() || !region.of(side).edited.isEmpty();
      (side == OURS ? ourCauses : theirCauses).addAll(causes);
    }
    if (region.disputed) {
      undo(region, referee.winner().other());
      for (Side side : Side.BOTH) {
        for (IntList list : List.of(region.of(side).removed, region.of(side).added)) {
          for (int at = 0; at < list.size(); at += 2) {
            set.parts().get(list.get(at)).markDisputed();
          }
        }
      }
    }
  }

  /** Returns what a side did to the whole geometry that the other's new primitives lack. */
  private List<String> causes(Region region, Side side) {
    IntList added = region.of(side.other()).added;
    boolean moved = false;
    boolean newVertices = false;
    for (int at = 0; at < added.size(); at += 2) {
      MatchedPart part = set.parts().get(added.get(at));
      DrawnSurface surface = part.match(side.other()).after;
      moved |= !part.match(side).motion.isNone();
      for (int corner = 0; corner < surface.shape().corners(); corner++) {
        int vertex = PrimitiveFacts.row(surface, added.get(at + 1), corner);
        newVertices |= set.match(side.other()).origin(vertex) < 0;
      }
    }
    var causes = new ArrayList<String>(moved ? List.of("whole submesh moved") : List.of());
    for (VertexTrait trait : newVertices ? traits : List.<VertexTrait>of()) {
      if (trait.isNewDemandOf(side)) {
        causes.add(named(trait, trait.name + " added"));
      }
    }
    return causes;
  }

  private String named(VertexTrait trait, String words) {
    return trait.subject.equals(set.label()) ? words : words + " in " + trait.subject;
  }

  private boolean isAlike(Region region) {
    return Arrays.equals(region.ours.removed.toArray(), region.theirs.removed.toArray())
        && region.ours.added.size() == region.theirs.added.size()
        && fingerprints(region, OURS).equals(fingerprints(region, THEIRS));
  }

  /** Returns, by part, a hash of all that a side's new primitives hold. */
  private Map<Integer, Long> fingerprints(Region region, Side side) {
    var corners = new LinkedHashMap<Integer, IntList>();
    IntList added = region.of(side).added;
    for (int at = 0; at < added.size(); at += 2) {
      DrawnSurface surface = set.parts().get(added.get(at)).match(side).after;
      for (int corner = 0; corner < surface.shape().corners(); corner++) {
        corners
            .computeIfAbsent(added.get(at), unused -> new IntList())
            .add(PrimitiveFacts.row(surface, added.get(at + 1), corner));
      }
    }
    var hashes = new LinkedHashMap<Integer, Long>();
    corners.forEach(
        (part, list) ->
            hashes.put(
                part,
                new DrawnSurface(
                        set.vertices(side),
                        PrimitiveFacts.listed(set.parts().get(part).subMesh(side).operation()),
                        Indices.of(list.toArray()))
                    .fingerprint()));
    return hashes;
  }

  private void undo(Region region, Side side) {
    Work work = region.of(side);
    for (int at = 0; at < work.removed.size(); at += 2) {
      set.parts().get(work.removed.get(at)).removals(side).clear(work.removed.get(at + 1));
    }
    for (int at = 0; at < work.added.size(); at += 2) {
      set.parts().get(work.added.get(at)).additions(side).clear(work.added.get(at + 1));
    }
  }

  private void report(BitSet vertices) {
    List<Region> disputed = regions.values().stream().filter(region -> region.disputed).toList();
    List<String> details =
        vertices.stream()
            .limit(LISTED)
            .mapToObj(vertex -> "at the base's vertex " + vertex)
            .toList();
    referee.conflict(set.label(), side -> words(disputed, side, vertices), details);
  }

  private String words(List<Region> disputed, Side side, BitSet vertices) {
    String noun = set.parts().get(0).match(side).after.shape().noun();
    int removed = disputed.stream().mapToInt(region -> region.of(side).removed.size() / 2).sum();
    int added = disputed.stream().mapToInt(region -> region.of(side).added.size() / 2).sum();
    int flipped = disputed.stream().mapToInt(region -> countFlipped(region, side)).sum();
    var parts = new ArrayList<String>();
    if (removed > flipped) {
      parts.add(Phrases.count(removed - flipped, noun) + " removed");
    }
    if (added > flipped) {
      parts.add(Phrases.count(added - flipped, noun) + " added");
    }
    if (flipped > 0) {
      parts.add(Phrases.count(flipped, noun) + " flipped");
    }
    for (VertexTrait trait :
        disputed.stream().flatMap(region -> region.of(side).edited.stream()).distinct().toList()) {
      BitSet changed = set.match(side).changed(trait, side);
      changed.and(vertices);
      parts.add(named(trait, trait.changedAt(changed.cardinality())));
    }
    parts.addAll(side == OURS ? ourCauses : theirCauses);
    return parts.size() > 4
        ? String.join(", ", parts.subList(0, 3)) + " and " + (parts.size() - 3) + " more changes"
        : Phrases.list(parts);
  }

  /** A flipped primitive is merged as one that was removed and one that was added. */
  private int countFlipped(Region region, Side side) {
    IntList added = region.of(side).added;
    int flipped = 0;
    for (int at = 0; at < added.size(); at += 2) {
      flipped +=
          set.parts().get(added.get(at)).match(side).isFlippedCopy(added.get(at + 1)) ? 1 : 0;
    }
    return flipped;
  }
}
