package ogx.mesh;

import java.util.List;
import java.util.Optional;
import ogx.skeleton.BaseKey;

/**
 * An animation that a mesh holds itself, by morphing or by blending poses.
 *
 * @param length in seconds
 */
public record VertexAnimation(
    String name, float length, Optional<BaseKey> base, List<Track> tracks) {
  /** Copies the list. */
  public VertexAnimation {
    tracks = List.copyOf(tracks);
  }

  /** The keys of one geometry. */
  public sealed interface Track {
    /** Returns 0 for the shared geometry, or a submesh's index + 1. */
    int target();
  }

  /** A track whose keys replace every position. */
  public record MorphTrack(int target, List<MorphKey> keys) implements Track {
    /** Copies the list. */
    public MorphTrack {
      keys = List.copyOf(keys);
    }
  }

  /** The absolute float3 position, and perhaps normal, of every vertex at one time. */
  public record MorphKey(float time, Attribute positions, Optional<Attribute> normals) {}

  /** A track whose keys blend the mesh's poses. */
  public record PoseTrack(int target, List<PoseKey> keys) implements Track {
    /** Copies the list. */
    public PoseTrack {
      keys = List.copyOf(keys);
    }
  }

  /** The poses in effect at one time. */
  public record PoseKey(float time, List<PoseRef> poses) {
    /** Copies the list. */
    public PoseKey {
      poses = List.copyOf(poses);
    }
  }

  /** How strongly the pose at an index of {@link Mesh#poses()} applies. */
  public record PoseRef(int pose, float influence) {}
}
