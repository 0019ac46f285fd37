package ogx.check;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import ogx.check.lint.MeshLint;
import ogx.check.lint.ResourceGroup;
import ogx.check.lint.ScriptLint;
import ogx.check.lint.SkeletonLint;
import ogx.diagnostic.Diagnostics;
import ogx.io.SourcePlaces;
import ogx.material.Target;
import ogx.mesh.Mesh;
import ogx.resource.Resource;
import ogx.resource.Resources;
import ogx.skeleton.Skeleton;

/**
 * Checks assets against the scripts and files of some folders, taken as one resource group. Meshes
 * and skeletons are given as models, so they may come from either form. It is thread-safe.
 *
 * <pre>{@code
 * Checker checker = Checker.of(List.of(Path.of("media"))).withTarget(Target.OGRE_14);
 * checker.checkScripts(diagnostics);
 * checker.check(crate, Path.of("media/crate.mesh"), diagnostics);
 * }</pre>
 */
public final class Checker {
  private final ResourceGroup group;
  private final Optional<Target> target;

  private Checker(ResourceGroup group, Optional<Target> target) {
    this.group = group;
    this.target = target;
  }

  /** Lists the files at any depth under some folders, and reads the scripts among them. */
  public static Checker of(List<Path> folders) throws IOException {
    Resources resources = Resources.open(List.of(), folders, new Diagnostics());
    return new Checker(ResourceGroup.read(resources, UTF_8), Optional.empty());
  }

  /** Returns a checker that also reports what an engine cannot load. */
  public Checker withTarget(Target target) {
    return new Checker(group, Optional.of(target));
  }

  /** Checks every script in the folders. */
  public void checkScripts(Diagnostics diagnostics) {
    group.scripts().forEach(script -> ScriptLint.check(script, group, target, diagnostics));
  }

  /** Returns the file that holds the skeleton of a mesh, for the caller to read. */
  public Optional<Path> findSkeleton(Mesh mesh, Path meshFile) {
    return mesh.skeletonLink()
        .flatMap(link -> group.resources().findAsset(link, Resource.of(meshFile)))
        .flatMap(Resource::file);
  }

  /** Checks a mesh, all but the bones that its weights name. */
  public void check(Mesh mesh, Path file, Diagnostics diagnostics) {
    check(mesh, Optional.empty(), file, diagnostics);
  }

  /** Checks a mesh, with the skeleton that it links to. */
  public void check(Mesh mesh, Skeleton skeleton, Path file, Diagnostics diagnostics) {
    check(mesh, Optional.of(skeleton), file, diagnostics);
  }

  private void check(Mesh mesh, Optional<Skeleton> skeleton, Path file, Diagnostics diagnostics) {
    new MeshLint(file, mesh, new SourcePlaces(file.toString()), diagnostics)
        .check(group, skeleton, target);
  }

  /** Checks a skeleton. */
  public void check(Skeleton skeleton, Path file, Diagnostics diagnostics) {
    new SkeletonLint(file, skeleton, new SourcePlaces(file.toString()), diagnostics)
        .check(group, target);
  }
}
