package ogx.merge.mesh;

import static ogx.merge.base.Side.BASE;
import static ogx.merge.base.Side.OURS;
import static ogx.merge.base.Side.THEIRS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import ogx.diff.model.SurfaceChanges;
import ogx.diff.report.NoiseLimits;
import ogx.diff.report.Phrases;
import ogx.diff.surface.Channel;
import ogx.diff.surface.Motion;
import ogx.merge.base.Gap;
import ogx.merge.base.Lineup;
import ogx.merge.base.Referee;
import ogx.merge.base.Side;
import ogx.merge.base.Sides;
import ogx.merge.base.Slot;
import ogx.mesh.Attribute;
import ogx.mesh.BoneWeights;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import org.jspecify.annotations.Nullable;

/** Merges one geometry that all three versions have: its primitives, columns and weights. */
final class GeometryMerge {
  private final MatchedVertices set;
  private final Sides<BoneWeights> weights;
  private final Referee referee;
  private final Map<Slot<Attribute>, VertexTrait> columns = new LinkedHashMap<>();
  private final VertexTrait weighting;
  private final BitSet disputed;
  private final MergedRows rows;

  /** Takes the traits of the poses and morph keys that move the geometry. */
  GeometryMerge(
      MatchedVertices set,
      Sides<BoneWeights> weights,
      List<VertexTrait> deformations,
      NoiseLimits noise,
      Referee referee) {
    this.set = set;
    this.weights = weights;
    this.referee = referee;
    for (Slot<Attribute> column :
        Lineup.byKey(set.vertices().map(each -> each.geometry().attributes()), GeometryMerge::key)
            .inOurOrder()) {
      String name = SurfaceChanges.name(column.any());
      columns.put(column, new VertexTrait(set.label(), name, new ColumnValues(column), noise));
    }
    weighting = new VertexTrait(set.label(), "bone weights", new WeightValues(set), noise);
    var traits = new ArrayList<>(columns.values());
    if (weights.base().size() + weights.ours().size() + weights.theirs().size() > 0) {
      traits.add(weighting);
    }
    traits.addAll(deformations);
    disputed = ChangedRegions.judge(set, traits, referee);
    rows = new MergedRows(set, traits);
  }

  private static Object key(Attribute column) {
    return List.of(column.semantic(), column.set());
  }

  private record ColumnValues(Slot<Attribute> column) implements VertexTrait.Values {
    @Override
    public boolean has(Side side) {
      return column.has(side);
    }

    @Override
    public Gap leastGap(Side from, Side to) {
      int before = column.get(from).type().components();
      int after = column.get(to).type().components();
      Semantic semantic = column.any().semantic();
      // Packed positions and normals have a fourth component that means nothing.
      boolean padded =
          Math.min(before, after) == 3
              && (semantic == Semantic.POSITION || semantic == Semantic.NORMAL);
      return before == after ? Gap.NONE : padded ? Gap.NOISE : Gap.CHANGE;
    }

    @Override
    public List<Channel> channels(Side from, Side to, NoiseLimits noise) {
      return List.of(Channel.of(column.get(from), column.get(to), Motion.NONE, noise));
    }
  }

  private record WeightValues(MatchedVertices set) implements VertexTrait.Values {
    @Override
    public boolean has(Side side) {
      return true;
    }

    /** Weights where there were none are a demand on every vertex. */
    @Override
    public Gap leastGap(Side from, Side to) {
      return set.vertices(from).influences().isEmpty() == set.vertices(to).influences().isEmpty()
          ? Gap.NONE
          : Gap.CHANGE;
    }

    @Override
    public List<Channel> channels(Side from, Side to, NoiseLimits noise) {
      return List.of(
          Channel.of(
              set.vertices(from).influences(),
              set.vertices(to).influences(),
              bone -> "bone " + bone,
              noise));
    }
  }

  MatchedVertices set() {
    return set;
  }

  MergedRows rows() {
    return rows;
  }

  /** Says so if only this side moved the geometry as a whole, in a way that matters; else "". */
  String wholeMotion(Side side, Predicate<Motion> matters) {
    boolean moved =
        !set.parts().isEmpty()
            && set.parts().stream()
                .allMatch(
                    part ->
                        matters.test(part.match(side).motion)
                            && !matters.test(part.match(side.other()).motion));
    return moved ? "whole of " + set.label() + " transformed" : "";
  }

  /** Merges a trait that all three versions have. */
  VertexChoices merge(VertexTrait trait) {
    return VertexChoices.merged(trait, rows, disputed, referee);
  }

  VertexChoices take(Side side, VertexTrait trait) {
    return VertexChoices.from(side, trait, rows);
  }

