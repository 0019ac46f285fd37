package ogx.export.level;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import ogx.animation.KeyReduction;
import ogx.animation.NodeTransform;
import ogx.skeleton.Keyframe;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A node's motion in one take. Each key is a change from where the node rests in its parent, as a
 * bone's is.
 */
public record NodeKeys(String name, float length, List<Keyframe> keys) {
  /** In radians, and as a share of the scale and of the way travelled. */
  private static final double TOLERANCE = 2e-4;

  /** Files hold floats, so a node that stands still strays by about this share of its offset. */
  private static final double NOISE = 2e-6;

  /** Near half a turn, rounding would decide which way round the engine goes. */
  private static final double LEAST_COSINE = 0.1;

  /**
   * Returns as few keys as restore every sample, or nothing if the node stays at rest.
   *
   * @param locals its transform within its parent at each of the times
   * @param size the length, in the parent's space, that rounding is relative to
   */
  public static Optional<NodeKeys> of(
      String name, double[] times, NodeTransform[] locals, NodeTransform rest, double size) {
    var keys = new NodeTransform[locals.length];
    NodeTransform previous = NodeTransform.IDENTITY;
    double travel = 0;
    for (int sample = 0; sample < keys.length; sample++) {
      NodeTransform key = locals[sample].changeFrom(rest);
      Quaterniond turn = new Quaterniond(key.rotation()).normalize();
      previous =
          new NodeTransform(
              key.translation(), NodeTransform.alongside(turn, previous.rotation()), key.scale());
      keys[sample] = previous;
      travel = Math.max(travel, key.translation().length());
    }
    double reach = size + rest.translation().length();
    double allowed = TOLERANCE * travel + NOISE * reach;
    if (Arrays.stream(keys).allMatch(key -> agree(key, NodeTransform.IDENTITY, allowed))) {
      return Optional.empty();
    }
    int[] kept =
        KeyReduction.keys(
            times,
            (from, to, fraction, sample) ->
                keys[from].rotation().dot(keys[to].rotation()) > LEAST_COSINE
                    && agree(between(keys[from], keys[to], fraction), keys[sample], allowed));
    return Optional.of(
        new NodeKeys(
            name,
            (float) times[times.length - 1],
            Arrays.stream(kept)
                .mapToObj(
                    sample ->
                        new Keyframe(
                            (float) times[sample],
                            NodeTransform.toVec3(keys[sample].translation(), reach),
                            NodeTransform.toQuat(keys[sample].rotation()),
                            NodeTransform.toVec3(keys[sample].scale(), 0)))
                .toList()));
  }

  public NodeKeys withName(String changed) {
    return new NodeKeys(changed, length, keys);
  }

  /** Rotations are played spherically, so that a steady turn needs no keys on its way. */
  private static NodeTransform between(NodeTransform from, NodeTransform to, double fraction) {
    return new NodeTransform(
        from.translation().lerp(to.translation(), fraction, new Vector3d()),
        from.rotation().slerp(to.rotation(), fraction, new Quaterniond()),
        from.scale().lerp(to.scale(), fraction, new Vector3d()));
  }

  private static boolean agree(NodeTransform a, NodeTransform b, double distance) {
    return a.translation().distance(b.translation()) <= distance
        && NodeTransform.alongside(new Quaterniond(a.rotation()), b.rotation())
            .equals(b.rotation(), TOLERANCE / 2)
        && a.scale().distance(b.scale()) <= TOLERANCE * Math.max(1, b.scale().length());
  }
}
