package ogx.merge.mesh;

import java.util.List;
import java.util.Optional;
import ogx.diff.report.NoiseLimits;
import ogx.diff.surface.Channel;
import ogx.diff.surface.Motion;
import ogx.merge.base.Gap;
import ogx.merge.base.Side;
import ogx.merge.base.Slot;
import ogx.mesh.Attribute;
import ogx.mesh.Geometry;
import ogx.mesh.Semantic;
import ogx.mesh.VertexAnimation.MorphKey;

/** The versions of one morph key, as a trait of the vertices that it moves. */
record MorphKeys(Slot<MorphKey> slot) implements VertexTrait.Values {
  @Override
  public boolean has(Side side) {
    return slot.has(side);
  }

  @Override
  public Gap leastGap(Side from, Side to) {
    return Gap.exact(slot.get(from).normals().isPresent(), slot.get(to).normals().isPresent());
  }

  @Override
  public List<Channel> channels(Side from, Side to, NoiseLimits noise) {
    MorphKey old = slot.get(from);
    MorphKey now = slot.get(to);
    Channel positions = Channel.of(old.positions(), now.positions(), Motion.NONE, noise);
    return old.normals().isPresent() && now.normals().isPresent()
        ? List.of(
            positions, Channel.of(old.normals().get(), now.normals().get(), Motion.NONE, noise))
        : List.of(positions);
  }

  /** Builds a key like one side's. A vertex that no side's key moves stays at rest. */
  MorphKey build(Side model, VertexChoices choices, Geometry rest) {
    MorphKey like = slot.get(model);
    Attribute positions =
        choices.column(
            like.positions(),
            side -> has(side) ? slot.get(side).positions() : null,
            rest.find(Semantic.POSITION).orElse(null));
    Optional<Attribute> normals =
        like.normals()
            .map(
                column ->
                    choices.column(
                        column,
                        side -> has(side) ? slot.get(side).normals().orElse(null) : null,
                        rest.find(Semantic.NORMAL).orElse(null)));
    return new MorphKey(like.time(), positions, normals);
  }
}
