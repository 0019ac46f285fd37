package ogx.modify;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import org.jspecify.annotations.Nullable;

/** A mesh with the skeletons that must change along with it, or skeletons alone. */
public final class Model {
  private final Optional<Mesh> mesh;
  private final List<Skeleton> skeletons;

  private Model(Optional<Mesh> mesh, List<Skeleton> skeletons) {
    this.mesh = mesh;
    this.skeletons = List.copyOf(skeletons);
  }

  /** Returns a mesh that has no skeleton, or whose skeleton is left as it is. */
  public static Model of(Mesh mesh) {
    return of(mesh, List.of());
  }

  /** Returns a mesh with its own skeleton first, and then those that it borrows animations from. */
  public static Model of(Mesh mesh, List<Skeleton> skeletons) {
    return new Model(Optional.of(mesh), skeletons);
  }

  /** Returns a skeleton, followed by those that it borrows animations from. */
  public static Model ofSkeletons(List<Skeleton> skeletons) {
    return new Model(Optional.empty(), skeletons);
  }

  /** Returns the mesh, which a model of skeletons alone lacks. */
  public Optional<Mesh> mesh() {
    return mesh;
  }

  /** Returns the model's own skeleton, and then those that it borrows animations from. */
  public List<Skeleton> skeletons() {
    return skeletons;
  }

  /** Returns the model with another mesh and the same skeletons. */
  public Model withMesh(Mesh changed) {
    return new Model(Optional.of(changed), skeletons);
  }

  /**
   * Returns the model with a new version of each skeleton.
   *
   * @throws IllegalArgumentException if their number differs, since each stands for a file
   */
  public Model withSkeletons(List<Skeleton> changed) {
    if (changed.size() != skeletons.size()) {
      throw new IllegalArgumentException("the model has " + skeletons.size() + " skeletons");
    }
    return new Model(mesh, changed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Model that
        && mesh.equals(that.mesh)
        && skeletons.equals(that.skeletons);
  }

  @Override
  public int hashCode() {
    return Objects.hash(mesh, skeletons);
  }
}
