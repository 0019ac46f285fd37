package ogx.mesh;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a binary file stores a mesh. Nothing here changes what the engine draws. */
public final class MeshStorage {
  /** The newest version, little-endian. */
  public static final MeshStorage DEFAULT =
      new MeshStorage(MeshVersion.V1_100, ByteOrder.LITTLE_ENDIAN);

  private final MeshVersion version;
  private final ByteOrder byteOrder;

  private MeshStorage(MeshVersion version, ByteOrder byteOrder) {
    this.version = version;
    this.byteOrder = byteOrder;
  }

  /** Returns the format version. */
  public MeshVersion version() {
    return version;
  }

  /** Returns a copy with another {@link #version()}. */
  public MeshStorage withVersion(MeshVersion version) {
    return new MeshStorage(version, byteOrder);
  }

  /** Returns the byte order. */
  public ByteOrder byteOrder() {
    return byteOrder;
  }

  /** Returns a copy with another {@link #byteOrder()}. */
  public MeshStorage withByteOrder(ByteOrder byteOrder) {
    return new MeshStorage(version, byteOrder);
  }

  private List<?> fields() {
    return Arrays.asList(version, byteOrder);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof MeshStorage that && fields().equals(that.fields());
  }

  @Override
  public int hashCode() {
    return fields().hashCode();
  }

  @Override
  public String toString() {
    return "MeshStorage" + fields();
  }
}
