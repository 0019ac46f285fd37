package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import ogx.check.lint.MeshLint;
import ogx.check.lint.ResourceGroup;
import ogx.check.lint.ScriptLint;
import ogx.check.lint.SkeletonLint;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.CheckCode;
import ogx.files.asset.Asset;
import ogx.io.SourcePlaces.Part;
import ogx.material.Target;
import ogx.material.script.LoadedScript;
import ogx.mesh.Mesh;
import ogx.project.Project;
import ogx.resource.Resource;
import ogx.skeleton.Skeleton;

/** Reads the files of one {@code ogx check}, and hands them to the rules. */
final class CheckRun {
  private final ResourceGroup group;
  private final Project project;
  private final Optional<Target> target;

  CheckRun(Project project, Optional<Target> target) {
    this.group = ResourceGroup.read(project.resources(), UTF_8);
    this.project = project;
    this.target = target;
  }

  /**
   * Returns the findings file by file, in the order of their lines. One in a shared import comes
   * once.
   */
  List<Diagnostic> check(List<Resource> inputs, Batch batch) {
    var findings = new LinkedHashMap<List<Object>, Diagnostic>();
    var order =
        Comparator.comparing((Diagnostic finding) -> finding.place().file())
            .thenComparingInt(finding -> finding.place().line())
            .thenComparingLong(finding -> finding.place().byteOffset());
    batch.run(
        inputs,
        Resource::toString,
        this::check,
        outcome ->
            outcome.diagnostics().all().stream()
                .sorted(order)
                .forEach(
                    finding ->
                        findings.putIfAbsent(
                            List.of(finding.place(), finding.code(), finding.message()), finding)));
    return List.copyOf(findings.values());
  }

  private Resource check(Resource input, Diagnostics diagnostics) throws IOException {
    Optional<LoadedScript> script = group.script(input);
    if (script.isPresent()) {
      ScriptLint.check(script.get(), group, target, diagnostics);
      return input;
    }
    Asset.read(input, project.options(), diagnostics)
        .ifPresent(
            asset -> {
              asset
                  .mesh()
                  .ifPresent(
                      mesh ->
                          new MeshLint(input.path(), mesh, asset.places(), diagnostics)
                              .check(group, skeletonOf(input, mesh, asset, diagnostics), target));
              asset
                  .skeleton()
                  .ifPresent(
                      skeleton ->
                          new SkeletonLint(input.path(), skeleton, asset.places(), diagnostics)
                              .check(group, target));
            });
    return input;
  }

  private Optional<Skeleton> skeletonOf(
      Resource input, Mesh mesh, Asset asset, Diagnostics diagnostics) {
    Optional<Resource> file =
        mesh.skeletonLink().flatMap(link -> project.resources().findAsset(link, input));
    Optional<Skeleton> skeleton = file.flatMap(found -> project.skeleton(found, new Diagnostics()));
    if (file.isPresent() && skeleton.isEmpty()) {
      diagnostics.error(
          CheckCode.MISSING_SKELETON,
          asset.places().of(Part.SKELETON_LINK, 0),
          "`" + file.get() + "` cannot be read as a skeleton",
          "check that file for the reason");
    }
    return skeleton;
  }
}
