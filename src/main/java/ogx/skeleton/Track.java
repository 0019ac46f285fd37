package ogx.skeleton;

import java.util.List;

/**
 * The keys of one bone, in stored order. The engine sorts them by time on loading.
 *
 * @param bone the bone's handle
 */
public record Track(int bone, List<Keyframe> keys) {
  /** Copies the list. */
  public Track {
    keys = List.copyOf(keys);
  }
}
