package ogx.cli;

import java.nio.ByteOrder;
import java.util.List;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.Place;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.io.Refusal;
import ogx.mesh.Mesh;
import ogx.mesh.MeshStorage;
import ogx.mesh.MeshVersion;
import ogx.skeleton.Skeleton;
import ogx.skeleton.SkeletonStorage;
import ogx.skeleton.SkeletonVersion;
import ogx.transform.MeshVersions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** {@code --format-version} and {@code --endian}, for the commands that write binaries. */
final class StorageOptions {
  /** A byte order as the user types it. */
  enum Endian {
    LITTLE,
    BIG
  }

  @Option(
      names = "--format-version",
      paramLabel = "VERSION",
      converter = VersionWord.class,
      description =
          "The binary version: 2.1 (Ogre-Next), 1.100 (Ogre 1.10 to 14), 1.8, 1.41 (Ogre 1.7), 1.40 or 1.30. Skeletons get the version of the same era, or are named as 1.80 or 1.10. Default: that of the input.")
  @Nullable String version;

  @Option(
      names = "--endian",
      paramLabel = "little|big",
      description = "The binary's byte order. Default: that of the input.")
  @Nullable Endian endian;

  /** Refuses an unknown version before any work is done, by saying what is expected. */
  static final class VersionWord implements ITypeConverter<String> {
    @Override
    public String convert(String word) {
      if (!List.of("2.1", "1.100", "1.8", "1.41", "1.40", "1.30", "1.80", "1.10").contains(word)) {
        throw new TypeConversionException(
            "2.1, 1.100, 1.8, 1.41, 1.40 or 1.30 (for skeletons also 1.80 or 1.10)");
      }
      return word;
    }
  }

  boolean isGiven() {
    return version != null || endian != null;
  }

  Asset apply(Asset asset, Diagnostics diagnostics) {
    return asset.mesh().isPresent()
        ? asset.with(apply(asset.mesh().get(), asset.places().file(), diagnostics))
        : asset.with(apply(asset.skeleton().orElseThrow()));
  }

  private Mesh apply(Mesh mesh, Place place, Diagnostics diagnostics) {
    Mesh converted = mesh;
    if ("1.10".equals(version) || "1.80".equals(version)) {
      throw new Refusal(
          FileCode.UNSUPPORTED_VERSION,
          place,
          "a mesh cannot be written as version " + version,
          "for Ogre " + ("1.10".equals(version) ? "1.10 and later, use 1.100" : "1.8, use 1.8"));
    } else if (version != null) {
      converted =
          MeshVersions.convert(
              mesh, MeshVersion.valueOf("V" + version.replace('.', '_')), place, diagnostics);
    }
    MeshStorage storage = converted.storage();
    return converted.withStorage(storage.withByteOrder(order(storage.byteOrder())));
  }

  private Skeleton apply(Skeleton skeleton) {
    SkeletonStorage storage = skeleton.storage();
    if (version != null) {
      storage =
          storage.withVersion(
              List.of("2.1", "1.100", "1.8", "1.80").contains(version)
                  ? SkeletonVersion.V1_80
                  : SkeletonVersion.V1_10);
    }
    return skeleton.withStorage(storage.withByteOrder(order(storage.byteOrder())));
  }

  private ByteOrder order(ByteOrder own) {
    return endian == null
        ? own
        : endian == Endian.BIG ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
  }
}
