package ogx.check;

import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.Predicate;

/**
 * How large the assets at some paths may be.
 *
 * <pre>{@code
 * Budget props = Budget.of(path -> path.startsWith("media/props")).withTriangles(5_000);
 * }</pre>
 */
public final class Budget {
  private final Predicate<Path> paths;
  private final OptionalLong triangles;
  private final OptionalLong bones;
  private final OptionalLong imageSize;

  private Budget(
      Predicate<Path> paths, OptionalLong triangles, OptionalLong bones, OptionalLong imageSize) {
    this.paths = paths;
    this.triangles = triangles;
    this.bones = bones;
    this.imageSize = imageSize;
  }

  /** Returns a budget that limits nothing yet, for the files whose paths pass a test. */
  public static Budget of(Predicate<Path> paths) {
    return new Budget(paths, OptionalLong.empty(), OptionalLong.empty(), OptionalLong.empty());
  }

  /** Limits the triangles of a mesh at full detail. */
  public Budget withTriangles(long most) {
    return new Budget(paths, OptionalLong.of(most), bones, imageSize);
  }

  /** Limits the bones of a skeleton. */
  public Budget withBones(long most) {
    return new Budget(paths, triangles, OptionalLong.of(most), imageSize);
  }

  /** Limits the longer side of an image, in pixels. */
  public Budget withImageSize(long most) {
    return new Budget(paths, triangles, bones, OptionalLong.of(most));
  }

  boolean covers(Path file) {
    return paths.test(file);
  }

  OptionalLong triangles() {
    return triangles;
  }

  OptionalLong bones() {
    return bones;
  }

  OptionalLong imageSize() {
    return imageSize;
  }
}
