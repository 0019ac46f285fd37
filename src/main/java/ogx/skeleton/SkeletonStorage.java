package ogx.skeleton;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a binary file stores a skeleton. Nothing here changes how it moves. */
public final class SkeletonStorage {
  /** The newest version, little-endian. */
  public static final SkeletonStorage DEFAULT =
      new SkeletonStorage(SkeletonVersion.V1_80, ByteOrder.LITTLE_ENDIAN);

  private final SkeletonVersion version;
  private final ByteOrder byteOrder;

  private SkeletonStorage(SkeletonVersion version, ByteOrder byteOrder) {
    this.version = version;
    this.byteOrder = byteOrder;
  }

  /** Returns the format version. */
  public SkeletonVersion version() {
    return version;
  }

  /** Returns a copy with another {@link #version()}. */
  public SkeletonStorage withVersion(SkeletonVersion version) {
    return new SkeletonStorage(version, byteOrder);
  }

  /** Returns the byte order. */
  public ByteOrder byteOrder() {
    return byteOrder;
  }

  /** Returns a copy with another {@link #byteOrder()}. */
  public SkeletonStorage withByteOrder(ByteOrder byteOrder) {
    return new SkeletonStorage(version, byteOrder);
  }

  private List<?> fields() {
    return Arrays.asList(version, byteOrder);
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
