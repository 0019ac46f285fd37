package ogx.skeleton;

import java.util.List;
import java.util.Optional;

/**
 * A skeletal animation. A bone without a track stays in its bind pose.
 *
 * @param length in seconds
 */
public record Animation(String name, float length, Optional<BaseKey> base, List<Track> tracks) {
  /** Copies the list. */
  public Animation {
    tracks = List.copyOf(tracks);
  }
}
