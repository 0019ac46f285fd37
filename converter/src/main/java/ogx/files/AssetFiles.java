package ogx.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.FileCode;
import ogx.files.asset.Asset;
import ogx.io.Source;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;

/**
 * Meshes and skeletons on disk, as XML or binary.
 *
 * <pre>{@code
 * var diagnostics = new Diagnostics();
 * Mesh mesh = AssetFiles.readMesh(Path.of("crate.mesh.xml"), diagnostics).orElseThrow();
 * AssetFiles.write(mesh, Path.of("crate.mesh"), diagnostics);
 * }</pre>
 */
public final class AssetFiles {
  private AssetFiles() {}

  /** Reads a mesh in either form. The result is empty if an error was reported. */
  public static Optional<Mesh> readMesh(Path file, Diagnostics diagnostics) throws IOException {
    return mesh(Asset.read(file, XmlOptions.defaults(), diagnostics), diagnostics);
  }

  /**
   * Reads a stream to its end, and leaves it open. The result is empty if an error was reported.
   *
   * @param name under which reports mention it
   */
  public static Optional<Mesh> readMesh(InputStream in, String name, Diagnostics diagnostics)
      throws IOException {
    return mesh(read(in, name, diagnostics), diagnostics);
  }

  /** Reads a skeleton in either form. The result is empty if an error was reported. */
  public static Optional<Skeleton> readSkeleton(Path file, Diagnostics diagnostics)
      throws IOException {
    return skeleton(Asset.read(file, XmlOptions.defaults(), diagnostics), diagnostics);
  }

  /**
   * Reads a stream to its end, and leaves it open. The result is empty if an error was reported.
   *
   * @param name under which reports mention it
   */
  public static Optional<Skeleton> readSkeleton(
      InputStream in, String name, Diagnostics diagnostics) throws IOException {
    return skeleton(read(in, name, diagnostics), diagnostics);
  }

  private static Optional<Asset> read(InputStream in, String name, Diagnostics diagnostics)
      throws IOException {
    return Asset.read(Source.of(name, in.readAllBytes()), XmlOptions.defaults(), diagnostics);
  }

  private static Optional<Mesh> mesh(Optional<Asset> asset, Diagnostics diagnostics) {
    return expect(asset, Asset::mesh, "this is a skeleton, not a mesh", diagnostics);
  }

  private static Optional<Skeleton> skeleton(Optional<Asset> asset, Diagnostics diagnostics) {
    return expect(asset, Asset::skeleton, "this is a mesh, not a skeleton", diagnostics);
  }

  private static <T> Optional<T> expect(
      Optional<Asset> asset,
      Function<Asset, Optional<T>> model,
      String otherwise,
      Diagnostics diagnostics) {
    if (asset.isPresent() && asset.flatMap(model).isEmpty()) {
      diagnostics.error(FileCode.UNKNOWN_FORMAT, asset.get().places().file(), otherwise);
    }
    return asset.flatMap(model);
  }

  /**
   * Writes XML if the name ends in {@code .xml}, and else a binary. A model that could not be read
   * back is reported as an error. No failure changes a file.
   */
  public static void write(Mesh mesh, Path file, Diagnostics diagnostics) throws IOException {
    Asset.of(mesh, file.toString()).write(file, XmlOptions.defaults(), diagnostics);
  }

  /**
   * Writes XML if the name ends in {@code .xml}, and else a binary. A model that could not be read
   * back is reported as an error. No failure changes a file.
   */
  public static void write(Skeleton skeleton, Path file, Diagnostics diagnostics)
      throws IOException {
    Asset.of(skeleton, file.toString()).write(file, XmlOptions.defaults(), diagnostics);
  }
}