  /**
   * Says how a trait differs between the base and a side, or ours and theirs; "" if it does not.
   */
  String change(VertexTrait trait, Side from, Side to) {
    if (from == BASE) {
      return trait.changedAt(set.match(to).changed(trait, to).cardinality());
    }
    int changed = 0;
    for (int row = 0; row < rows.count(); row++) {
      int ours = rows.vertex(OURS, row);
      int theirs = rows.vertex(THEIRS, row);
      changed += ours >= 0 && theirs >= 0 && trait.differs(OURS, ours, THEIRS, theirs) ? 1 : 0;
    }
    return trait.changedAt(changed);
  }

  /**
   * Reports rows that are drawn but have no value for a trait. That is a conflict, since only the
   * side that added those rows could say what their values are.
   */
  void reportGaps(VertexTrait trait, VertexChoices choices, BitSet drawn) {
    var gaps = (BitSet) choices.missing().clone();
    gaps.and(drawn);
    Side holder = trait.has(OURS) ? OURS : THEIRS;
    if (!gaps.isEmpty() && set.parts().stream().noneMatch(MatchedPart::isDisputed)) {
      referee.conflict(
          trait.subject,
          holder,
          trait.name + (trait.has(BASE) ? " kept" : " added"),
          Phrases.count(gaps.cardinality(), "vertex") + " added");
    }
  }

  /** Takes the rows that the merged submeshes draw. */
  Geometry geometry(BitSet drawn) {
    var merged = new LinkedHashMap<Object, Attribute>();
    columns.forEach(
        (slot, trait) ->
            column(slot, trait, drawn).ifPresent(column -> merged.put(key(column), column)));
    for (Side side : Side.BOTH) {
      Geometry model = set.vertices(side).geometry();
      if (model.attributes().size() == merged.size()
          && model.attributes().stream().allMatch(old -> fitsPlaceOf(merged.get(key(old)), old))) {
        return Geometry.ofLayout(
            rows.count(),
            model.attributes().stream()
                .map(old -> Objects.requireNonNull(merged.get(key(old))))
                .toList(),
            model.layout());
      }
    }
    var buffers = new ArrayList<List<Attribute>>();
    for (List<Attribute> buffer : set.vertices(OURS).geometry().buffers()) {
      buffers.add(
          new ArrayList<>(
              buffer.stream()
                  .flatMap(old -> Optional.ofNullable(merged.remove(key(old))).stream())
                  .toList()));
    }
    if (buffers.isEmpty()) {
      buffers.add(new ArrayList<>());
    }
    buffers.get(buffers.size() - 1).addAll(merged.values());
    return Geometry.ofBuffers(buffers);
  }

  private static boolean fitsPlaceOf(@Nullable Attribute column, Attribute old) {
    return column != null && column.type() == old.type();
  }

  private Optional<Attribute> column(Slot<Attribute> slot, VertexTrait trait, BitSet drawn) {
    Side model;
    VertexChoices choices;
    if (slot.isComplete()) {
      model =
          referee.side(
              set.label(),
              slot.map(Attribute::type),
              Gap::exact,
              (before, after) -> "the type of " + trait.name + " " + before + " -> " + after);
      choices = merge(trait);
    } else {
      model =
          referee
              .source(set.label(), trait.name, slot, (from, to) -> change(trait, from, to))
              .orElse(BASE);
      if (model == BASE) {
        return Optional.empty();
      }
      choices = take(model, trait);
    }
    reportGaps(trait, choices, drawn);
    return trait.has(referee.winner()) || !choices.missing().intersects(drawn)
        ? Optional.of(
            choices.column(slot.get(model), side -> slot.has(side) ? slot.get(side) : null, null))
        : Optional.empty();
  }

  private VertexChoices weightChoices() {
    Sides<BitSet> moved =
        Sides.of(side -> side == BASE ? new BitSet() : RenumberedBones.of(set, side));
    for (Side side : Side.BOTH) {
      if (!moved.ours().equals(moved.theirs())
          && RenumberedBones.areNewlyUsed(moved.get(side), set, side.other(), weighting)) {
        return take(
            referee.conflict(set.label(), side, RenumberedBones.WORDS, "bone weights changed"),
            weighting);
      }
    }
    return merge(weighting);
  }

  BoneWeights weights() {
    if (weights.ours().size() + weights.theirs().size() == 0) {
      return weights.ours();
    }
    BoneWeights.Builder merged = BoneWeights.builder();
    weightChoices()
        .forEachEntry(
            side ->
                IntStream.range(0, weights.get(side).size())
                    .map(weights.get(side)::vertex)
                    .toArray(),
            (row, side, entry) ->
                merged.add(row, weights.get(side).bone(entry), weights.get(side).weight(entry)));
    return merged.build();
  }
}
