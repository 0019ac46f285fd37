package ogx.output.glb;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import ogx.animation.Timeline;

/**
 * Keys that are blended linearly, each a row of numbers.
 *
 * @param keys at least one, in order of time
 */
record LinearKeys(List<Key> keys) {
  record Key(float time, float[] values) {}

  /** Sorts keys as Ogre does on loading. */
  static LinearKeys of(List<Key> keys) {
    return new LinearKeys(new Timeline<>(keys, Key::time).keys());
  }

  /** Returns the values at a time. The first and last keys hold beyond the ends. */
  float[] at(float time) {
    return new Timeline<>(keys, Key::time).at(time, LinearKeys::between).values;
  }

  static Key between(Key from, Key to, double fraction) {
    return new Key(
        from.time + (to.time - from.time) * (float) fraction,
        Timeline.mix(from.values, to.values, fraction));
  }

  /**
   * Returns the same motion as glTF wants it. An animation there has no length but that of its
   * keys, so they run from 0 to the length; and their times must grow, so a jump takes the least
   * time.
   */
  LinearKeys playable(float length) {
    var kept = new ArrayList<>(List.of(new Key(0, at(0))));
    var inside =
        new ArrayList<>(keys.stream().filter(key -> key.time >= 0 && key.time < length).toList());
    if (length > 0) {
      inside.add(new Key(length, at(length)));
    }
    boolean isStill =
        inside.stream().allMatch(key -> Arrays.equals(key.values, kept.get(0).values));
    for (Key key :
        isStill ? inside.subList(Math.max(inside.size() - 1, 0), inside.size()) : inside) {
      Key last = kept.get(kept.size() - 1);
      if (key.time > last.time) {
        kept.add(key);
      } else if (!Arrays.equals(key.values, last.values)) {
        kept.add(new Key(Math.max(Math.nextUp(last.time), Float.MIN_NORMAL), key.values));
      }
    }
    return new LinearKeys(kept);
  }

  /** Adds these keys to an animation as the channel of one node's property. */
  void addTo(Glb glb, GlbAnimation animation, int node, String path) {
    int width = keys.get(0).values.length;
    float[] times = new float[keys.size()];
    float[] values = new float[width * keys.size()];
    for (int i = 0; i < times.length; i++) {
      times[i] = keys.get(i).time;
      System.arraycopy(keys.get(i).values, 0, values, width * i, width);
    }
    animation.addChannel(
        glb, node, path, times, glb.floats(values, path.equals("weights") ? 1 : width));
  }
}
