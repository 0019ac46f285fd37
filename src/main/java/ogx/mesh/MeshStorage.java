package ogx.mesh;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a binary file stores a mesh. Nothing here changes what the engine draws. */
public final class MeshStorage {
  /** The newest version, little-endian. */
  public static final MeshStorage DEFAULT =
      new MeshStorage(MeshVersion.V1_100, ByteOrder.LITTLE_ENDIAN, List.of());

  private final MeshVersion version;
  private final ByteOrder byteOrder;
  private final List<String> quirks;

  private MeshStorage(MeshVersion version, ByteOrder byteOrder, List<String> quirks) {
    this.version = version;
    this.byteOrder = byteOrder;
    this.quirks = List.copyOf(quirks);
  }

  /** Returns the format version. */
  public MeshVersion version() {
    return version;
  }

  /** Returns a copy with another {@link #version()}. Quirks do not carry over to it. */
  public MeshStorage withVersion(MeshVersion version) {
    return version == this.version ? this : new MeshStorage(version, byteOrder, List.of());
  }

  /** Returns the byte order. */
  public ByteOrder byteOrder() {
    return byteOrder;
  }

  /** Returns a copy with another {@link #byteOrder()}. */
  public MeshStorage withByteOrder(ByteOrder byteOrder) {
    return new MeshStorage(version, byteOrder, quirks);
  }

  /** Returns words by which the binary writer reproduces a file that Ogre would write otherwise. */
  public List<String> quirks() {
    return quirks;
  }

  /** Returns a copy with another {@link #quirks()}. */
  public MeshStorage withQuirks(List<String> quirks) {
    return new MeshStorage(version, byteOrder, quirks);
  }

  private List<?> fields() {
    return Arrays.asList(version, byteOrder, quirks);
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
