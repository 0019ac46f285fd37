package ogx.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import ogx.check.lint.MeshLint;
import ogx.check.lint.ResourceGroup;
import ogx.check.lint.ScriptLint;
import ogx.check.lint.SkeletonLint;
import ogx.diagnostic.Diagnostic;
import ogx.diagnostic.Diagnostics;
import ogx.diagnostic.code.CheckCode;
import ogx.files.asset.Asset;
import ogx.io.FileIndex;
import ogx.io.Nearness;
import ogx.io.SourcePlaces.Part;
import ogx.material.Target;
import ogx.material.script.LoadedScript;
import ogx.mesh.Mesh;
import ogx.skeleton.Skeleton;
import ogx.xml.XmlOptions;

/** Reads the files of one {@code ogx check}, and hands them to the rules. */
final class CheckRun {
  private final ResourceGroup group;
  private final XmlOptions options;
  private final Optional<Target> target;

  /** The bones of linked skeletons, or nothing for one that cannot be read. */
  private final Map<Path, Optional<Skeleton>> skeletons = new ConcurrentHashMap<>();

  /** The files that are only looked up come first, so that a clash is laid to a checked one. */
  CheckRun(List<Path> paths, List<Path> resources, XmlOptions options, Optional<Target> target)
      throws IOException {
    var named = new ArrayList<Path>();
    var others = new ArrayList<>(resources);
    var folders = new HashSet<Path>();
    for (Path path : paths) {
      if (Files.isDirectory(path)) {
        named.addAll(FileIndex.under(path));
      } else if (Files.exists(path)) {
        named.add(path);
        if (folders.add(path.resolveSibling(""))) {
          FileIndex.beside(path).stream()
              .filter(file -> !FileIndex.isHidden(file))
              .forEach(others::add);
        }
      }
    }
    var checked = new HashSet<>(named.stream().map(Nearness::identity).toList());
    others.removeIf(file -> checked.contains(Nearness.identity(file)));
    others.addAll(named);
    this.group = ResourceGroup.read(others, UTF_8);
    this.options = options;
    this.target = target;
  }

  /**
   * Returns the findings file by file, in the order of their lines. One in a shared import comes
   * once.
   */
  List<Diagnostic> check(List<Input> inputs, Batch batch) {
    var findings = new LinkedHashMap<List<Object>, Diagnostic>();
    var order =
        Comparator.comparing((Diagnostic finding) -> finding.place().file())
            .thenComparingInt(finding -> finding.place().line())
            .thenComparingLong(finding -> finding.place().byteOffset());
    batch.run(
        inputs,
        Input::name,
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

  private Input check(Input input, Diagnostics diagnostics) throws IOException {
    Optional<LoadedScript> script = group.script(input.path());
    if (script.isPresent()) {
      ScriptLint.check(script.get(), group, target, diagnostics);
      return input;
    }
    Asset.read(input.path(), options, diagnostics)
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
      Input input, Mesh mesh, Asset asset, Diagnostics diagnostics) {
    Optional<Path> file =
        mesh.skeletonLink().flatMap(link -> group.files().findAsset(link, input.path()));
    Optional<Skeleton> skeleton =
        file.flatMap(path -> skeletons.computeIfAbsent(path, this::readBones));
    if (file.isPresent() && skeleton.isEmpty()) {
      diagnostics.error(
          CheckCode.MISSING_SKELETON,
          asset.places().of(Part.SKELETON_LINK, 0),
          "`" + file.get() + "` cannot be read as a skeleton",
          "check that file for the reason");
    }
    return skeleton;
  }

  private Optional<Skeleton> readBones(Path file) {
    try {
      return Asset.read(file, options, new Diagnostics())
          .flatMap(Asset::skeleton)
          .map(skeleton -> skeleton.withAnimations(List.of()));
    } catch (IOException e) {
      return Optional.empty();
    }
  }
}
