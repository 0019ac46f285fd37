package ogx.mesh;

import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a binary file stores a mesh. Nothing here changes what the engine draws. */
public final class MeshStorage {
  /** Version 1.100, little-endian. */
  public static final MeshStorage DEFAULT =
      new MeshStorage(MeshVersion.V1_100, ByteOrder.LITTLE_ENDIAN, false, false, List.of());

  private final MeshVersion version;
  private final ByteOrder byteOrder;
  private final boolean qTangents;
  private final boolean shadowBuffers;
  private final List<String> quirks;

  private MeshStorage(
      MeshVersion version,
      ByteOrder byteOrder,
      boolean qTangents,
      boolean shadowBuffers,
      List<String> quirks) {
    this.version = version;
    this.byteOrder = byteOrder;
    this.qTangents = qTangents && version.isV2();
    this.shadowBuffers = shadowBuffers && version.isOgreNext() && version != MeshVersion.V2_1_R0;
    this.quirks = List.copyOf(quirks);
  }

  /** Returns the format version. */
  public MeshVersion version() {
    return version;
  }

  /**
   * Returns a copy with another {@link #version()}. Quirks do not carry over to it, nor does
   * packing that it lacks.
   */
  public MeshStorage withVersion(MeshVersion version) {
    return version == this.version
        ? this
        : new MeshStorage(version, byteOrder, qTangents, shadowBuffers, List.of());
  }

  /** Returns the byte order. */
  public ByteOrder byteOrder() {
    return byteOrder;
  }

  /** Returns a copy with another {@link #byteOrder()}. */
  public MeshStorage withByteOrder(ByteOrder byteOrder) {
    return new MeshStorage(version, byteOrder, qTangents, shadowBuffers, quirks);
  }

  /** Returns whether a v2 file packs each normal and tangent into one quaternion. */
  public boolean qTangents() {
    return qTangents;
  }

  /**
   * Returns a copy with another {@link #qTangents()}, if its version has them. Quirks do not carry
   * over to it.
   */
  public MeshStorage withQTangents(boolean qTangents) {
    return qTangents == this.qTangents || !version.isV2()
        ? this
        : new MeshStorage(version, byteOrder, qTangents, shadowBuffers, List.of());
  }

  /**
   * Returns whether the file has a second copy of the positions, welded, for Ogre-Next's shadow
   * maps.
   */
  public boolean shadowBuffers() {
    return shadowBuffers;
  }

  /** Returns a copy with another {@link #shadowBuffers()}, if its version has them. */
  public MeshStorage withShadowBuffers(boolean shadowBuffers) {
    return new MeshStorage(version, byteOrder, qTangents, shadowBuffers, quirks);
  }

  /** Returns words by which the binary writer reproduces a file that Ogre would write otherwise. */
  public List<String> quirks() {
    return quirks;
  }

  /** Returns a copy with another {@link #quirks()}. */
  public MeshStorage withQuirks(List<String> quirks) {
    return new MeshStorage(version, byteOrder, qTangents, shadowBuffers, quirks);
  }

  private List<?> fields() {
    return Arrays.asList(version, byteOrder, qTangents, shadowBuffers, quirks);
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
