package ogx.mesh;

import java.util.List;
import java.util.stream.IntStream;

/**
 * A mesh's levels of detail.
 *
 * @param strategy the name as stored, such as {@code distance_sphere} or {@code pixel_count}
 * @param levels from level 1 on; level 0 is the submeshes' own indices
 */
public record Lod(String strategy, List<Level> levels) {
  /** The strategy that Ogre uses when none is named. */
  public static final String DEFAULT_STRATEGY = "distance_sphere";

  /** Copies the list. */
  public Lod {
    levels = List.copyOf(levels);
  }

  /** One level: another mesh, or other faces over the same vertices. */
  public sealed interface Level {
    /** Returns where the level starts, in the strategy's unit. Distances are not squared. */
    float value();
  }

  /** A level that is another mesh file. */
  public record Manual(float value, String meshFile) implements Level {}

  /** A level with one list of faces for each submesh. */
  public record Generated(float value, List<Faces> faces) implements Level {
    /** Copies the list. */
    public Generated {
      faces = List.copyOf(faces);
    }
  }

  /**
   * A submesh's faces at one level: a window on an index buffer that levels may share.
   *
   * @param bufferLevel the earlier level, from 1, that stores the buffer, or 0 if this one does
   */
  public record Faces(Indices buffer, int start, int count, int bufferLevel) {
    /** Returns faces that fill a buffer of their own. */
    public static Faces of(Indices indices) {
      return new Faces(indices, 0, indices.size(), 0);
    }

    /** Returns the indices in the window. */
    public Indices indices() {
      if (count == buffer.size()) {
        return buffer;
      }
      int[] window = IntStream.range(start, start + count).map(buffer::get).toArray();
      return Indices.of(window).with32Bit(buffer.is32Bit());
    }
  }
}
