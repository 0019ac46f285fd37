package ogx.skeleton;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a binary file stores a skeleton. Nothing here changes how it moves. */
public final class SkeletonStorage {
  /** The newest version, little-endian. */
  public static final SkeletonStorage DEFAULT =
      new SkeletonStorage(SkeletonVersion.V1_80, ByteOrder.LITTLE_ENDIAN, List.of());

  private final SkeletonVersion version;
  private final ByteOrder byteOrder;
  private final List<String> quirks;

  private SkeletonStorage(SkeletonVersion version, ByteOrder byteOrder, List<String> quirks) {
    this.version = version;
    this.byteOrder = byteOrder;
    this.quirks = List.copyOf(quirks);
  }

  /** Returns the format version. */
  public SkeletonVersion version() {
    return version;
  }

  /** Returns a copy with another {@link #version()}. Quirks do not carry over to it. */
  public SkeletonStorage withVersion(SkeletonVersion version) {
    return version == this.version ? this : new SkeletonStorage(version, byteOrder, List.of());
  }

  /** Returns the byte order. */
  public ByteOrder byteOrder() {
    return byteOrder;
  }

  /** Returns a copy with another {@link #byteOrder()}. */
  public SkeletonStorage withByteOrder(ByteOrder byteOrder) {
    return new SkeletonStorage(version, byteOrder, quirks);
  }

  /** Returns words by which the binary writer reproduces a file that Ogre would write otherwise. */
  public List<String> quirks() {
    return quirks;
  }

  /** Returns a copy with another {@link #quirks()}. */
  public SkeletonStorage withQuirks(List<String> quirks) {
    return new SkeletonStorage(version, byteOrder, quirks);
  }

  private List<?> fields() {
    return Arrays.asList(version, byteOrder, quirks);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SkeletonStorage that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "SkeletonStorage" + fields();
  }
}
